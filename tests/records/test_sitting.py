from datetime import date

import pytest

from casino_tui.app.catalog import GAMES
from casino_tui.engine.game import Deal
from casino_tui.games.klondike.state.view import GiveUp, Turn
from casino_tui.records.sitting import LeftOff, Sitting, left_off
from tests.profiles import LOW_PAIR_OR_FLUSH, play, poker_hand, saved_profile, stack
from tests.store.released import install


def test_a_sitting_counts_only_its_own_rounds():
    with saved_profile() as profile:
        poker_hand(profile, LOW_PAIR_OR_FLUSH)
        profile.coach.wait()
        sitting = Sitting(profile.db, GAMES["poker"])
        assert sitting.summary() == ""
        poker_hand(profile, LOW_PAIR_OR_FLUSH, 0, 2, 3, 4)
        profile.coach.wait()
        assert sitting.summary() == "Video Poker: 1 round, up 25, no mistakes."
        poker_hand(profile, LOW_PAIR_OR_FLUSH, 0, 1)
        profile.coach.wait()
        assert sitting.summary() == "Video Poker: 2 rounds, up 20, 1 mistake costing 1.95."
        assert sitting.summary(with_grades=False) == "Video Poker: 2 rounds, up 20."


def test_a_sitting_without_stakes_speaks_of_no_money():
    with saved_profile() as profile:
        sitting = Sitting(profile.db, GAMES["klondike"])
        stack(profile, "klondike", relaxed=True)
        play(profile, "klondike", Deal(), GiveUp())
        assert sitting.summary() == "Klondike: 1 round."


def test_the_player_left_off_where_the_last_move_was_made():
    with saved_profile() as profile:
        assert left_off(profile.db, GAMES) is None
        play(profile, "klondike", Deal())
        poker_hand(profile, LOW_PAIR_OR_FLUSH)
        assert left_off(profile.db, GAMES).summary() == "You last played Video Poker today."
        play(profile, "klondike", Turn())
        assert left_off(profile.db, GAMES).summary() == "You left a round of Klondike open today."


def test_an_older_save_left_off_at_its_last_round(home):
    install("format-1-full", home)
    with saved_profile() as profile:
        assert left_off(profile.db, GAMES)[::2] == (GAMES["klondike"], True)


@pytest.mark.parametrize(
    ("today", "when"),
    [
        (date(2026, 3, 4), "yesterday"),
        (date(2026, 3, 9), "on Tuesday"),
        (date(2026, 3, 10), "on 3 March"),
        (date(2027, 1, 1), "on 3 March 2026"),
    ],
)
def test_the_day_is_told_as_people_would(today, when):
    left = LeftOff(GAMES["blackjack"], date(2026, 3, 3), in_round=False)
    assert left.summary(today) == f"You last played Blackjack {when}."
