"""The installed command, played through a real pseudo-terminal."""

import json
import os
import signal

import pytest

from tests.terminal import CASINO, Terminal, opened

termios = pytest.importorskip("termios", reason="It needs a POSIX terminal.")
pytestmark = pytest.mark.usefixtures("warm_cache")

ROYAL_DRAW = ("poker", "--cards", "Ah Kh Qh Jh 9c Th")


def left_as_it_was(terminal):
    raw = terminal.raw
    modes = termios.tcgetattr(terminal._fd)[3]
    return (
        raw.rfind(b"\x1b[?1049l") > raw.rfind(b"\x1b[?1049h")  # the alternate screen
        and raw.rfind(b"\x1b[?25h") > raw.rfind(b"\x1b[?25l")  # the cursor
        and raw.rfind(b"\x1b[?1000l") > raw.rfind(b"\x1b[?1000h")  # the mouse
        and modes & termios.ECHO
        and modes & termios.ICANON
    )


def test_a_whole_hand_typed_ahead_with_caps_lock_on():
    with Terminal([CASINO, *ROYAL_DRAW]) as terminal:
        terminal.wait_for("Credits", timeout=60)
        terminal.send("M 1234\r")
        terminal.wait_for("Credits 4,995")
        terminal.send("V")
        terminal.wait_for("Best play")
        terminal.send("q")
        assert terminal.exit_code() == 0
        assert left_as_it_was(terminal)


def test_a_burst_of_keys_arrives_whole_and_in_order(casino):
    with opened("poker") as terminal:
        terminal.send(" 12 " * 50 + "q")
        assert terminal.exit_code(timeout=60) == 0
    rounds = json.loads(casino("export", "--format", "json"))
    assert len(rounds) == 50
    for played in rounds:
        dealt, held, _ = played["moves"].split(" | ")
        assert held.split()[1:] == dealt.split()[1:3]


def test_a_closed_terminal_finds_the_same_cards_and_holds():
    with opened("poker", "--no-animation") as terminal:
        terminal.send("m 13")
        terminal.wait_for("1 HELD.*3 HELD")
        before = terminal.settle()
        terminal.process.send_signal(signal.SIGHUP)
        terminal.exit_code()
    with opened("poker") as terminal:
        assert terminal.settle() == before


def test_every_room_draws_without_colour():
    with opened("--seed", "1", env={"NO_COLOR": "1"}, cols=120, rows=40) as terminal:
        rooms = {"1 1": "1 HELD", "2 b": "Chart ·", "l3 ": "Pot", "4 ": "Waste", "d\t\r": "1 of 20"}
        for keys, words in (rooms | {"lh": "History", "s": "Bankroll", "o": "Theme"}).items():
            terminal.send(keys)
            terminal.wait_for(words)
            terminal.send("l")
        colours = {cell.bg for line in terminal.screen.buffer.values() for cell in line.values()}
        assert all(c == "default" or c[:2] == c[2:4] == c[4:] for c in colours)


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT, signal.SIGQUIT, "\x03"])
def test_however_it_ends_the_terminal_is_left_as_it_was(ending):
    with opened("blackjack") as terminal:
        assert not left_as_it_was(terminal)
        if isinstance(ending, str):
            terminal.send(ending)
        else:
            terminal.process.send_signal(ending)
        assert terminal.exit_code() == (0 if isinstance(ending, str) else 128 + ending)
        assert left_as_it_was(terminal)


def test_keys_as_other_terminals_and_layouts_send_them():
    sizes = {"COLUMNS": "40", "LINES": "10", "NO_COLOR": ""}
    with Terminal([CASINO, "--seed", "1"], env=sizes) as terminal:
        terminal.send("\r")  # before the terminal is set up
        terminal.wait_for("Video Poker ·", timeout=60)
        colours = {cell.bg for line in terminal.screen.buffer.values() for cell in line.values()}
        assert any(c[:2] != c[2:4] for c in colours - {"default"})
        terminal.send("\x1b[57413u" * 3 + "\x1b[57412u")  # the keypad's plus and minus
        terminal.wait_for("BET 3")
        os.write(terminal._fd, b"\xe9")  # not UTF-8
        terminal.send("\x1b[57441;2u\x1b[32;2u")  # Shift, and then space with it
        terminal.wait_for("Credits 997")
        terminal.send("\x1b[1089;5u")  # Ctrl+C in a Cyrillic layout
        assert terminal.exit_code() == 0
        assert left_as_it_was(terminal)


def test_keys_typed_ahead_through_pages_each_find_their_screen():
    with opened("--seed", "1") as terminal:
        down, escape, palette = "\x1b[B", "\x1b", "\x10"
        terminal.send(f"h{down}{escape}1?{down}{escape}o{down}{down}\r{palette}blackj\r25 ")
        terminal.wait_for("Blackjack ·.*Credits 975")


def test_a_second_game_is_told_of_the_first():
    with opened(), Terminal([CASINO], cols=400) as second:
        assert second.exit_code(timeout=60) == 2
        assert "in use by another game" in second.text()


@pytest.mark.parametrize(
    ("env", "cause"), [({"TERM": "dumb"}, "TERM"), ({"PYTHONIOENCODING": "latin-1"}, "UTF-8")]
)
def test_a_terminal_that_cannot_show_the_game_is_told_so(env, cause):
    with Terminal([CASINO], env=env, cols=200) as terminal:
        assert terminal.exit_code(timeout=60) == 2
        assert cause in terminal.text()
