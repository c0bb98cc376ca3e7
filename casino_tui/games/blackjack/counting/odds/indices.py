"""Index plays: the counts at which the exact values of two plays cross."""

from collections.abc import Iterator, Mapping

import numpy as np

from casino_tui.core.long_work import Interruptible, finish
from casino_tui.engine.arrays import Flags, Floats, Ints
from casino_tui.games.blackjack.counting.count import HI_LO, CountSystem
from casino_tui.games.blackjack.counting.indices import IndexPlay, Indices, played_as
from casino_tui.games.blackjack.counting.odds.richness import CountsMet
from casino_tui.games.blackjack.counting.odds.shoes_at_count import (
    STAY_OR_HIT,
    Question,
    column_curves,
    insurance_curve,
)
from casino_tui.games.blackjack.odds.basic import chart
from casino_tui.games.blackjack.state.actions import Action
from casino_tui.games.blackjack.state.rules import BlackjackRules, rules_of_play
from casino_tui.games.blackjack.strategy.chart import UPS, Chart

_WORTH_LEARNING = (-6, 9)  # the richness, on Hi-Lo's scale, between which an index is listed
_RAREST = 1e-6  # the share of rounds below which a count is not really met

_derived: dict[tuple[BlackjackRules, CountSystem], Indices] = {}


def derive_indices(rules: BlackjackRules, system: CountSystem = HI_LO) -> Indices:
    """Every index play that is worth learning, the most valuable first."""
    return finish(index_steps(rules, system))


def index_steps(rules: BlackjackRules, system: CountSystem = HI_LO) -> Interruptible[Indices]:
    """`derive_indices` in short steps, for a caller that may stop or pause."""
    rules = rules_of_play(rules)
    if (rules, system) not in _derived:
        _derived[rules, system] = yield from _derive(rules, system)
    return _derived[rules, system]


def _derive(rules: BlackjackRules, system: CountSystem) -> Interruptible[Indices]:
    basic, met = chart(rules), CountsMet.of(rules, system)
    richness = met.richness / system.scale  # (counts,), as are the arrays below
    listed = (_WORTH_LEARNING[0] <= richness.round(9)) & (richness.round(9) < _WORTH_LEARNING[1])
    listed &= met.shares > _RAREST
    # Plays are ranked for a usual counter: one who bets 1 up to Hi-Lo's +1, and 12 from its +4.
    stakes = met.shares * np.clip(4 * (richness - 1.5), 1, 12)
    insurance = met.powers @ insurance_curve(rules.decks, system)

    plays = []
    for up in UPS:
        for question, chance, curves in (yield from column_curves(rules, system, basic, up)):
            values = {play: met.powers @ curve for play, curve in curves.items()}
            if up == 1 and rules.surrenders_early(up) and Action.SURRENDER in values:
                # Only a hand that plays on is offered insurance.
                values[Action.SURRENDER] -= np.maximum(insurance, 0)
            plays += _crossings(question, values, basic, met.counts, listed, chance * stakes)
    plays.sort(key=lambda play: -play.gain)

    insured = met.counts[(insurance > 0) & (met.shares > _RAREST)].tolist()
    neutral = system.neutral(rules.decks)
    return Indices(basic, min(insured, default=None), tuple(plays), system, neutral)


def _crossings(
    question: Question,
    values: Mapping[Action, Floats],
    basic: Chart,
    counts: Ints,
    listed: Flags,
    stakes: Floats,
) -> list[IndexPlay]:
    """Where a question's best play changes; and where it does once surrender is closed."""
    cell, offered = question.cell, question.plays
    closed = tuple(play for play in offered if play is not Action.SURRENDER)
    changes = {*_changes(values, offered, listed), *_changes(values, closed, listed)}

    gains: dict[IndexPlay, float] = {}
    for place, above, below in sorted(changes):
        if _is_asked_here(question, frozenset((above, below)), basic):
            by_chart = min(above, below, key=basic.ranked[cell].index)
            by_index = np.where(counts >= counts[place], values[above], values[below])
            gain = float(stakes @ (by_index - values[by_chart]))
            gains[IndexPlay(cell, above, below, counts.item(place), max(gain, 0))] = gain
    # Two plays may cross more than once. The crossing that gains most is the one to learn.
    return list({play.actions: play for play in sorted(gains, key=gains.__getitem__)}.values())


def _changes(
    values: Mapping[Action, Floats], offered: tuple[Action, ...], listed: Flags
) -> Iterator[tuple[int, Action, Action]]:
    """The place of each listed count that has a new best play, with that play and the last."""
    best = np.argmax([values[play] for play in offered], axis=0)  # (counts,)
    for place in np.flatnonzero((best[1:] != best[:-1]) & listed[1:]).tolist():
        yield place + 1, offered[best[place + 1]], offered[best[place]]


def _is_asked_here(question: Question, rivals: frozenset[Action], basic: Chart) -> bool:
    """A play is listed once, under the question that has most of its hands."""
    if question.cell.kind == "pair":
        return Action.SPLIT in rivals or played_as(basic, question.cell) == question.cell
    return question.any_length or rivals != set(STAY_OR_HIT)
