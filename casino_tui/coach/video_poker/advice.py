"""Which cards to hold, and why."""

from typing import ClassVar

from casino_tui.coach.advice import (
    Advice,
    Alternative,
    Remark,
    Situation,
    Verdict,
    best_choices,
    faces,
)
from casino_tui.coach.kinds import NamedKind, sentence_case
from casino_tui.coach.video_poker import analysis
from casino_tui.coach.video_poker.hold_words import describe_hold
from casino_tui.core.cards import format_cards
from casino_tui.games.holding import kept
from casino_tui.games.video_poker.view import HoldDecision


class HoldKind(NamedKind, frozen=True):
    """The sort of hold that is right."""

    @property
    def title(self) -> str:
        return f"When to hold {self.words}"


class HoldAdvice(Advice[HoldDecision], frozen=True, kw_only=True):
    VALUES_ARE: ClassVar = "What comes back for each credit bet, on average."

    def remark(self, chosen: Alternative, verdict: Verdict) -> Remark:
        if verdict.correct:
            return Remark(f"Best play: hold {chosen.words}.")
        pick = self.pick
        rule = f"Hold {faces(pick.cards)}." if pick.cards else "Draw five new cards."
        better, worse = (each.words if each.cards else "a new hand" for each in (pick, chosen))
        if better == worse:
            better, worse = "it", faces(chosen.cards)
        return Remark(rule, sentence_case(f"{better} beats {worse}."))


def advise_hold(decision: HoldDecision, standard: str) -> HoldAdvice:
    values = analysis.hold_values(decision)
    options = [_option(decision, mask, value) for mask, value in enumerate(values)]
    options.sort(key=lambda option: (-option.value, len(option.cards)))
    return HoldAdvice(
        decision=decision,
        standard=standard,
        kind=HoldKind(options[0].key),
        situation=Situation(decision.cards),
        options=tuple(options),
        picks=best_choices(options),
    )


def kind_of(decision: HoldDecision) -> HoldKind:
    values = analysis.hold_values(decision)
    best = min(range(len(values)), key=lambda mask: (-values[mask], mask.bit_count()))
    return HoldKind(_option(decision, best, values[best]).key)


def _option(decision: HoldDecision, mask: int, value: float) -> Alternative:
    held = kept(decision.cards, mask)
    words = describe_hold(decision.rules.table, decision.cards, mask)
    return Alternative(format_cards(held), words.replace(" ", "-"), words, value, held)
