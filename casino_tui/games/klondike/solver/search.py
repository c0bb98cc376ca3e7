"""The search itself: three games, each harder to win and dearer to search than the one before.

1. `_can_clear`: every card of the talon is always at hand, and goes back when it is not wanted.
2. `_can_release`: the talon is as it really is, but released cards may jump to any arrangement.
3. `_line`: the real game.

A position that is lost in one is lost in the next, so each search cuts the next one short, and the
last seldom has to turn back. Rules of thumb only order the moves: none is left out without proof.
"""

from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

from casino_tui.core.long_work import Interruptible
from casino_tui.games.klondike.solver.arrangement import columns_needed
from casino_tui.games.klondike.state.packed.cardsets import (
    ALL,
    KINGS,
    RANK,
    RANKS,
    CardSet,
    children,
    each,
    from_the_ace,
    lowest,
    next_home,
    parents,
    safe_home,
)
from casino_tui.games.klondike.state.packed.position import NO_LIMIT, Board, Position, Puzzle, reach
from casino_tui.games.klondike.state.packed.tableau import Plays, landings, rearrangements, settle

MEMORY = 1_000_000  # lost positions that are remembered, at about 150 bytes each
_STEP = 32  # positions between two chances to interrupt: under a millisecond
_CARD_BITS = RANK * RANKS  # a key is a `CardSet`, with a count above it
_PASS = 32  # more cards than a talon holds

# An early slip can hide a win behind a vast search, so the search keeps starting again, with more
# noise in its order of moves and less care for a short line. What it has proved lost stays proved.
_FIRST_DIVE, _DIVE_GROWTH = 160, 2
_NOISE, _NOISE_GROWTH = 20.0, 5.0

# How promising a release looks. A change to any number here changes which deals count as winnable.
_TURNS_A_CARD_UP, _PER_CARD_BENEATH = 6.5, 1.5
_PARENT_OF_BASE, _GRANDPARENT_OF_BASE = 6.0, 2.0
_GOES_HOME, _IS_SAFE, _LEADS_BASE_HOME = 3.0, 3.0, 2.0
_HASTE, _HASTE_WITH_FEW_PASSES = 2.5, 3.0  # taken off for each card that is turned past


class Verdict(NamedTuple):
    winnable: bool | None  # None if it is not known
    plays: Plays = ()


def solve(puzzle: Puzzle, positions: int) -> Interruptible[Verdict]:
    """Search about so many positions at most. The answer is the same on every machine."""
    return Search(puzzle, goes_on=lambda searched: searched < positions).run()


def _base_promise(beneath: int) -> float:
    return _TURNS_A_CARD_UP + _PER_CARD_BENEATH * beneath if beneath else 0.0


def _key(position: Position) -> int:
    """Within one deal, the released cards tell the bases and the talon."""
    return (position.redeals * _PASS + position.turned) << _CARD_BITS | position.released


def _standing(position: Position, draw: int) -> tuple[int, int]:
    """A looser key, and how much turning is left. For one key, more of it is never worse.

    A waste that turning from the start of a pass would leave offers no card that the start does
    not. So its size is part of the key only when it is out of step with the draw.
    """
    released, _, talon, turned, redeals = position
    out_of_step = turned if turned % draw and turned < len(talon) else 0
    turning_left = 0 if redeals == NO_LIMIT else redeals * _PASS - turned
    return out_of_step << _CARD_BITS | released, turning_left


class _DiveIsOver(Exception):
    pass


