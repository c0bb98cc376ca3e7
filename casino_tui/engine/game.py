"""The face that every game shows, so that saving, simulation and tests are written once."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, Never, Self, TypeAlias, TypeVar

from msgspec import Struct

from casino_tui.core.cards import AnyCard, Card, CardError, check_copies, standard_deck
from casino_tui.core.chance import Chance
from casino_tui.core.deck import Deck
from casino_tui.core.errors import CasinoError
from casino_tui.core.money import Money, format_credits
from casino_tui.engine.events import Decision, Event, Frame
from casino_tui.engine.rules import Rules
from casino_tui.store.codec import Unreadable, from_json, to_json

RulesT = TypeVar("RulesT", bound=Rules)
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT")
DecisionT = TypeVar("DecisionT", bound=Decision)  # `Never`, in a game that is not coached

STOCK = "stock"  # the pile that every game deals from


class IllegalMove(CasinoError):
    """A move that is not open now, worded for the screen. Nothing has changed."""


class Deal(Struct, frozen=True):
    """The move that opens a round of any game."""

    bets: tuple[int, ...] = ()  # whole credits, one bet a seat, where the player chooses them


def shortfall(what: str, cost: Money, balance: Money) -> str | None:
    """The refusal for something that the player cannot afford, if so."""
    if cost <= balance:
        return None
    return f"{what} takes {format_credits(cost)}, and you have {format_credits(balance)}."


def nobody_else(decision: Decision) -> Never:
    """The other players' strategy, at a table that has none of them."""
    raise TypeError("This table has other players, and was given no strategy for them.")


