"""What is remembered from one visit to the next, and how a flag overrides it for one run."""

from collections.abc import Mapping
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from casino_tui.games.codec import Unreadable, from_data, to_data
from casino_tui.games.rules import Option, Rules, one_of, yes_or_no
from casino_tui.store.database import Database
from casino_tui.store.settings import load_settings, save_settings

T = TypeVar("T", bound=Struct)


def _switch(name: str, label: str, text: str) -> Option:
    return Option(name, label, text, one_of(True, False), show=yes_or_no)


class Settings(Rules, frozen=True, kw_only=True):
    """The options that hold at every table."""

    OPTIONS: ClassVar = (
        Option(
            "coach",
            "Coach",
            "Review comments after each move; warn asks before a mistake.",
            one_of("off", "review", "warn"),
        ),
        _switch(
            "strict", "Counter's grading", "At blackjack, accept only the best move for the shoe."
        ),
        _switch("count", "Count panel", "At blackjack, show the count and the next round's edge."),
        _switch(
            "count_quiz", "Ask for the count", "Now and then, while the count panel is hidden."
        ),
        Option("theme", "Theme", "The colours of the room.", one_of("dark", "light")),
        _switch("four_colour", "Four-colour deck", "Blue diamonds and green clubs."),
        _switch("letters", "Suits as letters", "For fonts that draw a suit too wide."),
        _switch("animation", "Animation", "Deal card by card."),
    )

    coach: Literal["off", "review", "warn"] = "review"
    strict: bool = False
    count: bool = False
    count_quiz: bool = False
    theme: Literal["dark", "light"] = "dark"
    four_colour: bool = False
    letters: bool = False
    animation: bool = True


class Remembered(Generic[T]):
    """A saved value with this run's flags laid over it. Only what the player changes is saved."""

    def __init__(self, db: Database, name: str, kind: type[T], flags: Mapping[str, Any]) -> None:
        self._db, self._name = db, name
        self._saved = load_settings(db, name)
        try:
            remembered = from_data(kind, self._saved)
        except Unreadable:
            self._saved, remembered = {}, kind()
        self.value = replace(remembered, **flags)

    def change(self, **changes: Any) -> None:
        value = replace(self.value, **changes)
        saved = self._saved | to_data(changes)
        save_settings(self._db, self._name, saved)
        self._saved, self.value = saved, value
