"""Why one hold beats another: what each is drawing to, how often that comes and what it pays."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from casino_tui.coach.advice import Alternative, faces
from casino_tui.core.words import how_often, sentence_case
from casino_tui.games.video_poker.coach.draws import DrawingHand, Goal, prospect_of
from casino_tui.games.video_poker.state.lines import ALIKE, Shape
from casino_tui.games.video_poker.state.paytable import Wild
from casino_tui.games.video_poker.state.rank_sets import ALL_RANKS
from casino_tui.games.video_poker.state.view import HoldDecision

_NAMES: Final = {Shape.NATURAL_ROYAL_FLUSH: "a royal flush", Shape.WILD_ROYAL_FLUSH: "a wild royal"}
_GROUPS: Final = {*ALIKE, Shape.TWO_PAIR, Shape.FOUR_DEUCES}  # they are named with no "a"
_CLEARLY: Final = 1.1  # chances are rounded, so a smaller lead may not show in them
_NEARLY: Final = 0.8
_LONG_SHOT: Final = 1 / 40  # without its pay, such a chance is no argument


class _Detail(NamedTuple):
    """How much is said of a hold."""

    goals: int = 1
    outs: bool = True
    pays: bool = True
    sure: bool = True


class Case(Struct, frozen=True):
    """What can be said for a hold. Each `room` is a number of characters."""

    decision: HoldDecision
    hold: Alternative
    sure: Goal | None
    goals: Sequence[Goal]  # in the order that they are told

    @classmethod
    def of(cls, decision: HoldDecision, hold: Alternative, chances: Sequence[float]) -> Self:
        return cls(decision, hold, *prospect_of(decision, chances))

    @property
    def floor(self) -> float:
        return self.sure.pay if self.sure else 0

    def worth(self, goals: int) -> float:
        """What a reader would make of the figures for so many goals."""
        gains = (goal.chance * (goal.pay - self.floor) for goal in self.goals[:goals])
        return self.floor + sum(gains)

    def chance_of(self, goal: Goal) -> float:
        """Of another hold's goal."""
        return next((own.chance for own in self.goals if _is_alike(own, goal)), 0)

    def alone(self, room: int) -> str:
        details = (_Detail(), _Detail(pays=False), _Detail(outs=False, pays=False))
        return _first_that_fits(map(self.sentence, details), room)

    def against(self, worse: "Case", room: int) -> str:
        """It always comes down on the side of this hold."""
        if self.floor == worse.floor and (goal := self._edge_over(worse)):
            ways = _by_one_goal(replace(self, goals=[goal]), worse)
        else:
            ways = _side_by_side(self, worse)
        return _first_that_fits(ways, room)

    def _edge_over(self, worse: "Case") -> Goal | None:
        """Where the worse hold has no draw of its own: a goal that this one makes more often."""
        if not (self.goals and worse.goals):
            return None
        own = worse.goals[0]
        if not _is_alike(own, self.goals[0]) and self.chance_of(own) < _NEARLY * own.chance:
            return None
        ahead = [goal for goal in self.goals if goal.chance > _CLEARLY * worse.chance_of(goal)]
        if self.goals[0] in ahead:
            return self.goals[0]
        return max(ahead, key=lambda g: (g.chance - worse.chance_of(g)) * g.pay, default=None)

    def sentence(self, detail: _Detail) -> str:
        return f"{sentence_case(self.clauses(detail).replace('×', '× the bet', 1))}."

    def beside(self, words: str) -> str:
        """The sentence about the worse hold."""
        held = self.hold.cards
        return f"With {'all five' if len(held) == 5 else faces(held) or 'five new cards'}, {words}."

    def clauses(self, detail: _Detail) -> str:
        goals = self.goals[: detail.goals]
        clauses = [self._drawing_to(goal, detail) for goal in goals[:1]]
        clauses += [f"{_named(goal, detail)} {how_often(goal.chance)}" for goal in goals[1:]]
        if self.sure and (detail.sure or not clauses):
            clauses.insert(0, f"you keep {_named(self.sure, detail)}")
        return ", and ".join(clauses) or "nothing can pay"

    def _drawing_to(self, goal: Goal, detail: _Detail) -> str:
        hand, often, held = _named(goal, detail), how_often(goal.chance), self.hold.cards
        outs = DrawingHand(self.decision, held).outs(goal) if detail.outs else None
        if outs is None:
            return f"{hand} comes {often}"
        # The chance is that of the hand, which may also come in ways that are not named.
        has_wilds = self.decision.rules.table.wild is not Wild.NONE
        other_ways = has_wilds or (goal.shape in _GROUPS and len(held) < 4)
        makes = "make" if outs.several else "makes"
        return f"{outs.words} {makes} {hand}, {'which comes ' * other_ways}{often}"


