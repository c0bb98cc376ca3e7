import json
from datetime import date, datetime

import pytest

from casino_tui.app.catalog import GAMES, TUTORS
from casino_tui.core.money import CREDIT
from casino_tui.engine.game import Deal
from casino_tui.engine.holding import Draw
from casino_tui.games.blackjack.state.actions import Action
from casino_tui.games.klondike.state.view import GiveUp, SendHome
from casino_tui.records import report
from casino_tui.records.plot import GRID, plot, scale_of_rounds
from casino_tui.records.stats import read_stats
from casino_tui.store import history
from casino_tui.store.totals import count_drill_answer
from tests.profiles import LOW_PAIR_OR_FLUSH, play, play_at_random, poker_hand, saved_profile, stack
from tests.store.released import install

FLUSH, PAIR = (0, 2, 3, 4), (0, 1)


def figures(profile, game):
    profile.coach.wait()
    return next(
        each for each in read_stats(profile.db, GAMES, TUTORS).games if game == each.game.NAME
    )


def test_weeks_turn_on_monday_and_keep_their_drills(monkeypatch, casino):
    def at(*when):
        monkeypatch.setattr("time.time", datetime(*when).timestamp)

    with saved_profile() as profile:
        at(2026, 3, 1, 23, 59)  # a Sunday
        poker_hand(profile, LOW_PAIR_OR_FLUSH, *PAIR)
        at(2026, 3, 2, 0, 1)
        poker_hand(profile, LOW_PAIR_OR_FLUSH, *PAIR)
        poker_hand(profile, LOW_PAIR_OR_FLUSH, *FLUSH)
        at(2026, 3, 20)
        for correct in (True, True, False):
            count_drill_answer(profile.db, "poker", correct=correct)
        assert report.by_week(figures(profile, "poker")).rows == [
            ("16 Mar 2026", "0", "0", "-", "-", "2 of 3"),
            ("2 Mar 2026", "2", "+20", "1 of 2", "19.45", "-"),
            ("23 Feb 2026", "1", "-5", "0 of 1", "38.91", "-"),
        ]
    week = json.loads(casino("stats", "--json"))["games"]["poker"]["weeks"][0]
    assert (week["week"], week["cost_per_100"]) == ("2026-02-23", pytest.approx(38.9084))


def test_a_table_is_named_so_as_to_tell_it_from_the_others():
    with saved_profile() as profile:
        for rules in ({}, {"seats": 2, "penetration": 0.5}, {"das": False}):
            stack(profile, "blackjack", **rules)
            play_at_random(profile, "blackjack", rounds=1)
        (usual, both), (other, one) = figures(profile, "blackjack").progress.tables.items()
        assert (both.rounds, one.rounds) == (2, 1)
        assert other == f"{usual} · double after split: no"


def test_a_grade_counts_once_whether_it_comes_before_or_after_the_round_ends():
    with saved_profile() as profile:
        stack(profile, "blackjack", "6h 6c 5d Ts 2c Kh")
        play(profile, "blackjack", Deal((10,)), Action.HIT)
        assert figures(profile, "blackjack").progress.weeks == []
        play(profile, "blackjack", Action.HIT)
        game = figures(profile, "blackjack")
        (week,) = game.progress.weeks
        assert week.played[3:] == pytest.approx(game.record[1:])
        assert week.played.mistakes == 2


def test_the_records(casino):
    with saved_profile() as profile:
        for held in (FLUSH, FLUSH, FLUSH, PAIR, FLUSH):
            poker_hand(profile, LOW_PAIR_OR_FLUSH, *held)
        poker_hand(profile, "9h 9c 9d 4s 4h", *range(5), bet=1)
        stack(profile, "poker", LOW_PAIR_OR_FLUSH).play(Deal((1,)))
        profile.tables["poker"].mark_hinted()
        play(profile, "poker", Draw())  # with a hint, it neither ends the run nor adds to it
        profile.coach.wait()
    assert json.loads(casino("stats", "--json"))["games"]["poker"]["records"] == {
        "best_hand": {"hand": "full_house", "cards": "9h 9c 9d 4s 4h", "round": 6},
        "biggest_win": {"net": 25, "round": 1},
        "longest_run": 3,
        "run": 2,
    }


def test_klondike_is_measured_in_cards_home():
    with saved_profile() as profile:
        for moves in ([SendHome(("column", 0))], []):
            stack(profile, "klondike", "As", relaxed=True, auto_home=False)
            play(profile, "klondike", Deal(), *moves, GiveUp())
        results, records, _ = report.sections(figures(profile, "klondike"), None)
        assert results.rows == [("Cards home, on average", "0.5")]
        assert records.rows == [("Most cards home", "1")]


