"""One hand from the blinds to the payout. It favours no seat, so anything can play any of them."""

from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple, Self

from msgspec import Struct

from casino_tui.core.cards import Card
from casino_tui.core.chance import Chance
from casino_tui.core.deck import Address, Deck
from casino_tui.core.poker import HandType, evaluate, showdown
from casino_tui.engine.game import STOCK
from casino_tui.engine.holding import SLOTS
from casino_tui.games.draw.state.betting import Action, Betting, Pot, Seat, Turn, build_pots, split
from casino_tui.games.draw.state.rules import BIG_BET, BIG_BLIND, SMALL_BET, SMALL_BLIND

DISCARDS = "discards"


class Stage(StrEnum):
    FIRST_BETS = auto()
    DRAW = auto()
    LAST_BETS = auto()
    SHOWDOWN = auto()
    OVER = auto()


class Verb(StrEnum):
    SMALL_BLIND = auto()
    BIG_BLIND = auto()
    FOLD = auto()
    CHECK = auto()
    CALL = auto()
    BET = auto()
    RAISE = auto()
    TAKE_BACK = auto()
    DRAW = auto()
    RESHUFFLE = auto()
    SHOW = auto()
    WIN = auto()


class SeatAction(NamedTuple):
    """Something that a seat did, in sight of all."""

    seat: int
    verb: Verb
    amount: int = 0  # chips, or cards drawn; of a raise, the bet that it makes
    pot: int = 0  # which one was won; 0 is the main pot


class Rival(NamedTuple):
    """What the table knows of a player who is still in."""

    raises: int
    raised_early: bool
    drew: int | None
    behind: bool  # acts later than the onlooker, after the draw


class Outlook(NamedTuple):
    """All that a computer player is told."""

    cards: tuple[Card, ...]
    drew: int | None
    pot: int
    rivals: tuple[Rival, ...]


def pile(seat: int) -> Address:
    return ("hand", seat)


