"""What holds for every game in the catalog, over random legal play under random rules."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casino_tui.app.catalog import GAMES
from casino_tui.core import Chance, Deck, standard_deck
from casino_tui.core.cards import format_cards
from casino_tui.engine.events import Frame, Paid, RoundEnded, RoundOpened, Staked
from casino_tui.engine.game import STOCK, Deal, IllegalMove
from casino_tui.games.blackjack.state.rules import TABLE_SEATS
from tests.games.seat import Seat, values_of

MOVES = 40

# The piles that the player cannot see while a round is open.
IS_HIDDEN = {
    "poker": lambda name, number: name == STOCK,
    "blackjack": lambda name, number: name in (STOCK, "hole"),
    "draw": lambda name, number: (name, number) != ("hand", 0),
    "klondike": lambda name, number: name in (STOCK, "down"),
}

every_game = pytest.mark.parametrize("name", GAMES)


def random_play(name, data):
    """Yields the seat and its next move, which the caller makes."""
    kind = GAMES[name]
    rules = {
        o.name: data.draw(st.sampled_from(values_of(o)), label=o.name) for o in kind.RULES.OPTIONS
    }
    if "others" in rules:
        rules["others"] = min(rules["others"], TABLE_SEATS - rules["seats"])
    credits = data.draw(st.sampled_from([1000, 1000, 60.5, 12, 3]), label="credits")
    seed = data.draw(st.integers(0, 10**6), label="seed")
    seat, whim = Seat(kind, credits=credits, seed=seed, **rules), Chance(-seed)
    for _ in range(MOVES):
        if not (moves := seat.game.legal_moves(seat.balance)):
            assert not seat.game.in_round, "the round is stuck"
            return
        yield seat, whim.choice(moves)


def briefly(test):
    return every_game(settings(max_examples=15)(given(data=st.data())(test)))


@briefly
def test_no_card_is_lost_or_doubled(name, data):
    for seat, move in random_play(name, data):
        seat.play(move)
        game = seat.game
        whole = Counter(standard_deck() * game.decks_for(game.rules))
        for deck in (game.deck, *getattr(game, "copies", ())):
            assert Counter(card for pile in deck.piles().values() for card in pile) == whole


@briefly
def test_money_moves_only_within_a_round_and_never_below_nothing(name, data):
    for seat, move in random_play(name, data):
        balance, is_open = seat.balance, seat.game.in_round
        for event in seat.play(move):
            match event:
                case RoundOpened() | RoundEnded():
                    assert is_open == isinstance(event, RoundEnded)
                    is_open = not is_open
                case Staked(amount) | Paid(amount):
                    assert is_open
                    assert isinstance(amount, int)
                    balance += amount if isinstance(event, Paid) else -amount
                    assert balance >= 0
        assert is_open == seat.game.in_round


@briefly
def test_an_illegal_move_says_why_and_changes_nothing(name, data):
    for seat, move in random_play(name, data):
        before, legal = seat.game.snapshot(), seat.game.legal_moves(seat.balance)
        for other in seat.game.candidate_moves():
            if other not in legal:
                with pytest.raises(IllegalMove, match=r"\.$"):
                    seat.play(other)
        assert seat.game.snapshot() == before
        seat.play(move)


@briefly
def test_a_view_tells_nothing_of_the_hidden_cards(name, data):
    for seat, move in random_play(name, data):
        seat.play(move)
        if not seat.game.in_round:
            continue
        piles = seat.game.deck.piles()
        if name == "klondike" and seat.game.pass_number > 1:
            continue  # the stock has been seen; the test of its hint goes on from here
        hidden = [pile for pile in piles if IS_HIDDEN[name](*pile)]
        cards = [card for pile in hidden for card in piles[pile]]
        Chance(len(cards)).shuffle(cards)
        swapped = seat.game.copy()
        swapped.deck = Deck(piles | {pile: [cards.pop() for _ in piles[pile]] for pile in hidden})

        assert swapped.view() == seat.view
        assert swapped.decision(seat.balance) == seat.game.decision(seat.balance)
        assert swapped.legal_moves(seat.balance) == seat.game.legal_moves(seat.balance)


@briefly
def test_a_restored_game_goes_on_exactly_as_the_original(name, data):
    for seat, move in random_play(name, data):
        restored = GAMES[name].restore(seat.game.snapshot())
        assert restored.view() == seat.view
        events = restored.apply(move, seat.balance, frames=True, others=seat.strategy)
        assert events == seat.play(move, frames=True)
        assert restored.snapshot() == seat.game.snapshot()


@briefly
def test_animation_changes_nothing_but_the_frames(name, data):
    for seat, move in random_play(name, data):
        animated = seat.game.copy()
        events = animated.apply(move, seat.balance, frames=True, others=seat.strategy)
        assert [event for event in events if not isinstance(event, Frame)] == seat.play(move)
        assert animated.snapshot() == seat.game.snapshot()


@pytest.mark.parametrize(
    ("name", "next_cards"),
    [
        ("poker", "Ts Td 6c 6h Ac Jh 6d 3d"),
        ("blackjack", "Qs 2h 6c 4c 4c 2s 2h 6h"),
        ("draw", "Th Qc 7s 4h 8h 9s 3s Tc"),
        ("klondike", "9d 8c 9h 2c 4d 5c 5h 2s"),
    ],
)
def test_a_seed_deals_the_same_in_every_release(name, next_cards):
    seat = Seat(GAMES[name], seed=2026)
    seat.play(Deal((1,)))
    assert format_cards(seat.game.deck.look(STOCK)[-8:]) == next_cards
