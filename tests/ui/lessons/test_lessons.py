"""Every lesson of every game, played to its end."""

import re

import pytest

from casino_tui.app.casino_app import CasinoApp
from casino_tui.app.catalog import GAMES, LESSONS
from casino_tui.core.cards import CARDS
from casino_tui.core.money import CREDIT
from casino_tui.games.blackjack.counting.count import SYSTEM_NAMES
from casino_tui.games.blackjack.counting.settings import CountSettings
from casino_tui.games.video_poker.paytables.machines import load_table
from casino_tui.ui.lessons.lesson import LETTERS, MultipleChoice
from casino_tui.ui.lessons.painter import LINES, LessonFrame, words_of
from casino_tui.ui.lessons.screen import start_step
from tests.profiles import play_at_random, saved_profile
from tests.ui.driver import LARGE, SMALL, playing, practice_app

EVERY_LESSON = [(game, name) for game in LESSONS for name in LESSONS[game].scripts]
OFFER = "Press i for a one-minute lesson"


def find(profile, game, name):
    paths = profile.paths(game)
    return next((path, each) for path in paths for each in path.steps if each.step.name == name)


def keys_of(step):
    keys = step.keys
    return LETTERS[keys.options.index(keys.right)] if isinstance(keys, MultipleChoice) else keys


async def begin(player, game, name):
    path, mastery = find(player.app.profile, game, name)
    start_step(player.app.screen, path, mastery.step)
    await player.settle()
    await player.settle()
    return player.app.screen


async def play_through(player, game, name):
    """At each step all the words are on show, all that is pointed at is there, and x is no use."""
    screen = await begin(player, game, name)
    while True:
        frame, _ = screen.frame()
        assert len(words_of(frame, SMALL[0] - 2)) <= LINES, frame
        assert all(screen.surface.canvas.place_of(CARDS.get(at, at)) for at in frame.points_at)
        if (step := screen.step) is None:
            break
        assert not find(player.app.profile, game, name)[1].mastered
        assert max(len(step.answer) + 2, len(step.hint)) <= SMALL[0] - 2, step
        assert "Not that one" in await player.press("x")
        assert screen.step is step
        await player.press(keys_of(step))
        assert screen.step is not step, player.text
    assert find(player.app.profile, game, name)[1].mastered
    screen.profile.coach.wait()
    assert screen.sitting.so_far().mistakes == 0, "the coach disagrees with the lesson"
    return screen


def test_each_game_has_a_first_lesson_and_every_script_is_on_a_path():
    profile = practice_app().profile
    for game in GAMES:
        steps = [each.step for path in profile.paths(game) for each in path.steps]
        assert steps[0].is_lesson
        assert {step.name for step in steps if step.is_lesson} == set(LESSONS[game].scripts)


@pytest.mark.parametrize(("game", "name"), EVERY_LESSON)
async def test_a_lesson_is_mastered_by_doing_and_touches_nothing_else(game, name):
    async with playing(app := practice_app()) as player:
        balance, settings = app.profile.balance, app.profile.preferences.as_flags()
        await play_through(player, game, name)
        assert (app.profile.balance, app.profile.preferences.as_flags()) == (balance, settings)
        assert app.profile.tables[game].is_new


@pytest.mark.parametrize(
    ("game", "cards_at_the_end"),
    [("poker", "A flush! It pays 30"), ("blackjack", "your 10 wins 15"), ("draw", "nothing")],
)
async def test_the_answers_have_the_figures_of_the_table(game, cards_at_the_end):
    """The gain is that of the rounds which the answers tell of."""
    gains = {"poker": (3 - 1) + (30 - 5), "blackjack": 10 + 20 + 15, "draw": 17 - 8}
    async with playing(practice_app(), LARGE) as player:
        screen = await play_through(player, game, "rules")
        assert cards_at_the_end in player.text
        assert screen.sitting.so_far().net == gains[game] * CREDIT


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("blackjack", {"decks": 1, "hole_card": "none", "surrender": "early", "seats": 3}),
        ("blackjack", {"max_hands": 1, "double": "10-11", "others": 2, "soft17": "hit"}),
        ("poker", {"table": load_table("deuces-nsu"), "hands": 5}),
    ],
)
async def test_the_strategy_is_read_at_the_players_own_table(game, rules):
    async with playing(app := practice_app(game, **rules)) as player:
        screen = await play_through(player, game, "reading")
        assert screen.profile.study(game).rules_key == app.profile.study(game).rules_key


