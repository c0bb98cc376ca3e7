import pytest

from casino_tui.coach.drills.schedule import Schedule
from casino_tui.coach.drills.sources import menu
from casino_tui.coach.learn import BACKLOG, DrillRun, personal_best, record_run
from casino_tui.coach.tutors import TUTORS, scope_of
from casino_tui.store.lessons import add_run
from tests.drills import run
from tests.visits import saved_visit


@pytest.fixture
def visit():
    with saved_visit(seed=1) as visit:
        yield visit


def master(visit, game, step):
    path = visit.path(game)
    if step.text:
        path.mark_read(step)
    elif step.standard:
        add_run(
            visit.db, game, scope_of(path.course), step.name, step.standard, DrillRun(20, 20, 60)
        )
    else:
        record_run(visit.db, game, step.name, DrillRun(20, 20, 60))


@pytest.mark.parametrize("game", TUTORS)
def test_the_next_thing_leads_from_the_rules_to_the_end_of_the_path(visit, game):
    steps = [standing.step for standing in visit.path(game).steps]
    assert steps[0].text
    for place, step in enumerate(steps):
        assert (visit.path(game).mastered, visit.path(game).next) == (place, step)
        if step.standard:
            assert step.name in menu(visit.course(game, standard=step.standard))
        master(visit, game, step)
    assert visit.path(game).next.title == "Keep it fresh"


def test_a_step_is_mastered_by_its_last_drill_at_this_table(visit):
    def hard_totals():
        return visit.path("blackjack").steps[2]

    step = hard_totals().step
    assert hard_totals().words == ""
    run(visit.drill("blackjack", step.name, standard=step.standard), miss={18, 19})
    assert (hard_totals().mastered, hard_totals().words) == (True, "18 of 20")
    assert visit.path("blackjack").next == visit.path("blackjack").steps[3].step

    visit.tables["blackjack"].change_rules(seats=2)
    assert hard_totals().mastered
    visit.tables["blackjack"].change_rules(soft17="hit")
    assert not hard_totals().mastered
    visit.tables["blackjack"].change_rules(soft17="stand")

    run(visit.drill("blackjack", step.name, standard=step.standard), miss={17, 18, 19})
    assert (hard_totals().mastered, hard_totals().best.right) == (False, 18)


def test_mistakes_come_first_once_they_pile_up(visit):
    schedule = Schedule(visit.db, "blackjack", scope_of(visit.course("blackjack")))
    for total in range(BACKLOG):
        assert visit.path("blackjack").next.name == "rules"
        schedule.record_miss(f"hard:{12 + total}:10", "stand")
    assert visit.path("blackjack").next.name == "mistakes"


def test_a_personal_best_is_the_most_accurate_run_and_then_the_quickest(visit):
    runs = [
        DrillRun(10, 9, 30),
        DrillRun(10, 8, 5),
        DrillRun(10, 10, 50),
        DrillRun(10, 10, 50),
        DrillRun(20, 20, 80),
    ]
    beaten = [record_run(visit.db, "blackjack", "tray", each) for each in runs]
    assert beaten == [False, False, True, False, True]
    assert personal_best(visit.db, "blackjack", "tray") == runs[-1]
    assert personal_best(visit.db, "blackjack", "pairs") is None
