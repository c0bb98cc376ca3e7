"""A round of blackjack: the deal, the offers, the seats' hands, the dealer's, and the pay."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, Self

from casino_tui.core.blackjack import best_total, is_soft, points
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
from casino_tui.engine.game import STOCK, Deal, Game, shortfall
from casino_tui.games.blackjack.state.actions import (
    ANSWERS,
    SURRENDER_ANSWERS,
    Action,
    Counts,
    PlayDecision,
    count_cards,
    house_allows,
    house_refusal,
    insurance_on,
    is_natural,
)
from casino_tui.games.blackjack.state.hands import SeatHand, hand_name, hands_at
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.state.view import BlackjackView, HandView, Outcome, Phase

DEALER, HOLE, DISCARDS = "dealer", "hole", "discards"
_CARD_PAUSE = Frame(beats=2)


class _OutOfCards(Exception):
    """Every card is on the table."""


class Blackjack(Game[BlackjackRules, Action, BlackjackView, PlayDecision], kw_only=True):
    NAME: ClassVar = "blackjack"
    TITLE: ClassVar = "Blackjack"
    BLURB: ClassVar = "Beat the dealer to twenty-one"
    EMBLEM: ClassVar = "As Jd"
    RULES: ClassVar = BlackjackRules
    BETS: ClassVar = range(1, 501)
    OPENING_BET: ClassVar = 10
    BIG_WIN: ClassVar = 2
    OUTCOMES: ClassVar = {outcome: outcome.label for outcome in Outcome}

    phase: Phase = Phase.BETTING
    hands: list[SeatHand] = []
    turn: int = 0  # the place in `hands` of the one to act
    insurance_net: Money | None = None
    shuffled: bool = False  # False for a new shoe, and for one that ran out in mid-round
    notice: str = ""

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

    @property
    def in_round(self) -> bool:
        return self.phase is not Phase.BETTING

    def least_stake(self) -> Money:
        return self.rules.seats * CREDIT

    def candidate_moves(self) -> Iterable[Deal | Action]:
        return [Deal((1, 1, 1)), Deal((10, 5, 25)), Deal((500, 7, 500)), *Action]

    def refusal(self, move: Deal | Action, balance: Money) -> str | None:
        if isinstance(move, Deal):
            return self._deal_refusal(move.bets[: self.rules.seats], balance)
        if not self.in_round:
            return "Deal first."
        hand = self.hands[self.turn]
        if self.phase is Phase.SURRENDER:
            return None if move in SURRENDER_ANSWERS else "Surrender or play on, first."
        if self.phase is Phase.INSURANCE:
            if move not in ANSWERS:
                return "Answer the offer of insurance first."
            if move is Action.INSURE and not self._even_money(hand):
                return shortfall("Insurance", insurance_on(hand.bet), balance)
            return None
        if move in ANSWERS:
            return "Insurance is only offered before play, against an ace."
        if move is Action.PLAY_ON:
            return "No surrender is waiting for an answer."
        cards, hands = self._cards(hand), self._hands_at(hand)
        if reason := house_refusal(move, cards, self.rules, hands, up=self._up):
            return reason
        if move is Action.SURRENDER and self._asks_surrender_first:
            return "You have turned down the surrender."
        if move in (Action.DOUBLE, Action.SPLIT):
            return shortfall(f"A {move}", hand.bet, balance)
        return None

    def decision(self, balance: Money) -> PlayDecision | None:
        return self._decision(balance) if self.in_round else None

    def view(self) -> BlackjackView:
        asked = self.phase not in (Phase.BETTING, Phase.DEALING)
        active = self.hands[self.turn] if asked else None
        return BlackjackView(
            rules=self.rules,
            phase=self.phase,
            dealer=(*self.deck.look(DEALER), *(None for _ in self.deck.look(HOLE))),
            hands=tuple(self._hand_view(hand, active=hand is active) for hand in self.hands),
            even_money=self.phase is Phase.INSURANCE and self._even_money(self.hands[self.turn]),
            insured=sum(hand.insurance for hand in self.hands),
            insurance_net=self.insurance_net,
            unseen=self._unseen(),
            in_shoe=len(self.deck.look(STOCK)),
            in_tray=len(self.deck.look(DISCARDS)),
            behind_cut=self.rules.behind_cut,
            shuffle_due=self._shuffle_due(),
            notice=self.notice,
        )

    def _play(self, move: Deal | Action, balance: Money) -> Iterator[Event]:
        try:
            if isinstance(move, Deal):
                yield from self._deal(move.bets[: self.rules.seats])
            else:
                yield from self._act(move, balance)
        except _OutOfCards:
            yield from self._void()

    # The deal

    def _deal_refusal(self, bets: tuple[int, ...], balance: Money) -> str | None:
        if self.in_round:
            return "Finish this round first."
        if len(bets) < self.rules.seats or any(bet not in self.BETS for bet in bets):
            return f"Bet {self.BETS[0]} to {self.BETS[-1]} credits at each seat."
        return shortfall("This bet", sum(bets) * CREDIT, balance)

    def _deal(self, bets: tuple[int, ...]) -> Iterator[Event]:
        yield RoundOpened(sum(bets) * CREDIT)
        yield Staked(sum(bets) * CREDIT)
        self._clear_table()
        if self._shuffle_due():
            self.notice = "The shoe has been shuffled." if self.deck.look(DISCARDS) else ""
            self._shuffle_all()
            self.shuffled = True
        self.phase = Phase.DEALING
        self.hands = [SeatHand(seat, seat, bet * CREDIT) for seat, bet in enumerate(bets)]
        seats = [hand.pile for hand in self.hands]
        for pile in (*seats, DEALER, *seats, *([HOLE] if self.rules.peeks else [])):
            self._draw_to(pile)
            yield _CARD_PAUSE
        for hand in self.hands:
            yield Noted(f"{self._name(hand)}Bet {format_credits(hand.bet)} on", self._cards(hand))
        yield Noted("Dealer shows", (self._up,))
        yield from self._offer_surrender()

    def _clear_table(self) -> None:
        for pile in (DEALER, *(hand.pile for hand in self.hands)):
            self.deck.slide(pile, DISCARDS)
        self.hands, self.turn, self.insurance_net, self.notice = [], 0, None, ""

    def _shuffle_due(self) -> bool:
        return not self.shuffled or len(self.deck.look(STOCK)) <= self.rules.behind_cut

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
            if self._up.rank is Rank.ACE and not hand.finished:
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

    def _act(self, action: Action, balance: Money) -> Iterator[Event]:
        hand = self.hands[self.turn]
        even_money = action is Action.INSURE and self._even_money(hand)
        yield Noted(self._name(hand) + ("Even money" if even_money else action.label), move=True)
        decision = self._decision(balance)
        if len(decision.allowed) > 1:
            yield Decided(decision, action)
        self.notice = ""
        match action:
            case Action.INSURE if even_money:
                hand.settle(Outcome.BLACKJACK, 2 * hand.bet)
            case Action.INSURE:
                hand.insurance = insurance_on(hand.bet)
                yield Staked(hand.insurance)
            case Action.STAND:
                hand.finished = True
            case Action.HIT:
                yield from self._hit(hand)
            case Action.DOUBLE:
                yield Staked(hand.bet)
                hand.bet, hand.doubled, hand.finished = 2 * hand.bet, True, True
                yield from self._hit(hand)
            case Action.SPLIT:
                yield Staked(hand.bet)
                other = SeatHand(len(self.hands), hand.seat, hand.bet)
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
        outcomes = tuple(hand.outcome for hand in self.hands if hand.outcome)
        for hand, outcome in zip(self.hands, outcomes, strict=True):
            net = format_credits(hand.returned - hand.bet, signed=True)
            yield Noted(f"{self._name(hand)}{outcome.label} {net}", self._cards(hand))
        returned = sum(hand.returned + hand.insurance for hand in self.hands)
        if returned := returned + (self.insurance_net or 0):
            yield Paid(returned)
        played = " / ".join(format_cards(self._cards(hand)) for hand in self.hands)
        yield RoundEnded(outcomes, f"{played} v {format_cards(self.deck.look(DEALER))}")

    # Looking at the table

    @property
    def _up(self) -> Card:
        return self.deck.look(DEALER)[0]

    @property
    def _asks_surrender_first(self) -> bool:
        return self.rules.asks_surrender_first(points(self._up.rank))

    @property
    def _natural_waits(self) -> bool:
        """Whether a dealer's blackjack would only come to light after the play."""
        return not self.rules.peeks and points(self._up.rank) in (1, 10)

    def _cards(self, hand: SeatHand) -> tuple[Card, ...]:
        return self.deck.look(hand.pile)

    def _hands_at(self, hand: SeatHand) -> int:
        return len(hands_at(hand.seat, self.hands))

    def _is_natural(self, hand: SeatHand) -> bool:
        return is_natural(self._cards(hand)) and self._hands_at(hand) == 1

    def _even_money(self, hand: SeatHand) -> bool:
        insuring = self.phase is Phase.INSURANCE
        return insuring and self._is_natural(hand) and self.rules.blackjack_pays == "3:2"

    def _unseen(self) -> Counts:
        return count_cards(self.deck.look(STOCK) + self.deck.look(HOLE))

    def _name(self, hand: SeatHand) -> str:
        return hand_name(hand, self.hands, self.rules.seats)

    def _decision(self, balance: Money) -> PlayDecision:
        hand = self.hands[self.turn]
        return PlayDecision(
            rules=self.rules,
            cards=self._cards(hand),
            up=self._up,
            allowed=tuple(action for action in Action if not self.refusal(action, balance)),
            unseen=self._unseen(),
            discards=count_cards(self.deck.look(DISCARDS)),
            hands=self._hands_at(hand),
            stake=hand.bet,
        )

    def _hand_view(self, hand: SeatHand, *, active: bool) -> HandView:
        return HandView(
            seat=hand.seat,
            cards=self._cards(hand),
            bet=hand.bet,
            doubled=hand.doubled,
            insurance=hand.insurance,
            active=active,
            finished=hand.finished,
            outcome=hand.outcome,
            net=hand.returned - hand.bet if hand.outcome else 0,
        )
