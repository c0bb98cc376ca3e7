"""The royal at which a machine pays back all that it takes, as a progressive jackpot can."""

from bisect import bisect_left
from typing import Final

import numpy as np
from msgspec.structs import replace

from casino_tui.core.cards import Rank, parse_cards
from casino_tui.engine.arrays import Floats, Ints
from casino_tui.games.video_poker.odds.deals import Deals, all_deals
from casino_tui.games.video_poker.odds.holds import draws, hold_value_blocks
from casino_tui.games.video_poker.state.lines import NATURAL_ROYALS
from casino_tui.games.video_poker.state.paytable import MAX_PAY, PayTable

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
    deals = all_deals(table.wild)
    masks, chances = _royal_draws(deals, table.joker)
    best, behind = np.empty(len(deals.weights)), np.empty(masks.shape)
    for these, values in hold_value_blocks(plain, coins):
        best[these] = values.max(axis=1)
        behind[:, these] = best[these] - values[np.arange(len(values)), masks[:, these]]
    shares = deals.weights / deals.weights.sum()

    def gain(pay: int) -> float:
        ahead = chances * (max(pay - least, 0) / coins) - behind
        return float(shares @ ahead.max(axis=0, initial=0))

    pay = bisect_left(range(MAX_PAY + 1), 1 - shares @ best, key=gain)
    return pay if pay <= MAX_PAY else None


def _royal_draws(deals: Deals, joker: bool) -> tuple[Ints, Floats]:
    """(4 suits, deals): the hold that draws to the royal of each suit, and its chance of a royal.

    There is just one: all the dealt cards of that royal, and no others.
    """
    is_royal = deals.ranks >= Rank.TEN  # (deals, 5); the joker is of no suit
    masks = np.array(
        [(is_royal & (deals.suits == suit)) @ (1 << np.arange(5)) for suit in range(4)]
    )
    royals = np.where(masks, 1, (masks == 0).sum(axis=0))  # five new cards can make several
    return masks, royals / np.array(draws(joker))[masks]
