"""Many rounds by the chart at a flat bet, to the cut card: their edge, their play and their risk.

Rounds rich in tens use few cards, so more rounds are dealt from what they leave. That costs the
player a little, most with few decks, and no formula gives it exactly.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, partial
from hashlib import sha256

from casino_tui.core.chance import Chance
from casino_tui.core.long_work import Interruptible, Report, unreported
from casino_tui.core.money import CREDIT, Money
from casino_tui.engine.game import Deal
from casino_tui.games.blackjack.counting.indices import Indices
from casino_tui.games.blackjack.counting.odds.card_values import CardValues
from casino_tui.games.blackjack.counting.odds.playbook import Playbook
from casino_tui.games.blackjack.counting.odds.runs import SEEDS, Run
from casino_tui.games.blackjack.counting.odds.tally import Tally
from casino_tui.games.blackjack.odds.basic import chart, chart_edge
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.records.risk.outlook import (
    SAMPLES,
    Figure,
    Outlook,
    RiskPlan,
    RoundChances,
    checked_stake,
    outlook_for,
    pooled,
)
from casino_tui.records.risk.simulation import DEEP_POCKETS, Z_95, net_of
from casino_tui.records.risk.walk import with_mean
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


_SAMPLE_HANDS = 100_000  # in a sample, at all the seats of the table


def blackjack_rounds(rules: BlackjackRules, bet: int, chance: Chance) -> Iterator[Money]:
    """The same by the chart, with this bet at every seat."""
    game, strategy = Blackjack.new(rules, chance), chart(rules)
    while True:
        net = net_of(game, Deal((bet,) * rules.seats), others=strategy.move)
        while decision := game.decision(DEEP_POCKETS):
            net += net_of(game, strategy.move(decision), others=strategy.move)
        yield net


def blackjack_results(
    rules: BlackjackRules, bet: int, rounds: int, chance: Chance
) -> Counter[Money]:
    """How often each net result comes, by the chart. The fast engine plays them."""
    results = chart_run(rules, rounds, chance).tally().results()
    return Counter({round(net * bet * CREDIT): times for net, times in results.items()})


def blackjack_outlook(
    rules: BlackjackRules, plan: RiskPlan, report: Report = unreported
) -> Outlook:
    stake = checked_stake(Blackjack, plan, rules.seats)
    edge = dealt_edge(rules, report)
    samples, rounds = [], _SAMPLE_HANDS // (rules.seats + rules.others)
    for seed in range(SAMPLES):
        report("Playing a sample of rounds", seed / SAMPLES)
        samples.append(blackjack_results(rules, plan.bet, rounds, Chance(seed)))
    each = [with_mean(sample, edge.value * stake) for sample in samples]
    dearer = with_mean(pooled(each), (edge.value - edge.margin) * stake) if edge.margin else None
    return outlook_for(
        RoundChances(each, dearer, sum(sample.total() for sample in samples)), plan, stake
    )
