"""Rules describe their own options; the flags, the `t` dialog and the checks all follow."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, ClassVar

from msgspec import Struct

from casino_tui.core.errors import CasinoError, quote
from casino_tui.games.shorthand import RuleValues, Shorthand


class BadRules(CasinoError, ValueError):
    """A rule with a value that no table offers."""


class Option(Struct, frozen=True):
    """One field of a game's rules."""

    name: str
    label: str
    help: str
    values: Callable[[], Sequence[Any]]
    # Set where `values` are only suggestions: it reads any value from text, or refuses it.
    parse: Callable[[str], Any] | None = None
    show: Callable[[Any], str] = str
    names: Callable[[], Sequence[str]] | None = None  # that `parse` knows, for a shell to complete


def one_of(*values: object) -> Callable[[], Sequence[Any]]:
    return lambda: values


def switch(name: str, label: str, help: str) -> Option:
    return Option(name, label, help, one_of(True, False), show=lambda on: "yes" if on else "no")


class Rules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Frozen, and checked when made. Every field has a default and an `Option`."""

    OPTIONS: ClassVar[tuple[Option, ...]] = ()
    SHORTHAND: ClassVar[Shorthand | None] = None

    def __post_init__(self) -> None:
        for option in self.OPTIONS:
            value = getattr(self, option.name)
            if option.parse is None and value not in option.values():
                offered = ", ".join(map(str, option.values()))
                raise BadRules(f"{option.label} cannot be {quote(value)}: choose from {offered}.")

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

    def from_files(self) -> RuleValues:
        """The rules that come from a file of the player's, as that file has them now."""
        return {}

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
