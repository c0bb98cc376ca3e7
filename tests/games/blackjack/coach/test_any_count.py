"""The player's own system and indices: what they are graded by, and what is kept with each."""

import json
from itertools import product

import pytest
from msgspec.structs import replace

from casino_tui.coach.learn import DrillRun, record_run
from casino_tui.core import Chance
from casino_tui.core.long_work import finish
from casino_tui.core.money import CREDIT
from casino_tui.engine.game import Deal
from casino_tui.games.blackjack.coach import analysis
from casino_tui.games.blackjack.coach.counting.questions import index_questions
from casino_tui.games.blackjack.counting.count import SYSTEM_NAMES, CountSystem
from casino_tui.games.blackjack.counting.index_file import from_csv
from casino_tui.games.blackjack.counting.index_sets import BEST, ILLUSTRIOUS
from casino_tui.games.blackjack.counting.method import Method
from casino_tui.games.blackjack.counting.ramp import EXAMPLE, BadRamp, Ramp
from casino_tui.games.blackjack.counting.settings import CountSettings, read_indices
from casino_tui.games.blackjack.state.actions import Action, full_shoe
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.store import ledger
from tests.profiles import play, saved_profile, stack

BY_COUNT = {"blackjack": "count"}
HEADING = "hand,up,index,at_or_above,below\n"
# Nobody's real index: a play that only this set makes.
HITS_18 = f"{HEADING}18,6,5,stand,hit\n"
EIGHTEEN_V_6 = "Th 6c 8d Ts 2c 9h"
RULES = BlackjackRules()
KO = CountSystem.parse("ko")


def settings_of(profile):
    return profile.preferences[CountSettings]


@pytest.mark.parametrize("name", SYSTEM_NAMES)
def test_a_counter_who_follows_the_indices_and_the_ramp_is_never_marked_wrong(name, soak):
    if not soak and name not in ("hi-lo", "ko", "halves"):
        pytest.skip("One system of each kind will do for a quick run.")
    method = Method(CountSystem.parse(name))
    indices = finish(analysis.taught_steps(RULES, method))
    # It sits out the worst shoes.
    low = method.system.count_like(-2, RULES.decks)
    text = f"{low}:0 {low + 1}:10 {Ramp.example(method.system, RULES.decks)}"
    ramp, departures, sat_out = Ramp.parse(text, method.system), 0, 0
    with saved_profile(
        seed=1, grading=BY_COUNT, settings={"system": name, "ramp": text}
    ) as profile:
        ledger.post(profile.db, "top_up", 10**6 * CREDIT)
        table = stack(profile, "blackjack", others=6)
        profile.coach.start()
        for _ in range(rounds := 2_000 if soak else 100):
            bet = ramp.bet(method.count(table.view().next_shoe).value)
            sat_out += not bet
            play(profile, "blackjack", Deal((bet,)))
            while decision := table.decision():
                move = indices.move(decision, method.count(decision.unseen).value)
                departures += move is not indices.chart.move(decision)
                play(profile, "blackjack", move)
            reviews = profile.coach.reviews_now("blackjack")
            assert {review.grade.verdict for review in reviews} == {"right"}
        record = profile.coach.record("blackjack")
    assert record.mistakes == 0
    assert record.decisions > 2 * (rounds - sat_out)
    assert min(departures, sat_out) >= rounds / 100


def test_a_method_reads_back_and_the_usual_one_is_empty():
    systems = (KO, CountSystem.parse("halves", "round"), CountSystem.parse("-1 0 1 1 1 1 1 0 0 -1"))
    for parts in product(systems, (BEST, ILLUSTRIOUS, from_csv(HITS_18))):
        assert Method.parse(str(Method(*parts))) == Method(*parts)
    assert str(CountSettings().method) == ""


def test_a_ramp_and_indices_stay_with_their_system_and_outlast_their_file(tmp_path):
    (file := tmp_path / "mine.csv").write_text(HITS_18)
    with saved_profile() as profile:
        profile.change_settings(ramp=EXAMPLE, indices=read_indices(str(file)))
        profile.change_settings(system="ko")
        assert (settings_of(profile).ramp, settings_of(profile).method) == ("", Method(KO))
        profile.change_settings(ramp="-25:10 0:50", indices="illustrious")
    file.unlink()
    with saved_profile() as profile:
        assert settings_of(profile).ramp == "-25:10 0:50"
        assert settings_of(profile).method == Method(KO, ILLUSTRIOUS)
    with saved_profile(settings={"system": "hi-lo"}) as profile:
        assert settings_of(profile).ramp == EXAMPLE
        profile.change_settings(indices="best")
        profile.change_settings(indices="own")
        assert settings_of(profile).method.indices == from_csv(HITS_18)
        with pytest.raises(BadRamp, match="not from -20"):
            profile.change_settings(ramp="-25:10 0:50")


def test_a_ramp_given_as_a_flag_is_dropped_with_its_system():
    with saved_profile(settings={"system": "zen", "ramp": "2:10 5:80"}) as profile:
        profile.change_settings(system="hi-lo")
        assert settings_of(profile).ramp == ""