class HandInPlay(Struct, forbid_unknown_fields=True):
    """While there is an `actor`, it must `bet` or `draw`; while there is none, `proceed`."""

    seats: list[Seat]
    button: int
    betting: Betting
    chance: Chance  # its own, so that later deals do not depend on how this hand is played
    stage: Stage = Stage.FIRST_BETS
    actor: int | None = None
    last_raiser: int | None = None  # in this round

    @classmethod
    def deal(cls, stacks: Sequence[int], button: int, deck: Deck[Card], chance: Chance) -> Self:
        """Five cards to each seat from a shuffled stock, seat 0 first, and the blinds."""
        betting = Betting(SMALL_BET, high=BIG_BLIND, level=BIG_BLIND, bets=1)
        hand = cls([Seat(stack) for stack in stacks], button, betting, chance)
        for seat in range(len(stacks)):
            deck.deal(STOCK, pile(seat), len(SLOTS))
        for seat, blind in zip(hand.blinds, (SMALL_BLIND, BIG_BLIND), strict=True):
            hand.seats[seat].put_in(min(blind, stacks[seat]))
        hand._pass_turn(after=hand.blinds[1])
        return hand

    @property
    def blinds(self) -> tuple[int, int]:
        """The seats of the small and the big blind."""
        first, second, *others = self._clockwise(after=self.button)
        return (first, second) if others else (second, first)

    @property
    def live(self) -> list[int]:
        """The seats that have not folded, from the button's left."""
        return [seat for seat in self._clockwise(self.button) if not self.seats[seat].folded]

    @property
    def pot(self) -> int:
        return sum([seat.staked for seat in self.seats])

    def pots(self) -> list[Pot]:
        """The chips of the rounds that are finished."""
        return build_pots([seat.staked - seat.bet for seat in self.seats], self.live)

    def pots_so_far(self) -> list[int]:
        """All the chips, this round's too, parted at each all-in."""
        stakes = [seat.staked for seat in self.seats]
        all_in = [seat for seat in self.live if not self.seats[seat].stack]
        leader = max(self.live, key=lambda seat: stakes[seat])
        return [pot.chips for pot in build_pots(stakes, [*all_in, leader])]

    def turn(self, seat: int) -> Turn:
        return self.betting.turn(self.seats[seat], self.seats)

    def outlook(self, seat: int, deck: Deck[Card]) -> Outlook:
        live = self.live
        place = live.index(seat)
        rivals = [
            Rival(other.raises, other.raised_early, other.drew, behind=order > place)
            for order, other in enumerate([self.seats[number] for number in live])
            if order != place
        ]
        return Outlook(deck.look(pile(seat)), self.seats[seat].drew, self.pot, tuple(rivals))

    def bet(self, action: Action) -> SeatAction:
        """Take one of the actions that the actor's `turn` offers."""
        assert self.actor is not None
        seat, turn = self.actor, self.turn(self.actor)
        self.betting.act(self.seats[seat], action, turn)
        self._pass_turn(after=seat)
        match action:
            case Action.FOLD:
                return SeatAction(seat, Verb.FOLD)
            case Action.CALL:
                return SeatAction(seat, Verb.CALL if turn.owed else Verb.CHECK, turn.call)
            case Action.RAISE:
                self.last_raiser = seat
                return SeatAction(seat, Verb.RAISE if turn.high else Verb.BET, turn.raise_to)

    def draw(self, held: Collection[int], deck: Deck[Card]) -> list[SeatAction]:
        """Replace the actor's other cards. Those held keep their places."""
        assert self.actor is not None
        seat, actions = self.actor, []
        cards = list(deck.look(pile(seat)))
        thrown = {slot: cards[slot] for slot in SLOTS if slot not in held}
        for slot in thrown:
            if not deck.look(STOCK):
                self._reshuffle(deck)
                actions.append(SeatAction(seat, Verb.RESHUFFLE))
            (cards[slot],) = deck.deal(STOCK, pile(seat))
        # Only now, so that a reshuffle cannot bring a player's own discards back.
        for card in thrown.values():
            deck.transfer(card, pile(seat), DISCARDS)
        deck.stack(pile(seat), cards[::-1])
        self.seats[seat].drew = len(thrown)
        self.actor = next((other for other in self.live if self.seats[other].drew is None), None)
        return [*actions, SeatAction(seat, Verb.DRAW, len(thrown))]

    def proceed(self, deck: Deck[Card]) -> Iterator[SeatAction]:
        """The dealer's work between two stages."""
        if self.stage is Stage.DRAW:
            self.stage, self.betting, self.last_raiser = Stage.LAST_BETS, Betting(BIG_BET), None
            self._pass_turn(after=self.button)
            return
        yield from self._collect_bets()
        if len(self.live) > 1 and self.stage is Stage.FIRST_BETS:
            self.stage, self.actor = Stage.DRAW, self.live[0]
            return
        if len(self.live) > 1:
            yield from self._show()
        yield from self._pay(deck)
        self.stage = Stage.OVER

    def winners(self, pot: Pot, deck: Deck[Card]) -> list[int]:
        hands = [deck.look(pile(seat)) for seat in pot.contenders]
        return [pot.contenders[place] for place in showdown(hands)]

    def _clockwise(self, after: int) -> list[int]:
        return [*range(after + 1, len(self.seats)), *range(after + 1)]

    def _pass_turn(self, after: int) -> None:
        self.actor = None
        for seat in self._clockwise(after):
            if self.betting.awaits(self.seats[seat], self.seats):
                self.actor = seat
                return

    def _collect_bets(self) -> Iterator[SeatAction]:
        *_, (called, _), (highest, top) = sorted((s.bet, n) for n, s in enumerate(self.seats))
        if uncalled := highest - called:
            self.seats[top].put_in(-uncalled)
            yield SeatAction(top, Verb.TAKE_BACK, uncalled)
        for seat in self.seats:
            if self.stage is Stage.FIRST_BETS:
                seat.raised_early = seat.raises > 0
            seat.bet, seat.raises, seat.acted = 0, 0, False

    def _reshuffle(self, deck: Deck[Card]) -> None:
        deck.slide(DISCARDS, STOCK)
        for number, seat in enumerate(self.seats):
            if seat.folded:
                deck.slide(pile(number), STOCK)
        deck.shuffle(STOCK, self.chance)

    def _show(self) -> Iterator[SeatAction]:
        self.stage = Stage.SHOWDOWN
        live = self.live
        first = live.index(self.last_raiser) if self.last_raiser in live else 0
        for seat in live[first:] + live[:first]:
            self.seats[seat].shown = True
            yield SeatAction(seat, Verb.SHOW)

    def _pay(self, deck: Deck[Card]) -> Iterator[SeatAction]:
        for number, pot in reversed(list(enumerate(self.pots()))):
            winners = self.winners(pot, deck)
            for seat, share in zip(winners, split(pot.chips, len(winners)), strict=True):
                self.seats[seat].stack += share
                self.seats[seat].won += share
                yield SeatAction(seat, Verb.WIN, share, number)


def made_slots(cards: Sequence[Card]) -> tuple[int, ...]:
    """The cards that make the hand's type: none of a high-card hand, all of a straight."""
    ranks = [card.rank for card in cards]
    grouped = tuple(slot for slot in SLOTS if ranks.count(ranks[slot]) > 1)
    if grouped or evaluate(cards).type is HandType.HIGH_CARD:
        return grouped
    return tuple(SLOTS)
