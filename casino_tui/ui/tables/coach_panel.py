"""The coach's part in a table: hints, warnings and a word after each move."""

from collections.abc import Callable
from typing import Any, Final

from casino_tui.coach.advice import format_cost
from casino_tui.coach.coach import Review
from casino_tui.coach.tutor import StudySettings
from casino_tui.engine.game import DecisionT, IllegalMove, MoveT, RulesT, ViewT
from casino_tui.engine.rules import Rules
from casino_tui.records.logbook import last_rounds
from casino_tui.ui.canvas_screen import FrameT
from casino_tui.ui.commands import Bar, Command
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.advice import CoachFrame, Records, review_lines, spoken
from casino_tui.ui.question import Question
from casino_tui.ui.tables.table_screen import TableScreen, in_round

COACHING: Final = (
    Command("c", "hint", "Hint", "The right move, and why", in_round),
    Command["CoachedTable[Any, Any, Any, Any, Any]"](
        "v",
        "review",
        "Review",
        "Review the round's decisions",
        lambda screen: screen.coach.has_review,
        Bar.IF_ROOM,
    ),
)

_LAST_ROUNDS: Final = 14


class CoachPanel:
    """A `CoachedTable` owns one, and plays the moves that are graded through `decide`."""

    def __init__(
        self,
        screen: TableScreen[Any, Any, Any, Any, Any],
        spoilers: Callable[[], bool] = lambda: True,
    ) -> None:
        self._screen, self._table, self._coach = screen, screen.table, screen.profile.coach
        self._game = screen.table.game_type.NAME
        self._spoilers = spoilers
        self._hint_open = False
        self._reviews = self._coach.reviews(self._game)
        self._reviewed: object = None  # the table as it stood after the move last reviewed
        self._ended: object = screen.animation.now  # and as it stood after the last round
        self._records, self._records_are_due = self._read_records(), False

    @property
    def has_review(self) -> bool:
        return self._coach.review(self._game) is not None

    def frame(self, notice: str = "") -> CoachFrame:
        self._hint_open &= self._table.hinted  # a hint lasts for one decision
        decision = self._table.decision() if self._hint_open else None
        self._catch_up(self._coach.reviews(self._game))
        return CoachFrame(
            is_on=self._screen.profile.settings.coach != "off",
            grade_by=self._coach.tutors[self._game].GRADE_BY[self._coach.grading[self._game]],
            in_round=in_round(self._screen),
            hint_open=self._hint_open,
            hint=self._coach.advice(decision) if decision else None,
            is_grading=self._coach.is_grading(self._game),
            reviews=self._reviews,
            reviews_are_old=self._reviews_are_old(),
            records=self._records,
            spoilers=self._spoilers(),
            notice=notice,
        )

    def prepare(self, study: StudySettings[Rules] | None = None) -> None:
        """Set the coach to work on what will be asked next."""
        if decision := self._table.decision():
            self._coach.advice(decision)
        else:
            self._coach.prepare(study or self._screen.profile.study(self._game))

    def decide(self, move: object, choice: str) -> None:
        """Play a move that is graded, asking first if the coach is set to warn."""
        screen, decision = self._screen, self._table.decision()
        warns = screen.profile.settings.coach == "warn" and screen.allows(move)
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

        cost = f" This would cost {format_cost(grade.cost)} credits."
        warning = [*spoken(grade.remark, spoilers=self._spoilers()), (cost, styles.LOSS.bold)]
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
            if self._coach.is_grading(self._game):
                raise IllegalMove("The coach is still working that one out.")
            raise IllegalMove("There is no decision to look back on yet.")
        heading = "Your decisions" if reviews[1:] else "Your last decision"
        self._screen.open("reader", heading=heading, text=review_lines(reviews, self._spoilers()))

    def _catch_up(self, reviews: list[Review]) -> None:
        """Read the records only when they have changed, and never ahead of the cards on show."""
        animation = self._screen.animation
        if reviews != self._reviews:
            self._reviews, self._reviewed, self._records_are_due = reviews, animation.now, True
        if not self._table.in_round and self._ended is not animation.now:
            self._ended, self._records_are_due = animation.now, True
        if self._records_are_due and not animation.is_behind:
            self._records, self._records_are_due = self._read_records(), False

    def _reviews_are_old(self) -> bool:
        if self._table.in_round:
            return any(review.choice.round != self._table.round_id for review in self._reviews)
        # A slow grade can come in after the player has changed table.
        rules = self._table.round_rules
        elsewhere = any(review.choice.decision.rules != rules for review in self._reviews)
        return elsewhere or self._reviewed is not self._screen.animation.now

    def _read_records(self) -> Records:
        rounds = last_rounds(self._screen.profile.db, self._game, _LAST_ROUNDS)
        return Records(
            self._coach.record(self._game),
            self._screen.sitting.so_far(),
            rounds,
            self._table.game_type.outcome_label,
        )


class CoachedTable(TableScreen[RulesT, MoveT, ViewT, DecisionT, FrameT]):
    coach: CoachPanel

    def prepare(self) -> None:
        self.coach.prepare()

    def close_panel(self) -> bool:
        return self.coach.close_hint()

    def action_hint(self) -> None:
        self.coach.toggle_hint()

    def action_review(self) -> None:
        self.coach.open_review()
