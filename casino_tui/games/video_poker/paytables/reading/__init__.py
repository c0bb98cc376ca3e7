"""Pay tables as people have them: TOML, JSON, or any text with a hand and its pays on each line."""

from casino_tui.games.video_poker.paytables.reading.draft import BadPayTable, Reading
from casino_tui.games.video_poker.paytables.reading.table import (
    MAX_BYTES,
    read_file,
    read_stream,
    read_table,
)

__all__ = ["MAX_BYTES", "BadPayTable", "Reading", "read_file", "read_stream", "read_table"]
