"""A grid of cells to paint a whole screen on, with the places that answer a click."""

from collections.abc import Callable, Hashable, Sequence
from typing import Final, Literal, TypeAlias, TypeVarTuple

from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.style import Style as TextualStyle

from casino_tui.engine.settings import Settings
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.cells import Glyphs, Mark, glyphs_of, merged, strip_of
from casino_tui.ui.paint.picture import Picture
from casino_tui.ui.paint.styles import Style
from casino_tui.ui.themes import CasinoTheme, theme_for

Run: TypeAlias = tuple[str, Style]
Text: TypeAlias = str | Sequence[Run]
Align: TypeAlias = Literal["left", "centre", "right"]
Arguments = TypeVarTuple("Arguments")

_last_painted: dict[object, tuple[object, "Canvas"]] = {}  # by painter

SUIT_LETTERS: Final = str.maketrans("♣♦♥♠", "cdhs")


def runs(text: Text, style: Style = styles.TEXT) -> Sequence[Run]:
    return [(text, style)] if isinstance(text, str) else text


def width_of(text: Text) -> int:
    if isinstance(text, str):
        return len(glyphs_of(text))
    return sum([len(glyphs_of(words)) for words, _ in text])


class Canvas:
    """Text is never markup here, and whatever falls outside the grid is left out.

    Painting only notes the marks made on each row. So a whole screen is cheap to paint on every
    key, and cells are worked out only for the rows whose marks are new.
    """

    def __init__(self, size: Size, settings: Settings, theme: CasinoTheme | None = None) -> None:
        self.size, self.settings = size, settings
        self.theme = theme or theme_for(settings.theme)
        self.region = size.region
        self._rows: list[list[Mark]] = [[] for _ in range(size.height)]
        self._hotspots: list[tuple[Region, str]] = []
        self._named: dict[Hashable, Region] = {}
        self._glyphs = _glyphs_with_letters if settings.letters else glyphs_of

    def fill(self, area: Region, paper: Style) -> None:
        self.repeat(area, " " * area.width, styles.TEXT.on(paper))

    def repeat(self, area: Region, words: str, style: Style) -> None:
        """Write the same on every row of an area."""
        self._mark_rows(area, (area.x, self._glyphs(words), style))

    def write(self, x: int, y: int, text: Text, style: Style = styles.TEXT) -> int:
        """Write from a column. Returns the column after the text."""
        marks = self._rows[y] if 0 <= y < len(self._rows) else []
        for words, run_style in runs(text, style):
            glyphs = self._glyphs(words)
            marks.append((x, glyphs, run_style))
            x += len(glyphs)
        return x

    def line(
        self, area: Region, text: Text, style: Style = styles.TEXT, align: Align = "left"
    ) -> Region:
        """Write on the first row of an area, cut short if need be. Returns the place it took."""
        x, y, room, _ = area
        spare = room - width_of(text)
        if spare < 0:
            text = _cut_short(runs(text, style), room)
        elif align != "left":
            x += spare if align == "right" else spare // 2
        return Region(x, y, self.write(x, y, text, style) - x, 1)

    def stamp(self, x: int, y: int, picture: Picture) -> Region:
        """Returns the place it took."""
        for marks, row in zip(self._rows[max(y, 0) :], picture.rows[max(-y, 0) :], strict=False):
            for offset, glyphs, line_styles in row:
                marks.append((x + offset, glyphs, line_styles))
        return Region(x, y, *picture.size)

    def paste(self, page: "Canvas", top: int, area: Region) -> None:
        """Show a taller canvas of the same width, from its row `top`."""
        for marks, more in zip(self._rows[area.y : area.bottom], page._rows[top:], strict=False):
            marks += more

    def paint_cached(
        self, painter: Callable[["Canvas", *Arguments], object], *arguments: *Arguments
    ) -> None:
        """For a part that seldom changes. While its arguments stay equal, it is painted once."""
        key = self.size, self.settings, self.theme, arguments
        last_key, part = _last_painted.get(painter, (None, self))
        if key != last_key:
            part = Canvas(self.size, self.settings, self.theme)
            painter(part, *arguments)
            part._rows = [[*merged(tuple(marks))] if marks else marks for marks in part._rows]
            _last_painted[painter] = key, part
        for marks, more in zip(self._rows, part._rows, strict=True):
            marks += more
        self._hotspots += part._hotspots
        self._named |= part._named

    def name(self, area: Region, thing: Hashable) -> None:
        """Note where something is, such as a card, for whoever did not paint it."""
        self._named[thing] = area

    def place_of(self, thing: Hashable) -> Region | None:
        """Where a thing was named or, for words, the highest text that has them in it."""
        if not isinstance(thing, str):
            return self._named.get(thing)
        for y, marks in enumerate(self._rows):
            for x, glyphs, _ in marks:
                if isinstance(glyphs, str) and thing in glyphs:
                    words = glyphs.strip()
                    return Region(x + glyphs.index(words), y, len(words), 1)
        return None

    def on_click(self, area: Region, action: str) -> None:
        """A click here runs one of the screen's actions. What is painted last is on top."""
        self._hotspots.append((area, action))

    def link(self, x: int, y: int, text: Text, action: str, style: Style = styles.TEXT) -> int:
        """`write` text that runs an action when it is clicked."""
        end = self.write(x, y, text, style)
        self.on_click(Region(x, y, end - x, 1), action)
        return end

    def hotspot_at(self, x: int, y: int) -> tuple[Region, str] | None:
        top = next((spot for spot in reversed(self._hotspots) if spot[0].contains(x, y)), None)
        return top if top and top[1] else None  # one with no action only covers the others

    def action_at(self, x: int, y: int) -> str | None:
        hotspot = self.hotspot_at(x, y)
        return hotspot[1] if hotspot else None

    def hover(self, area: Region) -> None:
        """Make what has been painted here answer the pointer."""
        self._mark_rows(area, (area.x, " " * area.width, "hover"))

    def fade(self) -> None:
        """Push everything so far into the background, behind a dialog."""
        self._mark_rows(self.region, (0, " " * self.size.width, "fade"))
        self._hotspots.clear()

    def rows_changed_since(self, old: "Canvas") -> list[int]:
        """Those painted otherwise than on a canvas of the same size."""
        recoloured = self.theme is not old.theme or self.settings != old.settings
        return [y for y, marks in enumerate(self._rows) if recoloured or marks != old._rows[y]]

    def strip(self, y: int) -> Strip:
        colours = self.theme, self.settings.four_colour
        return strip_of(tuple(self._rows[y]), self.size.width, colours)

    def _mark_rows(self, area: Region, mark: Mark) -> None:
        for marks in self._rows[max(area.y, 0) : max(area.bottom, 0)]:
            marks.append(mark)


def _glyphs_with_letters(words: str) -> Glyphs:
    return glyphs_of(words.translate(SUIT_LETTERS))


def _cut_short(text: Sequence[Run], room: int) -> list[Run]:
    kept: list[Run] = []
    for words, style in text if room > 0 else ():
        glyphs = glyphs_of(words)
        if len(glyphs) >= room:
            whole = room - 1 if glyphs[room - 1] else room - 2  # not half a wide letter
            return [*kept, ("".join(glyphs[:whole]) + "…", style)]
        kept.append((words, style))
        room -= len(glyphs)
    return kept


def content_of(text: Text, settings: Settings, theme: CasinoTheme) -> Content:
    """Never markup. Plain writing keeps its widget's colour, and so follows a cursor over it."""

    def for_textual(style: Style) -> TextualStyle:
        if style.paper:
            return TextualStyle.from_rich_style(
                styles.rich_style(style, theme, settings.four_colour)
            )
        colour = None if style.role == styles.TEXT.role else theme.colour(style.role)
        return TextualStyle(foreground=colour, bold=style.is_bold or None)

    letters = SUIT_LETTERS if settings.letters else {}
    return Content.assemble(
        *[(words.translate(letters), for_textual(style)) for words, style in runs(text)]
    )
