"""The coach's answer to a decision in any game, and the grade that follows from it."""

from collections.abc import Iterable
from typing import ClassVar, Final, Generic, NamedTuple, Self, TypeVar

from msgspec import Struct

from casino_tui.core.cards import AnyCard, Card
from casino_tui.core.money import CREDIT, Money
from casino_tui.core.words import sentence_case
from casino_tui.engine.events import Decision
from casino_tui.store.grades import Verdict


class HandCategory(Struct, frozen=True):
    """Only its key is saved, so its words are free to change."""

    @property
    def key(self) -> str:
        """Such as `hard:16:10`. Its tutor can read it back."""
        raise NotImplementedError

    @property
    def words(self) -> str:
        """For the middle of a sentence: "hard 16 against a ten"."""
        raise NotImplementedError

    @property
    def title(self) -> str:
        """To stand alone."""
        return sentence_case(self.words)


class NamedCategory(HandCategory, frozen=True):
    """A category with nothing to it but a name, such as `insurance` or `four-to-a-flush`."""

    name: str

    @property
    def key(self) -> str:
        return self.name

    @property
    def words(self) -> str:
        return self.name.replace("-", " ")


__all__ = ["Advice", "Alternative", "Grade", "Remark", "Situation", "Verdict", "format_cost"]

DecisionT_co = TypeVar("DecisionT_co", bound=Decision, covariant=True)

PERFECT: Final = "perfect"  # what every tutor can grade by
SLIP: Final = 0.02  # of the stake: a mistake that gives up less is only a slip

# Some values are floating point, so equal ones can differ by rounding.
_EQUAL = 1e-10


class Alternative(Struct, frozen=True):
    choice: str  # as the game saves it
    key: str  # the same for like choices in other hands: a drill item is kept under it
    words: str  # "four to a flush", or "stay"
    value: float  # for each credit of the stake
    cards: tuple[AnyCard, ...] = ()  # those held


class Situation(NamedTuple):
    """What the player was looking at."""

    cards: tuple[AnyCard, ...]
    against: tuple[AnyCard, ...] = ()  # the dealer's
    note: str = ""  # what else the answer rests on, such as the count: a spoiler


class Remark(NamedTuple):
    """Whole sentences, with cards written like 10♣. The cost is the grade's."""

    rule: str
    reason: str = ""
    spoiler: str = ""  # it gives the count away, so it is left out while that is hidden
    aside: str = ""  # such as where the strategy has it: the first to go where room is short

    def text(self, *, spoilers: bool = True) -> str:
        parts = (self.rule, self.reason, self.spoiler if spoilers else "", self.aside)
        return " ".join(filter(None, parts))


class Grade(NamedTuple):
    verdict: Verdict
    given_up: float  # expected money, beside the exact best
    remark: Remark

    @property
    def correct(self) -> bool:
        return self.verdict.correct

    @property
    def cost(self) -> float:
        """What is put down to mistakes."""
        return 0 if self.correct else self.given_up


class Excerpt(Struct, frozen=True):
    """The few lines of a strategy that are learnt together."""

    lines: tuple[str, ...]
    place: int  # of the one that answers the decision


class Advice(Struct, Generic[DecisionT_co], frozen=True, kw_only=True):
    """All that a screen needs of a decision. A tutor's own subclass supplies the remarks."""

    VALUES_ARE: ClassVar[str]  # what the figure beside a choice means
    VALUE_HEADING: ClassVar[str] = "Average pay"  # for a column of them
    SIGNED: ClassVar[bool] = False  # values are what is won or lost, and not what comes back

    decision: DecisionT_co
    grade_by: str
    category: HandCategory
    situation: Situation
    options: tuple[Alternative, ...]  # best first
    picks: tuple[str, ...]  # the choices that follow the strategy; the first is the one taught
    excerpt: Excerpt | None = None

    def remark(self, chosen: Alternative, verdict: Verdict) -> Remark:
        """It is called between keys, so whatever takes odds is worked out beforehand."""
        raise NotImplementedError

    def at_stake(self, stake: Money) -> Self:
        """For remarks that speak of another bet than the decision's own."""
        return self

    @property
    def pick(self) -> Alternative:
        return self.option(self.picks[0])

    @property
    def rival(self) -> Alternative | None:
        """The best of the choices that are mistakes."""
        return next((each for each in self.options if not self.verdict(each).correct), None)

    @property
    def margin(self) -> float:
        """What the most tempting mistake gives up, for each credit of the stake."""
        rival = self.rival
        return self.options[0].value - rival.value if rival else 0

    @property
    def shows_cards(self) -> bool:
        """A choice is some of the cards, and not a word alone."""
        return any(option.cards for option in self.options)

    def option(self, choice: str) -> Alternative:
        return next(option for option in self.options if option.choice == choice)

    def is_best(self, option: Alternative) -> bool:
        return self.options[0].value - option.value < _EQUAL

    def format_value(self, option: Alternative, digits: int = 2) -> str:
        return f"{option.value:{'+' if self.SIGNED else ''}z.{digits}f}"

    def verdict(self, chosen: Alternative) -> Verdict:
        if chosen.choice in self.picks:
            return Verdict.RIGHT
        if self.is_best(chosen):
            return Verdict.BEST
        return Verdict.SLIP if self.options[0].value - chosen.value < SLIP else Verdict.MISTAKE

    def grade(self, choice: str) -> Grade:
        chosen = self.option(choice)
        verdict = self.verdict(chosen)
        loss = 0 if self.is_best(chosen) else self.options[0].value - chosen.value
        return Grade(verdict, loss * self.decision.stake, self.remark(chosen, verdict))

    def explain(self, choice: str | None = None) -> Remark:
        """Why the answer is what it is: for a hint, or after a drill's answer, right or wrong."""
        chosen = self.option(choice) if choice is not None else self.pick
        if chosen.choice in self.picks:
            chosen = self.rival or chosen
        return self.remark(chosen, self.verdict(chosen))


def best_choices(options: Iterable[Alternative]) -> tuple[str, ...]:
    """The picks of perfect play, from options that come best first."""
    ranked = list(options)
    return tuple(each.choice for each in ranked if ranked[0].value - each.value < _EQUAL)


def faces(cards: Iterable[AnyCard]) -> str:
    """Cards as a remark names them: 4♥ 10♣."""
    return " ".join(
        card.rank.index + card.suit.symbol if isinstance(card, Card) else card.code
        for card in cards
    )


def format_cost(cost: float) -> str:
    """Expected money, in credits. A real cost is never shown as nothing."""
    return "under 0.01" if 0 < cost < 0.5 else f"{cost / CREDIT:,.2f}"
