"""Many rounds by the chart at a flat bet: played out, or as a risk to a bankroll."""

from collections import Counter
from collections.abc import Iterator

from casino_tui.core.chance import Chance
from casino_tui.core.long_work import Report, unreported
from casino_tui.core.money import CREDIT, Money
from casino_tui.engine.game import Deal
from casino_tui.games.blackjack.counting.cut_card import chart_run, dealt_edge
from casino_tui.games.blackjack.odds.basic import chart
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.records.risk.margins import SAMPLES, pooled
from casino_tui.records.risk.outlook import (
    Outlook,
    RiskPlan,
    RoundChances,
    checked_stake,
    outlook_for,
)
from casino_tui.records.risk.simulation import DEEP_POCKETS, net_of
from casino_tui.records.risk.walk import with_mean

_HANDS = 100_000  # in a sample, at all the seats of the table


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
    samples, rounds = [], _HANDS // (rules.seats + rules.others)
    for seed in range(SAMPLES):
        report("Playing a sample of rounds", seed / SAMPLES)
        samples.append(blackjack_results(rules, plan.bet, rounds, Chance(seed)))
    each = [with_mean(sample, edge.value * stake) for sample in samples]
    dearer = with_mean(pooled(each), (edge.value - edge.margin) * stake) if edge.margin else None
    return outlook_for(
        RoundChances(each, dearer, sum(sample.total() for sample in samples)), plan, stake
    )
