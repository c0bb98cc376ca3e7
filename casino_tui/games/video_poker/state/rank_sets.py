"""Sets of ranks, to and from words: `5_to_king` in a key, "5s-Ks" on a machine."""

from collections.abc import Collection, Sequence
from typing import Final, TypeAlias

from casino_tui.core.cards import Rank
from casino_tui.core.errors import quote
from casino_tui.core.words import listed

RankSet: TypeAlias = frozenset[Rank]

ALL_RANKS: Final[RankSet] = frozenset(Rank)

_NAMES: Final = {
    name.lower(): rank
    for rank in Rank
    for one in (rank.letter, rank.index, rank.singular)
    for name in (one, f"{one}s", rank.plural)
} | {"deuce": Rank.TWO, "deuces": Rank.TWO, "trey": Rank.THREE, "treys": Rank.THREE}


def between(first: Rank, last: Rank) -> RankSet:
    """A run, whichever end comes first. An ace that comes first is low, unless the run is high."""
    if first is Rank.ACE and last < Rank.TEN:
        return between(Rank.TWO, last) | {Rank.ACE}
    return frozenset(rank for rank in Rank if min(first, last) <= rank <= max(first, last))


def least_of_top(ranks: RankSet) -> Rank | None:
    """The jack, if these are "jacks or better"."""
    least = min(ranks, default=Rank.ACE)
    return least if len(ranks) > 1 and ranks == between(least, Rank.ACE) else None


def read_rank(word: str) -> Rank:
    if word not in _NAMES:
        raise ValueError(f"{quote(word)} is no rank")
    return _NAMES[word]


def read(words: Sequence[str]) -> RankSet:
    """The ranks in words such as `2 3 4`, `aces or eights` and `5 to king`."""
    words = [word for word in words if word != "or"]
    ranks: set[Rank] = set()
    for place, word in enumerate(words):
        if word == "to" and 0 < place < len(words) - 1:
            ranks |= between(read_rank(words[place - 1]), read_rank(words[place + 1]))
        else:
            ranks.add(read_rank(word))
    if not ranks:
        raise ValueError("it names no rank")
    return frozenset(ranks)


def key(ranks: RankSet, *, plural: bool = True) -> str:
    if len(ranks) <= 2:
        return "_or_".join(_in_full(ranks, plural))
    words: list[str] = []
    for run in _runs(ranks):
        names = [rank.singular if rank > Rank.TEN else rank.index for rank in run]
        is_short = len([rank for rank in run if rank is not Rank.ACE]) <= 3
        words += names if is_short else [names[0], "to", names[-1]]
    return "_".join(words)


def label(ranks: RankSet, *, plural: bool = True) -> str:
    if len(ranks) <= 2:
        return " or ".join(_in_full(ranks, plural))
    words: list[str] = []
    for run in _runs(ranks):
        names = [rank.index + "s" * plural for rank in run]
        words += names if len(run) <= 2 else [f"{names[0]}-{names[-1]}"]
    return ", ".join(words)


def spell(ranks: Collection[Rank]) -> str:
    """As the books write a hold: royal cards from the top, and others from the bottom.

    >>> spell([Rank.JACK, Rank.KING]), spell([Rank.FOUR, Rank.ACE, Rank.TWO])
    ('KJ', 'A24')
    """
    in_order = sorted(ranks, reverse=min(ranks) >= Rank.TEN)
    if in_order[-1] is Rank.ACE and all(rank <= Rank.FIVE for rank in in_order[:-1]):
        in_order.insert(0, in_order.pop())
    return "".join(rank.letter for rank in in_order)


def any_of(ranks: RankSet) -> str:
    """One card of these ranks.

    >>> any_of(frozenset([Rank.NINE])), any_of(between(Rank.ACE, Rank.FOUR))
    ('a 9', 'an A, 2, 3 or 4')
    """
    names: list[str] = []
    for run in _runs(ranks):
        letters = [rank.letter for rank in run]
        names += letters if len(run) <= 4 else [f"{letters[0]} through {letters[-1]}"]
    return f"{'an' if names[0][0] in 'A8' else 'a'} {listed(names, 'or')}"


def _in_full(ranks: RankSet, plural: bool) -> list[str]:
    return [rank.plural if plural else rank.singular for rank in sorted(ranks, reverse=True)]


def _runs(ranks: RankSet) -> list[list[Rank]]:
    """Neighbouring ranks, lowest first. The ace goes before the two if the run stays low."""
    runs: list[list[Rank]] = []
    for rank in sorted(ranks):
        if runs and rank == runs[-1][-1] + 1:
            runs[-1].append(rank)
        else:
            runs.append([rank])
    if runs[-1] == [Rank.ACE] and runs[0][0] is Rank.TWO and runs[0][-1] < Rank.TEN:
        runs[0].insert(0, *runs.pop())
    return runs
