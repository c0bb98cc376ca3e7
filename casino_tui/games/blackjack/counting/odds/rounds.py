"""Rounds of blackjack, on thousands of shoes side by side.

Each step acts only on the shoes that have something to do, so a rare split costs only the few
that have one. Results are in tenths of the opening bet, which keeps every payout whole. A test
holds them equal to the real game's, round by round.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple

import numpy as np

from casino_tui.engine.arrays import Flags, Floats, Ints
from casino_tui.games.blackjack.counting.odds.card_values import CardValues, levels_of
from casino_tui.games.blackjack.counting.odds.playbook import (
    ACE,
    DOUBLE,
    FINAL_BETS,
    FINAL_TOTALS,
    HIT,
    SPLIT,
    STAND,
    SURRENDER,
    TEN,
    TOTALS,
    WINS,
    Bytes,
    Playbook,
    final_hand,
    with_card,
)
from casino_tui.games.blackjack.counting.odds.shoes import ALL, Shoes
from casino_tui.games.blackjack.odds.draws import BUST

BET: Final = 10

_PAYS: Ints = BET * FINAL_BETS[:, None] * WINS[FINAL_TOTALS]  # [final hand, the dealer's total]


class Rounds(NamedTuple):
    """Each is (rounds,). A shoe's rounds are in the order of play."""

    shoes: Ints  # the number of each one's shoe
    counts: Ints  # at the bet
    nets: Ints  # what the player won, where each opening bet is BET
    luck: Floats  # in opening bets


class _Hands(NamedTuple):
    """Finished hands, at most one from each shoe."""

    at: Ints
    finals: Ints  # as `final_hand` numbers them


@dataclass
class _Seat:
    """One seat at every table. The arrays are (shoes,)."""

    own: bool
    first: Ints  # its first card
    hand: Ints  # as dealt
    natural: Flags = field(init=False)
    surrendered: Flags = field(init=False)
    left_early: Flags = field(init=False)  # surrendered, and safe from a blackjack
    insured: Flags = field(init=False)
    staked: Ints = field(init=False)  # in opening bets; 0 where no hand was played
    live: Flags = field(init=False)
    hands: list[_Hands] = field(default_factory=list)


def play_shoes(shoes: Shoes, book: Playbook, values: CardValues) -> Iterator[Rounds]:
    """Play each shoe to its cut card: the first round of them all, then the second, and so on."""
    while len(shoes):
        shoes.open_round()
        counts, parts = shoes.counts(), []
        for seats, at in book.seatings_at(counts):
            part = shoes if len(at) == len(shoes) else shoes.only(at)
            nets = _Round(part, book, values, seats).play()
            yield Rounds(part.numbers, counts[at], nets, part.luck)
            parts.append(part)
        shoes = parts[0].joined(*parts[1:]) if parts[1:] else parts[0]
        if not (going := (shoes.left > book.rules.behind_cut) & ~shoes.ran_out).all():
            shoes = shoes.only(np.flatnonzero(going))


