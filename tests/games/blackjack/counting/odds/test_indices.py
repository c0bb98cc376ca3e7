import numpy as np
import pytest
from msgspec.structs import replace

from casino_tui.core import parse_cards
from casino_tui.games.blackjack.counting.count import HI_LO, Count, CountSystem
from casino_tui.games.blackjack.counting.odds.endless import correlations
from casino_tui.games.blackjack.counting.odds.indices import derive_indices
from casino_tui.games.blackjack.odds.decision import values
from casino_tui.games.blackjack.state.actions import (
    ANSWERS,
    Action,
    PlayDecision,
    house_allows,
    shoe_without,
)
from casino_tui.games.blackjack.state.rules import BlackjackRules
from tests.reference import rows

USUAL = BlackjackRules()
ABROAD = BlackjackRules(decks=1, soft17="hit", hole_card="none", surrender="early", das=False)


def decision(hand, up, rules=USUAL, hands=1):
    cards, (up,) = tuple(parse_cards(hand)), parse_cards(up)
    allowed, unseen = house_allows(cards, rules, hands, up=up), shoe_without((*cards, up), 6)
    return PlayDecision(
        rules=rules, cards=cards, up=up, allowed=allowed, unseen=unseen, hands=hands
    )


def listed(rules, system=HI_LO):
    plays = derive_indices(rules, system).plays
    return {(play.hand, play.up, play.at_or_above, play.below): play.index for play in plays}


def test_the_published_indices_are_matched_within_one():
    ours = listed(USUAL)
    for row in rows("blackjack_indices"):
        *play, index = row.values()
        assert abs(ours[tuple(play)] - int(index)) <= 1, row
    assert derive_indices(USUAL).insurance == 3


def test_the_most_valuable_come_first():
    plays = derive_indices(USUAL).plays
    assert plays[0].rule == "hard 16 against a ten: stay from 0 up, or else hit"
    assert [play.gain for play in plays] == sorted((play.gain for play in plays), reverse=True)
    assert all(-6 <= play.index <= 8 for play in plays)
    assert len(listed(USUAL)) == len(plays)


def test_the_rules_shape_the_plays():
    abroad = listed(ABROAD)
    assert ("10", "A", "double", "hit") not in abroad  # a blackjack would take both bets
    assert ("13", "T", "surrender", "hit") in abroad
    assert ("A8", "5", "double", "stand") in abroad
    assert derive_indices(ABROAD).insurance < 3


@pytest.mark.parametrize(
    ("hand", "up", "hands", "moves"),
    [
        ("Th 5c", "Td", 1, {-1: "hit", 0: "surrender", 9: "surrender"}),
        ("8h 5c 2d", "Td", 1, {3: "hit", 4: "stand"}),
        ("Th 6c", "Td", 2, {-1: "hit", 0: "stand"}),
        ("8h 8c", "Td", 1, {-9: "split", 0: "split", 3: "surrender"}),
        ("8h 8c", "Ad", 1, {-9: "split", 0: "split"}),
        ("5h 5c", "Td", 1, {3: "hit", 4: "double"}),
        ("Th Kc", "5d", 1, {4: "stand", 5: "split"}),
        ("Th Kc", "5d", 4, {9: "stand"}),
        ("Th 5c", "9d", 1, {1: "hit", 2: "surrender", 9: "surrender"}),
        ("4h 4c 3d", "Ad", 1, {9: "hit"}),
    ],
)
def test_a_counter_plays_by_the_count(hand, up, hands, moves):
    indices, asked = derive_indices(USUAL), decision(hand, up, hands=hands)
    assert {count: indices.move(asked, count) for count in moves} == moves


def test_the_play_behind_a_move_is_named():
    indices = derive_indices(USUAL).best()
    assert indices.play_for(decision("Th 5c", "Td"), 5).at_or_above is Action.SURRENDER
    assert indices.play_for(decision("8h 5c 2d", "Td"), 1).index == 4
    assert indices.play_for(decision("Th 9c", "Td"), 5) is None


def test_insurance_is_taken_from_its_index_up():
    offer = replace(decision("Ah Kc", "Ad"), allowed=ANSWERS)
    assert [derive_indices(USUAL).move(offer, count) for count in (2, 3)] == ["decline", "insure"]


@pytest.mark.parametrize(("hand", "up"), [("9h 3c", "3d"), ("5h 4c", "7d"), ("Ah 8c", "5d")])
def test_an_index_agrees_with_the_odds_of_a_half_dealt_shoe(hand, up):
    indices, asked = derive_indices(USUAL), decision(hand, up)
    answers = set()
    for tilt in (-1, 0, 2):
        unseen = (12 + tilt, *[12 - tilt] * 5, 12, 12, 12, 48 + 4 * tilt)
        worth = values(replace(asked, unseen=unseen))
        answers.add(best := max(worth, key=worth.get))
        assert indices.move(asked, Count.of(unseen).value) is best
    assert len(answers) == 2


@pytest.mark.parametrize("row", rows("blackjack_correlations"), ids=lambda row: row["system"])
def test_the_published_correlations_are_matched(row):
    betting, insurance = correlations(USUAL, CountSystem.parse(row["system"]))
    assert betting == pytest.approx(float(row["betting"]), abs=0.025)
    assert insurance == pytest.approx(float(row["insurance"]), abs=0.01)


@pytest.mark.parametrize(("name", "decks"), [("ko", 6), ("omega-2", 1), ("halves", 2)])
def test_any_system_has_indices_that_agree_with_the_odds_of_dealt_shoes(name, decks):
    """Over real shoes, a line through what the play gains crosses 0 close to its index."""
    rules, system = BlackjackRules(decks=decks), CountSystem.parse(name)
    asked, random = decision("Th 4c", "Td", rules), np.random.default_rng(1)
    index = listed(rules, system)["14", "T", "surrender", "hit"]
    shoe, counts, gains = shoe_without((*asked.cards, asked.up), decks), [], []
    while len(counts) < 150:
        left = int(sum(shoe) * random.uniform(0.3, 1))
        unseen = tuple(random.multivariate_hypergeometric(shoe, left).tolist())
        if abs((count := Count.of(unseen, system).value) - index) <= 8 * system.scale:
            worth = values(replace(asked, unseen=unseen))
            counts.append(count)
            gains.append(worth[Action.SURRENDER] - worth[Action.HIT])
    (crossing,) = np.polynomial.Polynomial.fit(counts, gains, 1).roots()
    assert crossing == pytest.approx(index - 0.5, abs=1.5 * system.scale)


def test_rounding_the_true_count_moves_an_index_by_one_at_most():
    floored, rounded = listed(USUAL), listed(USUAL, CountSystem.parse("hi-lo", "round"))
    assert {rounded[play] - floored[play] for play in floored.keys() & rounded} == {0, 1}
