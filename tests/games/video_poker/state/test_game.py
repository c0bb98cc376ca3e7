import pytest

from casino_tui.core.cards import JOKER, CardError, format_cards
from casino_tui.engine.game import Deal, IllegalMove
from casino_tui.engine.holding import Draw, Hold
from casino_tui.games.video_poker.paytables.machines import load_table
from casino_tui.games.video_poker.state.game import VideoPoker
from tests.games.seat import Seat


def played(cards, held=range(5), *, coins=1, table="jacks-9-6", **more):
    seat = Seat(VideoPoker, cards, table=load_table(table), **more)
    seat.play(Deal((coins,)), *map(Hold, held), Draw())
    return seat


def test_replacements_come_from_the_sixth_card_on_and_held_cards_keep_their_places():
    seat = played("2c Jh 7d Js 9c 3h 4h 5h", [1, 3])
    assert format_cards(seat.view.hands[0].cards) == "3h Jh 4h Js 5h"


def test_the_dealt_hand_is_named_but_only_the_final_one_is_paid():
    seat = Seat(VideoPoker, "Ah As Ad 7c 2d 3h 5s 9d Jc Kc")
    seat.play(Deal((5,)))
    assert (seat.view.hands[0].name, seat.view.won, seat.net) == ("Three of a kind", 0, -5)
    seat.play(Draw())
    assert seat.net == -5


@pytest.mark.parametrize(("coins", "pay"), [(1, 250), (4, 1000), (5, 4000)])
def test_the_royal_jumps_at_five_coins(coins, pay):
    assert played("Ts Js Qs Ks As", coins=coins).net == pay - coins


@pytest.mark.parametrize(
    ("cards", "table", "name", "why_not"),
    [
        ("7c 7d Ah 4s 9c", "jacks-9-6", "Pair of sevens", "a pair must be jacks or better"),
        ("Qc Kd Ah 2s 3c", "jacks-9-6", "Ace high", ""),
        ("As 2s 3s 4s 5s", "jacks-9-6", "Straight flush", ""),
        ("2s 2d Kc Qc Jc", "deuces-full-pay", "Wild royal flush", ""),
        ("Ac Ad Kh Ks 9c", "deuces-full-pay", "Two pair", "two pair does not pay here"),
    ],
)
def test_what_a_final_hand_is_called(cards, table, name, why_not):
    hand = played(cards, table=table).view.hands[0]
    assert (hand.name, hand.why_not) == (name, why_not)


def test_holds_toggle_only_between_deal_and_draw_and_a_deal_clears_them():
    seat = Seat(VideoPoker)
    seat.play(Deal((1,)), Hold(0), Hold(4), Hold(0))
    assert seat.view.held == {4}
    seat.play(Draw())
    with pytest.raises(IllegalMove, match="Deal first"):
        seat.play(Hold(1))
    seat.play(Deal((1,)))
    assert not seat.view.held


def test_each_hand_draws_from_its_own_copy_of_the_other_47():
    seat = played("Jh Js 7d 4c 2h", [0, 1], coins=5, hands=10)
    hands = [format_cards(hand.cards).split() for hand in seat.view.hands]
    drawn = [card for hand in hands for card in hand[2:]]

    assert all(hand[:2] == ["Jh", "Js"] and len(set(hand)) == 5 for hand in hands)
    assert not {"7d", "4c", "2h"} & set(drawn)
    assert len(set(map(tuple, hands))) == 10
    assert len(set(drawn)) < len(drawn)
    assert seat.net == sum(hand.pay for hand in seat.view.hands) / 100 - 50


def test_every_hand_must_be_affordable():
    with pytest.raises(IllegalMove, match="takes 15, and you have 14"):
        played("", coins=5, hands=3, credits=14)


def test_the_joker_is_dealt_only_from_a_pack_that_has_it():
    seat = played("Jk Kc 3d 7h 9s Kd 4c 5c", [0, 1], coins=5, table="joker-kings-20-7-5", hands=3)

    assert seat.view.hands[0].name == "Three of a kind"
    assert [hand.cards[0] for hand in seat.view.hands] == [JOKER] * 3
    assert VideoPoker.restore(seat.game.snapshot()).view() == seat.view
    with pytest.raises(CardError, match="without a joker"):
        Seat(VideoPoker, "Jk")


def test_a_pay_can_be_less_than_the_stake():
    view = played("Jc Jd 3d 7h 9s Jh 2c 4c 8c", [0], hands=10).view

    assert 0 < view.won < view.stake
    assert view.net == view.won - view.stake
