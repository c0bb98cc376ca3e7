"""A counter's bets, graded against the ramp that they keep."""

from collections.abc import Sequence
from typing import ClassVar, Final

from msgspec import Struct

from casino_tui.coach.advice import Advice, Alternative, NamedCategory, Remark, Situation, Verdict
from casino_tui.core.cards import Card
from casino_tui.core.money import CREDIT, Money
from casino_tui.games.blackjack.counting.count import Count, format_count
from casino_tui.games.blackjack.counting.ramp import Ramp
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.state.view import BlackjackView

# One kind for all counts, and no amount in the choice that is taught: either would tell the count.
BET: Final = NamedCategory("the-size-of-the-bet")
_BY_THE_RAMP = Alternative("ramp", "ramp", "bet by your ramp", 0)


class BetDecision(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    rules: BlackjackRules
    running: int
    unseen: int  # cards
    ramp: str
    balance: Money
    stake: Money
    cards: tuple[Card, ...] = ()

    @property
    def count(self) -> Count:
        return Count(self.running, self.unseen)

    @property
    def right_bets(self) -> list[int]:
        """For each fair true count, the ramp's bet as far as the table and the balance allow."""
        ramp, affordable = Ramp.parse(self.ramp), self.balance // CREDIT // self.rules.seats
        return [min(at_this_table(ramp.bet(true)), affordable) for true in self.count.fair_counts]


class BetAdvice(Advice[BetDecision], frozen=True, kw_only=True):
    """A bet has no price here: what it gains or gives up is in the luck earned by counting."""

    VALUES_ARE: ClassVar = "A bet is held to your ramp, and has no price."

    def verdict(self, chosen: Alternative) -> Verdict:
        return Verdict.RIGHT if chosen.choice in self.picks else Verdict.MISTAKE

    def remark(self, chosen: Alternative, verdict: Verdict) -> Remark:
        true, bet = self.decision.count.value, self.decision.right_bets[0]
        sits_out = Ramp.parse(self.decision.ramp).bet(true) == 0
        wanted = f"sits out, so bet {bet}" if sits_out else f"calls for {bet}"
        spoiler = f"The true count was {format_count(true)}, which {wanted}."
        return Remark(f"That bet is {'on' if verdict.correct else 'off'} your ramp.", "", spoiler)


def at_this_table(bet: int) -> int:
    """No round can be sat out here, so a 0 is the least bet."""
    return max(bet, Blackjack.BETS[0])


def ramp_bets(ramp: str) -> list[int]:
    """The bets that a kept ramp calls for, least first, for the keys that change the bet."""
    return sorted({at_this_table(step.bet) for step in Ramp.parse(ramp).steps}) if ramp else []


def advise_bet(
    ramp: str, view: BlackjackView, balance: Money, bets: Sequence[int], grade_by: str
) -> tuple[BetAdvice, str]:
    """The advice, and the choice that these bets are. Every seat is held to the ramp."""
    bets, (running, unseen, _) = bets[: view.rules.seats], Count.of(view.next_shoe)
    decision = BetDecision(
        rules=view.rules,
        running=int(running),
        unseen=unseen,
        ramp=ramp,
        balance=balance,
        stake=sum(bets) * CREDIT,
    )
    choice = ", ".join(map(str, bets))
    made = Alternative(choice, "bet", f"bet {choice}", 0)
    options = (made,) if set(bets) <= set(decision.right_bets) else (_BY_THE_RAMP, made)
    advice = BetAdvice(
        decision=decision,
        grade_by=grade_by,
        category=BET,
        situation=Situation((), note=f"True count {format_count(decision.count.value)}"),
        options=options,
        picks=(options[0].choice,),
    )
    return advice, choice
