"""The table: the player's money, moves and view, from hand to hand."""

import pytest

from casino_tui.core.money import CREDIT
from casino_tui.engine.events import Frame, RoundEnded
from casino_tui.engine.game import Deal, IllegalMove
from casino_tui.engine.holding import SLOTS, Draw, Hold
from casino_tui.games.draw.state.betting import Action
from casino_tui.games.draw.state.game import FiveCardDraw
from casino_tui.games.draw.state.hand import Stage
from casino_tui.games.draw.state.view import Blind
from tests.games.seat import Seat

FOLD, CALL, RAISE = Action
STAND_PAT = (*map(Hold, SLOTS), Draw())
ROYAL, FULL, FLUSH = "As Ks Qs Js Ts", "9h 9d 9c 4s 4h", "Ad Jd 8d 5d 2d"


class Player(Seat):
    def __init__(self, cards="", *, seats=2, **more):
        super().__init__(FiveCardDraw, cards, seats=seats, **more)

    @property
    def credits(self):
        return self.balance / CREDIT

    @property
    def log(self):
        return [note.text for note in self.view.log]

    def play(self, *moves):
        """Returns the events of every move, with their frames."""
        return [event for move in moves for event in Seat.play(self, move, frames=True)]

    def call_down(self):
        """Stand pat, and call to the end of the hand."""
        events = []
        while self.game.in_round:
            events += self.play(*(STAND_PAT if self.view.stage is Stage.DRAW else [CALL]))
        return events

    def refused(self, move):
        with pytest.raises(IllegalMove) as refusal:
            self.play(move)
        return str(refusal.value)


def test_the_button_and_the_blinds_move_one_seat_each_hand():
    player = Player(seats=3)
    for button in (0, 1, 2, 0):
        player.play(Deal())
        seats = player.view.seats[button:] + player.view.seats[:button]
        marks = [(seat.button, seat.blind) for seat in seats]
        assert marks == [(True, None), (False, Blind.SMALL), (False, Blind.BIG)]
        player.call_down()


def test_a_hand_is_logged_from_the_blinds_to_the_verdict():
    player = Player(f"{ROYAL} {FULL}")
    player.play(Deal())
    assert player.call_down()[-1].outcomes == ("royal_flush",)
    assert player.log == [
        "You post small blind 1",
        "Shark posts big blind 2",
        "You are dealt",
        "You call 1",
        "Shark raises to 4",
        "You call 2",
        "Shark stands pat",
        "You stand pat",
        "Shark checks",
        "You check",
        "Shark shows nines full of fours",
        "You show a royal flush",
        "You take 8 from the pot",
        "A royal flush beats nines full of fours.",
    ]
    assert (player.credits, player.view.seats[1].stack) == (1004, 96)


def test_only_whole_credits_play_and_a_short_player_wins_only_the_main_pot():
    player = Player(f"{ROYAL} {FULL} {FLUSH}", seats=3, credits=3)
    player.game.apply(Deal(), 3 * CREDIT + CREDIT // 2)
    player.play(RAISE, *STAND_PAT)
    assert "You raise to 3, all-in" in player.log
    assert player.log[-3:] == [
        "You take 9 from the main pot",
        "The side pot: Nines full of fours beats an ace-high flush.",
        "The main pot: A royal flush beats nines full of fours.",
    ]
    assert player.credits == 9


def test_the_pots_on_show_add_up_even_in_the_middle_of_a_round():
    player = Player(f"{ROYAL} {FULL} {FLUSH}", seats=3, credits=3)
    views = [e.view for e in player.play(Deal(), RAISE, *STAND_PAT) if isinstance(e, Frame)]
    assert all(sum(view.pots) == view.pot for view in views)
    assert (views[0].pots, views[-1].pots[0], len(views[-1].pots)) == ((3,), 9, 2)


def test_after_a_fold_the_hand_finishes_at_once():
    player = Player(f"{ROYAL} {FULL} {FLUSH}", seats=3)
    player.play(Deal())
    events = player.play(FOLD)
    assert not any(isinstance(event, Frame) for event in events)
    assert isinstance(events[-1], RoundEnded)
    assert events[-1].outcomes == ("folded",)
    assert player.view.result.startswith("Shark takes the pot")


def test_an_opponent_who_runs_out_buys_in_again():
    player = Player(f"{ROYAL} {FULL}")
    player.play(Deal())
    player.game.hand.seats[1].stack = 2
    player.call_down()
    assert player.view.seats[1].stack == 0
    player.play(Deal())
    shark = player.view.seats[1]
    assert (player.log[0], shark.stack + shark.staked - shark.won) == ("Shark buys in for 100", 100)


def test_credits_lost_at_another_table_in_mid_hand_cannot_be_bet():
    player = Player(f"{ROYAL} {FULL}")
    player.play(Deal(), CALL)
    player.balance = CREDIT
    assert player.refused(RAISE) == "You have too few credits to raise."
    player.call_down()
    assert player.credits == 6


def test_a_seed_deals_the_same_hands_however_the_earlier_ones_were_played():
    folder, caller = Player(seats=6), Player(seats=6)
    folder.play(Deal(), FOLD, Deal())
    caller.play(Deal())
    caller.call_down()
    caller.play(Deal())
    assert folder.view.player.cards == caller.view.player.cards


def test_a_move_out_of_its_time_is_refused_with_the_reason():
    player = Player(f"{ROYAL} {FULL}")
    assert player.refused(CALL) == "Deal first."
    player.play(Deal())
    assert player.refused(Deal()) == "This hand is not finished."
    assert player.refused(Draw()) == "The draw comes after this round of betting."
    player.play(CALL, CALL)
    assert player.refused(FOLD) == "Draw first: the betting goes on after that."
    player.play(*STAND_PAT)
    assert player.refused(Hold(0)) == "There is only one draw, and it is over."
