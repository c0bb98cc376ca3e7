from collections import Counter

import pytest

from casino_tui.coach.drills.sources import Sources
from casino_tui.coach.progress import accuracy_by_kind
from casino_tui.coach.video_poker.progress import accuracy_by_line
from casino_tui.core.cards import JOKER
from casino_tui.core.chance import Chance
from casino_tui.games.video_poker.machines import load_table
from casino_tui.games.video_poker.rules import PokerRules
from casino_tui.store.grades import KindTotal
from tests.drills import ask, run
from tests.strategy_cards import card_for
from tests.visits import LOW_PAIR_OR_FLUSH, poker_hand, saved_visit


@pytest.fixture
def visit():
    with saved_visit(seed=1) as visit:
        yield visit


def at(name):
    return PokerRules(table=load_table(name))


def by_line(visit, name="jacks-9-6"):
    course = visit.course("poker", rules=at(name))
    return accuracy_by_line(card_for(name), accuracy_by_kind(visit.db, course))


def test_the_walk_goes_down_the_card_and_resumes_with_what_is_not_known(visit):
    first = [question.line for question in run(visit.drill("poker", "card"))]
    assert first[:3] == sorted(first[3:6]) == [1, 2, 3]
    assert Counter(first) == dict.fromkeys(range(1, 16), 2)
    assert {line: total.decisions for line, total in by_line(visit).items()} == Counter(first)
    assert ask(visit.drill("poker", "card")).line == 16


def test_the_walk_shows_its_lines_and_then_asks_them_from_memory(visit):
    drill, shown = visit.drill("poker", "card"), []
    for _ in range(7):
        right = ask(drill).pick.choice
        shown.append(drill.lines_to_learn())
        drill.answer(right)
        drill.go_on()
    top = (" 1. Pat straight flush or better", " 2. 4 to a royal", " 3. Pat straight or better")
    assert shown[:6] == [top] * 3 + [()] * 3
    assert shown[6][0] == " 4. Three of a kind or two pair"
    ask(other := visit.drill("poker", "pairs"))
    assert other.lines_to_learn() == ()


def test_accuracy_belongs_to_a_line_of_one_machine(visit):
    poker_hand(visit, LOW_PAIR_OR_FLUSH, 0, 1)
    visit.coach.wait()
    (total,) = by_line(visit).values()
    assert (total.kind, total.decisions, total.mistakes) == ("4 to a flush", 1, 1)
    assert by_line(visit, "triple-double-9-7") == {}


def test_a_drill_plays_five_coins_on_the_machine_of_choice(visit):
    drill = visit.drill("poker", "joker", rules=at("deuces-joker-12-9"))
    drill.length = 3
    for question in run(drill, miss={0}):
        assert JOKER in question.decision.cards
        assert question.decision.coins == 5


def test_a_rare_line_that_is_always_missed_is_asked_far_more_often(visit):
    card = card_for("jacks-9-6")
    rare = next(line for line in card.lines if line.text == "3 to a royal")
    missed = {kind.key: KindTotal(kind.key, 10, 10, 0) for kind in rare.tiers[0]}

    def times_asked(accuracy):
        sources = Sources(visit.course("poker"), Chance(1), accuracy)
        return sum(sources.costly("any").line == rare.number for _ in range(40))

    assert times_asked({}) <= 1  # it is one deal in ninety, and seldom a close call
    assert times_asked(missed) >= 5
