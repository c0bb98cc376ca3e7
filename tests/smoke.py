"""Each command starts, and a hand is played, in a real terminal.

`make lowest` runs this with the oldest dependencies that the project allows.
"""

import json
import re
import shlex

import pytest

from casino_tui.app import main
from tests.terminal import CASINO, Terminal, opened
from tests.test_docs import SESSIONS, every_command

pytestmark = pytest.mark.usefixtures("warm_cache")

PATIENCE = 180  # seconds, for a command that simulates
ALTERNATE_SCREEN = b"\x1b[?1049h"


def example_of(command):
    """The manual's first example, since some commands do nothing without arguments."""
    examples = (example for example in SESSIONS if command and example.startswith(command + " "))
    return shlex.split(next(examples, command))


@pytest.mark.parametrize("command", every_command(main.casino))
def test_a_command_starts(command):
    with Terminal([CASINO, *example_of(command)]) as terminal:
        terminal.await_output(PATIENCE)
        terminal.settle(quiet=0.5, timeout=PATIENCE)
        if ALTERNATE_SCREEN in terminal.raw:
            terminal.wait_for(r"\? Help", PATIENCE)
            terminal.send("\x03")
        status = terminal.exit_code(PATIENCE)
        refused = status == 2 and re.fullmatch(rb"casino: .*\n", terminal.raw)
        assert status == 0 or refused, terminal.text()


def test_a_hand_is_played_and_saved(casino):
    with opened("poker") as terminal:
        terminal.send("m 13")
        terminal.wait_for("1 HELD.*3 HELD", PATIENCE)
        terminal.send("\rq")
        assert terminal.exit_code(PATIENCE) == 0
    (played,) = json.loads(casino("export", "--format", "json"))
    assert played["staked"] == 5
