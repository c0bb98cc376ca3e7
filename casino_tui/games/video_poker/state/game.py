"""The video poker machine: deal, hold, draw, pay."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from casino_tui.core.cards import AnyCard, format_cards
from casino_tui.core.deck import Deck
from casino_tui.core.money import CREDIT, Money
from casino_tui.engine.events import (
    PAUSE,
    Decided,
    Event,
    Noted,
    Paid,
    RoundEnded,
    RoundOpened,
    Staked,
)
from casino_tui.engine.game import STOCK, Deal, Game, shortfall
from casino_tui.engine.holding import SLOTS, Draw, Hold
from casino_tui.games.video_poker.state.lines import Line, Shape
from casino_tui.games.video_poker.state.paytable import COINS
from casino_tui.games.video_poker.state.rules import PokerRules
from casino_tui.games.video_poker.state.view import (
    HandView,
    HoldDecision,
    Phase,
    PokerMove,
    PokerView,
    read_hand,
)


class VideoPoker(Game[PokerRules, PokerMove, PokerView, HoldDecision], kw_only=True):
    NAME: ClassVar = "poker"
    TITLE: ClassVar = "Video Poker"
    BLURB: ClassVar = "Hold, draw, and chase the royal"
    EMBLEM: ClassVar = "Jh Qh Kh Ah"
    RULES: ClassVar = PokerRules
    BETS: ClassVar = COINS
    OPENING_BET: ClassVar = 1

    deck: Deck[AnyCard]  # type: ignore[assignment]  # the one game whose pack can have a joker
    phase: Phase = Phase.READY
    coins: int = 1
    held: tuple[int, ...] = ()
    copies: list[Deck[AnyCard]] = []  # one for each hand after the first, made at the draw

    @classmethod
    def pack_for(cls, rules: PokerRules) -> list[AnyCard]:
        return rules.table.pack()

    @classmethod
    def outcome_label(cls, outcome: str) -> str:
        try:
            return Line.load(outcome).label
        except ValueError:
            return super().outcome_label(outcome)

    @classmethod
    def hand_rank(cls, outcome: str) -> tuple[int, ...]:
        try:
            line = Line.load(outcome)
        except ValueError:
            return ()
        return -list(Shape).index(line.shape), line.needs_kicker, -len(line.ranks), max(line.ranks)

    @property
    def in_round(self) -> bool:
        return self.phase is Phase.HOLDING

    def least_stake(self) -> Money:
        return self.rules.hands * CREDIT

    def candidate_moves(self) -> Iterable[Deal | PokerMove]:
        return [*(Deal((coins,)) for coins in COINS), *map(Hold, SLOTS), Draw()]

    def refusal(self, move: Deal | PokerMove, balance: Money) -> str | None:
        match move:
            case Deal() if self.in_round:
                return "Draw first: this hand is not finished."
            case Deal(bets=(coins, *_)) if coins in COINS:
                return shortfall("This bet", coins * self.least_stake(), balance)
            case Deal():
                return "Bet 1 to 5 credits."
            case Hold() | Draw() if not self.in_round:
                return "Deal first, then hold the cards that you want to keep."
            case Hold(slot) if slot not in SLOTS:
                return "There are only five cards."
        return None

    def decision(self, balance: Money) -> HoldDecision | None:
        return self._decision() if self.in_round else None

    def view(self) -> PokerView:
        hands = [self._read(deck) for deck in (self.deck, *self.copies)]
        # Until the draw, the other hands show only the cards that are held.
        waiting = tuple(
            card if slot in self.held else None for slot, card in enumerate(hands[0].cards)
        )
        hands += [HandView(waiting)] * (self.rules.hands - len(hands))
        return PokerView(self.rules, self.phase, self.coins, frozenset(self.held), tuple(hands))

    def _play(self, move: Deal | PokerMove, balance: Money) -> Iterator[Event]:
        match move:
            case Deal(bets):
                yield from self._deal(bets[0])
            case Hold():
                self.held = move.toggled(self.held)
            case Draw():
                yield from self._draw()
                yield from self._pay()

    def _deal(self, coins: int) -> Iterator[Event]:
        self._shuffle_all()
        self.phase, self.coins, self.held, self.copies = Phase.HOLDING, coins, (), []
        yield RoundOpened(coins * self.least_stake(), coins)
        yield Staked(coins * self.least_stake())
        for slot in SLOTS:
            yield PAUSE
            self.deck.deal(STOCK, ("slot", slot))
        yield Noted("Dealt", _hand(self.deck))

    def _draw(self) -> Iterator[Event]:
        decision = self._decision()
        kept = tuple(decision.cards[slot] for slot in self.held)
        yield Noted("Hold" if kept else "Hold nothing", kept, move=True)
        yield Decided(decision, decision.choice(self.held))

        self.phase = Phase.DRAWING
        open_slots = [slot for slot in SLOTS if slot not in self.held]
        for slot in open_slots:
            self.deck.deal(("slot", slot), "discards")
        self.copies = [Deck(self.deck.piles()) for _ in range(self.rules.hands - 1)]
        for deck in self.copies:
            deck.shuffle(STOCK, self.chance)
        for slot in open_slots:
            yield PAUSE
            for deck in (self.deck, *self.copies):
                deck.deal(STOCK, ("slot", slot))

    def _pay(self) -> Iterator[Event]:
        self.phase = Phase.PAID
        decks = (self.deck, *self.copies)
        hands = [self._read(deck) for deck in decks]
        outcomes = tuple(hand.line.key if hand.line else "no_score" for hand in hands)
        for outcome, deck in zip(outcomes, decks, strict=True):
            yield Noted(self.outcome_label(outcome), _hand(deck))
        if won := sum(hand.pay for hand in hands):
            yield Paid(won)
        yield RoundEnded(outcomes, " / ".join(format_cards(_hand(deck)) for deck in decks))

    def _decision(self) -> HoldDecision:
        return HoldDecision(self.rules, self.coins, _hand(self.deck))

    def _read(self, deck: Deck[AnyCard]) -> HandView:
        if len(cards := _hand(deck)) == len(SLOTS):
            return read_hand(cards, self.rules.table, self.coins)
        return HandView(tuple(next(iter(deck.look(("slot", slot))), None) for slot in SLOTS))


def _hand(deck: Deck[AnyCard]) -> tuple[AnyCard, ...]:
    return tuple(card for slot in SLOTS for card in deck.look(("slot", slot)))
