"""Textual's POSIX driver, with Escape spelt out and any byte that is not UTF-8 left out."""

import os
from codecs import getincrementaldecoder
from contextlib import suppress
from select import select
from threading import Thread

from textual.drivers.linux_driver import LinuxDriver

from casino_tui.app.escape_key import spell_out_escapes

_REST_OF_A_SEQUENCE = 0.04  # seconds to wait for it


class TerminalDriver(LinuxDriver):
    def run_input_thread(self) -> None:
        terminal = self.fileno
        self.fileno, pipe = os.pipe()
        relay = Thread(target=self._relay, args=(terminal, pipe), name="keys", daemon=True)
        relay.start()
        try:
            super().run_input_thread()
        finally:
            os.close(self.fileno)
            self.fileno = terminal

    def _relay(self, terminal: int, pipe: int) -> None:
        decode = getincrementaldecoder("utf-8")(errors="ignore").decode
        with suppress(OSError), os.fdopen(pipe, "wb", buffering=0) as out:
            while not self.exit_event.is_set():
                if not select([terminal], [], [], 0.1)[0] or self.exit_event.is_set():
                    continue
                if not (data := os.read(terminal, 4096)):
                    return
                while data.endswith(b"\x1b") and (more := _read_soon(terminal)):
                    data += more
                out.write(spell_out_escapes(decode(data)).encode())


def _read_soon(terminal: int) -> bytes:
    return os.read(terminal, 4096) if select([terminal], [], [], _REST_OF_A_SEQUENCE)[0] else b""
