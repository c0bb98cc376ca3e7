"""Windows' keys, at the parser: its console loop feeds each read, and ticks between them."""

import pytest

from casino_tui.app.escape_key import ConsoleParser

QUIET = None  # a tenth of a second with nothing to read


@pytest.mark.parametrize(
    ("reads", "keys"),
    [
        (["\x1b "], "escape space"),
        (["\x1b", " "], "escape space"),
        (["\x1b", QUIET], "escape"),
        (["\x1b", "\x1b", "1"], "escape escape 1"),
        (["\x1b\x1b", QUIET, "h"], "escape escape h"),
        (["\x1b[A\x1bOP"], "up f1"),
        (["s\x1b", "[B"], "s down"),
    ],
)
def test_escape_is_neither_lost_nor_invented(reads, keys):
    parser, events = ConsoleParser(), []
    for read in reads:
        events += [*(parser.feed(read) if read else ()), *parser.tick()]
    assert [event.key for event in events] == keys.split()
