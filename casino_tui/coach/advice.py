"""The coach's answer to a decision, and the grade that follows from it."""

from typing import NamedTuple

from casino_tui.core.cards import Card
from casino_tui.core.money import CREDIT
from casino_tui.games.video_poker.view import HoldDecision
from casino_tui.play.decisions import Decision
from casino_tui.store.grades import Grade

__all__ = ["Advice", "Alternative", "Grade", "format_cost"]

INSURANCE = "insurance"  # the kind of that decision

# Blackjack values are floating point, so equal ones can differ by rounding.
_EQUAL = 1e-10


class Alternative(NamedTuple):
    choice: str
    words: str  # "four to a flush", or "stay"
    value: float  # for each credit of the stake
    cards: tuple[Card, ...] = ()  # those held


class Advice(NamedTuple):
    decision: Decision
    options: tuple[Alternative, ...]  # best first
    kind: str  # what mistakes are counted under, and what drills repeat
    chart: str | None = None  # the choice of basic strategy

    @property
    def is_hold(self) -> bool:
        return isinstance(self.decision, HoldDecision)

    @property
    def rival(self) -> Alternative | None:
        """The best of the choices that are mistakes."""
        return next((option for option in self.options if not self.is_best(option)), None)

    def option(self, choice: str) -> Alternative:
        return next(option for option in self.options if option.choice == choice)

    def is_best(self, option: Alternative) -> bool:
        return self.options[0].value - option.value < _EQUAL

    def format_value(self, option: Alternative, digits: int = 2) -> str:
        """A hold's value is what comes back; a play's is what is won or lost."""
        return f"{option.value:{'' if self.is_hold else '+'}z.{digits}f}"

    def grade(self, choice: str, *, strict: bool = False) -> Grade:
        best, chosen = self.options[0], self.option(choice)
        if self.is_best(chosen):
            return Grade(True, 0, self.kind, f"Best play: {self._doing(chosen)}.")
        if choice == self.chart and not strict:
            remark = (
                f"Right by the chart. These cards favour {best.words}: {self._gap(best, chosen)}."
            )
            return Grade(True, 0, self.kind, remark)
        cost = (best.value - chosen.value) * self.decision.stake
        return Grade(False, cost, self.kind, self._contrast(best, chosen))

    def explain(self, choice: str, *, strict: bool = False) -> str:
        """Why the answer is what it is, whether or not the player found it."""
        chosen = self.option(choice)
        if not self.is_best(chosen):
            return self.grade(choice, strict=strict).remark
        rival = self.rival
        return self._contrast(chosen, rival) if rival else "Every choice is worth the same."

    def _doing(self, option: Alternative) -> str:
        return f"hold {option.words}" if self.is_hold else option.words

    def _contrast(self, better: Alternative, worse: Alternative) -> str:
        if self.kind == INSURANCE:
            advice = f"{better.words}, rather than {worse.words}"
        elif not self.is_hold:
            advice = f"{better.words}, not {worse.words}"
        elif better.words == worse.words:
            advice = f"hold {_faces(better)}, not {_faces(worse)}"
        elif not worse.cards:
            advice = f"hold {better.words}, rather than nothing"
        else:
            advice = f"hold {better.words}, not {worse.words}"
        return f"{advice[0].upper()}{advice[1:]}: {self._gap(better, worse)}."

    def _gap(self, better: Alternative, worse: Alternative) -> str:
        # A close call gets as many digits as it takes to tell the two apart.
        for digits in range(2, 11):
            high, low = self.format_value(better, digits), self.format_value(worse, digits)
            if high != low:
                break
        return f"{high} against {low}"


def format_cost(cost: float) -> str:
    """Expected money, in credits. A real cost is never shown as nothing."""
    return "under 0.01" if 0 < cost < 0.5 else f"{cost / CREDIT:,.2f}"


def _faces(option: Alternative) -> str:
    return " ".join(map(str, option.cards))
