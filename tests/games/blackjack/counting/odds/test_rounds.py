"""The fast engine against the real game, on the same shoes."""

from random import Random

import numpy as np
import pytest

from casino_tui.core import Chance
from casino_tui.core.blackjack import points
from casino_tui.core.cards import standard_deck
from casino_tui.engine.game import Deal
from casino_tui.games.blackjack.counting.count import Count
from casino_tui.games.blackjack.counting.indices import IndexPlay, Indices
from casino_tui.games.blackjack.counting.odds.playbook import Playbook
from casino_tui.games.blackjack.counting.odds.rounds import BET, play_shoes, shuffled_shoes
from casino_tui.games.blackjack.state.actions import PLAYS, Action, full_shoe
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.strategy.chart import ROWS, UPS, Cell, Chart
from tests.games.seat import Seat

HOLE_CARDS = ["peek", "none", "original-bets"]
SURRENDERS = ["none", "late", "early-ten", "early"]


def wild_strategy(random):
    """Good play seldom splits, doubles into a bust or insures. This does all of them, often."""
    cells = [Cell(kind, total, up) for kind in ROWS for total in ROWS[kind] for up in UPS]
    ranked = {}
    for cell in cells:
        plays = [play for play in random.sample(PLAYS, len(PLAYS)) if play is not Action.SPLIT]
        ranked[cell] = (Action.SPLIT, *plays) if cell.kind == "pair" else tuple(plays)
    plays = [
        IndexPlay(cell, *random.sample(ranked[cell], 2), random.randint(-6, 8))
        for cell in random.sample(cells, 120)
    ]
    return Indices(Chart(ranked), -1, tuple(plays))


def eventful_shoe(decks, random):
    """Aces and tens come sooner than they should, and like cards together."""
    luck = {value: random.random() for value in range(1, 11)} | {1: 0.1}
    return sorted(standard_deck() * decks, key=lambda c: random.gauss(luck[points(c.rank)], 0.4))


def real_rounds(rules, strategy, shoe):
    seat = Seat(Blackjack, credits=10**6)
    seat.game = Blackjack.new(rules, Chance(0), shoe)
    while True:
        count, before = Count.of(seat.view.next_shoe).value, seat.net
        seat.play(Deal((BET,)))
        while decision := seat.game.decision(seat.balance):
            seat.play(strategy.move(decision, Count.of(decision.unseen).value))
        yield count, seat.net - before
        if seat.view.shuffle_due:
            return


def fast_rounds(rules, strategy, shoes):
    cards = np.array([[points(card.rank) - 1 for card in shoe] for shoe in shoes], np.int8)
    counts, nets = play_shoes(cards.T, Playbook.of(rules, strategy))
    return list(zip(counts.tolist(), nets.tolist(), strict=True))


@pytest.mark.parametrize("surrender", SURRENDERS)
@pytest.mark.parametrize("hole_card", HOLE_CARDS)
def test_the_engine_and_the_game_pay_the_same_round_by_round(hole_card, surrender, soak):
    random = Random(hole_card + surrender)
    for _ in range(6 if soak else 1):
        others = {option.name: random.choice(option.values()) for option in BlackjackRules.OPTIONS}
        fixed = {"hole_card": hole_card, "surrender": surrender, "seats": 1, "penetration": 0.6}
        rules = BlackjackRules(**others | fixed | {"decks": random.randint(2, 4), "others": 0})
        strategy = wild_strategy(random)
        shoes = [eventful_shoe(rules.decks, random) for _ in range(20)]
        real = [played for shoe in shoes for played in real_rounds(rules, strategy, shoe)]
        assert fast_rounds(rules, strategy, shoes) == real, rules


def test_a_shoe_that_runs_out_differs_only_in_its_last_round():
    random, rules = Random(1), BlackjackRules(decks=1, penetration=1)
    strategy = wild_strategy(random)
    for _ in range(3):
        shoe = random.sample(standard_deck(), 52)
        real, fast = list(real_rounds(rules, strategy, shoe)), fast_rounds(rules, strategy, [shoe])
        assert fast[:-1] == real[:-1]
        assert fast[-1][0] == real[-1][0]


def test_with_no_penetration_every_round_has_a_new_shoe():
    rules = BlackjackRules(penetration=0)
    cards = shuffled_shoes(50, rules, np.random.default_rng(1))
    counts, _ = play_shoes(cards, Playbook.of(rules, wild_strategy(Random(1))))
    assert counts.tolist() == [0] * 50


def test_the_shuffle_keeps_every_card_and_favours_no_place():
    cards = shuffled_shoes(20_000, BlackjackRules(decks=1), np.random.default_rng(1))
    assert (np.repeat(range(10), full_shoe(1)) == np.sort(cards, axis=0).T).all()
    seen = np.array([np.bincount(place) for place in cards])
    expected = 20_000 * np.array(full_shoe(1)) / 52
    assert 370 < ((seen - expected) ** 2 / expected).sum() < 570  # chi-squared, of about 468
