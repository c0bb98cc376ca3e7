from concurrent.futures import wait
from threading import Event

import pytest

from casino_tui.app.catalog import TUTORS
from casino_tui.coach.accuracy import accuracy_by_category
from casino_tui.coach.advice import Verdict
from casino_tui.coach.worker import Worker
from casino_tui.core.errors import CasinoError
from casino_tui.core.money import CREDIT
from casino_tui.engine.game import Deal, IllegalMove
from casino_tui.engine.holding import Draw, Hold
from casino_tui.games.blackjack.counting.count import Count
from casino_tui.games.blackjack.state.actions import Action
from casino_tui.store import grades
from tests.profiles import LOW_PAIR_OR_FLUSH, play, poker_hand, saved_profile, stack


@pytest.fixture
def profile():
    with saved_profile(grading={"poker": "perfect"}) as profile:
        yield profile


def last_grade(profile, game):
    profile.coach.wait()
    return profile.coach.review(game).grade


def test_a_mistake_is_explained_and_priced(profile):
    poker_hand(profile, LOW_PAIR_OR_FLUSH, 0, 1)
    grade = last_grade(profile, "poker")
    assert grade.remark.rule == "Hold 4♥ 9♥ J♥ 2♥."
    # Nine hearts pay 6 and three jacks pay 1; the pair returns 13,356 over 16,215 draws.
    assert grade.cost == pytest.approx(5 * CREDIT * (57 / 47 - 13_356 / 16_215))
    assert not grade.correct


def test_ten_hands_are_one_decision_at_ten_times_the_stake(profile):
    poker_hand(profile, LOW_PAIR_OR_FLUSH, 0, 1)
    alone = last_grade(profile, "poker")
    stack(profile, "poker", LOW_PAIR_OR_FLUSH, hands=10)
    play(profile, "poker", Deal((5,)), Hold(0), Hold(1), Draw())
    assert last_grade(profile, "poker").cost == pytest.approx(10 * alone.cost)
    assert profile.coach.record("poker").decisions == 2


@pytest.mark.parametrize("held", [range(4), range(5)])
def test_equal_values_are_all_correct(profile, held):
    poker_hand(profile, "9c 9d 9h 9s 3c", *held)
    assert last_grade(profile, "poker")[:2] == (Verdict.RIGHT, 0)


def test_a_hinted_decision_does_not_count_even_after_a_quit():
    with saved_profile() as profile:
        stack(profile, "poker", LOW_PAIR_OR_FLUSH).play(Deal((5,)))
        profile.tables["poker"].mark_hinted()
    with saved_profile() as profile:
        play(profile, "poker", *map(Hold, (0, 2, 3, 4)), Draw())
        assert last_grade(profile, "poker").correct
        assert profile.coach.record("poker").decisions == 0
        poker_hand(profile, LOW_PAIR_OR_FLUSH, 0, 2, 3, 4)
        profile.coach.wait()
        assert profile.coach.record("poker").decisions == 1


@pytest.mark.parametrize(
    ("grade_by", "move", "verdict"),
    [
        ("chart", Action.STAND, Verdict.RIGHT),
        ("chart", Action.HIT, Verdict.BEST),
        ("chart", Action.DOUBLE, Verdict.MISTAKE),
        ("perfect", Action.STAND, Verdict.SLIP),
        ("perfect", Action.HIT, Verdict.RIGHT),
    ],
)
def test_only_following_the_strategy_is_knowing_it(profile, grade_by, move, verdict):
    # The chart stays on 12 against a 4; with a ten in the hand, hitting is a shade better.
    profile.coach.grading["blackjack"] = grade_by
    stack(profile, "blackjack", "Th 4c 2d 9s")
    play(profile, "blackjack", Deal((10,)), move)
    grade = last_grade(profile, "blackjack")
    assert grade.verdict is verdict
    assert (grade.given_up > 0) == (move is not Action.HIT)
    assert grade.cost == (0 if verdict.correct else grade.given_up)
    assert profile.coach.record("blackjack").mistakes == (not verdict.correct)
    cell = accuracy_by_category(profile.db, profile.study("blackjack"))["hard:12:4"]
    assert cell.percent == (100 if verdict is Verdict.RIGHT else 0)


def test_every_decision_of_the_round_can_be_read_until_the_next_is_made(profile):
    stack(profile, "blackjack", "6h Th Tc 6s 5d Td 9c Ks 9h  Th Th Th 7c 9h 9h 9h Tc", seats=3)
    play(profile, "blackjack", Deal((10, 10, 10)), *[Action.STAND] * 3, Deal((10, 10, 10)))
    reviews = profile.coach.reviews_now("blackjack")
    assert [review.grade.correct for review in reviews] == [False, True, True]
    play(profile, "blackjack", Action.STAND)
    assert [each.advice.category.key for each in profile.coach.reviews_now("blackjack")] == [
        "hard:19:7"
    ]


