from collections import Counter
from fractions import Fraction
from itertools import count
from math import floor

import pytest
from msgspec.structs import asdict

from casino_tui.coach.learn import DrillRun
from casino_tui.core import Chance
from casino_tui.core.long_work import finish
from casino_tui.engine.game import Deal, IllegalMove
from casino_tui.engine.table import Table
from casino_tui.games.blackjack.coach.count_steps import PAIRS, SHOE, SINGLES, TRUE_COUNT
from casino_tui.games.blackjack.coach.counting.questions import (
    LENGTH,
    TrayQuestion,
    TrueCountQuestion,
    index_questions,
    tray_questions,
    true_count_questions,
)
from casino_tui.games.blackjack.coach.counting.shoe_choice import (
    ramp_for_test,
    rules_for_test,
    shoe_for_test,
)
from casino_tui.games.blackjack.coach.counting.timed_runs import Countdown, Flashcards
from casino_tui.games.blackjack.coach.counting.whole_shoe import CHECKS, ShoeTest
from casino_tui.games.blackjack.counting.count import HI_LO, Count, CountSystem
from casino_tui.games.blackjack.counting.index_sets import BEST
from casino_tui.games.blackjack.counting.method import Method
from casino_tui.games.blackjack.counting.odds.indices import derive_indices
from casino_tui.games.blackjack.counting.ramp import EXAMPLE, Ramp
from casino_tui.games.blackjack.state.actions import Action
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.rules import BlackjackRules
from tests.profiles import saved_profile


@pytest.fixture
def profile(monkeypatch):
    """Each look at the clock takes a second."""
    monkeypatch.setattr("casino_tui.core.stopwatch.monotonic", count().__next__)
    with saved_profile(seed=1) as profile:
        yield profile


def standing(profile, step):
    return next(each for each in profile.paths("blackjack")[1].steps if each.step == step)


@pytest.mark.parametrize(("drill", "at_a_time"), [(SINGLES, 1), (PAIRS, 2)])
def test_a_deck_is_counted_down_and_timed_as_a_whole_one(profile, drill, at_a_time):
    deck = Countdown(profile.db, profile.chance, Method(), pairs=at_a_time == 2)
    while deck.left:
        deck.turn()
        assert len(deck.showing) == at_a_time
    deck.answer(-HI_LO.running_count(deck.held_back))
    assert deck.result.run == DrillRun(1, 1, 52 / len(deck.seen))
    assert standing(profile, drill).mastered


def test_only_an_open_question_is_timed_and_a_better_run_is_a_record(profile):
    def run(*answers):
        cards = Flashcards(profile.db, TRUE_COUNT, [TrueCountQuestion(6, 2, -7, HI_LO)] * 2)
        for answer in answers:
            cards.answer(answer)
            assert cards.answers[-1].why == "-7 over 2 decks is -3.5, which rounds down to -4."
            cards.go_on()
        assert cards.card is None
        return cards.result

    assert run(0, 0) == (DrillRun(2, 0, 2), None, False)
    assert run(-3, -4) == (DrillRun(2, 1, 2), DrillRun(2, 1, 2), True)
    assert run(-4, -4) == (DrillRun(2, 2, 2), DrillRun(2, 2, 2), True)
    assert run(0, 0) == (DrillRun(2, 0, 2), DrillRun(2, 2, 2), False)


@pytest.mark.parametrize("decks", [1, 2, 8])
def test_trays_and_sums_are_fair_questions(decks):
    for tray in tray_questions(decks, Chance(decks)):
        assert 0 < tray.cards < 52 * tray.decks
        assert abs(tray.cards / 52 - tray.right_answers[0]) < 0.12
    sums = true_count_questions(HI_LO, decks, Chance(decks))
    for each in sums:
        assert each.right_answers == (floor(each.running / Fraction(each.decks_left)),)
    assert len(sums) == LENGTH
    assert min(sums, key=lambda each: each.running).running < 0
    assert TrayQuestion(6, 133).why == "133 cards are about 2½ decks, which leaves 3½ decks."


@pytest.mark.parametrize(
    ("rounding", "answer", "words"),
    [("truncate", -3, "rounds toward 0 to -3"), ("round", -4, "rounds to -4")],
)
def test_the_true_count_is_made_whole_in_the_players_own_way(rounding, answer, words):
    halves = CountSystem.parse("halves", rounding)
    question = TrueCountQuestion(6, 2, -7.5, halves)
    assert question.right_answers == (answer,)
    assert question.why == f"-7.5 over 2 decks is -3.8, which {words}."
    assert any(each.running % 1 for each in true_count_questions(halves, 6, Chance(1)))


