import json
import re

import pytest

from casino_tui.core.long_work import finish
from casino_tui.core.money import CREDIT
from casino_tui.engine.game import Deal
from casino_tui.games.blackjack.coach.analysis import edge_per_count
from casino_tui.games.blackjack.coach.bets import BetDecision, ramp_bets
from casino_tui.games.blackjack.counting.count import HI_LO
from casino_tui.games.blackjack.counting.ramp import BadRamp
from casino_tui.games.blackjack.counting.settings import CountSettings
from casino_tui.games.blackjack.state.actions import Action
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.store import ledger
from tests.profiles import play, saved_profile, stack

RAMP = "-1:0 0:10 2:40 3:80 4:120"
COUNTER = {"grading": {"blackjack": "count"}, "settings": {"ramp": RAMP}}
LOW_CARDS = "2h 3c 4d 5s 6h 5d"  # a round that leaves a running count of +6
HIGH_CARDS = "Th Tc Td Ts"


def bet_after(profile, cards, *bets, decks=2):
    """Stay through one round, and bet on the next. Returns the review of that bet."""
    table = stack(profile, "blackjack", f"{cards} 9h 9c 9d 9s", decks=decks)
    play(profile, "blackjack", Deal((10,)), Action.STAND)
    table.change_rules(seats=len(bets))
    play(profile, "blackjack", Deal(bets))
    return profile.coach.reviews("blackjack")[0]


@pytest.mark.parametrize(
    ("cards", "bets", "right"),
    [
        (LOW_CARDS, (80,), True),
        (LOW_CARDS, (10,), False),
        (LOW_CARDS, (80, 80), True),
        (LOW_CARDS, (80, 10), False),
        (HIGH_CARDS, (500,), False),
        (HIGH_CARDS, (1,), True),
    ],
)
def test_a_bet_is_held_to_the_ramp(cards, bets, right):
    with saved_profile(**COUNTER) as profile:
        grade = bet_after(profile, cards, *bets).grade
    assert (grade.correct, grade.cost) == (right, 0)


@pytest.mark.parametrize(
    ("running", "others", "right", "wrong"),
    [
        (-5, 1, [(0, 0)], [(1, 0), (10, 10)]),
        (-5, 0, [(1, 0)], [(10, 0)]),
        (0, 1, [(10, 0), (0, 10)], [(0, 0), (10, 10)]),
        (6, 1, [(80, 80)], [(80, 0), (80, 10)]),
    ],
)
def test_a_ramp_may_sit_out_or_play_two_hands(running, others, right, wrong):
    rules, ramp = BlackjackRules(seats=2, others=others), "-1:0 0:10 3:2x80"
    bet = BetDecision(rules=rules, running=running, unseen=104, ramp=ramp, balance=10**5, stake=0)
    assert list(filter(bet.is_on_ramp, right + wrong)) == right


def test_only_the_spoiler_tells_the_count():
    with saved_profile(**COUNTER) as profile:
        _, advice, grade = bet_after(profile, LOW_CARDS, 25)
    assert grade.remark.text() == (
        "That bet is off your ramp. The true count was +3, which calls for 80."
    )
    shown = [grade.remark.text(spoilers=False), advice.category.words, advice.pick.words]
    assert not re.search(r"\d", " ".join(shown))


def test_all_that_is_left_is_the_right_bet_when_the_ramp_asks_for_more():
    with saved_profile(**COUNTER) as profile:
        ledger.post(profile.db, "stake", -940 * CREDIT)
        assert bet_after(profile, LOW_CARDS, 50).grade.correct


@pytest.mark.parametrize("plan", [{"settings": {"ramp": RAMP}}, {**COUNTER, "settings": {}}])
def test_bets_are_graded_only_by_the_count_and_with_a_ramp(plan):
    with saved_profile(**plan) as profile:
        stack(profile, "blackjack", HIGH_CARDS)
        play(profile, "blackjack", Deal((500,)))
        assert profile.coach.reviews_now("blackjack") == []


def test_a_kept_ramp_fits_the_table():
    with saved_profile() as profile:
        with pytest.raises(BadRamp, match="limit of 500"):
            profile.change_settings(ramp="1:100 2:600")
        profile.change_settings(ramp=RAMP)
    with saved_profile() as profile:
        assert ramp_bets(profile.preferences[CountSettings].ramp) == [1, 10, 40, 80, 120]


def test_a_point_of_the_true_count_is_worth_about_half_a_percent():
    assert finish(edge_per_count(BlackjackRules(decks=2), HI_LO)) == pytest.approx(
        0.0055, abs=0.0007
    )


@pytest.mark.parametrize(
    ("cards", "bet", "counts"), [(LOW_CARDS, 110, 150), (HIGH_CARDS, 110, -150), (LOW_CARDS, 10, 0)]
)
def test_stats_show_the_luck_that_was_earned_by_betting_with_the_count(casino, cards, bet, counts):
    """The second bet is 50 over the mean, at a true count of +3 or -3."""
    with saved_profile() as profile:
        stack(profile, "blackjack", f"{cards} 9h 9c 9d 9s", decks=2)
        play(profile, "blackjack", Deal((10,)), Action.STAND, Deal((bet,)), Action.STAND)
    figures = json.loads(casino("stats", "--json"))["games"]["blackjack"]
    a_point = finish(edge_per_count(BlackjackRules(decks=2), HI_LO))
    assert figures["earned_by_counting"] == pytest.approx(counts * a_point, abs=0.005)
    assert list(figures["result"]) == ["house_edge", "mistakes", "luck"]
    assert ("earned by counting" in casino("stats")) == bool(counts)


@pytest.mark.parametrize(
    ("cards", "right"), [("Th Tc Td Ts Kh Kc", True), ("9h 9c 9d 8s 8h 8c", False)]
)
def test_sitting_out_is_reviewed_but_has_no_round_to_be_saved_with(cards, right):
    with saved_profile(**COUNTER) as profile:
        stack(profile, "blackjack", f"{cards} 9h 9c 9d 9s", decks=2, others=1)
        play(profile, "blackjack", Deal((10,)))
        while profile.tables["blackjack"].in_round:
            play(profile, "blackjack", Action.STAND)
        profile.coach.wait()
        before = profile.coach.record("blackjack")
        play(profile, "blackjack", Deal((0,)))
        ((_, _, grade),) = profile.coach.reviews_now("blackjack")
        assert grade.correct == right
        assert grade.remark.text().startswith(
            f"Sitting out is {'on' if right else 'off'} your ramp"
        )
        assert profile.coach.record("blackjack") == before
