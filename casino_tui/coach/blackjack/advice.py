"""Which play to make, and why."""

from typing import ClassVar

from casino_tui.coach.advice import (
    PERFECT,
    Advice,
    Alternative,
    Remark,
    Situation,
    Verdict,
    best_choices,
)
from casino_tui.coach.blackjack import analysis
from casino_tui.coach.blackjack.kinds import kind_of
from casino_tui.coach.kinds import sentence_case
from casino_tui.games.blackjack.actions import Action, PlayDecision

_INSURANCE = {Action.INSURE: "insure", Action.DECLINE: "decline"}
_EVEN_MONEY = {Action.INSURE: "take even money", Action.DECLINE: "play on"}


class PlayAdvice(Advice[PlayDecision], frozen=True, kw_only=True):
    VALUES_ARE: ClassVar = "What is won or lost for each credit bet, on average."
    SIGNED: ClassVar = True

    def remark(self, chosen: Alternative, verdict: Verdict) -> Remark:
        best, pick = self.options[0], self.pick
        if verdict is Verdict.BEST:
            return Remark(f"The chart says {pick.words}.", f"Only these cards favour {best.words}.")
        if verdict is Verdict.RIGHT and not self.is_best(chosen):
            return Remark("Right by the chart.", spoiler=f"These cards favour {best.words}.")
        if verdict is Verdict.RIGHT:
            return Remark(f"Best play: {chosen.words}.")
        worth = f"It is worth {self.format_value(pick)}, against {self.format_value(chosen)}."
        return Remark(sentence_case(f"{pick.words}."), worth)


def advise_play(decision: PlayDecision, standard: str) -> PlayAdvice:
    values = analysis.values(decision)
    words = {action: action.label.lower() for action in values} | _INSURANCE
    if decision.is_even_money:
        # The odds value the side bet; the player thinks of the whole hand, which it makes a sure 1.
        values = {action: value + 1 - values[Action.INSURE] for action, value in values.items()}
        words = _EVEN_MONEY
    ranked = sorted(values.items(), key=lambda item: -item[1])
    options = tuple(Alternative(play, play, words[play], value) for play, value in ranked)
    return PlayAdvice(
        decision=decision,
        standard=standard,
        kind=kind_of(decision),
        situation=Situation(decision.cards, (decision.up,)),
        options=options,
        picks=best_choices(options) if standard == PERFECT else (analysis.chart_move(decision),),
    )
