"""How often each play wins and loses: the chances behind the values, for the coach's reasons."""

from functools import lru_cache

import numpy as np

from casino_tui.core.blackjack import points
from casino_tui.engine.arrays import Flags, Ints
from casino_tui.games.blackjack.odds.chances import chance_in_order
from casino_tui.games.blackjack.odds.dealer import BUSTS, NATURAL, Dealer
from casino_tui.games.blackjack.odds.draws import (
    DRAWS,
    NEXT,
    ONE_CARD,
    POINTS,
    HandTotal,
    count_orders,
)
from casino_tui.games.blackjack.odds.plays import solve
from casino_tui.games.blackjack.state.actions import (
    Action,
    Counts,
    PlayDecision,
    is_pair,
    shoe_without,
)
from casino_tui.games.blackjack.state.rules import BlackjackRules, rules_of_play
from casino_tui.games.blackjack.strategy.prospects import Prospects, WinOrLose


def prospects(decision: PlayDecision) -> Prospects:
    """For these cards from a full shoe, as the chart has it, so they say nothing of the count."""
    shoe = shoe_without((*decision.cards, decision.up), decision.rules.decks)
    return _prospects(
        rules_of_play(decision.rules),
        HandTotal.of(points(card.rank) for card in decision.cards),
        points(decision.cards[0].rank) if is_pair(decision.cards) else None,
        points(decision.up.rank),
        shoe,
        peeked=not decision.natural_possible,
    )


@lru_cache(maxsize=1024)
def _prospects(
    rules: BlackjackRules,
    hand: HandTotal,
    pair: int | None,
    up: int,
    counts: Counts,
    *,
    peeked: bool,
) -> Prospects:
    dealer, shoe = Dealer.showing(up, rules), np.array(counts)
    endings = dealer.endings(shoe[None])[0]
    played = 1 - float(endings[NATURAL]) * peeked  # the chance that the hand is played at all

    def chances(hand: HandTotal, hits: Flags | None, start: Ints) -> WinOrLose:
        hits = np.zeros(hand.rows, dtype=np.bool_) if hits is None else hits
        wins, pushes = _wins_and_pushes(hand, dealer, shoe, hits, start)
        return WinOrLose(wins / played, 1 - (wins + pushes) / played)

    no_card, one_card = np.array([0]), NEXT[0]
    plays = {
        Action.STAND: chances(hand, None, no_card),
        Action.HIT: chances(hand, solve(hand, dealer, shoe).hits, one_card),
        Action.DOUBLE: chances(hand, None, one_card),
    }
    if pair:
        half = HandTotal.of([pair])
        hits = None if pair == 1 and not rules.hit_split_aces else solve(half, dealer, shoe).hits
        plays[Action.SPLIT] = chances(half, hits, one_card)

    next_card = shoe / shoe.sum() * (1 - dealer.natural_chance(shoe - ONE_CARD) * peeked)  # (10,)
    return Prospects(
        dealer_natural=0 if peeked else float(endings[NATURAL]),
        dealer_busts=float(endings[BUSTS]) / played,
        hit_busts=float(next_card[hand.hard + POINTS > 21].sum()) / played,
        plays=plays,
    )


def _wins_and_pushes(
    hand: HandTotal, dealer: Dealer, shoe: Ints, hits: Flags, start: Ints
) -> tuple[float, float]:
    """The chances for a hand that sets out from the rows of `start`, and draws where it `hits`."""
    stops = count_orders(hits, start) * chance_in_order(shoe, DRAWS[: hand.rows])  # (rows,)
    rows = np.flatnonzero(stops)
    if not len(rows):
        return 0, 0
    chances = stops[rows, None] * dealer.endings(shoe - DRAWS[rows])  # (rows, endings)
    payoffs = dealer.payoffs()[hand.totals()[rows]]
    return float(chances[payoffs > 0].sum()), float(chances[payoffs == 0].sum())
