"""The menu of drills."""

from collections.abc import Sequence

from textual.geometry import Region

from casino_tui.coach.counting import countdown as count
from casino_tui.coach.drills.schedule import Schedule
from casino_tui.coach.drills.sources import CLOSE_CALLS, MISTAKES, menu
from casino_tui.coach.tutors import TUTORS, scope_of
from casino_tui.core.errors import CasinoError
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.geometry import centred, columns, inset, row
from casino_tui.ui.paint.panel import paint_lines, paint_panel, wrap
from casino_tui.ui.screens.count import CountScreen
from casino_tui.ui.screens.drill import DRILL_SCREENS
from casino_tui.ui.screens.page import bind
from casino_tui.ui.screens.room import LEAVING, Room
from casino_tui.visit import Visit

LENGTH = 20
_ABOUT = {
    CLOSE_CALLS.name: "Hands where the best choice only just wins, found for your table.",
    MISTAKES.name: "The hands that you got wrong, first as they were and then in new cards.",
    count.GAME: "Keep the Hi-Lo count through a deck, at your own pace or against the clock.",
}


class DrillsScreen(Room):
    BINDINGS = [
        bind("left", "move(-1, 0)"),
        bind("right,tab", "move(1, 0)"),
        bind("up", "move(0, -1)"),
        bind("down", "move(0, 1)"),
        bind("space,enter", "start"),
        *(bind(str(place + 1), f"start({place})") for place in range(9)),
    ]
    HEADING = "Drills"
    KEYS_HELP = (("← → ↑ ↓", "Choose a drill"), ("enter", "Start it (or its number)"))
    RULES_HELP = (
        f"A drill is {LENGTH} decisions with no money at stake, under the rules and the bet that "
        "you last chose at that table. The coach explains every answer.",
        "A kind of hand that you miss comes back a few questions later, in new cards. Get it "
        "right three times running and it is learnt. Your progress is saved.",
    )

    def __init__(self, visit: Visit, subject: str = "poker", source: str | None = None) -> None:
        super().__init__(visit)
        self._menus = {
            game: {name: topic.title for name, topic in menu(visit.course(game)).items()}
            for game in TUTORS
        }
        self._menus[count.GAME] = {count.GAME: "Count down a deck"}
        self._column, self._line = list(self._menus).index(subject), 0
        self._at_once = source

    def on_mount(self) -> None:
        try:
            if self._at_once:
                self._start(self._game, self._at_once)
        except CasinoError as refusal:
            self.refuse(str(refusal))

    def action_move(self, across: int, down: int) -> None:
        self._column = (self._column + across) % len(self._menus)
        lines = len(self._menus[self._game])
        self._line = (min(self._line, lines - 1) + down) % lines

    def action_start(self, line: int | None = None, column: int | None = None) -> None:
        self._column = self._column if column is None else column
        if line is not None and line >= len(self._menus[self._game]):
            return
        self._line = self._line if line is None else line
        self._start(self._game, self._source)

    def keys(self) -> Sequence[Key]:
        return [Key("→/←", "Game"), Key("↓/↑", "Drill"), Key("enter", "Start"), *LEAVING]

    def status(self) -> Text:
        return _ABOUT.get(self._source, f"{LENGTH} hands of this kind, each answer explained.")

    def paint_felt(self, canvas: Canvas, area: Region) -> None:
        area = centred(area, min(area.width - 2, 108), 19)
        for column, box in enumerate(columns(area, len(self._menus))):
            self._paint_menu(canvas, inset(box, area.width > 90), column)

    @property
    def _game(self) -> str:
        return list(self._menus)[self._column]

    @property
    def _source(self) -> str:
        return list(self._menus[self._game])[self._line]

    def _start(self, game: str, source: str) -> None:
        if game == count.GAME:
            self.app.push_screen(CountScreen(self.visit))
        else:
            self.app.push_screen(DRILL_SCREENS[game](self.visit, self.visit.drill(game, source)))

    def _paint_menu(self, canvas: Canvas, box: Region, column: int) -> None:
        game, here = list(self._menus)[column], column == self._column
        table = self.visit.tables.get(game)
        title = table.game_type.TITLE if table else "Counting"
        inside = paint_panel(canvas, box, title, ink.GOLD.bold if here else ink.FAINT)
        about, rest = inside.split_horizontal(4)
        rules = table.rules.summary() if table else "Hi-Lo"
        paint_lines(canvas, about, wrap(rules, about.width, ink.DIM))
        for place, name in enumerate(self._menus[game].values()):
            line, chosen = row(rest, place).grow((0, 1, 0, 1)), here and place == self._line
            if chosen:
                canvas.fill(line, ink.LIT)
            label = f"{'▸' if chosen else ' '}{place + 1 if here else ' '} {name}"
            canvas.line(line, label, ink.HIGHLIGHT if chosen else ink.TEXT)
            canvas.on_click(line, f"start({place}, {column})")
        paint_lines(canvas, rest.split_horizontal(-3)[1], self._progress(game))

    def _progress(self, game: str) -> list[Text]:
        schedule = Schedule(
            self.visit.db, game, scope_of(self.visit.course(game)) if game in TUTORS else ""
        )
        if not schedule.asked:
            return ["", [("Not drilled yet", ink.DIM)]]
        lines: list[Text] = [
            "",
            f"{schedule.asked - schedule.missed:,} of {schedule.asked:,} right",
        ]
        if game != count.GAME:
            lines.append(f"{len(schedule.learnt())} learnt, {len(schedule.to_learn())} to learn")
        return lines


SCREEN = DrillsScreen
