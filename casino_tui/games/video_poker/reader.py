"""The former home of these names, until their last callers have moved."""

from casino_tui.games.video_poker.built_in import BUILT_IN, DEFAULT_TABLE
from casino_tui.games.video_poker.machines import load_table
from casino_tui.games.video_poker.paytable import PayTable
from casino_tui.games.video_poker.reading import read_table

__all__ = ["BUILT_IN", "DEFAULT_TABLE", "load_table", "parse_table"]


def parse_table(text: str, name: str) -> PayTable:
    return read_table(text, name).table
