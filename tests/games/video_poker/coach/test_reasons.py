"""Remarks on seeded deals: they fit, and what they say is held to plain enumeration."""

import re
from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from casino_tui.coach.advice import faces
from casino_tui.core.cards import Rank
from casino_tui.core.words import how_often
from casino_tui.games.video_poker.coach.advice import advise_hold
from casino_tui.games.video_poker.coach.draws import Draw, prospect_of
from casino_tui.games.video_poker.paytables.built_in import BUILT_IN
from casino_tui.games.video_poker.paytables.machines import load_table
from casino_tui.games.video_poker.state.rules import PokerRules
from casino_tui.games.video_poker.state.view import HoldDecision
from tests.ui.frames import coach_says

QUICK = ("jacks-9-6", "triple-double-9-7", "deuces-joker-12-9")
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
        advice = advise_hold(decision, whim.choice(["basic", "perfect"]))
        yield advice, [*advice.options[:3], whim.choice(advice.options)]


def endings(decision, held):
    """How many draws end on each shape and pay."""
    table = decision.rules.table
    unseen = [card for card in table.pack() if card not in decision.cards]
    rows = (table.row_for((*held, *drawn), 5) for drawn in combinations(unseen, 5 - len(held)))
    return Counter((row.line.shape, row.pays[-1]) if row else (None, 0) for row in rows)


def claims(sentence):
    """Each hand that is given a chance, with that chance. "It" has no name."""
    for words, said in re.findall(f"(.*?)({CHANCE})", sentence.lower()):
        words = re.sub(r"^.*?you keep .*?, and |^.* makes? ", "", words)
        shapes = next((each for name, each in HANDS.items() if re.search(name, words)), None)
        yield shapes and shapes.split(), said


def test_every_remark_is_whole_at_the_smallest_table_and_beside_a_wide_one(tables, soak):
    for advice, holds in seeded_advice(tables, 150 if soak else 20):
        for number, hold in enumerate(holds):
            grade = advice.grade(hold.choice)
            size = (112, 22) if number == 3 else (80, 22)
            shown = coach_says(advice, hold.choice, size, reviews_are_old=number == 2)
            assert f"{grade.remark.rule} {grade.remark.reason}" in shown
            assert grade.correct or "credits" in shown
            named = re.findall(r"\w+[♣♦♥♠]", grade.remark.text())
            assert set(named) <= set(faces(advice.decision.cards).split())


def test_each_chance_in_a_remark_is_that_of_counting_every_draw(tables, soak):
    """Holds of fewer cards share all their code, and their chances are counted with the odds."""
    checked = 0
    for advice, holds in seeded_advice(tables, 20 if soak else 14):
        for hold in holds:
            remark = advice.grade(hold.choice).remark
            first = hold if advice.verdict(hold).correct else advice.pick
            shapes, why = None, remark.aside if "Exception" in remark.reason else remark.reason
            for option, sentence in zip((first, hold), why.split(". With "), strict=False):
                for named, said in claims(sentence):
                    shapes = named or shapes
                    if len(option.cards) < 3 - (soak and checked % 8 == 0):
                        continue
                    ends = endings(advice.decision, option.cards)
                    sure = min(pay for _, pay in ends)
                    hits = sum(
                        n for (shape, pay), n in ends.items() if shape in shapes and pay > sure
                    )
                    assert said == how_often(hits / ends.total()), remark
                    checked += 1
    assert checked > 10


def test_the_cards_named_for_a_draw_of_one_bring_that_hand(tables, soak):
    checked = 0
    for advice, _ in seeded_advice(tables, 150 if soak else 30):
        decision, machine = advice.decision, advice.decision.rules.table
        unseen = [card for card in machine.pack() if card not in decision.cards]
        for hold in (each for each in advice.options if len(each.cards) == 4):
            for goal in prospect_of(decision, advice.chances[hold.choice]).goals:
                if outs := Draw(decision, hold.cards).outs(goal):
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
