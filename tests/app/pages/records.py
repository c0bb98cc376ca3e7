"""An app with some history to show."""

from functools import cache

from casino_tui.app.casino_app import CasinoApp
from casino_tui.app.saves.playing import profile_in
from tests.ui.driver import after_an_evening


@cache
def _evening():
    return after_an_evening().profile


def with_records(route=None):
    """The evening is played once, and each app has a copy of it."""
    return CasinoApp(profile_in(_evening().db.scratch_copy(), _evening().launch_options), route)
