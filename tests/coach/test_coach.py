from threading import Event

import pytest

from casino_tui.coach.advice import Verdict
from casino_tui.coach.progress import accuracy_by_kind
from casino_tui.coach.tutors import TUTORS
from casino_tui.coach.worker import Worker
from casino_tui.core.errors import CasinoError
from casino_tui.core.money import CREDIT
from casino_tui.games.blackjack.actions import Action
from casino_tui.games.blackjack.counting import Count
from casino_tui.games.game import Deal, IllegalMove
from casino_tui.games.holding import Draw, Hold
from casino_tui.store import grades
from tests.visits import LOW_PAIR_OR_FLUSH, play, poker_hand, saved_visit, stack


@pytest.fixture
def visit():
    with saved_visit(standards={"poker": "perfect"}) as visit:
        yield visit


def last_grade(visit, game):
    visit.coach.wait()
    return visit.coach.review(game).grade


def test_a_mistake_is_explained_and_priced(visit):
    poker_hand(visit, LOW_PAIR_OR_FLUSH, 0, 1)
    grade = last_grade(visit, "poker")
    assert grade.remark.rule == "Hold 4♥ 9♥ J♥ 2♥."
    # Nine hearts pay 6 and three jacks pay 1; the pair returns 13,356 over 16,215 draws.
    assert grade.cost == pytest.approx(5 * CREDIT * (57 / 47 - 13_356 / 16_215))
    assert not grade.correct


def test_ten_hands_are_one_decision_at_ten_times_the_stake(visit):
    poker_hand(visit, LOW_PAIR_OR_FLUSH, 0, 1)
    alone = last_grade(visit, "poker")
    stack(visit, "poker", LOW_PAIR_OR_FLUSH, hands=10)
    play(visit, "poker", Deal((5,)), Hold(0), Hold(1), Draw())
    assert last_grade(visit, "poker").cost == pytest.approx(10 * alone.cost)
    assert visit.coach.record("poker").decisions == 2


@pytest.mark.parametrize("held", [range(4), range(5)])
def test_equal_values_are_all_correct(visit, held):
    poker_hand(visit, "9c 9d 9h 9s 3c", *held)
    assert last_grade(visit, "poker")[:2] == (Verdict.RIGHT, 0)


def test_a_hinted_decision_does_not_count_even_after_a_quit():
    with saved_visit() as visit:
        stack(visit, "poker", LOW_PAIR_OR_FLUSH).play(Deal((5,)))
        visit.tables["poker"].mark_hinted()
    with saved_visit() as visit:
        play(visit, "poker", *map(Hold, (0, 2, 3, 4)), Draw())
        assert last_grade(visit, "poker").correct
        assert visit.coach.record("poker").decisions == 0
        poker_hand(visit, LOW_PAIR_OR_FLUSH, 0, 2, 3, 4)
        visit.coach.wait()
        assert visit.coach.record("poker").decisions == 1


@pytest.mark.parametrize(
    ("standard", "move", "verdict"),
    [
        ("chart", Action.STAND, Verdict.RIGHT),
        ("chart", Action.HIT, Verdict.BEST),
        ("chart", Action.DOUBLE, Verdict.MISTAKE),
        ("perfect", Action.STAND, Verdict.SLIP),
        ("perfect", Action.HIT, Verdict.RIGHT),
    ],
)
def test_only_following_the_standard_is_knowing_it(visit, standard, move, verdict):
    # The chart stays on 12 against a 4; with a ten in the hand, hitting is a shade better.
    visit.coach.standards["blackjack"] = standard
    stack(visit, "blackjack", "Th 4c 2d 9s")
    play(visit, "blackjack", Deal((10,)), move)
    grade = last_grade(visit, "blackjack")
    assert grade.verdict is verdict
    assert (grade.given_up > 0) == (move is not Action.HIT)
    assert grade.cost == (0 if verdict.correct else grade.given_up)
    assert visit.coach.record("blackjack").mistakes == (not verdict.correct)
    cell = accuracy_by_kind(visit.db, visit.course("blackjack"))["hard:12:4"]
    assert cell.percent == (100 if verdict is Verdict.RIGHT else 0)


def test_every_decision_of_the_round_can_be_read_until_the_next_is_made(visit):
    stack(visit, "blackjack", "6h Th Tc 6s 5d Td 9c Ks 9h  Th Th Th 7c 9h 9h 9h Tc", seats=3)
    play(visit, "blackjack", Deal((10, 10, 10)), *[Action.STAND] * 3, Deal((10, 10, 10)))
    reviews = visit.coach.reviews_now("blackjack")
    assert [review.grade.correct for review in reviews] == [False, True, True]
    play(visit, "blackjack", Action.STAND)
    assert [each.advice.kind.key for each in visit.coach.reviews_now("blackjack")] == ["hard:19:7"]


def test_no_key_waits_for_a_tutor_that_is_still_preparing(visit, monkeypatch):
    ready, tutor = Event(), TUTORS["poker"]

    def prepare(course):
        while not ready.wait(0.001):
            yield
        yield from type(tutor).prepare(tutor, course)

    monkeypatch.setattr(tutor, "prepare", prepare)
    monkeypatch.setattr(tutor, "is_prepared", lambda course: ready.is_set())
    table = stack(visit, "poker", LOW_PAIR_OR_FLUSH)
    play(visit, "poker", Deal((5,)))
    assert visit.coach.advice_now(table.decision()) is None
    play(visit, "poker", Draw())
    assert visit.coach.reviews_now("poker") == []
    assert visit.coach.is_grading("poker")
    with pytest.raises(IllegalMove, match="still being worked out"):
        visit.drill("poker", "any").answer("")

    stack(visit, "blackjack", "Th 4c 2d 9s")
    play(visit, "blackjack", Deal((10,)), Action.STAND)
    assert len(visit.coach.reviews_now("blackjack")) == 1

    ready.set()
    assert not last_grade(visit, "poker").correct


