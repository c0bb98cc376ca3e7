"""The exceptions to a line of a strategy card: rules about the cards that are thrown away."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cache
from typing import TypeAlias

from msgspec import Struct

from casino_tui.core.cards import AnyCard, Card, Rank
from casino_tui.core.poker import STRAIGHTS
from casino_tui.core.words import listed, sentence_case
from casino_tui.engine.holding import kept
from casino_tui.games.video_poker.state import rank_sets
from casino_tui.games.video_poker.state.lines import Line
from casino_tui.games.video_poker.state.paytable import PayTable
from casino_tui.games.video_poker.state.rank_sets import ALL_RANKS, RankSet
from casino_tui.games.video_poker.strategy.card_words import wild_words
from casino_tui.games.video_poker.strategy.hold_kinds import Form, HoldKind

Ranks: TypeAlias = tuple[Rank, ...]  # of the cards of a hold that are not wild, the highest first


class PenaltyType(StrEnum):
    FLUSH = "flush"
    STRAIGHT = "straight"
    STRAIGHT_FLUSH = "straight flush"
    HIGH = "high card"
    PAIR = "pair"


class Condition(Struct, frozen=True):
    """That a hold throws away at least so many penalty cards, or cards of some ranks; or not."""

    about: PenaltyType | RankSet
    least: int = 1
    wanted: bool = True

    @property
    def needs_suit(self) -> bool:
        return self.about in (PenaltyType.FLUSH, PenaltyType.STRAIGHT_FLUSH)

    def ranks(self, held: Ranks, high: RankSet) -> RankSet:
        """The ranks that count, among the discards of a hold."""
        match self.about:
            case PenaltyType.FLUSH:
                return ALL_RANKS
            case PenaltyType.STRAIGHT | PenaltyType.STRAIGHT_FLUSH:
                return _straight_ranks(held)
            case PenaltyType.HIGH:
                return high
            case PenaltyType.PAIR:
                return frozenset(held)
        return self.about

    def discards(self, table: PayTable, cards: Sequence[AnyCard], mask: int) -> list[Card]:
        """Those that count."""
        suits = {card.suit for card in table.naturals(kept(cards, mask))}
        counting = self.ranks(held_ranks(table, cards, mask), table.paying_pairs)
        return [
            card
            for card in table.naturals(kept(cards, ~mask))
            if card.rank in counting and (not self.needs_suit or suits == {card.suit})
        ]

    @property
    def words(self) -> str:
        """Of a penalty."""
        if self.least == 1:
            return f"{'a' if self.wanted else 'no'} {self.about} penalty"
        count = f"{self.least}+" if self.wanted else f"0-{self.least - 1}"
        return f"{count} {self.about} penalties"


class HoldPattern(Struct, frozen=True):
    """Holds of one name, perhaps of just some ranks, whose discards meet some conditions."""

    name: str  # one of `hold_names`, or nothing for any hold
    ranks: tuple[Ranks, ...] = ()
    conditions: tuple[Condition, ...] = ()

    def names(self, table: PayTable, cards: Sequence[AnyCard], mask: int, kind: HoldKind) -> bool:
        """Whether this is such a hold, whatever its discards."""
        has_name = self.name in ("", *hold_names(table, kind))
        return has_name and (not self.ranks or held_ranks(table, cards, mask) in self.ranks)

    def fits(self, table: PayTable, cards: Sequence[AnyCard], mask: int, kind: HoldKind) -> bool:
        return self.names(table, cards, mask, kind) and all(
            (len(each.discards(table, cards, mask)) >= each.least) == each.wanted
            for each in self.conditions
        )

    def words(self, table: PayTable, wilds: int) -> str:
        """With its penalties, but not the ranks that it discards."""
        penalties = [each.words for each in self.conditions if isinstance(each.about, PenaltyType)]
        name = self._by_ranks(table, wilds) if self.ranks else self.name or "the line's hold"
        return f"{name} with {listed(penalties)}" if penalties else name

    def _by_ranks(self, table: PayTable, wilds: int) -> str:
        spelt = listed([rank_sets.spell(ranks) for ranks in self.ranks], "or")
        if "to a natural" in self.name:
            return f"{self.name}: {spelt}"
        if len(self.ranks[0]) == 1:
            spelt = f"{'one' if wilds else 'a lone'} {spelt}"
        elif "flush" in self.name or "royal" in self.name:
            spelt = f"suited {spelt}"
        return f"{wild_words(table, wilds)} and {spelt}" if wilds else spelt


class Rule(Struct, frozen=True):
    keep: HoldPattern
    instead_of: HoldPattern  # which the hold of the line must fit

    def words(self, table: PayTable, wilds: int) -> str:
        """As in "Hold KJ, not suited JT with a flush penalty"."""
        is_alike = self.keep.name == self.instead_of.name and self.keep.name[0].isdigit()
        keep = "another " * (is_alike and not self.keep.ranks) + self.keep.words(table, wilds)
        keep = f"hold {keep}".replace("hold a new hand", "draw five")
        text = sentence_case(f"{keep}, not {self.instead_of.words(table, wilds)}")
        some, none = [], frozenset[Rank]()
        for condition in self.keep.conditions:
            if isinstance(ranks := condition.about, frozenset) and condition.wanted:
                some.append(ranks)
            elif isinstance(ranks, frozenset):
                none |= ranks
        discards = [rank_sets.any_of(ranks - none) for ranks in some]
        discards += [f"no {rank_sets.any_of(none).partition(' ')[2]}"] if none else []
        return f"{text}, if that discards {' and '.join(discards)}" if discards else text

    def culprits(
        self, table: PayTable, cards: Sequence[AnyCard], kept_mask: int, line_mask: int
    ) -> list[Card]:
        """The discards that bring the rule into play, less any that it keeps."""
        found = (
            card
            for pattern, mask in ((self.instead_of, line_mask), (self.keep, kept_mask))
            for condition in pattern.conditions
            if condition.wanted
            for card in condition.discards(table, cards, mask)
        )
        return [card for card in dict.fromkeys(found) if card not in kept(cards, kept_mask)]


@cache
def hold_names(table: PayTable, kind: HoldKind) -> tuple[str, ...]:
    """All that a player might call a hold, the narrowest first. An odd one has no name."""
    return tuple(_names(table, kind))


def _names(table: PayTable, kind: HoldKind) -> Iterator[str]:
    wilds = wild_words(table, kind.wilds)
    match kind.form:
        case Form.PAT:
            label = Line.load(kind.line).label
            yield f"a pat {label[0].lower()}{label[1:]}"
        case Form.ALIKE:
            alike = ("a pair", "three of a kind", "four of a kind")[
                kind.size - bool(kind.kicker) - 2
            ]
            yield f"{alike} and its kicker" if kind.kicker else alike
        case Form.TWO_PAIR:
            yield "two pair"
        case Form.SINGLE:
            beside = f"{wilds} and " * bool(kind.wilds)
            yield from [f"{beside}one high card"] * kind.highs
            yield f"{beside}one card"
        case Form.BARE:
            yield f"{wilds} alone" if kind.wilds else "a new hand"
        case Form.DRAW if kind.natural:
            yield f"{kind.size} to a natural royal"
        case Form.DRAW:
            reach = {
                "royal": kind.suited and bool(kind.ranks),
                "straight flush": kind.suited and kind.gaps is not None,
                "flush": kind.suited,
                "straight": kind.gaps is not None,
            }
            yield from (f"{kind.size} to a {goal}" for goal in reach if reach[goal])


def held_ranks(table: PayTable, cards: Sequence[AnyCard], mask: int) -> Ranks:
    """In the order by which one hold is higher than another."""
    return tuple(sorted((card.rank for card in table.naturals(kept(cards, mask))), reverse=True))


@cache
def _straight_ranks(held: Ranks) -> RankSet:
    """Those that could join some cards in a straight. None can join a pair."""
    straights = (each for each in STRAIGHTS if len(each.intersection(held)) == len(held) > 0)
    return frozenset(Rank(rank) for straight in straights for rank in straight.difference(held))
