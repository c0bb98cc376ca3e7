"""Remarks on seeded deals: they fit, and what they say is held to plain enumeration."""

import re
from collections import Counter
from functools import cache, partial
from itertools import chain, combinations, product
from random import Random

import numpy as np
import pytest

from casino_tui.coach.advice import faces
from casino_tui.core.cards import JOKER, Rank, Suit
from casino_tui.core.words import how_often
from casino_tui.games.video_poker.coach.advice import advise_hold
from casino_tui.games.video_poker.coach.draws import DrawingHand, prospect_of
from casino_tui.games.video_poker.paytables.built_in import BUILT_IN
from casino_tui.games.video_poker.paytables.machines import load_table
from casino_tui.games.video_poker.state.rules import PokerRules
from casino_tui.games.video_poker.state.view import HoldDecision
from tests.ui.frames import coach_says

QUICK = ("jacks-9-6", "triple-double-9-7", "deuces-joker-12-9")
# A perfect card takes long to derive, so the other machines are graded by the basic one.
PERFECTLY = [load_table(name) for name in QUICK]
CARD = r"\w+[♣♦♥♠]|\bJk\b"
CHANCE = r"\d times? in [\d,]*\d|\d+% of the time"
ROYALS = "royal_flush natural_royal_flush wild_royal_flush"
FOURS = "four_of_a_kind five_of_a_kind four_deuces"
# A hand as a remark names it, and the shapes that count as it. The first that fits is meant.
HANDS = {
    "four deuces": "four_deuces",
    r"four of a kind|four \S+ with": FOURS,
    "five of a kind": "five_of_a_kind",
    "three of a kind": f"three_of_a_kind full_house {FOURS}",
    "two pair": "two_pair",
    r"a (high )?pair": "pair",
    "a full house": "full_house",
    "a royal flush": "royal_flush natural_royal_flush",
    "a wild royal": ROYALS,
    "a straight flush": f"straight_flush {ROYALS}",
    "a straight": f"straight straight_flush {ROYALS}",
    "a flush": f"flush straight_flush {ROYALS}",
}


@pytest.fixture
def tables(soak):
    return [load_table(name) for name in (BUILT_IN if soak else QUICK)]


def seeded_advice(tables, count):
    """Half of the deals are from a short pack, so that rare hands are common."""
    whim = Random(1)
    for table, number in product(tables, range(count)):
        ranks = {None, Rank.TWO, *whim.choice([list(Rank)[-5:], whim.sample(list(Rank), 2)])}
        cards = whim.sample([card for card in table.pack() if number % 2 or card.rank in ranks], 5)
        decision = HoldDecision(PokerRules(table=table), 5, tuple(cards))
        is_perfect = whim.random() < 0.5 and table in PERFECTLY
        advice = advise_hold(decision, "perfect" if is_perfect else "basic")
        yield advice, [*advice.options[:3], whim.choice(advice.options)]


@cache
def every_draw(unseen, drawn):
    """(draws, drawn): places among the unseen cards."""
    places = np.fromiter(chain.from_iterable(combinations(range(unseen), drawn)), np.uint8)
    return places.reshape(-1, drawn)


def endings(decision, held):
    """How many draws end on each shape and pay.

    Every draw is listed. Of those alike in their ranks and in being suited, one is scored for all.
    """
    table = decision.rules.table
    cards = [*(card for card in table.pack() if card not in decision.cards), *held]
    unseen = len(cards) - len(held)
    draws = every_draw(unseen, 5 - len(held))
    kept = np.tile(np.arange(unseen, len(cards), dtype=np.uint8), (len(draws), 1))
    hands = np.hstack([draws, kept])  # (draws, 5)
    rank_digits = np.array([0 if card is JOKER else 5**card.rank for card in cards], np.int64)
    suit_bits = np.array([0 if table.is_wild(c) else 1 << list(Suit).index(c.suit) for c in cards])
    ranks = sum(rank_digits[column] for column in hands.T)
    suits = np.bitwise_or.reduce(suit_bits.astype(np.uint8)[hands], axis=1)
    is_suited = np.isin(suits, [0, 1, 2, 4, 8])
    _, firsts, counts = np.unique(2 * ranks + is_suited, return_index=True, return_counts=True)
    ends = Counter()
    for hand, count in zip(hands[firsts].tolist(), counts.tolist(), strict=True):
        row = table.row_for([cards[place] for place in hand], 5)
        ends[(row.line.shape, row.pays[-1]) if row else (None, 0)] += count
    return ends


