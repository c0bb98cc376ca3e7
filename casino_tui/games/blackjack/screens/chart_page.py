"""The chart for a table's rules, with a counter's indices or the player's own accuracy on it."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from textual.geometry import Region

from casino_tui.coach.accuracy import accuracy_by_category
from casino_tui.core.words import sentence_case
from casino_tui.engine.game import IllegalMove
from casino_tui.games.blackjack import COUNTING
from casino_tui.games.blackjack.coach import analysis
from casino_tui.games.blackjack.coach.grading import COUNT, CellCategory
from casino_tui.games.blackjack.coach.guide import (
    chart_in_words,
    index_rule,
    index_rules,
    insurance_rule,
    table_notes,
)
from casino_tui.games.blackjack.counting.index_file import to_csv
from casino_tui.games.blackjack.counting.index_sets import NAMED_SETS, IndexSet, moved, toggled
from casino_tui.games.blackjack.counting.indices import IndexPlay, Indices
from casino_tui.games.blackjack.counting.method import Method
from casino_tui.games.blackjack.counting.settings import OWN, CountSettings
from casino_tui.games.blackjack.screens.chart_grid import (
    LABEL,
    NARROWEST,
    Grid,
    Scale,
    paint_block,
    rule_of,
)
from casino_tui.games.blackjack.state.actions import PlayDecision
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.strategy.chart import LEGEND, ROWS, UPS, Cell, RowKind, cell_for
from casino_tui.ui.canvas_screen import CanvasScreen
from casino_tui.ui.commands import EVERYWHERE, Bar, Command
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Canvas, Run, Text
from casino_tui.ui.paint.geometry import centred, columns, row
from casino_tui.ui.paint.panel import paint_lines, paint_panel, wrap
from casino_tui.ui.question import Confirm, Question

_ALL_ROWS = [(kind, total) for kind, totals in ROWS.items() for total in totals]
_GAP = 4  # columns between the parts
_WIDEST = 7  # columns for a square
_GUIDE_WIDTH = 52
_GUIDE_LEAST_HEIGHT = 12


class ChartFrame(Struct, frozen=True):
    grid: Grid | None  # None while it is being worked out
    notes: Sequence[str]  # on what is unusual at this table
    guide: Sequence[str]  # the chart in words, or the index plays


def _can_edit(screen: "ChartScreen") -> bool:
    return screen.with_indices and not screen.with_accuracy and screen.shows_own_method


_editing = partial(Command["ChartScreen"], when=_can_edit, subject=COUNTING)


class ChartScreen(CanvasScreen[ChartFrame]):
    COMMAND_LIST = (
        Command(
            "left right",
            "across({})",
            "Up card",
            "Read another square",
            bar=Bar.IF_ROOM,
            args=(-1, 1),
        ),
        Command("up down", "down({})", "Hand", "Read another row", bar=Bar.IF_ROOM, args=(-1, 1)),
        Command(
            "i",
            "indices",
            "Indices",
            "Show or hide a counter's indices",
            relabel=lambda screen: "No indices" if screen.with_indices else "Indices",
            subject=COUNTING,
        ),
        _editing("plus,equals_sign minus", "move_index({})", "Index", "Raise or lower an index"),
        _editing("x", "toggle_index", "Add/drop", "Put an index in your set, or take it out"),
        _editing("n", "insurance", "Insurance", "Choose the index for insurance", bar=Bar.IF_ROOM),
        _editing("s", "next_set", "Set", "Learn another set of indices", bar=Bar.IF_ROOM),
        Command(
            "tab",
            "other_play",
            "Other index",
            "Choose a square's other index",
            lambda screen: _can_edit(screen) and screen.lit_plays[1:],
            subject=COUNTING,
        ),
        Command(
            "a",
            "accuracy",
            "Your accuracy",
            "Your accuracy in each square",
            relabel=lambda screen: "The plays" if screen.with_accuracy else "Your accuracy",
        ),
        Command("b,space,enter", "back", "Close", "", bar=Bar.NEVER),
        *EVERYWHERE,
    )
    RULES_HELP = (
        "Find your hand down the side, and the dealer's card along the top. The chart is worked "
        "out for this table's rules. Choose any square to read its rule.",
        "A counter's index is the count at which the play of a square changes. Change any, and the "
        "set is kept as your own, for the coach and the drills.",
    )

    def __init__(
        self,
        rules: BlackjackRules,
        decision: PlayDecision | None = None,
        method: Method | None = None,
    ) -> None:
        """A drill's question may come with a method that the player has since left."""
        super().__init__(_paint)
        self.with_accuracy: bool = False
        self.with_indices: bool = self.profile.coach.grading[Blackjack.NAME] == COUNT
        self._rules = rules
        self._other_method = None if method == self._settings.method else method
        self._turn = 0  # among the indices of one square
        self._lit = cell_for(decision) if decision and not decision.is_insurance else None

    @property
    def shows_own_method(self) -> bool:
        return self._other_method is None

    @property
    def lit_plays(self) -> list[IndexPlay]:
        """The one to change comes first."""
        indices = self._taught() if self.with_indices else None
        plays = list(indices.plays_in(self._lit)) if indices and self._lit else []
        first = self._turn % len(plays) if plays else 0
        return plays[first:] + plays[:first]

    def heading(self) -> tuple[str, str]:
        if self.with_indices:
            return "Chart", f"{self._method.system.label} · {self._method.indices.label}"
        return "Chart", self._rules.title()

    def frame(self) -> ChartFrame:
        grid, notes = self._grid(), table_notes(self._rules)
        if grid and grid.indices:
            return ChartFrame(grid, notes, index_rules(grid.indices))
        return ChartFrame(
            grid, notes, self.profile.coach.compute(chart_in_words, self._rules) or ()
        )

    def status(self) -> Text:
        if (grid := self._grid()) is None:
            return ""
        if self.with_indices and grid.indices is None:
            return [("Working out the indices…", styles.DIM)]
        if grid.lit and grid.accuracy is None and (plays := self.lit_plays):
            return index_rule(grid.chart, grid.lit, plays)
        if grid.lit:
            return _about_square(grid, grid.lit)
        said = [insurance_rule(grid.indices)] if grid.indices else table_notes(self._rules)
        return said[0] if said else "Never take insurance. Choose a square to read its rule."

    def action_across(self, by: int) -> None:
        if lit := self._lit:
            self._lit = lit._replace(up=UPS[(UPS.index(lit.up) + by) % len(UPS)])
        else:
            self.action_look_at("hard", 16, 10)

    def action_down(self, by: int) -> None:
        if lit := self._lit:
            place = _ALL_ROWS.index((lit.kind, lit.total)) + by
            self.action_look_at(*_ALL_ROWS[place % len(_ALL_ROWS)], lit.up)
        else:
            self.action_look_at("hard", 16, 10)

    def action_look_at(self, kind: RowKind, total: int, up: int) -> None:
        self._lit = Cell(kind, total, up)

    def action_indices(self) -> None:
        self.with_indices, self.with_accuracy = not self.with_indices, False

    def action_accuracy(self) -> None:
        self.with_accuracy = not self.with_accuracy

    def action_move_index(self, by: int) -> None:
        derived, plays = self._editable(), self.lit_plays
        if self._lit and not plays:
            raise IllegalMove("That square has no index in your set. Press x to add one.")
        play = plays[0] if plays else None
        self._keep(moved(self._method.indices, derived, play, by))

    def action_toggle_index(self) -> None:
        self._keep(toggled(self._method.indices, self._editable(), self._lit))

    def action_insurance(self) -> None:
        self._lit = None

    def action_other_play(self) -> None:
        self._turn += 1

    def action_next_set(self) -> None:
        self._editable()
        sets = [*NAMED_SETS, *[OWN] * bool(self._settings.own_indices)]
        place = sets.index(self._method.indices.name) + 1
        self.profile.change_settings(indices=sets[place % len(sets)])

    @property
    def _settings(self) -> CountSettings:
        return self.profile.preferences[CountSettings]

    @property
    def _method(self) -> Method:
        return self._other_method or self._settings.method

    def _derived(self) -> Indices | None:
        return self.profile.coach.compute(analysis.index_steps, self._rules, self._method.system)

    def _taught(self) -> Indices | None:
        derived = self._derived()
        return derived and self._method.indices.taught(derived)

    def _editable(self) -> Indices:
        if not self.shows_own_method:
            raise IllegalMove("These are the indices that the question was asked with.")
        if not _can_edit(self):
            raise IllegalMove("That key is for a counter's indices, which i shows.")
        if (derived := self._derived()) is None:
            raise IllegalMove("A moment: the indices are still being worked out.")
        return derived

    def _keep(self, changed: IndexSet) -> None:
        keep = partial(self.profile.change_settings, indices=to_csv(changed))
        if self._settings.own_indices and self._settings.indices != OWN:
            words = "You have indices of your own already. This set, changed, would replace them."
            question = Question("Replace your own indices?", words, "Replace", "Keep mine")
            self.app.push_screen(Confirm(self, question, keep))
        else:
            keep()

    def _grid(self) -> Grid | None:
        profile, rules = self.profile, self._rules
        if (chart := profile.coach.compute(analysis.chart_steps, rules)) is None:
            return None
        indices = self._taught() if self.with_indices else None
        study = profile.study(Blackjack.NAME, rules=rules)
        accuracy = accuracy_by_category(profile.db, study) if self.with_accuracy else None
        return Grid(chart, self._lit, indices, accuracy)


