"""The drill of index plays: a hand, a count, and the move."""

from collections.abc import Sequence

from textual.geometry import Region

from casino_tui.core.words import sentence_case
from casino_tui.engine.game import IllegalMove
from casino_tui.games.blackjack.coach.analysis import has_indices, index_steps, indices
from casino_tui.games.blackjack.coach.count_steps import INDICES
from casino_tui.games.blackjack.coach.counting.questions import IndexQuestion, index_questions
from casino_tui.games.blackjack.counting.count import format_count
from casino_tui.games.blackjack.counting.indices import Indices
from casino_tui.games.blackjack.screens.counting.flashcards import GO_ON, FlashcardScreen
from casino_tui.games.blackjack.screens.counting.numbers import paint_figure
from casino_tui.games.blackjack.screens.hands import worth
from casino_tui.games.blackjack.screens.plays import PLAY_COMMANDS, buttons_for
from casino_tui.games.blackjack.state.actions import Action
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.ui.commands import EVERYWHERE, Command
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.bars import Key
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.card import largest_that_fits, paint_fan
from casino_tui.ui.paint.geometry import centred, columns, stack

_WORKING = "Working out the indices for your table…"


class IndexScreen(FlashcardScreen[IndexQuestion]):
    COMMAND_LIST = (
        GO_ON,
        *PLAY_COMMANDS,
        Command("b", "list", "Indices", "The plays to learn", lambda screen: not screen.asking),
        *EVERYWHERE,
    )
    DRILL = INDICES
    PROMPT = "What is the play at this count?"
    RULES_HELP = (
        "An index is the count from which a play changes. Each play of your set is asked at a "
        "count close to its index, for your table.",
        "Press b to read them first. The options choose the system and the set.",
    )

    ROWS = 21

    even_money = False

    def __init__(self) -> None:
        super().__init__(_paint_hand)
        self._rules = self.profile.table(Blackjack).rules
        self._wants_to_start = False

    @property
    def open_plays(self) -> tuple[Action, ...]:
        card = self.run.card if self.run and self.run.asking else None
        return card.decision.allowed if card else ()

    def heading(self) -> tuple[str, str]:
        return self.DRILL.title, self._rules.summary()

    def how(self) -> Sequence[str]:
        system, index_set = self.method.system, self.method.indices
        return (*self.RULES_HELP, f"You are learning {index_set.label}, in {system.label}.")

    def status(self) -> Text:
        return super().status() if self._is_ready else _WORKING

    def redraw(self) -> None:
        if self._wants_to_start and self._is_ready:
            self.action_go_on()
        super().redraw()

    def deal(self) -> Sequence[IndexQuestion]:
        return index_questions(
            self._rules, self._indices(), self.method.indices, self.profile.chance
        )

    def controls(self, card: IndexQuestion) -> tuple[None, Sequence[Key]]:
        return None, buttons_for(card.decision.allowed)

    def action_go_on(self) -> None:
        """A start that comes too soon is made as soon as it can be."""
        self._wants_to_start = not self._is_ready
        if self._is_ready:
            super().action_go_on()

    def action_act(self, action: str) -> None:
        if self.asking and action not in self.open_plays:
            raise IllegalMove("That is not one of the choices here.")
        self.answer(Action(action))

    def action_list(self) -> None:
        if self.asking:
            raise IllegalMove("Answer first, and then look it up.")
        taught = self.method.indices.taught(self._indices())
        rules = [taught.insurance_rule, *(play.rule for play in taught.plays)]
        self.open(
            "reader",
            heading=sentence_case(self.method.indices.label),
            text=list(map(sentence_case, rules)),
        )

    def on_screen_suspend(self) -> None:
        self._wants_to_start = False

    @property
    def _is_ready(self) -> bool:
        system = self.method.system
        return has_indices(self._rules, system) or bool(
            self.profile.coach.compute(index_steps, self._rules, system)
        )

    def _indices(self) -> Indices:
        if not self._is_ready:
            raise IllegalMove("A moment: the indices are still being worked out.")
        return indices(self._rules, self.method.system)


def _paint_hand(canvas: Canvas, area: Region, question: IndexQuestion, _missed: bool) -> None:
    decision = question.decision
    size = largest_that_fits(area.width // 5, area.height - 2)
    player, count, dealer = columns(centred(area, min(area.width, 8 * size.width)), 3)
    hole = (None,) if decision.rules.peeks else ()
    for side, cards, caption in (
        (player, decision.cards, f"You have {worth(decision.cards, live=True)}"),
        (dealer, (decision.up, *hole), f"Dealer shows {worth([decision.up], live=True)}"),
    ):
        fan, words = stack(side, size.height, 1, most_gap=1)
        paint_fan(canvas, fan, cards, size)
        canvas.line(words, caption, styles.TEXT.bold, "centre")
    paint_figure(
        canvas,
        count,
        sentence_case(question.count_name),
        format_count(question.at_count),
        styles.GOLD,
    )
