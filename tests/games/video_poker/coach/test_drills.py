from collections import Counter

import pytest

from casino_tui.coach.accuracy import accuracy_by_category
from casino_tui.coach.drills.sources import Sources
from casino_tui.core.cards import JOKER
from casino_tui.core.chance import Chance
from casino_tui.games.video_poker.coach.categories import accuracy_by_line
from casino_tui.games.video_poker.paytables.machines import load_table
from casino_tui.games.video_poker.state.rules import PokerRules
from casino_tui.store.grades import CategoryTotal
from tests.drills import ask, run
from tests.profiles import LOW_PAIR_OR_FLUSH, poker_hand, saved_profile
from tests.strategy_cards import card_for


@pytest.fixture
def profile():
    with saved_profile(seed=1) as profile:
        yield profile


def at(name):
    return PokerRules(table=load_table(name))


def by_line(profile, name="jacks-9-6"):
    study = profile.study("poker", rules=at(name))
    return accuracy_by_line(card_for(name), accuracy_by_category(profile.db, study))


def test_the_walk_goes_down_the_card_and_resumes_with_what_is_not_known(profile):
    first = [question.line for question in run(profile.drill("poker", "card"))]
    assert first[:3] == sorted(first[3:6]) == [1, 2, 3]
    assert Counter(first) == dict.fromkeys(range(1, 16), 2)
    assert {line: total.decisions for line, total in by_line(profile).items()} == Counter(first)
    assert ask(profile.drill("poker", "card")).line == 16


def test_the_walk_shows_its_lines_and_then_asks_them_from_memory(profile):
    drill, shown = profile.drill("poker", "card"), []
    for _ in range(7):
        right = ask(drill).pick.choice
        shown.append(drill.lines_to_learn())
        drill.answer(right)
        drill.go_on()
    top = (" 1. Pat full house or better", " 2. 4 to a royal", " 3. Three of a kind")
    assert shown[:6] == [top] * 3 + [()] * 3
    assert shown[6][0] == " 4. Pat flush or straight"
    ask(other := profile.drill("poker", "pairs"))
    assert other.lines_to_learn() == ()


def test_accuracy_belongs_to_a_line_of_one_machine(profile):
    poker_hand(profile, LOW_PAIR_OR_FLUSH, 0, 1)
    profile.coach.wait()
    (total,) = by_line(profile).values()
    assert (total.category, total.decisions, total.mistakes) == ("4 to a flush", 1, 1)
    assert by_line(profile, "triple-double-9-7") == {}


def test_a_drill_plays_five_coins_on_the_machine_of_choice(profile):
    drill = profile.drill("poker", "joker", rules=at("deuces-joker-12-9"))
    drill.length = 3
    for question in run(drill, miss={0}):
        assert JOKER in question.decision.cards
        assert question.decision.coins == 5


def test_a_rare_line_that_is_always_missed_is_asked_far_more_often(profile):
    card = card_for("jacks-9-6")
    rare = next(line for line in card.lines if line.text == "3 to a royal")
    missed = {category.key: CategoryTotal(category.key, 10, 10, 0) for category in rare.tiers[0]}

    def times_asked(accuracy):
        sources = Sources(profile.study("poker"), Chance(1), accuracy)
        return sum(sources.costly("any").line == rare.number for _ in range(40))

    assert times_asked({}) <= 1  # it is one deal in ninety, and seldom a close call
    assert times_asked(missed) >= 5


def test_each_exception_is_drilled_beside_its_near_miss(profile):
    card = card_for("jacks-9-6", "perfect")
    drill, plays = profile.drill("poker", "exceptions", grade_by="basic"), []
    for _ in range(2 * len(card.exceptions)):
        advice = ask(drill)
        plays.append(card.play(advice.decision.cards))
        drill.answer(advice.pick.choice)
        drill.go_on()
    for pair in zip(plays[::2], plays[1::2], strict=True):
        assert pair[0].line == pair[1].line
        assert [play.exception for play in pair].count(None) == 1
    assert {play.exception for play in plays} == {None, *card.exceptions}
