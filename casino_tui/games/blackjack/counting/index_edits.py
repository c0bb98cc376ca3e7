"""Changing a set of indices by hand. Each change gives a set of the player's own."""

from msgspec.structs import replace

from casino_tui.core.errors import CasinoError
from casino_tui.games.blackjack.counting.count import format_count
from casino_tui.games.blackjack.counting.index_sets import IndexSet
from casino_tui.games.blackjack.counting.indices import IndexPlay, Indices
from casino_tui.games.blackjack.strategy.chart import Cell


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
