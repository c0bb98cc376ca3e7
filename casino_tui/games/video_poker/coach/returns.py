"""What machines return, for the picker: worked out on the coach's worker, and kept on disk."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from casino_tui.core.interruptible import Interruptible
from casino_tui.games.video_poker.paytables.checks import check_return, warning
from casino_tui.games.video_poker.paytables.machines import is_built_in
from casino_tui.games.video_poker.paytables.reading import Reading
from casino_tui.games.video_poker.state.paytable import COINS, PayTable
from casino_tui.store.cache import cached


class Return(Struct, frozen=True):
    payback: float
    variance: float
    chances: tuple[float, ...]  # of each row of the table
    warning: str | None


def return_of(table: PayTable, coins: int) -> Return:
    from casino_tui.games.video_poker.odds import analyse  # NumPy loads on the worker

    odds = analyse(table, coins)
    chances = tuple(odds.frequencies[row.line] for row in table.rows)
    doubt = warning(table, odds.payback) if coins == COINS[-1] else None
    return Return(odds.payback, odds.variance, chances, doubt)


def checked(reading: Reading) -> Reading:
    """Refuse a guess with an unlikely return. Where the pays were meant, a last note warns."""
    if is_built_in(reading.table):
        return reading
    odds = return_of(reading.table, COINS[-1])
    check_return(reading, odds.payback)
    warnings = [f"Warning: {odds.warning}"] if odds.warning else []
    return reading._replace(notes=(*reading.notes, *warnings))


def unlikely_return(table: PayTable) -> float | None:
    """The return of a table that was probably copied wrongly."""
    if is_built_in(table):
        return None
    odds = return_of(table, COINS[-1])
    return odds.payback if odds.warning else None


def returns_of(tables: Sequence[PayTable], coins: int) -> Interruptible[list[Return]]:
    returns = []
    for table in tables:
        key = f"return-{table.fingerprint}-{coins}"
        returns.append(cached(key, Return, partial(return_of, table, coins)))
        yield
    return returns
