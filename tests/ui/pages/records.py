"""An app with some history to show."""

from functools import cache

from casino_tui.ui.app import CasinoApp
from casino_tui.visit import Visit
from tests.ui.driver import after_an_evening


@cache
def _evening():
    return after_an_evening().visit


def with_records(route=None):
    """The evening is played once, and each app has a copy of it."""
    return CasinoApp(Visit(_evening().db.scratch_copy(), _evening().plan), route)
