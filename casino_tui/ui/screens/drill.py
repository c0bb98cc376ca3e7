"""A drill: a question, its answer explained, and at the end how it went."""

from collections.abc import Sequence
from typing import Any, ClassVar, Final

from textual.geometry import Region, Size

from casino_tui.coach.advice import Advice
from casino_tui.coach.drills.drill import Drill
from casino_tui.games.blackjack.actions import Action, PlayDecision, house_refusal
from casino_tui.games.blackjack.rules import NOT_OF_PLAY
from casino_tui.games.game import IllegalMove
from casino_tui.games.holding import SLOTS
from casino_tui.games.video_poker.view import HoldDecision
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key, paint_buttons
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.card import largest_that_fits, paint_fan
from casino_tui.ui.paint.geometry import centred, columns, inset, row, stack
from casino_tui.ui.paint.panel import paint_pair, paint_panel
from casino_tui.ui.screens.chart import ChartScreen
from casino_tui.ui.screens.page import bind
from casino_tui.ui.screens.room import GOING_BACK, Room
from casino_tui.ui.widgets import drill_card
from casino_tui.ui.widgets.blackjack_felt import ACTION_KEYS, action_keys
from casino_tui.ui.widgets.blackjack_hands import worth
from casino_tui.ui.widgets.coach import WORKING
from casino_tui.ui.widgets.pay_glass import paint_pays
from casino_tui.ui.widgets.poker_hand import paint_holdable
from casino_tui.visit import Visit

_PANEL_ROWS = 9


