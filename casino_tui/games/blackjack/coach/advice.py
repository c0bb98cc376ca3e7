"""Which play to make, and why."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec.structs import replace

from casino_tui.coach.advice import (
    PERFECT,
    Advice,
    Alternative,
    Remark,
    Situation,
    Verdict,
    best_choices,
)
from casino_tui.core.words import sentence_case
from casino_tui.games.blackjack.coach import analysis
from casino_tui.games.blackjack.coach.categories import category_of
from casino_tui.games.blackjack.coach.grading import (
    COUNT,
    CountedPlay,
    count_note,
    count_of,
    counted_plays,
)
from casino_tui.games.blackjack.coach.reasons import DOING, reason
from casino_tui.games.blackjack.counting.count import DECK, format_count
from casino_tui.games.blackjack.state.actions import Action, PlayDecision, shoe_without
from casino_tui.games.blackjack.strategy.chart import Chart
from casino_tui.games.blackjack.strategy.prospects import Prospects
from casino_tui.games.blackjack.strategy.rule_text import saying

_INSURANCE = {Action.INSURE: "insure", Action.DECLINE: "decline"}
_EVEN_MONEY = {Action.INSURE: "take even money", Action.DECLINE: "play on"}


class PlayAdvice(Advice[PlayDecision], frozen=True, kw_only=True):
    """Only a remark's spoiler tells of the count. Its chances are those of a full shoe."""

    VALUES_ARE: ClassVar = "What is won or lost for each credit bet, on average."
    VALUE_HEADING: ClassVar = "Average gain"
    SIGNED: ClassVar = True

    chart: Chart
    by_chart: Action
    prospects: Prospects
    by_count: Mapping[Action, CountedPlay]  # empty unless graded by the count
    departure: str  # what makes the best play differ from the chart's, where it does

    def remark(self, chosen: Alternative, verdict: Verdict) -> Remark:
        right = verdict is Verdict.RIGHT
        move, taught = Action(chosen.choice), Action(chosen.choice if right else self.picks[0])
        counted = self.by_count.get(taught)
        if counted and (move in counted.rivals or taught is not self.by_chart):
            return self._by_the_count(counted, chosen, verdict)
        if taught is not self.by_chart:
            return self._against_the_chart(self.option(taught), right=right)
        rule = saying(self.chart, self.decision, move)
        if verdict is Verdict.BEST:
            return Remark(
                f"The chart says: {rule}.", f"{sentence_case(self._beside_the_chart(move))}."
            )
        if right:
            better = f"{sentence_case(self.departure)} {DOING[Action(self.options[0].choice)]}."
            return Remark(f"Right: {rule}.", spoiler="" if self.is_best(chosen) else better)
        why = reason(self.decision, self.prospects, taught, move)
        return Remark(f"{sentence_case(rule)}.", why)

    def _by_the_count(self, counted: CountedPlay, chosen: Alternative, verdict: Verdict) -> Remark:
        exact = count_of(self.decision).value
        judged = f", or {format_count(counted.count)} with the decks judged to a half"
        count = format_count(exact) + judged * (counted.count != exact)
        rule = counted.rule and f"{sentence_case(counted.rule)}. "
        spoiler = f"{rule}The count is {count}."
        if verdict is Verdict.RIGHT:
            return Remark("Right for the count.", spoiler=spoiler)
        if verdict is Verdict.BEST:
            only = f"Only these very cards and this shoe favour {DOING[Action(chosen.choice)]}."
            return Remark(f"The count says to {self.pick.words}.", only, spoiler)
        return Remark(f"{sentence_case(self.pick.words)}.", "The count decides this one.", spoiler)

    def _against_the_chart(self, best: Alternative, *, right: bool) -> Remark:
        usual = self.option(self.by_chart).words
        why = f"The chart says to {usual}; {self._beside_the_chart(Action(best.choice))}."
        rule = f"Right: {best.words}." if right else f"{sentence_case(best.words)}."
        note = self.situation.note
        return Remark(rule, why, note and f"{note}.")

    def _beside_the_chart(self, best: Action) -> str:
        """Of a best play that is not the chart's."""
        if self.is_best(self.option(self.by_chart)):
            return f"{DOING[best]} is just as good here"
        return f"only {self.departure} {DOING[best]}"


class _AdviceBeforeLooking(PlayAdvice, frozen=True, kw_only=True):
    VALUES_ARE: ClassVar = "Won or lost for each credit bet, the dealer's blackjack included."


def advise_play(decision: PlayDecision, grade_by: str) -> PlayAdvice:
    options, chart = _options(decision), analysis.chart(decision.rules)
    by_chart, best = chart.move(decision), best_choices(options)
    counting = grade_by == COUNT
    by_count = counted_plays(decision) if counting else {}
    note = count_note(count_of(decision)) if counting or not is_off_the_top(decision) else ""
    unlooked = decision.natural_possible and not decision.is_insurance
    return (_AdviceBeforeLooking if unlooked else PlayAdvice)(
        decision=decision,
        grade_by=grade_by,
        category=category_of(decision),
        situation=Situation(decision.cards, (decision.up,), note),
        options=options,
        picks=best if grade_by == PERFECT else tuple(by_count) or (by_chart,),
        by_chart=by_chart,
        chart=chart,
        prospects=analysis.prospects(decision),
        by_count=by_count,
        departure=_departure(decision, best) if best != (by_chart,) else "",
    )


def is_off_the_top(decision: PlayDecision) -> bool:
    return sum(decision.unseen) + len(decision.cards) + 1 == DECK * decision.rules.decks


def off_the_top(decision: PlayDecision) -> PlayDecision:
    """The same cards, dealt from a full shoe."""
    unseen = shoe_without((*decision.cards, decision.up), decision.rules.decks)
    return replace(decision, unseen=unseen, discards=(0,) * 10)


def _options(decision: PlayDecision) -> tuple[Alternative, ...]:
    values = analysis.values(decision)
    words = {action: action.label.lower() for action in values} | _INSURANCE
    if decision.is_even_money:
        # The odds value the side bet; the player thinks of the whole hand, which it makes a sure 1.
        values = {action: value + 1 - values[Action.INSURE] for action, value in values.items()}
        words = _EVEN_MONEY
    ranked = sorted(values.items(), key=lambda item: -item[1])
    return tuple(Alternative(play, play, words[play], value) for play, value in ranked)


def _departure(decision: PlayDecision, best: tuple[str, ...]) -> str:
    from_any_shoe = is_off_the_top(decision) or _options(off_the_top(decision))[0].choice in best
    return "these very cards favour" if from_any_shoe else "this shoe favours"
