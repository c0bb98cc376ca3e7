"""The computer's players. Each sees its own cards and what the whole table sees, and no more."""

from collections.abc import Collection
from typing import Final, Protocol

from msgspec import Struct

from casino_tui.core.cards import Card
from casino_tui.core.chance import Chance
from casino_tui.core.deck import Deck
from casino_tui.core.poker import HandType, evaluate
from casino_tui.engine.holding import SLOTS
from casino_tui.games.draw.state.betting import Action, Turn
from casino_tui.games.draw.state.hand import HandInPlay, Outlook, SeatAction, Stage
from casino_tui.games.draw.state.hand_strength import sensible_hold, standing, winning_chance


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


class Style(Struct, frozen=True, kw_only=True):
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
STYLES: Final = (
    Style(
        name="Shark",
        manner="picks its hands, then bets them hard",
        caution=0.95,
        patience=1.15,
        doubt=0.45,
        bluffs=0.2,
        guile=0.15,
    ),
    Style(
        name="Rock",
        manner="waits for good cards and seldom bluffs",
        caution=1.1,
        patience=1.35,
        doubt=0.45,
        bluffs=0.03,
        guile=0.0,
    ),
    Style(
        name="Maniac",
        manner="raises on weak hands and bluffs often",
        caution=0.75,
        patience=1.0,
        doubt=0.6,
        bluffs=0.4,
        guile=0.05,
    ),
    Style(
        name="Fox",
        manner="sets traps and disguises its draws",
        caution=0.9,
        patience=1.2,
        doubt=0.45,
        bluffs=0.28,
        guile=0.5,
    ),
    Style(
        name="Mule",
        manner="calls a lot and is hard to bluff",
        caution=0.7,
        patience=1.45,
        doubt=0.7,
        bluffs=0.05,
        guile=0.1,
    ),
)