def test_index_questions_turn_on_their_index():
    rules = BlackjackRules()
    indices = derive_indices(rules)
    asked = [
        each for seed in range(3) for each in index_questions(rules, indices, BEST, Chance(seed))
    ]
    best = indices.best()
    assert {each.rule for each in asked} == {best.insurance_rule, *(p.rule for p in best.plays)}
    for decision, true_count, *_ in asked:
        moves = {best.move(decision, true_count + step) for step in (-2, 2)}
        assert len(moves) == 2
    sixteens = [each for each in asked if each.rule.startswith("hard 16 against a ten")]
    assert {len(each.decision.cards) for each in sixteens} == {3}  # two cards would surrender


def take_the_test(profile, *careless, flat=()):
    """Careless in some parts of the test, and in the `flat` ones as if the count were always 0."""
    aside, indices = profile.aside(), derive_indices(BlackjackRules()).best()
    rules = rules_for_test(BlackjackRules(seats=3, penetration=0))
    shoe = finish(shoe_for_test(rules, Ramp.parse(EXAMPLE), Method(), aside.chance.below(10**9)))
    table = Table(aside.db, Blackjack, asdict(rules), stacked=shoe)
    test = ShoeTest(profile.coach, table, Ramp.parse(EXAMPLE), Method())

    def play(move):
        with test.watching(move):
            table.play(move)

    while not test.finished:
        with pytest.raises(IllegalMove):
            play(Action.HIT)
        slips = "bets" in careless and test.rounds == 0
        true = 0 if "bets" in flat else Count.of(table.view().next_shoe).value
        play(Deal((Ramp.parse(EXAMPLE).bet(true) + slips,)))
        while decision := table.decision():
            right = indices.move(decision, Count.of(decision.unseen).value)
            right = indices.chart.move(decision) if "plays" in flat else right
            play(Action.DOUBLE if "plays" in careless and len(decision.allowed) == 4 else right)
        if test.wants_count:
            running = 0 if "count" in flat else Count.of(table.view().unseen).running
            test.say_count(running + ("count" in careless))
    profile.coach.start()
    test.report()
    profile.coach.wait()
    aside.db.close()
    return test.report()


def test_a_flawless_shoe_masters_the_test_and_costs_nothing(profile):
    counts, bets, plays, result = take_the_test(profile)
    assert len(counts) == CHECKS
    assert result.run.right == result.run.asked == max(len(bets), len(plays)) > 20
    assert standing(profile, SHOE).mastered
    assert (profile.balance, profile.coach.record("blackjack").decisions) == (100_000, 0)


def test_the_report_names_each_kind_of_mistake(profile):
    report = take_the_test(profile, "count", "bets", "plays")
    counts, bets, plays = ([mark for mark in marks if not mark.correct] for marks in report[:3])
    assert len(counts) == CHECKS
    assert [mark.words for mark in bets] == [
        "You bet 11. The true count was 0, which calls for 10."
    ]
    assert len(plays) > 5
    assert all("You chose double" in mark.words and mark.cost > 0 for mark in plays)
    assert not standing(profile, SHOE).mastered


@pytest.mark.parametrize(
    ("careless", "flat"),
    [
        ((), ("count", "bets")),
        ((), ("count",)),
        ((), ("bets",)),
        ((), ("plays",)),
        (("plays",), ()),
    ],
)
def test_one_part_that_fails_is_enough_to_fail_the_test(profile, careless, flat):
    for _ in range(4):
        assert not take_the_test(profile, *careless, flat=flat).passed
        assert not standing(profile, SHOE).mastered


def test_a_good_run_with_a_slip_masters_the_test(profile):
    for _ in range(4):
        assert take_the_test(profile, "bets").passed
        assert standing(profile, SHOE).mastered


@pytest.mark.parametrize(
    ("kept", "used"),
    [("", EXAMPLE), ("0:25", EXAMPLE), ("1:5 15:50", EXAMPLE), ("3:5 4:50", "3:5 4:50")],
)
@pytest.mark.parametrize("decks", [1, 8])
def test_there_is_a_shoe_to_suit_any_ramp_that_follows_the_count(kept, used, decks):
    assert str(ramp_for_test(kept and Ramp.parse(kept), HI_LO, decks)) == used
    rules = rules_for_test(BlackjackRules(decks=decks, penetration=0))
    shoe = finish(shoe_for_test(rules, Ramp.parse(used), Method(), 1))
    assert Counter(shoe) == Counter(Blackjack.pack_for(rules))
    assert HI_LO.running_count(shoe[: len(shoe) - rules.behind_cut]) != 0
