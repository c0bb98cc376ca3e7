import json

import pytest

from casino_tui.core import parse_cards
from casino_tui.games.klondike.state.piles import COLUMNS, FACE_UP
from casino_tui.games.klondike.state.view import Build, Phase, SendHome, Turn
from tests.games.klondike.deals import DEAD_END, dealt
from tests.reference import rows


def read(move, view):
    if move == "turn":
        return Turn()
    name, target = move.split()
    (card,) = parse_cards(name)
    (source,) = (pile for pile in FACE_UP if card in view.loose(pile))
    made = SendHome(source) if target == "home" else Build(source, COLUMNS[int(target) - 1])
    assert view.carried(made)[0] is card
    return made


@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        ("", {}),
        ("--relaxed --draw 1", {"relaxed": True, "draw": 1}),
        ("--winnable", {"winnable": True}),
    ],
)
def test_the_line_wins_the_deal_of_that_seed(casino, flags, rules):
    answer = json.loads(casino("solve", "--seed", "11", "--json", *flags.split()))
    assert answer["winnable"] is True
    assert len({move for move in answer["moves"] if move.endswith("home")}) == 52
    player, moves = dealt(11, **rules), iter(answer["moves"])
    while player.game.in_round:
        player.play(read(next(moves), player.game.view()))
    assert player.game.phase is Phase.WON


def test_each_answer_in_words_and_in_json(casino):
    hard = "--cards", rows("klondike_deals")[92]["cards"], "--relaxed", "--seconds", "0.01"
    assert casino("solve", "--seed", "11").startswith("Winnable at draw 3 · Vegas stakes, in ")
    assert casino("solve", "--cards", DEAD_END, "--winnable").startswith(
        "Unwinnable at draw 3 · relaxed:"
    )
    assert casino("solve", *hard).startswith("Not known after 0.01 s")
    assert json.loads(casino("solve", "--cards", DEAD_END, "--json")) == {
        "winnable": False,
        "moves": [],
    }
    assert json.loads(casino("solve", *hard, "--json")) == {"winnable": None, "moves": []}


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ([], "either --cards or --seed"),
        (["--cards", DEAD_END, "--seed", "1"], "either --cards or --seed"),
        (["--cards", DEAD_END[:-3]], "--cards has 51. It lacks Ts."),
        (["--cards", DEAD_END[:-2] + "5h"], "5h"),
        (["--seed", "1", "--seconds", "nan"], "above 0"),
        (["--seed", "1", "--winnable", "--no-relaxed"], "cannot be played for stakes"),
    ],
)
def test_bad_input_is_refused_with_its_cause(casino, args, cause):
    assert cause in casino("solve", *args, status=2)
