"""The royal at which a machine pays back all that it takes, as a progressive jackpot can."""

from math import ceil

from msgspec.structs import replace

from casino_tui.games.video_poker.lines import NATURAL_ROYALS
from casino_tui.games.video_poker.paytable import MAX_PAY, PayTable, Row
from casino_tui.odds.video_poker.returns import analyse


def break_even_royal(table: PayTable, coins: int) -> int | None:
    """The least pay for a natural royal, at this bet, with which perfect play returns 100%.

    None if the table has no royal, or if none within the limit on pays would do.
    """
    royals = [row for row in table.rows if row.line.shape in NATURAL_ROYALS]
    if not royals:
        return None
    line, pay = royals[0].line, max(row.pays[coins - 1] for row in royals)
    others = [row for row in table.rows if row not in royals]
    too_little, enough = -1, MAX_PAY + 1
    # Newton's method. A larger royal is chased more often, so a tangent never falls short.
    while enough - too_little > 1:
        odds = analyse(replace(table, rows=(Row(line, (pay,) * 5), *others)), coins)
        if odds.payback < 1:
            too_little = pay
        else:
            enough = pay
        if chance := odds.frequencies[line]:
            pay = ceil(pay + (1 - odds.payback) * coins / chance)
        else:  # so small that another line pays the royal: it makes no difference yet
            pay = MAX_PAY if odds.payback < 1 else 0
        pay = min(max(pay, too_little + 1), enough - 1)
    return enough if enough <= MAX_PAY else None
