"""The coach's part in a table: hints, warnings and a word after each move."""

from collections.abc import Callable
from typing import Any, Final

from casino_tui.coach.advice import format_cost
from casino_tui.games.game import IllegalMove
from casino_tui.ui.commands import Bar, Command
from casino_tui.ui.question import Question
from casino_tui.ui.tables.advice import CoachFrame, review_lines
from casino_tui.ui.tables.table import TableScreen, between_rounds, in_round

COACHING: Final = (
    Command("c", "hint", "Hint", "Hint: what each choice is worth", in_round),
    Command(
        "v",
        "review",
        "Review",
        "Review the round's decisions",
        lambda screen: between_rounds(screen) and screen.coach.has_review,
        Bar.IF_ROOM,
    ),
)


class CoachPanel:
    """A table's screen owns one, and passes it the commands of `COACHING`."""

    def __init__(
        self, screen: TableScreen[Any, Any, Any, Any], spoilers: Callable[[], bool] = lambda: True
    ) -> None:
        self._screen, self._table, self._coach = screen, screen.table, screen.visit.coach
        self._game = screen.table.game_type.NAME
        self._spoilers = spoilers
        self._hint_open = False

    @property
    def has_review(self) -> bool:
        return self._coach.review(self._game) is not None

    def frame(self) -> CoachFrame:
        self._hint_open &= self._table.hinted  # a hint lasts for one decision
        decision = self._table.decision() if self._hint_open else None
        return CoachFrame(
            is_on=self._screen.visit.settings.coach != "off",
            in_round=in_round(self._screen),
            hint_open=self._hint_open,
            hint=self._coach.advice(decision) if decision else None,
            reviews=self._coach.reviews(self._game),
            record=self._coach.record(self._game),
            spoilers=self._spoilers(),
        )

    def prepare(self) -> None:
        """Set the coach to work on what will be asked next."""
        if decision := self._table.decision():
            self._coach.advice(decision)
        else:
            self._coach.prepare(self._screen.visit.course(self._game))

    def decide(self, move: object, choice: str) -> None:
        """Play a move that is graded, asking first if the coach is set to warn."""
        screen, decision = self._screen, self._table.decision()
        warns = screen.visit.settings.coach == "warn" and screen.allows(move)
        advice = self._coach.advice_now(decision) if warns and decision else None
        if advice is None or (grade := advice.grade(choice)).correct:
            screen.play(move)
            return
        # A player who takes the warning, or quits at it, has been told the answer.
        hinted = self._table.hinted
        self._table.mark_hinted()

        def ignore_it() -> None:
            self._table.mark_hinted(hinted)
            screen.play(move)

        why = grade.remark.text(spoilers=self._spoilers())
        warning = f"{why} This would cost {format_cost(grade.cost)} credits."
        screen.ask(Question("Are you sure?", warning, "Play it", "Think again"), ignore_it)

    def toggle_hint(self) -> None:
        if not self._table.in_round:
            raise IllegalMove("Hints come with the cards. Deal first.")
        self._table.mark_hinted()
        self._hint_open = not self._hint_open

    def close_hint(self) -> bool:
        """Whether there was one to close."""
        was_open, self._hint_open = self._hint_open, False
        return was_open

    def open_review(self) -> None:
        if not (reviews := self._coach.reviews_now(self._game)):
            raise IllegalMove("There is no decision to look back on yet.")
        heading = "Your decisions" if reviews[1:] else "Your last decision"
        self._screen.open("reader", heading=heading, text=review_lines(reviews, self._spoilers()))
