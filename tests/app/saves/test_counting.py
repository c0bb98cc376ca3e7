"""All that an older save counted was by Hi-Lo."""

import sqlite3
from contextlib import closing

import pytest

from casino_tui.games.blackjack.counting.method import Method
from casino_tui.games.blackjack.counting.settings import CountSettings
from tests.profiles import saved_profile
from tests.store.released import install, rows_in

NO_COUNTING = """
    DELETE FROM settings; DELETE FROM drill_runs; UPDATE decisions SET standard = 'perfect';
"""
SHOE_TEST = "INSERT INTO drill_runs VALUES (NULL, 1, 'blackjack', '', 'shoe', '', 100, {}, 60)"


def older_save(home, script=""):
    path = install("format-2-full", home)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    return path


def shoe_test(profile):
    return profile.paths("blackjack")[1].steps[-1]


def test_the_counts_and_the_ramp_are_those_of_hi_lo(home):
    totals = "SELECT rules, true_count, rounds, wagered FROM count_totals"
    before = rows_in(older_save(home), totals)
    with saved_profile() as profile:
        assert list(profile.db.rows(f"{totals} WHERE scale = ''")) == before != []
        settings = profile.preferences[CountSettings]
        assert (settings.method, settings.ramp) == (Method(), "1:10 2:40")
        profile.change_settings(system="zen")
        assert profile.preferences[CountSettings].ramp == ""


@pytest.mark.parametrize(("missed", "mastered"), [(5, True), (7, False)])
def test_a_shoe_test_keeps_the_pass_mark_that_it_was_taken_under(home, missed, mastered):
    older_save(home, SHOE_TEST.format(missed))
    with saved_profile() as profile:
        assert shoe_test(profile).mastered is mastered
        profile.change_settings(system="ko")
        assert shoe_test(profile).last is None


@pytest.mark.parametrize(
    "sign",
    [
        "",
        SHOE_TEST.format(50),
        """INSERT INTO settings VALUES ('settings', '{"count": false}')""",
        """INSERT INTO settings VALUES ('notices', '{"blackjack.learn.hi-lo": true}')""",
        """INSERT INTO settings VALUES ('standards', '{"blackjack": "count"}')""",
        "UPDATE decisions SET standard = 'count' WHERE game = 'blackjack'",
    ],
)
def test_a_player_who_has_counted_is_no_beginner(home, sign):
    older_save(home, NO_COUNTING + sign)
    with saved_profile() as profile:
        assert profile.has_begun("counting") is bool(sign)
