"""Which play to make, and why."""

from collections.abc import Mapping
from typing import ClassVar, Self

from msgspec.structs import replace

from casino_tui.coach.advice import (
    PERFECT,
    Advice,
    Alternative,
    Remark,
    Situation,
    Verdict,
    best_choices,
    faces,
)
from casino_tui.core.money import Money
from casino_tui.core.words import sentence_case
from casino_tui.games.blackjack.coach import analysis
from casino_tui.games.blackjack.coach.grading import (
    COUNT,
    CountedPlay,
    category_of,
    count_note,
    count_of,
    counted_plays,
)
from casino_tui.games.blackjack.coach.reasons import DOING, Outlook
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
    averages: Mapping[Action, float]  # the values of these cards from a full shoe
    by_count: Mapping[Action, CountedPlay]  # empty unless graded by the count

    def at_stake(self, stake: Money) -> Self:
        return replace(self, decision=replace(self.decision, stake=stake))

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
            return Remark(f"Fine here: {self._exception(move)}.", f"The usual rule: {rule}.")
        if right and not self.is_best(chosen):
            also = f"{DOING[Action(self.options[0].choice)]} would also be fine, just this once."
            return Remark(f"Right: {rule}.", spoiler=sentence_case(also))
        if right:
            return Remark(f"Right: {rule}.")
        why = Outlook(self.decision, self.prospects, self.averages).reason(taught, move)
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
            fine = f"Fine here: the very cards left favour {DOING[Action(chosen.choice)]}."
            return Remark(fine, f"By the count alone, {self.pick.words}.", spoiler)
        return Remark(f"{sentence_case(self.pick.words)}.", "The count decides this one.", spoiler)

    def _against_the_chart(self, best: Alternative, *, right: bool) -> Remark:
        exception = sentence_case(self._exception(Action(best.choice)))
        why = f"{exception}: the usual play is to {self.option(self.by_chart).words}."
        rule = f"Right: {best.words}." if right else f"{sentence_case(best.words)}."
        note = self.situation.note
        return Remark(rule, why, note and f"{note}.")

    def _exception(self, best: Action) -> str:
        """Of a best play that is not the chart's."""
        if self.is_best(self.option(self.by_chart)):
            return f"{DOING[best]} is just as good"
        if self.averages[best] > self.averages[self.by_chart]:
            return f"{faces(self.decision.cards)} is an exception"
        return f"the cards left in the shoe favour {DOING[best]}"


class _AdviceBeforeLooking(PlayAdvice, frozen=True, kw_only=True):
    VALUES_ARE: ClassVar = "Won or lost for each credit bet, the dealer's blackjack included."


def advise_play(decision: PlayDecision, grade_by: str) -> PlayAdvice:
    from casino_tui.games.blackjack.odds.results import prospects  # NumPy loads on the worker

    options, chart = _options(decision), analysis.chart(decision.rules)
    by_chart, best = chart.move(decision), best_choices(options)
    counting = grade_by == COUNT
    by_count = counted_plays(decision) if counting else {}
    note = count_note(count_of(decision)) if counting or not is_off_the_top(decision) else ""
    from_a_full_shoe = options if is_off_the_top(decision) else _options(off_the_top(decision))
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
        prospects=prospects(decision),
        averages={Action(each.choice): each.value for each in from_a_full_shoe},
        by_count=by_count,
    )


def is_off_the_top(decision: PlayDecision) -> bool:
    return sum(decision.unseen) + len(decision.cards) + 1 == DECK * decision.rules.decks


def off_the_top(decision: PlayDecision) -> PlayDecision:
    """The same cards, dealt from a full shoe."""
    unseen = shoe_without((*decision.cards, decision.up), decision.rules.decks)
    return replace(decision, unseen=unseen, discards=(0,) * 10)


def _options(decision: PlayDecision) -> tuple[Alternative, ...]:
    from casino_tui.games.blackjack.odds.decision import values as exact_values

    values = exact_values(decision)
    words = {action: action.label.lower() for action in values} | _INSURANCE
    if decision.is_even_money:
        # The odds value the side bet; the player thinks of the whole hand, which it makes a sure 1.
        values = {action: value + 1 - values[Action.INSURE] for action, value in values.items()}
        words = _EVEN_MONEY
    ranked = sorted(values.items(), key=lambda item: -item[1])
    return tuple(Alternative(play, play, words[play], value) for play, value in ranked)
