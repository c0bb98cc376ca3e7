"""Five-card draw's lesson: one hand that is won, and one that is folded."""

from typing import Final

from casino_tui.games.draw.screens.painter import STRIP_ROWS
from casino_tui.games.draw.state.game import FiveCardDraw
from casino_tui.games.draw.state.rules import BIG_BET, BIG_BLIND, SMALL_BLIND, DrawRules
from casino_tui.ui.lessons.lesson import Lesson, Lessons, LessonStep, deal_step, stacked
from casino_tui.ui.open_profile import OpenProfile

# Five for each seat, the player's first; and then the cards for the draw.
_WON = "Kh 7c Ks 3d 9h  Ts 8s Qc 5h 2c  Jc Jh 6c 4h 2d  Td 7h 5d 4s 2h  5c 8h 3c  Kd Js Ah"
_FOLDED = "9c 2d 7h 4s Jd  8s 8d Qc 5h 2c  Jc Js 6c 4h 3d  Ad Ah Ks 5s 2h"


def _first_hands(_profile: OpenProfile, _own: DrawRules) -> Lesson:
    rules, kings = DrawRules(), ["Kh", "Ks"]
    steps = (
        deal_step(
            "This is poker against other players. All bets go into the “pot”. The best hand takes "
            "it, or else the last player who has not given up.",
            game=stacked(FiveCardDraw, rules, _WON),
        ),
        LessonStep(
            f"Two players had to bet {SMALL_BLIND} and {BIG_BLIND} unseen: the “blinds”. To stay "
            "in you must match the highest bet, which is to “call”. Two kings are worth it.",
            "Press k to call.",
            "k",
            points_at=["Pot"],
        ),
        LessonStep(
            "Rock “raises”: the bet goes up, and it costs you more to stay in. Rock is "
            "careful and has something, but your kings are still good.",
            "Press k to call again.",
            "k",
            "The bets are level, so the first round of betting is over.",
            kings,
        ),
        LessonStep(
            "Now each player may swap cards, once. To “hold” a card is to keep it.",
            "Hold both kings: press 1 and 3, or click them.",
            "1 3",
            "Both are held.",
            kings,
        ),
        LessonStep(
            "To “draw” is to swap the cards that are not held. Rock has drawn already.",
            "Press space to draw three.",
            "space",
            "A third king!",
            ["7c", "3d", "9h"],
        ),
        LessonStep(
            "One more round of betting. Rock “checks”, which is to bet nothing. You could too, "
            f"but three kings are strong: make Rock pay {BIG_BET} to see them.",
            "Press r to bet.",
            "r",
            points_at=[*kings, "Kd"],
        ),
        LessonStep(
            "Rock calls, and you both show. The pot is yours! Most deals are not so kind.",
            "Press space to deal again.",
            "space",
            game=stacked(FiveCardDraw, rules, _FOLDED),
        ),
        LessonStep(
            "No pair, and far from a flush. To “fold” is to give up the hand. You lose only what "
            "you have put in, which here is nothing.",
            "Press f to fold.",
            "f",
            "You are out of this hand, and it has cost you nothing.",
        ),
    )
    ending = (
        "Fold poor hands, and bet good ones: k checks or calls, and r bets or raises. "
        "Before the draw, c shows your chances."
    )
    return Lesson(steps, ending)


LESSONS: Final = Lessons({"rules": _first_hands}, STRIP_ROWS)
