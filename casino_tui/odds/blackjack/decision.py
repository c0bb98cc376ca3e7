"""The value of each move that is open to a player."""

import numpy as np

from casino_tui.core.blackjack import points
from casino_tui.core.errors import CasinoError
from casino_tui.core.money import CREDIT
from casino_tui.games.blackjack.actions import Action, PlayDecision
from casino_tui.odds.blackjack.dealer import Dealer
from casino_tui.odds.blackjack.draws import NEXT, ONE_CARD, Hand, Ints
from casino_tui.odds.blackjack.plays import Plays, solve
from casino_tui.odds.blackjack.runout import split_value
from casino_tui.odds.blackjack.split import resplits_left


class ImpossibleShoe(CasinoError, ValueError):
    """No round could have come to this."""


def values(decision: PlayDecision) -> dict[Action, float]:
    """The expected winnings of each allowed move, per unit of the hand's stake.

    Plays are valued given that the peek found no blackjack. Insurance comes before the peek, and
    its value is that of the side bet alone.
    """
    shoe = np.array(decision.unseen)
    if not shoe.any():
        raise ImpossibleShoe("No card is left to be the dealer's hole card.")
    dealer = Dealer.showing(points(decision.up.rank), decision.rules, decision.discards)
    no_natural = float(dealer.no_natural(shoe))
    if Action.DECLINE in decision.allowed:
        # Half a bet, which wins twice itself or is lost.
        answers = {Action.INSURE: (1 - no_natural) - no_natural / 2, Action.DECLINE: 0.0}
        return {answer: answers[answer] for answer in decision.allowed}
    if not no_natural:
        raise ImpossibleShoe("Every unseen card gives the dealer blackjack, so no hand is played.")
    if decision.is_natural:
        return {Action.STAND: decision.rules.natural_wins(CREDIT) / CREDIT}
    cards = [points(card.rank) for card in decision.cards]
    may_split = Action.SPLIT in decision.allowed
    weighted = hand_values(cards, dealer, shoe, decision.hands, may_split=may_split)
    return {play: weighted[play] / no_natural for play in decision.allowed}


def hand_values(
    cards: list[int], dealer: Dealer, shoe: Ints, hands: int = 1, *, may_split: bool
) -> dict[Action, float]:
    """Of every play, allowed or not, weighted by the chance of no dealer's blackjack."""
    if not may_split:
        return row_values(solve(Hand.of(cards), dealer, shoe), 0)
    # The pair is one of the hands that its first card can become.
    card = cards[0]
    plays = solve(Hand.of([card]), dealer, shoe + ONE_CARD[card - 1])
    split = split_value(card, plays, dealer, shoe, resplits_left(card, dealer.rules, hands))
    return row_values(plays, NEXT[0, card - 1]) | {Action.SPLIT: split}


def row_values(plays: Plays, row: int) -> dict[Action, float]:
    return {
        Action.STAND: plays.stand.item(row),
        Action.HIT: plays.hit.item(row),
        Action.DOUBLE: plays.double.item(row),
        Action.SURRENDER: -plays.no_natural.item(row) / 2,
    }
