"""A round of blackjack: deal, insurance, peek, the seats' hands, the dealer's, and the pay."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, Self

from msgspec import Struct

from casino_tui.core.blackjack import best_total, is_soft, points
from casino_tui.core.cards import Card, Rank, format_cards
from casino_tui.core.deck import Pile
from casino_tui.core.money import CREDIT, Money, format_credits
from casino_tui.games.blackjack.actions import (
    ANSWERS,
    Action,
    Counts,
    PlayDecision,
    count_cards,
    house_allows,
    house_refusal,
)
from casino_tui.games.blackjack.rules import BlackjackRules
from casino_tui.games.blackjack.view import BlackjackView, HandView, Outcome, Phase
from casino_tui.games.events import (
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
from casino_tui.games.game import STOCK, Deal, Game, shortfall

DEALER, HOLE, DISCARDS = "dealer", "hole", "discards"
_CARD_PAUSE = Frame(beats=2)


class _OutOfCards(Exception):
    """Every card is on the table."""


class Hand(Struct, forbid_unknown_fields=True):
    number: int  # of its pile
    seat: int
    bet: Money
    insurance: Money = 0
    finished: bool = False
    outcome: Outcome | None = None
    returned: Money = 0

    @property
    def pile(self) -> Pile:
        return ("hand", self.number)

    def settle(self, outcome: Outcome, returned: Money) -> None:
        self.finished, self.outcome, self.returned = True, outcome, returned


class Blackjack(Game[BlackjackRules, Action, BlackjackView], kw_only=True):
    NAME: ClassVar = "blackjack"
    TITLE: ClassVar = "Blackjack"
    BLURB: ClassVar = "Beat the dealer to twenty-one"
    EMBLEM: ClassVar = "As Jd"
    RULES: ClassVar = BlackjackRules
    BETS: ClassVar = range(1, 501)
    OPENING_BET: ClassVar = 10
    OUTCOMES: ClassVar = {outcome: outcome.label for outcome in Outcome}

    phase: Phase = Phase.BETTING
    hands: list[Hand] = []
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

    def under(self, rules: BlackjackRules) -> Self:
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

    def repertoire(self) -> Iterable[Deal | Action]:
        return [Deal((1, 1, 1)), Deal((10, 5, 25)), Deal((500, 7, 500)), *Action]

    def refusal(self, move: Deal | Action, balance: Money) -> str | None:
        if isinstance(move, Deal):
            return self._deal_refusal(move.bets[: self.rules.seats], balance)
        if not self.in_round:
            return "Deal first."
        hand = self.hands[self.turn]
        if self.phase is Phase.INSURANCE:
            if move not in ANSWERS:
                return "Answer the offer of insurance first."
            if move is Action.INSURE and not self._even_money(hand):
                return shortfall("Insurance", hand.bet // 2, balance)
            return None
        if move in ANSWERS:
            return "Insurance is only offered before play, against an ace."
        if reason := house_refusal(move, self._cards(hand), self.rules, self._hands_at(hand)):
            return reason
        if move in (Action.DOUBLE, Action.SPLIT):
            return shortfall(f"A {move}", hand.bet, balance)
        return None

    def decision(self, balance: Money) -> PlayDecision | None:
        return self._decision(balance) if self.in_round else None

    def view(self) -> BlackjackView:
        asked = self.phase in (Phase.INSURANCE, Phase.PLAYING)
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
        self.hands = [Hand(seat, seat, bet * CREDIT) for seat, bet in enumerate(bets)]
        for dealers_pile in (DEALER, HOLE):
            for pile in (*(hand.pile for hand in self.hands), dealers_pile):
                self._draw_to(pile)
                yield _CARD_PAUSE
        for hand in self.hands:
            yield Noted(f"{self._name(hand)}Bet {format_credits(hand.bet)} on", self._cards(hand))
        yield Noted("Dealer shows", (self._up,))
        if self._up.rank is Rank.ACE:
            self.phase = Phase.INSURANCE
        else:
            yield from self._peek()

    def _clear_table(self) -> None:
        for pile in (DEALER, *(hand.pile for hand in self.hands)):
            self.deck.slide(pile, DISCARDS)
        self.hands, self.turn, self.insurance_net, self.notice = [], 0, None, ""

    def _shuffle_due(self) -> bool:
        size = 52 * self.rules.decks
        dealt = size - len(self.deck.look(STOCK))
        return not self.shuffled or dealt >= size * self.rules.penetration

    def _draw_to(self, pile: Pile) -> tuple[Card, ...]:
        if not self.deck.look(STOCK):
            if not self.deck.slide(DISCARDS, STOCK):
                raise _OutOfCards
            self.deck.shuffle(STOCK, self.chance)
            self.shuffled, self.notice = False, "The shoe ran out: the discards finish the round."
        return self.deck.deal(STOCK, pile)

    def _peek(self) -> Iterator[Event]:
        dealer_natural = best_total((self._up, *self.deck.look(HOLE))) == 21
        if insured := sum(hand.insurance for hand in self.hands):
            self.insurance_net = 2 * insured if dealer_natural else -insured
            yield Noted(f"Insurance {format_credits(self.insurance_net, signed=True)}")
        for hand in self.hands:
            hand.finished |= dealer_natural
            if hand.outcome is None and self._is_natural(hand):
                if dealer_natural:
                    hand.settle(Outcome.PUSH, hand.bet)
                else:
                    hand.settle(Outcome.BLACKJACK, hand.bet + self.rules.natural_wins(hand.bet))
        self.phase, self.turn = Phase.PLAYING, 0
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
                hand.insurance = hand.bet // 2
                yield Staked(hand.insurance)
            case Action.STAND:
                hand.finished = True
            case Action.HIT:
                yield from self._hit(hand)
            case Action.DOUBLE:
                yield Staked(hand.bet)
                hand.bet, hand.finished = 2 * hand.bet, True
                yield from self._hit(hand)
            case Action.SPLIT:
                yield Staked(hand.bet)
                other = Hand(len(self.hands), hand.seat, hand.bet)
                self.hands.insert(self.turn + 1, other)
                self.deck.deal(hand.pile, other.pile)
            case Action.SURRENDER:
                hand.settle(Outcome.SURRENDER, hand.bet // 2)

        if self.phase is Phase.PLAYING:
            yield from self._advance()
        elif self.turn + 1 < len(self.hands):
            self.turn += 1
        else:
            yield from self._peek()

    def _hit(self, hand: Hand) -> Iterator[Event]:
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
            cards = self._cards(hand)
            if not hand.finished and best_total(cards) < 21:  # noqa: SIM102
                if len(house_allows(cards, self.rules, self._hands_at(hand))) > 1:
                    return
            hand.finished = True
        yield from self._dealer_plays()

    # The dealer

    def _dealer_plays(self) -> Iterator[Event]:
        self.phase = Phase.DEALING
        yield _CARD_PAUSE
        self.deck.slide(HOLE, DEALER)
        live = [hand for hand in self.hands if hand.outcome is None]
        cards = self.deck.look(DEALER)
        natural = best_total(cards) == 21
        while live and self.rules.dealer_hits(best_total(cards), soft=is_soft(cards)):
            yield LONG_PAUSE
            cards += self._draw_to(DEALER)
        dealer = best_total(cards)
        yield Noted("Dealer has blackjack" if natural else f"Dealer has {dealer}", cards)
        for hand in live:
            player = best_total(self._cards(hand))
            if dealer > 21:
                hand.settle(Outcome.DEALER_BUST, 2 * hand.bet)
            elif player > dealer:
                hand.settle(Outcome.WIN, 2 * hand.bet)
            elif player == dealer:
                hand.settle(Outcome.PUSH, hand.bet)
            else:
                hand.settle(Outcome.LOSE, 0)
        yield from self._pay()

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

    def _cards(self, hand: Hand) -> tuple[Card, ...]:
        return self.deck.look(hand.pile)

    def _hands_at(self, hand: Hand) -> int:
        return sum(other.seat == hand.seat for other in self.hands)

    def _is_natural(self, hand: Hand) -> bool:
        return sorted(points(card.rank) for card in self._cards(hand)) == [1, 10]

    def _even_money(self, hand: Hand) -> bool:
        insuring = self.phase is Phase.INSURANCE
        return insuring and self._is_natural(hand) and self.rules.blackjack_pays == "3:2"

    def _unseen(self) -> Counts:
        return count_cards(self.deck.look(STOCK) + self.deck.look(HOLE))

    def _name(self, hand: Hand) -> str:
        """How the history tells hands apart, where it has to."""
        if self._hands_at(hand) == 1:
            return f"Seat {hand.seat + 1}: " if self.rules.seats > 1 else ""
        place = [other for other in self.hands if other.seat == hand.seat].index(hand) + 1
        return (
            f"Seat {hand.seat + 1}, hand {place}: " if self.rules.seats > 1 else f"Hand {place}: "
        )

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

    def _hand_view(self, hand: Hand, *, active: bool) -> HandView:
        net = hand.returned - hand.bet if hand.outcome else 0
        cards = self._cards(hand)
        return HandView(hand.seat, cards, hand.bet, active, hand.finished, hand.outcome, net)
