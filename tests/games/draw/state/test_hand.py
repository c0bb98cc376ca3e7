"""The rules of one hand: betting, the draw, pots and the showdown."""

import pytest

from casino_tui.core import parse_cards, standard_deck
from casino_tui.engine.game import STOCK
from casino_tui.games.draw.state.betting import Action, Pot, build_pots, split
from casino_tui.games.draw.state.hand import SeatAction, Stage, Verb
from tests.games.draw.hands import Dealt

FOLD, CALL, RAISE = Action
ACES, KINGS, QUEENS = "Ah Ad 9c 5s 2h", "Kh Kd 9d 5c 2s", "Qh Qd 9h 5d 2c"


def after_the_draw(*stacks, cards=""):
    """Everyone has called the big blind and stood pat, and has these stacks left."""
    table = Dealt(*(stack + 2 for stack in stacks), cards=cards)
    table.bet("call " * len(stacks))
    table.stand_pat()
    return table


def test_the_blinds_are_left_of_the_button_and_act_last_then_first():
    table = Dealt(50, 50, 50, 50, button=2)
    assert [seat.bet for seat in table.hand.seats] == [2, 0, 0, 1]
    assert table.bet("call call fold call") == [1, 2, 3, 0]
    table.stand_pat()
    assert table.seats_that(Verb.DRAW) == [0, 1, 2]
    assert table.bet("call call call") == [0, 1, 2]


def test_with_two_players_the_button_posts_the_small_blind_and_acts_first_then_last():
    table = Dealt(50, 50, button=0)
    assert [seat.bet for seat in table.hand.seats] == [1, 2]
    assert table.bet("call call") == [0, 1]
    table.stand_pat()
    assert table.bet("call call") == [1, 0]


def test_the_big_blind_may_still_raise_when_everyone_just_calls():
    table = Dealt(50, 50, 50)
    table.bet("call call")
    assert (table.hand.actor, table.turn.actions, table.turn.raise_to) == (1, [CALL, RAISE], 4)


def test_the_cap_is_8_before_the_draw_and_16_after():
    table = Dealt(50, 50)
    table.bet("raise raise raise")
    assert (table.turn.high, table.turn.actions) == (8, [FOLD, CALL])
    table.bet("call")
    table.stand_pat()
    table.bet("raise raise raise raise")
    assert (table.turn.high, table.turn.actions) == (16, [FOLD, CALL])


def test_a_player_who_checked_may_raise():
    table = after_the_draw(50, 50)
    assert table.bet("call raise raise") == [0, 1, 0]
    assert table.turn.high == 8


def test_the_last_player_left_wins_unseen_and_takes_back_what_was_not_called():
    table = Dealt(50, 50, 50)
    table.bet("raise fold fold")
    assert table.actions[-2:] == [SeatAction(2, Verb.TAKE_BACK, 2), SeatAction(2, Verb.WIN, 5)]
    assert [seat.stack for seat in table.hand.seats] == [49, 48, 53]
    assert not any(seat.shown for seat in table.hand.seats)


def test_others_owe_the_full_big_blind_when_it_is_posted_short():
    table = Dealt(50, 1, 50)
    assert (table.turn.call, table.turn.raise_to) == (2, 4)
    table.bet("call call")
    assert table.hand.pots() == [Pot(3, (0, 1, 2)), Pot(2, (0, 2))]


def test_an_all_in_of_less_than_half_a_bet_does_not_reopen_the_raising():
    table = after_the_draw(50, 50, 5)
    table.bet("raise call raise")
    for _ in "AB":
        assert (table.turn.call, table.turn.actions) == (1, [FOLD, CALL])
        table.bet("call")
    assert table.hand.stage is Stage.OVER


def test_a_player_yet_to_act_may_complete_it_and_that_reopens_the_raising():
    table = after_the_draw(50, 5, 50)
    table.bet("raise raise")
    assert (table.turn.call, table.turn.raise_to) == (5, 8)
    table.bet("raise")
    assert (table.turn.actions, table.turn.raise_to) == ([FOLD, CALL, RAISE], 12)


