"""The five-card draw table: the player in one seat, and the computer in the others."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, Never, Self

from msgspec.structs import replace

from casino_tui.core.cards import Card, format_cards
from casino_tui.core.chance import Chance
from casino_tui.core.money import CREDIT, Money
from casino_tui.core.poker import HandType, evaluate
from casino_tui.engine.events import (
    LONG_PAUSE,
    PAUSE,
    Event,
    Frame,
    Noted,
    Paid,
    RoundEnded,
    RoundOpened,
    Staked,
)
from casino_tui.engine.game import Deal, Game, shortfall
from casino_tui.engine.holding import SLOTS, Draw, Hold
from casino_tui.games.draw.state.betting import Action
from casino_tui.games.draw.state.hand import HandInPlay, SeatAction, Stage, Verb, made_slots, pile
from casino_tui.games.draw.state.opponents import STYLES, take_turn
from casino_tui.games.draw.state.rules import BUY_IN, DrawRules
from casino_tui.games.draw.state.view import PLAYER, Blind, DrawMove, DrawView, SeatView, affordable
from casino_tui.games.draw.state.wording import (
    YOU,
    hand_name,
    hand_title,
    pot_name,
    tell,
    who_won,
    why,
)

NAMES = (YOU, *(style.name for style in STYLES))
MANNERS = ("", *(style.manner for style in STYLES))

_BETS = {Verb.FOLD, Verb.CHECK, Verb.CALL, Verb.BET, Verb.RAISE}
_BLINDS = (Verb.SMALL_BLIND, Verb.BIG_BLIND)


class FiveCardDraw(Game[DrawRules, DrawMove, DrawView, Never], kw_only=True):
    NAME: ClassVar = "draw"
    TITLE: ClassVar = "Five-Card Draw"
    BLURB: ClassVar = "Bet, draw, bluff and take the pot"
    EMBLEM: ClassVar = "As Ac 8s 8c"
    RULES: ClassVar = DrawRules
    BIG_WIN: ClassVar = 20
    BIG_WIN_UNIT: ClassVar = "credits"

    hand: HandInPlay | None = None  # stays after it is over, until the next deal
    # The first hand is on the player's button: no blind to post, and the others to watch.
    next_button: int = PLAYER
    ours: tuple[Card, ...] = ()  # the player's last five cards, which a fold gives up
    held: tuple[int, ...] = ()
    face_down: tuple[int, ...] = ()  # the player's slots that a frame has yet to turn up
    said: dict[int, str] = {}
    log: list[Noted] = []

    @classmethod
    def hand_rank(cls, outcome: str) -> tuple[int, ...]:
        hand = HandType.__members__.get(outcome.upper())
        return () if hand is None else (hand,)

    def with_rules(self, rules: DrawRules) -> Self:
        # The button goes on, or changing the seats would be a way round the blinds.
        return replace(super().with_rules(rules), next_button=self.next_button)

    @property
    def in_round(self) -> bool:
        return self.hand is not None and self.hand.stage is not Stage.OVER

    def least_stake(self) -> Money:
        return CREDIT  # a short player posts or calls all-in

    def candidate_moves(self) -> Iterable[Deal | DrawMove]:
        return [Deal(), *Action, *map(Hold, SLOTS), Draw()]

    def refusal(self, move: Deal | DrawMove, balance: Money) -> str | None:
        hand = self.hand
        if hand is None or not self.in_round:
            if isinstance(move, Deal):
                return shortfall("A hand", self.least_stake(), balance)
            return "Deal first."
        match move:
            case Deal():
                return "This hand is not finished."
            case Hold() | Draw() if hand.stage is Stage.LAST_BETS:
                return "There is only one draw, and it is over."
            case Hold(slot) if slot not in SLOTS:
                return "There are only five cards."
            case Draw() if hand.stage is not Stage.DRAW:
                return "The draw comes after this round of betting."
            case Action() if hand.stage is Stage.DRAW:
                return "Draw first: the betting goes on after that."
            case Action.CALL if balance < CREDIT and not hand.seats[PLAYER].staked:
                return shortfall("Staying in", CREDIT, balance)
            case Action():
                return affordable(hand.turn(PLAYER), balance).refusal(move)
        return None

    def view(self) -> DrawView:
        hand, numbers = self.hand, range(self.rules.seats)
        if hand is None:
            seats = [
                SeatView(name=NAMES[n], manner=MANNERS[n], stack=0 if n == PLAYER else BUY_IN)
                for n in numbers
            ]
            return DrawView(rules=self.rules, seats=tuple(seats))
        over, pots = hand.stage is Stage.OVER, hand.pots()
        to_bet = hand.actor == PLAYER and hand.stage is not Stage.DRAW
        return DrawView(
            rules=self.rules,
            seats=tuple(self._seat_view(hand, number) for number in numbers),
            stage=hand.stage,
            actor=hand.actor,
            turn=hand.turn(PLAYER) if to_bet else None,
            held=frozenset(self.held),
            may_hold=not over and hand.seats[PLAYER].drew is None,
            pot=hand.pot,
            pots=tuple([pot.chips for pot in pots] if over else hand.pots_so_far()),
            log=tuple(self.log),
            result=who_won(hand, self.deck, NAMES) if over else "",
            verdict=why(pots[0], self.deck) if over else "",
        )

    def _seat_view(self, hand: HandInPlay, number: int) -> SeatView:
        seat, cards = hand.seats[number], self._cards(number)
        faces: tuple[Card | None, ...] = cards
        if number == PLAYER:
            faces = tuple(None if n in self.face_down else card for n, card in enumerate(cards))
        elif not seat.shown:
            faces = () if seat.folded else (None,) * len(cards)
        in_sight = bool(faces) and all(faces)
        return SeatView(
            name=NAMES[number],
            manner=MANNERS[number],
            stack=seat.stack,
            cards=faces,
            button=number == hand.button,
            blind=dict(zip(hand.blinds, Blind, strict=True)).get(number),
            bet=seat.bet,
            staked=seat.staked,
            won=seat.won,
            drew=seat.drew,
            folded=seat.folded,
            all_in=not seat.stack and not seat.folded,
            said=self.said.get(number, ""),
            title=hand_title(evaluate(cards)) if in_sight else "",
            made=frozenset(made_slots(cards) if in_sight else ()),
        )

    def _cards(self, seat: int) -> tuple[Card, ...]:
        """The player's cards stay where they were dealt; the others are laid out to be read."""
        cards = self.deck.look(pile(seat))
        if seat == PLAYER:
            return cards
        ranks = [card.rank for card in cards]
        return tuple(sorted(cards, key=lambda c: (ranks.count(c.rank), c.rank), reverse=True))

    def _play(self, move: Deal | DrawMove, balance: Money) -> Iterator[Event]:
        if isinstance(move, Hold):
            self.held = move.toggled(self.held)
            return
        if isinstance(move, Deal):
            last, self.hand = self.hand, self._next_hand(balance)
            yield from self._open(self.hand, last)
        else:
            assert self.hand is not None
            player = self.hand.seats[PLAYER]
            player.stack = affordable(self.hand.turn(PLAYER), balance).stack
            yield from (
                self._draw(self.hand) if isinstance(move, Draw) else self._bet(self.hand, move)
            )
        for event in self._run(self.hand):
            # After a fold there is nothing to wait for.
            if not (isinstance(event, Frame) and self.hand.seats[PLAYER].folded):
                yield event

    def _next_hand(self, balance: Money) -> HandInPlay:
        stacks, button = [BUY_IN] * self.rules.seats, self.next_button % self.rules.seats
        if self.hand:
            stacks = [seat.stack or BUY_IN for seat in self.hand.seats]
        self.next_button = button + 1
        stacks[PLAYER] = balance // CREDIT
        self._shuffle_all()
        return HandInPlay.deal(stacks, button, self.deck, Chance(self.chance.below(1 << 256)))

    def _open(self, hand: HandInPlay, last: HandInPlay | None) -> Iterator[Event]:
        self.held, self.said, self.log = (), {}, []
        yield RoundOpened()
        if blind := hand.seats[PLAYER].bet:
            yield Staked(blind * CREDIT)
        for number, before in enumerate(last.seats if last else ()):
            if number != PLAYER and not before.stack:
                yield self._note(f"{NAMES[number]} buys in for {BUY_IN}")
        for seat, verb in zip(hand.blinds, _BLINDS, strict=True):
            yield from self._report(hand, SeatAction(seat, verb, hand.seats[seat].bet))
        yield from self._turn_up(SLOTS)
        yield self._note_ours("You are dealt")

    def _bet(self, hand: HandInPlay, action: Action) -> Iterator[Event]:
        before = hand.seats[PLAYER].staked
        act = hand.bet(action)
        if chips := hand.seats[PLAYER].staked - before:
            yield Staked(chips * CREDIT)
        yield from self._report(hand, act)

    def _draw(self, hand: HandInPlay) -> Iterator[Event]:
        thrown = [slot for slot in SLOTS if slot not in self.held]
        for act in hand.draw(self.held, self.deck):
            yield from self._report(hand, act)
        yield from self._turn_up(thrown)
        self.held = ()
        if thrown:
            yield self._note_ours("You now have")

    def _turn_up(self, slots: Iterable[int]) -> Iterator[Event]:
        self.face_down = tuple(slots)
        while self.face_down:
            yield PAUSE
            self.face_down = self.face_down[1:]

    def _run(self, hand: HandInPlay) -> Iterator[Event]:
        """Play on until it is the player's turn, or the hand is over."""
        while hand.actor != PLAYER and hand.stage is not Stage.OVER:
            if hand.actor is not None:
                yield LONG_PAUSE
                for act in take_turn(STYLES[hand.actor - 1], hand, self.deck):
                    yield from self._report(hand, act)
                continue
            if self.said:
                yield LONG_PAUSE
                self.said = {}
            for act in hand.proceed(self.deck):
                yield from self._report(hand, act)
        if hand.stage is Stage.OVER:
            yield from self._close(hand)

    def _report(self, hand: HandInPlay, act: SeatAction) -> Iterator[Event]:
        seat, name, ours = hand.seats[act.seat], NAMES[act.seat], act.seat == PLAYER
        text = tell(act, name, all_in=not seat.stack)
        if act.verb is Verb.SHOW:
            cards = self._cards(act.seat)
            yield self._note(f"{text} {hand_name(evaluate(cards))}", cards)
            yield LONG_PAUSE
            return
        if act.verb is Verb.WIN:
            text += f" from {pot_name(act.pot, len(hand.pots()))}"
        if act.verb in _BETS or act.verb in _BLINDS:
            self.said[act.seat] = tell(act, name).removeprefix(f"{name} ")
        yield self._note(text, move=ours and act.verb in {*_BETS, Verb.DRAW})
        if ours and act.verb in (Verb.TAKE_BACK, Verb.WIN):
            yield Paid(act.amount * CREDIT)

    def _close(self, hand: HandInPlay) -> Iterator[Event]:
        self.held = ()
        pots = hand.pots()
        for number, pot in reversed(list(enumerate(pots))):
            if len(pot.contenders) > 1:
                which = f"{pot_name(number, len(pots)).capitalize()}: " if len(pots) > 1 else ""
                yield self._note(which + why(pot, self.deck))
        outcome = "folded" if hand.seats[PLAYER].folded else evaluate(self.ours).type.name.lower()
        yield RoundEnded((outcome,), format_cards(self.ours))

    def _note_ours(self, text: str) -> Noted:
        self.ours = self._cards(PLAYER)
        return self._note(text, self.ours)

    def _note(self, text: str, cards: tuple[Card, ...] = (), *, move: bool = False) -> Noted:
        self.log.append(Noted(text, cards, move))
        return self.log[-1]
