import pytest

from casino_tui.core import Chance, standard_deck
from casino_tui.core.cards import format_cards
from casino_tui.core.money import CREDIT
from casino_tui.engine.events import Attempt, Noted, Paid, RoundEnded, Staked
from casino_tui.engine.game import Deal, IllegalMove
from casino_tui.games.klondike.state.game import Klondike
from casino_tui.games.klondike.state.piles import COLUMNS, DOWN, STOCK, WASTE
from casino_tui.games.klondike.state.rules import KlondikeRules
from casino_tui.games.klondike.state.view import Build, GiveUp, Phase, Replay, SendHome, Turn, Undo
from tests.games.klondike.deals import C1, C2, C3, C4, C5, C7, CLUBS, HEARTS, dealt, laid
from tests.games.seat import Seat


def test_a_deal_costs_52_and_lays_out_28_cards():
    player = dealt()
    view = player.game.view()
    assert (player.credits, view.net) == (948, -52 * CREDIT)
    assert [(view.down[column], len(view.up[column])) for column in COLUMNS] == [
        (down, 1) for down in range(7)
    ]
    assert view.down[STOCK] == 24


def test_stacked_cards_are_dealt_row_by_row_and_then_turned():
    cards = standard_deck()[:31]
    player = dealt(cards=format_cards(cards))
    player.play(Turn())
    assert [player.sees(column) for column in COLUMNS] == [
        str(cards[place - 1]) for place in (1, 8, 14, 19, 23, 26, 28)
    ]
    assert player.sees(WASTE) == format_cards(cards[28:])


def test_a_restart_is_a_new_purchase():
    player = dealt()
    assert "give it up first" in player.refused(Deal())
    player.play(GiveUp())
    assert player.refused(Turn()) == "Space deals a new one."
    player.play(Deal())
    assert player.credits == 896
    player.play(GiveUp())
    player.credits = 51
    assert player.refused(Deal()) == "A deal takes 52, and you have 51."


def test_relaxed_play_never_touches_the_bankroll():
    player = laid("Ah", "2s", relaxed=True)
    player.credits = 0
    events = player.play(SendHome(C1), Build(HEARTS, C2), Undo(), Undo(), GiveUp(), Deal())
    assert not [event for event in events if isinstance(event, Staked | Paid)]
    assert player.game.least_stake() == 0


def test_giving_up_with_eleven_cards_home_makes_three():
    player = laid("Jh Th 9h 8h 7h 6h 5h 4h 3h 2h Ah", stock="2c")
    events = player.play(*[SendHome(C1)] * 11, GiveUp())
    assert (player.credits, player.game.view().net) == (1003, 3 * CREDIT)
    assert events[-1] == RoundEnded(
        ("given_up",), "11 home Jh", 11, Attempt(KlondikeRules(), False, 11)
    )


@pytest.mark.parametrize(
    ("target", "left", "result"),
    [("Tc", "Qd", "Tc 9h 8s 7d"), ("9d", "9h", "9d 8s 7d"), ("8c", "9h 8s", "8c 7d")],
)
def test_the_right_part_of_a_run_moves_and_what_it_covered_turns_up(target, left, result):
    player = laid("4c Qd | 9h 8s 7d", target)
    player.play(Build(C1, C2))
    assert (player.sees(C1), player.sees(C2)) == (left, result)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Build(C1, C2), "Only a black nine goes on the ten of diamonds."),
        (Build(C1, C3), "Only a red ten goes on the jack of spades."),
        (Build(C1, C5), "Only a king can fill an empty column."),
        (Build(C1, C4), "Nothing can be built on an ace."),
        (Build(C1, C1), "Choose another column."),
        (Build(C4, WASTE), "Choose another column."),
        (Build(C5, C1), "Column 5 is empty."),
        (Build(WASTE, C2), "Only a black nine goes on the ten of diamonds."),
        (Build(DOWN[C7], C5), "Only cards that are face up can be moved."),
        (SendHome(STOCK), "Only cards that are face up can be moved."),
        (SendHome(C1), "That foundation needs the three of hearts next."),
        (SendHome(C2), "That foundation needs the ace of diamonds next."),
        (SendHome(HEARTS), "That card is home already."),
    ],
)
def test_a_refusal_gives_its_reason(move, reason):
    assert laid("9h", "Td", "Js", "Ac", waste="9c 4d", home="2h").refused(move) == reason


