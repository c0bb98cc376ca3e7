"""A hold, as a question in a drill."""

from collections.abc import Callable, Collection, Sequence

from msgspec.structs import replace
from textual.geometry import Region, Size

from casino_tui.coach.advice import Advice, Alternative
from casino_tui.core.money import Money
from casino_tui.engine.rules import Rules
from casino_tui.games.video_poker.coach.advice import penalty_cards
from casino_tui.games.video_poker.coach.tutor import TUTOR
from casino_tui.games.video_poker.screens.pay_table import paint_pays
from casino_tui.games.video_poker.state.game import VideoPoker
from casino_tui.games.video_poker.state.view import HoldDecision
from casino_tui.ui.commands import MAIN, Command
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.bars import Key
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.panel import paint_panel
from casino_tui.ui.screen import CasinoScreen
from casino_tui.ui.tables.holdable import HOLD, paint_holdable
from casino_tui.ui.tables.quiz_part import QuizPart


class HoldPart(QuizPart[HoldDecision]):
    COMMAND_LIST = (
        HOLD,
        Command(MAIN, "answer", "Answer", "Answer with the cards held"),
    )
    TUTOR = TUTOR
    PROMPT = "Hold cards with 1 to 5, then press space."
    STRATEGY, RULES = "Strategy", "Machine"

    def buttons(self, question: Advice[HoldDecision]) -> Sequence[Key]:
        return [Key("space", "Answer")]

    def paint_cards(
        self,
        canvas: Canvas,
        area: Region,
        size: Size,
        question: Advice[HoldDecision],
        held: Collection[int],
        chosen: Alternative | None,
    ) -> None:
        cards = question.decision.cards
        if chosen:
            held = [cards.index(card) for card in chosen.cards]
        wild = question.decision.rules.table.wild_slots(cards)
        penalties = penalty_cards(question) if chosen else ()
        paint_holdable(
            canvas, area, cards, size, held, numbered=not chosen, wild=wild, penalties=penalties
        )

    def paint_rules(
        self, canvas: Canvas, area: Region, question: Advice[HoldDecision], stake: Money
    ) -> None:
        table, coins = question.decision.rules.table, question.decision.coins
        coin_value = stake // question.decision.stake  # in credits
        title = f"Pays for a bet of {coins * coin_value}"
        inside = paint_panel(canvas, area, title, paper=styles.GLASS)
        paint_pays(canvas, inside, table, coins, coin_value=coin_value)

    def look_up(self, screen: CasinoScreen, question: Advice[HoldDecision]) -> None:
        study = TUTOR.study_of(question.decision, question.grade_by)
        screen.open("strategy card", study=study, cards=question.decision.cards)

    def choose_rules(
        self, screen: CasinoScreen, current: Callable[[], Rules], keep: Callable[[Rules], object]
    ) -> None:
        screen.open(
            "machines",
            rules=current(),
            coins=screen.profile.study(VideoPoker.NAME).coins,
            save=lambda **new: keep(replace(current(), **new)),
            hands=False,
        )


QUIZ = HoldPart()
