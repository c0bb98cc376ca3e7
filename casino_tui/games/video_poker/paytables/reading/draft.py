"""What the steps of reading a pay table hand to each other."""

from typing import Any, Final, NamedTuple

from casino_tui.core.errors import CasinoError
from casino_tui.games.video_poker.state.lines import Line
from casino_tui.games.video_poker.state.paytable import PayTable

MAX_ROWS: Final = 40
SHORT_ROYAL: Final = 250  # a coin, below five coins, on nearly every machine
FULL_ROYAL: Final = 4000  # for five coins


class BadPayTable(CasinoError):
    """A pay table that cannot be found or read."""


class Entry(NamedTuple):
    name: str  # the hand as it was written, for messages
    line: Line
    pay: object  # unchecked: it should be one number, or a list of five


class Draft(NamedTuple):
    """What a text says, whatever its form."""

    entries: list[Entry]
    settings: dict[str, Any]
    notes: list[str]
    titles: tuple[str, ...] = ()  # the words around the hands


class Reading(NamedTuple):
    table: PayTable
    notes: tuple[str, ...] = ()  # a sentence for each thing that was assumed
    is_guess: bool = False  # it stands only if its return is likely: see `checks`
