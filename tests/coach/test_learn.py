import pytest

from casino_tui.app.catalog import TUTORS
from casino_tui.coach.drills.schedule import Schedule
from casino_tui.coach.drills.sources import menu
from casino_tui.coach.learn import BACKLOG, DrillRun, personal_best, record_run
from casino_tui.games.blackjack.coach.count_steps import PAIRS, TRAY
from casino_tui.store.drills import add_run
from tests.drills import run
from tests.profiles import saved_profile


@pytest.fixture
def profile():
    with saved_profile(seed=1) as profile:
        yield profile


def master(profile, game, step):
    path = profile.path(game)
    if step.is_lesson:
        path.mark_done(step)
    elif step.grade_by:
        add_run(
            profile.db,
            game,
            path.study.rules_key,
            step.name,
            step.grade_by,
            DrillRun(20, 20, 60),
        )
    else:
        record_run(profile.db, game, step, DrillRun(20, 20, 60))


@pytest.mark.parametrize("game", TUTORS)
def test_the_next_thing_leads_from_the_rules_to_the_end_of_the_path(profile, game):
    steps = [standing.step for standing in profile.path(game).steps]
    assert steps[0].is_lesson
    for place, step in enumerate(steps):
        assert (profile.path(game).mastered, profile.path(game).next) == (place, step)
        if step.grade_by:
            assert step.name in menu(profile.study(game, grade_by=step.grade_by))
        master(profile, game, step)
    assert profile.path(game).next.title == "Keep it fresh"


def test_a_step_is_mastered_by_its_last_drill_at_this_table(profile):
    def hard_totals():
        return profile.path("blackjack").steps[2]

    step = hard_totals().step
    assert hard_totals().words == ""
    run(profile.drill("blackjack", step.name, grade_by=step.grade_by), miss={18, 19})
    assert (hard_totals().mastered, hard_totals().words) == (True, "18 of 20")
    assert profile.path("blackjack").next == profile.path("blackjack").steps[3].step

    profile.tables["blackjack"].change_rules(seats=2)
    assert hard_totals().mastered
    profile.tables["blackjack"].change_rules(soft17="hit")
    assert not hard_totals().mastered
    profile.tables["blackjack"].change_rules(soft17="stand")

    run(profile.drill("blackjack", step.name, grade_by=step.grade_by), miss={17, 18, 19})
    assert (hard_totals().mastered, hard_totals().best.right) == (False, 18)


def test_mistakes_come_first_once_they_pile_up(profile):
    schedule = Schedule(profile.db, "blackjack", profile.study("blackjack").rules_key)
    for total in range(BACKLOG):
        assert profile.path("blackjack").next.name == "rules"
        schedule.record_miss(f"hard:{12 + total}:10", "stand")
    assert profile.path("blackjack").next.name == "mistakes"


def test_a_personal_best_is_the_most_accurate_run_and_then_the_quickest(profile):
    runs = [
        DrillRun(10, 9, 30),
        DrillRun(10, 8, 5),
        DrillRun(10, 10, 50),
        DrillRun(10, 10, 50),
        DrillRun(20, 20, 80),
    ]
    beaten = [record_run(profile.db, "blackjack", TRAY, each) for each in runs]
    assert beaten == [False, False, True, False, True]
    assert personal_best(profile.db, "blackjack", TRAY) == runs[-1]
    assert personal_best(profile.db, "blackjack", PAIRS) is None