def test_a_tutor_may_grade_the_bet_as_the_cards_are_dealt(visit, monkeypatch):
    table = stack(visit, "blackjack", "Th 6c Td 9s")
    play(visit, "blackjack", Deal((10,)))
    advice = visit.coach.advice_now(table.decision())
    play(visit, "blackjack", Action.STAND)
    before, seen = table.view(), []

    def advise_bet(settings, view, balance, bets, standard):
        seen.append((view, bets))
        return advice, Action.HIT

    monkeypatch.setattr(TUTORS["blackjack"], "advise_bet", advise_bet)
    play(visit, "blackjack", Deal((500,)))
    assert seen == [(before, (500,))]
    assert [review.grade.correct for review in visit.coach.reviews("blackjack")] == [False]
    assert visit.db.value("SELECT step FROM decisions ORDER BY id DESC") == 0


def test_a_flag_sets_the_standard_for_one_run_and_an_option_for_good():
    with saved_visit() as visit:
        assert [visit.coach.standards[game] for game in TUTORS] == ["basic", "chart"]
    with saved_visit(standards={"poker": "simple", "blackjack": "count"}) as visit:
        assert visit.coach.standards["poker"] == "simple"
        visit.coach.standards["blackjack"] = "perfect"
        with pytest.raises(CasinoError, match="choose from chart, count, perfect"):
            visit.coach.standards["blackjack"] = "simple"
    with saved_visit(practice=True) as visit:
        assert [visit.coach.standards[game] for game in TUTORS] == ["basic", "perfect"]


def test_a_decision_left_ungraded_is_finished_at_the_next_start():
    with saved_visit() as visit:
        table = stack(visit, "poker", LOW_PAIR_OR_FLUSH)
        table.play(Deal((5,)))
        table.play(Draw())
        assert len(grades.ungraded(visit.db)) == 1
    for _ in range(2):
        with saved_visit() as visit:
            visit.coach.start()
            visit.coach.wait()
            assert not grades.ungraded(visit.db)
            assert visit.coach.record("poker")[1:3] == (1, 1)


@pytest.mark.parametrize(("hole", "once_shown"), [("5s", 1), ("9s", 0)])
def test_the_hole_card_is_counted_only_once_it_is_shown(visit, hole, once_shown):
    table = stack(visit, "blackjack", f"Th 6c 4d {hole} 8h", decks=1)
    table.play(Deal((10,)))
    assert Count.of(table.view().unseen) == (1, 49)
    table.play(Action.STAND)
    assert Count.of(table.view().unseen).running == 1 + once_shown


def test_the_count_restarts_with_a_shuffle(visit):
    table = stack(visit, "blackjack", "Th Tc Td Ts", decks=1, penetration=0)
    table.play(Deal((10,)))
    assert Count.of(table.view().next_shoe).true == -4
    table.play(Action.STAND)
    assert Count.of(table.view().next_shoe) == (0, 52)


def test_urgent_work_goes_between_the_steps_of_long_work():
    worker, done, begun, go_on = Worker(), [], Event(), Event()

    def long_work():
        begun.set()
        go_on.wait()
        yield
        done.append("long")

    worker.submit(long_work)
    dropped = worker.submit(lambda: done.append("stale"))
    worker.start()
    begun.wait()
    worker.submit(lambda: done.append("urgent"), urgent=True)
    dropped.cancel()
    go_on.set()
    worker.wait()
    worker.stop(patience=1)
    assert done == ["urgent", "long"]


@pytest.mark.parametrize(
    "damage", ["choice = 'Zz'", "situation = json_set(situation, '$.coins', 9)"]
)
def test_a_damaged_decision_does_not_spoil_the_next_start(visit, damage):
    table = stack(visit, "poker")
    for move in (Deal((5,)), Draw(), Deal((5,)), Draw()):
        table.play(move)
    visit.db.run(f"UPDATE decisions SET {damage} WHERE id = 2")
    visit.coach.start()
    visit.coach.wait()
    assert visit.coach.record("poker").decisions == 1


@pytest.mark.parametrize(
    ("cards", "remark"),
    [
        ("Ah Ad Kc 9s", "Never take even money."),
        ("Th Ad 9c 9s", "Never take insurance."),
    ],
)
def test_insurance_is_spoken_of_as_the_table_offers_it(visit, cards, remark):
    stack(visit, "blackjack", cards)
    play(visit, "blackjack", Deal((10,)), Action.INSURE)
    grade = last_grade(visit, "blackjack")
    assert grade.remark.rule == remark
    assert grade.cost == pytest.approx(10 * CREDIT * (1 / 2 - 3 / 2 * 95 / 309))


def test_a_coached_game_may_have_fixed_stakes(visit, monkeypatch):
    monkeypatch.setitem(TUTORS, "draw", TUTORS["poker"])
    play(visit, "draw", Deal())
    assert visit.tables["draw"].in_round


def test_a_paused_worker_begins_nothing_until_it_is_hurried():
    worker = Worker()
    worker.pause(60)
    worker.start()
    work = worker.submit(lambda: "done", urgent=True)
    with pytest.raises(TimeoutError):
        work.result(timeout=0.05)
    worker.hurry(work)
    assert work.result(timeout=10) == "done"
    worker.stop(patience=10)
