"""Blackjack at one seat, on thousands of shoes side by side.

Each step acts on `at`, the places of the shoes that have something to do, so a rare split costs
only the few shoes that have one. Results are in tenths of the opening bet, which keeps every
payout whole. A test holds them equal to the real game's, round by round.
"""

from typing import Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from casino_tui.engine.arrays import Flags, Floats, Ints
from casino_tui.games.blackjack.counting.count import DECK, HI_LO
from casino_tui.games.blackjack.counting.odds.playbook import (
    ACE,
    DOUBLE,
    HIT,
    SPLIT,
    STAND,
    SURRENDER,
    TEN,
    TOTALS,
    Bytes,
    Playbook,
    with_card,
)
from casino_tui.games.blackjack.odds.draws import BUST
from casino_tui.games.blackjack.state.actions import full_shoe
from casino_tui.games.blackjack.state.rules import BlackjackRules

Shorts: TypeAlias = NDArray[np.int16]
Places: TypeAlias = Ints | slice

BET: Final = 10

_ALL = slice(None)
_TAGS: Ints = np.array(HI_LO.tags)
_LONGEST_ROUND = 5 * BUST  # cards: no hand takes more than it has points

# [the player's total, the dealer's]: what one bet wins.
_WINS: Ints = BET * np.sign(np.arange(BUST + 1)[:, None] - np.arange(BUST + 1))
_WINS[:, BUST], _WINS[BUST] = BET, -BET


class Rounds(NamedTuple):
    """Rounds in the order of play, one shoe after another."""

    counts: Shorts  # the true count at the bet
    nets: Shorts  # what was won, where the opening bet is BET


class _Shoes:
    """The shoes that are still in play, and the count of each."""

    def __init__(self, cards: Bytes, cut: int) -> None:
        self.size, shoes = cards.shape
        # A round that outlasts its shoe goes on with the discards, in the order they were dealt.
        self._cards = cards.take(range(cut + _LONGEST_ROUND), axis=0, mode="wrap").ravel()
        self._cut, self._stride = cut, shoes
        self.numbers = np.arange(shoes)
        self._next = np.arange(shoes)  # where each shoe's next card is in `_cards`
        self._running = np.zeros(shoes, np.int64)
        self._unseen = np.full(shoes, self.size)

    def __len__(self) -> int:
        return len(self.numbers)

    def face_down(self, at: Places = _ALL) -> Ints:
        cards = self._cards.take(self._next[at]).astype(np.int64)
        self._next[at] += self._stride
        return cards

    def show(self, cards: Ints, at: Places = _ALL) -> Ints:
        self._running[at] += _TAGS.take(cards)
        self._unseen[at] -= 1
        return cards

    def draw(self, at: Places = _ALL) -> Ints:
        return self.show(self.face_down(at), at)

    def true_counts(self, at: Places = _ALL) -> Ints:
        # Dividing as floats is exact for numbers this small, and much the quicker.
        counts: Floats = self._running[at] * DECK / np.maximum(self._unseen[at], 1)
        return np.floor(counts).astype(np.int64)

    def drop_finished(self) -> None:
        if not (going := self.size - self._unseen < self._cut).all():
            self.numbers, self._next = self.numbers[going], self._next[going]
            self._running, self._unseen = self._running[going], self._unseen[going]


class _Hands(NamedTuple):
    """Finished hands, at most one from each shoe."""

    at: Ints
    totals: Ints
    bets: Ints  # 2 if doubled


class _Seat(NamedTuple):
    """How the player stands when it is the dealer's turn. The arrays are (shoes,)."""

    natural: Flags
    surrendered: Flags
    left_early: Flags  # surrendered, and safe from a blackjack
    insured: Flags
    hands: list[_Hands]
    staked: Ints  # in opening bets; 0 where no hand was played
    live: Flags


def shuffled_shoes(shoes: int, rules: BlackjackRules, random: np.random.Generator) -> Bytes:
    """[place, shoe]: Fisher-Yates on all of them at once, as deep as a round can reach."""
    shoe = np.repeat(np.arange(10, dtype=np.int8), full_shoe(rules.decks))
    cards, columns = np.repeat(shoe[:, None], shoes, axis=1), np.arange(shoes)
    flat = cards.ravel()
    for place, row in enumerate(cards[: len(shoe) - rules.behind_cut + _LONGEST_ROUND]):
        others = random.integers(place, len(shoe), shoes) * shoes + columns
        flat[others], row[:] = row.copy(), flat.take(others)
    return cards


def play_shoes(cards: Bytes, book: Playbook) -> Rounds:
    """Play each shoe to its cut card. cards: [place, shoe], in the order of the deal."""
    shoes = _Shoes(cards, cut=len(cards) - book.rules.behind_cut)
    played = []
    while len(shoes):
        row = np.zeros((3, cards.shape[1]), np.int16)
        row[0, shoes.numbers] = True
        row[1, shoes.numbers] = shoes.true_counts()
        row[2, shoes.numbers] = _play_round(shoes, book)
        played.append(row)
        shoes.drop_finished()
    dealt, counts, nets = np.array(played).transpose(1, 2, 0)  # each (shoes, rounds)
    return Rounds(counts[dealt > 0], nets[dealt > 0])


