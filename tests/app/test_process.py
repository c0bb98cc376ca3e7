import errno
import os
import signal
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from casino_tui.app import process
from tests.profiles import saved_profile
from tests.terminal import Terminal

CASINO = (sys.executable, "-m", "casino_tui")
HIDE_CURSOR, SHOW_CURSOR = b"\x1b[?25l", b"\x1b[?25h"
# As Python starts when it is given no such stream, which only POSIX can arrange from outside.
WITHOUT = """
import os, sys
os.close(sys.{0}.fileno())
sys.{0} = sys.__{0}__ = None
from casino_tui.__main__ import main
main()
"""


@pytest.mark.parametrize(
    ("command", "closed", "cause"),
    [
        ("stats", "stdout", "standard output"),
        ("export", "stdout", "standard output"),
        ("reset", "stdin", "No answer"),
    ],
)
def test_a_closed_stream_gets_one_line(command, closed, cause):
    with saved_profile():
        pass
    run = subprocess.run(
        [sys.executable, "-c", WITHOUT.format(closed), command], capture_output=True, text=True
    )
    (line,) = run.stderr.splitlines()
    assert (cause in line, run.returncode) == (True, 2), line


def test_a_command_that_is_told_to_end_gives_back_the_cursor():
    with Terminal([*CASINO, "simulate", "poker", "--rounds", "10000000"]) as terminal:
        terminal.wait_for("%", timeout=60)
        terminal.process.send_signal(signal.SIGTERM)
        assert terminal.exit_code() == 128 + signal.SIGTERM
        assert terminal.raw.rfind(SHOW_CURSOR) > terminal.raw.rfind(HIDE_CURSOR) >= 0
        assert "Traceback" not in terminal.text()


def test_a_reader_that_has_seen_enough_is_no_fault():
    reading, writing = os.pipe()
    os.close(reading)
    run = subprocess.run([*CASINO, "stats"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (run.returncode, run.stderr) == (1, b"")


def test_what_windows_says_of_a_closed_pipe_is_still_a_fault_in_a_file(
    casino, monkeypatch, tmp_path
):
    with saved_profile():
        pass
    invalid = OSError(errno.EINVAL, "Invalid argument")
    monkeypatch.setattr(process, "sys", SimpleNamespace(**{**vars(sys), "platform": "win32"}))
    assert process.is_closed_pipe(invalid)
    with patch("casino_tui.app.commands.export.writing_whole", side_effect=invalid):
        assert "Cannot write to" in casino("export", "--output", tmp_path / "rounds.csv", status=2)
