"""A counter's bets, graded against the ramp that they keep."""

from collections.abc import Sequence
from typing import ClassVar, Final

from msgspec import Struct

from casino_tui.coach.advice import Advice, Alternative, NamedCategory, Remark, Situation, Verdict
from casino_tui.core.cards import Card
from casino_tui.core.money import CREDIT, Money
from casino_tui.core.words import sentence_case
from casino_tui.games.blackjack.counting.count import Count, CountSystem, format_count
from casino_tui.games.blackjack.counting.method import Method
from casino_tui.games.blackjack.counting.ramp import Ramp, RampStep
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.state.view import BlackjackView

# One kind for all counts, and no amount in the choice that is taught: either would tell the count.
BET: Final = NamedCategory("the-size-of-the-bet")
_BY_THE_RAMP = Alternative("ramp", "ramp", "bet by your ramp", 0)


class BetDecision(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    rules: BlackjackRules
    running: float
    unseen: int  # cards
    ramp: str
    balance: Money
    stake: Money
    cards: tuple[Card, ...] = ()
    method: str = ""  # its system alone

    @property
    def count(self) -> Count:
        return Count(self.running, self.unseen, Method.parse(self.method).system)

    @property
    def wanted(self) -> str:
        """What the ramp does at the exact count."""
        step = Ramp.parse(self.ramp).step_at(self.count.value)
        if not step.bet:
            return "sits out" if self.rules.others else f"sits out, so bet {at_this_table(0)}"
        hands = min(step.hands, self.rules.seats)
        return f"calls for {step._replace(bet=self._bet(step, hands), hands=hands).bet_text}"

    def is_on_ramp(self, bets: Sequence[int]) -> bool:
        """At any fair count. Only a ramp that ever names more hands says how many to play."""
        ramp, placed = Ramp.parse(self.ramp), [bet for bet in bets if bet]

        def follows(step: RampStep) -> bool:
            if not placed or (self.rules.others and not step.bet):
                return not placed and not step.bet
            hands_fit = ramp.most_hands == 1 or len(placed) == min(step.hands, self.rules.seats)
            return hands_fit and set(placed) == {self._bet(step, len(placed))}

        return any(follows(ramp.step_at(count)) for count in self.count.fair_counts)

    def _bet(self, step: RampStep, hands: int) -> int:
        """On each hand, as far as the table and the balance allow."""
        return min(at_this_table(step.bet), self.balance // CREDIT // hands)


class BetAdvice(Advice[BetDecision], frozen=True, kw_only=True):
    """A bet has no price here: what it gains or gives up is in the luck earned by counting."""

    VALUES_ARE: ClassVar = "A bet is held to your ramp, and has no price."

    def verdict(self, chosen: Alternative) -> Verdict:
        return Verdict.RIGHT if chosen.choice in self.picks else Verdict.MISTAKE

    def remark(self, chosen: Alternative, verdict: Verdict) -> Remark:
        count, wanted = self.decision.count, self.decision.wanted
        spoiler = f"The {count.system.count_name} was {format_count(count.value)}, which {wanted}."
        what = "That bet" if self.decision.stake else "Sitting out"
        return Remark(f"{what} is {'on' if verdict.correct else 'off'} your ramp.", "", spoiler)


def at_this_table(bet: int) -> int:
    """With nobody else there no round can be sat out, so a 0 is the least bet."""
    return max(bet, Blackjack.BETS[0])


def ramp_bets(ramp: str) -> list[int]:
    """The bets that a kept ramp calls for, least first, for the keys that change the bet."""
    return sorted({at_this_table(step.bet) for step in Ramp.parse(ramp).steps}) if ramp else []


def advise_bet(
    ramp: str,
    system: CountSystem,
    view: BlackjackView,
    balance: Money,
    bets: Sequence[int],
    grade_by: str,
) -> tuple[BetAdvice, str]:
    """The advice, and the choice that these bets are. Every seat is held to the ramp."""
    bets, count = bets[: view.rules.seats], Count.of(view.next_shoe, system)
    decision = BetDecision(
        rules=view.rules,
        running=count.running,
        unseen=count.unseen,
        ramp=ramp,
        balance=balance,
        stake=sum(bets) * CREDIT,
        method=str(Method(system)),
    )
    choice = ", ".join(map(str, bets))
    made = Alternative(choice, "bet", f"bet {choice}" if any(bets) else "sit out", 0)
    options = (made,) if decision.is_on_ramp(bets) else (_BY_THE_RAMP, made)
    advice = BetAdvice(
        decision=decision,
        grade_by=grade_by,
        category=BET,
        situation=Situation(
            (), note=f"{sentence_case(system.count_name)} {format_count(count.value)}"
        ),
        options=options,
        picks=(options[0].choice,),
    )
    return advice, choice
