"""Slips of the finger, made in a real pseudo-terminal with a real keyboard's timing."""

import json

import pytest

from casino_tui.ui.input_guards import GLANCE
from tests.terminal import opened

pytestmark = pytest.mark.usefixtures("warm_cache")

ROYAL = ("poker", "--bet", "5", "--cards", "Ah Kh Qh Jh Th")
NINETEEN = ("blackjack", "--bet", "100", "--cards", "Ks 6d 9h Tc 9d")
A_REST = GLANCE + 0.1
RIGHT, MIDDLE = 2, 1

# The two ends of the pause that keyboards make before they repeat a key.
either_way = pytest.mark.parametrize(
    ("animation", "pause"), [("--animation", 0.25), ("--no-animation", 0.6)]
)


@either_way
def test_a_royal_survives_a_double_tap_and_then_a_draw_with_nothing_held(animation, pause):
    with opened(*ROYAL, animation) as terminal:
        terminal.send(" ")
        terminal.watch(pause)
        terminal.send(" ")
        terminal.wait_for(r"wait a moment and press again to draw five\.")
        terminal.watch(A_REST)
        terminal.hold(" ", pause + 0.2, pause)
        terminal.wait_for("Nothing is held")
        terminal.send("n12345 ")
        terminal.wait_for("Credits 4,995")


@either_way
def test_a_held_key_deals_once_and_a_player_who_means_it_can_draw_five(animation, pause, casino):
    with opened("poker", animation) as terminal:
        terminal.hold(" ", 1.5, pause)
        assert casino("export", "--format", "json").split() == ["[", "]"]
        terminal.watch(A_REST)
        terminal.send(" y")  # in case the hand pays
        # Fast play is untouched.
        terminal.send(" 13  2 q")
        assert terminal.exit_code() == 0
    rounds = [
        played["moves"].split(" | ") for played in json.loads(casino("export", "--format", "json"))
    ]
    assert rounds[0][1] == "Hold nothing"
    assert [len(moves[1].split()) - 1 for moves in rounds[1:]] == [2, 1]


@either_way
def test_a_held_key_stops_at_the_end_of_the_stock(animation, pause):
    with opened("klondike", "--seed", "3", animation) as terminal:
        terminal.send(" ")
        terminal.watch(A_REST)
        terminal.hold(" ", pause + 0.6, pause)
        assert all(words in terminal.settle(0.2) for words in ("0 left", "Pass 1/3"))


@either_way
@pytest.mark.parametrize(("table", "waiting"), [(ROYAL, "Credits 995"), (NINETEEN, "Credits 900")])
def test_a_double_click_on_deal_only_deals(table, waiting, animation, pause):
    with opened(*table, animation) as terminal:
        deal = terminal.find("DEAL")
        terminal.click(deal)
        terminal.watch(min(2 * pause, 0.5))
        terminal.click(deal)
        terminal.wait_for("c Hint")
        screen = terminal.settle(0.3)
        assert waiting in screen
        assert "c Hint" in screen
        assert "Nothing is held" not in screen


@either_way
def test_a_held_key_or_a_double_tap_decides_one_hand_of_blackjack(animation, pause):
    seats = ("--seats", "2", "--cards", "Th 5c 9d 9h 6d Ts 7c")
    with opened("blackjack", *seats, animation) as terminal:
        terminal.send(" ")
        terminal.hold("s", 1.5, pause)
        terminal.wait_for(r"Seat 2: You have 11\. Your move\. Press again")
        terminal.watch(0.75)
        terminal.send("s")
        terminal.wait_for("Space deals again")
    with opened("blackjack", "--cards", "8h 6c 8d Ts Tc 3d 9s", animation) as terminal:
        terminal.send(" ps")
        terminal.watch(0.08)
        terminal.send("s")
        terminal.wait_for(r"You have 11\. Your move\. Press again")
        terminal.send("h")
        terminal.wait_for("You have 20")


def test_a_card_is_dragged_and_a_double_click_moves_only_one():
    with opened("klondike", "--seed", "3", "--no-animation") as terminal:
        terminal.send(" ")
        three, four = terminal.find("3♦"), terminal.find("4♣")
        terminal.mouse("press", three)
        terminal.mouse("drag", (three[0], three[1] + 9))
        terminal.wait_for("▾")
        terminal.send("\x1b")  # puts it back
        terminal.wait_for(r"\A Klondike[^▾]*\Z")
        terminal.mouse("release", four)
        terminal.mouse("press", three)
        terminal.mouse("drag", (three[0], three[1] + 9))
        terminal.wait_for("▾")
        assert terminal.find("3♦") == (three[0], three[1] + 9)
        terminal.mouse("release", four)
        terminal.wait_for(r"\A[^▾]*\Z")
        terminal.settle()
        assert (terminal.find("4♣"), terminal.find("3♦")) == (four, (four[0], four[1] + 1))

    columns = " ".join(rank + suit for suit in "shdc" for rank in "KQJT987")
    waste = f"{columns} 2c Ac"
    with opened("klondike", "--cards", waste, "--draw", "1", "--no-auto-home") as terminal:
        terminal.send(" x x ")
        ace = terminal.find("A♣")
        terminal.click(ace)
        terminal.watch(0.2)
        terminal.click(ace)
        terminal.send("g")
        terminal.wait_for("with 1 of 52")


def test_only_a_whole_click_of_the_left_button_acts():
    with opened("poker", "--seed", "1") as terminal:
        deal, elsewhere = terminal.find("DEAL"), terminal.find("Video Poker")
        terminal.click(deal, RIGHT)
        terminal.click(deal, MIDDLE)
        for start, end in ((deal, elsewhere), (elsewhere, deal)):
            terminal.mouse("press", start)
            terminal.mouse("drag", end)
            terminal.mouse("release", end)
        terminal.send("m")
        terminal.wait_for("BET 5")
        terminal.click(deal)
        terminal.wait_for("Credits 995")


def test_escape_closes_what_is_open_and_is_never_lost_to_the_next_key():
    with opened("poker", "--seed", "1", "--no-animation") as terminal:
        terminal.send(" c")
        terminal.wait_for("─ Hint")
        terminal.send("\x1b")
        terminal.wait_for(r"\A(?![\s\S]*─ Hint) Video Poker")
        terminal.send("1 ")
        terminal.wait_for("space Deal")
        before = terminal.settle().splitlines()[0]
        for gap in (0, 0.06):
            terminal.send("\x1b")  # to the lobby, where space sits down again
            terminal.watch(gap)
            terminal.send(" ")
            terminal.watch(0.3)
        terminal.send("m")
        terminal.wait_for("BET 5")
        assert terminal.text().splitlines()[0] == before
