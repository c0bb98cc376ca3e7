"""What every real machine has. Free text that lacks it was copied wrongly, or misread."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations
from typing import Final

from casino_tui.core.cards import Rank
from casino_tui.games.video_poker.paytables.reading.draft import BadPayTable
from casino_tui.games.video_poker.state.lines import NATURAL_ROYALS, Line, Shape
from casino_tui.games.video_poker.state.paytable import COINS, PayTable, Row, Wild
from casino_tui.games.video_poker.state.rank_sets import ALL_RANKS

JACKPOT: Final = 2000  # only a pay so large has a bonus at five coins
_LEAST_ROYAL: Final = 500  # at five coins

# Each pays at least as much as the next.
_LADDERS: Final = (
    (Shape.FOUR_DEUCES, Shape.WILD_ROYAL_FLUSH, Shape.STRAIGHT_FLUSH, Shape.FULL_HOUSE),
    (Shape.FIVE_OF_A_KIND, Shape.STRAIGHT_FLUSH),
    (Shape.FOUR_OF_A_KIND, Shape.FULL_HOUSE, Shape.STRAIGHT),
    (Shape.FULL_HOUSE, Shape.FLUSH, Shape.STRAIGHT, Shape.THREE_OF_A_KIND, Shape.TWO_PAIR),
    (Shape.TWO_PAIR, Shape.PAIR),
)


def check_likely(table: PayTable) -> None:
    for cause in (*_uneven(table.rows), *_missing(table), *_out_of_order(table)):
        raise unlikely(cause)


def unlikely(cause: str) -> BadPayTable:
    return BadPayTable(f"{cause} If it is right, write it as TOML, or edit a copy of a machine.")


def _uneven(rows: Sequence[Row]) -> Iterator[str]:
    for row in rows:
        one, five = row.pays[0], row.pays[-1]
        for bet, pay in zip(COINS, row.pays, strict=True):
            is_bonus = pay == five >= max(JACKPOT, one * bet) and bet == COINS[-1]
            if pay != one * bet and not is_bonus:
                yield f"{_name(row)} pays {one:,} for one coin, but {pay:,} for {bet}."


def _missing(table: PayTable) -> Iterator[str]:
    paid = [row.line for row in table.rows if all(row.pays)]
    shapes = {line.shape for line in paid}
    if shapes.isdisjoint(NATURAL_ROYALS):
        yield "it has no pay for a royal flush."
    if table.wild is Wild.JOKER and shapes.isdisjoint({Shape.TWO_PAIR, Shape.PAIR}):
        yield 'which cards are wild? With one joker (wild = "joker") it would pay for two pair.'
    needed = [Shape.STRAIGHT_FLUSH, Shape.FOUR_OF_A_KIND, Shape.FULL_HOUSE, Shape.FLUSH]
    needed += [Shape.STRAIGHT, Shape.THREE_OF_A_KIND]
    if table.wild is not Wild.NONE:
        needed += [Shape.WILD_ROYAL_FLUSH, Shape.FIVE_OF_A_KIND]
    needed += [Shape.FOUR_DEUCES if table.deuces_wild else Shape.TWO_PAIR]
    wilds = "" if table.wild is Wild.NONE else f', as a machine with wild = "{table.wild}" has'
    ranks = ALL_RANKS - {Rank.TWO} if table.deuces_wild else ALL_RANKS
    for shape in needed:
        lines = [line for line in paid if line.shape is shape and not line.needs_kicker]
        if left := ranks.difference(*(line.ranks for line in lines)):
            line = Line(shape, left) if lines else Line(shape)
            yield f"it has no pay for {line.label.lower()}{wilds}."
    if table.deuces_wild and table.joker and not any(line.with_joker for line in paid):
        yield "it has no pay for four deuces with joker."


def _out_of_order(table: PayTable) -> Iterator[str]:
    least = {row.line.shape: row for row in sorted(table.rows, key=lambda row: -row.pays[-1])}
    pairs = [
        (least[better], least[worse])
        for ladder in _LADDERS
        for better, worse in pairwise(ladder)
        if better in least and worse in least
    ]
    pairs += [(a, b) for a, b in permutations(table.rows, 2) if _is_bonus_on(a.line, b.line)]
    for better, worse in pairs:
        if better.pays[-1] < worse.pays[-1]:
            yield f"{_name(better)} pays less than {worse.line.label.lower()}."
    for row in table.rows:
        if row.line.shape in NATURAL_ROYALS and row.pays[-1] < _LEAST_ROYAL:
            yield f"{_name(row)} pays only {row.pays[-1]:,} for five coins."


def _is_bonus_on(line: Line, other: Line) -> bool:
    """Four aces is a bonus on four 5s-Ks, which takes most ranks; a kicker is one on both."""
    if line.shape is not other.shape or other.needs_kicker:
        return False
    takes_most = 2 * len(other.ranks) > len(ALL_RANKS) and len(other.ranks) > len(line.ranks)
    return takes_most or (line.needs_kicker and line.ranks <= other.ranks)


def _name(row: Row) -> str:
    return row.line.label.lower()
