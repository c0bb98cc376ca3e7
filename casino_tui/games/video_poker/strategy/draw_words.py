"""Draws to a straight, suited or not, in the words of the books: gaps, high cards, open and inside.

A card ranks draws by the straights that they can still make. The books count only the ranks that
are missing between the cards, so the words also name the draws near an end that are left out.
"""

from collections.abc import Callable, Iterator, Sequence, Set
from itertools import product
from typing import Final, NamedTuple, TypeAlias

from casino_tui.core.cards import Rank
from casino_tui.core.words import counted, listed
from casino_tui.games.video_poker.state.rank_sets import RankSet, spell


class Run(NamedTuple):
    """The cards of a draw that are not wild."""

    ranks: RankSet
    highs: int
    is_ace_low: bool
    top: int
    gaps: int

    @classmethod
    def of(cls, ranks: Sequence[Rank], highs: int) -> "Run":
        """ranks: the lowest first, and an ace last."""
        is_ace_low = ranks[-1] is Rank.ACE and ranks[-2] <= Rank.FIVE
        bottom, top = (1, ranks[-2]) if is_ace_low else (ranks[0], ranks[-1])
        return cls(frozenset(ranks), highs, is_ace_low, top, top - bottom + 1 - len(ranks))

    @property
    def is_open(self) -> bool:
        return not self.gaps and Rank.ACE not in self.ranks


Term: TypeAlias = tuple[str, Callable[[Run], bool]]

_LISTED: Final = 3  # the draws that a line may name one by one
_LEANING: Final = 12  # in letters
_ANY: Final[Term] = ("", lambda run: True)


def draw_words(size: int, goal: str, wanted: Set[Run], unwanted: Set[Run]) -> str:
    """The fewest words that take in all of some draws, and none of some others."""
    naturals = len(next(iter(wanted)).ranks)
    end_terms = _end_terms(has_twos=any(Rank.TWO in run.ranks for run in (*wanted, *unwanted)))
    true_of_all = (
        [(words, fits) for words, fits in choices if all(map(fits, wanted))]
        for choices in (_gap_terms(naturals), _high_terms(naturals), end_terms)
    )
    lists = [f"{size} to a {goal}: {words}" for words in _lists(wanted, unwanted)]
    lengths = {words: len(words) for words in lists}
    for terms in product(*true_of_all):
        strays = {run for run in unwanted if all(fits(run) for _, fits in terms)}
        gaps, highs, end = (words for words, _ in terms)
        is_named = gaps in ("open", "inside")
        name = [f"an {gaps} {goal}"] if is_named else [f"a {goal}", gaps]
        exclusion = f"not {_named(strays, wanted)}" if strays else ""
        words = f"{size} to {', '.join(filter(None, [*name, highs, end, exclusion]))}"
        # Players look for open and inside straights, and would rather be told a draw than a limit.
        lengths[words] = len(words) + _LEANING * (bool(end) - is_named)
    return min(lengths, key=lengths.__getitem__)


def _lists(wanted: Set[Run], unwanted: Set[Run]) -> Iterator[str]:
    first, last = (end(wanted, key=lambda run: run.top) for end in (min, max))
    between = {run for run in (*wanted, *unwanted) if first.top <= run.top <= last.top}
    if len(wanted) <= _LISTED:
        yield _named(wanted, unwanted)
    elif wanted == {run for run in between if not run.gaps}:
        yield f"{spell(first.ranks)} through {spell(last.ranks)}"


def _gap_terms(naturals: int) -> list[Term]:
    if naturals == 4:
        return [_ANY, ("open", lambda run: run.is_open), ("inside", lambda run: not run.is_open)]
    return [
        _ANY,
        ("no gap", lambda run: run.gaps == 0),
        ("1 gap", lambda run: run.gaps == 1),
        ("2 gaps", lambda run: run.gaps == 2),
        ("0-1 gaps", lambda run: run.gaps <= 1),
        ("0-2 gaps", lambda run: run.gaps <= 2),
        ("gaps < high cards", lambda run: run.gaps < run.highs),
        ("gaps ≤ high cards", lambda run: run.gaps <= run.highs),
        ("gaps ≤ high cards + 1", lambda run: run.gaps <= run.highs + 1),
    ]


def _high_terms(naturals: int) -> Iterator[Term]:
    def terms(highs: int) -> Iterator[Term]:
        yield counted(highs, "high card"), lambda run: run.highs == highs
        yield f"{highs}+ high cards", lambda run: run.highs >= highs

    yield _ANY
    for highs in range(1, naturals + 1):
        yield from terms(highs)


def _end_terms(*, has_twos: bool) -> Iterator[Term]:
    def from_top(top: int) -> Term:
        return f"{top}-high or better", lambda run: run.top >= top

    yield _ANY
    yield "no 2 or 3" if has_twos else "no 3", lambda run: min(run.ranks) > Rank.THREE
    yield from map(from_top, range(5, 9))


def _named(runs: Set[Run], others: Set[Run]) -> str:
    """Some draws one by one, as in "234 or ace-low", in words that fit none of the others."""
    can_sum_up = not any(run.is_ace_low for run in others)
    in_order = sorted(runs, key=lambda run: (run.is_ace_low, sorted(run.ranks)))
    names = ("ace-low" if run.is_ace_low and can_sum_up else spell(run.ranks) for run in in_order)
    return listed([*dict.fromkeys(names)], "or")