@pytest.mark.parametrize("system", SYSTEM_NAMES)
def test_counting_is_taught_in_the_players_system_and_fits(system):
    profile = practice_app(settings={"system": system}).profile
    for mastery in profile.paths("blackjack")[1].steps:
        if mastery.step.name in ("hi-lo", "true"):
            lesson = LESSONS["blackjack"].scripts[mastery.step.name](profile, None)
            first = lesson.steps[0]
            for step in lesson.steps:
                assert len(words_of(LessonFrame(step.says, step.question), 78)) <= LINES, step
                assert max(len(step.answer) + 2, len(step.hint)) <= 78, step
            if mastery.step.name == "true":
                exact = profile.preferences[CountSettings].method.count(first.game.view().unseen)
                assert (exact.decks_left, f"{exact.value:+}") == (4, lesson.steps[2].keys.right)


@pytest.mark.parametrize(
    ("system", "name", "count"), [("ko", "hi-lo", "-18"), ("halves", "hi-lo", "+2.5")]
)
async def test_the_count_that_is_asked_for_is_the_tables_own(system, name, count):
    async with playing(practice_app(settings={"system": system})) as player:
        screen = await play_through(player, "blackjack", name)
        assert screen.lesson.steps[-2].keys.right == count
        assert re.search(rf"Running count +{re.escape(count)} ", player.text)


async def test_a_wrong_play_is_not_made_and_escape_masters_nothing():
    async with playing(app := practice_app()) as player:
        screen = await begin(player, "blackjack", "rules")
        assert "Not that one. Press h to hit." in await player.press("space s d t o b")
        assert [len(hand.cards) for hand in screen.view.hands] == [2]
        await player.press("escape")
        assert app.profile.path("blackjack").mastered == 0


async def test_the_help_in_a_lesson_explains_the_words_of_its_own_game():
    async with playing(practice_app()) as player:
        await begin(player, "klondike", "rules")
        await player.press("space 3 h 1 2 4 1 question_mark")
        assert player.app.screen._games() == ["klondike"]


async def test_a_held_key_goes_no_further_than_one_step():
    async with playing(practice_app()) as player:
        screen = await begin(player, "poker", "rules")
        await player.press("space 1 3")
        await player.press("space " * 9, apart=0.03)
        assert screen.step.keys == "m"


@pytest.mark.parametrize("size", [SMALL, (160, 48)])
async def test_cards_may_be_clicked_or_dragged_but_only_to_where_the_lesson_asks(size):
    def at(card):
        return tuple(map(int, screen.surface.canvas.place_of(CARDS[card]).center))

    async with playing(practice_app(), size) as player:
        screen = await begin(player, "klondike", "rules")
        await player.click("space")
        assert "Not that one" in await player.click_at(*at("9h"))
        assert "is home" in await player.click_at(*at("Ad"))
        assert "column 1 is empty" in await player.drag(at("9h"), at("Ts"))
        await player.press("g u")
        assert screen.step.keys == "4 1"
        assert screen.table.in_round


async def test_the_end_offers_the_next_lesson_or_the_table():
    async with playing(app := practice_app(room="learn")) as player:
        await play_through(player, "poker", "rules")
        assert (await player.press("space")).startswith(" Reading the strategy")
        assert "✓ 1 How to play" in await player.press("escape")
        await play_through(player, "draw", "rules")
        await player.press("space")
        assert app.screen.table is app.profile.tables["draw"]


def test_a_lesson_read_in_an_earlier_version_is_still_mastered():
    profile = practice_app().profile
    for game, name in (("poker", "rules"), ("poker", "reading"), ("blackjack", "hi-lo")):
        profile.notices.mark_shown(f"{game}.learn.{name}")
        assert find(profile, game, name)[1].mastered


@pytest.mark.parametrize("game", GAMES)
async def test_a_new_table_offers_the_lesson_once_and_space_plays_past_it(game):
    with saved_profile(game=game, settings={"animation": False}) as profile:
        async with playing(app := CasinoApp(profile, game)) as player:
            assert OFFER in player.text
            await player.press("escape")
            app.open(game)
            assert OFFER not in await player.settle()
    with saved_profile("other", game=game, settings={"animation": False}) as profile:
        async with playing(CasinoApp(profile, game)) as player:
            assert OFFER not in await player.press("space")
            assert not profile.tables[game].is_new


async def test_the_offer_outlasts_klondikes_own_question_and_can_be_clicked():
    with saved_profile() as profile:
        async with playing(CasinoApp(profile)) as player:
            assert OFFER in await player.press("4 1")
            assert (await player.click(OFFER)).startswith(" How to play")


@pytest.mark.parametrize("options", [{"practice": True}, {"seed": 1}, {}])
async def test_no_lesson_is_offered_in_practice_or_to_one_who_has_played(options):
    with saved_profile(**options) as profile:
        if not options:
            play_at_random(profile, "blackjack", 1)
        async with playing(CasinoApp(profile, "blackjack")) as player:
            assert OFFER not in player.text
