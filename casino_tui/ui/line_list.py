"""The list that the pages use."""

from textual.reactive import reactive
from textual.widgets import OptionList


class LineList(OptionList):
    """A move of the cursor repaints the lines of two options, and not the whole list."""

    highlighted: reactive[int | None] = reactive(None, repaint=False)
    _last_highlighted: int | None = None

    def lines_of(self, option: int) -> range:
        """A list whose options are not one line each must say where they lie."""
        return range(option, option + 1)

    def watch_highlighted(self, highlighted: int | None) -> None:
        super().watch_highlighted(highlighted)
        for option in (self._last_highlighted, highlighted):
            if option is not None and option < self.option_count:
                lines = self.lines_of(option)
                self.refresh_lines(lines.start, len(lines))
        self._last_highlighted = highlighted
