"""What the chart makes of a shoe that is dealt to its cut card.

Rounds rich in tens use few cards, so more rounds are dealt from what they leave. That costs the
player a little, most with few decks, and no formula gives it exactly.
"""

from functools import partial
from typing import Final

from casino_tui.core.chance import Chance
from casino_tui.core.long_work import Report, unreported
from casino_tui.games.blackjack.counting.odds.runs import tally_rounds
from casino_tui.games.blackjack.counting.spread import by_count
from casino_tui.games.blackjack.odds import chart, chart_edge
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.records.risk.margins import Figure
from casino_tui.records.risk.simulation import Z_95

_ROUNDS: Final = 12_000_000


def dealt_edge(rules: BlackjackRules, report: Report = unreported) -> Figure:
    """The mean winnings of a flat bet of 1, over all the rounds of a shoe at one seat."""
    if not rules.penetration:
        return Figure(chart_edge(rules))
    progress = partial(report, "Dealing to the cut card")
    # A fixed seed, so that a question always gets the same answer.
    tally = tally_rounds(rules, chart(rules), _ROUNDS, Chance(0), progress=progress)
    (all_counts,) = by_count(tally, range(1))
    return Figure(all_counts.ev, Z_95 * all_counts.ev_error)
