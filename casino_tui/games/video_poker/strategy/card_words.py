"""The words of a strategy card. They name just the holds that its lines were priced with."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, combinations, groupby, product
from typing import Final, NamedTuple, TypeAlias

from casino_tui.core.cards import Card, Rank, Suit
from casino_tui.core.poker import STRAIGHTS
from casino_tui.core.words import counted, listed, sentence_case
from casino_tui.games.video_poker.state import rank_sets
from casino_tui.games.video_poker.state.paytable import PayTable
from casino_tui.games.video_poker.strategy.clauses import PAT_HANDS, Clause, family_of
from casino_tui.games.video_poker.strategy.draw_words import Run, draw_words
from casino_tui.games.video_poker.strategy.hold_kinds import LETTERS, Form, HoldKind, kinds_at

_LONG_LIST: Final = 49  # letters; a longer list of pat hands is divided

Tier: TypeAlias = Sequence[Clause]  # no order is given among these
Kinds: TypeAlias = frozenset[HoldKind]


class Worded(NamedTuple):
    text: str
    tiers: tuple[Kinds, ...]
    lowest: bool  # of two holds that it fits, it keeps the lower


def section_title(table: PayTable, wilds: int) -> str:
    if table.deuces_wild:
        noun = "wild card" if table.joker else "deuce"
        return f"{wilds or 'No'} {noun}{'s' * (wilds != 1)}"
    return ("No joker", "With the joker")[wilds] if table.joker else ""


def wild_words(table: PayTable, wilds: int) -> str:
    if not table.deuces_wild:
        return "the joker"
    return f"the {'wild card' if table.joker else 'deuce'}{'s' * (wilds > 1)}"


class SectionWriter:
    """Words the lines for one number of wild cards, whose deals offer `kinds`.

    It writes from the top down, as a line need not leave out what a higher one has taken.
    """

    def __init__(self, table: PayTable, coins: int, wilds: int, kinds: Collection[HoldKind]):
        self._table, self._coins, self._wilds, self._kinds = table, coins, wilds, kinds
        self._families = defaultdict(set)
        for kind in kinds:
            if kind.ranks:
                self._families[family_of(kind)].add(kind)
        self._runs, self._draw = cache(self._list_runs), cache(self._word_draw)

    def write(self, lines: Iterable[Sequence[Tier]]) -> Iterator[Worded]:
        """A line is one thing to look for, so only single cards have an order within one."""
        above: Kinds = frozenset()
        for tiers in lines:
            family = tiers[0][0].family
            if family and family.form is Form.SINGLE and len(tiers) > 1:
                yield self._singles_in_order(tiers, above)
                above |= _kinds_of(chain(*tiers))
                continue
            for tier in self._pat_lines([*chain(*tiers)]) if family == PAT_HANDS else tiers:
                kinds = _kinds_of(tier) - above
                text = sentence_case(self._phrase(tier[0], kinds, above))
                yield Worded(text, (kinds,), tier[0].lowest)
                above |= kinds

    def _singles_in_order(self, tiers: Sequence[Tier], above: Kinds) -> Worded:
        by_tier = (sorted(_kinds_of(tier) - above, key=HoldKind.height) for tier in tiers)
        singles = [*dict.fromkeys(chain(*by_tier))]
        text = self._beside_wilds(f"one card: first of {' '.join(k.ranks for k in singles)}")
        return Worded(sentence_case(text), tuple(frozenset([k]) for k in singles), lowest=False)

    def _pat_lines(self, hands: Tier) -> list[Tier]:
        half = len(hands) // 2
        if not half or len(self._pat_hands(_kinds_of(hands))) <= _LONG_LIST:
            return [hands]
        return [*self._pat_lines(hands[:half]), *self._pat_lines(hands[half:])]

    def _phrase(self, clause: Clause, kinds: Kinds, above: Kinds) -> str:
        kind = next(iter(kinds))
        if kind.form is Form.PAT:
            named = self._pat_hands(kinds)
            is_short = len(kinds) == 1 or len(named) < len(clause.words) + 12
            return named if is_short else clause.words or named
        if clause.words:
            return clause.words
        is_one_straight = len(kinds) == 1 and kind.ranks and not kind.suited
        if clause.goal == "straight" and is_one_straight:
            return self._beside_wilds(f"unsuited {kind.ranks}")
        if clause.goal == "flush":
            return self._flush_draw(kind.size, kinds, above)
        if clause.goal:
            return self._draw(kind.size, clause.goal, kinds, above)
        if kind.form is Form.ALIKE:
            return self._alike(kinds, above)
        if kind.form is Form.SINGLE:
            return self._beside_wilds(self._single(kinds, above))
        if clause.family:
            return self._royal_cards(kinds, above)
        wilds = wild_words(self._table, self._wilds)
        if kind.pairing:
            four, kicker = (rank_sets.any_of(_ranks_in(part)) for part in kind.pairing.split("+"))
            return f"{wilds} and two ranks: {four} with {kicker}"
        return f"{wilds} alone" if self._wilds else "nothing: draw five new cards"

    def _pat_hands(self, kinds: Kinds) -> str:
        keys = {kind.line for kind in kinds}
        lines = [row.line for row in self._table.rows if row.line.key in keys]
        labels = [line.label[0].lower() + line.label[1:] for line in lines]
        if len(lines) == 1 and (kickers := lines[0].kickers):
            return f"{labels[0].partition(' with ')[0]} with {rank_sets.any_of(kickers)}"
        return f"pat {listed(labels, 'or')}"

    def _alike(self, kinds: Kinds, above: Kinds) -> str:
        kind = next(iter(kinds))
        whole = self._families[family_of(kind)]
        count = ("pair of", "three", "four")[kind.size - bool(kind.kicker) - 2]
        ranks = _rank_ranges(kinds, plural=True)
        if kind.kicker:
            return f"{count} {ranks} with {rank_sets.any_of(_ranks_in(kind.kicker))}"
        high = {kind for kind in whole if kind.highs}
        names = {f"{count} of a kind": whole}
        if kind.size == 2:
            names = {"high pair": high, "low pair": whole - high, "a pair": whole}
            names = names if set() < high < whole else {"a pair": whole}
        return _name_for(kinds, above, names) or f"{count} {ranks}"

    def _single(self, kinds: Kinds, above: Kinds) -> str:
        kind = next(iter(kinds))
        if len(kinds) == 1:
            return f"one {min(_ranks_in(kind.ranks)).singular}"
        high = {each for each in self._families[family_of(kind)] if each.highs}
        named = _name_for(kinds, above, {"one high card": high})
        return named or f"one card: {_rank_ranges(kinds)}"

    def _royal_cards(self, kinds: Kinds, above: Kinds) -> str:
        """Two or more different cards, all ten or higher."""
        kind = next(iter(kinds))
        whole = self._families[family_of(kind)]
        high = {each for each in whole if each.highs == kind.naturals}
        if kind.suited and kind.size > 2:
            royal = f"{kind.size} to a {'wild ' * bool(self._wilds)}royal"
            names = {
                royal: whole,
                f"{royal}, no ace": {each for each in whole if "A" not in each.ranks},
                f"{royal}, no ten": {each for each in whole if "T" not in each.ranks},
            }
            return _name_for(kinds, above, names) or min(
                f"{royal}: {_spelt(kinds)}",
                f"{royal}, not {_spelt(whole - kinds - above)}",
                key=len,
            )
        suits = "suited" if kind.suited else "unsuited"
        words = f"{suits} {_spelt(kinds)}"
        # Where a nine is high, "high cards" would take in cards that are not royal.
        can_say_high = min(self._table.paying_pairs, default=Rank.TWO) >= Rank.TEN
        if can_say_high and len(high - above) > 2 and high - above <= kinds:
            others = f" or {suits} {_spelt(kinds - high)}" * bool(kinds - high)
            words = f"{kind.naturals} {suits} high cards{others}"
        return self._beside_wilds(words)

    def _beside_wilds(self, words: str) -> str:
        return f"{wild_words(self._table, self._wilds)} and {words}" if self._wilds else words

    def _flush_draw(self, size: int, kinds: Kinds, above: Kinds) -> str:
        rest = (k for k in self._kinds if k.suited and k.size == size and k not in above)
        if all(kind in kinds for kind in rest):
            return f"{size} to a flush"
        least, *more = sorted({kind.highs for kind in kinds})
        return (
            f"{size} to a flush, {f'{least}+ high cards' if more else counted(least, 'high card')}"
        )

    def _word_draw(self, size: int, goal: str, kinds: Kinds, above: Kinds) -> str:
        runs = [(run, kind) for run, kind in self._runs(size, goal) if kind not in above]
        wanted = {run for run, kind in runs if kind in kinds}
        return draw_words(size, goal, wanted, {run for run, _ in runs} - wanted)

    def _list_runs(self, size: int, goal: str) -> list[tuple[Run, HoldKind]]:
        """Every draw of a size to a straight or a straight flush, with its kind."""
        table, sorter = self._table, kinds_at(self._table, self._coins)
        wilds = [card for card in table.pack() if table.is_wild(card)][: self._wilds]
        plain = [rank for rank in Rank if not table.is_wild(Card(rank, Suit.CLUBS))]
        rank_choices = {
            ranks
            for straight in STRAIGHTS
            for ranks in combinations(
                [rank for rank in plain if rank in straight], size - len(wilds)
            )
        }
        suitings = [[Suit.CLUBS] * 4, list(Suit)][: 1 if "flush" in goal else 2]
        runs = []
        for ranks, suits in product(rank_choices, suitings):
            kind = sorter.of([*wilds, *map(Card, ranks, suits)], self._wilds)
            runs.append((Run.of(ranks, kind.highs), kind))
        return runs


def _kinds_of(clauses: Iterable[Clause]) -> Kinds:
    return frozenset().union(*(clause.kinds for clause in clauses))


def _ranks_in(text: str) -> frozenset[Rank]:
    return frozenset(rank for rank in Rank if rank.letter in text)


def _name_for(kinds: Kinds, above: Kinds, names: dict[str, set[HoldKind]]) -> str | None:
    """The first name that means these kinds, once those above are gone."""
    return next((name for name, named in names.items() if named - above == kinds), None)


def _spelt(kinds: Iterable[HoldKind]) -> str:
    """Royal cards, those with a ten first: JT, QT, QJ."""
    in_order = sorted(kinds, key=lambda kind: ("T" not in kind.ranks, kind.height()))
    return listed([kind.ranks for kind in in_order] or [""], "or")


def _rank_ranges(kinds: Kinds, *, plural: bool = False) -> str:
    """As in "2-4, J or K"; or, in the plural, "2s-4s or aces"."""
    ranks, runs = "".join(kind.ranks for kind in kinds), []
    for is_in, together in groupby(LETTERS, lambda letter: letter in ranks):
        run = [letter + "s" * plural for letter in together] if is_in else []
        runs += [f"{run[0]}-{run[-1]}"] if len(run) > 2 else run
    return listed(["aces" if run == "As" else run for run in runs], "or")
