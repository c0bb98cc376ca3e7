"""The canvas's text, for Textual's own widgets."""

from textual.content import Content
from textual.style import Style as TextualStyle

from casino_tui.engine.settings import Settings
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import SUIT_LETTERS, Text, runs
from casino_tui.ui.paint.styles import Style
from casino_tui.ui.themes import CasinoTheme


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