def test_an_all_in_of_half_a_bet_is_a_full_one_also_toward_the_cap():
    table = after_the_draw(50, 50, 6)
    table.bet("raise call raise raise raise")
    assert (table.turn.high, table.turn.actions) == (14, [FOLD, CALL])


def test_betting_stops_when_one_player_has_chips_but_the_draw_still_happens():
    table = Dealt(3, 50)
    table.bet("raise")
    assert table.turn.actions == [FOLD, CALL]
    table.bet("call")
    assert SeatAction(1, Verb.TAKE_BACK, 1) in table.actions
    table.draw(())
    table.draw(())
    assert table.hand.stage is Stage.OVER
    assert table.seats_that(Verb.DRAW) == table.seats_that(Verb.SHOW) == [0, 1]


def test_held_cards_keep_their_places():
    table = Dealt(50, 50, cards=f"{ACES} {KINGS} 3c 4c 6c")
    table.bet("call call")
    table.draw({1, 3})
    assert list(table.cards(0)) == list(parse_cards("3c Ad 4c 5s 6c"))


@pytest.mark.parametrize("seed", range(20))
def test_six_players_run_through_the_deck_and_nobody_draws_their_own_discards(seed):
    table = Dealt(*[50] * 6, seed=seed)
    table.bet("call " * 6)
    for seat in range(6):
        thrown, left = set(table.cards(seat)), table.deck.look(STOCK)
        table.draw(())
        assert thrown.isdisjoint(table.cards(seat))
        assert set(left[-5:]) <= set(table.cards(seat))
    assert table.seats_that(Verb.RESHUFFLE) == [4]
    cards = [card for pile in table.deck.piles().values() for card in pile]
    assert (len(cards), set(cards)) == (52, set(standard_deck()))


def test_the_reshuffle_takes_in_folded_hands_and_earlier_discards():
    table = Dealt(*[50] * 6)
    table.bet("fold call call call call call")
    spent = {card for seat in range(5) for card in table.cards(seat)}
    last_two = set(table.deck.look(STOCK)[:2])
    for _ in range(5):
        table.draw(())
    assert {*table.deck.look(STOCK), *table.cards(5)} == spent | last_two


def test_each_all_in_makes_a_pot():
    pots = build_pots([3, 7, 12, 12], live=[0, 1, 2, 3])
    assert pots == [Pot(12, (0, 1, 2, 3)), Pot(12, (1, 2, 3)), Pot(10, (2, 3))]


def test_folded_chips_stay_in_and_make_no_pot_of_their_own():
    assert build_pots([3, 7, 12, 12], live=[0, 2, 3]) == [Pot(12, (0, 2, 3)), Pot(22, (2, 3))]


def test_the_best_hand_all_in_wins_the_main_pot_only_and_the_side_pot_is_paid_first():
    table = Dealt(3, 50, 50, cards=f"{ACES} {KINGS} {QUEENS}")
    table.bet("raise call raise raise call")
    table.stand_pat()
    table.bet("call call")
    assert table.actions[-2:] == [
        SeatAction(1, Verb.WIN, 10, pot=1),
        SeatAction(0, Verb.WIN, 9, pot=0),
    ]


@pytest.mark.parametrize(("button", "won"), [(2, [0, 3, 2]), (1, [0, 2, 3])])
def test_suits_break_no_tie_and_the_odd_chip_goes_left_of_the_button(button, won):
    # Seat 0 puts in a single chip: the small blind and a fold, or a big blind that is all it has.
    stack, bets = (50, "call fold call") if button == 2 else (1, "call call")
    table = Dealt(stack, 50, 50, button=button, cards=f"{KINGS} {ACES} As Ac 9h 5d 2c")
    table.bet(bets)
    table.stand_pat()
    table.bet("call call")
    assert table.won == won


def test_odd_chips_go_one_each():
    assert split(14, 3) == [5, 5, 4]


@pytest.mark.parametrize(
    ("bets", "order"), [("call call call", [0, 1, 2]), ("raise raise call call", [1, 2, 0])]
)
def test_the_last_to_bet_after_the_draw_shows_first(bets, order):
    table = Dealt(50, 50, 50)
    table.bet("raise call call")
    table.stand_pat()
    table.bet(bets)
    assert table.seats_that(Verb.SHOW) == order
