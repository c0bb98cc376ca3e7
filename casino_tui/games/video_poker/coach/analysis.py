"""What the coach's worker asks of the video poker odds.

Each function imports the odds itself, so NumPy loads on the worker and delays no frame.
"""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from casino_tui.core.long_work import Interruptible
from casino_tui.core.words import counted
from casino_tui.games.video_poker.paytables import own
from casino_tui.games.video_poker.paytables.machines import is_built_in, warning
from casino_tui.games.video_poker.paytables.reading.checks import unlikely
from casino_tui.games.video_poker.paytables.reading.draft import BadPayTable, Reading
from casino_tui.games.video_poker.state.paytable import COINS, PayTable
from casino_tui.store.cache import cached

_UNNOTICEABLE = 0.00005  # it would be printed as 0.00


def short_bet_notice(table: PayTable, coins: int) -> str:
    """What betting under five coins costs at this machine; empty where it costs nothing."""
    from casino_tui.games.video_poker.odds.returns import payback

    short, full = payback(table, coins), payback(table, COINS[-1])
    if full - short < _UNNOTICEABLE:
        return ""
    return (
        f"At {counted(coins, 'coin')} this machine returns {short:.2%}, and at five "
        f"{full:.2%}: {100 * (full - short):.2f} credits less for each 100 bet."
    )


class Return(Struct, frozen=True):
    payback: float
    variance: float
    chances: tuple[float, ...]  # of each row of the table
    warning: str | None


def return_of(table: PayTable, coins: int) -> Return:
    from casino_tui.games.video_poker.odds.returns import analyse

    odds = analyse(table, coins)
    chances = tuple(odds.frequencies[row.line] for row in table.rows)
    doubt = warning(table, odds.payback) if coins == COINS[-1] else None
    return Return(odds.payback, odds.variance, chances, doubt)


def checked(reading: Reading) -> Reading:
    """Refuse a guess with an unlikely return. Where the pays were meant, a last note warns."""
    if is_built_in(reading.table):
        return reading
    odds = return_of(reading.table, COINS[-1])
    if reading.is_guess and odds.warning:
        raise unlikely(odds.warning)
    warnings = [f"Warning: {odds.warning}"] if odds.warning else []
    return reading._replace(notes=(*reading.notes, *warnings))


def followed(table: PayTable) -> PayTable | None:
    """One of the player's machines, as its file has it. It keeps its pays while that is spoilt."""
    try:
        return own.latest(table, checked)
    except BadPayTable:
        return table


def check_file(table: PayTable) -> None:
    """An edit that spoils a machine's file must not seem to have changed its pays."""
    if not is_built_in(table):
        own.latest(table, checked)


def unlikely_return(table: PayTable) -> float | None:
    """The return of a table that was probably copied wrongly."""
    if is_built_in(table):
        return None
    odds = return_of(table, COINS[-1])
    return odds.payback if odds.warning else None


def returns_of(tables: Sequence[PayTable], coins: int) -> Interruptible[list[Return]]:
    returns = []
    for table in tables:
        key = f"return-{table.pays_key(*COINS)}-{coins}"
        returns.append(cached(key, Return, partial(return_of, table, coins)))
        yield
    return returns
