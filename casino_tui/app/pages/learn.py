"""Learn: each game's path, what is mastered on it, and every drill."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import OptionList

from casino_tui.app.catalog import GAMES, LESSONS, QUIZ_PARTS, TABLES, TUTORS
from casino_tui.app.pages.learn_header import Header, paint_header
from casino_tui.coach.drills.drill import USUAL, DrillOptions
from casino_tui.coach.drills.sources import menu
from casino_tui.coach.learn import LearningPath, Mastery
from casino_tui.coach.tutor import Step
from casino_tui.core.errors import CasinoError
from casino_tui.engine.rules import Rules
from casino_tui.ui.commands import EVERYWHERE, Bar, Command
from casino_tui.ui.lessons.screen import LessonScreen, lesson_at, start_step
from casino_tui.ui.page import LineList, Page
from casino_tui.ui.paint.canvas import Text
from casino_tui.ui.paint.surface import Surface

_TITLE_WIDTH = 27


class _Row(Struct, frozen=True):
    step: Step
    prompt: str
    about: str
    terms: str = ""
    indent: int = 2

    def content(self, lines: int) -> Content:
        if lines == 1:
            return Content(self.prompt)
        notes = [note for note in (self.about, self.terms)[: lines - 1] if note]
        return Content.assemble(
            (self.prompt, "bold"), *(f"\n{' ' * self.indent}{note}" for note in notes)
        )


class _Steps(LineList):
    """A list that says as much of each row as it can without scrolling."""

    def __init__(self, title: str, id: str) -> None:
        super().__init__(id=id, classes="panel")
        self.border_title = title
        self.rows: Sequence[_Row] = ()
        self._room = 1  # lines for each row, with the rule that parts it from the next
        self._heights_shown: list[int] = []

    @property
    def chosen(self) -> _Row:
        return self.rows[self.highlighted or 0]

    def show(self, rows: Sequence[_Row]) -> None:
        height, count = self.content_size.height, len(rows)
        ruled = min((height + 1) // count, 4)  # the last row needs no rule
        room = ruled if ruled > 2 else max(height // count, 1)
        if (rows, room) != (self.rows, self._room):
            self.rows, self._room, place = rows, room, self.highlighted or 0
            rule = [None] if room > 2 else []
            prompts = [row.content(room - len(rule)) for row in rows]
            self._heights_shown = [prompt.plain.count("\n") + 1 + len(rule) for prompt in prompts]
            options = [each for prompt in prompts for each in (*rule, prompt)]
            self.set_options(options[len(rule) :])
            self.highlighted = min(place, count - 1)

    def lines_of(self, option: int) -> range:
        top = sum(self._heights_shown[:option])
        return range(top, top + self._heights_shown[option])

    def on_resize(self) -> None:
        if self.rows:
            self.show(self.rows)


def _has_drills(screen: "LearnScreen") -> bool:
    return screen.path.study is not None


class LearnScreen(Page):
    COMMAND_LIST = (
        Command("space,enter", "start", "Start", "Start the step or drill chosen"),
        Command("n", "next", "Next thing", "Start the most useful next thing", bar=Bar.NEVER),
        Command("down up", "", "Choose", "Choose a step or a drill", bar=Bar.IF_ROOM),
        Command(
            "tab",
            "",
            "Drills",
            "From the path to the drills, or back",
            _has_drills,
            relabel=lambda s: s.other_list,
        ),
        Command("right left", "turn({})", "Game", "Another game or path"),
        Command("t", "rules", "Table", "Learn for another machine or table", _has_drills),
        *EVERYWHERE,
    )
    HEADING = "Learn"
    RULES_HELP = (
        "Each game has a path, worked out for your own machine or table. A lesson is a few steps "
        "at the table, and is mastered by playing it to its end. A drill is mastered while your "
        "last run of it has nine in ten right. Take the steps in any order.",
        "A drill is decisions with no money at stake, each explained. A kind of hand that you miss "
        "comes back in new cards until you have it right three times running.",
        "Choosing another machine or other rules here leaves your table as it is.",
    )

    def __init__(
        self,
        subject: str | None = None,
        source: str | None = None,
        drill_options: DrillOptions = USUAL,
    ) -> None:
        """With a source, that drill starts at once. The options are for it alone."""
        super().__init__()
        self._at_once, self._first_options = source, drill_options
        games = [game for game in GAMES if game in {*TUTORS, *LESSONS}]
        self._tabs = {path.title: game for game in games for path in self.profile.paths(game)}
        self._tab = GAMES[subject or self.profile.game_being_learnt()].TITLE
        self._rules = {game: self.profile.tables[game].rules for game in games}
        self._header = Surface(self.casino.new_canvas, id="header")
        self._steps, self._drills = _Steps("Your path", "path"), _Steps("Every drill", "drills")
        self.path = self._read_path()

    @property
    def other_list(self) -> str:
        return "Path" if self._list is self._drills else "Drills"

    def compose_content(self) -> ComposeResult:
        with Vertical(id="learn"):
            yield self._header
            yield Horizontal(self._steps, self._drills)

    def heading(self) -> tuple[str, str]:
        return self.HEADING, self.profile.player

    def status(self) -> Text:
        return self._list.chosen.about if self._list.rows else ""

    def redraw(self) -> None:
        super().redraw()
        path, table = self.path, self.profile.tables[self._game]
        header = Header(
            tabs=list(self._tabs),
            title=path.title,
            game=table.game_type,
            rules=path.rules.summary(),
            is_own_table=path.rules == table.rules,
            mastered=[mastery.mastered for mastery in path.steps],
            to_learn=path.to_learn,
            next=path.next,
        )
        self._header.show(partial(paint_header, header=header))

    def on_mount(self) -> None:
        self._show_path()
        if self._at_once:
            # After Textual has focused the page, so that a refusal stays on show.
            self.call_next(self._start_at_once, self._at_once)

    def on_screen_resume(self) -> None:
        if (path := self._read_path()).is_like(self.path):
            return
        self.path = path
        self._show_path()
        self.casino.redraw()

    def on_option_list_option_highlighted(self) -> None:
        self.casino.redraw()

    def on_descendant_focus(self) -> None:
        self.casino.redraw()

    def on_option_list_option_selected(self, chosen: OptionList.OptionSelected) -> None:
        self.set_focus(chosen.option_list)
        with self.acting():
            self.action_start()

    def on_key(self) -> None:
        self.remark = ""

    def action_start(self) -> None:
        self._start(self._list.chosen.step)

    def action_next(self) -> None:
        self._start(self.path.next)

    def action_turn(self, by: int) -> None:
        tabs = list(self._tabs)
        self.action_tab(tabs[(tabs.index(self._tab) + by) % len(tabs)])

    def action_tab(self, title: str) -> None:
        self._tab = title
        self.path = self._read_path()
        self._show_path()

    def action_rules(self) -> None:
        if not _has_drills(self):
            raise CasinoError("This game's lesson is the same at every table.")
        QUIZ_PARTS[self._game].choose_rules(self, lambda: self._rules[self._game], self._keep_rules)

    @property
    def _game(self) -> str:
        return self._tabs[self._tab]

    @property
    def _list(self) -> _Steps:
        return self._drills if self.focused is self._drills else self._steps

    def _read_path(self) -> LearningPath:
        paths = self.profile.paths(self._game, rules=self._rules[self._game])
        return next(path for path in paths if path.title == self._tab)

    def _keep_rules(self, rules: Rules) -> None:
        self._rules[self._game] = rules

    def _show_path(self) -> None:
        """With the cursor on the most useful next thing."""
        path, drills = self.path, _drills_of(self.path)
        self._steps.show([_step_row(place, each) for place, each in enumerate(path.steps, 1)])
        self._drills.border_title = "Every drill" if path.study else "And then"
        self._drills.show([_Row(step, step.title, step.about) for step in drills])
        steps = [each.step for each in path.steps]
        if path.next in steps:
            chosen, place = self._steps, steps.index(path.next)
        else:
            chosen, place = self._drills, [step.name for step in drills].index(path.next.name)
        chosen.highlighted = place
        self.set_focus(chosen)
        if path.study and path.next.grade_by and not self._at_once:  # to have a question ready
            self.profile.coach.prepare(replace(path.study, grade_by=path.next.grade_by))

    def _start_at_once(self, source: str) -> None:
        self._at_once = None
        with self.acting():
            step = Step(source, "", "", grade_by=self.profile.coach.grading[self._game])
            self._start(step, self._first_options)

    def _start(self, step: Step, options: DrillOptions = USUAL) -> None:
        # A path of its own, so that what is mastered there shows as a change on coming back.
        start_step(self, self._read_path(), step, options, on_rules=self._keep_rules)


def lesson_screen(path: LearningPath, step: Step) -> LessonScreen:
    return lesson_at(TABLES[path.game])(LESSONS[path.game], path, step)


def _drills_of(path: LearningPath) -> list[Step]:
    """Where the game has none, there is the table to practise at."""
    if (study := path.study) is None:
        return [path.play]
    topics, steps = menu(study).values(), (each.step for each in path.steps)
    timed = (step for step in steps if not (step.is_lesson or step.asks or step.grade_by))
    return [*(Step(t.name, t.title, t.about, grade_by=study.grade_by) for t in topics), *timed]


def _step_row(place: int, mastery: Mastery) -> _Row:
    step, best = mastery.step, mastery.best
    mark = "✓" if mastery.mastered else " "
    prompt = f"{mark}{place:>2} {step.title:<{_TITLE_WIDTH}} {mastery.words}"
    record = f" Best: {best.right} of {best.asked} in {best.seconds:.0f} s." if best else ""
    terms = (
        "A minute at the table." if step.is_lesson else f"Mastered with {step.pass_mark:.0%} right."
    )
    return _Row(step, prompt, step.about + record, "" if step.asks else terms, indent=4)
