"""Cards are stacked as they are dealt: each seat, the up card, each seat, the hole card."""

import pytest

from casino_tui.core.blackjack import best_total
from casino_tui.engine.events import Frame
from casino_tui.engine.game import STOCK, Deal, IllegalMove
from casino_tui.games.blackjack.state.actions import Action
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.view import Outcome, Phase
from tests.games.seat import Seat

MOVES = dict(zip("shdpryno", Action, strict=True))


def played(cards, moves="", *, bets=(10,), **rules):
    seat = Seat(Blackjack, cards, seats=len(bets), **rules)
    seat.play(Deal(bets), *(MOVES[key] for key in moves))
    return seat


def outcomes(seat):
    return " ".join(hand.outcome for hand in seat.view.hands)


@pytest.mark.parametrize(
    ("cards", "moves", "rules", "result", "net"),
    [
        ("Th 9c Qd Ts", "s", {}, "win", 10),
        ("Th 9c 9d Ts", "s", {}, "push", 0),
        ("Th 9c 8d Ts", "s", {}, "lose", -10),
        ("Th 6c 2d Ts Kh", "s", {}, "dealer_bust", 10),
        ("Th 6c 6d Ts Kh Kd", "h", {}, "bust", -10),
        ("Ah 9c Kd Ts", "", {}, "blackjack", 15),
        ("Ah 9c Kd Ts", "", {"blackjack_pays": "6:5"}, "blackjack", 12),
        ("Ah Tc Kd As", "", {}, "push", 0),
        ("6h Tc 5d As", "", {}, "lose", -10),
        ("Th Tc 6d 9s", "r", {}, "surrender", -5),
        ("6h 9c 5d 8s Kh", "d", {}, "win", 20),
        ("6h 9c 5d 8s 2h", "d", {}, "lose", -20),
        ("8h 9c 8d Ts 6h Kc Ad", "phs", {}, "bust push", -10),
        ("Kh 6c Td Ts Ah 9d 5c", "ps", {}, "push lose", -10),
        ("Ah 6c Ad Ts Kh 5d Kd", "p", {}, "dealer_bust dealer_bust", 20),
        ("Ah 9c Ad Ts Ac 9d", "p", {}, "lose win", 0),
        ("Ah 9c Ad Ts 2c 7d 4h 6s", "phsd", {"hit_split_aces": True}, "win win", 30),
        ("Ah 9c Kd Ts", "", {"blackjack_pays": "7:5"}, "blackjack", 14),
        ("Ah 9c Kd Ts", "", {"blackjack_pays": "1:1"}, "blackjack", 10),
        ("Ah 9c Ad Ts Ac 9d 9h 9s", "pp", {"resplit_aces": True}, "win win win", 30),
        ("Th 6c 8d As 4h", "s", {}, "win", 10),
        ("Th 6c 8d As 4h", "s", {"soft17": "hit"}, "lose", -10),
        ("Th 2c 8d 4s Ah 4h", "s", {"soft17": "hit"}, "lose", -10),
        ("Th 6c 8d Ts Ah 4h", "s", {"soft17": "hit"}, "win", 10),
        ("Th 6c 7d Ts 5h", "s", {"dealer_stands_on": 16}, "win", 10),
        ("Th Ac 9d Ks", "y", {}, "lose", 0),
        ("Th Ac 9d Ks", "n", {}, "lose", -10),
        ("Th Ac 9d 7s", "ys", {}, "win", 5),
        ("Ah Ac Kd Ks", "y", {}, "blackjack", 10),
        ("Ah Ac Kd 7s", "y", {}, "blackjack", 10),
        ("Ah Ac Kd Ks", "n", {}, "push", 0),
        ("Ah Ac Kd 7s", "y", {"blackjack_pays": "6:5"}, "blackjack", 7),
        ("8h 6c 8d Ts 3h Kh 9d 2c", "pds", {"credits": 30}, "win lose", 10),
    ],
)
def test_a_round_at_a_bet_of_ten(cards, moves, rules, result, net):
    seat = played(cards, moves, **rules)
    assert not seat.game.in_round
    assert (outcomes(seat), seat.net, seat.view.net) == (result, net, net * 100)


