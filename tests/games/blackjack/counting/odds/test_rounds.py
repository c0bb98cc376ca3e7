"""The fast engine against the real game, on the same shoes."""

from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from casino_tui.core import Chance
from casino_tui.core.blackjack import points
from casino_tui.core.cards import standard_deck
from casino_tui.engine.game import Deal
from casino_tui.games.blackjack.counting.count import ROUNDINGS, SYSTEM_NAMES, Count, CountSystem
from casino_tui.games.blackjack.counting.indices import IndexPlay, Indices
from casino_tui.games.blackjack.counting.odds.card_values import CardValues
from casino_tui.games.blackjack.counting.odds.playbook import Playbook
from casino_tui.games.blackjack.counting.odds.rounds import BET, Rounds, play_shoes
from casino_tui.games.blackjack.counting.odds.shoes import Shoes, shuffled
from casino_tui.games.blackjack.counting.ramp import Ramp
from casino_tui.games.blackjack.odds.basic import chart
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
    system = CountSystem.parse(random.choice(SYSTEM_NAMES), random.choice(ROUNDINGS))
    return Indices(Chart(ranked), -1, tuple(plays), system)


def eventful_shoe(decks, random):
    """Aces and tens come sooner than they should, and like cards together."""
    luck = {value: random.random() for value in range(1, 11)} | {1: 0.1}
    return sorted(standard_deck() * decks, key=lambda c: random.gauss(luck[points(c.rank)], 0.4))


def real_rounds(rules, strategy, shoe, ramp):
    seat = Seat(Blackjack, credits=10**6)
    seat.game, seat.strategy = Blackjack.new(rules, Chance(0), shoe), strategy.chart.move
    while True:
        count, before = Count.of(seat.view.next_shoe, strategy.system).value, seat.net
        seat.game.rules = replace(rules, seats=len(ramp.bets(count)))
        seat.play(Deal(ramp.bets(count)))
        while decision := seat.game.decision(seat.balance):
            seat.play(strategy.move(decision, Count.of(decision.unseen, strategy.system).value))
        yield count, seat.net - before
        if seat.view.shuffle_due:
            return


def play(cards, book):
    shoes = Shoes.of(cards, book.system, np.random.default_rng(0))
    played = Rounds(
        *map(np.concatenate, zip(*play_shoes(shoes, book, CardValues.of(book)), strict=True))
    )
    return Rounds(*(column[np.argsort(played.shoes, kind="stable")] for column in played))


def fast_rounds(rules, strategy, shoes, ramp):
    cards = np.array([[points(card.rank) - 1 for card in shoe[::-1]] for shoe in shoes], np.int8)
    played = play(cards, Playbook.of(rules, strategy, ramp))
    return list(zip(played.counts.tolist(), played.nets.tolist(), strict=True))


@pytest.mark.parametrize("surrender", SURRENDERS)
@pytest.mark.parametrize("hole_card", HOLE_CARDS)
def test_the_engine_and_the_game_pay_the_same_round_by_round(hole_card, surrender, soak):
    random = Random(hole_card + surrender)
    for table in range(8 if soak else 2):
        chosen = {option.name: random.choice(option.values) for option in BlackjackRules.OPTIONS}
        fixed = {"hole_card": hole_card, "surrender": surrender, "seats": 1, "penetration": 0.5}
        crowd = {"others": random.randint(0, 4) * (table % 2), "decks": random.randint(3, 4)}
        rules, strategy = BlackjackRules(**chosen | fixed | crowd), wild_strategy(random)
        ramp = Ramp.parse(f"-5:{BET} -4:2x{BET} 3:3x{BET}" if table % 2 else f"0:{BET}")
        shoes = [eventful_shoe(rules.decks, random) for _ in range(8)]
        real = [played for shoe in shoes for played in real_rounds(rules, strategy, shoe, ramp)]
        assert fast_rounds(rules, strategy, shoes, ramp) == real, rules


def test_a_shoe_that_runs_out_differs_only_in_its_last_round():
    random, rules = Random(1), BlackjackRules(decks=1, penetration=1)
    strategy, ramp = wild_strategy(random), Ramp.parse(f"0:{BET}")
    for _ in range(3):
        shoe = random.sample(standard_deck(), 52)
        real = list(real_rounds(rules, strategy, shoe, ramp))
        fast = fast_rounds(rules, strategy, [shoe], ramp)
        assert fast[:-1] == real[:-1]
        assert fast[-1][0] == real[-1][0]


def test_a_shoe_that_runs_out_goes_on_with_its_discards_shuffled():
    system, shoes = CountSystem.parse("ko"), 3000
    cards = np.tile(np.repeat(np.arange(10, dtype=np.int8), full_shoe(1))[::-1], (shoes, 1))
    dealt = Shoes.of(cards, system, np.random.default_rng(1))
    for place in range(52):
        if place == 12:  # the aces, twos and threes are the discards
            dealt.open_round()
        dealt.draw()
    drawn = dealt.draw()
    assert np.bincount(drawn) == pytest.approx([shoes / 3] * 3, rel=0.1)
    unseen = [4 - (card == drawn[0]) for card in range(3)] + [0] * 7
    assert (dealt.stock[0].tolist(), dealt.counts()[0]) == (unseen, Count.of(unseen, system).value)


@pytest.mark.parametrize("hole_card", HOLE_CARDS)
def test_the_luck_has_a_mean_of_nothing_and_is_most_of_the_noise(hole_card, soak):
    """One deck dealt to its last card, at a busy table, is where a slip would show most."""
    rules = BlackjackRules(decks=1, penetration=1, hole_card=hole_card, others=1, seats=2)
    strategy = Indices(chart(rules), 1, ())
    cards = shuffled(500_000 if soak else 30_000, 1, 1, np.random.default_rng(1))[:, 0].copy()
    played = play(cards, Playbook.of(rules, strategy))
    by_shoe = np.bincount(played.shoes, played.luck)
    assert abs(by_shoe.mean()) < 3.5 * by_shoe.std() / np.sqrt(len(by_shoe))
    won = played.nets / BET
    assert (won - played.luck).var() < won.var() / 5


def test_with_no_penetration_every_round_has_a_new_shoe():
    rules = BlackjackRules(penetration=0)
    cards = shuffled(5, 6, 5, np.random.default_rng(1)).reshape(50, -1)
    assert (
        play(cards, Playbook.of(rules, Indices(chart(rules), None, ()))).counts.tolist() == [0] * 50
    )


def test_the_shuffle_keeps_every_card_and_favours_no_place():
    cards = shuffled(20_000, 1, 2, np.random.default_rng(1))
    assert (np.repeat(range(10), full_shoe(1)) == np.sort(cards)).all()
    seen = np.array([np.bincount(place) for place in cards[:, -1].T])
    expected = 20_000 * np.array(full_shoe(1)) / 52
    assert 370 < ((seen - expected) ** 2 / expected).sum() < 570  # chi-squared, of about 468
