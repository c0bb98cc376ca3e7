"""Telling the Escape key from the start of another key's sequence.

A classic terminal sends the same byte for both. Textual drops it if a key follows within 0.1 s, so
Escape and then space would deal a hand.
"""

import re
from collections.abc import Iterable

from textual._xterm_parser import XTermParser
from textual.message import Message

ESC = "\x1b"

_LONE_ESCAPE = re.compile(r"\x1b(?![\[O])")
_ESCAPE_KEY = "\x1b[27u"  # as the kitty protocol spells it


def spell_out_escapes(text: str) -> str:
    return _LONE_ESCAPE.sub(_ESCAPE_KEY, text)


class ConsoleParser(XTermParser):
    """For Windows, where a read can end with that byte. It waits for the next read, or a tick."""

    _held = ""
    _ticks = 0  # since the last read; the console ticks after each, and after 0.1 s of quiet

    def feed(self, data: str) -> Iterable[Message]:
        text, self._ticks = self._held + data, 0
        whole = text.removesuffix(ESC)
        self._held = text[len(whole) :]
        return super().feed(spell_out_escapes(whole)) if whole else ()

    def tick(self) -> Iterable[Message]:
        self._ticks += 1
        if self._held and self._ticks > 1:
            self._held = ""
            return super().feed(_ESCAPE_KEY)
        return super().tick()
