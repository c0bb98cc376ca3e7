"""The video poker odds against going through every hand of the pack."""

from collections import Counter
from functools import cache
from math import comb, prod
from random import Random

import numpy as np
import pytest

from casino_tui.core.cards import ANY_CARDS, JOKER, Suit, parse_any_cards
from casino_tui.games.video_poker.odds.deals import JOKER_RANK, all_deals
from casino_tui.games.video_poker.odds.holds import all_hold_values, hold_chances, hold_values
from casino_tui.games.video_poker.odds.returns import analyse
from casino_tui.games.video_poker.paytables.machines import load_table
from casino_tui.games.video_poker.state.lines import Line, Shape
from casino_tui.games.video_poker.state.paytable import MAX_PAY, PayTable, Row, Wild
from tests.games.video_poker.made_up import made_up_table

PACK = list(ANY_CARDS.values())  # the joker is last
DEALS = ["Ah Kh Qh 2h 9c", "2s 2h 2d Jc Jd", "Ac Ad As 4d 4c"]
JOKER_DEALS = ["Jk 2d 3s 4s As", "2c 2d Jk 2s 2h"]
any_wild = pytest.mark.parametrize("wild", Wild)


@cache
def every_hand(size=5):
    """(size, hands): places in the pack, with the hands of its first 52 cards first."""
    if size == 0:
        return np.zeros((0, 1), np.uint8)
    smaller = every_hand(size - 1)
    blocks = [(smaller[:, : comb(top, size - 1)], top) for top in range(size - 1, len(PACK))]
    return np.hstack([np.insert(below, 0, top, axis=0) for below, top in blocks])


def total(table, figure_of_card):
    figures = np.array([figure_of_card(card) for card in PACK], np.int32)
    return sum(figures[places[: comb(len(table.pack()), 5)]] for places in every_hand())


def lines_paid(table, coins):
    """For every hand, the number of the row that pays it; one past the last for none."""
    suits = {suit: 1 << 3 * number for number, suit in enumerate(Suit)}
    in_suits = total(table, lambda card: 0o1111 if table.is_wild(card) else suits[card.suit])
    flush = sum(in_suits // digit % 8 == 5 for digit in suits.values())
    # No five cards but the joker's can add up to less than nothing.
    ranks = total(table, lambda card: -(5**13) if card is JOKER else card.tally)
    keys = 2 * ranks.astype(np.int64) + (flush > 0)
    different = np.unique(keys)
    like = np.searchsorted(different, keys)
    examples = np.zeros(len(different), int)
    examples[like] = np.arange(len(like))
    hands = [[PACK[place] for place in hand] for hand in every_hand().T[examples]]
    rows = {row: number for number, row in enumerate([*table.rows, None])}
    return np.array([rows[table.row_for(cards, coins)] for cards in hands])[like]


@pytest.mark.parametrize(("wild", "coins"), list(zip(Wild, [1, 3, 4, 5], strict=True)))
def test_every_hold_on_a_made_up_table(wild, coins):
    table = made_up_table(coins, wild)
    paid_on = lines_paid(table, coins)
    pays = [row.pays[coins - 1] for row in table.rows]
    for cards in map(parse_any_cards, DEALS + JOKER_DEALS * wild.joker):
        # Every hand is the end of exactly one hold: the dealt cards that it has.
        masks = total(table, lambda card, cards=cards: card in cards and 1 << cards.index(card))
        ends = np.bincount(masks * 64 + paid_on, minlength=32 * 64).reshape(32, 64).tolist()
        values = hold_values(table, coins, cards)
        for mask, counts in enumerate(ends):
            draws = sum(counts)
            paid = sum(count * pay for count, pay in zip(counts, pays, strict=False))
            chances = {row.line: n / draws for row, n in zip(table.rows, counts, strict=False)}

            assert values[mask] == paid / (draws * coins)
            assert hold_chances(table, coins, cards, mask) == chances


def test_how_many_hands_make_each_line_of_deuces_wild():
    table = load_table("deuces-full-pay")
    names = [*(row.line.key for row in table.rows), "nothing"]

    assert dict(zip(names, np.bincount(lines_paid(table, 5)).tolist(), strict=True)) == {
        "natural_royal_flush": 4,
        "four_deuces": 48,
        "wild_royal_flush": 480,
        "five_of_a_kind": 624,
        "straight_flush": 2_068,
        "four_of_a_kind": 31_552,
        "full_house": 12_672,
        "flush": 14_472,
        "straight": 62_232,
        "three_of_a_kind": 355_080,
        "nothing": 2_119_728,
    }


@any_wild
def test_the_suit_classes_stand_for_every_deal_once(wild):
    deals, found = all_deals(wild), Counter()
    for ranks, weight in zip(np.sort(deals.ranks).tolist(), deals.weights.tolist(), strict=True):
        found[tuple(ranks)] += weight

    assert found.total() == comb(52 + wild.joker, 5)
    for ranks, count in found.items():
        assert count == prod(comb(4, ranks.count(rank)) for rank in set(ranks) - {JOKER_RANK})


def test_how_many_suit_classes_there_are():
    assert [len(all_deals(wild).weights) for wild in (Wild.NONE, Wild.JOKER)] == [134_459, 150_891]


@any_wild
def test_a_made_up_table_returns_the_mean_of_its_best_holds(wild):
    table, deals = made_up_table(2, wild), all_deals(wild)
    values = all_hold_values(table, 4)

    for deal in Random(1).sample(range(len(values)), 300):
        assert tuple(values[deal]) == hold_values(table, 4, deals.cards(deal))
    mean = np.average(values.max(axis=1), weights=deals.weights)
    assert analyse(table, 4).payback == pytest.approx(mean, rel=1e-11)


@pytest.mark.parametrize("wild", [Wild.NONE, Wild.DEUCES_AND_JOKER])
@pytest.mark.parametrize("shapes", [[Shape.ROYAL_FLUSH], list(Shape)], ids=["royal", "all"])
def test_pays_at_the_limit_lose_no_digit(shapes, wild):
    def odds(pay):
        return analyse(PayTable.of("Flat", [Row(Line(s), (pay,) * 5) for s in shapes], wild), 1)

    small, large = odds(1), odds(MAX_PAY)

    assert large.frequencies == small.frequencies
    assert large.payback == pytest.approx(MAX_PAY * small.payback, rel=1e-15)
    win = small.payback
    assert large.variance == pytest.approx(MAX_PAY**2 * win * (1 - win), rel=1e-12)


def test_a_table_that_pays_nothing():
    flush = Line(Shape.FLUSH)

    assert analyse(PayTable("Mean", (Row(flush, (0,) * 5),)), 5) == (0, 0, {flush: 0, None: 1})
