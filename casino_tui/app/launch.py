"""Running the app on a real terminal, and leaving that as it was."""

import asyncio
import gc
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from typing import Any

from textual import constants
from textual.driver import Driver

from casino_tui.app.casino_app import CasinoApp
from casino_tui.app.escape_key import ConsoleParser
from casino_tui.app.saves.playing import open_profile
from casino_tui.cli.printing import progress_bar
from casino_tui.core.errors import CasinoError
from casino_tui.core.long_work import Progress, Report
from casino_tui.ui.open_profile import LaunchOptions, OpenProfile

_ENDINGS = ("SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT")


def launch(options: LaunchOptions, first: str | None = None, **arguments: Any) -> int:
    """Play until the player quits. Returns the exit status."""
    _check_terminal()
    # The default of 5 ms would let the coach's thread hold up a key for several turns.
    sys.setswitchinterval(0.0002)
    _tidy_environment()
    with ExitStack() as present:

        def open_as(name: str, progress: Progress) -> OpenProfile:
            """The last profile closes only once the next is open, as that may be refused."""
            with ExitStack() as coming:
                profile = coming.enter_context(
                    open_profile(options._replace(profile=name), progress)
                )
                present.close()
                present.push(coming.pop_all())
            return profile

        def reopen(name: str) -> OpenProfile:
            return open_as(name, partial(_bar_in_place_of, app))

        profile = open_as(options.profile, progress_bar)
        gc.disable()  # until the app has drawn its first frame
        app = CasinoApp(profile, first, reopen=reopen, driver=_driver(), **arguments)
        asyncio.run(_run(app))
    if app.fault:
        raise app.fault
    if app.parting_words:
        print(app.parting_words, file=sys.stderr)
    return app.return_code or 0


@contextmanager
def _bar_in_place_of(app: CasinoApp) -> Iterator[Report]:
    """For the long upgrade of another player's save."""
    suspended = ExitStack()
    suspended.enter_context(app.suspend())
    # Merely closed, as Textual would not come back if it were told of a failure.
    with closing(suspended), progress_bar() as report:
        yield report


async def _run(app: CasinoApp) -> None:
    loop = asyncio.get_running_loop()
    for name in _ENDINGS:
        with suppress(AttributeError, NotImplementedError):  # Windows has neither
            number = getattr(signal, name)
            loop.add_signal_handler(number, app.exit, None, 128 + number)
    await app.run_async()


def _driver() -> type[Driver] | None:
    if constants.DISABLE_KITTY_KEY:  # Textual would not read Escape as that protocol spells it
        return None
    if sys.platform == "win32":
        from textual.drivers import win32

        win32.XTermParser = ConsoleParser  # its driver has no other way to be given one
        return None
    from casino_tui.app.posix_driver import TerminalDriver

    return TerminalDriver


def _tidy_environment() -> None:
    """Textual would take an exported size for the window's, and an empty NO_COLOR for a set one."""
    for name in ("COLUMNS", "LINES", *([] if os.environ.get("NO_COLOR") else ["NO_COLOR"])):
        os.environ.pop(name, None)


def _check_terminal() -> None:
    drawn_on = sys.stdout if sys.platform == "win32" else sys.stderr
    if not all(stream and stream.isatty() for stream in (sys.stdin, drawn_on)):
        raise CasinoError("The games need a terminal. For the other commands, see casino --help.")
    if os.environ.get("TERM") in ("dumb", "unknown"):
        raise CasinoError("The games need a terminal that can move its cursor; TERM says not.")
    try:
        "♠╭▐".encode(drawn_on.encoding)
    except UnicodeEncodeError:
        raise CasinoError(
            f"The games need a UTF-8 terminal, not {drawn_on.encoding}. Try LANG=C.UTF-8."
        ) from None
