"""Other players. Half of them, or one more, are dealt to before the player."""

import pytest

from casino_tui.core import Chance
from casino_tui.core.cards import format_cards
from casino_tui.engine.events import Decided, Frame, Noted, RoundEnded
from casino_tui.engine.game import Deal, IllegalMove
from casino_tui.engine.rules import BadRules
from casino_tui.games.blackjack.counting.planning import blackjack_rounds
from casino_tui.games.blackjack.odds.basic import chart_move
from casino_tui.games.blackjack.state.actions import Action, shoe_without
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.state.view import Outcome, Phase
from tests.games.seat import Seat


def at_table(cards, **rules):
    seat = Seat(Blackjack, cards, **rules)
    seat.strategy = chart_move
    return seat


def held(hands):
    return [format_cards(hand.cards) for hand in hands]


def test_they_play_by_the_chart_in_seat_order_with_chips_of_their_own():
    seat = at_table("8h Th 6h 6c 8d 9d 5d Ts  Tc 9c  2s  7h", others=2, credits=10)
    seat.play(Deal((10,)))
    assert held(seat.view.others) == ["8h Tc", "8d 9c", "6h 5d"]
    assert seat.game.decision(seat.balance).unseen == shoe_without(
        [seat.view.dealer[0], *(c for h in seat.view.hands + seat.view.others for c in h.cards)], 6
    )
    events = seat.play(Action.STAND)
    assert held(seat.view.others)[-1] == "6h 5d 2s"
    assert seat.view.others[-1].doubled
    assert seat.net == 10
    assert sum(isinstance(event, Decided) for event in events) == 1
    assert events[-1] == RoundEnded((Outcome.DEALER_BUST,), "Th 9d v 6c Ts 7h")
    told = [f"{e.text} {format_cards(e.cards)}" for e in events if isinstance(e, Noted)]
    assert told[-3:] == ["Guest 1 had 8h Tc", "Guest 1 had 8d 9c", "Guest 2 had 6h 5d 2s"]


@pytest.mark.parametrize(("theirs", "dealer"), [("Qd", "7c 5s 9h"), ("Ad", "7c 5s")])
def test_the_dealer_draws_while_any_hand_is_live(theirs, dealer):
    seat = at_table(f"Kh Th 7c {theirs} 6d 5s Tc 9h", others=1)
    seat.play(Deal((10,)), Action.HIT)
    assert (format_cards(seat.view.dealer), seat.net) == (dealer, -10)


def test_they_surrender_early_and_never_insure():
    seat = at_table("Th 9h Kd Ac 6d 9d Qd Ks", others=2, surrender="early")
    seat.play(Deal((10,)), Action.PLAY_ON)
    assert seat.view.phase is Phase.INSURANCE
    seat.play(Action.DECLINE)
    assert [hand.outcome for hand in seat.view.others] == [Outcome.SURRENDER, Outcome.LOSE]
    assert seat.net == -10


@pytest.mark.parametrize("hole_card", ["peek", "none"])
def test_a_round_sat_out_is_shown_and_not_booked(hole_card):
    seat = Seat(Blackjack, others=6, decks=1, hole_card=hole_card, credits=0)
    for _ in range(60):
        events = seat.play(Deal((0,)), frames=True)
        assert {type(event) for event in events} == {Frame}
        assert seat.view.is_watched
        assert not seat.game.in_round


def test_with_nobody_else_there_nothing_is_dealt():
    with pytest.raises(IllegalMove, match="Nobody else"):
        Seat(Blackjack).play(Deal((0,)))


def test_one_seat_of_two_can_sit_out_while_the_other_splits():
    seat = at_table("8h 6c 8d Ts Tc 9c 7h", seats=2)
    seat.play(Deal((0, 10)), Action.SPLIT, Action.STAND, Action.STAND)
    assert held(seat.view.hands) == ["8h Tc", "8d 9c"]
    assert seat.net == 20


def test_a_table_has_seven_seats():
    with pytest.raises(BadRules, match="room for 4 other players, not 5"):
        BlackjackRules(seats=3, others=5)


def test_a_simulation_counts_only_the_players_money():
    rounds = blackjack_rounds(BlackjackRules(others=6, max_hands=1), 1, Chance(1))
    assert {next(rounds) for _ in range(200)} == {-200, -100, -50, 0, 100, 150, 200}
