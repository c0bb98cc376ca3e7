"""A strategy card: lines of holds, best first. Keep the first that the deal offers."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import cached_property
from itertools import groupby
from typing import Final, NamedTuple

from msgspec import Struct

from casino_tui.core.cards import AnyCard
from casino_tui.engine.holding import kept
from casino_tui.games.video_poker.state.lines import Shape
from casino_tui.games.video_poker.state.paytable import PayTable
from casino_tui.games.video_poker.strategy.hold_kinds import HoldKind, kinds_at

BLUNDER: Final = 0.5  # for each coin: no card gives up more on a deal, however many lines it takes


class Level(StrEnum):
    SIMPLE = auto()  # short, for a beginner
    BASIC = auto()  # as good as a card can be without regard to the discards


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
    tiers: tuple[frozenset[HoldKind], ...]  # the parts that "then" divides, in order
    example: Example
    share: float  # of all deals, those that it plays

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
    masks: tuple[int, ...]  # every hold that the words fit


class StrategyCard(Struct, frozen=True, dict=True):
    table: PayTable
    coins: int
    level: Level
    lines: tuple[CardLine, ...]
    legend: tuple[str, ...]  # how to read it, and the terms that it uses
    payback: float  # of playing just what is printed, and the worse hold where it fits two
    perfect_payback: float
    exceptions: tuple[CardException, ...]  # the costliest first
    contests: tuple[Contest, ...]

    @property
    def sections(self) -> list[Section]:
        by_section = groupby(self.lines, lambda line: line.section)
        return [Section(title, tuple(lines)) for title, lines in by_section]

    def play(self, cards: Sequence[AnyCard]) -> Play:
        """What the card says of a deal."""
        return self.play_kinds(kinds_at(self.table, self.coins).of_deal(cards))

    def play_kinds(self, kinds: Sequence[HoldKind]) -> Play:
        """The same, from the kind of each hold."""
        places = [self._places.get(kind) for kind in kinds]
        first = min(filter(None, places))
        masks = tuple(mask for mask, place in enumerate(places) if place == first)
        return Play(self.lines[first[0]], masks)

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