def test_no_key_waits_for_a_tutor_that_is_still_preparing(profile, monkeypatch):
    ready, tutor = Event(), TUTORS["poker"]

    def prepare(study):
        while not ready.wait(0.001):
            yield
        yield from type(tutor).prepare(tutor, study)

    monkeypatch.setattr(tutor, "prepare", prepare)
    monkeypatch.setattr(tutor, "is_prepared", lambda study: ready.is_set())
    table = stack(profile, "poker", LOW_PAIR_OR_FLUSH)
    play(profile, "poker", Deal((5,)))
    assert profile.coach.advice_now(table.decision()) is None
    play(profile, "poker", Draw())
    assert profile.coach.reviews_now("poker") == []
    assert profile.coach.is_grading("poker")
    with pytest.raises(IllegalMove, match="still being worked out"):
        profile.drill("poker", "any").answer("")

    stack(profile, "blackjack", "Th 4c 2d 9s")
    play(profile, "blackjack", Deal((10,)), Action.STAND)
    assert len(profile.coach.reviews_now("blackjack")) == 1

    ready.set()
    assert not last_grade(profile, "poker").correct


def test_a_tutor_may_grade_the_bet_as_the_cards_are_dealt(profile, monkeypatch):
    table = stack(profile, "blackjack", "Th 6c Td 9s")
    play(profile, "blackjack", Deal((10,)))
    advice = profile.coach.advice_now(table.decision())
    play(profile, "blackjack", Action.STAND)
    before, seen = table.view(), []

    def advise_deal(preferences, view, balance, deal, grade_by):
        seen.append((view, deal.bets))
        return advice, Action.HIT

    monkeypatch.setattr(TUTORS["blackjack"], "advise_deal", advise_deal)
    play(profile, "blackjack", Deal((500,)))
    assert seen == [(before, (500,))]
    assert [review.grade.correct for review in profile.coach.reviews("blackjack")] == [False]
    assert profile.db.value("SELECT step FROM decisions ORDER BY id DESC") == 0


def test_a_flag_sets_the_grading_for_one_run_and_an_option_for_good():
    with saved_profile() as profile:
        assert [profile.coach.grading[game] for game in TUTORS] == ["basic", "chart"]
    with saved_profile(grading={"poker": "simple", "blackjack": "count"}) as profile:
        assert profile.coach.grading["poker"] == "simple"
        profile.coach.grading["blackjack"] = "perfect"
        with pytest.raises(CasinoError, match="choose from chart, count, perfect"):
            profile.coach.grading["blackjack"] = "simple"
    with saved_profile(practice=True) as profile:
        assert [profile.coach.grading[game] for game in TUTORS] == ["basic", "perfect"]


def test_a_decision_left_ungraded_is_finished_at_the_next_start():
    with saved_profile() as profile:
        table = stack(profile, "poker", LOW_PAIR_OR_FLUSH)
        table.play(Deal((5,)))
        table.play(Draw())
        assert len(grades.ungraded(profile.db)) == 1
    for _ in range(2):
        with saved_profile() as profile:
            profile.coach.start()
            profile.coach.wait()
            assert not grades.ungraded(profile.db)
            assert profile.coach.record("poker")[1:3] == (1, 1)


@pytest.mark.parametrize(("hole", "once_shown"), [("5s", 1), ("9s", 0)])
def test_the_hole_card_is_counted_only_once_it_is_shown(profile, hole, once_shown):
    table = stack(profile, "blackjack", f"Th 6c 4d {hole} 8h", decks=1)
    table.play(Deal((10,)))
    assert Count.of(table.view().unseen) == Count(1, 49)
    table.play(Action.STAND)
    assert Count.of(table.view().unseen).running == 1 + once_shown


def test_the_count_restarts_with_a_shuffle(profile):
    table = stack(profile, "blackjack", "Th Tc Td Ts", decks=1, penetration=0)
    table.play(Deal((10,)))
    assert Count.of(table.view().next_shoe).value == -4
    table.play(Action.STAND)
    assert Count.of(table.view().next_shoe) == Count(0, 52)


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
def test_a_damaged_decision_does_not_spoil_the_next_start(profile, damage):
    table = stack(profile, "poker")
    for move in (Deal((5,)), Draw(), Deal((5,)), Draw()):
        table.play(move)
    profile.db.run(f"UPDATE decisions SET {damage} WHERE id = 2")
    profile.coach.start()
    profile.coach.wait()
    assert profile.coach.record("poker").decisions == 1


@pytest.mark.parametrize(
    ("cards", "remark"),
    [
        ("Ah Ad Kc 9s", "Never take even money."),
        ("Th Ad 9c 9s", "Never take insurance."),
    ],
)
def test_insurance_is_spoken_of_as_the_table_offers_it(profile, cards, remark):
    stack(profile, "blackjack", cards)
    play(profile, "blackjack", Deal((10,)), Action.INSURE)
    grade = last_grade(profile, "blackjack")
    assert grade.remark.rule == remark
    assert grade.cost == pytest.approx(10 * CREDIT * (1 / 2 - 3 / 2 * 95 / 309))


def test_a_coached_game_may_have_fixed_stakes(profile, monkeypatch):
    monkeypatch.setitem(TUTORS._found, "draw", TUTORS["poker"])
    play(profile, "draw", Deal())
    assert profile.tables["draw"].in_round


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


@pytest.mark.parametrize(("first", "then"), [(0.5, 60), (60, 0.01)])
def test_the_last_pause_is_the_one_that_counts(first, then):
    worker = Worker()
    worker.pause(first)
    work = worker.submit(lambda: "done")
    worker.start()
    wait([work], timeout=0.05)  # for the worker to begin its first pause
    worker.pause(then)
    wait([work], timeout=0.7 if then > first else 10)
    assert work.done() == (then < first)
    worker.pause(0)
    worker.stop(patience=10)