def _play_round(shoes: _Shoes, book: Playbook) -> Ints:
    """(shoes,): what one round wins at each. Every array here has that shape."""
    rules = book.rules
    first, up, second = shoes.draw(), shoes.draw(), shoes.draw()
    hand, dealer = with_card(first, second), up.copy()
    if rules.peeks:
        hole = shoes.face_down()
        dealer = with_card(up, hole)

    counts = shoes.true_counts()
    move = book.move(counts, np.zeros_like(up), up, hand)
    natural, surrendered = TOTALS.take(hand) == 21, move == SURRENDER
    left_early = surrendered & book.surrenders_early.take(up)
    insured = (up == ACE) & (counts >= book.insurance) & ~left_early

    playing = np.flatnonzero(~natural & ~surrendered & (TOTALS.take(dealer) != 21))
    hands = _play_seat(shoes, book, playing, first, up, hand[playing], move[playing])
    seat = _Seat(natural, surrendered, left_early, insured, hands, *_stakes(hands, len(up)))

    if rules.peeks:
        shoes.show(hole)
    else:
        at = np.flatnonzero(_second_card_matters(seat, up, rules))
        dealer[at] = with_card(up[at], shoes.draw(at))
    dealer_natural = TOTALS.take(dealer) == 21
    dealer_totals = _play_dealer(shoes, book, dealer, seat.live & ~dealer_natural)
    return _winnings(seat, dealer_totals, dealer_natural, rules)


def _play_seat(
    shoes: _Shoes, book: Playbook, at: Ints, first: Ints, up: Ints, hand: Ints, move: Bytes
) -> list[_Hands]:
    """Play out the dealt hands of the shoes `at`, then the second hands of any splits, and so on.

    first, up: (shoes,). hand, move: (len(at),), the dealt hand and its first move.
    """
    splits = np.zeros_like(up)  # (shoes,): how often each seat has split
    finished: list[_Hands] = []
    while len(at):
        bets = np.ones_like(at)
        acting = np.arange(len(at))  # the hands that have a move to make, as places in `at`
        while len(acting):
            bets[acting[move == DOUBLE]] = 2
            splitting = acting[move == SPLIT]
            splits[at[splitting]] += 1
            hand[splitting] = first[at[splitting]]  # its twin waits for a later pass

            drawing = acting[move != STAND]
            hand[drawing] = with_card(hand[drawing], shoes.draw(at[drawing]))

            acting = drawing[(bets[drawing] == 1) & (TOTALS.take(hand[drawing]) < 21)]
            shoe = at[acting]  # (acting,)
            move = book.move(shoes.true_counts(shoe), splits[shoe], up[shoe], hand[acting])
        finished.append(_Hands(at, TOTALS.take(hand), bets))
        at = at[splits[at] >= len(finished)]  # the seats with a twin still waiting
        hand, move = first[at], np.full(len(at), HIT, np.int8)
    return finished


def _stakes(hands: list[_Hands], shoes: int) -> tuple[Ints, Flags]:
    """Each (shoes,): the bets on all of a seat's hands, and whether any of those is not bust."""
    staked, live = np.zeros(shoes, np.int64), np.zeros(shoes, np.bool_)
    for at, totals, bets in hands:
        staked[at] += bets
        live[at] |= totals < BUST
    return staked, live


def _second_card_matters(seat: _Seat, up: Ints, rules: BlackjackRules) -> Flags:
    """With no hole card: a hand is live, or a stake waits to know of the dealer's blackjack."""
    even_money = seat.natural & seat.insured & (rules.blackjack_pays == "3:2")
    left_late = seat.surrendered & ~seat.left_early
    spared = (seat.staked > 1) & (not rules.natural_takes_all)
    waiting = (seat.natural | seat.insured | left_late | spared) & ~even_money
    matters: Flags = seat.live | (waiting & ((up == ACE) | (up == TEN)))
    return matters


def _play_dealer(shoes: _Shoes, book: Playbook, dealer: Ints, opposed: Flags) -> Ints:
    """The dealer's final totals. Cards are drawn only against a live hand."""
    at = np.flatnonzero(opposed & book.dealer_hits.take(dealer))
    while len(at):
        dealer[at] = drawn = with_card(dealer[at], shoes.draw(at))
        at = at[book.dealer_hits.take(drawn)]
    return TOTALS.take(dealer)


def _winnings(seat: _Seat, dealer: Ints, dealer_natural: Flags, rules: BlackjackRules) -> Ints:
    """(shoes,), from the dealer's totals. A blackjack overrules them, and insurance comes last."""
    won: Ints = seat.natural * rules.natural_wins(BET) - seat.surrendered * (BET // 2)
    for at, totals, bets in seat.hands:
        won[at] += bets * _WINS.take(totals * len(_WINS) + dealer[at])
    at = np.flatnonzero(dealer_natural & ~seat.left_early)
    taken = np.maximum(seat.staked[at], 1) if rules.natural_takes_all else 1
    won[at] = -BET * taken * ~seat.natural[at]
    at = np.flatnonzero(seat.insured)
    won[at] += np.where(dealer_natural[at], BET, -BET // 2)
    return won
