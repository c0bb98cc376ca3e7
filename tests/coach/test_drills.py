from statistics import median

import pytest
from msgspec.structs import replace

from casino_tui.coach.accuracy import accuracy_by_category
from casino_tui.coach.drills.drill import DrillOptions
from casino_tui.coach.drills.schedule import GAPS, Schedule
from casino_tui.coach.drills.sources import Sources, menu
from casino_tui.core import Chance, HandType, evaluate, parse_cards
from casino_tui.core.blackjack import is_soft, points
from casino_tui.core.errors import CasinoError
from casino_tui.engine.game import Deal
from casino_tui.games.blackjack.state.actions import Action
from casino_tui.games.video_poker.paytables.machines import load_table
from casino_tui.store.codec import to_json
from casino_tui.store.grades import CategoryTotal
from tests.drills import ask, run
from tests.profiles import LOW_PAIR_OR_FLUSH, play, poker_hand, saved_profile, stack

LENGTH = 20

both_games = pytest.mark.parametrize("game", ["poker", "blackjack"])


@pytest.fixture
def profile():
    with saved_profile(seed=1) as profile:
        yield profile


@both_games
def test_every_drill_on_the_menu_runs_and_costs_nothing(profile, game):
    balance = profile.balance
    for source in menu(profile.study(game)):
        drill = profile.drill(game, source, options=DrillOptions(3))
        run(drill, miss={2})
        assert drill.right == 2
    assert profile.balance == balance


@pytest.mark.parametrize(
    ("game", "source", "fits"),
    [
        ("poker", "pairs", lambda cards: evaluate(cards).type is HandType.PAIR),
        ("blackjack", "soft", is_soft),
        ("blackjack", "pairs", lambda cards: len({points(card.rank) for card in cards}) == 1),
    ],
)
def test_one_kind_of_hand(profile, game, source, fits):
    assert all(fits(asked.decision.cards) for asked in run(profile.drill(game, source)))


@both_games
def test_close_calls_are_much_closer_than_other_hands(profile, game):
    def margin(source):
        drill = profile.drill(game, source)
        drill.length = 7
        questions = run(drill)
        return median(asked.options[0].value - asked.rival.value for asked in questions)

    assert margin("close-calls") < margin("any") / 3


def test_a_drill_follows_the_table(profile):
    profile.tables["poker"].change_rules(table=load_table("deuces-full-pay"))
    assert "deuces" in menu(profile.study("poker"))
    assert ask(profile.drill("poker", "any")).decision.rules.table.deuces_wild


def test_a_drill_can_have_rules_of_its_own(profile):
    table = profile.tables["blackjack"]
    one_deck = replace(table.rules, decks=1)
    assert ask(profile.drill("blackjack", "any", rules=one_deck)).decision.rules == one_deck
    assert table.rules.decks == 6


@pytest.mark.parametrize(("flags", "coins"), [({}, 5), ({"bet": 2}, 2)])
def test_a_drill_plays_five_coins_unless_told_otherwise(flags, coins):
    with saved_profile(game="poker", flags=flags) as profile:
        assert ask(profile.drill("poker", "royals")).decision.coins == coins


def test_what_is_missed_on_one_machine_is_not_asked_or_learnt_on_another(profile):
    poker_hand(profile, LOW_PAIR_OR_FLUSH, 0, 1, bet=1)
    drill = profile.drill("poker", "pairs")
    run(drill, miss={LENGTH - 1})
    bonus = replace(drill.study.rules, table=load_table("double-bonus-10-7"))
    with pytest.raises(CasinoError, match="No mistakes on record"):
        profile.drill("poker", "mistakes", rules=bonus)
    assert accuracy_by_category(profile.db, profile.study("poker", rules=bonus)) == {}
    assert ask(profile.drill("poker", "mistakes")).decision.cards[:2] == tuple(parse_cards("4h 4c"))


def test_an_item_is_learnt_only_against_the_rival_that_tempted_the_player(profile):
    schedule = Schedule(profile.db, "poker")
    schedule.record_miss("aces", "two-pair")
    for _ in GAPS:
        schedule.record_right("aces", {"one-ace", "nothing"})
    assert not schedule.learnt()
    for _ in GAPS:
        schedule.record_right("aces", {"two-pair", "nothing"})
    assert [(each.category, each.rival) for each in schedule.learnt()] == [("aces", "two-pair")]
    assert (schedule.asked, schedule.missed) == (7, 1)


