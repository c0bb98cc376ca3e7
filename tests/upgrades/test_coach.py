"""Format 1 kept grades and lessons under sentences, for all tables together."""

import json
import sqlite3
from contextlib import closing

import pytest

from casino_tui.coach.blackjack.kinds import CELL_KINDS
from casino_tui.coach.progress import accuracy_by_kind
from casino_tui.coach.tutors import TUTORS, advise, course_of, scope_of
from casino_tui.play.decisions import recall
from casino_tui.store import grades
from casino_tui.store.grades import SavedDecision
from casino_tui.upgrades.format_2.coach import _key
from tests.drills import run
from tests.store.released import SAVES, install, rows_in
from tests.visits import saved_visit

PLAIN, FULL = "format-1", "format-1-full"


def install_changed(name, home, script):
    with closing(sqlite3.connect(install(name, home))) as old:
        old.executescript(script)


@pytest.mark.parametrize(("file", "blackjack"), [(PLAIN, "chart"), (FULL, "perfect")])
def test_a_player_is_graded_as_before(home, file, blackjack):
    install(file, home)
    with saved_visit() as visit:
        assert [visit.coach.standards[game] for game in TUTORS] == ["perfect", blackjack]


def test_each_decision_is_filed_as_if_it_were_graded_today(home):
    install(FULL, home)
    with saved_visit() as visit:
        rows = list(visit.db.rows(f"{grades._SELECT} WHERE correct IS NOT NULL"))
        assert len(rows) > 30
        for saved in map(SavedDecision._make, rows):
            made = recall(TUTORS[saved.game].DECISION, saved)
            advice = advise(made.decision, made.standard)
            scope = scope_of(course_of(made.decision, made.standard))
            query = "SELECT kind, scope, verdict FROM decisions WHERE id = ?"
            filed = next(visit.db.rows(query, saved.id))
            assert filed == (advice.kind.key, scope, advice.grade(made.choice).verdict)


def test_the_totals_of_each_game_and_the_words_of_each_cell_stay(home):
    install(FULL, home)
    sums = "sum(decisions), sum(mistakes), round(sum(cost), 6) FROM grade_totals"
    by_game = f"SELECT game, {sums} GROUP BY game"
    by_cell = f"SELECT kind, {sums} WHERE game = 'blackjack' GROUP BY kind"
    old = SAVES / f"{FULL}.sqlite3"
    with saved_visit() as visit:
        assert list(visit.db.rows(by_game)) == rows_in(old, by_game)
        kind = TUTORS["blackjack"].kind
        cells = {(kind(key).words, *rest) for key, *rest in visit.db.rows(by_cell)}
        assert cells == set(rows_in(old, by_cell))


def test_a_play_that_only_the_shoe_favoured_no_longer_counts_as_known(home):
    install_changed(PLAIN, home, "UPDATE decisions SET choice = 'stand' WHERE game = 'blackjack'")
    with saved_visit() as visit:
        assert visit.coach.record("blackjack")[1:3] == (1, 0)
        assert accuracy_by_kind(visit.db, visit.course("blackjack"))["pair:8:6"].percent == 0


@pytest.mark.parametrize("damage", ["'{'", "x'ff'", "'[]'", "json_set(situation, '$.coins', 9)"])
def test_a_damaged_decision_keeps_its_grade_and_its_words(home, casino, damage):
    install_changed(PLAIN, home, f"UPDATE decisions SET situation = {damage} WHERE game = 'poker'")
    (costliest,) = json.loads(casino("stats", "--json"))["games"]["poker"]["costliest"]
    assert costliest == {"kind": "four to a flush", "cost": pytest.approx(1.94542)}


def test_lessons_go_to_their_table_and_come_back_as_soon_as_they_would_have(home):
    never_missed = "('blackjack', 'soft 18 against a nine', '', '', 30, 0, 30, NULL)"
    script = f"UPDATE lessons SET due = 34; INSERT INTO lessons VALUES {never_missed}"
    install_changed(PLAIN, home, script)
    with saved_visit() as visit:
        known = accuracy_by_kind(visit.db, visit.course("blackjack"))
        assert [known[kind][1:3] for kind in ("soft:18:9", "pair:8:10")] == [(30, 0), (1, 1)]
        drill = visit.drill("blackjack", "pairs")
        assert run(drill)[2].kind.key == "pair:8:10"
        assert not drill.schedule.to_learn()


def test_the_old_words_of_every_cell_give_its_key():
    assert [_key(kind.words) for kind in CELL_KINDS.values()] == list(CELL_KINDS)


def test_nothing_is_left_unfiled(home):
    install(FULL, home)
    with saved_visit() as visit:
        for table in ("decisions", "lessons", "grade_totals"):
            assert not visit.db.value(f"SELECT count(*) FROM {table} WHERE scope = 'unfiled'")