@pytest.mark.parametrize("file", ["format-1", "format-1-full"])
def test_an_upgrade_and_later_play_total_what_a_scan_finds(home, monkeypatch, file):
    monkeypatch.setattr("casino_tui.app.saves.upgrades.old_save._BATCH", 7)
    install(file, home)
    with saved_profile() as profile:
        profile.coach.start()
        play(profile, "poker", Draw())
        play(profile, "klondike", GiveUp())
        profile.coach.wait()
        for game in read_stats(profile.db, GAMES, TUTORS).games:
            rounds = [
                each for each in history.every_round(profile.db) if each.game == game.game.NAME
            ]
            marks = [mark for each in rounds for mark in each.marks]
            unhinted = [mark.correct for mark in marks if not mark.hinted]
            scanned = (
                len(rounds),
                sum(each.staked for each in rounds),
                sum(each.returned for each in rounds),
                len(unhinted),
                unhinted.count(False),
                sum(mark.cost for mark in marks),
            )
            weeks = [week.played for week in game.progress.weeks]
            for tallies in (weeks, game.progress.tables.values()):
                assert [*map(sum, zip(*tallies, strict=True))] == pytest.approx(scanned)
            assert game.wins == sum(each.net > 0 for each in rounds)
            wins = [each for each in rounds if each.net > 0]
            assert game.bests.win == max(wins, key=lambda each: each.net, default=None)
            query = "SELECT correct FROM decisions WHERE game = ? AND NOT hinted ORDER BY id"
            runs = "".join(str(each) for (each,) in profile.db.rows(query, game.game.NAME)).split(
                "0"
            )
            assert game.bests[3:] == (max(map(len, runs)), len(runs[-1]))
            if game.game.NAME == "klondike":
                home_cards = [int(each.cards.split()[0]) for each in rounds]
                assert (game.score, game.bests.score) == (sum(home_cards), max(home_cards))


def test_an_older_save_has_its_best_hands(home, casino):
    install("format-1-full", home)
    games = json.loads(casino("stats", "--json"))["games"]
    assert games["poker"]["records"]["best_hand"]["cards"] == "Ah Kh Qh Jh Th"
    assert games["draw"]["records"]["best_hand"]["hand"] == "three_of_a_kind"
    assert date.fromisoformat(games["draw"]["weeks"][0]["week"]).weekday() == 0


def test_the_scale_marks_round_numbers_of_rounds():
    assert scale_of_rounds(250, 31) == (
        "┬───────────┬───────────┬──────",
        "0          100         200     ",
    )


def test_a_plot_is_a_line_between_two_scales():
    rows = plot([0, 20 * CREDIT, -20 * CREDIT], 2, 16, 7, signed=True)
    assert ["".join(row) for row in rows] == [
        "   +20 ┤┈┈┈▞▖┈┈┈",
        "       │ ▄▀ ▝▖  ",
        "     0 ┤▀┈┈┈┈▝▖┈",
        "       │      ▐ ",
        "   -20 ┤┈┈┈┈┈┈┈▚",
        "       └┬──────┬",
        "rounds  0      2",
    ]


@pytest.mark.parametrize(
    "credits", [[0], [5, 5], [1000, 999.5], [-0.5, 0.5], [0, 10**7, 3], range(-900, 4000, 7)]
)
@pytest.mark.parametrize("height", [9, 11, 40])
def test_a_plot_has_no_gap_and_its_scale_takes_in_every_amount(credits, height):
    amounts = [round(each * CREDIT) for each in credits]
    *rows, _, _ = plot(amounts, len(amounts) - 1, 60, height)
    ticks = [int(scale[:-1].replace(",", "")) for scale, _ in rows if scale.endswith("┤")]
    assert ticks[-1] <= min(credits) <= max(credits) <= ticks[0]
    assert {len(scale + line) for scale, line in rows} == {60}
    assert all(
        set(column) - {" ", GRID} for column in zip(*(line for _, line in rows), strict=True)
    )


@pytest.mark.parametrize("width", [20, 64, 180])
def test_the_scale_fits_and_keeps_its_numbers_apart(width):
    for rounds in (1, 2, 7, 40, 999, 1000, 54_321, 1_000_000):
        axis, numbers = scale_of_rounds(rounds, width)
        assert len(axis) == len(numbers) == width
        assert len(numbers.split()) == axis.count("┬")
