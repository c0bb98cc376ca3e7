from datetime import date

import pytest

from casino_tui.games.game import Deal
from casino_tui.games.klondike.view import GiveUp, Turn
from casino_tui.records.sitting import LeftOff, Sitting, left_off
from tests.store.released import install
from tests.visits import LOW_PAIR_OR_FLUSH, play, poker_hand, saved_visit, stack


def test_a_sitting_counts_only_its_own_rounds():
    with saved_visit() as visit:
        poker_hand(visit, LOW_PAIR_OR_FLUSH)
        visit.coach.wait()
        sitting = Sitting(visit.db, "poker")
        assert sitting.summary() == ""
        poker_hand(visit, LOW_PAIR_OR_FLUSH, 0, 2, 3, 4)
        visit.coach.wait()
        assert sitting.summary() == "Video Poker: 1 round, up 25, no mistakes."
        poker_hand(visit, LOW_PAIR_OR_FLUSH, 0, 1)
        visit.coach.wait()
        assert sitting.summary() == "Video Poker: 2 rounds, up 20, 1 mistake costing 1.95."
        assert sitting.summary(with_grades=False) == "Video Poker: 2 rounds, up 20."


def test_a_sitting_without_stakes_speaks_of_no_money():
    with saved_visit() as visit:
        sitting = Sitting(visit.db, "klondike")
        stack(visit, "klondike", relaxed=True)
        play(visit, "klondike", Deal(), GiveUp())
        assert sitting.summary() == "Klondike: 1 round."


def test_the_player_left_off_where_the_last_move_was_made():
    with saved_visit() as visit:
        assert left_off(visit.db) is None
        play(visit, "klondike", Deal())
        poker_hand(visit, LOW_PAIR_OR_FLUSH)
        assert left_off(visit.db).summary() == "You last played Video Poker today."
        play(visit, "klondike", Turn())
        assert left_off(visit.db).summary() == "You left a round of Klondike open today."


def test_an_older_save_left_off_at_its_last_round(home):
    install("format-1-full", home)
    with saved_visit() as visit:
        assert left_off(visit.db)[::2] == ("klondike", True)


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
    left = LeftOff("blackjack", date(2026, 3, 3), in_round=False)
    assert left.summary(today) == f"You last played Blackjack {when}."
