"""Blackjack's lessons: the first hands, and how to look one up in the chart."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from msgspec.structs import replace
from textual.geometry import Region

from casino_tui.core.money import format_credits
from casino_tui.engine.game import Deal
from casino_tui.games.blackjack.coach import analysis
from casino_tui.games.blackjack.screens.chart_grid import COMPACT_WIDTH, Grid, paint_chart_panel
from casino_tui.games.blackjack.screens.counting import lessons as counting
from casino_tui.games.blackjack.screens.plays import buttons_for
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.strategy.chart import LEGEND, Chart, cell_for
from casino_tui.ui.lessons.lesson import (
    PURSE,
    Lesson,
    Lessons,
    LessonStep,
    PaintTable,
    deal_step,
    stacked,
)
from casino_tui.ui.open_profile import OpenProfile
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.geometry import row
from casino_tui.ui.tables.coach_painter import STRIP_ROWS
from casino_tui.ui.tables.sidebar import side_column

_BET = Blackjack.OPENING_BET
_CONTROLS = 2  # rows, for the buttons and the news
_CHART_WIDTH = COMPACT_WIDTH + 2


def _first_hands(_profile: OpenProfile, _own: BlackjackRules) -> Lesson:
    rules = BlackjackRules()
    natural = stacked(Blackjack, rules, "Ah 7d Ks 9c")
    ahead = natural.copy()
    ahead.apply(Deal((_BET,)), PURSE)
    steps = (
        deal_step(
            "Get nearer to 21 than the dealer, without going over. A card counts its number, a "
            f"jack, queen or king 10, and an ace 11 or 1. You bet {_BET}.",
            game=stacked(Blackjack, rules, "Kh 9s 3c 8d 7d"),
        ),
        LessonStep(
            "You have 13, and the dealer's 9♠ is likely to beat it. To “hit” is to take a card. "
            "Go over 21 and you “bust”, which loses at once.",
            "Press h to hit.",
            "h",
            "The 7♦ makes 20.",
            ["Kh", "3c"],
        ),
        LessonStep(
            "To “stay” is to take no more. The dealer then turns up the hidden card, and must "
            f"hit until reaching {rules.dealer_stands_on}.",
            "Press s to stay.",
            "s",
            f"Your 20 beats the dealer's 17. You win {_BET}, and keep your bet.",
            ["9s"],
        ),
        deal_step(
            "An ordinary win pays as much as you bet. A tie is a “push”, and your bet comes back.",
            game=stacked(Blackjack, rules, "As 5c 6h Td 3c Kd"),
        ),
        LessonStep(
            "A♠ 6♥ is a “soft” 17: the ace can drop to 1, so no card busts it. To “double” is to "
            "bet as much again, for just one card. With a 5♣, the dealer often busts.",
            "Press d to double.",
            "d",
            f"You have 20, and the dealer busts. The doubled bet wins {2 * _BET}.",
            ["As", "6h"],
        ),
        deal_step(
            "The best hand of all is an ace and a ten as your first two cards: a “blackjack”.",
            answer=f"Blackjack pays {rules.blackjack_pays.replace(':', ' for every ')} bet, so "
            f"your {_BET} wins {format_credits(ahead.view().net)}.",
            game=natural,
        ),
    )
    ending = (
        "Those are the main plays. When the dealer shows an ace you are offered “insurance”, a "
        "side bet that loses in the long run: say no."
    )
    return Lesson(steps, ending, ["Ah", "Ks"])


# What to say before the deal and after it; and the cards: yours, the dealer's, and those to come.
_TO_LOOK_UP = (
    (
        "Every hand has a best play, and the “chart” has them all, worked out for your own table.",
        "Your hand is a row, and the dealer's card a column. “Hard” means no ace that counts 11.",
        ("Th 4c", "5s Td", "9c Kd 8h"),
    ),
    (
        "A hand with an ace that still counts 11 is “soft”, and has a part of the chart to itself.",
        "Find A,7 down the side, and the dealer's 9 along the top.",
        ("As 7h", "9c Td", "3d Kc 8h"),
    ),
    (
        "Pairs have a part too. To “split” one is to play it as two hands, for a second bet.",
        "Always look for a pair first, then a soft total, and then a hard one.",
        ("Ad Ac", "6s Th", "Kc 9h 8d Qs Jd"),
    ),
)


def _reading_the_chart(profile: OpenProfile, own: BlackjackRules) -> Lesson | None:
    rules = replace(own, seats=1, others=0)
    if (chart := profile.coach.compute(analysis.chart_steps, rules)) is None:
        return None
    steps: list[LessonStep] = []
    for before, after, (yours, dealers, to_come) in _TO_LOOK_UP:
        (first, second), (up, hole) = yours.split(), dealers.split()
        rest = (hole, to_come) if rules.peeks else (to_come, hole)
        game = stacked(Blackjack, rules, " ".join((first, up, second, *rest)))
        steps += [
            deal_step(before, game=game),
            *_look_up(chart, game.copy(), after),
        ]
    ending = (
        "At the table, b shows the chart. R there is “surrender”: give up the hand, and lose half "
        "the bet. Dh is double if you may, or else hit."
    )
    return Lesson(steps, ending)


def _look_up(chart: Chart, game: Blackjack, says: str) -> Iterator[LessonStep]:
    """A step for each decision of a round that is played by the chart."""
    game.apply(Deal((_BET,)), PURSE)
    while decision := game.decision(PURSE):
        cell, move = cell_for(decision), chart.move(decision)
        code, (button,) = chart.code(cell), buttons_for([move])
        keys = ", ".join(
            f"{each.keys.upper()} {each.label.lower()}" for each in buttons_for(decision.allowed)
        )
        meaning = f"{code} is {LEGEND[code]}"
        yield LessonStep(
            says,
            f"Press the lit letter: {keys}.",
            button.keys,
            f"{cell.label.capitalize()}: {meaning}.",
            hint=f"Not that one. The square says {code}, and {meaning}: press {button.keys}.",
            exhibit=partial(_with_chart, Grid(chart, cell)),
        )
        game.apply(move, PURSE)
        says = "Look again after every card."


def _with_chart(grid: Grid, table: PaintTable, canvas: Canvas, area: Region) -> Region | None:
    """Beside the table. On a narrow screen the table slides over, to keep the cards in view."""
    if panel := side_column(area):
        news = table(canvas, area)
    else:
        canvas.fill(area, styles.BAR)
        table(canvas, area.translate((-_CHART_WIDTH // 2, 0)))
        panel = area.shrink((0, 0, STRIP_ROWS + _CONTROLS, area.width - _CHART_WIDTH))
        news = row(area, -STRIP_ROWS - 1)
    paint_chart_panel(canvas, panel, grid)
    return news


LESSONS: Final = Lessons(
    {"rules": _first_hands, "reading": _reading_the_chart, **counting.SCRIPTS},
    STRIP_ROWS,
    {"count": False, "count_quiz": False, "ramp": ""},
)
