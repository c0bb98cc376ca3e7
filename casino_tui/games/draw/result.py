"""Who won a finished hand, and why, told to the player."""

from collections.abc import Sequence

from casino_tui.core.cards import Card
from casino_tui.core.deck import Deck
from casino_tui.core.poker import evaluate
from casino_tui.games.draw.hand import HandInPlay, pile
from casino_tui.games.draw.pots import Pot
from casino_tui.games.draw.view import PLAYER
from casino_tui.games.draw.wording import listing, verdict


def who_won(hand: HandInPlay, deck: Deck[Card], names: Sequence[str]) -> str:
    """A short sentence for each winner, or one for all who split a single pot."""
    pots = hand.pots()
    if len(pots) == 1 and len(winners := hand.winners(pots[0], deck)) > 1:
        return f"{listing([names[seat] for seat in sorted(winners)])} split {pots[0].chips}."
    return " ".join(
        f"{names[number]} {'win' if number == PLAYER else 'wins'} {seat.won}."
        for number, seat in enumerate(hand.seats)
        if seat.won
    )


def why(pot: Pot, deck: Deck[Card]) -> str:
    """The best hand against the player's if that lost, or else against the next best."""
    if len(pot.contenders) == 1:
        return "Everyone else folded."
    values = {seat: evaluate(deck.look(pile(seat))) for seat in pot.contenders}
    best, second, *_ = sorted(values.values(), reverse=True)
    ours = values.get(PLAYER, best)
    return verdict(best, ours if ours < best else second)
