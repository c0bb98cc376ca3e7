"""The words of a strategy card. They name just the holds that its lines were priced with."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Final, NamedTuple, TypeAlias

from casino_tui.core.cards import Rank
from casino_tui.core.words import listed, sentence_case
from casino_tui.games.video_poker.state import rank_sets
from casino_tui.games.video_poker.state.paytable import PayTable
from casino_tui.games.video_poker.strategy.clauses import Clause, family_of
from casino_tui.games.video_poker.strategy.hold_kinds import LETTERS, Form, HoldKind, letters

WIDTH: Final = 49  # a line that would be longer is divided, where it has several parts

Tier: TypeAlias = Sequence[Clause]  # no order is given among these


class Worded(NamedTuple):
    text: str
    tiers: tuple[frozenset[HoldKind], ...]


def word_section(
    table: PayTable, lines: Iterable[Sequence[Tier]], kinds: Collection[HoldKind]
) -> list[Worded]:
    """Put into words the lines for one number of wild cards, whose deals offer `kinds`."""
    writer = _Writer(table, kinds)
    return [worded for tiers in lines for worded in writer.write(tiers)]


def section_title(table: PayTable, wilds: int) -> str:
    if table.deuces_wild:
        noun = "wild card" if table.joker else "deuce"
        return f"{wilds or 'No'} {noun}{'s' * (wilds != 1)}"
    return ("No joker", "With the joker")[wilds] if table.joker else ""


def wild_words(table: PayTable, wilds: int) -> str:
    if not table.deuces_wild:
        return "the joker"
    return f"the {'wild card' if table.joker else 'deuce'}{'s' * (wilds > 1)}"


def legend(table: PayTable, texts: Iterable[str]) -> tuple[str, ...]:
    """How to read these lines, with no term that they do not use."""
    words = " ".join(texts).lower()
    notes = ['Hold the first line that your cards fit; in a line, "then" gives an order.']
    if table.deuces_wild or table.joker:
        notes.append(
            "Keep every wild card, unless the line says not to. They count as cards held; "
            "ranks, suits, gaps and high cards are those of the others."
        )
    if "pat " in words:
        notes.append(
            "Pat: keep all five cards. A made hand is what the machine would pay it as, and "
            "a better one is any above it on the pay table."
        )
    if "high" in words or "low pair" in words:
        notes.append(f"High cards: {' '.join(letters(table.paying_pairs))}, whose pairs pay.")
    has_gaps = any(term in words for term in ("gap", "open", "inside"))
    if has_gaps:
        notes.append(
            "Gap: a rank missing between the cards; 679 has one. Add one for each straight that "
            "an end of the ranks rules out: 234 and JQK have one gap, A23 and JQA two."
        )
    if has_gaps and table.deuces_wild:
        notes.append(
            "Add another gap if the cards are all 6 or lower, with the ace low: 345 and 3456 have "
            "one, A345 has two and A34 three."
        )
    if "open" in words or "inside" in words:
        notes.append("Open: four cards with no gap. Inside: one gap, as in 5679 or JQKA.")
    if "unsuited" in words:
        notes.append("Unsuited: not all of one suit.")
    return (*notes, "T is a ten.")


class _Writer:
    """Writes from the top down, as a line need not leave out what a higher one has taken."""

    def __init__(self, table: PayTable, kinds: Collection[HoldKind]) -> None:
        self._table = table
        self._above: frozenset[HoldKind] = frozenset()
        self._families = defaultdict(set)
        for kind in kinds:
            if kind.ranks:
                self._families[family_of(kind)].add(kind)

    def write(self, tiers: Sequence[Tier]) -> Iterator[Worded]:
        """One line, or more if it is too long."""
        parts = [(place, clause) for place, tier in enumerate(tiers) for clause in tier]
        while parts:
            for count in range(len(parts), 0, -1):
                by_tier = groupby(parts[:count], lambda part: part[0])
                line = self._line([[clause for _, clause in tier] for _, tier in by_tier])
                if len(line.text) <= WIDTH:
                    break
            yield line
            self._above, parts = self._above.union(*line.tiers), parts[count:]

    def _line(self, tiers: Sequence[Tier]) -> Worded:
        family, above = tiers[0][0].family, self._above
        is_list = family is not None and family.form in (Form.DRAW, Form.SINGLE)
        phrases, sets = [], []
        for tier in tiers:
            kinds = frozenset().union(*(clause.kinds for clause in tier)) - above
            if is_list:
                phrases.append(self._ranks(kinds, above))
            elif family and family.size == 2:
                phrases.append(self._alike(kinds, above))
            else:
                phrases.append(_one_of([self._phrase(clause, above) for clause in tier]))
            sets.append(kinds)
            above |= kinds
        text = self._list(family, phrases) if family and is_list else ", then ".join(phrases)
        return Worded(sentence_case(text), tuple(sets))

    def _phrase(self, clause: Clause, above: frozenset[HoldKind]) -> str:
        fresh = clause.kinds - above
        kind = next(iter(fresh))
        if kind.form is Form.BARE and not clause.words:
            wilds = wild_words(self._table, kind.wilds)
            return f"{wilds} alone" if kind.wilds else "nothing: draw five new cards"
        if kind.pairing and not clause.words:
            four, kicker = (_label(ranks) for ranks in kind.pairing.split("+"))
            return f"{wild_words(self._table, kind.wilds)} and two ranks: {four} with {kicker}"
        if kind.form is Form.DRAW and kind.naturals == 4 and {k.gaps for k in fresh} == {1}:
            words = clause.words.replace(", 0-1 gaps", "")
            return words.replace("to a straight", "to an inside straight")
        return clause.words or self._alike(fresh, above)

    def _alike(self, kinds: frozenset[HoldKind], above: frozenset[HoldKind]) -> str:
        kind = next(iter(kinds))
        whole = self._families[family_of(kind)]
        count = ("pair of", "three", "four")[kind.size - bool(kind.kicker) - 2]
        ranks = listed(_runs("".join(kind.ranks for kind in kinds), plural=True), "or")
        if kind.kicker:
            return f"{count} {ranks} with {_label(kind.kicker)}"
        high = {kind for kind in whole if kind.highs}
        names = {f"{count} of a kind": whole}
        if kind.size == 2:
            names = {"high pair": high, "low pair": whole - high, "a pair": whole}
            names = names if set() < high < whole else {"a pair": whole}
        return _name_for(kinds, above, names) or f"{count} {ranks}"

    def _ranks(self, kinds: frozenset[HoldKind], above: frozenset[HoldKind]) -> str:
        kind = next(iter(kinds))
        whole, size = self._families[family_of(kind)], kind.naturals
        high = {kind for kind in whole if kind.highs == size}
        if kind.form is Form.SINGLE:
            ranks = listed(_runs("".join(kind.ranks for kind in kinds)), "or")
            return _name_for(kinds, above, {"a high card": high}) or ranks
        names = {}
        if kind.suited and kind.size > 2:
            names["any"] = whole
            names["no ace"] = {kind for kind in whole if "A" not in kind.ranks}
            names["no ten"] = {kind for kind in whole if "T" not in kind.ranks}
        if min(self._table.paying_pairs, default=Rank.TWO) < Rank.TEN:
            high = set()  # the words would take in cards that are not royal
        names[f"{size} high cards"] = high
        options = [_royal_cards(kinds)]
        if len(high - above) > 3 and high - above < kinds:
            options.append(f"{size} high cards, or {_royal_cards(kinds - high)}")
        if "any" in names and (others := whole - kinds - above):
            options.append(f"not {_royal_cards(others)}")
        return _name_for(kinds, above, names) or min(options, key=len)

    def _list(self, family: HoldKind, phrases: list[str]) -> str:
        text = ", then ".join(phrases)
        beside = f"{wild_words(self._table, family.wilds)} and " * bool(family.wilds)
        if family.form is Form.SINGLE:
            return beside + _single_cards(phrases)
        if family.suited and family.size > 2:
            heading = f"{family.size} to a {'wild ' * bool(family.wilds)}royal"
            return heading if text == "any" else f"{heading}: {text}"
        suits = "suited" if family.suited else "unsuited"
        if text.startswith(f"{family.naturals} high cards"):
            first, comma, rest = text.replace("high", f"{suits} high").partition(", ")
            return beside + first + comma + rest.replace(" ", f" {suits} ", 1)
        return f"{beside}{suits} {text}"


def _single_cards(phrases: list[str]) -> str:
    match phrases:
        case ["a high card"]:
            return "one high card"
        case [rank] if rank in LETTERS:
            return f"one {min(_ranks_in(rank)).singular}"
        case [_, _, _, *_] if all(rank in LETTERS for rank in phrases):
            return f"one card: first of {' '.join(phrases)}"
    return f"one card: {', then '.join(phrases)}"


def _one_of(phrases: list[str]) -> str:
    has_or = any(" or " in phrase for phrase in phrases)
    return ", or ".join(phrases) if has_or else listed(phrases, "or")


def _label(ranks: str) -> str:
    """As on the pay table."""
    return rank_sets.label(_ranks_in(ranks), plural=False)


def _ranks_in(text: str) -> frozenset[Rank]:
    return frozenset(rank for rank in Rank if rank.letter in text)


def _name_for(
    kinds: frozenset[HoldKind], above: frozenset[HoldKind], names: dict[str, set[HoldKind]]
) -> str | None:
    """The first name that means these kinds, once those above are gone."""
    return next((name for name, named in names.items() if named - above == kinds), None)


def _royal_cards(kinds: Iterable[HoldKind]) -> str:
    """Royal cards, those with a ten first: JT, QT, QJ."""
    ranks = [kind.ranks for kind in kinds]
    ranks.sort(key=lambda held: ("T" not in held, *map(LETTERS.index, held)))
    return listed(ranks, "or")


def _runs(ranks: str, *, plural: bool = False) -> list[str]:
    """Ranks as in "2-4", "J" and "K"; or, in the plural, "2s-4s" and "aces"."""
    runs = []
    for is_in, together in groupby(LETTERS, lambda letter: letter in ranks):
        run = [letter + "s" * plural for letter in together] if is_in else []
        runs += [f"{run[0]}-{run[-1]}"] if len(run) > 2 else run
    return ["aces" if run == "As" else run for run in runs]
