"""The video poker odds against the figures of independent programs."""

import pytest

from casino_tui.core.cards import parse_any_cards
from casino_tui.games.video_poker.odds.holds import hold_values
from casino_tui.games.video_poker.odds.returns import analyse, payback
from casino_tui.games.video_poker.paytables.built_in import BUILT_IN
from casino_tui.games.video_poker.paytables.machines import load_table
from casino_tui.games.video_poker.state.lines import Line
from tests.reference import rows

# How often these come up in full-pay Deuces depends on which of two equal holds is taken.
MOVED_BY_TIES = {"straight_flush", "flush", "straight", "three_of_a_kind", "nothing"}
HOLDS = rows("poker_holds") + rows("machines_holds")
RETURNS = rows("poker_returns") + rows("machines_returns")


def close_to(text, within=1e-8):
    return pytest.approx(float(text), abs=within, rel=0)


def mask_of(held, cards):
    return sum(1 << cards.index(card) for card in parse_any_cards(held))


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_two_best_holds(name):
    deals = [row for row in HOLDS if row["table"] == name]
    assert len(deals) in (20, 50)
    for deal in deals:
        cards = parse_any_cards(deal["hand"])
        values = hold_values(load_table(name), 5, cards)
        best = values[mask_of(deal["best_hold"], cards)]
        second = values[mask_of(deal["second_hold"], cards)]

        assert [best, second] == [close_to(deal["best_ev"]), close_to(deal["second_ev"])], deal
        assert sorted(values)[-2:] == [second, best], deal
        assert (best == second) == (deal["best_ev"] == deal["second_ev"]), deal


@pytest.mark.parametrize("row", RETURNS, ids="{0[table]}-{0[coins]}".format)
def test_return_and_variance(row):
    table, coins = load_table(row["table"]), int(row["coins"])

    assert table.wild == row.get("wild", table.wild)
    assert payback(table, coins) == close_to(row["return"])
    assert analyse(table, coins).variance == close_to(row["variance"])


@pytest.mark.parametrize("row", rows("poker_frequencies"), ids="{0[table]}-{0[hand]}".format)
def test_frequency(row):
    frequencies = analyse(load_table(row["table"]), 5).frequencies
    moved = row["table"] == "deuces-full-pay" and row["hand"] in MOVED_BY_TIES

    chance = frequencies[None if row["hand"] == "nothing" else Line.load(row["hand"])]
    assert chance == close_to(row["probability"], 0.0007 if moved else 1e-12)


def test_four_of_a_kind_is_as_good_with_its_kicker_as_without():
    values = hold_values(load_table("jacks-9-6"), 5, parse_any_cards("9c 9d 9h 9s 3c"))

    assert values[0b01111] == values[0b11111] == max(values) == 25
