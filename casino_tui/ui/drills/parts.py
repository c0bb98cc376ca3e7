"""Each coached game's part of the quiz screen."""

from typing import Any, Final

from casino_tui.ui.tables.blackjack.drill import PlayPart
from casino_tui.ui.tables.quiz_part import QuizPart
from casino_tui.ui.tables.video_poker.drill import HoldPart

PARTS: Final[dict[str, QuizPart[Any]]] = {"poker": HoldPart(), "blackjack": PlayPart()}
