"""What lies on a blackjack table at one moment: what can be seen, and which moves are open."""

from collections.abc import Iterable
from typing import ClassVar

from casino_tui.core.blackjack import points
from casino_tui.core.cards import Card
from casino_tui.core.money import CREDIT, Money
from casino_tui.engine.game import STOCK, Deal, Game, shortfall
from casino_tui.games.blackjack.state.actions import (
    ANSWERS,
    SURRENDER_ANSWERS,
    Action,
    Counts,
    PlayDecision,
    count_cards,
    house_refusal,
    insurance_on,
    is_natural,
)
from casino_tui.games.blackjack.state.hands import SeatHand, hand_name, hands_at, may_sit_out
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.state.view import BlackjackView, HandView, Phase

DEALER, HOLE, DISCARDS = "dealer", "hole", "discards"


class Position(Game[BlackjackRules, Action, BlackjackView, PlayDecision], kw_only=True):
    """The half of `Blackjack` that only looks. Nothing here moves a card or a chip."""

    BETS: ClassVar = range(1, 501)

    phase: Phase = Phase.BETTING
    hands: list[SeatHand] = []  # everybody's, in the order of play
    turn: int = 0  # the place in `hands` of the one to act
    insurance_net: Money | None = None
    shuffled: bool = False  # False for a new shoe, and for one that ran out in mid-round
    notice: str = ""

    @property
    def in_round(self) -> bool:
        return self.phase is not Phase.BETTING

    def least_stake(self) -> Money:
        return self.rules.seats * CREDIT

    def candidate_moves(self) -> Iterable[Deal | Action]:
        bets = (0, 0, 0), (0, 2, 0), (1, 1, 1), (10, 5, 25), (500, 7, 500)
        return [*map(Deal, bets), *Action]

    def bet_refusal(self, credits: int) -> str | None:
        return None if credits == 0 and may_sit_out(self.rules) else super().bet_refusal(credits)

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

    def others_decision(self) -> PlayDecision | None:
        if not self.in_round or self._is_own(hand := self.hands[self.turn]):
            return None
        return self._decision(hand.bet)  # they can always afford to double or split

    def view(self) -> BlackjackView:
        asked = self.phase not in (Phase.BETTING, Phase.DEALING)
        active = self.hands[self.turn] if asked else None
        own, others = (
            tuple(self._hand_view(hand, active=hand is active) for hand in hands)
            for hands in (self._own, self._others)
        )
        return BlackjackView(
            rules=self.rules,
            phase=self.phase,
            dealer=(*self.deck.look(DEALER), *(None for _ in self.deck.look(HOLE))),
            hands=own,
            others=others,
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

    def _deal_refusal(self, bets: tuple[int, ...], balance: Money) -> str | None:
        if self.in_round:
            return "Finish this round first."
        if len(bets) < self.rules.seats or any(bet and bet not in self.BETS for bet in bets):
            return f"Bet {self.BETS[0]} to {self.BETS[-1]} credits at each seat."
        if not (any(bets) or self.rules.others):
            return "Nobody else is at the table, so nothing is dealt until you bet."
        return shortfall("This bet", sum(bets) * CREDIT, balance)

    def _shuffle_due(self) -> bool:
        return not self.shuffled or len(self.deck.look(STOCK)) <= self.rules.behind_cut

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

    @property
    def _own(self) -> list[SeatHand]:
        return [hand for hand in self.hands if self._is_own(hand)]

    @property
    def _others(self) -> list[SeatHand]:
        return [hand for hand in self.hands if not self._is_own(hand)]

    def _is_own(self, hand: SeatHand) -> bool:
        return hand.seat < self.rules.seats

    def _cards(self, hand: SeatHand) -> tuple[Card, ...]:
        return self.deck.look(hand.pile)

    def _hands_at(self, hand: SeatHand) -> int:
        return len(hands_at(hand.seat, self.hands))

    def _is_natural(self, hand: SeatHand) -> bool:
        return is_natural(self._cards(hand)) and self._hands_at(hand) == 1

    def _even_money(self, hand: SeatHand) -> bool:
        insuring = self.phase is Phase.INSURANCE
        return insuring and self._is_natural(hand) and self.rules.offers_even_money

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
