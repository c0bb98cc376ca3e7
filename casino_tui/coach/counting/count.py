"""The Hi-Lo count."""

from collections.abc import Iterable
from typing import NamedTuple

from casino_tui.core.cards import Card
from casino_tui.games.blackjack.actions import Counts, count_cards, full_shoe
from casino_tui.games.blackjack.view import BlackjackView, Phase

_TAGS = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)  # aces first, as in `Counts`


class Count(NamedTuple):
    running: int
    decks_left: float

    @property
    def true(self) -> float:
        return self.running / self.decks_left if self.decks_left else 0.0


def format_count(count: int) -> str:
    return f"{count:+}" if count else "0"


def running_count(cards: Iterable[Card]) -> int:
    return _sum_tags(count_cards(cards))


def shoe_ahead(view: BlackjackView) -> Counts:
    """The unseen cards, or a whole shoe where the next round begins with a shuffle."""
    shuffles = view.phase is Phase.BETTING and view.shuffle_due
    return full_shoe(view.rules.decks) if shuffles else view.unseen


def count_of(view: BlackjackView) -> Count:
    # The tags of a whole shoe add up to nothing, so the cards seen mirror those unseen.
    unseen = shoe_ahead(view)
    return Count(-_sum_tags(unseen), sum(unseen) / 52)


def _sum_tags(counts: Counts) -> int:
    return sum(tag * count for tag, count in zip(_TAGS, counts, strict=True))
