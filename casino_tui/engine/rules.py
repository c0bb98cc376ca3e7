"""Rules describe their own options; the flags, the `t` dialog and the checks all follow."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, Final

from msgspec import Struct

from casino_tui.core.errors import CasinoError, quote
from casino_tui.engine.shorthand import RuleValues, Shorthand


class BadRules(CasinoError, ValueError):
    """A rule with a value that no table offers."""


class Option(Struct, frozen=True):
    """One field of a game's rules."""

    name: str
    label: str
    help: str
    values: Sequence[Any] = ()  # none, for a rule that comes from a file
    # Set where `values` are only suggestions: it reads any value from text, or refuses it.
    parse: Callable[[str], Any] | None = None
    show: Callable[[Any], str] = str
    names: Callable[[], Sequence[str]] | None = None  # that `parse` knows, for a shell to complete
    subject: str = ""  # it is not offered to a player who has yet to begin this


def switch(name: str, label: str, help: str, subject: str = "") -> Option:
    def show(on: bool) -> str:
        return "yes" if on else "no"

    return Option(name, label, help, (True, False), show=show, subject=subject)


class Rules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Frozen, and checked when made. Every field has a default, and an `Option` that sets it."""

    OPTIONS: ClassVar[tuple[Option, ...]] = ()
    SHORTHAND: ClassVar[Shorthand | None] = None
    # A field that means something else when another changes is saved for each value of that one.
    KEPT_FOR_EACH: ClassVar[Mapping[str, str]] = {}

    def __post_init__(self) -> None:
        for option in self.OPTIONS:
            value = getattr(self, option.name)
            if option.parse is None and value not in (option.values or [value]):
                offered = ", ".join(map(str, option.values))
                raise BadRules(f"{option.label} cannot be {quote(value)}: choose from {offered}.")

    @classmethod
    def as_fields(cls, chosen: Mapping[str, Any]) -> Mapping[str, Any]:
        """What these values of options do to the fields, where one option sets more than one."""
        return chosen

    @classmethod
    @cache
    def named_tables(cls) -> dict[str, RuleValues]:
        """The changes that set up each well-known table. They leave the seats as they are."""
        if (shorthand := cls.SHORTHAND) is None:
            return {}
        return {name: shorthand.read(name) for name in shorthand.tables}

    def table_name(self) -> str | None:
        """The named table that these rules are, if any."""
        for name, values in self.named_tables().items():
            if all(getattr(self, rule) == value for rule, value in values.items()):
                return name
        return None

    def summary(self) -> str:
        """The few rules that matter most, for a title bar."""
        raise NotImplementedError

    def title(self) -> str:
        """The summary, after the table's name if it has one."""
        return " · ".join(filter(None, (self.table_name(), self.summary())))

    def describe(self) -> str:
        """Every rule, for the history."""
        return "; ".join(
            f"{option.label}: {option.show(getattr(self, option.name))}" for option in self.OPTIONS
        )


class ReadRule(Struct, frozen=True):
    """A rule's value as a file gave it."""

    value: object
    notes: tuple[str, ...]  # a sentence for each thing that was assumed


class RuleFiles(Struct, frozen=True):
    """How a game's rules come from the player's files, which its state never reads."""

    options: tuple[Option, ...] = ()  # in place of the rules' own: each parses to a `ReadRule`
    latest: Callable[[Any], RuleValues] = lambda rules: {}  # these rules as their files have them


NO_FILES: Final = RuleFiles()