class Search:
    def __init__(self, puzzle: Puzzle, goes_on: Callable[[int], bool]) -> None:
        """Between steps, `goes_on` is given the count of positions so far."""
        self._goes_on, self._positions = goes_on, 0
        self._board = Board(puzzle)
        self._clears: dict[CardSet, bool] = {}  # the columns can be in 8! states at most
        self._won: set[int] = set()
        self._lost: dict[int, int] = {}  # see `_standing`
        self._no_line: set[tuple[int, CardSet]] = set()
        self._until = 0  # the count of positions at which this dive ends
        self._noise = 0.0
        self._random = Random(0).random  # the one method that Python promises never to change

    def run(self) -> Interruptible[Verdict]:
        start, home = self._board.start, self._board.home
        for_an_order = for_a_line = _FIRST_DIVE
        while self._goes_on(self._positions):
            self._until = self._positions + for_an_order
            try:
                if not (yield from self._can_release(start)):
                    return Verdict(False)
                self._until = self._positions + for_a_line
                for_a_line *= 2
                plays = yield from self._line(start, home)
                return Verdict(plays is not None, plays or ())
            except _DiveIsOver:
                self._won.clear()  # the next dive is to find another order
                self._noise = min(self._noise + _NOISE_GROWTH, _NOISE)
                for_an_order += _DIVE_GROWTH
            yield
        return Verdict(None)

    def _can_clear(self, released: CardSet, bases: CardSet) -> Interruptible[bool]:
        board = self._board
        released &= ~board.talon
        if not bases:
            return True
        if released in self._clears:
            return self._clears[released]
        if self._count():
            yield
        room, clears = board.room(bases), False
        forced = lowest(bases & safe_home(from_the_ace(released | board.talon)))
        for base in sorted(each(forced or bases), key=board.depth.__getitem__, reverse=True):
            if not clears and columns_needed(released | base, bases ^ base, board.talon) <= room:
                clears = yield from self._can_clear(*board.uncover(released, bases, base))
        self._clears[released] = clears
        return clears

    def _can_release(self, position: Position) -> Interruptible[bool]:
        key, turning_left = _standing(position, self._board.draw)
        if key in self._lost and self._lost[key] >= turning_left:
            return False
        if position.released == ALL or _key(position) in self._won:
            return True
        if not (yield from self._can_clear(position.released, position.bases)):
            return False
        if self._count():
            yield
        for card in self._releases(position):
            if (yield from self._can_release(self._board.release(position, card))):
                self._won.add(_key(position))
                return True
        self._lost[key] = turning_left
        return False

    def _line(self, position: Position, home: CardSet) -> Interruptible[Plays | None]:
        if position.released == ALL:
            return settle(position, home)[1]
        if (_key(position), home) in self._no_line:
            return None
        ways = rearrangements(self._board, position, home)
        if self._count():
            yield
        # The order that `_can_release` has found is tried first.
        options = [(card, self._board.release(position, card)) for card in self._releases(position)]
        for card, after in sorted(options, key=lambda option: _key(option[1]) not in self._won):
            if not (yield from self._can_release(after)):
                continue
            for before, preparation in ways.items():
                for landed, play in landings(self._board, position, before, card):
                    if (rest := (yield from self._line(after, landed))) is not None:
                        return (*preparation, play, *rest)
        self._no_line.update((_key(position), same) for same in (home, *ways))
        return None

    def _releases(self, position: Position) -> Iterable[CardSet]:
        """The cards that could be released next, the most promising first."""
        released, bases, talon, turned, redeals = position
        home = from_the_ace(released)
        safe = safe_home(home)
        if forced := lowest(safe & bases) or self._safe_to_take(position, safe):
            return (forced,)

        room, going, random = self._board.room(bases), next_home(home), self._random
        noise = self._noise
        has_place = going | children(released | bases) | (KINGS if room else 0)
        ranked = [
            (_base_promise(self._board.depth[base]) + noise * random(), base)
            for base in each(bases & has_place)
            if columns_needed(released | base, bases ^ base) <= room
        ]
        haste = _HASTE_WITH_FEW_PASSES if redeals != NO_LIMIT else _HASTE * (1 - noise / _NOISE)
        wanted = parents(bases)
        wanted_next = parents(wanted & self._board.talon & ~released)
        for place, (passed, _) in reach(len(talon), turned, redeals, self._board.draw).items():
            card = talon[place]
            if card & has_place and columns_needed(released | card, bases) <= room:
                promise = noise * random() - haste * passed
                if card & (wanted | wanted_next):
                    promise += _PARENT_OF_BASE if card & wanted else _GRANDPARENT_OF_BASE
                if card & going:
                    promise += _GOES_HOME
                    promise += _IS_SAFE if card & safe else 0
                    promise += _LEADS_BASE_HOME if card << RANK & bases else 0
                ranked.append((promise, card))
        return [card for _, card in sorted(ranked, reverse=True)]

    def _safe_to_take(self, position: Position, safe: CardSet) -> CardSet:
        """A safe card of the talon whose going puts no other out of reach, if there is one."""
        _, _, talon, turned, redeals = position
        draw = self._board.draw
        if not safe & self._board.talon:
            return 0
        if draw == 1 and redeals == NO_LIMIT:
            top = max(turned - 1, 0)
            return next(card for card in talon[top:] + talon[:top] if card & safe)
        # Taking a card shifts those after it, which at draw 3 changes what the next pass shows.
        if turned and (draw == 1 or redeals == 0):
            return talon[turned - 1] & safe
        return 0

    def _count(self) -> bool:
        """Count a position, and say whether a step is over. It may end the dive."""
        self._positions += 1
        if self._positions % _STEP:
            return False
        if self._positions >= self._until or not self._goes_on(self._positions):
            raise _DiveIsOver
        # Forgetting costs time, but never makes an answer wrong.
        if len(self._lost) + len(self._won) + 2 * len(self._no_line) > MEMORY:
            self._lost, self._won, self._no_line = {}, set(), set()
        return True
