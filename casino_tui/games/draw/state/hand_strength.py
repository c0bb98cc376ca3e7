"""How a computer player sizes up a hand. These are a card player's rules of thumb, not odds."""

from collections.abc import Sequence
from itertools import combinations

from casino_tui.core.cards import Card, Rank
from casino_tui.core.poker import HandType, evaluate
from casino_tui.engine.holding import SLOTS
from casino_tui.games.draw.state.hand import Outlook, Rival

# Roughly the share of hands below each type, from high card up: as dealt, and after a draw.
_DEALT = (0.0, 0.501, 0.924, 0.971, 0.992, 0.996, 0.998, 0.9997, 1.0, 1.0, 1.0)
_DRAWN = (0.0, 0.28, 0.75, 0.88, 0.965, 0.976, 0.986, 0.998, 1.0, 1.0, 1.0)
_GOOD_DRAW = 0.68  # four to a flush or an open straight plays like a middling pair

# The standing that a draw of 0 to 5 cards suggests, at the least.
_SUGGESTED = (0.95, 0.5, 0.55, 0.33, 0.0, 0.0)

_OPEN_ENDED = {frozenset(range(low, low + 4)) for low in range(Rank.TWO, Rank.JACK)}


def four_card_draw(cards: Sequence[Card]) -> tuple[int, ...]:
    """The slots of four cards to a flush, or else to a straight that is open at both ends."""
    suits = [card.suit for card in cards]
    for suit in suits[:2]:
        if suits.count(suit) == 4:
            return tuple(slot for slot in SLOTS if suits[slot] is suit)
    ranks = [card.rank for card in cards]
    for slots in combinations(SLOTS, 4):
        if frozenset([ranks[slot] for slot in slots]) in _OPEN_ENDED:
            return slots
    return ()


def made_slots(cards: Sequence[Card]) -> tuple[int, ...]:
    """The cards that make the hand's type: none of a high-card hand, all of a straight."""
    ranks = [card.rank for card in cards]
    grouped = tuple(slot for slot in SLOTS if ranks.count(ranks[slot]) > 1)
    if grouped or evaluate(cards).type is HandType.HIGH_CARD:
        return grouped
    return tuple(SLOTS)


def sensible_hold(cards: Sequence[Card]) -> tuple[int, ...]:
    """Keep what is made; failing that a good draw; failing that the high cards."""
    if made := made_slots(cards) or four_card_draw(cards):
        return made
    best, second, *_ = sorted(SLOTS, key=lambda slot: -cards[slot].rank)
    return (best, second) if cards[second].rank >= Rank.QUEEN else (best,)


def standing(cards: Sequence[Card], *, drawn: bool) -> float:
    """About what share of other hands this one beats, from 0 to 1."""
    value = evaluate(cards)
    low, high = (_DRAWN if drawn else _DEALT)[value.type : value.type + 2]
    within = (value.ranks[0] - 1.5) / 13
    if value.type is HandType.HIGH_CARD:
        if not drawn and four_card_draw(cards):
            return _GOOD_DRAW
        within **= 4  # most unpaired hands have an ace or a king on top
    return low + (high - low) * within


def winning_chance(outlook: Outlook, doubt: float) -> float:
    """A guess, in which each rival holds what it claims to or, with chance `doubt`, anything."""
    drawn = outlook.drew is not None
    ours = standing(outlook.cards, drawn=drawn)
    if not drawn:
        ours = 0.22 + 0.76 * ours  # the draw gives the worse hand a second chance
    chance = 1.0
    for rival in outlook.rivals:
        floor = _claim(rival)
        chance *= doubt * ours + (1 - doubt) * max(0, ours - floor) / (1 - floor)
    return chance


def _claim(rival: Rival) -> float:
    """The least standing that a rival's draw and bets speak of."""
    floor = 0.0 if rival.drew is None else _SUGGESTED[rival.drew]
    return 1 - (1 - floor) * 0.55**rival.raises * 0.8**rival.raised_early
