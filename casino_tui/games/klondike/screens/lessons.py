"""Klondike's lesson: one move of each kind."""

from typing import Final

from casino_tui.core.money import format_credits
from casino_tui.games.klondike.state.game import Klondike
from casino_tui.games.klondike.state.piles import COLUMNS, WASTE
from casino_tui.games.klondike.state.rules import KlondikeRules
from casino_tui.games.klondike.state.view import Build, SendHome
from casino_tui.ui.lessons.lesson import Lesson, Lessons, LessonStep, deal_step, stacked
from casino_tui.ui.lessons.painter import LINES
from casino_tui.ui.open_profile import OpenProfile

# Row by row as they are dealt, each row's first card face up; and then the top of the stock.
_CARDS = """
    9h 3s 7d Qh 2s 8d 4s
       Ts 7s Jh 6d 3h 9d
          Ad 2c Th 6s Qc
             Kc 8h Js 5d
                5c 3d Kh
                   2h 7h
                      Qs
    Jc 9s 4h
"""


def _first_moves(_profile: OpenProfile, _own: KlondikeRules) -> Lesson:
    rules, vegas = KlondikeRules(relaxed=True, auto_home=False), KlondikeRules()
    one, two, three, four, five, *_ = COLUMNS
    steps = (
        deal_step(
            "The aim is to bring all 52 cards “home”, to the four piles on the right: one for each "
            "suit, from the ace up to the king.",
            game=stacked(Klondike, rules, _CARDS),
        ),
        LessonStep(
            "An ace can go home at once. Each column's key is the number above it.",
            "Press 3 to pick up the A♦, and h to send it home. Or just click it.",
            "3 h",
            "The A♦ is home, and the card that it hid turns up.",
            ["Ad"],
            move=SendHome(three),
        ),
        LessonStep(
            "To free more cards, put one on the next higher of the other colour: a red 9 on a "
            "black 10. Cards in such a run move together.",
            "Put the 9♥ on the 10♠: press 1, then 2.",
            "1 2",
            "The 9♥ is on the 10♠, and column 1 is empty.",
            ["9h", "Ts"],
            move=Build(one, two),
        ),
        LessonStep(
            "Only a king may fill an empty column.",
            "Move the K♣ there: press 4, then 1.",
            "4 1",
            "Another hidden card turns up. Freeing those is how you win.",
            ["Kc"],
            move=Build(four, one),
        ),
        LessonStep(
            "When nothing else moves, use the “stock”, the cards left over from the deal. They "
            f"are turned {rules.draw} at a time, onto a pile called the “waste”.",
            "Press space to turn the stock.",
            "space",
            points_at=["space"],
        ),
        LessonStep(
            "Only the last card turned can be played. Its key is w, for waste.",
            "Put the 4♥ on the 5♣: press w, then 5.",
            "w 5",
            "Now the card under it can be played.",
            ["4h", "5c"],
            move=Build(WASTE, five),
        ),
    )
    ending = (
        "Those are all the moves; c gives a hint. You can play for nothing, or for “Vegas stakes”: "
        f"a deal costs {format_credits(vegas.price)}, and each card home pays "
        f"{format_credits(vegas.card_pay)}."
    )
    return Lesson(steps, ending)


LESSONS: Final = Lessons({"rules": _first_moves}, LINES)  # the columns are short as yet
