"""The video poker odds against going through all 2,598,960 hands."""

from collections import Counter
from functools import cache
from itertools import chain, combinations
from math import comb
from random import Random

import numpy as np
import pytest

from casino_tui.core import Rank, parse_cards, standard_deck
from casino_tui.games.video_poker.lines import WILD_LINES, Line, lines_of_ranks
from casino_tui.games.video_poker.paytable import PayTable, Row
from casino_tui.games.video_poker.reader import MOST_PAY, load_table, parse_table
from casino_tui.odds.video_poker import analyse, hold_chances, hold_values
from casino_tui.odds.video_poker.census import kinds_of_hand
from casino_tui.odds.video_poker.deals import shapes
from casino_tui.odds.video_poker.ranks import COPIES

DECK = standard_deck()
DEALS = ["Ah Kh Qh 2h 9c", "2c 2d 3s 4s As", "2s 2h 2d Jc Jd", "2c 2d 2h 2s 7h", "Ac Ad As 4d 4c"]
wild_or_not = pytest.mark.parametrize("wild", [False, True], ids=["natural", "wild"])


@cache
def every_hand():
    """Five arrays, each with one card of every hand as its place in the deck."""
    places = np.fromiter(chain.from_iterable(combinations(range(52), 5)), np.uint8)
    return places.reshape(-1, 5).T.copy()


def total(figure_of_card):
    figures = np.array([figure_of_card(card) for card in DECK])
    return sum(figures[places] for places in every_hand())


@cache
def alike_hands(wild):
    """One real hand for each choice of ranks, flush or no flush; and which is like each hand."""
    flush = sum(
        total(lambda card, suit=suit: card.suit == suit or (wild and card.rank is Rank.TWO)) == 5
        for suit in "cdhs"
    )
    keys = 2 * total(lambda card: card.tally) + flush
    _, firsts, like = np.unique(keys, return_index=True, return_inverse=True)
    return [[DECK[place] for place in hand] for hand in every_hand().T[firsts]], like


def lines_paid(table, coins):
    """For every hand, the number of the row that pays it; one past the last for none."""
    examples, like = alike_hands(table.deuces_wild)
    rows = [*table.rows, None]
    return np.array([rows.index(table.row_for(cards, coins)) for cards in examples])[like]


def made_up(seed, wild):
    """Lines left out, and pays in no order: nothing, equal to another's, or at the limit."""
    chance = Random(seed)
    lines = [line for line in Line if (wild or line not in WILD_LINES) and chance.random() < 0.75]
    pays = [0, 1, 7, 7, 30, 999, MOST_PAY - 1, MOST_PAY]
    rows = tuple(Row(line, tuple(chance.choices(pays, k=5))) for line in lines)
    return PayTable("Made up", rows, wild)


@wild_or_not
@pytest.mark.parametrize("coins", [1, 3, 5])
def test_every_hold_on_a_made_up_table(coins, wild):
    table = made_up(coins, wild)
    paid_on = lines_paid(table, coins)
    pays = [row.pays[coins - 1] for row in table.rows]
    for cards in map(parse_cards, DEALS):
        # Every hand is the end of exactly one hold: the dealt cards that it has.
        masks = total(lambda card, cards=cards: 1 << cards.index(card) if card in cards else 0)
        ends = np.bincount(masks * 32 + paid_on, minlength=32 * 32).reshape(32, 32).tolist()
        values = hold_values(table, coins, cards)
        for mask, counts in enumerate(ends):
            draws = sum(counts)
            paid = sum(count * pay for count, pay in zip(counts, pays, strict=False))
            chances = {row.line: n / draws for row, n in zip(table.rows, counts, strict=False)}

            assert values[mask] == paid / (draws * coins)
            assert hold_chances(table, coins, cards, mask) == chances


@wild_or_not
@pytest.mark.parametrize("suited", [False, True])
def test_every_hand_makes_the_lines_of_its_kind(suited, wild):
    hands, kinds, lines = kinds_of_hand(suited=suited, deuces_wild=wild)

    flushes = sum(comb(12, size) for size in range(1, 6)) if wild else comb(13, 5)
    assert len(hands) == (flushes if suited else 6175)
    for copies, kind in zip(COPIES[hands], kinds, strict=True):
        ranks = np.repeat(list(Rank), copies).tolist()
        assert lines[kind] == lines_of_ranks(ranks, suited=suited, deuces_wild=wild), ranks


def test_how_many_hands_make_each_line_of_deuces_wild():
    table = load_table("deuces-full-pay")
    names = [*(row.line for row in table.rows), "nothing"]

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


@wild_or_not
def test_the_shapes_stand_for_every_deal_once(wild):
    deals = Counter()
    for shape in shapes(deuces_wild=wild):
        for ranks in shape.ranks.tolist():
            deals[tuple(sorted(ranks))] += sum(shape.suitings.values())

    assert deals.total() == comb(52, 5)
    for ranks, count in deals.items():
        assert count == np.prod([comb(4, copies) for copies in Counter(ranks).values()])


@wild_or_not
def test_a_made_up_table_returns_the_mean_of_its_best_holds(wild):
    table = made_up(2, wild)
    paid = 0
    for shape in shapes(deuces_wild=wild):
        for masks, deals in shape.suitings.items():
            # A wild card is in every mask, so its own suit makes no difference.
            suits = [next(n for n in range(4) if masks[n] >> place & 1) for place in range(5)]
            for ranks in shape.ranks.tolist():
                cards = [DECK[13 * suit + rank] for suit, rank in zip(suits, ranks, strict=True)]
                paid += deals * max(hold_values(table, 4, cards))

    assert analyse(table, 4).payback == pytest.approx(paid / comb(52, 5), rel=1e-11)


@wild_or_not
@pytest.mark.parametrize("lines", [[Line.ROYAL_FLUSH], list(Line)], ids=["royal", "all"])
def test_pays_at_the_limit_lose_no_digit(lines, wild):
    def odds(pay):
        return analyse(PayTable("Flat", tuple(Row(line, (pay,) * 5) for line in lines), wild), 1)

    small, large = odds(1), odds(MOST_PAY)

    assert large.frequencies == small.frequencies
    assert large.payback == pytest.approx(MOST_PAY * small.payback, rel=1e-15)
    win = small.payback
    assert large.variance == pytest.approx(MOST_PAY**2 * win * (1 - win), rel=1e-14)


def test_a_table_that_pays_nothing():
    table = parse_table("[pays]\nflush = 0", "Mean")

    assert analyse(table, 5) == (0, 0, {Line.FLUSH: 0, None: 1})
