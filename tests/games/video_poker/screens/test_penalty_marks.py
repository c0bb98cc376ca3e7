"""The penalty card is pointed at in words, and only once the answer may be shown."""

import pytest
from msgspec.structs import replace
from textual.geometry import Size

from casino_tui.core.cards import parse_any_cards
from casino_tui.engine.settings import Settings
from casino_tui.games.video_poker.coach.advice import advise_hold
from casino_tui.games.video_poker.screens.drill import QUIZ
from casino_tui.games.video_poker.screens.painter import PokerFrame, paint_machine
from casino_tui.games.video_poker.state.rules import PokerRules
from casino_tui.games.video_poker.state.view import HoldDecision, Phase, PokerView, read_hand
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.faces import LARGE, MEDIUM, SMALL, TINY
from casino_tui.ui.tables.holdable import paint_holdable
from tests.ui.frames import QUIET_COACH

DEALT = tuple(parse_any_cards("Jh Ks 6h 9s Th"))
RULES = PokerRules()


def advice(grade_by="perfect"):
    return advise_hold(HoldDecision(RULES, 5, DEALT), grade_by)


def painted(paint):
    canvas = Canvas(Size(100, 24), Settings())
    paint(canvas, canvas.region)
    return "\n".join(canvas.strip(y).text for y in range(canvas.size.height))


def test_only_a_player_of_the_perfect_card_is_shown_the_penalty_card():
    assert advice().penalty_cards == (DEALT[2],)
    assert advice("basic").penalty_cards == ()


@pytest.mark.parametrize("hint", [False, True])
def test_the_table_marks_it_with_a_hint(hint):
    view = PokerView(RULES, Phase.HOLDING, 5, frozenset(), (read_hand(DEALT, RULES.table, 5),))
    coach = replace(QUIET_COACH, in_round=True, hint_open=hint, hint=advice() if hint else None)
    frame = PokerFrame(view, 5, True, None, coach, None)
    assert painted(lambda *where: paint_machine(*where, frame)).count("PENALTY") == hint


@pytest.mark.parametrize(
    ("size", "mark"), [(TINY, "!"), (SMALL, "PENALTY"), (MEDIUM, "PENALTY"), (LARGE, "PENALTY")]
)
def test_a_drill_marks_it_after_the_answer(size, mark):
    question = advice()
    for chosen, marks in ((None, 0), (question.pick, 1)):
        text = painted(lambda *where, c=chosen: QUIZ.paint_cards(*where, size, question, (), c))
        assert text.count(mark) == marks


@pytest.mark.parametrize(("size", "label"), [(TINY, "!  6♥"), (MEDIUM, "PENALTY  6♥")])
def test_once_thrown_it_is_marked_above_the_card_that_replaced_it(size, label):
    drawn = parse_any_cards("Jh Ks 2c 3c 4c")
    marks = {"numbered": False, "dealt": DEALT, "penalties": [DEALT[2]]}
    assert label in painted(lambda *where: paint_holdable(*where, drawn, size, {0, 1}, **marks))