def test_a_king_fills_an_empty_column_alone_or_with_its_run():
    player = laid("2c | Kh Qs", "", "", waste="Kc")
    player.play(Build(C1, C2), Build(WASTE, C3))
    assert [player.sees(column) for column in (C1, C2, C3)] == ["2c", "Kh Qs", "Kc"]


@pytest.mark.parametrize(("draw", "turns"), [(1, 24), (3, 8 + 1 + 8 + 1 + 8)])
def test_vegas_limits_the_passes(draw, turns):
    player = dealt(draw=draw)
    player.play(*[Turn()] * turns)
    assert player.refused(Turn()) == "You have had your last pass through the stock."


def test_relaxed_passes_go_on_in_the_same_order():
    player = dealt(relaxed=True)
    player.play(*[Turn()] * 8)
    first = player.sees(WASTE)
    player.play(*[Turn()] * 9 * 5)
    assert (player.sees(WASTE), player.game.view().pass_number) == (first, 6)


def test_a_short_last_turn_and_the_cards_beneath_it_all_play():
    player = laid(stock="5c 4c 3c 2c Ac")
    player.play(Turn())
    assert player.sees(WASTE) == "5c 4c 3c"
    player.play(Turn(), *[SendHome(WASTE)] * 5)
    assert player.sees(CLUBS) == "Ac 2c 3c 4c 5c"
    assert player.refused(Turn()) == "The stock and the waste are both empty."


def test_play_goes_on_after_the_last_pass():
    player = laid("9h", "Ts", stock="8c", draw=1)
    player.play(Turn())
    assert "last pass" in player.refused(Turn())
    player.play(Build(C1, C2), Build(WASTE, C2))
    assert player.sees(C2) == "Ts 9h 8c"
    assert player.game.in_round


@pytest.mark.parametrize("auto_home", [False, True])
def test_an_ace_goes_up_comes_down_and_goes_up_again(auto_home):
    player = laid("Ah", "2s", auto_home=auto_home)
    for move, net in [(SendHome(C1), -47), (Build(HEARTS, C2), -52), (SendHome(C2), -47)]:
        player.play(move)
        assert (player.credits - 1000, player.game.view().net) == (net, net * CREDIT)


def test_five_that_has_been_spent_cannot_be_taken_back():
    player = laid("Ah", "2s")
    player.play(SendHome(C1))
    player.credits = 4
    assert player.refused(Build(HEARTS, C2)) == "Bringing a card back takes 5, and you have 4."
    assert player.refused(Undo()) == "Undoing that takes 5, and you have 4."


def test_undoing_a_turn_gives_the_same_cards_in_the_same_pass():
    player = dealt(relaxed=True)
    player.play(Turn())
    turned = player.game.view()
    player.play(Undo(), Turn())
    assert player.game.view() == turned


@pytest.mark.parametrize("reveal", [Turn(), Build(C3, C2), SendHome(C4)])
def test_with_stakes_undo_stops_at_a_card_turned_up(reveal):
    player = laid("9h", "Ts", "4c | 8c", "5c | Ad", "Ah", stock="2d 3d 4d")
    player.play(Build(C1, C2), reveal, SendHome(C5), Undo())
    assert "past a card turned up" in player.refused(Undo())


