"""A video poker decision is of the kind of its right hold."""

from collections.abc import Mapping

from casino_tui.coach.advice import HandCategory, NamedCategory
from casino_tui.games.video_poker.coach.hold_words import kind_words
from casino_tui.games.video_poker.strategy.card import StrategyCard
from casino_tui.games.video_poker.strategy.hold_kinds import HoldKind
from casino_tui.store.grades import CategoryTotal


class RightHold(HandCategory, frozen=True):
    hold: HoldKind

    @property
    def key(self) -> str:
        return self.hold.key

    @property
    def words(self) -> str:
        return kind_words(self.hold)

    @property
    def title(self) -> str:
        return f"When to hold {self.words}"


def read_category(key: str) -> HandCategory:
    """An upgraded record whose cards were lost has only words for a key."""
    try:
        category = RightHold(HoldKind.load(key))
        return category if category.words else NamedCategory(key)
    except (LookupError, ValueError):
        return NamedCategory(key)


def accuracy_by_line(
    card: StrategyCard, by_kind: Mapping[str, CategoryTotal]
) -> dict[int, CategoryTotal]:
    """By line number, for the lines that have come up; from a machine's `accuracy_by_category`."""
    totals: dict[int, CategoryTotal] = {}
    for key, total in by_kind.items():
        category = read_category(key)
        if isinstance(category, RightHold) and (line := card.line_of(category.hold)):
            so_far = totals.get(line.number, CategoryTotal(line.text, 0, 0, 0))
            totals[line.number] = CategoryTotal(
                line.text,
                so_far.decisions + total.decisions,
                so_far.mistakes + total.mistakes,
                so_far.cost + total.cost,
            )
    return totals
