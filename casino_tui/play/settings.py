"""What is remembered from one visit to the next, and how a flag overrides it for one run."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, ClassVar, Generic, Literal, TypeAlias, TypeVar, get_args

from msgspec import Struct
from msgspec.structs import replace

from casino_tui.games.blackjack.game import Blackjack
from casino_tui.games.blackjack.ramp import EXAMPLE, Ramp
from casino_tui.games.codec import Unreadable, from_data, to_data
from casino_tui.games.rules import Option, Rules, one_of, switch
from casino_tui.store.database import Database, StoreError
from casino_tui.store.settings import load_settings, save_settings

T = TypeVar("T", bound=Struct)
ThemeName: TypeAlias = Literal["dark", "light", "midnight", "ruby", "contrast"]


def _check_ramp(text: str) -> str:
    return "" if text.strip().casefold() in ("", "none", "off") else str(_playable(text))


def _playable(ramp: str) -> Ramp:
    return Ramp.parse(ramp).within(Blackjack.BETS[-1])


class Settings(Rules, frozen=True, kw_only=True):
    """The options that hold at every table."""

    OPTIONS: ClassVar = (
        Option(
            "coach",
            "Coach",
            "Review comments after each move; warn asks before a mistake.",
            one_of("off", "review", "warn"),
        ),
        switch("count", "Count panel", "At blackjack, show the count and the next round's edge."),
        switch(
            "count_quiz", "Ask for the count", "Ask for the count now and then, while it is hidden."
        ),
        Option(
            "ramp",
            "Bet ramp",
            "True counts and bets, which a counter's bets are graded against.",
            one_of("", EXAMPLE),
            parse=_check_ramp,
            show=lambda ramp: ramp or "none",
        ),
        Option("theme", "Theme", "The colours of the room.", one_of(*get_args(ThemeName))),
        switch("four_colour", "Four-colour deck", "Blue diamonds and green clubs."),
        switch("letters", "Suits as letters", "For fonts that draw a suit too wide."),
        switch("animation", "Animation", "Deal card by card."),
    )

    coach: Literal["off", "review", "warn"] = "review"
    count: bool = False
    count_quiz: bool = False
    ramp: str = ""
    theme: ThemeName = "dark"
    four_colour: bool = False
    letters: bool = False
    animation: bool = True

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.ramp:
            _playable(self.ramp)


class Remembered(Generic[T]):
    """A saved value with this run's flags laid over it. Only what the player changes is saved."""

    def __init__(self, db: Database, name: str, struct: type[T], flags: Mapping[str, Any]) -> None:
        self._db, self._name, self._flagged = db, name, set(flags)
        self._saved = load_settings(db, name)
        sound = {key: value for key, value in self._saved.items() if _fits(struct, key, value)}
        self.value = replace(from_data(struct, sound), **flags)

    def change(self, **changes: Any) -> None:
        value = replace(self.value, **changes)
        saved = self._saved | to_data(changes)
        save_settings(self._db, self._name, saved)
        self._saved, self.value = saved, value
        self._flagged -= changes.keys()

    def update(self, **changes: Any) -> None:
        """A change that was not the player's choice, so a flag stays one."""
        if kept := {key: value for key, value in changes.items() if key not in self._flagged}:
            with suppress(StoreError):  # the next visit makes the same change
                self.change(**kept)
        self.value = replace(self.value, **changes)


def _fits(struct: type[Struct], key: str, value: object) -> bool:
    """One unreadable setting must not cost the player the others."""
    try:
        from_data(struct, {key: value})
    except Unreadable:
        return False
    return True
