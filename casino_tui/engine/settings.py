"""What is remembered from one run to the next, and how a flag overrides it for one run."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, ClassVar, Final, Generic, Literal, TypeAlias, get_args

from msgspec.structs import asdict, replace

from casino_tui.engine.game import AnyGame, RulesT
from casino_tui.engine.rules import Option, Rules, switch
from casino_tui.store.codec import Unreadable, from_data, to_data
from casino_tui.store.database import Database, StoreError
from casino_tui.store.rounds import load_table
from casino_tui.store.settings import load_settings, save_settings

ThemeName: TypeAlias = Literal["dark", "light", "midnight", "ruby", "contrast"]


class Settings(Rules, frozen=True, kw_only=True):
    """The options that hold at every table."""

    OPTIONS: ClassVar = (
        Option(
            "coach",
            "Coach",
            "Review comments after each move; warn asks before a mistake.",
            ("off", "review", "warn"),
        ),
        Option("theme", "Theme", "The colours of the room.", get_args(ThemeName)),
        switch("four_colour", "Four-colour deck", "Blue diamonds and green clubs."),
        switch("letters", "Suits as letters", "For fonts that draw a suit too wide."),
        switch("animation", "Animation", "Deal card by card."),
    )

    coach: Literal["off", "review", "warn"] = "review"
    theme: ThemeName = "dark"
    four_colour: bool = False
    letters: bool = False
    animation: bool = True


class Remembered(Generic[RulesT]):
    """A saved value with this run's flags laid over it. Only what the player changes is saved."""

    def __init__(
        self, db: Database, name: str, group: type[RulesT], flags: Mapping[str, Any]
    ) -> None:
        self._db, self._name, self._group, self._flagged = db, name, group, set(flags)
        saved = load_settings(db, name)
        sound = {key: value for key, value in saved.items() if _fits(group, {key: value})}
        leading = {key: sound.pop(key) for key in {*group.KEPT_FOR_EACH.values()} & sound.keys()}
        while not _fits(group, sound):  # two can clash, if a flag hid one as the other was chosen
            sound.popitem()
        self.value = self._changed(from_data(group, sound), {**leading, **flags}, saved)

    def change(self, **changes: Any) -> None:
        saved = load_settings(self._db, self._name)
        value = self._changed(self.value, changes, saved)
        for field, data in to_data(self._group.as_fields(changes)).items():
            saved[self._key(field, asdict(value))] = data
        save_settings(self._db, self._name, saved)
        self.value = value
        self._flagged -= changes.keys()

    def update(self, **changes: Any) -> None:
        """A change that was not the player's choice, so a flag stays one."""
        if kept := {key: value for key, value in changes.items() if key not in self._flagged}:
            with suppress(StoreError):  # the next run makes the same change
                self.change(**kept)
        self.value = replace(self.value, **changes)

    def _changed(self, old: RulesT, changes: Mapping[str, Any], saved: Mapping[str, Any]) -> RulesT:
        """With the changes, and with whatever else was saved for the values that they choose."""
        group, kept = self._group, {}
        for field, leader in group.KEPT_FOR_EACH.items():
            if leader in changes and changes[leader] != getattr(old, leader):
                data = {leader: changes[leader], field: saved.get(self._key(field, changes))}
                kept[field] = getattr(from_data(group, data if _fits(group, data) else {}), field)
        return replace(old, **{**kept, **group.as_fields(changes)})

    def _key(self, field: str, values: Mapping[str, Any]) -> str:
        """What a field is saved under: its name, and any unusual value that it is kept for."""
        leader = self._group.KEPT_FOR_EACH.get(field)
        if leader and values[leader] != getattr(self._group(), leader):
            return f"{field} for {values[leader]}"
        return field


class Preferences:
    """All of a player's options, saved together: the `Settings`, and each game's own group.

    An option, a key or a page may belong to a subject that beginners can do without. It always
    works, but is offered only once the player has begun that subject, as they do by using it.
    """

    def __init__(
        self, db: Database, of_games: Callable[[], Iterable[type[Rules]]], flags: Mapping[str, Any]
    ) -> None:
        self._db, self._of_games, self._flags = db, of_games, flags
        self._remembered: dict[type[Rules], Remembered[Any]] = {}
        self._notices = Notices(db)
        self._begun = {"": True}
        for group, own in self._by_group(flags):
            self._group(group)  # which refuses a bad flag now
            self._begin_with(group, own)

    @property
    def groups(self) -> list[type[Rules]]:
        """Asking for these imports every game that has any."""
        return [*self._of_games(), Settings]

    def __getitem__(self, group: type[RulesT]) -> RulesT:
        value: RulesT = self._group(group).value
        return value

    def change(self, **changes: Any) -> None:
        for group, own in self._by_group(changes):
            self._group(group).change(**own)
            self._begin_with(group, own)

    def has_begun(self, subject: str) -> bool:
        if subject not in self._begun:
            self._begun[subject] = self._notices.was_shown(f"begun.{subject}")
        return self._begun[subject]

    def begin(self, subject: str) -> None:
        if not self.has_begun(subject):
            self._notices.mark_shown(f"begun.{subject}")
            self._begun[subject] = True

    def as_flags(self) -> dict[str, Any]:
        return {name: value for group in self.groups for name, value in asdict(self[group]).items()}

    def _group(self, group: type[Rules]) -> Remembered[Any]:
        if group not in self._remembered:
            flags = _part_of(group, self._flags)
            self._remembered[group] = Remembered(self._db, "settings", group, flags)
        return self._remembered[group]

    def _by_group(self, values: Mapping[str, Any]) -> list[tuple[type[Rules], dict[str, Any]]]:
        groups = [Settings] if _part_of(Settings, values) == values else self.groups
        return [(group, own) for group in groups if (own := _part_of(group, values))]

    def _begin_with(self, group: type[Rules], chosen: Mapping[str, Any]) -> None:
        for option in group.OPTIONS:
            if option.name in chosen:
                self.begin(option.subject)


def _part_of(group: type[Rules], values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if name in group.__struct_fields__}


def _fits(group: type[Rules], data: Mapping[str, Any]) -> bool:
    """One unreadable setting must not cost the player the others."""
    try:
        from_data(group, data)
    except Unreadable:
        return False
    return True


class _SavedBets(Rules, frozen=True):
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
