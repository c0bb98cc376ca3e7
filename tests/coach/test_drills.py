from statistics import median

import pytest

from casino_tui.coach.drills.count import Countdown
from casino_tui.coach.drills.drill import LENGTH, Drill, menu
from casino_tui.coach.drills.schedule import Schedule
from casino_tui.coach.progress import accuracy_by_kind
from casino_tui.core import Chance, HandType, evaluate
from casino_tui.core.blackjack import is_soft, points
from casino_tui.core.errors import CasinoError
from casino_tui.games.video_poker.reader import load_table
from tests.visits import LOW_PAIR_OR_FLUSH, poker_hand, saved_visit

both_games = pytest.mark.parametrize("game", ["poker", "blackjack"])


@pytest.fixture
def visit():
    with saved_visit(seed=1) as visit:
        yield visit


def run(drill, miss=()):
    """Answer the whole drill, wrongly at these places. Returns the questions."""
    for place in range(LENGTH):
        drill.answer(drill.question_now().options[-1 if place in miss else 0].choice)
        drill.go_on()
    assert drill.finished
    return [answer.advice for answer in drill.answers]


@both_games
def test_every_drill_on_the_menu_runs_and_costs_nothing(visit, game):
    balance = visit.balance
    for source in menu(visit, game):
        drill = Drill(visit, game, source)
        run(drill, miss={LENGTH - 1})
        assert drill.right == LENGTH - 1
    assert visit.balance == balance


@pytest.mark.parametrize(
    ("game", "source", "fits"),
    [
        ("poker", "pairs", lambda cards: evaluate(cards).type is HandType.PAIR),
        ("blackjack", "soft", is_soft),
        ("blackjack", "pairs", lambda cards: len({points(card.rank) for card in cards}) == 1),
    ],
)
def test_one_kind_of_hand(visit, game, source, fits):
    assert all(fits(asked.decision.cards) for asked in run(Drill(visit, game, source)))


@both_games
def test_close_calls_are_much_closer_than_other_hands(visit, game):
    def margin(source):
        questions = run(Drill(visit, game, source))
        return median(asked.options[0].value - asked.rival.value for asked in questions)

    assert margin("close-calls") < margin("any") / 3


def test_a_drill_follows_the_table(visit):
    visit.tables["poker"].change_rules(table=load_table("deuces-full-pay"))
    assert "deuces" in menu(visit, "poker")
    assert Drill(visit, "poker", "any").question_now().decision.rules.table.deuces_wild


@both_games
def test_a_missed_kind_comes_back_in_new_cards_until_it_is_learnt(visit, game):
    drill = Drill(visit, game, "any")
    missed, *later = run(drill, miss={0})
    again = later[2]
    assert again.kind == missed.kind
    assert again.decision.cards != missed.decision.cards
    assert [lesson.kind for lesson in drill.schedule.learnt()] == [missed.kind]
    assert [(answer.advice, times) for answer, times in drill.to_work_on()] == [(missed, 1)]


def test_own_mistakes_come_from_the_history(visit):
    with pytest.raises(CasinoError, match="No mistakes on record"):
        Drill(visit, "poker", "mistakes")
    poker_hand(visit, LOW_PAIR_OR_FLUSH, 0, 1)
    visit.coach.wait()
    first, *later = run(Drill(visit, "poker", "mistakes"))
    assert first.decision == visit.coach.review("poker").choice.decision
    assert {asked.kind for asked in later} == {"four to a flush"}


def test_progress_is_saved_and_shows_by_cell_of_the_chart():
    with saved_visit() as visit:
        missed = run(Drill(visit, "blackjack", "hard"), miss={LENGTH - 1})[-1]
    with saved_visit() as visit:
        assert [lesson.kind for lesson in Schedule(visit.db, "blackjack").to_learn()] == [
            missed.kind
        ]
        cells = accuracy_by_kind(visit.db, "blackjack")
        assert sum(cell.decisions for cell in cells.values()) == LENGTH
        assert cells[missed.kind].mistakes == 1


@pytest.mark.parametrize("seed", range(5))
def test_a_countdown_is_the_hi_lo_sum_of_the_cards_seen(seed):
    deck = Countdown(Chance(seed))
    while deck.left:
        deck.turn()
    assert len({*deck.seen, *deck.held_back}) == 52
    assert deck.count == sum((card.rank <= 6) - (card.rank >= 10) for card in deck.seen)
