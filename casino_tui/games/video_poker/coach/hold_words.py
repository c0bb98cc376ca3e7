"""A video poker hold, as a player says it in the middle of a sentence."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from casino_tui.core.cards import AnyCard
from casino_tui.core.poker import STRAIGHTS
from casino_tui.engine.holding import kept
from casino_tui.games.video_poker.state.lines import ROYAL_RANKS, Line, Shape
from casino_tui.games.video_poker.state.paytable import COINS, PayTable, Wild
from casino_tui.games.video_poker.strategy.hold_kinds import LETTERS, Form, HoldKind, kinds_at

_ODD: Final = "odd cards"
NUMBERS: Final = ("no", "one", "two", "three", "four", "five")
_SPARE: Final = {
    (4, 1): "four of a kind and a kicker",
    (3, 1): "three of a kind and a kicker",
    (3, 1, 1): "three of a kind and two kickers",
    (2, 2, 1): "two pair and a kicker",
    (2, 1): "the pair and a kicker",
    (2, 1, 1): "the pair and two kickers",
}


def describe_hold(table: PayTable, cards: Sequence[AnyCard], mask: int) -> str:
    """The words for keeping the cards whose bits are set."""
    return describe(table, cards, mask, kinds_at(table, COINS[-1]).of_hold(cards, mask))


def describe(table: PayTable, cards: Sequence[AnyCard], mask: int, kind: HoldKind) -> str:
    """As `kind_words`, but it names the ranks where the table pays for them."""
    held = kept(cards, mask)
    if kind.form is Form.DRAW and kind.suited and table.wild is Wild.NONE:
        return kind_words(_still_possible(kind, held, kept(cards, ~mask)))
    if kind.form not in (Form.ALIKE, Form.SINGLE, Form.ODD):
        return kind_words(kind)
    naturals = [card.rank for card in table.naturals(held)]
    groups = Counter(naturals).most_common()
    if kind.form is Form.ODD:
        other = "all five cards" if len(held) == 5 else _ODD
        return other if kind.wilds else _SPARE.get(tuple(size for _, size in groups), other)
    rank = groups[0][0]
    if kind.form is Form.SINGLE:
        wilds = _wild_cards(kind.wilds, joker=any(card.rank is None for card in held))
        return f"{wilds} and the {rank.singular}" if kind.wilds else kind_words(kind)
    if not kind.kicker and len(table.rank_groups(Shape.FOUR_OF_A_KIND, Shape.FIVE_OF_A_KIND)) == 1:
        return kind_words(kind)
    size = kind.size - bool(kind.kicker)
    words = f"{'the pair of' if size == 2 else NUMBERS[size]} {rank.plural}"
    return f"{words} with the {groups[1][0].index}" if kind.kicker else words


def kind_words(kind: HoldKind) -> str:
    """Kinds that differ only by their gaps or their ranks may have the same words."""
    match kind.form:
        case Form.PAT:
            return _pat(Line.load(kind.line))
        case Form.ALIKE:
            return _alike(kind)
        case Form.TWO_PAIR:
            return "two pair"
        case Form.DRAW:
            return _draw(kind)
        case Form.SINGLE if kind.wilds:
            return "wild cards and a kicker"
        case Form.SINGLE:
            return "one high card" if kind.highs else "one odd card"
        case Form.BARE:
            return _wild_cards(kind.wilds, joker=kind.joker) if kind.wilds else "nothing"
    return _ODD


def _pat(line: Line) -> str:
    words = line.label[0].lower() + line.label[1:]
    if line.shape in (Shape.FOUR_OF_A_KIND, Shape.FOUR_DEUCES):
        return words if line.needs_kicker else f"{words} and a kicker"
    if line.shape is Shape.FIVE_OF_A_KIND:
        return words
    return f"the {words}" if "royal" in words else f"the pat {words}"


def _still_possible(draw: HoldKind, held: Sequence[AnyCard], thrown: Sequence[AnyCard]) -> HoldKind:
    """A discard never comes back, so no straight flush can need it."""
    gone = {card.rank for card in thrown if card.suit is held[0].suit}
    ranks = {card.rank for card in held}
    if not gone & ROYAL_RANKS and draw.ranks:
        return draw
    alive = any(ranks <= straight and not gone & straight for straight in STRAIGHTS)
    return draw._replace(ranks="", gaps=draw.gaps if alive else None)


def _alike(kind: HoldKind) -> str:
    size = kind.size - bool(kind.kicker)
    if size > 2:
        words = f"{NUMBERS[size]} of a kind"
    elif kind.ranks == "A":
        words = "the pair of aces"
    elif kind.ranks == LETTERS:
        words = "the pair"
    else:
        words = "the high pair" if kind.highs else "the low pair"
    return f"{words} and a kicker" if kind.kicker else words


def _draw(kind: HoldKind) -> str:
    count, all_high = NUMBERS[kind.size], kind.highs == kind.size
    if kind.natural:
        return f"{count} to a natural royal"
    if kind.pairing and not kind.suited:
        return "a draw to four of a kind and a kicker"
    if not kind.suited and kind.size == kind.naturals == 4:
        return f"four to an {'inside' if kind.gaps else 'open'} straight"
    if not kind.suited and all_high:
        return f"{count} unsuited high cards"
    if not kind.suited:
        return f"{count} to a straight"
    if all_high and kind.size == 2:
        return "two suited high cards"
    if kind.size == 2 and kind.gaps is None:
        return "two suited cards"
    if kind.ranks:
        return f"{count} to a {'wild ' * bool(kind.wilds)}royal"
    return f"{count} to a {'flush' if kind.gaps is None else 'straight flush'}"


def _wild_cards(count: int, *, joker: bool) -> str:
    deuces = count - joker
    words = "the deuce" if deuces == 1 else f"{NUMBERS[deuces]} deuces"
    return " and ".join(["the joker"] * joker + [words] * bool(deuces))
