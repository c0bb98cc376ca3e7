"""The list that the pages use."""

from textual.reactive import reactive
from textual.widgets import OptionList


class LineList(OptionList):
    """Each option is one line, so a move of the cursor repaints two lines and not the list."""

    highlighted: reactive[int | None] = reactive(None, repaint=False)
    _last_highlighted: int | None = None

    def watch_highlighted(self, highlighted: int | None) -> None:
        super().watch_highlighted(highlighted)
        for line in (self._last_highlighted, highlighted):
            if line is not None:
                self.refresh_line(line)
        self._last_highlighted = highlighted
