"""A table that returns far more than it takes was probably copied wrongly."""

from typing import Final

from casino_tui.games.video_poker.built_in import BUILT_IN, built_in
from casino_tui.games.video_poker.lines import NATURAL_ROYALS, Shape
from casino_tui.games.video_poker.paytable import COINS, PayTable, Wild

MAX_LIKELY_RETURN: Final = 1.05


def warning(table: PayTable, payback: float) -> str | None:
    """What to tell a player about a return that no casino offers, with its likely cause."""
    if payback <= MAX_LIKELY_RETURN:
        return None
    return f"A return of {payback:,.2%} is too good to be true. {_likely_cause(table)}"


def _likely_cause(table: PayTable) -> str:
    paying = [row for row in table.rows if any(row.pays)]
    if len(paying) > 1 and all(row.pays[0] % COINS[-1] == 0 for row in paying[1:]):
        return "These look like pays for five coins: if so, add the line coins = 5 at the top."
    if any(row.line.shape in NATURAL_ROYALS and row.pays[0] >= 4000 for row in paying):
        return "The royal's pay looks like that for five coins: give it per coin, or give all five."
    if table.deuces_wild and any(row.line.shape in (Shape.PAIR, Shape.TWO_PAIR) for row in paying):
        return f'No machine with wild deuces pays for pairs: should it say wild = "{Wild.JOKER}"?'
    model = min(map(built_in, BUILT_IN), key=lambda each: _unlikeness(table, each))
    usual = {row.line: row.pays[-1] for row in model.rows}
    raised = [row for row in reversed(paying) if row.pays[-1] > usual.get(row.line, 0)]
    if not raised:
        return "Check its wild cards against the machine."
    labels = ", ".join(row.line.label.lower() for row in raised[:4])
    return f"Check what it pays for {labels}: more than {model.name} does."


def _unlikeness(table: PayTable, model: PayTable) -> tuple[int, ...]:
    lines = {row.line for row in table.rows} ^ {row.line for row in model.rows}
    pays = [{(row.line, row.pays[-1]) for row in each.rows} for each in (table, model)]
    return table.wild is not model.wild, len(lines), len(pays[0] ^ pays[1])
