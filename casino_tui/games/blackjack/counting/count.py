"""Counting systems, and the count that one of them gives a shoe."""

import re
from collections.abc import Callable, Iterable
from math import ceil, floor, sqrt, trunc
from typing import Final, Literal, NamedTuple, Self, TypeAlias

from msgspec import Struct

from casino_tui.core.cards import Card
from casino_tui.core.errors import CasinoError, quote
from casino_tui.games.blackjack.state.actions import Counts, count_cards, full_shoe

Tags: TypeAlias = tuple[float, ...]  # aces first, as in `Counts`
Rounding: TypeAlias = Literal["floor", "truncate", "round"]

DECK: Final = 52
MAX_TAG: Final = 12
HI_LO_SQUARES: Final = 40  # what the squares of its tags add up to, in a deck

_NAMED: dict[str, tuple[str, Tags]] = {
    "hi-lo": ("Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)),
    "ko": ("KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)),
    "hi-opt-1": ("Hi-Opt I", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
    "hi-opt-2": ("Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
    "omega-2": ("Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
    "zen": ("Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
    "halves": ("Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
}
_OTHER_NAMES = {"highlow": "hi-lo", "hilow": "hi-lo", "knockout": "ko", "wonghalves": "halves"}
SYSTEM_NAMES: Final = tuple(_NAMED)

_TO_WHOLE: dict[Rounding, Callable[[float], int]] = {
    "floor": floor,
    "truncate": trunc,
    "round": lambda exact: trunc(exact + (0.5 if exact > 0 else -0.5)),
}
_ROUNDED = {"floor": "down", "truncate": "toward 0", "round": "to the nearest"}
ROUNDINGS: Final = tuple(_TO_WHOLE)


class BadSystem(CasinoError, ValueError):
    """Text or tags that are no counting system."""


class CountSystem(Struct, frozen=True):
    """What each card adds to the running count, and how that becomes the number to act on."""

    tags: Tags
    rounding: Rounding = "floor"  # of the true count, which an unbalanced system does without

    def __post_init__(self) -> None:
        if len(self.tags) != 10:
            raise BadSystem(f"A count has ten tags, from the ace to the ten, not {len(self.tags)}.")
        if not all(abs(tag) <= MAX_TAG and tag % 0.5 == 0 for tag in self.tags):
            raise BadSystem(f"Each tag is a whole number or a half, from -{MAX_TAG} to {MAX_TAG}.")
        ace, *low, _, _, nine, ten = self.tags
        if sum(low) <= ace + 4 * ten:
            raise BadSystem("A count must tag the 2 to 6 higher than the tens and aces.")
        if nine < ten or nine < 0 < ace:
            raise BadSystem("Those tags seem to end with the ace. Give it first, and the ten last.")
        if abs(self.imbalance) > DECK * self.scale / 2:
            raise BadSystem(f"A deck counts to {self.imbalance:+g} by those tags: too far from 0.")

    @classmethod
    def parse(cls, text: str, rounding: Rounding = "floor") -> Self:
        """From a name, or from ten tags such as "-1 1 1 1 1 1 0 0 0 -1"."""
        names = {_letters(word): name for name in _NAMED for word in (name, _NAMED[name][0])}
        if name := (names | _OTHER_NAMES).get(_letters(text)):
            return cls(_NAMED[name][1], rounding)
        plain = re.sub("[−–]", "-", text).replace("½", ".5").replace("1/2", ".5")
        try:
            tags = tuple(map(float, re.findall(r"[^\s,;|()\[\]]+", plain)))
        except ValueError:
            choices = f"name one of {', '.join(_NAMED)}, or give ten tags, ace first"
            raise BadSystem(f"Unknown count {quote(text)}: {choices}.") from None
        return cls(tags, rounding)

    @property
    def name(self) -> str:
        """As `parse` reads it: "hi-lo", or the tags of a system that has no name."""
        named = (name for name, (_, tags) in _NAMED.items() if tags == self.tags)
        return next(named, ",".join(f"{tag:zg}" for tag in self.tags))

    @property
    def label(self) -> str:
        return _NAMED[self.name][0] if self.name in _NAMED else "Custom"

    @property
    def imbalance(self) -> float:
        """What one deck counts to. It is also the running count at the end of any shoe."""
        return self.add_up(full_shoe(1))

    @property
    def balanced(self) -> bool:
        return not self.imbalance

    @property
    def count_name(self) -> str:
        """What the number to act on is called."""
        return "true count" if self.balanced else "running count"

    @property
    def rounding_words(self) -> str:
        """As in "round down", less its first word."""
        return _ROUNDED[self.rounding]

    @property
    def explanation(self) -> str:
        if not self.balanced:
            return "The count is the running count: an unbalanced system has no true count."
        rounded = f"rounded {self.rounding_words}"
        return f"The true count is the running count for each deck unseen, {rounded}."

    @property
    def scale(self) -> float:
        """How widely it swings, where Hi-Lo is 1."""
        mean = self.imbalance / DECK
        squares = (n * (tag - mean) ** 2 for tag, n in zip(self.tags, full_shoe(1), strict=True))
        return sqrt(sum(squares) / HI_LO_SQUARES)

    @property
    def counts(self) -> range:
        """The counts that a ramp or an index may name. Play all but never goes beyond them."""
        swing = round(self.scale * (20 if self.balanced else 40))
        low, high = sorted((self.start(decks=8), self.imbalance))
        return range(floor(low) - swing, ceil(high) + swing + 1)

    @property
    def step(self) -> float:
        """The least by which the running count moves."""
        return 0.5 if any(tag % 1 for tag in self.tags) else 1

    def start(self, decks: int) -> float:
        """The running count of a fresh shoe: 0, or for KO 4 - 4 x decks."""
        return self.imbalance * (1 - decks)

    def neutral(self, decks: int) -> int:
        """The count of an average shoe half way to the usual cut card."""
        return self.count_like(0, decks)

    def count_like(self, hi_lo: float, decks: int) -> int:
        """Its count, at that depth, for a shoe about as good as one with this Hi-Lo true count."""
        richness = hi_lo * self.scale
        if self.balanced:
            return round(richness)
        return round(self.imbalance + (richness - self.imbalance) * decks * 5 / 8)

    def running_count(self, cards: Iterable[Card]) -> float:
        """Of these cards alone, from 0."""
        return self.add_up(count_cards(cards))

    def add_up(self, cards: Counts) -> float:
        return sum(tag * count for tag, count in zip(self.tags, cards, strict=True))

    def count_at(self, running: float, unseen: float) -> int:
        """The number to act on, with so many cards unseen."""
        if not self.balanced:
            return floor(running)
        return _TO_WHOLE[self.rounding](running * DECK / unseen) if unseen else 0


def _letters(name: str) -> str:
    return re.sub(r"[\W_]|count", "", name.casefold())


HI_LO: Final = CountSystem.parse("hi-lo")


class Count(NamedTuple):
    running: float
    unseen: int  # cards
    system: CountSystem = HI_LO

    @classmethod
    def of(cls, unseen: Counts, system: CountSystem = HI_LO) -> Self:
        # Every shoe ends on the same running count, so the cards unseen tell how it stands now.
        return cls(system.imbalance - system.add_up(unseen), sum(unseen), system)

    @property
    def decks_left(self) -> float:
        return self.unseen / DECK

    @property
    def value(self) -> int:
        """The number to act on: the true count or, in an unbalanced system, the running count."""
        return self.system.count_at(self.running, self.unseen)

    @property
    def richness(self) -> float:
        """The exact true count. An unbalanced system's has the mean tag taken off every card."""
        imbalance = self.system.imbalance
        return (self.running - imbalance) * DECK / self.unseen + imbalance

    @property
    def judged_decks(self) -> tuple[float, ...]:
        """The decks left to the nearest half, as the eye has them. Midway, both halves are."""
        halves = 2 * self.decks_left
        nearest = {max(1, ceil(halves - 0.5)), max(1, floor(halves + 0.5))}
        return tuple(half / 2 for half in sorted(nearest))

    @property
    def fair_counts(self) -> tuple[int, ...]:
        """The values that a flawless counter may arrive at, the exact one first."""
        judged = (self.system.count_at(self.running, decks * DECK) for decks in self.judged_decks)
        return tuple(dict.fromkeys((self.value, *judged)))


def format_count(count: float) -> str:
    return f"{count:+g}" if count else "0"