class _Round:
    """One round at tables that have the same seats taken. Arrays are (shoes,) unless marked."""

    def __init__(
        self, shoes: Shoes, book: Playbook, values: CardValues, own: Sequence[bool]
    ) -> None:
        """Deal it. `own` says of each seat, in the order of play, whether it is the player's."""
        self.shoes, self.book, self.values, self.rules = shoes, book, values, book.rules
        self.level = level = levels_of(shoes.stock, shoes.left)
        firsts = [shoes.draw(ALL, values.first_card(level) if mine else None) for mine in own]
        ours = (first for first, mine in zip(firsts, own, strict=True) if mine)
        self.up = shoes.draw(ALL, _added([values.up_card(level, first) for first in ours]))
        self.column, self.seats = level * 10 + self.up, []
        for first, mine in zip(firsts, own, strict=True):
            second = shoes.draw(ALL, values.second_card(self.column, first) if mine else None)
            self.seats.append(_Seat(mine, first, with_card(first, second)))
        self.own = [seat for seat in self.seats if seat.own]
        self.natural = np.zeros(len(shoes), np.bool_)  # the dealer's
        if self.rules.peeks:
            shoes.deal_hole()

    def play(self) -> Ints:
        """What the player wins."""
        counts = self.shoes.counts(ALL, self.rules.peeks)
        moves = [self._answer_offers(seat, counts) for seat in self.seats]
        if self.rules.peeks:
            self._look_for_natural(np.flatnonzero((self.up == ACE) | (self.up == TEN)))
        for seat, move in zip(self.seats, moves, strict=True):
            self._play_seat(seat, move if seat is self.seats[0] else self._first_move(seat))
        if not self.rules.peeks:
            self._deal_second_card()
        dealer = self._play_dealer()
        return sum((self._winnings(seat, dealer) for seat in self.own), np.zeros_like(dealer))

    # The seats

    def _answer_offers(self, seat: _Seat, counts: Ints) -> Bytes:
        """Early surrender and insurance. It returns the seat's first move, at these counts."""
        move = self.book.move(counts if seat.own else None, 0, self.up, seat.hand)
        seat.natural, seat.surrendered = TOTALS.take(seat.hand) == 21, move == SURRENDER
        seat.left_early = seat.surrendered & self.book.asks_surrender_first.take(self.up)
        insures = counts >= (self.book.insurance if seat.own else np.inf)
        seat.insured = insures & (self.up == ACE) & ~seat.left_early
        seat.staked, seat.live = np.zeros_like(counts), np.zeros_like(insures)
        return move

    def _first_move(self, seat: _Seat) -> Bytes:
        """When its turn comes, by a count that the seats before it have moved."""
        counts = self.shoes.counts(ALL, self.rules.peeks) if seat.own else None
        return self.book.first_move(counts, self.up, seat.hand)

    def _play_seat(self, seat: _Seat, move: Bytes) -> None:
        """Play out its dealt hands, then the second hands of any splits, and so on."""
        seat.surrendered = seat.left_early | ((move == SURRENDER) & ~self.natural)
        seat.left_early = seat.surrendered & self.book.surrenders_early.take(self.up)
        at = np.flatnonzero(~(seat.natural | seat.surrendered | self.natural))
        hand, move, splits = seat.hand[at], move[at], np.zeros_like(self.up)
        while len(at):
            finals = self._play_hands(seat, splits, at, hand, move)
            seat.hands.append(_Hands(at, finals))
            seat.staked[at] += FINAL_BETS.take(finals)
            seat.live[at] |= FINAL_TOTALS.take(finals) < BUST
            at = at.compress(splits[at] >= len(seat.hands))  # those with a twin still waiting
            hand, move = seat.first[at], np.full(len(at), HIT, np.int8)

    def _play_hands(self, seat: _Seat, splits: Ints, at: Ints, hand: Ints, move: Bytes) -> Ints:
        """(at,): how one hand at each of these tables ends. It counts up the seat's `splits`."""
        finals = final_hand(hand, doubled=False)
        acting = np.arange(len(at))  # the hands that have a move to make, as places in `finals`
        while len(drawing := np.flatnonzero(move != STAND)):
            acting, at, hand, move = acting[drawing], at[drawing], hand[drawing], move[drawing]
            splitting = np.flatnonzero(move == SPLIT)
            splits[at[splitting]] += 1
            hand[splitting] = seat.first[at[splitting]]  # its twin waits for a later pass

            doubled = move == DOUBLE
            values = self.values.players_card(self.column[at], hand, doubled) if seat.own else None
            hand = with_card(hand, self.shoes.draw(at, values))
            finals[acting] = final_hand(hand, doubled)

            counts = self.shoes.counts(at, self.rules.peeks) if seat.own else None
            move = self.book.move(counts, splits[at], self.up[at], hand)
            move[doubled] = STAND
        return finals

    # The dealer

    def _deal_second_card(self) -> None:
        """With no hole card, it comes if a hand is live or a stake waits to know of a blackjack."""
        may_be_natural, matters = (self.up == ACE) | (self.up == TEN), np.zeros_like(self.natural)
        for seat in self.seats:
            even_money = seat.natural & seat.insured & self.rules.offers_even_money
            left_late = seat.surrendered & ~seat.left_early
            spared = (seat.staked > 1) & (not self.rules.natural_takes_all)
            waiting = (seat.natural | seat.insured | left_late | spared) & ~even_money
            matters |= seat.live | (waiting & may_be_natural)
        self.shoes.deal_hole(np.flatnonzero(matters))
        self._look_for_natural(np.flatnonzero(matters & may_be_natural))

    def _look_for_natural(self, at: Ints) -> None:
        changes = (
            self._to_natural(seat, at) / BET + 1.5 * seat.insured[at] - self._rough_value(seat, at)
            for seat in self.own
        )
        self.natural[at] = self.shoes.peek(at, self.up[at], _added(list(changes)))

    def _rough_value(self, seat: _Seat, at: Ints) -> Floats:
        """(at,): of a seat as it stands, if the dealer has no blackjack."""
        value = self.values.as_dealt(self.column[at], seat.hand[at])
        if not seat.hands:
            return value
        played = np.zeros(len(self.up))
        for its_at, finals in seat.hands:
            played[its_at] += self.values.final_hand(self.column[its_at], finals)
        return np.where(seat.staked[at] > 0, played[at], value)

    def _play_dealer(self) -> Ints:
        """The dealer's final totals. Cards are drawn only against a live hand."""
        shoes, dealer = self.shoes, self.up.copy()
        hands = [each for seat in self.own for each in seat.hands]
        ours = np.zeros((len(hands) or 1, len(dealer)), np.int8)  # (hands, shoes): 0 for no hand
        for row, (at, finals) in zip(ours, hands, strict=False):
            row[at] = finals

        def values(at: Ints, hand: Ints) -> Floats:
            return self.values.dealers_card(self.level[at], hand, ours.take(at, axis=1))

        at = np.flatnonzero(np.any([seat.live for seat in self.seats], axis=0) & ~self.natural)
        hand = dealer[at]
        shoes.weigh_hole(at, hand, values(at, hand))
        dealer[at] = hand = with_card(hand, shoes.show_hole()[at])
        while len(drawing := np.flatnonzero(self.book.dealer_hits.take(hand))):
            at, hand = at[drawing], hand[drawing]
            dealer[at] = hand = with_card(hand, shoes.draw(at, values(at, hand)))
        return TOTALS.take(dealer)

    # The pay

    def _winnings(self, seat: _Seat, dealer: Ints) -> Ints:
        """From the dealer's totals. A blackjack overrules them, and insurance comes last."""
        won: Ints = seat.natural * self.rules.natural_wins(BET) - seat.surrendered * (BET // 2)
        for at, finals in seat.hands:
            won[at] += _PAYS.take(finals * _PAYS.shape[1] + dealer[at])
        at = np.flatnonzero(self.natural)
        won[at] = self._to_natural(seat, at)
        at = np.flatnonzero(seat.insured)
        won[at] += np.where(self.natural[at], BET, -BET // 2)
        return won

    def _to_natural(self, seat: _Seat, at: Ints) -> Ints:
        """(at,): what a seat wins if the dealer has blackjack, insurance aside."""
        taken = np.maximum(seat.staked[at], 1) if self.rules.natural_takes_all else 1
        won: Ints = seat.left_early[at] * (BET // 2) - BET * taken * ~seat.natural[at]
        return won


def _added(arrays: Sequence[Floats]) -> Floats:
    return sum(arrays[1:], arrays[0])