def test_what_the_player_misses_is_asked_more(profile):
    study = profile.study("blackjack")
    weak = {f"hard:{total}:{up}" for total in (10, 11) for up in range(1, 11)}

    def asked(accuracy):
        sources = Sources(study, Chance(1), accuracy)
        return sum(sources.costly("hard").category.key in weak for _ in range(10))

    assert (
        asked({key: CategoryTotal(key, 10, 8, 0) for key in weak}) >= 4
    )  # of a fifth of the chart
    assert asked({key: CategoryTotal(key, 100, 0, 0) for key in weak}) <= 1


@both_games
def test_a_missed_category_comes_back_in_new_cards_until_it_is_learnt(profile, game):
    drill = profile.drill(game, "any")
    missed, *later = run(drill, miss={0})
    again = later[2]
    assert again.category == missed.category
    assert again.decision.cards != missed.decision.cards
    assert [item.category for item in drill.schedule.learnt()] == [missed.category.key]
    assert [(answer.advice, times) for answer, times in drill.to_work_on()] == [(missed, 1)]


def test_own_mistakes_come_from_the_history(profile):
    with pytest.raises(CasinoError, match="No mistakes on record"):
        profile.drill("poker", "mistakes")
    poker_hand(profile, LOW_PAIR_OR_FLUSH, 0, 1)
    profile.coach.wait()
    first, *later = run(profile.drill("poker", "mistakes"))
    assert first.decision == profile.coach.review("poker").choice.decision
    assert {asked.category for asked in later} == {first.category}


def test_progress_is_saved_and_shows_by_cell_of_the_chart():
    with saved_profile() as profile:
        missed = run(profile.drill("blackjack", "hard"), miss={LENGTH - 1})[-1]
    with saved_profile() as profile:
        items = profile.drill("blackjack", "any").schedule.to_learn()
        assert [item.category for item in items] == [missed.category.key]
        cells = accuracy_by_category(profile.db, profile.study("blackjack"))
        assert sum(cell.decisions for cell in cells.values()) == LENGTH
        assert cells[missed.category.key].mistakes == 1


def test_an_item_saved_under_a_category_that_is_no_longer_asked_can_still_be_learnt(profile):
    drill = profile.drill("blackjack", "hard")
    drill.schedule.record_miss("gone", "too", "hard", to_json(ask(drill).decision))
    run(drill)
    assert [item.category for item in drill.schedule.learnt()] == ["gone"]


def test_a_mistake_at_the_table_is_asked_by_the_strategy_that_it_broke(profile):
    profile.coach.grading["blackjack"] = "perfect"
    stack(profile, "blackjack", "Th 4c 2d 9s")
    play(profile, "blackjack", Deal((10,)), Action.STAND)  # as the chart says
    profile.coach.wait()
    profile.coach.grading["blackjack"] = "chart"
    assert ask(profile.drill("blackjack", "mistakes")).picks == (Action.HIT,)


def test_a_seed_asks_what_the_first_release_asked(profile):
    profile.coach.prepare(profile.study("poker"))
    drill = profile.drill("poker", "royals")
    profile.coach.wait()
    assert drill.question().decision.cards == tuple(parse_cards("Qd Ad 2h Kd 7s"))


def test_a_short_drill_neither_masters_a_step_nor_undoes_it(profile):
    def mastered_after(questions, miss=()):
        run(profile.drill("poker", "any", options=DrillOptions(questions)), miss)
        return profile.path("poker").mastered

    assert mastered_after(LENGTH - 1) == 0
    assert mastered_after(LENGTH + 1) == 1
    assert mastered_after(2, miss={0, 1}) == 1


@both_games
def test_a_test_asks_the_same_questions_whatever_the_answers(game):
    def asked(miss):
        with saved_profile(f"Missed {len(miss)}", seed=1) as profile:
            drill = profile.drill(game, "any", options=DrillOptions(8, is_test=True))
            questions = run(drill, miss)
            assert [number - 1 for number, _ in drill.misses] == miss
            assert bool(drill.schedule.to_learn()) == bool(miss)
            return [question.decision for question in questions]

    assert asked([0, 1]) == asked([])


def test_a_test_shows_no_lines_to_learn(profile):
    source = next(name for name, topic in menu(profile.study("poker")).items() if topic.teaches)
    for is_test in (False, True):
        ask(drill := profile.drill("poker", source, options=DrillOptions(is_test=is_test)))
        assert bool(drill.lines_to_learn()) is not is_test
