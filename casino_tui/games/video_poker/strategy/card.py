"""A strategy card: lines of holds, best first. Keep the first that the deal offers."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import cached_property
from itertools import groupby
from typing import Final, NamedTuple, TypeAlias

from msgspec import Struct

from casino_tui.core.cards import AnyCard
from casino_tui.engine.holding import kept
from casino_tui.games.video_poker.state.lines import Shape
from casino_tui.games.video_poker.state.paytable import PayTable
from casino_tui.games.video_poker.strategy.exceptions import Rule, held_ranks
from casino_tui.games.video_poker.strategy.hold_kinds import HoldKind, kinds_at

BLUNDER: Final = 0.5  # for each coin: a card that gives up more on any deal says so


class Level(StrEnum):
    SIMPLE = auto()  # short, for a beginner
    BASIC = auto()  # as good as a card can be without regard to the discards
    PERFECT = auto()  # the basic card, with exceptions for the discards


class Example(Struct, frozen=True, array_like=True):
    cards: tuple[AnyCard, ...]
    mask: int

    @property
    def hold(self) -> tuple[AnyCard, ...]:
        return kept(self.cards, self.mask)


class CardLine(Struct, frozen=True):
    number: int  # counted from 1, through all sections
    wilds: int  # the wild cards dealt
    section: str  # "2 deuces", or nothing where no card is wild
    text: str
    tiers: tuple[frozenset[HoldKind], ...]  # in order; just one, unless it says "first of"
    lowest: bool  # of two holds that it fits, it keeps the lower, and not the higher
    example: Example
    share: float  # of all deals, those that it plays

    @property
    def name(self) -> str:
        return str(self.number)

    @property
    def full_text(self) -> str:
        """For where no heading gives the section."""
        return f"{self.section}: {self.text}" if self.section else self.text


class Contest(Struct, frozen=True):
    """The deals that one line plays, and in which another is the most tempting."""

    line: int
    rival: int
    share: float  # of all deals
    cost: float  # of taking the rival, on average, for each credit bet
    deals: tuple[tuple[AnyCard, ...], ...]  # a few of them


class Penalty(Struct, frozen=True):
    """A discard without which a hold would have been the better one."""

    card: AnyCard
    spoils: Shape


class CardException(Struct, frozen=True):
    """A rule under a line, which says when to hold something else."""

    name: str  # its line's number and a letter: "19a"
    line: int
    text: str
    rule: Rule
    share: float  # of all deals, those that it plays
    worth: float  # to the return
    examples: tuple[Example, ...]
    near_misses: tuple[Example, ...]  # for each example, a like deal that the line plays rightly

    @property
    def example(self) -> Example:
        return self.examples[0]


Entry: TypeAlias = CardLine | CardException  # what has a row on a card


class Misplay(Struct, frozen=True):
    """Deals in which a line's hold is not the best, and the same other kind of hold is."""

    line: int
    example: Example  # with the best hold
    card_mask: int  # what the card keeps of the example
    penalty: Penalty | None
    share: float  # of all deals
    cost: float  # to the return


class Section(NamedTuple):
    title: str
    lines: tuple[CardLine, ...]


class Play(NamedTuple):
    line: CardLine
    masks: tuple[int, ...]  # what the card holds; two only where they have the same ranks
    exception: CardException | None  # if one overrules the line
    line_masks: tuple[int, ...]  # what the line holds

    @property
    def entry(self) -> Entry:
        return self.exception or self.line

    @property
    def citation(self) -> str:
        return f"{'exception' if self.exception else 'line'} {self.entry.name}"


class StrategyCard(Struct, frozen=True, dict=True):
    table: PayTable
    coins: int
    level: Level
    lines: tuple[CardLine, ...]
    legend: tuple[str, ...]  # how to read it, and the terms that it uses
    payback: float  # of playing just what is printed, and the worse hold where it allows two
    perfect_payback: float
    exceptions: tuple[CardException, ...]  # of a perfect card, as they are printed
    misplays: tuple[Misplay, ...]  # of any other card, the costliest first
    contests: tuple[Contest, ...]

    @property
    def sections(self) -> list[Section]:
        by_section = groupby(self.lines, lambda line: line.section)
        return [Section(title, tuple(lines)) for title, lines in by_section]

    def exceptions_to(self, line: CardLine) -> list[CardException]:
        return [exception for exception in self.exceptions if exception.line == line.number]

    def play(self, cards: Sequence[AnyCard], kinds: Sequence[HoldKind] = ()) -> Play:
        """What the card says of a deal. It is quicker if given the kind of each hold."""
        table, kinds = self.table, kinds or kinds_at(self.table, self.coins).of_deal(cards)

        def settled(masks: list[int], *, lowest: bool = False) -> tuple[int, ...]:
            ranks = (min if lowest else max)(held_ranks(table, cards, mask) for mask in masks)
            return tuple(mask for mask in masks if held_ranks(table, cards, mask) == ranks)

        places = [self._places.get(kind) for kind in kinds]
        first = min(filter(None, places))
        line = self.lines[first[0]]
        by_line = settled([mask for mask in range(32) if places[mask] == first], lowest=line.lowest)
        for exception in self.exceptions_to(line):
            rule = exception.rule
            if all(rule.instead_of.fits(table, cards, mask, kinds[mask]) for mask in by_line):
                others = (mask for mask in range(32) if mask not in by_line)
                if fitting := [m for m in others if rule.keep.fits(table, cards, m, kinds[m])]:
                    return Play(line, settled(fitting), exception, by_line)
        return Play(line, by_line, None, by_line)

    def lines_of(self, cards: Sequence[AnyCard]) -> set[int]:
        """The numbers of all the lines that a deal offers."""
        lines = map(self.line_of, kinds_at(self.table, self.coins).of_deal(cards))
        return {line.number for line in lines if line}

    def line_of(self, kind: HoldKind) -> CardLine | None:
        """The first line that has this kind of hold, if any has."""
        place = self._places.get(kind)
        return self.lines[place[0]] if place else None

    @cached_property
    def _places(self) -> dict[HoldKind, tuple[int, int]]:
        places: dict[HoldKind, tuple[int, int]] = {}
        for index, line in enumerate(self.lines):
            for tier, kinds in enumerate(line.tiers):
                for kind in kinds:
                    places.setdefault(kind, (index, tier))
        return places
