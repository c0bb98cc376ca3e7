"""Finding the pays among a table's columns of figures."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final, TypeAlias

from casino_tui.games.video_poker.paytables.reading.checks import JACKPOT
from casino_tui.games.video_poker.paytables.reading.draft import BadPayTable
from casino_tui.games.video_poker.state.paytable import COINS

Column: TypeAlias = Sequence[float]

_MANY_WAYS: Final = 10_000  # a column of combinations, or of "one in", goes beyond it
_MOST_SHORT_ROYAL: Final = 500  # a coin, below five coins


def pay_columns(columns: Sequence[Column], notes: list[str]) -> list[Column]:
    """One column, or one for each bet. Any other must be plainly something else."""
    whole = [each for each in columns if _is_whole(each) and not _counts_the_rows(each)]
    whole = sorted(whole or columns[:1], key=sum)
    pays = [each for each in whole if each is whole[0] or not _counts_hands(each, whole[0])]
    if len(pays) < len(columns):
        notes.append("Read only the pays, and left out the other columns of figures.")
    one, last = pays[0], pays[-1]
    if len(pays) == 1:
        return pays
    if len(pays) == 2 and _differ_by_a_bonus(one, last):
        last = [COINS[-1] * pay for pay in last]
    if len(pays) == 2 and _is_multiple(last, one, COINS[-1]):
        notes.append("Read the two columns as the pays for one coin and for five.")
        return [*([pay * bet for pay in one] for bet in COINS[:-1]), last]
    if not all(_is_multiple(each, one, bet) for bet, each in enumerate(pays, 1)):
        raise BadPayTable(
            f"its {len(pays)} columns do not grow with the coins, so it seems to compare "
            "machines: keep the column of one machine."
        )
    if len(pays) != len(COINS):
        raise BadPayTable(f"it has pays for {len(pays)} bets: give one column, or all five.")
    return pays


def _is_whole(column: Column) -> bool:
    """For most hands, so that a slip does not hide a column of pays."""
    return 2 * sum(float(each).is_integer() and each != 0 for each in column) > len(column)


def _counts_the_rows(column: Column) -> bool:
    steps = {after - before for before, after in pairwise(column)}
    return len(column) > 3 and steps in ({1}, {-1})


def _counts_hands(column: Column, pays: Column) -> bool:
    return max(column) > _MANY_WAYS and not any(_is_multiple(column, pays, bet) for bet in COINS)


def _differ_by_a_bonus(short: Column, full: Column) -> bool:
    """Both are for each coin: one at the smaller bets, and one at five coins."""
    changes = [(a, b) for a, b in zip(short, full, strict=True) if a != b]
    return all(a <= _MOST_SHORT_ROYAL and b * COINS[-1] >= max(JACKPOT, 8 * a) for a, b in changes)


def _is_multiple(column: Column, base: Column, times: int) -> bool:
    """For most hands: the top ones often have a bonus, and a slip is named later."""
    return 2 * sum(a == times * b for a, b in zip(column, base, strict=True)) >= len(base)