@pytest.mark.parametrize(
    ("hole_card", "surrender", "cards", "moves", "result", "net"),
    [
        ("none", "none", "Th 9c Qd Ts", "s", "win", 10),
        ("none", "none", "Th Tc 6d Kh", "h", "bust", -10),
        ("none", "none", "Ah 9c Kd", "", "blackjack", 15),
        ("none", "none", "Ah Tc Kd 5s", "", "blackjack", 15),
        ("none", "none", "Ah Tc Kd As", "", "push", 0),
        ("none", "none", "Ah Ac Kd", "y", "blackjack", 10),
        ("none", "none", "6h Tc 5d Kh As", "d", "lose", -20),
        ("none", "none", "Ah Tc Ad Kh Kd As", "p", "lose lose", -20),
        ("none", "none", "Th Ac 6d Kh Ks", "yh", "bust", 0),
        ("none", "none", "Th Ac 6d Kh 2s", "yh", "bust", -15),
        ("none", "none", "8h Tc 8d Th Td Ts Kh", "phh", "bust bust", -20),
        ("none", "late", "Th Tc 6d As", "r", "lose", -10),
        ("none", "late", "Th Tc 6d 2s", "r", "surrender", -5),
        ("none", "late", "Th 9c 6d", "r", "surrender", -5),
        ("none", "early-ten", "Th Tc 6d", "r", "surrender", -5),
        ("none", "early", "Th Ac 6d", "r", "surrender", -5),
        ("original-bets", "none", "6h Tc 5d Kh As", "d", "lose", -10),
        ("original-bets", "none", "Th Tc 6d Kh", "h", "bust", -10),
        ("original-bets", "none", "Th Tc 2d Kh As", "d", "lose", -10),
        ("original-bets", "none", "Th Tc 2d Kh 2s", "d", "bust", -20),
        ("original-bets", "none", "8h Tc 8d Th Td Ts Kh As", "phh", "bust returned", -10),
        ("original-bets", "none", "8h Tc 8d 3h Td 3s Kh As", "pdd", "lose returned", -10),
        ("original-bets", "late", "Th Ac 6d Ks", "nr", "lose", -10),
        ("peek", "early", "Th Ac 6d Ks", "r", "surrender", -5),
        ("peek", "early", "Th Ac 6d Ks", "oy", "lose", 0),
        ("peek", "early", "Th 9c 6d Ks", "r", "surrender", -5),
        ("peek", "early", "Ah Tc Kd 5s", "", "blackjack", 15),
        ("peek", "early-ten", "Th Tc 6d As", "r", "surrender", -5),
        ("peek", "early-ten", "Th Tc 6d As", "o", "lose", -10),
        ("peek", "early-ten", "Th Ac 6d Ks", "n", "lose", -10),
    ],
)
def test_a_round_abroad_takes_just_these_cards(hole_card, surrender, cards, moves, result, net):
    seat = played(cards, moves, hole_card=hole_card, surrender=surrender)
    assert not seat.game.in_round
    assert (outcomes(seat), seat.net, seat.view.net) == (result, net, net * 100)
    assert seat.view.in_shoe == 6 * 52 - len(cards.split())


def test_every_seat_may_surrender_early_before_any_insures():
    seat = played("Th Ah 9h Ac 6d Kd 9d Ks", "ro", bets=(10, 20, 30), surrender="early")
    assert seat.view.even_money
    seat.play(Action.DECLINE, Action.INSURE)
    assert (outcomes(seat), seat.net) == ("surrender push lose", -5)


def test_no_frame_gives_away_the_dealers_blackjack_before_it_is_turned():
    seat = played("Ah Ac Kd Ks", blackjack_pays="6:5")
    frames = [event for event in seat.play(Action.INSURE, frames=True) if isinstance(event, Frame)]
    assert [(frame.view.insurance_net, frame.view.net) for frame in frames] == [(None, 0)]


@pytest.mark.parametrize(
    ("cards", "moves", "net"),
    [("Ah 9c Kd Ts", "", 7.5), ("Th Tc 6d 9s", "r", -2.5), ("Th Ac 8d 7s", "ys", -2.5)],
)
def test_an_odd_bet_is_paid_exactly(cards, moves, net):
    assert played(cards, moves, bets=(5,)).net == net


