"""The canvas's text, for Textual's own widgets."""

from textual.content import Content
from textual.style import Style

from casino_tui.play.settings import Settings
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.canvas import SUIT_LETTERS, Text, runs
from casino_tui.ui.paint.ink import Ink
from casino_tui.ui.themes import CasinoTheme


def content_of(text: Text, settings: Settings, theme: CasinoTheme) -> Content:
    """Never markup. Plain writing keeps its widget's colour, and so follows a cursor over it."""

    def style(pen: Ink) -> Style:
        if pen.paper:
            return Style.from_rich_style(ink.style(pen, theme, settings.four_colour))
        colour = None if pen.role == ink.TEXT.role else theme.colour(pen.role)
        return Style(foreground=colour, bold=pen.is_bold or None)

    letters = SUIT_LETTERS if settings.letters else {}
    return Content.assemble(*[(words.translate(letters), style(pen)) for words, pen in runs(text)])
