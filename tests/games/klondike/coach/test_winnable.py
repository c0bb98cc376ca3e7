"""Deals that can be won, dead ends, and the coach that looks back."""

import json
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from casino_tui.app.catalog import GAMES, TUTORS
from casino_tui.core.cards import format_cards
from casino_tui.core.long_work import finish
from casino_tui.core.money import CREDIT
from casino_tui.engine.game import Deal
from casino_tui.engine.rules import BadRules
from casino_tui.games.klondike.coach.hint import suggest
from casino_tui.games.klondike.coach.review import review
from casino_tui.games.klondike.solver.deals import deal_of_the_day
from casino_tui.games.klondike.solver.search import solve
from casino_tui.games.klondike.state.rules import KlondikeRules
from casino_tui.games.klondike.state.view import GiveUp, Phase, Replay, Turn, Undo
from casino_tui.records.stats import read_progress, read_stats
from casino_tui.store.totals import Attempts
from tests.games.klondike.deals import DEAD_END, dealt, laid, win_by_hints
from tests.profiles import saved_profile
from tests.store.released import install

DAY = date(2026, 3, 14)
SEEDS = (0, 2, 8)  # plain hints lose these deals, though they can be won


@pytest.fixture
def profile():
    with saved_profile(seed=1, game="klondike", flags={"winnable": True}) as profile:
        yield profile


def lose_by_plain_hints(seed, **rules):
    player = dealt(seed, auto_home=True, **rules)
    while player.game.in_round:
        hint = suggest(player.game.view(), 99 * CREDIT)
        assert not (hint and hint.move != Turn() and player.game.view().is_dead_end)
        player.play(hint.move if hint else GiveUp())
    return player.game


# Winnable deals


@pytest.mark.parametrize("auto_home", [False, True])
@pytest.mark.parametrize("draw", [1, 3])
def test_hints_alone_win_every_winnable_deal(profile, draw, auto_home, soak):
    table = profile.tables["klondike"]
    table.change_rules(draw=draw, auto_home=auto_home)
    for _ in range(200 if soak else 3):
        table.play(Deal())
        win_by_hints(profile)
    assert profile.balance == 1000 * CREDIT


@pytest.mark.parametrize(
    ("draw", "first_cards"),
    [(1, "6s 8h 5h 8s 8d 2h Jc Js 2d 2d Kd 6d"), (3, "6s 8h 5h 8s 8d Jc Js 2d 2d Kd 6d 7s")],
)
def test_a_seed_gives_the_same_winnable_deals_in_every_release(draw, first_cards):
    player, firsts = dealt(2026, winnable=True, draw=draw), []
    for _ in range(12):
        firsts.append(player.game.dealt[0])
        player.play(GiveUp(), Deal())
    assert format_cards(firsts) == first_cards


def test_the_deal_of_the_day_is_free_and_the_same_for_everyone():
    packs = set()
    for seed, rules in enumerate([{}, {"draw": 1}, {"winnable": True}]):
        player = dealt(seed, **rules)
        player.play(GiveUp())
        credits = player.credits
        player.play(deal_of_the_day(DAY), Turn(), Undo())
        assert player.credits == credits
        assert finish(solve(player.game.puzzle(), 20_000)).winnable
        packs.add(format_cards(player.game.dealt[:6]))
        player.play(GiveUp(), deal_of_the_day(date(2026, 3, 15)))
        assert format_cards(player.game.dealt[:6]) not in packs
    assert packs == {"6d Qd 2d 5s 6h 3h"}


@pytest.mark.parametrize(
    ("change", "summary"),
    [
        ({"relaxed": False}, "Vegas stakes"),
        ({"relaxed": True}, "relaxed"),
        ({"draw": 3}, "winnable"),
    ],
)
def test_naming_the_stakes_leaves_winnable_deals(profile, change, summary):
    profile.tables["klondike"].change_rules(**change)
    assert profile.tables["klondike"].rules.summary() == f"draw 3 · {summary}"


def test_winnable_deals_are_never_for_stakes():
    assert KlondikeRules(winnable=True).price == 0
    with pytest.raises(BadRules, match="cannot be played for stakes"):
        KlondikeRules.as_fields({"winnable": True, "relaxed": False})


