"""What is remembered from one run to the next, and how a flag overrides it for one run."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, ClassVar, Final, Generic, Literal, TypeAlias, TypeVar, get_args

from msgspec import Struct
from msgspec.structs import asdict, replace

from casino_tui.engine.game import AnyGame, RulesT
from casino_tui.engine.rules import Option, Rules, one_of, switch
from casino_tui.store.codec import Unreadable, from_data, to_data
from casino_tui.store.database import Database, StoreError
from casino_tui.store.rounds import load_table
from casino_tui.store.settings import load_settings, save_settings

T = TypeVar("T", bound=Struct)
ThemeName: TypeAlias = Literal["dark", "light", "midnight", "ruby", "contrast"]


class Settings(Rules, frozen=True, kw_only=True):
    """The options that hold at every table."""

    OPTIONS: ClassVar = (
        Option(
            "coach",
            "Coach",
            "Review comments after each move; warn asks before a mistake.",
            one_of("off", "review", "warn"),
        ),
        Option("theme", "Theme", "The colours of the room.", one_of(*get_args(ThemeName))),
        switch("four_colour", "Four-colour deck", "Blue diamonds and green clubs."),
        switch("letters", "Suits as letters", "For fonts that draw a suit too wide."),
        switch("animation", "Animation", "Deal card by card."),
    )

    coach: Literal["off", "review", "warn"] = "review"
    theme: ThemeName = "dark"
    four_colour: bool = False
    letters: bool = False
    animation: bool = True


class Remembered(Generic[T]):
    """A saved value with this run's flags laid over it. Only what the player changes is saved."""

    def __init__(self, db: Database, name: str, struct: type[T], flags: Mapping[str, Any]) -> None:
        self._db, self._name, self._flagged = db, name, set(flags)
        saved = load_settings(db, name)
        sound = {key: value for key, value in saved.items() if _fits(struct, key, value)}
        self.value = replace(from_data(struct, sound), **flags)

    def change(self, **changes: Any) -> None:
        value = replace(self.value, **changes)
        save_settings(self._db, self._name, load_settings(self._db, self._name) | to_data(changes))
        self.value = value
        self._flagged -= changes.keys()

    def update(self, **changes: Any) -> None:
        """A change that was not the player's choice, so a flag stays one."""
        if kept := {key: value for key, value in changes.items() if key not in self._flagged}:
            with suppress(StoreError):  # the next run makes the same change
                self.change(**kept)
        self.value = replace(self.value, **changes)


class Preferences:
    """All of a player's options, saved together: the `Settings`, and each game's own group."""

    def __init__(
        self, db: Database, groups: Iterable[type[Rules]], flags: Mapping[str, Any]
    ) -> None:
        self.groups: dict[type[Rules], Remembered[Any]] = {
            group: Remembered(db, "settings", group, _part_of(group, flags)) for group in groups
        }

    def __getitem__(self, group: type[RulesT]) -> RulesT:
        value: RulesT = self.groups[group].value
        return value

    def change(self, **changes: Any) -> None:
        for group, remembered in self.groups.items():
            if own := _part_of(group, changes):
                remembered.change(**own)

    def as_flags(self) -> dict[str, Any]:
        return {name: value for group in self.groups for name, value in asdict(self[group]).items()}


def _part_of(group: type[Rules], values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if name in group.__struct_fields__}


def _fits(struct: type[Struct], key: str, value: object) -> bool:
    """One unreadable setting must not cost the player the others."""
    try:
        from_data(struct, {key: value})
    except Unreadable:
        return False
    return True


class _SavedBets(Struct, frozen=True, forbid_unknown_fields=True):
    bets: tuple[int, ...] = ()


class Bets:
    """A flag sets every seat for one run. Only a seat that the player changes is saved."""

    def __init__(self, db: Database, game: type[AnyGame], flag: int | None) -> None:
        self._saved = Remembered(db, f"{game.NAME}.bets", _SavedBets, {})
        self._opening, self._flag = game.OPENING_BET, flag
        self._changed: set[int] = set()

    def at(self, seat: int) -> int:
        return self._flag if self._flag and seat not in self._changed else self._up_to(seat)[seat]

    def change(self, seat: int, credits: int) -> None:
        bets = self._up_to(seat)
        bets[seat] = credits
        self._saved.change(bets=tuple(bets))
        self._changed.add(seat)

    def _up_to(self, seat: int) -> list[int]:
        bets = self._saved.value.bets
        return [*bets, *[self._opening] * (seat + 1 - len(bets))]


def last_rules(db: Database, game: type[AnyGame]) -> Rules:
    """Those of the last round, flags included; before any, those that the table is set to."""
    if saved := load_table(db, game.NAME):
        with suppress(Unreadable):
            played: Rules = game.restore(saved.snapshot).rules
            return played
    chosen: Rules = Remembered(db, f"{game.NAME}.rules", game.RULES, {}).value
    return chosen


_NOTICES: Final = "notices"


class Notices:
    """Each has a short name that is saved, such as `GAME.learn.rules`."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def was_shown(self, name: str) -> bool:
        return name in load_settings(self._db, _NOTICES)

    def mark_shown(self, name: str) -> None:
        # If the disk refuses, the worst that follows is to be told again.
        with suppress(StoreError):
            save_settings(self._db, _NOTICES, load_settings(self._db, _NOTICES) | {name: True})
