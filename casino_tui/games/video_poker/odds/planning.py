"""Many rounds with the best hold: played by the real game, or as a risk to a bankroll."""

from collections.abc import Iterator

from casino_tui.core.chance import Chance
from casino_tui.core.money import Money
from casino_tui.engine.game import Deal
from casino_tui.engine.holding import SLOTS, Draw, Hold
from casino_tui.games.video_poker.odds import hold_values
from casino_tui.games.video_poker.odds.rounds import poker_round
from casino_tui.games.video_poker.state.game import VideoPoker
from casino_tui.games.video_poker.state.rules import PokerRules
from casino_tui.records.risk.outlook import (
    Outlook,
    RiskPlan,
    RoundChances,
    checked_stake,
    outlook_for,
)
from casino_tui.records.risk.simulation import DEEP_POCKETS, net_of


def poker_rounds(rules: PokerRules, coins: int, chance: Chance) -> Iterator[Money]:
    """The net result of one round after another, with the best hold."""
    game = VideoPoker.new(rules, chance)
    while True:
        net = net_of(game, Deal((coins,)))
        while decision := game.decision(DEEP_POCKETS):
            values = hold_values(rules.table, coins, decision.cards)
            best = values.index(max(values))
            net += net_of(game, *(Hold(slot) for slot in SLOTS if best >> slot & 1), Draw())
        yield net


def poker_outlook(rules: PokerRules, plan: RiskPlan) -> Outlook:
    stake = checked_stake(VideoPoker, plan, rules.hands)
    return outlook_for(RoundChances([poker_round(rules.table, plan.bet, rules.hands)]), plan, stake)
