"""A row of tabs that the keys of its page can turn."""

from collections.abc import Sequence

from textual.content import Content
from textual.widgets import Tab, Tabs

from casino_tui.ui.commands import AnyCommand, Bar, Command


def tab_commands(count: int, label: str, what: str) -> tuple[AnyCommand, AnyCommand]:
    """Their page has the actions `turn` and `show`."""
    numbers = " ".join(map(str, range(count)))
    return (
        Command("right left", "turn({})", label, f"The next or the last {what}", args=(1, -1)),
        Command(numbers, "show({})", label, f"Go straight to a {what}", bar=Bar.NEVER),
    )


class TabRow(Tabs, can_focus=False):
    """It never takes the focus, so the other arrows stay with what is under it."""

    def __init__(self, labels: Sequence[str]) -> None:
        super().__init__(*(Tab(Content(label), id=f"tab-{n}") for n, label in enumerate(labels)))
        self._count = len(labels)

    @property
    def chosen(self) -> int:
        return int(self.active.removeprefix("tab-") or 0)

    def choose(self, number: int) -> None:
        self.active = f"tab-{number % self._count}"
