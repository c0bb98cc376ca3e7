"""A table's whole strategy in words, to read beside the chart."""

from collections.abc import Sequence

from casino_tui.core.words import sentence_case
from casino_tui.games.blackjack.coach import analysis
from casino_tui.games.blackjack.counting.count import format_count
from casino_tui.games.blackjack.counting.indices import IndexPlay, Indices
from casino_tui.games.blackjack.state.actions import Action
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.strategy.chart import ROWS, UPS, Cell, Chart, rank_of
from casino_tui.games.blackjack.strategy.rule_text import saying_in

_IN_ORDER = (Action.SPLIT, Action.SURRENDER, Action.DOUBLE, Action.STAND)


def chart_in_words(rules: BlackjackRules) -> list[str]:
    """Every saying but those for hitting: the pairs first, since they are looked for first."""
    chart = analysis.chart(rules)
    cells = [
        Cell(category, total, up) for category in ROWS for total in ROWS[category] for up in UPS
    ]
    sentences = (
        f"{sentence_case(saying_in(chart, cell))}."
        for play in _IN_ORDER
        for cell in cells
        if chart.plays(cell)[0] is play
    )
    return [*dict.fromkeys(sentences), "Otherwise hit, and never take insurance."]


def index_rules(indices: Indices) -> list[str]:
    plays = (index_rule(indices.chart, play.cell, [play]) for play in indices.plays)
    return [insurance_rule(indices), *plays]


def insurance_rule(indices: Indices) -> str:
    if indices.insurance is None:
        return "Never take insurance."
    count = f"{indices.system.count_name} of {format_count(indices.insurance)}"
    return f"Take insurance from a {count} up."


def index_rule(chart: Chart, cell: Cell, plays: Sequence[IndexPlay]) -> str:
    """Some of a cell's index plays, as in: 12 v 3: stay from +2, else hit."""
    surrenders = chart.plays(cell)[0] is Action.SURRENDER
    closed = surrenders and all(Action.SURRENDER not in play.actions for play in plays)
    rules = (
        f"{play.at_or_above.label} from {format_count(play.index)}, else {play.below.label}".lower()
        for play in plays
    )
    return f"{cell.row} v {rank_of(cell.up).index}{', no surrender' * closed}: {'; '.join(rules)}."


def table_notes(rules: BlackjackRules) -> list[str]:
    """What makes this table's chart unlike the usual one."""
    notes = []
    if rules.natural_takes_all:
        notes.append("No hole card: a dealer's blackjack takes doubles and splits too.")
    elif not rules.peeks:
        notes.append("No hole card, but a dealer's blackjack takes only your first bet.")
    if rules.surrenders_early(10):
        but = "" if rules.surrenders_early(1) else ", but not against an ace"
        notes.append(f"Surrender is early: it saves half even from a blackjack{but}.")
    return notes
