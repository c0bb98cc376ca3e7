"""A deal of Klondike, from buying it to the last card home."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import ClassVar, Never, Self

from msgspec import Struct
from msgspec.structs import replace

from casino_tui.core.cards import Card, Rank, format_cards
from casino_tui.core.chance import Chance
from casino_tui.core.deck import Address, Deck
from casino_tui.core.money import Money, format_credits
from casino_tui.core.words import counted
from casino_tui.engine.events import (
    PAUSE,
    Attempt,
    Event,
    Noted,
    Paid,
    RoundEnded,
    RoundOpened,
    Staked,
)
from casino_tui.engine.game import Deal, Game, IllegalMove, shortfall
from casino_tui.games.klondike.state.auto_home import is_as_good_as_won, ready_piles, spare_piles
from casino_tui.games.klondike.state.packed.position import Puzzle
from casino_tui.games.klondike.state.piles import (
    COLUMNS,
    DOWN,
    FACE_UP,
    FOUNDATIONS,
    HOMES,
    STOCK,
    WASTE,
    card_name,
    height,
    loose,
    part_for,
    pile_name,
)
from casino_tui.games.klondike.state.rules import KlondikeRules
from casino_tui.games.klondike.state.view import (
    Build,
    CardMove,
    DealOfTheDay,
    GiveUp,
    KlondikeMove,
    KlondikeView,
    Phase,
    Replay,
    SendHome,
    Turn,
    Undo,
)

# Saves name a pile by its place here, so the order must never change.
_PILES = (STOCK, *FACE_UP, *DOWN.values())

_MOVES: tuple[Deal | KlondikeMove, ...] = (
    *(Deal(), Replay(), Turn(), Undo(), GiveUp()),
    *(SendHome(source) for source in FACE_UP),
    *(Build(source, column) for source in FACE_UP for column in COLUMNS),
)


class Step(Struct, frozen=True, array_like=True, gc=False, forbid_unknown_fields=True):
    """Cards that went from one pile to another. Every move copies all steps, so they are light."""

    source: int
    target: int
    cards: int


class Klondike(Game[KlondikeRules, KlondikeMove, KlondikeView, Never], kw_only=True):
    """The stock and the piles named "down" are hidden; all others are in sight."""

    NAME: ClassVar = "klondike"
    TITLE: ClassVar = "Klondike"
    BLURB: ClassVar = "Solitaire: bring every card home"
    ALSO_CALLED: ClassVar = "Solitaire"
    EMBLEM: ClassVar = "Ks Qh Jc Td"
    RULES: ClassVar = KlondikeRules
    BIG_WIN: ClassVar = 1
    SCORE: ClassVar = "Cards home"

    phase: Phase = Phase.READY
    pass_number: int = 1
    trail: list[list[Step]] = []  # the steps of each move that stands, oldest first
    settled: int = 0  # how many of those can no longer be undone
    dealt: tuple[Card, ...] = ()  # the shuffled pack of the last deal, top card first
    is_replay: bool = False  # the player knows these cards
    is_daily: bool = False
    day: date | None = None  # of the last deal of the day that was played

    def with_rules(self, rules: KlondikeRules) -> Self:
        return replace(super().with_rules(rules), dealt=self.dealt, day=self.day)

    @property
    def in_round(self) -> bool:
        return self.phase is Phase.PLAYING

    def least_stake(self) -> Money:
        return self.rules.price

    def candidate_moves(self) -> Iterable[Deal | KlondikeMove]:
        return _MOVES

    def refusal(self, move: Deal | KlondikeMove, balance: Money) -> str | None:
        match move:
            case Deal() | Replay() | DealOfTheDay() if self.in_round:
                return "Finish this deal or give it up first."
            case Deal():
                return shortfall("A deal", self.rules.price, balance)
            case Replay():
                return None if self.dealt else "There is no finished deal to play again."
            case DealOfTheDay():
                return None
            case _ if not self.in_round:
                return "Deal first." if self.phase is Phase.READY else "Space deals a new one."
            case Build(source) | SendHome(source) if source not in FACE_UP:
                return "Only cards that are face up can be moved."
            case Build(source) | SendHome(source) if not self.deck.look(source):
                return f"{pile_name(source).capitalize()} is empty."
            case Build():
                return self._build_refusal(move, balance)
            case SendHome(source):
                return self._home_refusal(source)
            case Turn() if not self.deck.look(STOCK):
                return self._redeal_refusal()
            case Undo(moves):
                return self._undo_refusal(moves, balance)
        return None

    def view(self) -> KlondikeView:
        hidden = {STOCK: STOCK, **DOWN}
        return KlondikeView(
            rules=self._terms,
            phase=self.phase,
            up={pile: self.deck.look(pile) for pile in FACE_UP},
            down={pile: len(self.deck.look(cards)) for pile, cards in hidden.items()},
            pass_number=self.pass_number,
            seen_stock=self.deck.look(STOCK)[::-1] if self.pass_number > 1 else (),
            moves=len(self.trail),
            is_replay=self.is_replay,
            day=self.day if self.is_daily else None,
            can_replay=bool(self.dealt) and not self.in_round,
        )

    # For the solver, which knows the hidden cards

    def puzzle(self) -> Puzzle:
        down = [self.deck.look(DOWN[column]) for column in COLUMNS]
        return self.view().puzzle(down, self.deck.look(STOCK)[::-1])

    def before(self, moves: int) -> Self:
        """The deal in play as it stood so many moves ago, whether or not undo goes so far."""
        earlier = self.copy()
        earlier.phase, earlier.settled = Phase.PLAYING, 0
        list(earlier._undo(moves))
        return earlier

    def move_by_hand(self, move: CardMove) -> None:
        """With nothing after it: no card goes home by itself, and the deal does not end."""
        if reason := self.refusal(move, balance=self._terms.card_pay):
            raise IllegalMove(reason)
        list(self._move_cards(move))

    def last_move(self) -> CardMove:
        step = self.trail[-1][0]
        source, target = _PILES[step.source], _PILES[step.target]
        if STOCK in (source, target):
            return Turn()
        return SendHome(source) if target in HOMES else Build(source, target)

    def as_dealt(self) -> Self:
        game = self.new(self._terms, Chance(0), self.dealt)
        game.apply(Deal(), self._terms.price)
        return game

    def _play(self, move: Deal | KlondikeMove, balance: Money) -> Iterator[Event]:
        match move:
            case Deal():
                self.is_replay, self.is_daily = self._is_unchecked, False
                self._shuffle_all()
                yield from self._deal(self.deck.look(STOCK)[::-1])
            case Replay():
                self.is_replay = True
                yield from self._deal(self.dealt)
            case DealOfTheDay(day, pack):
                self.is_replay, self.is_daily, self.day = day == self.day, True, day
                yield from self._deal(pack)
            case Undo(moves):
                yield Noted("Undo" if moves == 1 else f"Undo {moves} moves", move=True)
                yield from self._undo(moves)
            case GiveUp() if self.view().is_dead_end:
                yield Noted("End the deal", move=True)
                yield from self._end(Phase.NO_MOVES_LEFT, "No moves left")
            case GiveUp():
                yield Noted("Give up", move=True)
                yield from self._end(Phase.GIVEN_UP, "Gave up")
            case _:
                yield from self._advance(move)

    # Refusals

    def _build_refusal(self, move: Build, balance: Money) -> str | None:
        if move.column not in COLUMNS or move.column == move.source:
            return "Choose another column."
        if self._carried(move):
            cost = self._terms.card_pay if move.source in HOMES else 0
            return shortfall("Bringing a card back", cost, balance)
        if not (column := self.deck.look(move.column)):
            return "Only a king can fill an empty column."
        top = column[-1]
        if top.rank is Rank.ACE:
            return "Nothing can be built on an ace."
        colour = "black" if top.suit.is_red else "red"
        return f"Only a {colour} {_rank(height(top) - 1).singular} goes on {card_name(top)}."

    def _home_refusal(self, source: Address) -> str | None:
        if source in HOMES:
            return "That card is home already."
        card = self.deck.look(source)[-1]
        wanted = Card(_rank(len(self.deck.look(FOUNDATIONS[card.suit])) + 1), card.suit)
        return None if card is wanted else f"That foundation needs {card_name(wanted)} next."

    def _redeal_refusal(self) -> str | None:
        if self.pass_number == self._terms.passes:
            return "You have had your last pass through the stock."
        return None if self.deck.look(WASTE) else "The stock and the waste are both empty."

    def _undo_refusal(self, moves: int, balance: Money) -> str | None:
        if not 0 < moves <= len(self.trail) - self.settled:
            if self._terms.relaxed:
                return "There is no move to undo."
            return "With stakes, undo does not go back past a card turned up."
        steps = (step for move in self.trail[-moves:] for step in move)
        earned = sum(self._worth(_PILES[step.source], _PILES[step.target]) for step in steps)
        return shortfall("Undoing that", earned, balance)

    # Moves

    def _deal(self, pack: tuple[Card, ...]) -> Iterator[Event]:
        again = " again, without stakes" if self.is_replay and self.dealt else ""
        self.dealt, self.deck = pack, Deck({STOCK: pack[::-1]})
        self.phase, self.pass_number, self.trail, self.settled = Phase.PLAYING, 1, [], 0
        yield RoundOpened(price := self._terms.price, rules=self._terms)
        if price:
            yield Staked(price)
        for row, column in enumerate(COLUMNS):
            yield PAUSE
            self.deck.deal(STOCK, column)
            for later in COLUMNS[row + 1 :]:
                self.deck.deal(STOCK, DOWN[later])
        what = f"The deal of {self.day}" if self.is_daily else "Dealt"
        yield Noted(what + again, self._tops(COLUMNS))
        yield from self._follow_up()

    def _move_cards(self, move: CardMove) -> Iterator[Event]:
        self.trail.append([])
        match move:
            case Build(source, column):
                cards = self._carried(move)
                text = f"From {pile_name(source)} to {pile_name(column)}"
                yield Noted(text, cards, move=True)
                yield from self._shift(source, column, len(cards))
            case SendHome(source):
                yield from self._send_home(source, by_hand=True)
            case Turn():
                yield self._turn()

    def _advance(self, move: CardMove) -> Iterator[Event]:
        yield from self._move_cards(move)
        steps = self.trail[-1]
        # A card that was brought back would only fly home again.
        if _PILES[steps[0].source] not in HOMES:
            yield from self._follow_up()
        if not self._terms.relaxed and any(_PILES[step.source] not in FACE_UP for step in steps):
            self.settled = len(self.trail)
        if is_as_good_as_won(self.view()):
            yield from self._finish()

    def _turn(self) -> Noted:
        if stock := self.deck.look(STOCK):
            cards = self._step(STOCK, WASTE, min(self.rules.draw, len(stock)))
            return Noted("Turn", cards, move=True)
        self._step(WASTE, STOCK, len(self.deck.look(WASTE)))
        return Noted(f"Redeal for pass {self.pass_number}", move=True)

    def _send_home(self, source: Address, *, by_hand: bool = False) -> Iterator[Event]:
        card = self.deck.look(source)[-1]
        yield Noted(f"Home from {pile_name(source)}", (card,), move=by_hand)
        yield from self._shift(source, FOUNDATIONS[card.suit], 1)

    def _follow_up(self) -> Iterator[Event]:
        while self.rules.auto_home and (spare := spare_piles(self.view())):
            yield PAUSE
            yield from self._send_home(spare[0])

    def _finish(self) -> Iterator[Event]:
        while (view := self.view()).cards_home < 52:
            if ready := ready_piles(view):
                yield PAUSE
                yield from self._send_home(ready[0])
            else:
                self._turn()
        yield from self._end(Phase.WON, "Won")

    def _undo(self, moves: int) -> Iterator[Event]:
        for step in (step for _ in range(moves) for step in reversed(self.trail.pop())):
            source, target = _PILES[step.source], _PILES[step.target]
            self._carry(target, source, step.cards)
            if target == STOCK:
                self.pass_number -= 1
            if worth := self._worth(target, source):
                yield Paid(worth)

    def _end(self, phase: Phase, outcome: str) -> Iterator[Event]:
        self.phase = phase
        view, tops = self.view(), self._tops(HOMES)
        net = "" if self._terms.relaxed else f", {format_credits(view.net, signed=True)}"
        moves = counted(view.moves, "move")
        yield Noted(f"{outcome} after {moves}, with {view.cards_home} of 52 home{net}", tops)
        summary = f"{view.cards_home} home {format_cards(tops)}".strip()
        # A deal that has been seen before sets no record.
        attempt = Attempt(replace(self._terms, auto_home=True), phase is Phase.WON, view.moves)
        yield RoundEnded((phase,), summary, view.cards_home, None if self.is_replay else attempt)

    # Moving cards

    def _shift(self, source: Address, target: Address, count: int) -> Iterator[Event]:
        """Move cards that are face up, settle for them, and turn up what they covered."""
        self._step(source, target, count)
        if worth := self._worth(source, target):
            yield Paid(worth)
        if source in COLUMNS and not self.deck.look(source) and self.deck.look(DOWN[source]):
            yield Noted(f"Turned up in {pile_name(source)}", self._step(DOWN[source], source, 1))

    def _step(self, source: Address, target: Address, count: int) -> tuple[Card, ...]:
        """Move cards, and leave a trail for undo to follow back."""
        if self.trail:  # what goes home at the deal is no move
            self.trail[-1].append(Step(_PILES.index(source), _PILES.index(target), count))
        if target == STOCK:
            self.pass_number += 1
        return self._carry(source, target, count)

    def _carry(self, source: Address, target: Address, count: int) -> tuple[Card, ...]:
        # Cards are turned over on their way to or from the stock, which reverses them.
        carry = self.deck.deal if STOCK in (source, target) else self.deck.slide
        return carry(source, target, count)

    # Looking at the table

    @property
    def _terms(self) -> KlondikeRules:
        """The rules in force. Cards that the player knows are relaxed, with no promise of a win."""
        if self.is_daily:
            return replace(self.rules, winnable=True)
        if self.is_replay or self._is_unchecked:
            return replace(self.rules, relaxed=True, winnable=False)
        return self.rules

    @property
    def _is_unchecked(self) -> bool:
        """The next deal should be winnable, but the player has stacked it."""
        return self.rules.winnable and bool(self.stacked)

    def _worth(self, source: Address, target: Address) -> Money:
        return ((target in HOMES) - (source in HOMES)) * self._terms.card_pay

    def _carried(self, move: Build) -> tuple[Card, ...]:
        run = loose(move.source, self.deck.look(move.source))
        return part_for(run, self.deck.look(move.column))

    def _tops(self, piles: Iterable[Address]) -> tuple[Card, ...]:
        return tuple(card for pile in piles for card in self.deck.look(pile)[-1:])


def _rank(height: int) -> Rank:
    return Rank.ACE if height == 1 else Rank(height)