@pytest.mark.parametrize("relaxed", [False, True])
@pytest.mark.parametrize("auto_home", [False, True])
def test_undo_restores_cards_order_passes_and_money(relaxed, auto_home):
    chance, undone = Chance(0), set()
    for seed in range(6):
        player = dealt(seed, relaxed=relaxed, auto_home=auto_home)
        for _ in range(60):
            moves = [m for m in player.game.legal_moves(CREDIT * 99) if m not in (Undo(), GiveUp())]
            if not moves:
                break
            move = chance.choice(moves)
            before = (player.game.snapshot(), player.credits)
            player.play(move)
            if relaxed or Undo() in player.game.legal_moves(CREDIT * 99):
                player.game = player.game.copy()
                player.play(Undo())
                assert (player.game.snapshot(), player.credits) == before
                undone.add(type(move))
                player.play(move)
    assert undone == {Build, SendHome, Turn}


def test_relaxed_undo_goes_back_to_the_deal_and_saves_small():
    player = dealt(relaxed=True)
    start = player.game.snapshot()
    player.play(*[Turn()] * 200)
    assert len(player.game.snapshot()) < len(start) + 200 * 12
    player.play(*[Undo()] * 200)
    assert player.game.snapshot() == start
    assert player.refused(Undo()) == "There is no move to undo."


@pytest.mark.parametrize(("auto_home", "hearts"), [(True, "Ah 2h"), (False, "")])
def test_auto_home_takes_only_cards_that_no_column_can_need(auto_home, hearts):
    player = laid("Ah | 9h", "Ts", "2h", "3h", waste="Ac", auto_home=auto_home)
    events = player.play(Build(C1, C2))
    assert (player.sees(HEARTS), player.sees(WASTE)) == (hearts, "Ac")
    assert sum(event.move for event in events if isinstance(event, Noted)) == 1


def test_a_won_game_finishes_itself():
    player = laid("Kh | Qs", "Kd", "Kc Qh", waste="Ks", home="Jh Js Qd Qc")
    events = player.play(Build(C1, C2))
    assert player.game.view().phase is Phase.WON
    assert player.game.view().net == 208 * CREDIT
    assert player.credits == 948 + 6 * 5
    assert events[-1] == RoundEnded(
        ("won",), "52 home Kh Ks Kd Kc", 52, Attempt(KlondikeRules(), True, 1)
    )


def test_a_waste_in_the_wrong_order_is_not_yet_a_win():
    player = laid("Ks", waste="Qh Kh", home="Jh Qs Kd Kc")
    player.play(SendHome(C1))
    assert player.game.in_round
    player.play(Build(WASTE, C1))
    assert player.game.view().phase is Phase.WON


@pytest.mark.parametrize(("relaxed", "phase"), [(True, Phase.WON), (False, Phase.PLAYING)])
def test_endless_passes_at_draw_one_finish_through_the_stock(relaxed, phase):
    player = laid("Ks", stock="Kh Qh Jh", home="Th Qs Kd Kc", draw=1, relaxed=relaxed)
    player.play(SendHome(C1))
    assert player.game.view().phase is phase


def test_a_finished_deal_can_be_played_again_without_stakes():
    seat = Seat(Klondike, "Ah", credits=52, auto_home=True)
    with pytest.raises(IllegalMove, match="no finished deal"):
        seat.play(Replay())
    seat.play(Deal())
    dealt = seat.game.deck.piles()
    with pytest.raises(IllegalMove, match="Finish this deal"):
        seat.play(Replay())
    seat.play(Turn())
    seat.play(GiveUp())
    assert seat.view.can_replay

    balance = seat.balance
    seat.play(Replay())
    assert seat.game.deck.piles() == dealt
    seat.play(Turn())
    seat.play(Undo())
    assert seat.view.cards_home >= 1
    assert (seat.view.is_replay, seat.view.net, seat.balance) == (True, 0, balance)
    seat.play(GiveUp())
    assert seat.game.refusal(Deal(), balance).startswith("A deal takes 52")
