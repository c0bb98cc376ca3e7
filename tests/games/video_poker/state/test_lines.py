"""Which hands a line takes, against trying every card in the place of each wild one."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest

from casino_tui.core import HandType, Rank
from casino_tui.core.cards import parse_any_cards
from casino_tui.core.poker import value_of
from casino_tui.games.video_poker.paytables.machines import load_table
from casino_tui.games.video_poker.paytables.reading.names import read_line
from casino_tui.games.video_poker.state.lines import ALIKE, FinalHand, Line, Shape
from casino_tui.games.video_poker.state.paytable import PayTable, Row
from casino_tui.games.video_poker.state.view import read_hand
from tests.games.video_poker.made_up import made_up_lines

LINES = made_up_lines(Random(0))


def lines_taking(ranks, suited):
    """The lines that take five real cards, from a pack with five of every card."""
    copies = Counter(ranks)
    (top, most), (other, fewer), *_ = [*copies.most_common(), (None, 0)]
    kind = value_of(ranks, suited=suited).type if most == 1 else None
    runs = (HandType.STRAIGHT, HandType.STRAIGHT_FLUSH, HandType.ROYAL_FLUSH)
    made = {
        Shape.STRAIGHT_FLUSH: kind in runs[1:],
        Shape.FULL_HOUSE: (most, fewer) == (3, 2),
        Shape.FLUSH: suited,
        Shape.STRAIGHT: kind in runs,
        Shape.TWO_PAIR: fewer == 2,
    }

    def takes(line):
        if line.kickers:
            return most == 4 and top in line.ranks and other in line.kickers
        if line.shape in ALIKE:
            return any(n >= ALIKE[line.shape] and rank in line.ranks for rank, n in copies.items())
        return top in line.ranks and made.get(line.shape, kind is HandType.ROYAL_FLUSH)

    return set(filter(takes, PLAIN))


PLAIN = [line for line in LINES if line.shape is not Shape.FOUR_DEUCES and not line.with_joker]


@cache
def lines_with_substitutes(ranks, suited):
    if len(ranks) == 5:
        return lines_taking(ranks, suited)
    grown = (lines_with_substitutes(tuple(sorted((*ranks, rank))), suited) for rank in Rank)
    return set().union(*grown)


@pytest.mark.parametrize("wilds", range(6))
def test_wild_cards_make_every_line_that_some_substitute_would(wilds):
    not_royal = (
        {Shape.ROYAL_FLUSH, Shape.NATURAL_ROYAL_FLUSH} if wilds else {Shape.WILD_ROYAL_FLUSH}
    )
    for naturals in combinations_with_replacement(Rank, 5 - wilds):
        if naturals and naturals.count(naturals[0]) == 5:
            continue
        for suited in {wilds >= 4, len(set(naturals)) == len(naturals)}:
            expected = lines_with_substitutes(naturals, suited)
            hand = FinalHand.of(naturals, suited=suited, joker=wilds == 5)

            fitting = {line for line in PLAIN if line.fits(hand)}
            assert fitting == {line for line in expected if line.shape not in not_royal}, naturals


@pytest.mark.parametrize(
    ("table", "cards", "key"),
    [
        ("jacks-9-6", "7c 7d Ah 4s 9c", None),
        ("jacks-9-6", "Jc Jd Ah 4s 9c", "jacks_or_better"),
        ("jacks-9-6", "Ah 2h 3h 4h 5h", "straight_flush"),
        ("jacks-9-6", "Qh Kd Ah 2h 3h", None),
        ("double-double-9-6", "Ac Ad Ah As 4c", "four_aces_with_2_3_4"),
        ("double-double-9-6", "Ac Ad Ah As 5c", "four_aces"),
        ("double-double-9-6", "3c 3d 3h 3s Ac", "four_2_3_4_with_ace_2_3_4"),
        ("double-double-9-6", "5c 5d 5h 5s Ac", "four_5_to_king"),
        ("aces-eights-8-5", "8c 8d 8h 8s Ac", "four_aces_or_eights"),
        ("aces-eights-8-5", "9c 9d 9h 9s Ac", "four_other"),
        ("deuces-full-pay", "2s 2d Kc Qc Jc", "wild_royal_flush"),
        ("deuces-full-pay", "2c 2d 2h 2s Ah", "four_deuces"),
        ("deuces-full-pay", "2c 2d 2h As Ad", "five_of_a_kind"),
        ("deuces-full-pay", "2c 2d 2h 5s 9s", "straight_flush"),
        ("deuces-full-pay", "2c 2d 2h 5s Ts", "four_of_a_kind"),
        ("deuces-full-pay", "Kc Kd Ah As 9c", None),
        ("bonus-deuces-9-4-4", "2c 2d 2h 2s Ah", "four_deuces_with_ace"),
        ("bonus-deuces-9-4-4", "2c 2d 2h 5s 5h", "five_3_4_5"),
        ("joker-kings-20-7-5", "Jk Kd 2h 5s 9h", "kings_or_better"),
        ("joker-kings-20-7-5", "Jk 2c 2d 2h 2s", "five_of_a_kind"),
        ("deuces-joker-12-9", "Jk 2c 2d 2h 2s", "four_deuces_with_joker"),
        ("deuces-joker-12-9", "Jk 2c 2d 2h Ts", "wild_royal_flush"),
        ("deuces-joker-12-9", "Jk 2c 2d 2h 9s", "five_of_a_kind"),
    ],
)
def test_the_line_that_pays_a_hand(table, cards, key):
    row = load_table(table).row_for(parse_any_cards(cards), 5)

    assert (row and row.line.key) == key


@pytest.mark.parametrize(
    ("pays", "key"),
    [
        ({"two_pair": 2}, "two_pair"),
        ({"full_house": 2, "three_of_a_kind": 3}, "three_of_a_kind"),
        ({"jacks_or_better": 3, "full_house": 3}, "full_house"),
        ({"full_house": 0, "flush": 6}, None),
    ],
)
def test_a_full_house_earns_the_best_paying_line_that_it_contains(pays, key):
    table = PayTable.of("Odd", [Row(Line.load(key), (pay,) * 5) for key, pay in pays.items()])
    row = table.row_for(parse_any_cards("4c 4d 4h Ks Kd"), 1)

    assert (row and row.line.key) == key


@pytest.mark.parametrize(
    ("table", "cards", "name", "scoring", "why_not"),
    [
        ("joker-kings-20-7-5", "Qc Jk 3d 7h 9s", "Pair of queens", "", "be kings or better"),
        ("joker-kings-20-7-5", "Qc Jk Kd 7h 3s", "Kings or better", "12", ""),
        ("joker-two-pair-20-10-6", "Ac Ad 3d 7h 9s", "Pair of aces", "", "a pair does not pay"),
        ("tens-6-5", "9c 9d 3d 7h As", "Pair of nines", "", "be tens or better"),
        ("aces-faces-8-5", "Qc Qd 3d Qh Qs", "Four Js-Ks", "0134", ""),
        ("bonus-deuces-9-4-4", "2c 2d Ad 2h 2s", "Four deuces with ace", "01234", ""),
    ],
)
def test_how_the_machine_reads_a_hand(table, cards, name, scoring, why_not):
    hand = read_hand(parse_any_cards(cards), load_table(table), 5)

    assert (hand.name, hand.scoring) == (name, set(map(int, scoring)))
    assert why_not in hand.why_not


def test_the_key_and_the_label_of_any_line_read_back_as_that_line():
    chance = Random(0)
    sets = [set(ranks) for size in (1, 2) for ranks in combinations(Rank, size)]
    sets += [set(chance.sample(list(Rank), chance.randint(3, 12))) for _ in range(100)]
    sets += [set(list(Rank)[low:high]) for low, high in combinations(range(14), 2)]
    sets += [{Rank.ACE, *list(Rank)[:high]} for high in range(2, 12)]
    lines = [Line(shape, ranks) for ranks in sets for shape in (Shape.PAIR, Shape.FOUR_OF_A_KIND)]
    lines += [Line(Shape.FOUR_OF_A_KIND, {Rank.SIX, Rank.NINE}, ranks) for ranks in sets]

    def data(line):
        return line.shape, line.ranks, line.kickers, line.with_joker

    for line in [*lines, *LINES]:
        for read in (Line.load(line.key), read_line(line.key), read_line(line.label)):
            assert data(read) == data(line), (line.key, line.label)