@pytest.mark.parametrize(
    ("cards", "moves", "rules", "reason"),
    [
        ("4h 9c 4d Ts Kh", "hp", {}, "two cards of equal value"),
        ("2h 9c 3d Ts 4h", "hd", {}, "first two cards"),
        ("2h 9c 3d Ts 4h", "hr", {}, "first move"),
        ("8h 9c 8d Ts 8c", "pr", {}, "first move"),
        ("Th 9c 6d Ts", "r", {"surrender": "none"}, "does not offer"),
        ("6h 9c 5d Ts", "d", {"credits": 10}, "takes 10, and you have 0"),
        ("8h 9c 8d Ts", "p", {"credits": 19.5}, "takes 10, and you have 9.50"),
        ("Th Ac 9d 7s", "y", {"credits": 14}, "takes 5, and you have 4"),
        ("8h 9c 8d Ts 3h", "pd", {"das": False}, "after a split"),
        ("5h 9c 4d Ts", "d", {"double": "10-11"}, "only on hard 10-11"),
        ("Ah 9c 9d Ts", "d", {"double": "9-11"}, "only on hard 9-11"),
        ("8h 9c 8d Ts 8c 8s 8h", "pppp", {}, "4 hands a seat"),
        ("8h 9c 8d Ts", "p", {"max_hands": 1}, "does not allow splitting"),
        ("Ah 9c Ad Ts Ac", "ph", {"resplit_aces": True}, "only one card"),
        ("Th Ac 6d 7s", "r", {}, "insurance first"),
        ("Th Tc 6d 7s", "y", {}, "against an ace"),
        ("Th Tc 6d 7s", "o", {}, "No surrender is waiting"),
        ("Th Tc 6d 7s", "h", {"surrender": "early"}, "Surrender or play on"),
        ("Th Tc 6d 7s", "or", {"surrender": "early"}, "turned down"),
        ("Th Ac 6d 7s", "nr", {"surrender": "early-ten"}, "against an ace"),
    ],
)
def test_the_last_move_is_refused(cards, moves, rules, reason):
    seat = played(cards, moves[:-1], **rules)
    with pytest.raises(IllegalMove, match=reason):
        seat.play(MOVES[moves[-1]])


def test_two_aces_go_hard_and_the_hand_stays_by_itself_at_21():
    seat = played("Ah 9c Ad Ts Kh 9d", "h")
    assert best_total(seat.view.hands[0].cards) == 12
    seat.play(Action.HIT)
    assert (best_total(seat.view.hands[0].cards), outcomes(seat)) == (21, "win")


def test_the_dealer_draws_nothing_against_a_bust():
    seat = played("Th 7c 6d 4s Kh", "h")
    assert len(seat.game.deck.look(STOCK)) == 6 * 52 - 5
    assert all(seat.view.dealer)


def test_the_second_hand_of_a_split_waits_for_its_card():
    assert [len(hand.cards) for hand in played("8h 9c 8d Ts 2h", "p").view.hands] == [2, 1]


def test_each_seat_has_its_own_bet_and_insurance_before_the_peek():
    seat = played("Th 9h Ah Ac Td 9d Kd Ks", "yn", bets=(10, 20, 30))
    assert seat.view.phase is Phase.INSURANCE
    assert seat.view.even_money
    seat.play(Action.DECLINE)
    assert (outcomes(seat), seat.net) == ("lose lose push", -20)


def play_out(seat, move):
    while seat.game.in_round:
        legal = seat.game.legal_moves(seat.balance)
        seat.play(next(each for each in (*move, Action.STAND, Action.DECLINE) if each in legal))


def test_the_shoe_lasts_until_its_cut_card():
    seat, left = Seat(Blackjack, decks=2, penetration=0.5), []
    while not seat.view.notice:
        left.append(len(seat.game.deck.look(STOCK)))
        seat.play(Deal((1,)))
        if not seat.view.notice:
            play_out(seat, ())
    assert left[-1] <= 52 < left[-2]
    assert seat.view.notice == "The shoe has been shuffled."
    assert sum(seat.view.unseen) >= 100


def test_the_last_round_of_a_shoe_stays_on_view_until_the_next_deal():
    seat = Seat(Blackjack, decks=1, penetration=0.5)
    while not (seat.view.hands and seat.view.shuffle_due):
        seat.play(Deal((1,)))
        play_out(seat, ())
    view = seat.view
    assert sum(view.unseen) == view.in_shoe <= view.behind_cut == 26
    assert view.in_shoe + view.in_tray + len(view.dealer) + len(view.hands[0].cards) == 52
    assert sum(view.next_shoe) == 52


def test_earlier_discards_finish_a_round_that_empties_the_shoe():
    seat = Seat(Blackjack, decks=1, seats=3, penetration=1)
    while seat.game.shuffled or not seat.view.hands:
        seat.play(Deal((1, 1, 1)))
        play_out(seat, [Action.HIT])
    on_table = [*seat.view.dealer, *(card for hand in seat.view.hands for card in hand.cards)]
    assert len(set(on_table)) == len(on_table)
    assert Outcome.VOID not in outcomes(seat)
    assert seat.view.shuffle_due


def test_with_no_discards_either_the_round_is_void():
    seat = played("8h 9c 8d Ts 2h", "p")
    seat.game.deck.slide(STOCK, "out of play")
    seat.play(Action.HIT)
    assert (outcomes(seat), seat.net) == ("void void", 0)
