"""Rules describe their own options; the flags, the `t` dialog and the checks all follow."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, NamedTuple

from msgspec import Struct

from casino_tui.core.errors import CasinoError, quote


class BadRules(CasinoError, ValueError):
    """A rule with a value that no table offers."""


class Option(NamedTuple):
    """One field of a game's rules."""

    name: str
    label: str
    help: str
    values: Callable[[], Sequence[Any]]
    # Set where `values` are only suggestions: it reads any value from text, or refuses it.
    parse: Callable[[str], Any] | None = None
    show: Callable[[Any], str] = str


def one_of(*values: object) -> Callable[[], Sequence[Any]]:
    return lambda: values


def switch(name: str, label: str, help: str) -> Option:
    return Option(name, label, help, one_of(True, False), show=lambda on: "yes" if on else "no")


class Rules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Frozen, and checked when made. Every field has a default and an `Option`."""

    OPTIONS: ClassVar[tuple[Option, ...]] = ()

    def __post_init__(self) -> None:
        for option in self.OPTIONS:
            value = getattr(self, option.name)
            if option.parse is None and value not in option.values():
                offered = ", ".join(map(str, option.values()))
                raise BadRules(f"{option.label} cannot be {quote(value)}: choose from {offered}.")

    def summary(self) -> str:
        """The few rules that matter most, for a title bar."""
        raise NotImplementedError

    def describe(self) -> str:
        """Every rule, for the history."""
        return "; ".join(
            f"{option.label}: {option.show(getattr(self, option.name))}" for option in self.OPTIONS
        )