# Each of these gives its ways of saying it, the fullest first.


def _by_one_goal(better: Case, worse: Case) -> Iterator[str]:
    goal = better.goals[0]
    often = how_often(chance) if (chance := worse.chance_of(goal)) else ""
    if often == how_often(goal.chance):
        rival = "it comes a little less often"
    else:
        rival = f"it comes only {often}" if often else "it cannot come"
    for detail in (_Detail(), _Detail(sure=False), _Detail(sure=False, outs=False)):
        yield f"{better.sentence(detail)} {worse.beside(rival)}"


def _side_by_side(better: Case, worse: Case) -> Iterator[str]:
    def both(ours: _Detail, theirs: _Detail) -> str:
        return f"{better.sentence(ours)} {worse.beside(worse.clauses(theirs))}"

    full = _Detail(sure=better.floor != worse.floor)
    no_outs, no_pays = full._replace(outs=False), full._replace(pays=False)
    bare = no_outs._replace(pays=False)
    least = bare._replace(goals=0) if worse.sure and full.sure else bare
    to_beat = worse.floor + _CLEARLY * (worse.worth(1) - worse.floor)
    if goals := next((count for count in (1, 2) if better.worth(count) > to_beat), 0):
        ours = full._replace(goals=goals)
        yield from (both(ours._replace(sure=True), full), both(ours, full), both(ours, no_outs))
    if better.floor > to_beat:
        yield from (both(no_pays, bare), both(no_pays, least))

    # The figures that there is room for do not settle it, so the averages do.
    less = 1 - worse.hold.value / better.hold.value
    by = "a little" if less < 0.01 else f"{min(less, 0.99):.0%}"
    overall = f" Overall that hold pays {by} less." if worse.hold.value else ""
    is_long_shot = better.goals and better.goals[0].chance < _LONG_SHOT
    shorter = no_outs if is_long_shot else no_pays
    tersest = bare._replace(sure=False)
    for pair in ((full, full), (shorter, shorter), (shorter, bare), (bare, bare), (bare, least)):
        yield both(*pair) + overall
    yield both(tersest, least) + overall


def _is_alike(one: Goal, other: Goal) -> bool:
    return (one.shape, one.pay) == (other.shape, other.pay)


def _named(goal: Goal, detail: _Detail) -> str:
    line, *others = goal.lines
    if goal.shape is Shape.PAIR:
        name = "a pair" if line.ranks == ALL_RANKS else "a high pair"
    elif line.needs_kicker and not others:
        name = line.label[0].lower() + line.label[1:]
    else:
        name = _NAMES.get(goal.shape, "a " * (goal.shape not in _GROUPS) + goal.shape.label)
        name = name.lower()
    pay = f"{goal.pay:,.1f}".removesuffix(".0")
    return f"{name} ({'at least ' * goal.may_pay_more}{pay}×)" if detail.pays else name


def _first_that_fits(ways: Iterable[str], room: int) -> str:
    """Or else the last."""
    for words in ways:
        if len(words) <= room:
            break
    return words
