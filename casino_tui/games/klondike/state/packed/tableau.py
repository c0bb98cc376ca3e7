"""The moves that can be taken back: released cards going home, and coming back.

Which of two twins a card lies on never matters, since it can always go over to the other. So the
cards that are home tell all that a `Position` leaves open.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from casino_tui.core.cards import Card
from casino_tui.games.klondike.state.packed.cardsets import (
    CARD_OF,
    KINGS,
    RANK,
    CardSet,
    both_twins,
    children,
    each,
    either_twin,
    lowest,
    next_home,
    parents,
    safe_home,
)
from casino_tui.games.klondike.state.packed.position import Board, Position, Puzzle


class Play(NamedTuple):
    """A card goes home, or else to any column that takes it, from wherever it is."""

    card: Card
    home: bool


Plays: TypeAlias = tuple[Play, ...]


def settle(position: Position, home: CardSet) -> tuple[CardSet, Plays]:
    """Send home every released card that is safe there."""
    plays = []
    while (safe := safe_home(home) & position.released) and (
        card := lowest(safe & _uncovered(position, home))
    ):
        home |= card
        plays.append(Play(CARD_OF[card], home=True))
    return home, tuple(plays)


def rearrangements(board: Board, position: Position, home: CardSet) -> dict[CardSet, Plays]:
    """Each set of cards that can come to be home, with the plays for it, the nearest first."""
    home, plays = settle(position, home)
    found, queue = {home: plays}, [home]
    for home in queue:
        going = next_home(home) & position.released & _uncovered(position, home)
        returning = home & ~(home >> RANK) & _fitting(board, position, home)
        for card in each(going | returning):
            after, settling = settle(position, home ^ card)
            if after not in found:
                found[after] = (*found[home], Play(CARD_OF[card], bool(card & going)), *settling)
                queue.append(after)
    return found


def landings(
    board: Board, position: Position, home: CardSet, card: CardSet
) -> Iterator[tuple[CardSet, Play]]:
    """Where a base or a card of the talon can be released to, with what is home afterwards."""
    if card & next_home(home) and card & (~position.bases | _uncovered(position, home)):
        yield home | card, Play(CARD_OF[card], home=True)
    if card & _fitting(board, position, home):
        yield home, Play(CARD_OF[card], home=False)


def _uncovered(position: Position, home: CardSet) -> CardSet:
    """The twins of which more are face up in the columns than have a card on them."""
    lying = position.released ^ home
    shown = lying | position.bases
    one_covered, two_covered = parents(lying), parents(both_twins(lying))
    return either_twin(shown) & ~one_covered | both_twins(shown) & ~two_covered


def _fitting(board: Board, position: Position, home: CardSet) -> CardSet:
    """The cards that some column would take."""
    has_gap = (position.released & KINGS & ~home).bit_count() < board.room(position.bases)
    return children(_uncovered(position, home)) | (KINGS if has_gap else 0)


def is_dead_end(puzzle: Puzzle) -> bool:
    """No series of moves turns a card up, plays one from the talon, or gets more cards home.

    It stops short of turning a card up, so which cards are face down makes no difference.
    """
    board = Board(puzzle)
    reached = [(board.start, board.home)]
    for position, home in reached:
        for way in rearrangements(board, position, home):
            if way.bit_count() > board.home.bit_count():
                return False
            for card in (*each(position.bases), *board.in_reach(position)):
                for landed, _ in landings(board, position, way, card):
                    if card & board.talon or board.depth[card]:
                        return False
                    # It only empties a column, which may yet be of use.
                    if (after := (board.release(position, card), landed)) not in reached:
                        reached.append(after)
    return True
