"""A table with the coach at it: hints, warnings and a word after each move."""

from typing import Any, ClassVar

from textual.geometry import Region

from casino_tui.coach.advice import format_cost
from casino_tui.coach.coach import Review
from casino_tui.games.game import Deal, IllegalMove, MoveT, ViewT
from casino_tui.play.table import Played, Table
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key
from casino_tui.ui.paint.canvas import Canvas, Text, width_of
from casino_tui.ui.paint.geometry import inset, row
from casino_tui.ui.paint.panel import paint_lines, paint_panel, wrap
from casino_tui.ui.screens.dialogs import Confirm, Sheet
from casino_tui.ui.screens.page import bind
from casino_tui.ui.screens.table import TableScreen
from casino_tui.ui.widgets import coach
from casino_tui.visit import Visit

_WIDE = 112  # from here on the coach has a panel at the side
_SIDE = 35


class CoachedScreen(TableScreen[MoveT, ViewT]):
    BINDINGS = [bind("c", "hint"), bind("v", "review")]

    VALUES_ARE: ClassVar[str]  # what the figure beside a choice means

    def __init__(self, visit: Visit, table: Table[Any, MoveT, ViewT]) -> None:
        super().__init__(visit, table)
        self._hinting = False

    @property
    def review(self) -> Review | None:
        return self.visit.coach.review(self.table.game_type.NAME)

    def coach_keys(self) -> list[Key]:
        if self.table.in_round:
            return [Key("c", "Hint")]
        return [Key("v", "Review", spare=True)] if self.review else []

    def decide(self, move: MoveT, choice: str) -> None:
        """Play a move that is graded, asking first if the coach is set to warn."""
        decision = self.table.decision()
        if self.visit.settings.coach == "warn" and decision and self.allows(move):
            advice = self.visit.coach.advice_now(decision)
            if advice and not (grade := advice.grade(choice)).correct:
                warning = (
                    f"{grade.remark.text()} This would cost {format_cost(grade.cost)} credits."
                )
                self._warn(move, warning)
                return
        self.play(move)

    def play(self, move: Deal | MoveT) -> Played[ViewT]:
        played = super().play(move)
        self._hinting &= self.table.hinted
        # After the frame, so that the worker does not take the processor from it.
        self.call_after_refresh(self.prepare)
        return played

    def on_mount(self) -> None:
        self.prepare()

    def prepare(self) -> None:
        """Set the coach to work on what will be asked next."""
        if decision := self.table.decision():
            self.visit.coach.advice(decision)

    def action_hint(self) -> None:
        if not self.table.in_round:
            raise IllegalMove("Hints come with the cards. Deal first.")
        self.table.mark_hinted()
        self._hinting = not self._hinting

    def action_review(self) -> None:
        self.visit.coach.reviews_now(self.table.game_type.NAME)
        if (review := self.review) is None:
            raise IllegalMove("There is no decision to look back on yet.")

        def lines(canvas: Canvas) -> list[Text]:
            said = wrap(coach.verdict(review), Sheet.WIDTH)
            meaning = [(self.VALUES_ARE, ink.DIM)]
            asked = coach.situation(canvas, review.advice)
            return [asked, *said, "", meaning, *coach.ranking(canvas, review)]

        Sheet(self, "Your last decision", lines).open()

    def paint_margins(self, canvas: Canvas, area: Region) -> Region:
        if canvas.size.width >= _WIDE:
            area, side = area.split_vertical(-_SIDE)
            self._paint_side(canvas, side)
        else:
            area, strip = area.split_horizontal(-2)
            self._paint_strip(canvas, strip)
        return area

    def paint_hint(self, canvas: Canvas, area: Region) -> None:
        """Over the felt, where there is no panel at the side."""
        if self._hinting and canvas.size.width < _WIDE:
            self._paint_hint(canvas, paint_panel(canvas, area, "Hint", ink.GOLD))
            canvas.on_click(area, "hint")

    def _warn(self, move: MoveT, warning: str) -> None:
        # A player who takes the warning, or quits at it, has been told the answer.
        hinted = self.table.hinted
        self.table.mark_hinted()

        def ignore_it() -> None:
            self.table.mark_hinted(hinted)
            self.play(move)

        Confirm(self, "Are you sure?", warning, ignore_it, yes="Play it", no="Think again").open()

    def _paint_hint(self, canvas: Canvas, area: Region) -> None:
        if decision := self.table.decision():
            coach.paint_options(canvas, area, self.visit.coach.advice(decision), None)

    def _word(self) -> Text:
        if self.visit.settings.coach == "off":
            return [("Off. Press o to have your moves reviewed.", ink.DIM)]
        if self.review:
            # Beside new cards it could be taken for advice about them.
            past = "Last move: " if self.table.in_round else ""
            return [(past, ink.DIM), *coach.verdict(self.review)]
        return [("Make your move, and I will say if it was the best.", ink.DIM)]

    def _record(self) -> str:
        if self.visit.settings.coach == "off":
            return ""
        return coach.record(self.visit.coach.record(self.table.game_type.NAME))

    def _paint_strip(self, canvas: Canvas, strip: Region) -> None:
        canvas.fill(strip, ink.PANEL)
        canvas.write(1, strip.y, "Coach", ink.GOLD.bold)
        words = strip.shrink((0, 1, 0, 8))
        lines = wrap(self._word(), words.width)
        paint_lines(canvas, words, lines)
        record = self._record()
        if len(lines) == 1 or width_of(lines[1]) + len(record) + 2 <= words.width:
            canvas.line(row(words, 1), record, ink.DIM, "right")
        canvas.on_click(strip, "review")

    def _paint_side(self, canvas: Canvas, side: Region) -> None:
        inside = inset(paint_panel(canvas, side, "Coach"), 0, 1)
        word, rest = inside.split_horizontal(6)
        paint_lines(canvas, word, wrap(self._word(), word.width))
        paint_lines(canvas, rest.split_horizontal(-2)[1], wrap(self._record(), rest.width, ink.DIM))
        meaning = wrap(self.VALUES_ARE, rest.width, ink.DIM)
        choices = Region(rest.x, rest.y + 5, rest.width, min(rest.height - 8, 16))
        if self._hinting:
            paint_lines(canvas, rest, [[("Hint", ink.GOLD.bold)], *meaning])
            self._paint_hint(canvas, choices.translate((0, -1)))
        elif (review := self.review) and self.visit.settings.coach != "off":
            asked = coach.situation(canvas, review.advice)
            paint_lines(canvas, rest, [[("Your last decision", ink.GOLD.bold)], asked, *meaning])
            coach.paint_options(canvas, choices, review.advice, review.choice.choice)
        canvas.on_click(side, "hint" if self.table.in_round else "review")
