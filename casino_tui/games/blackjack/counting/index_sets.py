"""Which index plays a player is learning."""

from typing import Final, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from casino_tui.core.errors import CasinoError
from casino_tui.games.blackjack.counting.count import format_count
from casino_tui.games.blackjack.counting.indices import PLAYS_TO_LEARN, IndexPlay, Indices
from casino_tui.games.blackjack.state.actions import Action
from casino_tui.games.blackjack.strategy.chart import Cell

# Don Schlesinger's Illustrious 18, less insurance, and his Fab 4. [plays][row]: the up cards.
_ILLUSTRIOUS: dict[tuple[Action, Action], dict[int, tuple[int, ...]]] = {
    (Action.STAND, Action.HIT): {16: (9, 10), 15: (10,), 13: (2, 3), 12: (2, 3, 4, 5, 6)},
    (Action.DOUBLE, Action.HIT): {11: (1,), 10: (10, 1), 9: (2, 7)},
    (Action.SPLIT, Action.STAND): {10: (5, 6)},
    (Action.SURRENDER, Action.HIT): {15: (9, 10, 1), 14: (10,)},
}
_ILLUSTRIOUS_CHOICES = {
    (Cell("pair" if Action.SPLIT in plays else "hard", total, up), frozenset(plays))
    for plays, rows in _ILLUSTRIOUS.items()
    for total, ups in rows.items()
    for up in ups
}


class IndexSet(Struct, frozen=True):
    """A named set takes its numbers from the table and the system. A player's own has them."""

    name: Literal["best", "illustrious", "own"] = "best"
    insurance: int | None = None
    plays: tuple[IndexPlay, ...] = ()

    @classmethod
    def own(cls, indices: Indices) -> Self:
        return cls("own", indices.insurance, tuple(replace(p, gain=0.0) for p in indices.plays))

    @property
    def label(self) -> str:
        labels = {
            "best": f"the best {PLAYS_TO_LEARN}",
            "illustrious": "the Illustrious 18 and Fab 4",
        }
        return labels.get(self.name, "your own indices")

    def taught(self, derived: Indices) -> Indices:
        """The strategy to show and to drill, at the table that `derived` is for."""
        if self.name == "best":
            return derived.best()
        if self.name == "illustrious":
            plays = [play for play in derived.plays if play.choice in _ILLUSTRIOUS_CHOICES]
            return replace(derived, plays=tuple(plays))
        offered = derived.chart.ranked
        plays = [play for play in self.plays if play.actions <= set(offered.get(play.cell, ()))]
        return replace(derived, insurance=self.insurance, plays=tuple(plays))

    def accepted(self, derived: Indices) -> tuple[Indices, ...]:
        """Every strategy whose move is no mistake, the one that is taught first.

        Knowing more indices than the set has is none. Nor is a book's number that is 1 from ours.
        """
        taught = self.taught(derived)
        known = {play.choice for play in taught.plays}
        further = (play for play in derived.plays if play.choice not in known)
        insurance = derived.insurance if taught.insurance is None else taught.insurance
        everything = replace(taught, insurance=insurance, plays=(*taught.plays, *further))
        books = (taught.shifted(-1), taught.shifted(1)) if self.name == "illustrious" else ()
        return taught, everything, *books


BEST: Final = IndexSet("best")
ILLUSTRIOUS: Final = IndexSet("illustrious")
NAMED_SETS: Final[dict[str, IndexSet]] = {each.name: each for each in (BEST, ILLUSTRIOUS)}


# Changing a set by hand. Each change gives a set of the player's own.


def moved(index_set: IndexSet, derived: Indices, play: IndexPlay | None, by: int) -> IndexSet:
    """With another number for one of its plays, or with none named, for insurance."""
    own, counts = _as_own(index_set, derived), derived.system.counts
    if (index := play.index if play else own.insurance) is None:
        raise CasinoError("Insurance is not in your set.")
    if index + by not in counts:
        raise CasinoError(f"An index is from {counts[0]} to {format_count(counts[-1])}.")
    if play is None:
        return replace(own, insurance=index + by)
    plays = (replace(p, index=index + by) if p.choice == play.choice else p for p in own.plays)
    return replace(own, plays=tuple(plays))


def toggled(index_set: IndexSet, derived: Indices, cell: Cell | None) -> IndexSet:
    """Without the plays of a cell, or of insurance; or if it has none, with the derived ones."""
    own = _as_own(index_set, derived)
    if cell is None:
        changed = replace(own, insurance=derived.insurance if own.insurance is None else None)
    elif dropped := {play.choice for play in own.taught(derived).plays_in(cell)}:
        changed = replace(own, plays=tuple(p for p in own.plays if p.choice not in dropped))
    else:
        changed = replace(own, plays=(*own.plays, *derived.plays_in(cell)))
    if changed == own:
        raise CasinoError("No count that you are likely to meet changes that play.")
    if changed.insurance is None and not changed.plays:
        raise CasinoError("A set needs at least one index.")
    return changed


def _as_own(index_set: IndexSet, derived: Indices) -> IndexSet:
    """A player's own set keeps even the plays that this table does not offer."""
    return index_set if index_set.name == "own" else IndexSet.own(index_set.taught(derived))
