"""The royal at which a machine pays back all that it takes, as a progressive jackpot can."""

from bisect import bisect_left
from typing import Final

import numpy as np
from msgspec.structs import replace

from casino_tui.core.cards import parse_cards
from casino_tui.games.video_poker.lines import NATURAL_ROYALS, Line, Shape
from casino_tui.games.video_poker.paytable import MAX_PAY, PayTable, Row
from casino_tui.odds.video_poker.deals import all_deals
from casino_tui.odds.video_poker.holds import all_hold_values
from casino_tui.odds.video_poker.ranks import Floats, Ints

_ROYAL: Final = parse_cards("Ah Kh Qh Jh Th")


def break_even_royal(table: PayTable, coins: int) -> int | None:
    """The least pay for a natural royal, at this bet, with which perfect play returns 100%.

    None if the table has no royal, or if none within the limit on pays would do.
    """
    others = tuple(row for row in table.rows if row.line.shape not in NATURAL_ROYALS)
    if others == table.rows:
        return None
    # Start from a table on which a royal is just a straight flush. Each credit more adds to the
    # value of a hold its chance of a royal, so only holds that have a chance can move up.
    plain = replace(table, rows=others)
    least = row.pays[coins - 1] if (row := plain.row_for(_ROYAL, coins)) else 0
    deal, mask, chance = _royal_draws(table)  # (draws,) each, deal by deal
    values = all_hold_values(plain, coins)  # (deals, 32)
    best = values.max(axis=1)
    behind = best[deal] - values[deal, mask]
    drawing, firsts = np.unique(deal, return_index=True)
    weights = all_deals(table.wild).weights
    shares = weights / weights.sum()
    shortfall, drawing_shares = 1 - shares @ best, shares[drawing]

    def gain(pay: int) -> float:
        ahead = chance * (max(pay - least, 0) / coins) - behind
        return float(drawing_shares @ np.maximum.reduceat(ahead, firsts).clip(min=0))

    pay = bisect_left(range(MAX_PAY + 1), shortfall, key=gain)
    return pay if pay <= MAX_PAY else None


def _royal_draws(table: PayTable) -> tuple[Ints, Ints, Floats]:
    """Every hold that can end as a natural royal: its deal, its mask and its chance."""
    only_royals = replace(table, rows=(Row(Line(Shape.ROYAL_FLUSH), (1, 1, 1, 1, 1)),))
    chances = all_hold_values(only_royals, 1)
    deal, mask = np.divmod(np.flatnonzero(chances > 0), 32)
    return deal, mask, chances[deal, mask]
