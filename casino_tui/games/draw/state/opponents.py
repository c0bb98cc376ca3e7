"""The computer's players. Each sees its own cards and what the whole table sees, and no more.

They size up a hand by a card player's rules of thumb, and not by odds.
"""

from collections.abc import Collection, Sequence
from itertools import combinations
from typing import Final, Protocol

from msgspec import Struct

from casino_tui.core.cards import Card, Rank
from casino_tui.core.chance import Chance
from casino_tui.core.deck import Deck
from casino_tui.core.poker import HandType, evaluate
from casino_tui.engine.holding import SLOTS
from casino_tui.games.draw.state.betting import Action, Turn
from casino_tui.games.draw.state.hand import (
    HandInPlay,
    Outlook,
    Rival,
    SeatAction,
    Stage,
    made_slots,
)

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


class Player(Protocol):
    def bet(self, outlook: Outlook, turn: Turn, chance: Chance) -> Action: ...

    def hold(self, outlook: Outlook, chance: Chance) -> Collection[int]: ...


def take_turn(player: Player, hand: HandInPlay, deck: Deck[Card]) -> list[SeatAction]:
    """Let a player bet or draw for the seat that is to act."""
    assert hand.actor is not None
    outlook = hand.outlook(hand.actor, deck)
    if hand.stage is Stage.DRAW:
        return hand.draw(player.hold(outlook, hand.chance), deck)
    return [hand.bet(player.bet(outlook, hand.turn(hand.actor), hand.chance))]


class Style(Struct, frozen=True):
    name: str
    manner: str
    caution: float  # the chance of winning that it wants for a call, over what the price needs
    patience: float  # the same for a raise, over an even share of the pot
    doubt: float  # how often it takes a rival's bets and draw to mean nothing
    bluffs: float  # how often it bets a poor hand, given a good moment
    guile: float  # how often it hides a strong one

    def bet(self, outlook: Outlook, turn: Turn, chance: Chance) -> Action:
        drawn = outlook.drew is not None
        behind = sum([rival.behind for rival in outlook.rivals])
        # Each player who acts later knows more, and may still raise.
        winning = winning_chance(outlook, self.doubt) * 0.97**behind
        if not turn.refusal(Action.RAISE):
            # Only the better hands call, so a raise needs more than an even share.
            if winning > self.patience / (min(len(outlook.rivals), 3) + 1):
                traps = drawn and behind and not turn.owed and chance.fraction() < self.guile
                return Action.CALL if traps else Action.RAISE
            if self._may_bluff(outlook) and chance.fraction() < self.bluffs / (1 + behind):
                return Action.RAISE
        # Staying in before the draw may cost another bet after it.
        cost = turn.call if drawn else turn.call + 1
        price = cost / (outlook.pot + cost)
        return Action.CALL if not turn.owed or winning >= price * self.caution else Action.FOLD

    def hold(self, outlook: Outlook, chance: Chance) -> Collection[int]:
        cards = outlook.cards
        held = sensible_hold(cards)
        if evaluate(cards).type is HandType.THREE_OF_A_KIND and chance.fraction() < self.guile:
            # Drawing one card passes for two pair, or for a try at a flush.
            spare = [slot for slot in SLOTS if slot not in held]
            return (*held, max(spare, key=lambda slot: cards[slot].rank))
        return held

    def _may_bluff(self, outlook: Outlook) -> bool:
        """Against few players who have shown no strength, with a hand that needs them to fold."""
        if len(outlook.rivals) > 2 or any(r.raises or r.drew == 0 for r in outlook.rivals):
            return False
        return outlook.drew is None or standing(outlook.cards, drawn=True) < 0.3


# In the order that they sit down, from the player's left.
# The figures are caution, patience, doubt, bluffs and guile.
STYLES: Final = (
    Style("Shark", "picks its hands, then bets them hard", 0.95, 1.15, 0.45, 0.2, 0.15),
    Style("Rock", "waits for good cards and seldom bluffs", 1.1, 1.35, 0.45, 0.03, 0.0),
    Style("Maniac", "raises on weak hands and bluffs often", 0.75, 1.0, 0.6, 0.4, 0.05),
    Style("Fox", "sets traps and disguises its draws", 0.9, 1.2, 0.45, 0.28, 0.5),
    Style("Mule", "calls a lot and is hard to bluff", 0.7, 1.45, 0.7, 0.05, 0.1),
)