def test_a_decision_is_graded_and_drilled_by_the_method_that_it_was_made_with():
    with saved_profile(grading=BY_COUNT, settings={"indices": HITS_18}) as profile:
        stack(profile, "blackjack", EIGHTEEN_V_6)
        play(profile, "blackjack", Deal((10,)), Action.HIT, Action.HIT)
        profile.coach.wait()
        profile.db.run("UPDATE decisions SET correct = NULL, verdict = NULL")
    with saved_profile(grading=BY_COUNT, settings={"system": "ko"}) as profile:
        profile.coach.start()
        profile.coach.wait()
        assert list(profile.db.rows("SELECT verdict FROM decisions")) == [("right",), ("mistake",)]
        asked = profile.drill("blackjack", "mistakes").question_now()
        assert Method.parse(asked.decision.method) == Method(indices=from_csv(HITS_18))
        assert asked.situation.note.startswith("True count 0")


def test_an_unbalanced_count_is_graded_by_its_running_count():
    settings = {"system": "ko", "ramp": "-21:5 -20:10 0:50"}
    with saved_profile(grading=BY_COUNT, settings=settings) as profile:
        stack(profile, "blackjack", EIGHTEEN_V_6)
        play(profile, "blackjack", Deal((50,)), Action.STAND)
        profile.coach.wait()
        bet, stay = profile.coach.reviews("blackjack")
    assert bet.grade.remark.spoiler == "The running count was -20, which calls for 10."
    assert stay.advice.situation.note == "Running count -20 (5.9 decks left)"


def test_each_system_has_its_own_path_and_records():
    def path(profile):
        return {each.step.name: each for each in profile.paths("blackjack")[1].steps}

    with saved_profile() as profile:
        for name in ("count", "indices"):
            record_run(profile.db, "blackjack", path(profile)[name].step, DrillRun(20, 20, 30))
        profile.change_settings(indices="illustrious")
        assert (path(profile)["count"].mastered, path(profile)["indices"].mastered) == (True, False)
        with_true_count = set(path(profile))
        profile.change_settings(system="ko")
        assert with_true_count - set(path(profile)) == {"true", "tray", "true-count"}
        assert not path(profile)["count"].mastered


@pytest.mark.parametrize("book", [-1, 0, 1])
def test_the_drill_asks_only_the_set_and_takes_a_books_numbers(book):
    derived = analysis.indices(RULES, Method().system)
    taught = ILLUSTRIOUS.taught(derived)
    asked = [
        q for seed in range(4) for q in index_questions(RULES, derived, ILLUSTRIOUS, Chance(seed))
    ]
    assert {q.rule for q in asked} == {taught.insurance_rule, *(p.rule for p in taught.plays)}
    for question in asked:
        answer = taught.shifted(book).move(question.decision, question.at_count)
        assert answer in question.right_answers
    assert sum(len(set(q.right_answers)) == 1 for q in asked) > 0.9 * len(asked)


@pytest.mark.parametrize("name", ["ko", "omega-2", "halves"])
def test_a_point_of_any_count_is_worth_what_a_shoe_tilted_by_its_tags_gains(name):
    system, rules = CountSystem.parse(name), replace(RULES, decks=8)
    full, mean = full_shoe(8), system.imbalance / 52
    tilted = [
        tuple(
            round(n - way * n * (tag - mean) / 16) for n, tag in zip(full, system.tags, strict=True)
        )
        for way in (1, -1)
    ]
    high, low = (finish(analysis.edge(rules, shoe)) for shoe in tilted)
    rich, poor = (Method(system).count(shoe).richness for shoe in tilted)
    a_point = finish(analysis.edge_per_count(rules, system))
    assert a_point == pytest.approx((high - low) / (rich - poor), rel=0.15)


def test_stats_price_each_round_by_the_system_that_counted_it(casino):
    """Each system sees two rounds. The second is 50 over the mean bet, after 2 3 4 5 6 5."""
    earned = 0
    for name, count in (("hi-lo", 3), ("omega-2", 5)):
        with saved_profile(settings={"system": name}) as profile:
            stack(profile, "blackjack", "2h 3c 4d 5s 6h 5d 9h 9c 9d 9s", decks=2)
            play(profile, "blackjack", Deal((10,)), Action.STAND, Deal((110,)), Action.STAND)
        a_point = analysis.edge_per_count(BlackjackRules(decks=2), CountSystem.parse(name))
        earned += 50 * count * finish(a_point)
    figures = json.loads(casino("stats", "--json"))["games"]["blackjack"]
    assert figures["earned_by_counting"] == pytest.approx(earned, abs=0.005)


@pytest.mark.parametrize("rounding", ["floor", "truncate", "round"])
def test_what_counting_earned_is_the_same_however_the_player_rounds(casino, rounding):
    """The second bet is 50 over the mean, at a true count of -2.08."""
    with saved_profile(settings={"true_count": rounding}) as profile:
        stack(profile, "blackjack", "Th Tc Td Ts 9h 9c 9d 9s", decks=2)
        play(profile, "blackjack", Deal((10,)), Action.STAND, Deal((110,)), Action.STAND)
    a_point = finish(analysis.edge_per_count(BlackjackRules(decks=2), Method().system))
    figures = json.loads(casino("stats", "--json"))["games"]["blackjack"]
    assert figures["earned_by_counting"] == pytest.approx(50 * -3 * a_point, abs=0.005)
