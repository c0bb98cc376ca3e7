"""What the chart makes of a shoe that is dealt to its cut card.

Rounds rich in tens use few cards, so more rounds are dealt from what they leave. That costs the
player a little, most with few decks, and no formula gives it exactly.
"""

from functools import lru_cache, partial
from hashlib import sha256

from casino_tui.core.chance import Chance
from casino_tui.core.long_work import Interruptible, Report, unreported
from casino_tui.games.blackjack.counting.indices import Indices
from casino_tui.games.blackjack.counting.odds.card_values import CardValues
from casino_tui.games.blackjack.counting.odds.playbook import Playbook
from casino_tui.games.blackjack.counting.odds.runs import SEEDS, Run
from casino_tui.games.blackjack.counting.odds.tally import Tally
from casino_tui.games.blackjack.odds.basic import chart, chart_edge
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.records.risk.margins import Figure
from casino_tui.records.risk.simulation import Z_95
from casino_tui.store.cache import recall, remember

_HANDS = 4_000_000  # dealt from one deck, the dealer's too; more decks are steadier and need fewer


def dealt_edge(rules: BlackjackRules, report: Report = unreported) -> Figure:
    """The mean winnings of a flat bet of 1 at each of the player's seats, over whole shoes."""
    if not rules.penetration:
        return Figure(chart_edge(rules))
    return _edge(_run(rules).tally(partial(report, "Dealing to the cut card")), rules)


def cut_card_effect(rules: BlackjackRules) -> Interruptible[float]:
    """What `dealt_edge` adds to the edge off the top."""
    if not rules.penetration:
        return 0.0
    key = f"cut-card-{sha256(repr(rules).encode()).hexdigest()[:16]}"
    if (effect := recall(key, float)) is None:
        tally = yield from _run(rules).tally_steps()
        remember(key, effect := _edge(tally, rules).value - chart_edge(rules))
    return effect


def chart_run(rules: BlackjackRules, rounds: int, chance: Chance) -> Run:
    return Run(*_chart_tables(rules), rounds, chance.below(SEEDS))


@lru_cache(maxsize=2)
def _chart_tables(rules: BlackjackRules) -> tuple[Playbook, CardValues]:
    book = Playbook.of(rules, Indices(chart(rules), None, ()))
    return book, CardValues.of(book)


def _run(rules: BlackjackRules) -> Run:
    rounds = _HANDS // min(rules.decks, 3) // (1 + rules.seats + rules.others)
    return chart_run(rules, rounds, Chance(0))  # so that a question always gets the same answer


def _edge(tally: Tally, rules: BlackjackRules) -> Figure:
    (all_counts,) = tally.by_count(range(1))
    return Figure(all_counts.ev / rules.seats, Z_95 * all_counts.ev_error / rules.seats)
