"""The value of each move that is open to a player."""

import numpy as np
from msgspec.structs import replace

from casino_tui.core.blackjack import points
from casino_tui.core.errors import CasinoError
from casino_tui.engine.arrays import Ints
from casino_tui.games.blackjack.odds.dealer import Dealer
from casino_tui.games.blackjack.odds.draws import NEXT, ONE_CARD, HandTotal
from casino_tui.games.blackjack.odds.plays import solve
from casino_tui.games.blackjack.odds.runout import split_value
from casino_tui.games.blackjack.odds.split import resplits_left
from casino_tui.games.blackjack.state.actions import Action, PlayDecision, house_allows


class ImpossibleShoe(CasinoError, ValueError):
    """No round could have come to this."""


def values(decision: PlayDecision) -> dict[Action, float]:
    """The expected winnings of each allowed move, per unit of the hand's stake.

    They include the dealer's blackjack where `decision.natural_possible`, and are otherwise given
    that there is none. The value of insurance is that of the side bet alone.
    """
    dealer, shoe = _table_of(decision)
    natural = float(dealer.natural_chance(shoe))
    if decision.is_insurance:
        answers = {Action.INSURE: insurance_value(natural), Action.DECLINE: 0.0}
        return {answer: answers[answer] for answer in decision.allowed}
    if Action.PLAY_ON in decision.allowed:
        return _surrender_or_play_on(decision, natural)

    peeked = not decision.natural_possible
    if peeked and natural == 1:
        raise ImpossibleShoe("Every unseen card gives the dealer blackjack, so no hand is played.")
    if decision.is_natural:
        return {Action.STAND: decision.rules.natural_odds * (1 if peeked else 1 - natural)}
    cards = [points(card.rank) for card in decision.cards]
    may_split = Action.SPLIT in decision.allowed
    worth = hand_values(cards, dealer, shoe, decision.hands, may_split=may_split)
    if peeked:
        worth = {play: given_no_natural(value, natural) for play, value in worth.items()}
        worth[Action.SURRENDER] = -0.5  # the same, but free of rounding
    return {play: worth[play] for play in decision.allowed}


def _table_of(decision: PlayDecision) -> tuple[Dealer, Ints]:
    """The dealer and the shoe, (10,), as the player knows them."""
    dealer = Dealer.showing(points(decision.up.rank), decision.rules, decision.discards)
    if sum(decision.unseen) < dealer.hole_cards:
        raise ImpossibleShoe("No card is left to be the dealer's hole card.")
    return dealer, np.array(decision.unseen)


def hand_values(
    cards: list[int], dealer: Dealer, shoe: Ints, hands: int = 1, *, may_split: bool
) -> dict[Action, float]:
    """Of every play, allowed or not, with the dealer's blackjack included."""
    if not may_split:
        return solve(HandTotal.of(cards), dealer, shoe).at(0)
    # The pair is one of the hands that its first card can become.
    card = cards[0]
    plays = solve(HandTotal.of([card]), dealer, shoe + ONE_CARD[card - 1])
    split = split_value(card, plays, dealer, shoe, resplits_left(card, dealer.rules, hands))
    return plays.at(NEXT[0, card - 1]) | {Action.SPLIT: split}


def given_no_natural(value: float, natural: float) -> float:
    """Take out of a value the one bet that was lost, with this chance, to a blackjack."""
    return (value + natural) / (1 - natural)


def insurance_value(natural: float) -> float:
    """Half a bet, which wins twice itself or is lost."""
    return natural - (1 - natural) / 2


def _surrender_or_play_on(decision: PlayDecision, natural: float) -> dict[Action, float]:
    allowed = house_allows(decision.cards, decision.rules, up=decision.up)
    plays = values(replace(decision, allowed=allowed))
    surrender = plays.pop(Action.SURRENDER)
    # Only a hand that plays on is offered insurance.
    insurance = max(insurance_value(natural), 0) if points(decision.up.rank) == 1 else 0
    return {Action.SURRENDER: surrender, Action.PLAY_ON: max(plays.values()) + insurance}
