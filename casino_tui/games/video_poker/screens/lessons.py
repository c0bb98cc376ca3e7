"""Video poker's lessons: a first hand, and how to look one up in the strategy."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from msgspec.structs import replace
from textual.geometry import Region

from casino_tui.coach.advice import faces
from casino_tui.core.cards import AnyCard, parse_cards
from casino_tui.engine.holding import SLOTS, kept
from casino_tui.games.video_poker.coach.cards import strategy_card
from casino_tui.games.video_poker.screens.card_lines import paint_card_panel
from casino_tui.games.video_poker.screens.layout import lay_out
from casino_tui.games.video_poker.state.game import VideoPoker
from casino_tui.games.video_poker.state.paytable import COINS
from casino_tui.games.video_poker.state.rules import PokerRules
from casino_tui.games.video_poker.strategy.card import Level, StrategyCard
from casino_tui.ui.lessons.lesson import Lesson, Lessons, LessonStep, PaintTable, deal_step, stacked
from casino_tui.ui.open_profile import OpenProfile
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.tables.coach_painter import STRIP_ROWS
from casino_tui.ui.tables.sidebar import side_column

_MOST = COINS[-1]
_draw_step = partial(LessonStep, asks="Press space to draw.", keys="space")


def _first_hands(_profile: OpenProfile, _own: PokerRules) -> Lesson:
    rules = PokerRules()
    rows = {row.line.label: row.pays for row in rules.table.rows}
    royal, flush, trips = (rows[name] for name in ("Royal flush", "Flush", "Three of a kind"))
    steps = (
        deal_step(
            "You get five cards, swap any of them once, and are paid for the hand that you end "
            "with. The least that pays is a pair of jacks.",
            points_at=["Jacks or better"],
            game=stacked(VideoPoker, rules, "Qh 7c Qs 3d 9h  Qd 5c 8s"),
        ),
        LessonStep(
            "Two queens pay already. To “hold” a card is to keep it.",
            "Hold both queens: press 1 and 3, or click them.",
            "1 3",
            "Both are held.",
            ["Qh", "Qs"],
        ),
        _draw_step(
            "To “draw” is to swap every card that is not held for a new one.",
            answer=f"A third queen! Three of a kind pays {trips[0]} for your 1: "
            f"you win {trips[0] - 1}.",
            points_at=["7c", "3d", "9h"],
        ),
        LessonStep(
            f"Each column of pays is for one bet, of 1 to {_MOST} “coins”. The last has a bonus: a "
            f"royal flush pays {royal[-1]:,}, not just {_MOST * royal[0]:,}.",
            f"Press m to bet the most, {_MOST}.",
            "m",
            f"You now bet {_MOST}. At the machine, + and - choose any bet.",
            [f"{royal[-1]:,}"],
        ),
        deal_step(
            "Most deals pay nothing as they are. Then hold whatever may grow.",
            game=stacked(VideoPoker, rules, "2h 6h Kc 9h Jh  4h"),
        ),
        LessonStep(
            "Nothing pays yet, but one more heart would make a flush.",
            "Hold the four hearts.",
            "1 2 4 5",
            "All four are held.",
            ["2h", "6h", "9h", "Jh"],
            hint="Not that one. Keep the hearts: press 1, 2, 4 and 5, once each.",
        ),
        _draw_step(
            "Only the K♣ will be swapped.",
            answer=f"A flush! It pays {flush[-1]} for your {_MOST}: you win {flush[-1] - _MOST}.",
            points_at=["Kc"],
        ),
    )
    ending = "That is the whole game. After each draw, a coach says if you held well."
    return Lesson(steps, ending)


def _reading_the_strategy(profile: OpenProfile, own: PokerRules) -> Lesson | None:
    rules = replace(own, hands=1)
    if (card := profile.coach.compute(strategy_card, rules.table, _MOST, Level.SIMPLE)) is None:
        return None
    first, second = "4c Ks 4d 9h 7s  4h Jd 8c 5s Qc", "8d 3d 8s Jd 6d  Kd 9c 5h Ah 7c"
    steps = (
        deal_step(
            "Every deal has a best hold, and there is no need to guess it. A “strategy card” is a "
            "list of holds from the best down, worked out for this machine.",
            game=stacked(VideoPoker, rules, first),
            bet=_MOST,
        ),
        *_look_up(
            card,
            first,
            "Read down to the first thing that you have. A “low” pair is one that does not pay.",
        ),
        deal_step(
            "A deal often fits several lines. The highest one always wins, however tempting "
            "another looks.",
            game=stacked(VideoPoker, rules, second),
        ),
        *_look_up(
            card, second, "You have a pair, and also “4 to a flush”: four cards of one suit."
        ),
    )
    ending = "At the machine, b shows the whole list with your line lit, and c gives a hint."
    return Lesson(steps, ending, grade_by=Level.SIMPLE)


def _look_up(card: StrategyCard, cards: str, says: str) -> list[LessonStep]:
    deal = parse_cards(cards)[: len(SLOTS)]
    play = card.play(deal)
    mask, number = play.masks[0], play.line.number
    keys, held = [str(slot + 1) for slot in SLOTS if mask >> slot & 1], faces(kept(deal, mask))
    exhibit = partial(_with_strategy, card, deal)
    says = f"{says} Your line is {number}, and is lit."
    if not mask:
        return [
            LessonStep(says, "Hold nothing: press space to draw five.", "space", exhibit=exhibit)
        ]
    return [
        LessonStep(
            says,
            "Hold the cards that it names, with 1 to 5.",
            " ".join(keys),
            f"Line {number} holds {held}.",
            hint=f"Not that one. Line {number} holds {held}: press {', '.join(keys)}.",
            exhibit=exhibit,
        ),
        _draw_step(
            "Keep nothing extra: each card swapped is one more chance to improve.",
            exhibit=exhibit,
        ),
    ]


def _with_strategy(
    card: StrategyCard, deal: Sequence[AnyCard], table: PaintTable, canvas: Canvas, area: Region
) -> Region | None:
    """Beside the machine or, on a narrow screen, over its pay table."""
    news = table(canvas, area)
    if (panel := side_column(area)) is None:
        machine = lay_out(area.shrink((0, 0, STRIP_ROWS, 0)), PokerRules(table=card.table))
        panel = Region.from_corners(area.x, area.y, area.right, machine.hand.y)
    paint_card_panel(canvas, panel, card, deal, wilds=0)
    return news


LESSONS: Final = Lessons({"rules": _first_hands, "reading": _reading_the_strategy}, STRIP_ROWS)
