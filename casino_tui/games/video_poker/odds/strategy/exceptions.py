"""The exceptions of a perfect card: choose the rule that wins back most, and repeat."""

from collections import defaultdict
from typing import Final

import numpy as np

from casino_tui.core.long_work import Interruptible, Report
from casino_tui.games.video_poker.odds.strategy.hold_table import HoldTable
from casino_tui.games.video_poker.odds.strategy.rule_search import ByLines, Found, RuleSearch
from casino_tui.games.video_poker.strategy.exceptions import hold_names

_MOST: Final = 25
_FEW: Final = 12  # a card stops at so many, or as soon after as it has won back enough
_ENOUGH: Final = 0.9  # of what its lines lose
# The holds that may be weighed, in all and for one rule. Only a made-up machine needs so many.
_CASES: Final = 2_000_000
_CASES_AT_ONCE: Final = 200_000


def find_exceptions(
    holds: HoldTable, played: ByLines, report: Report
) -> Interruptible[list[Found]]:
    """In the order in which they are to be read."""
    losses = holds.shares * (holds.at(holds.values, holds.best) - played.values)  # (deals,)
    names = [hold_names(holds.table, kind) for kind in holds.kinds]
    is_open = np.ones(len(losses), bool)  # (deals,): no exception plays it yet
    # A rivalry is a line, and the name of a hold that can beat it. Each has a hope of what its
    # best rule would win, and that rule is sought only when no other hope is higher.
    hopes: dict[tuple[int, str], float] = defaultdict(float)
    for deal in np.flatnonzero(losses).tolist():
        for name in names[holds.ids[deal, holds.best[deal]]]:
            hopes[int(played.lines[deal]), name] += losses[deal]
    sought: dict[tuple[int, str], Found] = {}
    found: list[Found] = []
    won, cases_left = 0.0, _CASES  # what is won is a share of the losses
    while hopes and len(found) < (_FEW if won >= _ENOUGH else _MOST):
        line, name = rivalry = max(hopes, key=hopes.__getitem__)
        if rivalry in sought:
            found.append(best := sought[rivalry])
            is_open[best.deals] = False
            sought = {each: sought[each] for each in sought if each[0] != line}
            won += best.gain / losses.sum()
            report("Finding the exceptions", (won + len(found) / _MOST) / 2)
            continue
        deals = np.flatnonzero(is_open & (played.lines == line))
        has_name = np.array([name in each for each in names])  # (kinds,)
        places, masks = np.nonzero(has_name[holds.ids[deals]] & ~played.fits[deals])  # (cases,)
        rule = None
        if len(masks) <= min(cases_left, _CASES_AT_ONCE):
            cases_left -= len(masks)
            search = RuleSearch(holds, played, names, name, deals[places], masks)
            rule = yield from search.best(line)
        yield
        if rule:
            sought[rivalry], hopes[rivalry] = rule, rule.gain
        else:
            del hopes[rivalry]
    return sorted(found, key=lambda each: each.line)
