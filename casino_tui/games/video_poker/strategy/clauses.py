"""The sets of holds that a line of a strategy card can name in a few words."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import product
from typing import Final, NamedTuple

from casino_tui.games.video_poker.state.lines import Line
from casino_tui.games.video_poker.state.paytable import PayTable
from casino_tui.games.video_poker.strategy.hold_kinds import Form, HoldKind

PAT_HANDS: Final = HoldKind(Form.PAT)


class Clause(NamedTuple):
    kinds: frozenset[HoldKind]
    words: str = ""  # without them it is named by its ranks, less those that higher lines have
    family: HoldKind | None = None  # neighbours of one family may share a line
    goal: str = ""  # of draws that are named by their gaps and high cards: "straight flush"

    @property
    def lowest(self) -> bool:
        """Of two holds that it fits, it keeps the lower: of royal cards, the likelier straight."""
        return self.family is not None and self.family.form in (Form.DRAW, Form.SINGLE)

    @property
    def line(self) -> "Clause | HoldKind":
        """The same for neighbours that share a line in any order."""
        family = self.family
        return family if family and family.form in (Form.PAT, Form.SINGLE) else self

    @property
    def topic(self) -> tuple[Form, int, bool]:
        """Clauses on one topic can often stand in for each other."""
        kind = next(iter(self.kinds))
        return kind.form, kind.size, all(kind.suited for kind in self.kinds)


def family_of(kind: HoldKind) -> HoldKind:
    """A kind with its ranks left out."""
    return kind._replace(ranks="", gaps=None, highs=0, pairing="")


def clauses(
    table: PayTable, coins: int, useful: Sequence[HoldKind], kinds: Collection[HoldKind]
) -> list[Clause]:
    """All that are worth trying in one section of a card. Of two that are alike, the plainer.

    useful: the kinds that are ever best, the most valuable first. kinds: all that are dealt.
    """
    found: dict[frozenset[HoldKind], Clause] = {}
    for clause in (
        *_pat_hands(table, coins, useful, kinds),
        *_loners(table, useful),
        *_pairings(useful, kinds),
        *_by_ranks(useful, kinds),
        *_draws(useful, kinds),
    ):
        if clause.kinds:
            found.setdefault(clause.kinds, clause)
    return list(found.values())


def _pat_hands(
    table: PayTable, coins: int, useful: Sequence[HoldKind], kinds: Collection[HoldKind]
) -> Iterator[Clause]:
    pat = {kind.line: kind for kind in kinds if kind.form is Form.PAT}
    rows = [row for row in table.rows if row.line.key in pat]
    pays = [row.pays[coins - 1] for row in rows]
    for place, row in enumerate(rows):
        kind = pat[row.line.key]
        if kind in useful:
            yield Clause(frozenset([kind]), family=None if row.line.needs_kicker else PAT_HANDS)
        # "Or better" must mean the same to those who go by the pays as by the ranking of hands.
        in_order = min(pays[: place + 1]) == pays[place] == max(pays[place:])
        if in_order and row.line == Line(row.line.shape):
            better = frozenset(pat[above.line.key] for above in rows[: place + 1])
            yield Clause(better, f"pat {row.line.label.lower()} or better")


def _loners(table: PayTable, useful: Sequence[HoldKind]) -> Iterator[Clause]:
    for kind in useful:
        alone = frozenset([kind])
        if kind.form is Form.TWO_PAIR:
            yield Clause(alone, "two pair")
        elif kind.natural:
            yield Clause(alone, f"{kind.size} to a natural royal, keeping no wild card")
        elif kind.form is Form.BARE and kind.wilds and table.joker and not kind.joker:
            yield Clause(alone, "the wild cards alone, if none is the joker")
        elif kind.kicker:
            yield Clause(alone)


def _pairings(useful: Sequence[HoldKind], kinds: Collection[HoldKind]) -> Iterator[Clause]:
    for pairing in dict.fromkeys(kind.pairing for kind in useful if kind.pairing):
        yield Clause(frozenset(kind for kind in kinds if kind.pairing == pairing))


def _by_ranks(useful: Sequence[HoldKind], kinds: Collection[HoldKind]) -> Iterator[Clause]:
    """In each family: every kind alone, the best two, the best three and so on, and all."""
    families = defaultdict(list)
    for kind in useful:
        is_straight_draw = kind.form is Form.DRAW and not kind.suited and kind.size == 4
        if kind.ranks and not kind.kicker and not is_straight_draw:
            families[family_of(kind)].append(kind)
    for family, members in families.items():
        whole = [kind for kind in kinds if kind.ranks and family_of(kind) == family]
        sets = [[kind] for kind in members] + [members[: n + 1] for n in range(len(members))]
        if family.form is not Form.ALIKE or family.size == 2:
            sets.append([kind for kind in whole if kind.highs == kind.naturals])
        if family.suited or family.form is Form.ALIKE:
            sets.append(whole)
        yield from (Clause(frozenset(chosen), family=family) for chosen in sets)


def _draws(useful: Sequence[HoldKind], kinds: Collection[HoldKind]) -> Iterator[Clause]:
    """Draws by their gaps and high cards. Each takes in the draws that are plainly better."""
    draws = [kind for kind in kinds if kind.form is Form.DRAW and not kind.natural]
    goals = defaultdict(list)
    for kind in useful:
        has_a_goal = kind in draws and (kind.suited or kind.gaps is not None)
        if has_a_goal and (not kind.ranks or (kind.size > 2 and not kind.suited)):
            goals[kind.size, kind.suited, kind.gaps is not None].append(kind)
    for (size, flush, straight), members in goals.items():
        goal = " ".join(["straight"] * straight + ["flush"] * flush)
        fitting = [
            kind
            for kind in draws
            if kind.size == size and kind.suited >= flush and (kind.gaps is not None) >= straight
        ]
        gaps = {kind: (kind.gaps or 0) if straight else 0 for kind in fitting}
        most_gaps = max(gaps[kind] for kind in members)
        fewest_highs = min(kind.highs for kind in members)
        for limit, highs in product(range(most_gaps, -1, -1), range(fewest_highs, size + 1)):
            chosen = [kind for kind in fitting if gaps[kind] <= limit and kind.highs >= highs]
            yield Clause(frozenset(chosen), goal=goal)
            if straight and flush:
                yield Clause(frozenset(kind for kind in chosen if not kind.low), goal=goal)
        for spare in range(-1, 2) if straight and flush else ():
            yield Clause(frozenset(k for k in fitting if gaps[k] <= k.highs + spare), goal=goal)