def claims(sentence):
    """Each hand that is given a chance, with that chance. "It" has no name."""
    for words, said in re.findall(f"(.*?)({CHANCE})", sentence.lower()):
        words = re.sub(r"^.*?you keep .*?, and |^.* makes? ", "", words)
        shapes = next((each for name, each in HANDS.items() if re.search(name, words)), None)
        yield shapes and shapes.split(), said


def test_every_remark_is_whole_at_the_smallest_table_and_beside_a_wide_one(tables, soak):
    for advice, holds in seeded_advice(tables, 100 if soak else 20):
        for number, hold in enumerate(holds):
            grade = advice.grade(hold.choice)
            shown = coach_says(advice, hold.choice, (112, 22) if number == 3 else (80, 22))
            assert f"{grade.remark.rule} {grade.remark.reason}" in shown
            assert grade.correct or "credits" in shown
            named = re.findall(CARD, grade.remark.text())
            assert set(named) <= set(faces(advice.decision.cards).split())


def test_after_the_next_deal_a_remark_names_cards_only_beside_their_hand(tables, soak):
    for advice, holds in seeded_advice(tables, 30 if soak else 10):
        for hold, size in zip(holds, [(80, 22)] * 3 + [(112, 22)], strict=True):
            grade = advice.grade(hold.choice)
            shown = coach_says(advice, hold.choice, size, reviews_are_old=True)
            before, rule, after = shown.partition(grade.remark.rule)
            assert rule
            assert grade.correct or "credits" in after
            if re.search(CARD, grade.remark.rule + grade.remark.reason):
                assert re.findall(CARD, before) == faces(advice.decision.cards).split()
            else:
                assert grade.remark.reason in after


def test_each_chance_in_a_remark_is_that_of_counting_every_draw(tables, soak):
    """Each deal's holds are joined by one of no, one or two cards, which are seldom the best."""
    checked = Counter()  # by the number of cards held
    for number, (advice, holds) in enumerate(seeded_advice(tables, 12 if soak else 4)):
        small = next(each for each in advice.options if len(each.cards) == number % 3)
        ends_of = cache(partial(endings, advice.decision))
        for hold in (*holds, small):
            remark = advice.grade(hold.choice).remark
            first = hold if advice.verdict(hold).correct else advice.pick
            shapes, why = None, remark.aside if "Exception" in remark.reason else remark.reason
            for option, sentence in zip((first, hold), why.split(". With "), strict=False):
                for named, said in claims(sentence):
                    shapes, ends = named or shapes, ends_of(option.cards)
                    sure = min(pay for _, pay in ends)
                    hits = sum(
                        n for (shape, pay), n in ends.items() if shape in shapes and pay > sure
                    )
                    assert said == how_often(hits / ends.total()), remark
                    checked[len(option.cards)] += 1
    assert all(checked[held] >= 2 for held in range(5)), checked


def test_the_cards_named_for_a_draw_of_one_bring_that_hand(tables, soak):
    checked = 0
    for advice, _ in seeded_advice(tables, 60 if soak else 30):
        decision, machine = advice.decision, advice.decision.rules.table
        unseen = [card for card in machine.pack() if card not in decision.cards]
        for hold in (each for each in advice.options if len(each.cards) == 4):
            for goal in prospect_of(decision, advice.chances[hold.choice]).goals:
                if outs := DrawingHand(decision, hold.cards).outs(goal):
                    named = [card for card in unseen if is_named(card, outs.words, machine)]
                    rows = [machine.row_for((*hold.cards, card), 5) for card in named]
                    assert rows, (hold, outs)
                    assert all(row and row.pays[-1] >= 5 * goal.pay for row in rows), (hold, outs)
                    assert len(named) / len(unseen) >= goal.chance - 1e-9, (hold, outs)
                    checked += 1
    assert checked > 10


def is_named(card, outs, table):
    words = set(re.findall(r"\w+", outs))
    if table.is_wild(card):
        return "wild" in words or ("deuce" in words and card.rank is Rank.TWO)
    suit = card.suit.name.lower()
    has_rank = bool({card.rank.index, card.rank.singular} & words)
    return suit[:-1] in words or (has_rank and ("of" not in words or suit in words))


def test_a_chance_is_said_to_within_a_fourteenth_of_itself():
    for chance in (count / 1081 for count in range(1, 1070)):
        first, *rest = (int(n.replace(",", "")) for n in re.findall(r"[\d,]+", how_often(chance)))
        assert first / (rest[0] if rest else 100) == pytest.approx(chance, rel=1 / 14)