class DrillScreen(Room):
    BINDINGS = [bind("space,enter", "main"), bind("a", "again")]
    RULES_HELP = (
        "Choose what you would do. The coach then shows the exact value of the best choices. "
        "A kind of hand that you miss comes back in new cards until you have learnt it.",
    )

    PROMPT: ClassVar[str]

    def __init__(self, visit: Visit, drill: Drill) -> None:
        super().__init__(visit)
        self.drill = drill

    # What each game supplies.

    def answer_keys(self, question: Advice[Any]) -> list[Key]:
        raise NotImplementedError

    def paint_question(
        self, canvas: Canvas, area: Region, question: Advice[Any], size: Size
    ) -> None:
        """The cards, with a row to spare for their captions."""
        raise NotImplementedError

    def paint_rules(self, canvas: Canvas, area: Region, question: Advice[Any]) -> None:
        """What the answer depends on. The answer takes its place."""
        raise NotImplementedError

    def submit(self) -> None:
        """The main button, while a question is open."""
        raise IllegalMove(self.PROMPT)

    # What follows from it.

    @property
    def asking(self) -> bool:
        return not (self.drill.answered or self.drill.finished)

    def action_main(self) -> None:
        if self.drill.answered:
            self.drill.go_on()
        elif self.asking:
            self.submit()
        else:  # a space that is held down must not skip the summing-up
            raise IllegalMove("Press a for another drill, or esc to choose one.")

    def action_again(self) -> None:
        if self.drill.finished:
            self.drill = self.visit.drill(self.drill.course.game, self.drill.topic.name)

    def heading(self) -> tuple[str, str]:
        question = self.drill.question()
        machine = (
            f" · {question.decision.rules.summary()}" if question and question.shows_cards else ""
        )
        return "Drill", self.drill.title + machine

    def keys(self) -> Sequence[Key]:
        return [*self._buttons(), *GOING_BACK]

    def status(self) -> Text:
        return self.PROMPT if self.asking else ""

    def paint_felt(self, canvas: Canvas, area: Region) -> None:
        drill = self.drill
        size = largest_that_fits((area.width - 8) // 5, area.height - _PANEL_ROWS - 5)
        heights = (1, size.height + 1, _PANEL_ROWS, 1)
        progress, cards, panel, buttons = stack(area, *heights)
        drill_card.paint_progress(canvas, progress, drill)
        paint_buttons(canvas, buttons, self._buttons(), gold=len(Action))
        panel = centred(panel, 76)
        if drill.finished:
            drill_card.paint_summary(canvas, centred(cards, 76).union(panel), drill)
        elif (question := drill.question()) is None:
            canvas.line(row(cards, size.height // 2), WORKING, ink.DIM, "centre")
        else:
            self.paint_question(canvas, cards, question, size)
            if drill.answered:
                drill_card.paint_answer(canvas, panel, drill.answers[-1])
            else:
                self.paint_rules(canvas, panel, question)

    def _buttons(self) -> list[Key]:
        if self.drill.finished:
            return [Key("a", "Again")]
        if self.drill.answered:
            return [
                Key("space", "Next" if len(self.drill.answers) < self.drill.length else "Result")
            ]
        question = self.drill.question()
        return self.answer_keys(question) if question else []


class HoldDrillScreen(DrillScreen):
    BINDINGS = [bind(str(slot + 1), f"hold({slot})") for slot in SLOTS]
    KEYS_HELP = (("1 to 5", "Hold a card, or let it go"), ("space", "Answer, then go on"))
    PROMPT = "Hold cards with 1 to 5, then press space."

    _held: frozenset[int] = frozenset()

    def action_hold(self, slot: int) -> None:
        if self.asking:
            self._held ^= {slot}

    def submit(self) -> None:
        self.drill.answer(_hold(self.drill.question_now()).choice(self._held))
        self._held = frozenset()

    def keys(self) -> Sequence[Key]:
        return [*([Key("1-5", "Hold")] if self.asking else []), *super().keys()]

    def answer_keys(self, question: Advice[Any]) -> list[Key]:
        return [Key("space", "Answer")]

    def paint_question(
        self, canvas: Canvas, area: Region, question: Advice[Any], size: Size
    ) -> None:
        cards, held = question.decision.cards, self._held
        if self.drill.answered:
            held = frozenset(map(cards.index, question.option(self.drill.answers[-1].choice).cards))
        wild = _hold(question).rules.table.wild_slots(cards)
        paint_holdable(canvas, area, cards, size, held, numbered=self.asking, wild=wild)

    def paint_rules(self, canvas: Canvas, area: Region, question: Advice[Any]) -> None:
        decision = _hold(question)
        inside = paint_panel(canvas, area, f"Pays for a bet of {decision.coins}", paper=ink.GLASS)
        paint_pays(canvas, inside, decision.rules.table, decision.coins)


class PlayDrillScreen(DrillScreen):
    BINDINGS = [
        *(bind(key, f"act('{action}')") for action, key in ACTION_KEYS.items()),
        bind("b", "chart"),
    ]
    KEYS_HELP = (
        ("h s", "Hit, or stay"),
        ("d p r", "Double, split, surrender"),
        ("space", "Go on"),
        ("b", "The chart, once answered"),
    )
    PROMPT = "What is the best play?"

    def action_act(self, action: str) -> None:
        if not self.asking:
            return
        decision = _play(self.drill.question_now())
        if action not in decision.allowed:
            reason = house_refusal(Action(action), decision.cards, decision.rules, decision.hands)
            raise IllegalMove(reason or "That is not one of the choices here.")
        self.drill.answer(action)

    def action_chart(self) -> None:
        if self.asking:
            raise IllegalMove("Answer first, and then look it up.")
        decision = _play(self.drill.answers[-1].advice)
        self.app.push_screen(ChartScreen(self.visit, decision.rules, decision))

    def keys(self) -> Sequence[Key]:
        return [*self._buttons(), *([] if self.asking else [Key("b", "Chart")]), *GOING_BACK]

    def answer_keys(self, question: Advice[Any]) -> list[Key]:
        return action_keys(_play(question).allowed)

    def paint_question(
        self, canvas: Canvas, area: Region, question: Advice[Any], size: Size
    ) -> None:
        decision = _play(question)
        split = " after a split" if decision.hands > 1 else ""
        pair = ", a pair" if Action.SPLIT in decision.allowed else ""
        sides = (
            (decision.cards, f"You have {worth(decision.cards, live=True)}{pair}{split}"),
            ((decision.up, None), f"Dealer shows {worth([decision.up], live=True)}"),
        )
        halves = columns(centred(area, min(area.width, 6 * size.width)), 2)
        for half, (cards, caption) in zip(halves, sides, strict=True):
            paint_fan(canvas, half.shrink((0, 0, 1, 0)), cards, size)
            canvas.line(row(half, -1), caption, ink.TEXT.bold, "centre")

    def paint_rules(self, canvas: Canvas, area: Region, question: Advice[Any]) -> None:
        rules = question.decision.rules
        options = [option for option in rules.OPTIONS if option.name not in NOT_OF_PLAY]
        halves = columns(paint_panel(canvas, area, "Off the top of a fresh shoe"), 2)
        for place, option in enumerate(options):
            line = inset(row(halves[place // 5], 1 + place % 5), 4)
            paint_pair(
                canvas, line, option.label, option.show(getattr(rules, option.name)), ink.DIM
            )


def _hold(question: Advice[Any]) -> HoldDecision:
    assert isinstance(question.decision, HoldDecision)
    return question.decision


def _play(question: Advice[Any]) -> PlayDecision:
    assert isinstance(question.decision, PlayDecision)
    return question.decision


DRILL_SCREENS: Final[dict[str, type[DrillScreen]]] = {
    "poker": HoldDrillScreen,
    "blackjack": PlayDrillScreen,
}