class Game(
    Struct, Generic[RulesT, MoveT, ViewT, DecisionT], kw_only=True, forbid_unknown_fields=True
):
    """A state machine over one deck.

    The fields of a game are its save format: a change to them needs a step in `upgrades`.
    Only a `Table` holds a game; screens, bots and the coach get views.
    """

    NAME: ClassVar[str]  # on the command line and in saves
    TITLE: ClassVar[str]
    ALSO_CALLED: ClassVar[str] = ""  # another name, by which the palette finds it too
    BLURB: ClassVar[str]  # in the lobby: two lines of 18 letters
    EMBLEM: ClassVar[str] = "Ks Qh Jc"  # two to four cards for its tile there
    RULES: ClassVar[type[RulesT]]
    BETS: ClassVar[range] = range(0)  # empty where the stakes are fixed
    OPENING_BET: ClassVar[int] = 0
    OUTCOMES: ClassVar[Mapping[str, str]] = {}  # labels, where the name will not do as one
    BIG_WIN: ClassVar[int] = 5
    BIG_WIN_UNIT: ClassVar[str] = "× the opening stake"  # or credits, where there is none
    SCORE: ClassVar[str] = ""  # what a round is measured by, besides money
    VERSION: ClassVar[int] = 1

    version: int
    rules: RulesT
    chance: Chance
    deck: Deck[Card]
    stacked: tuple[AnyCard, ...] = ()  # goes on top at the first shuffle

    @classmethod
    def new(cls, rules: RulesT, chance: Chance, stacked: Sequence[AnyCard] = ()) -> Self:
        pack = cls.pack_for(rules)
        if not set(stacked).issubset(pack):
            raise CardError("This game is dealt without a joker.")
        check_copies(stacked, cls.decks_for(rules))
        deck = Deck({STOCK: pack})
        return cls(
            version=cls.VERSION, rules=rules, chance=chance, deck=deck, stacked=tuple(stacked)
        )

    @classmethod
    def decks_for(cls, rules: RulesT) -> int:
        return 1

    @classmethod
    def pack_for(cls, rules: RulesT) -> Sequence[Any]:
        """Every card of the game, in the order that a seeded shuffle starts from."""
        return standard_deck() * cls.decks_for(rules)

    @classmethod
    def bets_for(cls, rules: RulesT) -> int:
        """How many bets the player chooses for a round."""
        return 1 if cls.BETS else 0

    @classmethod
    def outcome_label(cls, outcome: str) -> str:
        return cls.OUTCOMES.get(outcome) or outcome.replace("_", " ").capitalize()

    @classmethod
    def hand_rank(cls, outcome: str) -> tuple[int, ...]:
        """Greater for a better hand, and empty for an outcome that is no hand."""
        return ()

    def with_rules(self, rules: RulesT) -> Self:
        """The game that follows this one when the rules change between rounds."""
        pack = self.pack_for(rules)
        return self.new(rules, self.copy().chance, [card for card in self.stacked if card in pack])

    # What each game supplies.

    @property
    def in_round(self) -> bool:
        raise NotImplementedError

    def least_stake(self) -> Money:
        """With less than this, the player cannot open a round at all."""
        raise NotImplementedError

    def view(self) -> ViewT:
        """A frozen picture of the table, with no hidden card and no order of the deck."""
        raise NotImplementedError

    def candidate_moves(self) -> Iterable[Deal | MoveT]:
        """The moves of this game, legal now or not; of the bets, a sample."""
        raise NotImplementedError

    def refusal(self, move: Deal | MoveT, balance: Money) -> str | None:
        """Why a move is not open now, or None if it is."""
        raise NotImplementedError

    def _play(self, move: Deal | MoveT, balance: Money) -> Iterator[Event]:
        """Carry out a move that has passed `refusal`."""
        raise NotImplementedError

    def decision(self, balance: Money) -> DecisionT | None:
        """What the player has to decide now, in a game that the coach can grade."""
        return None

    def others_decision(self) -> DecisionT | None:
        """What another player has to decide now, in a game whose others follow a strategy."""
        return None

    def bet_refusal(self, credits: int) -> str | None:
        """Why one seat cannot be set to this bet, or None if it can."""
        limits = self.BETS
        return (
            None if credits in limits else f"The bet here is {limits[0]} to {limits[-1]} credits."
        )

    # What follows from it.

    def apply(
        self,
        move: Deal | MoveT,
        balance: Money,
        *,
        frames: bool = False,
        others: Callable[[DecisionT], MoveT] = nobody_else,
    ) -> list[Event]:
        """Make a move, or raise IllegalMove. The last frame is left out: it is `view()`.

        A game holds no strategy, so `others` makes the other players' moves that follow.
        """
        if reason := self.refusal(move, balance):
            raise IllegalMove(reason)
        events: list[Event] = []
        for event in self._play_on(move, balance, others):
            if not isinstance(event, Frame):
                events.append(event)
            elif frames:
                events.append(Frame(self.view(), event.beats))
        return events

    def legal_moves(self, balance: Money) -> list[Deal | MoveT]:
        return [move for move in self.candidate_moves() if not self.refusal(move, balance)]

    def snapshot(self) -> str:
        return to_json(self)

    @classmethod
    def restore(cls, snapshot: str) -> Self:
        game = from_json(cls, snapshot)
        if game.version != cls.VERSION:
            raise Unreadable(f"Version {game.version} of {cls.TITLE} is unknown.")
        cards = Counter(card for pile in game.deck.piles().values() for card in pile)
        if cards != Counter(cls.pack_for(game.rules)):
            raise Unreadable("The saved deck is not whole.")
        return game

    def copy(self) -> Self:
        return from_json(type(self), self.snapshot())

    def _play_on(
        self, move: Deal | MoveT, balance: Money, others: Callable[[DecisionT], MoveT]
    ) -> Iterator[Event]:
        yield from self._play(move, balance)
        while decision := self.others_decision():
            yield from self._play(others(decision), balance)

    def _shuffle_all(self) -> None:
        # A fresh pack, so that a seed's later deals do not depend on how earlier ones were played.
        deck = Deck({STOCK: self.pack_for(self.rules)})
        deck.shuffle(STOCK, self.chance)
        deck.stack(STOCK, self.stacked)
        self.deck, self.stacked = deck, ()


AnyGame: TypeAlias = Game[Any, Any, Any, Any]

# Given a game that is about to deal, it moves its chance on past any shuffles that will not do.
Dealer: TypeAlias = Callable[[Any], None]
