"""What a terminal must be before the app draws on it."""

import sys
from types import SimpleNamespace

import pytest

from casino_tui.app import launch
from casino_tui.core.errors import CasinoError

TERMINAL = SimpleNamespace(isatty=lambda: True, encoding="utf-8")
FILE = SimpleNamespace(isatty=lambda: False, encoding="utf-8")


@pytest.mark.parametrize(("platform", "drawn_on"), [("win32", "stdout"), ("linux", "stderr")])
def test_only_the_output_that_is_drawn_on_must_be_a_terminal(monkeypatch, platform, drawn_on):
    system = SimpleNamespace(platform=platform, stdin=TERMINAL, stdout=FILE, stderr=FILE)
    monkeypatch.setattr(launch, "sys", system)
    monkeypatch.setenv("TERM", "xterm")
    with pytest.raises(CasinoError, match="need a terminal"):
        launch._check_terminal()
    setattr(system, drawn_on, TERMINAL)
    launch._check_terminal()


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows can import its driver.")
def test_windows_reads_its_keys_with_the_parser_that_keeps_escape(monkeypatch):
    from textual.drivers import win32

    monkeypatch.setattr(win32, "XTermParser", win32.XTermParser)
    assert launch._driver() is None
    assert win32.XTermParser is launch.ConsoleParser
