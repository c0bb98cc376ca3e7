"""Format 1 kept grades and lessons under sentences, for all tables together."""

import json
import sqlite3
from contextlib import closing

import pytest

from casino_tui.app.catalog import TUTORS
from casino_tui.app.saves.upgrades.format_2 import _key
from casino_tui.coach.accuracy import accuracy_by_category
from casino_tui.engine.table import recall
from casino_tui.games.blackjack.coach.grading import CELL_CATEGORIES
from casino_tui.store import grades
from casino_tui.store.grades import SavedDecision
from tests.drills import run
from tests.profiles import saved_profile
from tests.store.released import SAVES, install, rows_in

PLAIN, FULL = "format-1", "format-1-full"


def install_changed(name, home, script):
    with closing(sqlite3.connect(install(name, home))) as old:
        old.executescript(script)


@pytest.mark.parametrize(("file", "blackjack"), [(PLAIN, "chart"), (FULL, "perfect")])
def test_a_player_is_graded_as_before(home, file, blackjack):
    install(file, home)
    with saved_profile() as profile:
        assert [profile.coach.grading[game] for game in TUTORS] == ["perfect", blackjack]


def test_each_decision_is_filed_as_if_it_were_graded_today(home):
    install(FULL, home)
    with saved_profile() as profile:
        rows = list(profile.db.rows(f"{grades._SELECT} WHERE correct IS NOT NULL"))
        assert len(rows) > 30
        for saved in map(SavedDecision._make, rows):
            made = recall(TUTORS[saved.game].DECISION, saved)
            advice = TUTORS[saved.game].advise(made.decision, made.grade_by)
            rules_key = TUTORS[saved.game].study_of(made.decision, made.grade_by).rules_key
            query = "SELECT kind, scope, verdict FROM decisions WHERE id = ?"
            filed = next(profile.db.rows(query, saved.id))
            assert filed == (advice.category.key, rules_key, advice.grade(made.choice).verdict)


def test_the_totals_of_each_game_and_the_words_of_each_cell_stay(home):
    install(FULL, home)
    sums = "sum(decisions), sum(mistakes), round(sum(cost), 6) FROM grade_totals"
    by_game = f"SELECT game, {sums} GROUP BY game"
    by_cell = f"SELECT kind, {sums} WHERE game = 'blackjack' GROUP BY kind"
    old = SAVES / f"{FULL}.sqlite3"
    with saved_profile() as profile:
        assert list(profile.db.rows(by_game)) == rows_in(old, by_game)
        category = TUTORS["blackjack"].category
        cells = {(category(key).words, *rest) for key, *rest in profile.db.rows(by_cell)}
        assert cells == set(rows_in(old, by_cell))


def test_a_play_that_only_the_shoe_favoured_no_longer_counts_as_known(home):
    install_changed(PLAIN, home, "UPDATE decisions SET choice = 'stand' WHERE game = 'blackjack'")
    with saved_profile() as profile:
        assert profile.coach.record("blackjack")[1:3] == (1, 0)
        assert accuracy_by_category(profile.db, profile.study("blackjack"))["pair:8:6"].percent == 0


@pytest.mark.parametrize("damage", ["'{'", "x'ff'", "'[]'", "json_set(situation, '$.coins', 9)"])
def test_a_damaged_decision_keeps_its_grade_and_its_words(home, casino, damage):
    install_changed(PLAIN, home, f"UPDATE decisions SET situation = {damage} WHERE game = 'poker'")
    (costliest,) = json.loads(casino("stats", "--json"))["games"]["poker"]["costliest"]
    assert costliest == {"kind": "four to a flush", "cost": pytest.approx(1.94542)}


def test_lessons_go_to_their_table_and_come_back_as_soon_as_they_would_have(home):
    never_missed = "('blackjack', 'soft 18 against a nine', '', '', 30, 0, 30, NULL)"
    script = f"UPDATE lessons SET due = 34; INSERT INTO lessons VALUES {never_missed}"
    install_changed(PLAIN, home, script)
    with saved_profile() as profile:
        known = accuracy_by_category(profile.db, profile.study("blackjack"))
        assert [known[category][1:3] for category in ("soft:18:9", "pair:8:10")] == [
            (30, 0),
            (1, 1),
        ]
        drill = profile.drill("blackjack", "pairs")
        assert run(drill)[2].category.key == "pair:8:10"
        assert not drill.schedule.to_learn()


def test_the_old_words_of_every_cell_give_its_key():
    assert [_key(category.words) for category in CELL_CATEGORIES.values()] == list(CELL_CATEGORIES)


def test_nothing_is_left_unfiled(home):
    install(FULL, home)
    with saved_profile() as profile:
        for table in ("decisions", "lessons", "grade_totals"):
            assert not profile.db.value(f"SELECT count(*) FROM {table} WHERE scope = 'unfiled'")
