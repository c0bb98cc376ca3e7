"""The Hi-Lo count."""

from collections.abc import Iterable
from math import ceil, floor
from typing import Final, NamedTuple, Self

from casino_tui.core.cards import Card
from casino_tui.games.blackjack.state.actions import Counts, count_cards

TAGS: Final = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)  # aces first, as in `Counts`
DECK: Final = 52


class Count(NamedTuple):
    running: int
    unseen: int  # cards

    @classmethod
    def of(cls, unseen: Counts) -> Self:
        # The tags of a whole shoe add up to nothing, so the cards seen mirror those unseen.
        return cls(-_sum_tags(unseen), sum(unseen))

    @property
    def decks_left(self) -> float:
        return self.unseen / DECK

    @property
    def true(self) -> int:
        """The running count for each deck unseen, floored: -0.2 is -1."""
        return self.running * DECK // self.unseen if self.unseen else 0

    @property
    def judged_decks(self) -> tuple[float, ...]:
        """The decks left to the nearest half, as the eye has them. Midway, both halves are."""
        halves = 2 * self.decks_left
        nearest = {max(1, ceil(halves - 0.5)), max(1, floor(halves + 0.5))}
        return tuple(half / 2 for half in sorted(nearest))

    @property
    def fair_counts(self) -> tuple[int, ...]:
        """The true counts that a flawless counter may arrive at, the exact one first."""
        judged = (floor(self.running / decks) for decks in self.judged_decks)
        return tuple(dict.fromkeys((self.true, *judged)))


def format_count(count: int) -> str:
    return f"{count:+}" if count else "0"


def running_count(cards: Iterable[Card]) -> int:
    return _sum_tags(count_cards(cards))


def _sum_tags(counts: Counts) -> int:
    return sum(tag * count for tag, count in zip(TAGS, counts, strict=True))
