"""pokerkit referees random hands with uneven stacks.

Where its house rules differ from ours, the test steers round the difference:

- It has no half-bet rule. Once an all-in has raised by less than a bet, the two may disagree on
  who can raise in that round and to how much. A raise is then made only where they agree.
- It lets others call a short big blind for less, so the big blind here has at least 2.
- It asks for a check from a player with nobody left to bet against, whom we pass over.
- It splits neighbouring pots with the same winners as one, and we split each apart. That can
  move an odd chip, so a tie over several pots may differ by one chip a pot.

It does not count the big blind toward the cap, so its first round is given three raises.
"""

from collections import Counter

import pytest
from pokerkit import Automation, BettingStructure, Deck, Opening, StandardHighHand, State, Street

from casino_tui.core import Chance
from casino_tui.engine.holding import SLOTS
from casino_tui.games.draw.state.betting import Action
from casino_tui.games.draw.state.hand import Stage, Verb
from tests.games.draw.hands import Dealt

HANDS, SOAK_HANDS = 700, 2000
TWINS = "Ah Ad Kh Kd 9c As Ac Ks Kc 9d"  # random hands hardly ever tie

STREETS = (
    Street(False, (False,) * 5, 0, False, Opening.POSITION, 2, 3),
    Street(False, (), 0, True, Opening.POSITION, 4, 4),
)
AUTOMATIONS = (
    Automation.ANTE_POSTING,
    Automation.BLIND_OR_STRADDLE_POSTING,
    Automation.BET_COLLECTION,
    Automation.HAND_KILLING,
    Automation.CHIPS_PUSHING,
    Automation.CHIPS_PULLING,
)


def text(cards):
    return "".join("23456789TJQKA"[card.rank - 2] + card.suit.value for card in cards)


def referee_for(table, stacks):
    rules = Deck.STANDARD, (StandardHighHand,), STREETS, BettingStructure.FIXED_LIMIT
    referee = State(AUTOMATIONS, *rules, True, 0, (1, 2), 0, stacks, len(stacks))
    for seat in range(len(stacks)):
        referee.deal_hole(text(table.cards(seat)), seat)
    return referee


def bet_a_round(table, referee, stage, chance, seen):
    short_raise = False
    while table.hand.stage is stage:
        turn = table.turn
        actions, raise_to = turn.actions, referee.min_completion_betting_or_raising_to_amount
        assert referee.actor_index == table.hand.actor
        assert referee.checking_or_calling_amount == turn.call
        assert referee.can_fold() == (Action.FOLD in actions)
        if raise_to != (turn.raise_to if Action.RAISE in actions else None):
            assert short_raise
            seen["disputed turns"] += 1
            actions = [action for action in actions if action is not Action.RAISE]
        action = chance.choice([*actions, Action.CALL, Action.CALL])
        table.bet(action)
        seen["turns"] += 1
        match action:
            case Action.FOLD:
                referee.fold()
            case Action.CALL:
                referee.check_or_call()
            case Action.RAISE:
                referee.complete_bet_or_raise_to(turn.raise_to)
                short_raise |= turn.raise_to < turn.full_raise
    if referee.actor_index is not None:
        assert not referee.can_fold()
        assert not referee.can_complete_bet_or_raise_to()
        referee.check_or_call()


def draw(table, referee, chance, pat):
    drawn = {}
    while table.hand.stage is Stage.DRAW:
        seat = table.hand.actor
        assert referee.stand_patter_or_discarder_index == seat
        before = table.cards(seat)
        table.draw(SLOTS if seat in pat else [slot for slot in SLOTS if not chance.below(4)])
        referee.stand_pat_or_discard(text(set(before) - set(table.cards(seat))))
        drawn[seat] = text(set(table.cards(seat)) - set(before))
    for seat, cards in drawn.items():
        if cards:
            referee.deal_hole(cards, seat)


def play(seed, seen):
    chance = Chance(seed)
    stacks = [1 + chance.below(chance.choice((8, 30))) for _ in range(2 + seed % 5)]
    stacks[len(stacks) > 2] += 1  # the big blind
    twins = not chance.below(8)
    table = Dealt(*stacks, cards=TWINS * twins, seed=-seed)
    referee = referee_for(table, stacks)

    bet_a_round(table, referee, Stage.FIRST_BETS, chance, seen)
    draw(table, referee, chance, pat=(0, 1) if twins else ())
    bet_a_round(table, referee, Stage.LAST_BETS, chance, seen)

    pots = table.hand.pots()
    if len(table.hand.live) > 1:
        assert pots == [(pot.amount, pot.player_indices) for pot in referee.pots]
    while referee.showdown_index is not None:
        referee.show_or_muck_hole_cards(True)
    assert not referee.status

    ties = sum(len(table.hand.winners(pot, table.deck)) > 1 for pot in pots)
    ours = [seat.stack for seat in table.hand.seats]
    assert ours == pytest.approx(referee.stacks, abs=ties if ties > 1 else 0)
    seen.update(
        {
            "side pots": len(pots) > 1,
            "ties": ties > 0,
            "reshuffles": len(table.seats_that(Verb.RESHUFFLE)),
            "uncalled bets": len(table.seats_that(Verb.TAKE_BACK)),
        }
    )


# It remarks on each card that comes back from the discards.
@pytest.mark.filterwarnings("ignore:Returning reserved")
def test_pokerkit_agrees_on_moves_pots_and_payouts(soak):
    seen, hands = Counter(), SOAK_HANDS if soak else HANDS
    for seed in range(hands):
        play(seed, seen)
    assert (
        min(seen[kind] for kind in ("side pots", "ties", "reshuffles", "uncalled bets"))
        >= hands / 100
    )
    assert seen["disputed turns"] < seen["turns"] / 20