def test_wins_streaks_and_bests_keep_hinted_wins_and_replays_apart(profile, monkeypatch):
    table, now = profile.tables["klondike"], [0]
    monkeypatch.setattr("casino_tui.core.stopwatch.monotonic", lambda: now[0])
    table.clock.start()
    moves = []
    for deal, seconds, hinted in [
        (Deal(), 90, 0),
        (Deal(), 5, 1),
        (Deal(), 70, 0),
        (Replay(), 1, 0),
    ]:
        now[0] += 1000  # between deals
        table.play(deal)
        table.mark_hinted(bool(hinted))
        now[0] += seconds
        win_by_hints(profile)
        assert table.seconds == seconds
        moves.append(table.view().moves)
    table.play(Deal())
    table.play(GiveUp())
    (stats,) = (game for game in read_stats(profile.db, GAMES, TUTORS).games if game.attempts)
    assert stats.attempts == {"draw 3 · winnable": Attempts(4, 2, 1, 0, 2, 70, min(moves[::2]))}


def test_a_free_deal_is_not_filed_under_the_stakes_of_the_table(profile):
    table = profile.tables["klondike"]
    table.change_rules(relaxed=False)
    for deal in (Deal(), Replay(), deal_of_the_day(DAY)):
        table.play(deal)
        table.play(GiveUp())
    tables = read_progress(profile.db, GAMES["klondike"], ()).tables
    assert set(tables) == {f"draw 3 · {game}" for game in ("Vegas stakes", "relaxed", "winnable")}


def test_the_deals_of_an_earlier_release_are_counted_with_later_ones(home, casino):
    with closing(sqlite3.connect(install("format-2-full", home))) as old, old:
        query = "SELECT id FROM rounds WHERE game = 'klondike' AND ended_at ORDER BY id"
        _, *later = old.execute(query).fetchall()
        old.executemany("""UPDATE rounds SET outcomes = '["won"]' WHERE id = ?""", later)
    with saved_profile() as profile:
        table = profile.tables["klondike"]
        table.play(GiveUp())  # a replay
        table.change_rules(draw=3, relaxed=False, auto_home=True)
        table.play(Deal())
        table.play(GiveUp())
    (deals,) = json.loads(casino("stats", "--json"))["games"]["klondike"]["deals"]
    assert deals == {"table": "draw 3 · Vegas stakes", **Attempts(4, 2, 0, 0, 2)._asdict()}


# Dead ends


@pytest.mark.parametrize("relaxed", [False, True])
def test_a_dead_end_is_known_once_the_stock_has_been_seen(relaxed):
    player = dealt(cards=DEAD_END, relaxed=relaxed)
    for turns in range(12):
        view = player.game.view()
        assert view.is_dead_end == (suggest(view, CREDIT * 99) is None) == (turns >= 8)
        player.play(Turn())
    assert player.play(GiveUp())[-1].outcomes == ("no_moves_left",)


@pytest.mark.parametrize(
    ("columns", "rest", "is_dead"),
    [
        (["9h 8s", "9d"], {}, True),  # only to and fro
        (["9h", "Ts"], {}, True),  # no king wants the column
        (["9h", "Ts", "2c | Kd", "4c", "4d", "4h", "4s"], {}, False),
        (["5h 4s", "5d"], {"home": "4h"}, False),
        (["7h", "9c | 4c"], {"home": "5h 6s"}, False),  # two cards must come back
    ],
)
def test_only_moves_that_get_somewhere_count(columns, rest, is_dead):
    assert laid(*columns, **rest).game.view().is_dead_end == is_dead


# Looking back


@pytest.mark.parametrize("relaxed", [False, True])
def test_the_losing_move_turns_a_winnable_table_into_one_that_is_not(relaxed):
    for seed in SEEDS:
        game = lose_by_plain_hints(seed, relaxed=relaxed)
        found = finish(review(game.snapshot()))
        assert (found.winnable, found.was_winnable) == (False, True)
        before = game.before(found.moves_back)
        assert found.losing_move.view.up == found.line[0].view.up == before.view().up

        losing = before.copy()
        losing.apply(found.losing_move.move, 99 * CREDIT)
        assert losing.view() == game.before(found.moves_back - 1).view()
        assert finish(solve(losing.puzzle(), 80_000)).winnable is False
        before.rules = found.ending.rules
        for ply in found.line:
            before.apply(ply.move, 99 * CREDIT)
        assert before.phase is Phase.WON


def test_a_hopeless_deal_blames_no_move():
    player = dealt(cards=DEAD_END)
    player.play(Turn(), GiveUp())
    assert finish(review(player.game.snapshot()))[:4] == (False, False, 0, ())


def test_a_deal_whose_first_moves_were_not_saved_is_not_called_hopeless():
    game = lose_by_plain_hints(SEEDS[0], relaxed=True)
    game.trail = []
    assert finish(review(game.snapshot()))[:2] == (False, None)
