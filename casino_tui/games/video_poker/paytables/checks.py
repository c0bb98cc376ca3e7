"""A table with a return that no casino offers was probably copied wrongly."""

from typing import Final

from casino_tui.games.video_poker.paytables.built_in import BUILT_IN, built_in
from casino_tui.games.video_poker.paytables.reading import Reading
from casino_tui.games.video_poker.paytables.reading.checks import unlikely
from casino_tui.games.video_poker.state.lines import NATURAL_ROYALS, Shape
from casino_tui.games.video_poker.state.paytable import COINS, PayTable, Wild

LEAST_LIKELY_RETURN: Final = 0.85
MOST_LIKELY_RETURN: Final = 1.10


def warning(table: PayTable, payback: float) -> str | None:
    """What to tell a player about an unlikely return at five coins, with its likely cause."""
    if LEAST_LIKELY_RETURN <= payback <= MOST_LIKELY_RETURN:
        return None
    return f"{too_unlikely(payback)} {_why_high(table) if payback > 1 else _why_low(table)}"


def too_unlikely(payback: float) -> str:
    return f"A return of {payback:,.2%} is too {'good' if payback > 1 else 'low'} to be true."


def check_return(reading: Reading, payback: float) -> None:
    """Refuse a guess that has an unlikely return at five coins."""
    if reading.is_guess and (cause := warning(reading.table, payback)):
        raise unlikely(cause)


def _why_low(table: PayTable) -> str:
    if table.wild is Wild.JOKER and not table.paying_pairs:
        return 'Is a pair missing, or has it more wild cards than one joker (wild = "joker")?'
    if table.wild is Wild.NONE and not table.paying_pairs:
        return "It has no pay for a pair, such as Jacks or better."
    return "Check that no hand is missing, and that each pay includes the stake."


def _why_high(table: PayTable) -> str:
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