def _about_square(grid: Grid, cell: Cell) -> str:
    if grid.accuracy is not None:
        total = grid.accuracy.get(CellCategory(cell).key)
        record = f"{total.percent}% right of {total.decisions:,}" if total else "not met yet"
        return f"{sentence_case(cell.label)}: {record}."
    return rule_of(grid, cell)


def _paint(canvas: Canvas, area: Region, frame: ChartFrame) -> Region | None:
    if (grid := frame.grid) is None:
        canvas.line(row(area, area.height // 2), "Working out the chart…", styles.DIM, "centre")
        return None
    scale, parts, guide = _layout(area)
    left, right = parts.x, parts.right - scale.width
    paint_block(canvas, left, parts.y, grid, "hard", scale)
    paint_block(canvas, right, parts.y, grid, "soft", scale)
    paint_block(canvas, right, parts.bottom - 1 - scale.height("pair"), grid, "pair", scale)
    key_top = parts.y + scale.height("hard")
    key = Region(left + 1, key_top, scale.width + _GAP - 2, parts.bottom - 1 - key_top)
    paint_lines(canvas, key.shrink((key.height > 3, 0, 0, 0)), _key(grid, key.width))
    if guide:
        _paint_guide(canvas, guide, frame)
    return Region(area.x, parts.bottom - 1, guide.x if guide.x > parts.x else area.width, 1)


def _layout(area: Region) -> tuple[Scale, Region, Region]:
    """The scale; the place of the three parts, with a row of news; and any room for the guide."""
    tall = area.height > Scale(tall=True).height("soft") + Scale(tall=True).height("pair")
    beside = _GUIDE_WIDTH + _GAP if area.width >= 160 else 0
    step = (area.width - beside - _GAP - 2 * LABEL - 2) // (2 * len(UPS))
    scale = Scale(max(NARROWEST, min(step, _WIDEST)), tall)
    width = 2 * scale.width + _GAP
    height = min(area.height, scale.height("soft") + scale.height("pair") + 2)
    spare = area.height - height
    below = min(spare, 16) if not beside and spare >= _GUIDE_LEAST_HEIGHT else 0
    whole = centred(area, width + beside, height + below)
    parts = Region(whole.x, whole.y, width, height)
    if beside:
        return scale, parts, Region(whole.right - _GUIDE_WIDTH, whole.y, _GUIDE_WIDTH, height - 1)
    return scale, parts, Region(whole.x, parts.bottom, width, below)


def _key(grid: Grid, width: int) -> list[list[Run]]:
    if grid.accuracy is not None:
        key = "Right answers, in percent, at the table and in drills. ✓ is all; · is none yet."
        return wrap(key, width, styles.DIM)
    plays = {code[0]: words.split(",")[0] for code, words in LEGEND.items()}
    entries = [
        run
        for letter, play in plays.items()
        for run in (
            (f" {letter} ", styles.BLACK.on(styles.CHART[letter])),
            (f" {play:<7}", styles.TEXT),
        )
    ]
    more = "A number: the count that changes it" if grid.indices else "Dh is double, or else hit"
    return [entries[:6], entries[6:], [(more, styles.DIM)]]


def _paint_guide(canvas: Canvas, area: Region, frame: ChartFrame) -> None:
    counting = frame.grid is not None and frame.grid.indices is not None
    inside = paint_panel(canvas, area, "Index plays" if counting else "The chart in words")
    places = columns(inside, max(1, inside.width // (_GUIDE_WIDTH - 4)))
    width = places[0].width
    entries = [wrap(note, width - 1, styles.GOLD) for note in frame.notes]
    entries += [wrap(rule, width) for rule in frame.guide]
    room = inside.height * len(places)
    spaced = sum(len(entry) + 1 for entry in entries) - 1 <= room
    lines = [line for entry in entries for line in ([*entry, []] if spaced else entry)]
    if len(lines) > room and not spaced:
        lines[room - 1 :] = [[("…and the rest, square by square.", styles.DIM)]]
    for number, place in enumerate(places):
        paint_lines(canvas, place, lines[number * inside.height :])
