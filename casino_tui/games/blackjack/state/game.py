"""A round of blackjack: the deal, the offers, the seats' hands, the dealer's, and the pay."""

from collections.abc import Iterator
from typing import ClassVar, Self

from casino_tui.core.blackjack import best_total, is_soft
from casino_tui.core.cards import Card, Rank, format_cards
from casino_tui.core.deck import Pile
from casino_tui.core.money import CREDIT, Money, format_credits
from casino_tui.engine.events import (
    LONG_PAUSE,
    Decided,
    Event,
    Frame,
    Noted,
    Paid,
    RoundEnded,
    RoundOpened,
    Staked,
)
from casino_tui.engine.game import STOCK, Deal
from casino_tui.games.blackjack.state.actions import Action, house_allows, insurance_on, is_natural
from casino_tui.games.blackjack.state.hands import SeatHand, opening_hands, others_name
from casino_tui.games.blackjack.state.position import DEALER, DISCARDS, HOLE, Position
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.state.view import Outcome, Phase

_CARD_PAUSE = Frame(beats=2)
_THINKING = Frame(beats=4)  # before another player's move


class _OutOfCards(Exception):
    """Every card is on the table."""


class Blackjack(Position, kw_only=True):
    NAME: ClassVar = "blackjack"
    TITLE: ClassVar = "Blackjack"
    BLURB: ClassVar = "Beat the dealer to twenty-one"
    EMBLEM: ClassVar = "As Jd"
    RULES: ClassVar = BlackjackRules
    OPENING_BET: ClassVar = 10
    BIG_WIN: ClassVar = 2
    OUTCOMES: ClassVar = {outcome: outcome.label for outcome in Outcome}

    @classmethod
    def decks_for(cls, rules: BlackjackRules) -> int:
        return rules.decks

    @classmethod
    def bets_for(cls, rules: BlackjackRules) -> int:
        return rules.seats

    def with_rules(self, rules: BlackjackRules) -> Self:
        game = self.copy()
        if rules.decks != self.rules.decks:
            # Fewer decks may not hold the cards that were to go on top.
            stacked = self.stacked
            fits = all(stacked.count(card) <= rules.decks for card in stacked)
            return self.new(rules, game.chance, stacked if fits else ())
        game.rules = rules
        game._clear_table()
        return game

    def _play(self, move: Deal | Action, balance: Money) -> Iterator[Event]:
        try:
            if isinstance(move, Deal):
                yield from self._deal(move.bets[: self.rules.seats])
            elif self._is_own(self.hands[self.turn]):
                yield from self._choose(move, balance)
            else:
                yield _THINKING
                yield from self._act(move)
        except _OutOfCards:
            yield from self._void()

    # The deal

    def _deal(self, bets: tuple[int, ...]) -> Iterator[Event]:
        """A round that the player sits out is only shown: no event books any of it."""
        if wager := sum(bets) * CREDIT:
            yield RoundOpened(wager)
            yield Staked(wager)
        self._clear_table()
        if self._shuffle_due():
            self.notice = "The shoe has been shuffled." if self.deck.look(DISCARDS) else ""
            self._shuffle_all()
            self.shuffled = True
        self.phase = Phase.DEALING
        self.hands = opening_hands(bets, self.rules)
        seats = [hand.pile for hand in self.hands]
        for pile in (*seats, DEALER, *seats, *([HOLE] if self.rules.peeks else [])):
            self._draw_to(pile)
            yield _CARD_PAUSE
        for hand in self._own:
            yield Noted(f"{self._name(hand)}Bet {format_credits(hand.bet)} on", self._cards(hand))
        if wager:
            yield Noted("Dealer shows", (self._up,))
        yield from self._offer_surrender()

    def _clear_table(self) -> None:
        for pile in (DEALER, *(hand.pile for hand in self.hands)):
            self.deck.slide(pile, DISCARDS)
        self.hands, self.turn, self.insurance_net, self.notice = [], 0, None, ""

    def _draw_to(self, pile: Pile) -> tuple[Card, ...]:
        if not self.deck.look(STOCK):
            if not self.deck.slide(DISCARDS, STOCK):
                raise _OutOfCards
            self.deck.shuffle(STOCK, self.chance)
            self.shuffled, self.notice = False, "The shoe ran out: the discards finish the round."
        return self.deck.deal(STOCK, pile)

    # Before the play

    def _offer_surrender(self, start: int = 0) -> Iterator[Event]:
        for place, hand in enumerate(self.hands[start:], start):
            if self._asks_surrender_first and not self._is_natural(hand):
                self.phase, self.turn = Phase.SURRENDER, place
                return
        yield from self._offer_insurance()

    def _offer_insurance(self, start: int = 0) -> Iterator[Event]:
        for place, hand in enumerate(self.hands[start:], start):
            # The chart never insures, so the other players are not asked.
            if self._up.rank is Rank.ACE and not hand.finished and self._is_own(hand):
                self.phase, self.turn = Phase.INSURANCE, place
                return
        self.phase, self.turn = Phase.PLAYING, 0
        if is_natural((self._up, *self.deck.look(HOLE))):  # the peek
            yield from self._dealer_plays()
            return
        if not self._natural_waits:
            yield from self._settle_naturals(dealer_has_one=False)
        yield from self._advance()

    # The seats

    def _choose(self, action: Action, balance: Money) -> Iterator[Event]:
        """The player's own move, which goes into the history and to the coach."""
        hand = self.hands[self.turn]
        even_money = action is Action.INSURE and self._even_money(hand)
        yield Noted(self._name(hand) + ("Even money" if even_money else action.label), move=True)
        decision = self._decision(balance)
        if len(decision.allowed) > 1:
            yield Decided(decision, action)
        if action in (Action.DOUBLE, Action.SPLIT):
            yield Staked(hand.bet)
        self.notice = ""
        yield from self._act(action)

    def _act(self, action: Action) -> Iterator[Event]:
        hand = self.hands[self.turn]
        match action:
            case Action.INSURE if self._even_money(hand):
                hand.settle(Outcome.BLACKJACK, 2 * hand.bet)
            case Action.INSURE:
                hand.insurance = insurance_on(hand.bet)
                yield Staked(hand.insurance)
            case Action.STAND:
                hand.finished = True
            case Action.HIT:
                yield from self._hit(hand)
            case Action.DOUBLE:
                hand.bet, hand.doubled, hand.finished = 2 * hand.bet, True, True
                yield from self._hit(hand)
            case Action.SPLIT:
                other = SeatHand(max(each.number for each in self.hands) + 1, hand.seat, hand.bet)
                self.hands.insert(self.turn + 1, other)
                self.deck.deal(hand.pile, other.pile)
            case Action.SURRENDER:
                hand.settle(Outcome.SURRENDER, hand.bet // 2)

        if self.phase is Phase.PLAYING:
            yield from self._advance()
        elif self.phase is Phase.SURRENDER:
            yield from self._offer_surrender(self.turn + 1)
        else:
            yield from self._offer_insurance(self.turn + 1)

    def _hit(self, hand: SeatHand) -> Iterator[Event]:
        self._draw_to(hand.pile)
        total = best_total(self._cards(hand))
        if self._is_own(hand):
            yield Noted(f"{self._name(hand)}{total} with", self._cards(hand))
        if total > 21:
            hand.settle(Outcome.BUST, 0)

    def _advance(self) -> Iterator[Event]:
        """Go on to the next hand that has a choice to make, or else finish the round."""
        for place in range(self.turn, len(self.hands)):
            self.turn, hand = place, self.hands[place]
            if len(self._cards(hand)) == 1:
                yield _CARD_PAUSE
                yield from self._hit(hand)
            cards, hands = self._cards(hand), self._hands_at(hand)
            may_play = not hand.finished and best_total(cards) < 21
            if may_play and len(house_allows(cards, self.rules, hands, up=self._up)) > 1:
                return
            hand.finished = True
        yield from self._dealer_plays()

    # The dealer

    def _dealer_plays(self) -> Iterator[Event]:
        self.phase = Phase.DEALING
        yield _CARD_PAUSE
        if self.rules.peeks:
            self.deck.slide(HOLE, DEALER)
        elif self._second_card_matters():
            self._draw_to(DEALER)
        cards = self.deck.look(DEALER)
        yield from self._settle_naturals(dealer_has_one=is_natural(cards))
        live = [hand for hand in self.hands if hand.outcome is None]
        while live and self.rules.dealer_hits(best_total(cards), soft=is_soft(cards)):
            yield LONG_PAUSE
            cards += self._draw_to(DEALER)
        total = best_total(cards)
        if self._own:
            yield Noted(f"Dealer has {'blackjack' if is_natural(cards) else total}", cards)
        for hand in live:
            hand.compare(best_total(self._cards(hand)), total)
        yield from self._pay()

    def _second_card_matters(self) -> bool:
        if self._natural_waits:
            return any(hand.insurance or hand.depends_on_natural(self.rules) for hand in self.hands)
        return any(hand.outcome is None for hand in self.hands)

    def _settle_naturals(self, *, dealer_has_one: bool) -> Iterator[Event]:
        """Settle what only waited to know whether the dealer has blackjack."""
        insured = sum(hand.insurance for hand in self.hands)
        if insured and self.insurance_net is None:
            self.insurance_net = 2 * insured if dealer_has_one else -insured
            yield Noted(f"Insurance {format_credits(self.insurance_net, signed=True)}")
        for hand in self.hands:
            if hand.outcome is None and self._is_natural(hand):
                if dealer_has_one:
                    hand.settle(Outcome.PUSH, hand.bet)
                else:
                    hand.settle(Outcome.BLACKJACK, hand.bet + self.rules.natural_wins(hand.bet))
            elif dealer_has_one and hand.depends_on_natural(self.rules):
                hand.lose_to_natural(self.rules)

    def _void(self) -> Iterator[Event]:
        self.deck.slide(HOLE, DEALER)
        self.notice = "The cards ran out: the round is void, and every stake is returned."
        self.insurance_net = 0
        for hand in self.hands:
            hand.settle(Outcome.VOID, hand.bet)
        yield from self._pay()

    def _pay(self) -> Iterator[Event]:
        self.phase = Phase.BETTING
        if not (hands := self._own):
            return
        outcomes = tuple(hand.outcome for hand in hands if hand.outcome)
        for hand, outcome in zip(hands, outcomes, strict=True):
            net = format_credits(hand.returned - hand.bet, signed=True)
            yield Noted(f"{self._name(hand)}{outcome.label} {net}", self._cards(hand))
        for hand in self._others:  # last, since only a counter needs them
            yield Noted(f"{others_name(hand.seat, self.rules)} had", self._cards(hand))
        returned = sum(hand.returned + hand.insurance for hand in hands)
        if returned := returned + (self.insurance_net or 0):
            yield Paid(returned)
        played = " / ".join(format_cards(self._cards(hand)) for hand in hands)
        yield RoundEnded(outcomes, f"{played} v {format_cards(self.deck.look(DEALER))}")
