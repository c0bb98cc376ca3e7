"""The blackjack odds: one decision against a key press, a whole game against a first frame."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from statistics import median

from benchmarks.measure import (
    CASINO,
    Figure,
    floor_first_frame,
    floor_key,
    in_turns,
    peak_megabytes,
    process_time,
    ratio,
    timed,
)
from casino_tui.core.cards import parse_cards
from casino_tui.core.chance import Chance
from casino_tui.core.money import CREDIT
from casino_tui.engine.game import Deal
from casino_tui.games.blackjack.coach.advice import advise_play
from casino_tui.games.blackjack.odds.basic import chart
from casino_tui.games.blackjack.odds.decision import values
from casino_tui.games.blackjack.odds.opening import edge_parts
from casino_tui.games.blackjack.state.actions import PLAYS, Action, PlayDecision
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.rules import BlackjackRules

_EDGE = (*CASINO, "edge")
_RULES = BlackjackRules()
_RICH = 10**6 * CREDIT


def figures() -> Iterator[Figure]:
    key = floor_key()
    usual = median(timed(partial(values, decision)) for decision in islice(_real_play(), 1000))
    yield ratio("Median blackjack decision / floor key", usual, key, 1)
    advice = (partial(advise_play, decision, "chart") for decision in islice(_real_play(), 1000))
    yield ratio("The same with the coach's reasons / floor key", median(map(timed, advice)), key, 1)
    worst = median(timed(partial(values, _twos_against_an_ace())) for _ in range(15))
    yield ratio("2-2 against an ace, four hands / floor key", worst, key, 15)
    yield ratio("Longest step of a house edge / floor key", _longest_step(), key, None)

    ours, floor = in_turns(7, partial(process_time, _EDGE), floor_first_frame)
    yield ratio("casino edge / floor first frame", ours, floor, 1.5)
    yield Figure("casino edge, peak MB", peak_megabytes(_EDGE), 150)


def _real_play() -> Iterator[PlayDecision]:
    """The plays that come to someone who follows the chart. Insurance is too easy to count."""
    game, strategy = Blackjack.new(_RULES, Chance(0)), chart(_RULES)
    while True:
        game.apply(Deal((1,)), _RICH)
        while decision := game.decision(_RICH):
            if Action.STAND in decision.allowed:
                yield decision
            game.apply(strategy.move(decision), _RICH)


def _twos_against_an_ace() -> PlayDecision:
    game = Blackjack.new(_RULES, Chance(0), parse_cards("2h As 2c 9d"))
    game.apply(Deal((1,)), _RICH)
    game.apply(Action.DECLINE, _RICH)
    decision = game.decision(_RICH)
    assert decision is not None
    assert decision.allowed == PLAYS
    return decision


def _longest_step() -> float:
    """The longest that a hint can wait for the coach's worker while it works out an edge."""
    parts, steps = edge_parts(_RULES), []
    for _ in edge_parts(BlackjackRules(decks=8)):  # other rules, to count the steps and warm up
        steps.append(timed(partial(next, parts)))
    return max(steps)
