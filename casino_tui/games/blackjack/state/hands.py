"""Who sits where; and a hand at a seat, with its stakes and what comes back to it."""

from collections.abc import Sequence

from msgspec import Struct

from casino_tui.core.deck import Pile
from casino_tui.core.money import CREDIT, Money
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.state.view import Outcome

_OTHERS_BETS = (25, 10, 15, 50, 5, 20)  # fixed, so that they take nothing from the game's chance


def seating(rules: BlackjackRules) -> list[int]:
    """The seats in the order that they are dealt to, with the player's in the middle.

    The player's are numbered from 0, and the other players' follow.
    """
    others = range(rules.seats, rules.seats + rules.others)
    before = (rules.others + 1) // 2
    return [*others[:before], *range(rules.seats), *others[before:]]


def may_sit_out(rules: BlackjackRules) -> bool:
    """Whether a round could still be dealt with one of the player's seats empty."""
    return rules.seats + rules.others > 1


def others_bet(seat: int, rules: BlackjackRules) -> Money:
    return _OTHERS_BETS[seat - rules.seats] * CREDIT


def others_name(seat: int, rules: BlackjackRules) -> str:
    return f"Guest {seat - rules.seats + 1}"


class SeatHand(Struct, forbid_unknown_fields=True):
    number: int  # of its pile; the hand that a seat was dealt has the seat's number
    seat: int
    bet: Money
    insurance: Money = 0
    doubled: bool = False
    finished: bool = False
    outcome: Outcome | None = None
    returned: Money = 0

    @property
    def pile(self) -> Pile:
        return ("hand", self.number)

    @property
    def opening_bet(self) -> Money:
        """The part of its stake that was down before the deal."""
        if self.number != self.seat:
            return 0
        return self.bet // 2 if self.doubled else self.bet

    def settle(self, outcome: Outcome, returned: Money) -> None:
        self.finished, self.outcome, self.returned = True, outcome, returned

    def compare(self, total: int, dealer: int) -> None:
        if dealer > 21:
            self.settle(Outcome.DEALER_BUST, 2 * self.bet)
        elif total > dealer:
            self.settle(Outcome.WIN, 2 * self.bet)
        elif total == dealer:
            self.settle(Outcome.PUSH, self.bet)
        else:
            self.settle(Outcome.LOSE, 0)

    def depends_on_natural(self, rules: BlackjackRules) -> bool:
        """Whether a dealer's blackjack, still possible, would change what comes back."""
        match self.outcome:
            case None:
                return True
            case Outcome.SURRENDER:
                return rules.surrender == "late"
            case Outcome.BUST:
                return self._spared(rules) > 0
        return False

    def lose_to_natural(self, rules: BlackjackRules) -> None:
        spared = self._spared(rules)
        self.settle(Outcome.RETURNED if spared == self.bet else Outcome.LOSE, spared)

    def _spared(self, rules: BlackjackRules) -> Money:
        return 0 if rules.natural_takes_all else self.bet - self.opening_bet


def hands_at(seat: int, hands: Sequence[SeatHand]) -> list[SeatHand]:
    return [hand for hand in hands if hand.seat == seat]


def hand_name(hand: SeatHand, hands: Sequence[SeatHand], seats: int) -> str:
    """How the history tells hands apart, where it has to."""
    fellows = hands_at(hand.seat, hands)
    if len(fellows) == 1:
        return f"Seat {hand.seat + 1}: " if seats > 1 else ""
    place = fellows.index(hand) + 1
    return f"Seat {hand.seat + 1}, hand {place}: " if seats > 1 else f"Hand {place}: "


def opening_hands(bets: Sequence[int], rules: BlackjackRules) -> list[SeatHand]:
    """One for each seat that has a bet, given the player's in credits."""
    stakes = {
        seat: bets[seat] * CREDIT if seat < rules.seats else others_bet(seat, rules)
        for seat in seating(rules)
    }
    return [SeatHand(seat, seat, stake) for seat, stake in stakes.items() if stake]
