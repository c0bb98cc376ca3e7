"""The questions that the coach's worker puts to the odds.

Each function imports the odds itself, so NumPy loads on the worker and delays no frame.
"""

from collections.abc import Collection, Sequence

from casino_tui.coach.advice import INSURANCE, Advice, Alternative
from casino_tui.coach.hold_words import describe_hold
from casino_tui.coach.worker import Steps
from casino_tui.core.cards import Card, format_cards, standard_deck
from casino_tui.core.poker import HandType
from casino_tui.games.blackjack.actions import Action, Counts, PlayDecision
from casino_tui.games.blackjack.chart import Chart, cell_for
from casino_tui.games.blackjack.rules import BlackjackRules
from casino_tui.games.holding import kept
from casino_tui.games.video_poker.paytable import PayTable
from casino_tui.games.video_poker.view import HoldDecision
from casino_tui.play.decisions import Decision

_INSURANCE = {Action.INSURE: "insure", Action.DECLINE: "decline"}
_EVEN_MONEY = {Action.INSURE: "take even money", Action.DECLINE: "play on"}


def advise(decision: Decision) -> Advice:
    if isinstance(decision, HoldDecision):
        return _advise_hold(decision)
    return _advise_play(decision)


def _advise_hold(decision: HoldDecision) -> Advice:
    from casino_tui.odds import video_poker

    table, cards = decision.rules.table, decision.cards
    options = []
    for mask, value in enumerate(video_poker.hold_values(table, decision.coins, cards)):
        held = kept(cards, mask)
        options.append(
            Alternative(format_cards(held), describe_hold(table, cards, mask), value, held)
        )
    options.sort(key=lambda option: (-option.value, len(option.cards)))
    return Advice(decision, tuple(options), kind=options[0].words)


def _advise_play(decision: PlayDecision) -> Advice:
    from casino_tui.odds import blackjack

    values = blackjack.values(decision)
    words = {action: action.label.lower() for action in values} | _INSURANCE
    if decision.is_even_money:
        # The odds value the side bet; the player thinks of the whole hand, which it makes a sure 1.
        values = {action: value + 1 - values[Action.INSURE] for action, value in values.items()}
        words = _EVEN_MONEY
    ranked = sorted(values.items(), key=lambda item: -item[1])
    options = tuple(Alternative(action, words[action], value) for action, value in ranked)
    if Action.DECLINE in decision.allowed:
        return Advice(decision, options, INSURANCE, chart=Action.DECLINE)
    cell = cell_for(decision)
    return Advice(decision, options, cell.label, chart=blackjack.chart_move(decision))


def warm_up(table: PayTable, coins: int) -> None:
    """Do a pay table's one-off sums while the player is still betting."""
    from casino_tui.odds import video_poker

    video_poker.hold_values(table, coins, standard_deck()[:5])


def payback(table: PayTable, coins: int) -> float:
    from casino_tui.odds import video_poker

    return video_poker.payback(table, coins)


def edge(rules: BlackjackRules, shoe: Counts | None = None) -> Steps[float]:
    """The player's expected value of one round, off the top or from a shoe as it stands."""
    from casino_tui.odds import blackjack

    total = 0.0
    for part in blackjack.edge_parts(rules, shoe):
        total += part
        yield
    return total


def chart(rules: BlackjackRules) -> Chart:
    from casino_tui.odds import blackjack

    return blackjack.chart(rules)


def draw_chances(hand: Sequence[Card], held: Collection[int]) -> dict[HandType, float]:
    from casino_tui.odds import draw

    return draw.type_chances(hand, held)
