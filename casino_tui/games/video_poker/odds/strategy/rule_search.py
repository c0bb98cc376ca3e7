"""The search for one exception: conditions on the discards, and the ranks of the two holds."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain
from typing import Final, NamedTuple

import numpy as np

from casino_tui.core.cards import Rank
from casino_tui.core.long_work import Interruptible
from casino_tui.engine.arrays import Flags, Floats, Ints
from casino_tui.games.video_poker.odds.strategy.choices import Choices
from casino_tui.games.video_poker.odds.strategy.hold_table import HoldTable
from casino_tui.games.video_poker.state.rank_sets import between
from casino_tui.games.video_poker.strategy.exceptions import (
    Condition,
    HoldPattern,
    PenaltyType,
    Rule,
)

_LOSERS: Final = 4000  # of more cases that lose, a sample stands for all
_BEAM: Final = 10  # the sets of tests of each size that are kept, and added to


def promising(tests: Flags, gains: Floats, among: Ints, most: int) -> Iterator[tuple[int, ...]]:
    """Sets of up to `most` tests that are worth a closer look, the smallest first.

    tests: (tests, cases), whether each case passes. gains: (cases,), negative for a loss.
    among: the cases that count.
    """
    winners, losers = among[gains[among] > 0], among[gains[among] < 0]
    stride = len(losers) // _LOSERS + 1
    sample = np.concatenate([winners, losers[::stride]])
    tests, gains = tests[:, sample], gains[sample] * np.where(gains[sample] < 0, stride, 1)
    as_numbers = tests.astype(np.float32).T  # (cases, tests)
    ups, downs = (np.maximum(each, 0).astype(np.float32) for each in (gains, -gains))
    beam: list[tuple[int, ...]] = [()]
    yield ()
    for _ in range(most):
        passing = np.array([tests[list(chosen)].all(axis=0) for chosen in beam])  # (beam, cases)
        won, lost = (passing * ups) @ as_numbers, (passing * downs) @ as_numbers  # (beam, tests)
        # What is won, weighted by how much purer the cases have become than they were at first.
        purity = won / np.maximum(won + lost, 1e-30)
        merits = won * np.log(np.maximum(purity * (ups.sum() + downs.sum()) / ups.sum(), 1))
        merits[lost >= (passing @ downs)[:, None] * 0.999] = 0  # the test keeps out no loss
        # Tests that pass the same cases have the same merit, and the first is the plainest.
        distinct, firsts = np.unique(merits.astype(np.float32), return_index=True)
        best = firsts[distinct > 0][::-1][:_BEAM].tolist()  # places in (beam, tests)
        flawless = int(np.where(lost == 0, won, 0).argmax())
        grown = [(*beam[place // len(tests)], place % len(tests)) for place in (*best, flawless)]
        yield from grown
        beam = [chosen for chosen, place in zip(grown, best, strict=False) if lost.flat[place]]
        if not beam:
            return


_CONDITIONS: Final = 4  # in one rule
_LISTED: Final = 6  # the holds that a rule may name by their ranks
_LISTED_LENGTH: Final = 0.3  # of each, as a share of a condition
_WORDINESS: Final = 0.99  # each condition must add 1% to what a rule wins
_HARM: Final = 4  # what a rule loses counts so many times, as no later one can win it back
_NOTHING: Final = 1e-13
_KEPT, _PASSED = _SIDES = 0, 1  # the hold that a rule keeps, and the line's, which it passes over

_PENALTIES: Final = [
    Condition(penalty, least, wanted)
    for least in (1, 2, 3)
    for penalty in PenaltyType
    for wanted in (True, False)
    if least < 3 or penalty is PenaltyType.STRAIGHT
]
_NAMED_RANKS: Final = [
    Condition(between(first, Rank(first + more)), wanted=wanted)
    for more in range(4)
    for first in Rank
    for wanted in (True, False)
    if first + more <= Rank.ACE
]


class ByLines(NamedTuple):
    """How the lines alone play each deal."""

    lines: Ints  # (deals,)
    fits: Flags  # (deals, holds): two holds fit only if they have the same ranks
    values: Floats  # (deals,): of the worse


class Found(NamedTuple):
    line: int
    rule: Rule
    deals: Ints  # those that it plays
    masks: Ints  # what it holds of each
    gain: float  # to the return


class _Draft(NamedTuple):
    conditions: tuple[int, ...]  # rows of the tests
    lists: tuple[tuple[int, ...], ...]  # for each side: its groups of ranks, or none for any


class RuleSearch:
    """For the best rule that puts a hold of one name in the place of one line's.

    A case is one such hold of one deal, and its gain is what it would add to the return.
    """

    def __init__(
        self,
        holds: HoldTable,
        played: ByLines,
        names: Sequence[Sequence[str]],
        name: str,
        deals: Ints,
        masks: Ints,
    ) -> None:
        """names: those of each kind of hold. deals, masks: (cases,)."""
        self._holds, self._names, self._name = holds, names, name
        self._deals, self._masks = deals, masks
        self._gains = holds.shares[deals] * (holds.values[deals, masks] - played.values[deals])
        self._scores = np.where(self._gains < 0, _HARM * self._gains, self._gains)
        # The line's hold must meet its conditions in either suit, where the line allows two.
        self._line_masks = played.fits[deals].argmax(axis=1)
        last_masks = 31 - played.fits[deals, ::-1].argmax(axis=1)
        kept, passed = Choices(holds, deals, masks), Choices(holds, deals, self._line_masks)
        passed_too = Choices(holds, deals, last_masks)
        self._sides = kept, passed
        self._conditions = [(_PASSED, each) for each in _PENALTIES]
        self._conditions += [(_KEPT, each) for each in (*_PENALTIES, *_NAMED_RANKS)]
        self._met: tuple[tuple[int, ...], Ints] = (), np.arange(len(deals))
        self._best_list, self._merit = cache(self._find_list), cache(self._find_merit)
        self._lengths = np.array([_length(each) for _, each in self._conditions])
        self._tests = np.vstack(  # (conditions, cases)
            [
                passed.meet(_PENALTIES) & passed_too.meet(_PENALTIES),
                kept.meet([*_PENALTIES, *_NAMED_RANKS]),
            ]
        )

    def best(self, line: int) -> Interruptible[Found | None]:
        if not (self._gains > 0).any():
            return None
        yield
        best = _Draft((), ((), ()))
        for lists in self._starts():
            cases = self._cases(_Draft((), lists))
            drafts = promising(self._tests, self._gains, cases, _CONDITIONS)
            trials = (each for chosen in drafts for each in self._relisted(_Draft(chosen, lists)))
            best = max(chain([best], trials), key=self._merit)
            yield
        while self._merit(better := max(self._rivals(best), key=self._merit)) > self._merit(best):
            best = better
        found = self._finished(line, self._pruned(best)) if self._merit(best) > _NOTHING else None
        return found if found and found.gain > _NOTHING else None

    def _rivals(self, draft: _Draft) -> Iterator[_Draft]:
        """The draft with other ranks, or with one condition dropped or exchanged for the best."""
        yield from self._relisted(draft)
        for dropped in draft.conditions:
            rest = tuple(row for row in draft.conditions if row != dropped)
            cases = self._cases(_Draft(rest, draft.lists))
            scores = np.einsum("tc,c->t", self._tests[:, cases], self._scores[cases])
            merits = scores * _WORDINESS**self._lengths  # (conditions,)
            yield from self._relisted(_Draft(rest, draft.lists))
            yield from self._relisted(_Draft((*rest, int(merits.argmax())), draft.lists))

    def _starts(self) -> Iterator[tuple[tuple[int, ...], ...]]:
        """Holds of any ranks; and on each side, the ranks with most to win."""
        wins = np.maximum(self._gains, 0)
        kept, passed = (np.bincount(side.groups, wins) for side in self._sides)  # (groups,)
        yield (), ()
        yield from (((group,), ()) for group in _top(kept, 2) if len(kept) > 1)
        yield from (((), (group,)) for group in _top(passed, 2) if len(passed) > 1)
        if len(kept) > 1 < len(passed):
            pairs = self._sides[_KEPT].groups * len(passed) + self._sides[_PASSED].groups
            for pair in _top(np.bincount(pairs, wins), 2):
                yield (pair // len(passed),), (pair % len(passed),)

    def _relisted(self, draft: _Draft) -> list[_Draft]:
        """The same conditions, with the best ranks for one side, and then for the other."""
        drafts = [draft]
        for sides in (_SIDES, _SIDES[::-1]):
            lists = list(draft.lists)
            for side in sides:
                lists[side] = ()
                best = self._best_list(_Draft(draft.conditions, tuple(lists)), side)
                lists[side] = draft.lists[side] if best is None else best
                drafts.append(_Draft(draft.conditions, tuple(lists)))
        return list(dict.fromkeys(drafts))

    def _find_list(self, draft: _Draft, side: int) -> tuple[int, ...] | None:
        """The ranks to list on a side: none if no case loses, and None if no ranks gain."""
        cases = self._cases(draft)
        groups, scores = self._sides[side].groups[cases], self._scores[cases]
        if scores.min(initial=0) == 0:
            return ()
        return _top(np.bincount(groups, scores), _LISTED) or None

    def _cases(self, draft: _Draft) -> Ints:
        """Those that a draft fits."""
        if self._met[0] != draft.conditions:  # one set of conditions is tried with many lists
            met = self._tests[list(draft.conditions)].all(axis=0)  # (cases,)
            self._met = draft.conditions, np.flatnonzero(met)
        cases = self._met[1]
        for side, groups in zip(self._sides, draft.lists, strict=True):
            if groups:
                is_listed = np.zeros(len(side.ranks), bool)
                is_listed[list(groups)] = True
                cases = cases[is_listed[side.groups[cases]]]
        return cases

    def _find_merit(self, draft: _Draft) -> float:
        listed = sum(map(len, draft.lists))
        length = self._lengths[list(draft.conditions)].sum() + _LISTED_LENGTH * listed
        return float(self._scores[self._cases(draft)].sum() * _WORDINESS**length)

    def _played(self, draft: _Draft) -> Ints:
        """Of a deal's cases the highest is played, and of two as high, the worse."""
        cases = self._cases(draft)
        deals, masks = self._deals[cases], self._masks[cases]
        order = np.lexsort((self._gains[cases], -self._holds.multisets[deals, masks], deals))
        played: Ints = cases[order[np.unique(deals[order], return_index=True)[1]]]
        return played

    def _pruned(self, draft: _Draft) -> _Draft:
        """Merit counts every case, so a listed hold may never be played, or may hide a better."""

        def score(each: _Draft) -> float:
            return float(self._scores[self._played(each)].sum())

        while len(kept := draft.lists[_KEPT]) > 1:
            shorter = (tuple(group for group in kept if group != dropped) for dropped in kept)
            trials = (draft._replace(lists=(each, draft.lists[_PASSED])) for each in shorter)
            if score(best := max(trials, key=score)) < score(draft) - _NOTHING:
                break
            draft = best
        return draft

    def _finished(self, line: int, draft: _Draft) -> Found:
        cases = self._cases(draft)
        line_kinds = np.unique(
            self._holds.ids[self._deals[cases], self._line_masks[cases]]
        ).tolist()
        first, *others = (self._names[kind] for kind in line_kinds)
        common = next((name for name in first if all(name in each for each in others)), "")
        keep = self._pattern(_KEPT, self._name, draft, cases)
        instead_of = self._pattern(_PASSED, common, draft, cases)
        played = self._played(draft)
        gain = float(self._gains[played].sum())
        return Found(line, Rule(keep, instead_of), self._deals[played], self._masks[played], gain)

    def _pattern(self, side: int, name: str, draft: _Draft, cases: Ints) -> HoldPattern:
        """It names the holds by their ranks if it must, or if they are few."""
        choices = self._sides[side]
        ranks = sorted(choices.ranks[group] for group in np.unique(choices.groups[cases]))
        by_ranks = draft.lists[side] or len(ranks) <= (3 if len(ranks[0]) < 3 else 2)
        conditions = [self._conditions[row] for row in sorted(draft.conditions)]
        return HoldPattern(
            name,
            tuple(ranks) if by_ranks and ranks[0] else (),
            tuple(condition for about, condition in conditions if about == side),
        )


def _length(condition: Condition) -> float:
    """How much there is to remember."""
    if isinstance(condition.about, frozenset):
        return 1.1 + 0.1 * len(condition.about)
    return 1 + 0.2 * (condition.least - 1)


def _top(worth: Floats | Ints, most: int) -> tuple[int, ...]:
    """The places of the greatest figures, if they are above nothing."""
    return tuple(place for place in np.argsort(-worth)[:most].tolist() if worth[place] > 0)
