"""Running the app on a real terminal, and leaving that as it was."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from typing import Any

from casino_tui.core.errors import CasinoError
from casino_tui.ui.app import CasinoApp
from casino_tui.visit import Plan, visiting

_ENDINGS = ("SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT")


def launch(plan: Plan, first: str | None = None, **about: Any) -> int:
    """Play until the player quits. Returns the exit status."""
    _check_terminal()
    # The default of 5 ms would let the coach's thread hold up a key for several turns.
    sys.setswitchinterval(0.0002)
    with visiting(plan) as visit:
        app = CasinoApp(visit, first, **about)
        asyncio.run(_run(app))
    if app.fault:
        raise app.fault
    return app.return_code or 0


async def _run(app: CasinoApp) -> None:
    loop = asyncio.get_running_loop()
    for name in _ENDINGS:
        with suppress(AttributeError, NotImplementedError):  # Windows has neither
            number = getattr(signal, name)
            loop.add_signal_handler(number, app.exit, None, 128 + number)
    await app.run_async()


def _check_terminal() -> None:
    # Textual draws on standard error.
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr)):
        raise CasinoError("The games need a terminal. For the other commands, see casino --help.")
    if os.environ.get("TERM") in ("dumb", "unknown"):
        raise CasinoError("The games need a terminal that can move its cursor; TERM says not.")
    try:
        "♠╭▐".encode(sys.stderr.encoding)
    except UnicodeEncodeError:
        raise CasinoError(
            f"The games need a UTF-8 terminal, not {sys.stderr.encoding}. Try LANG=C.UTF-8."
        ) from None
