"""The files of each released format open whole."""

import json
from functools import partial
from types import SimpleNamespace

import pytest

from casino_tui.app.catalog import GAMES, TUTORS
from casino_tui.core.money import CREDIT
from casino_tui.engine.game import Deal
from casino_tui.engine.holding import Draw
from casino_tui.games.blackjack.state.actions import Action
from casino_tui.games.draw.state import betting
from casino_tui.games.klondike.state.view import GiveUp, Turn, Undo
from casino_tui.store import history
from casino_tui.store.codec import to_data
from casino_tui.store.settings import load_settings
from tests.profiles import audit, play, saved_profile
from tests.store.released import FULL_FILES, SAVES, install, play_on, rows_in

PLAIN, FULL = "format-1", "format-1-full"

# For a field that an upgrade renames or reshapes: from its old value, the fields that replace it.
UPGRADED = {"strict": lambda old: {}}  # now among the standards


@pytest.fixture(params=FULL_FILES)
def full(request, home):
    install(request.param, home)
    file = SAVES / f"{request.param}.sqlite3"
    expected = json.loads(file.with_suffix(".json").read_text(encoding="utf-8"))
    return SimpleNamespace(rows=partial(rows_in, file), expected=expected)


def assert_kept(old, new, where):
    """All the plain data in `old` is in `new`, which may have more fields."""
    if isinstance(old, dict):
        for name, value in old.items():
            for now, kept in (UPGRADED[name](value) if name in UPGRADED else {name: value}).items():
                assert now in new, f"{where}.{now} is gone"
                assert_kept(kept, new[now], f"{where}.{now}")
    elif isinstance(old, list):
        for place, (each, now) in enumerate(zip(old, new, strict=True)):
            assert_kept(each, now, f"{where}[{place}]")
    else:
        assert new == old, where


def plain(value):
    return json.loads(json.dumps(to_data(value)))


@pytest.mark.parametrize(
    ("file", "game", "moves", "cards", "net"),
    [
        (PLAIN, "poker", [Draw()], "2s 2d Kc Qc Jc / 2s 2d Kc Qc 6c / 2s 2d Kc Qc Ad", 135),
        (PLAIN, "blackjack", [Action.DOUBLE, Action.STAND], "8h 3c Kd / 8d Ah v 6c Ts 9c", 75),
        (PLAIN, "draw", [Draw(), betting.Action.CALL], "Ah Ad Kh Kd Js", 10),
        (PLAIN, "klondike", [Turn(), GiveUp()], "3 home As Ad Ac", -37),
        (
            FULL,
            "poker",
            [Draw(), Deal((4,)), Draw()],
            "3s Jc 9d 5h 4s / 2d 8c 9h Js 7h / Kd Ts Jh Ah Qd",
            4,
        ),
        (FULL, "klondike", [Undo(), Undo(), Turn(), GiveUp()], "0 home", 0),
    ],
)
def test_the_open_round_of_each_game_plays_out(home, file, game, moves, cards, net):
    install(file, home)
    with saved_profile() as profile:
        play(profile, game, *moves)
        *_, last = (played for played in history.every_round(profile.db) if played.game == game)
        assert (last.cards, last.net) == (cards, net * CREDIT)
        audit(profile.db)


def test_the_open_rounds_play_on_to_the_same_cards_and_money(full):
    with saved_profile() as profile:
        for game, ending in full.expected["played_on"].items():
            assert profile.tables[game].in_round
            assert play_on(profile, game) == ending
        audit(profile.db)


def test_no_field_of_a_game_falls_back_on_its_default(full):
    with saved_profile() as profile:
        for game, snapshot in full.rows("SELECT game, snapshot FROM tables"):
            table = profile.tables[game]
            assert table.hinted
            assert_kept(json.loads(snapshot), plain(table._game), game)


def test_no_setting_falls_back_on_its_default(full):
    with saved_profile() as profile:
        grading = {game: profile.coach.grading[game] for game in TUTORS}
        now = {"settings": profile.preferences.as_flags(), "standards": grading}
        profile.change_settings(system="ko")
        now["settings"] |= {f"{k} for ko": v for k, v in profile.preferences.as_flags().items()}
        for game in GAMES:
            table = profile.tables[game]
            now |= {f"{game}.rules": table.rules, f"{game}.bets": {"bets": table.bets}}
        for name, value in full.rows("SELECT name, value FROM settings"):
            assert_kept(
                json.loads(value), plain(now.get(name) or load_settings(profile.db, name)), name
            )


def test_every_lesson_is_kept(full):
    query = "SELECT game, source, asked, missed, streak, due, example FROM lessons ORDER BY 1, 2, 3"
    with saved_profile() as profile:
        for (*old, example), (*new, now) in zip(
            full.rows(query), profile.db.rows(query), strict=True
        ):
            assert new == old
            assert_kept(json.loads(example or "{}"), json.loads(now or "{}"), old[0])


def test_every_decision_keeps_its_grade(full):
    query = """
        SELECT id, game, round, step, choice, hinted, correct, cost, remark
        FROM decisions WHERE correct IS NOT NULL ORDER BY id
    """
    with saved_profile() as profile:
        assert list(profile.db.rows(query)) == full.rows(query)
        profile.coach.start()
        profile.coach.wait()
        assert not profile.db.value("SELECT count(*) FROM decisions WHERE correct IS NULL")


def test_the_history_reads_as_the_release_exported_it(full, casino):
    released = full.expected["export"]
    for row in released:
        del row["time"]  # it is local
    assert_kept(released, json.loads(casino("export", "--format", "json")), "export")


def test_the_statistics_are_those_that_the_release_gave(home, casino):
    install(FULL, home)
    poker = {"rounds": 17, "staked": 36, "returned": 4009, "best_win": 3995}
    poker |= {"decisions": 16, "mistakes": 15}
    poker |= {"result": {"house_edge": -0.32, "mistakes": -14.4, "luck": 3987.72}}
    blackjack = {"rounds": 15, "decisions": 21, "mistakes": 12, "hands": {"surrender": 3}}
    blackjack |= {"result": {"mistakes": -97.31}}  # its house edge left out the cut card
    games = {"poker": poker, "blackjack": blackjack, "draw": {"best_win": 48}}
    released = {"balance": 5563, "topped_up": 1000, "games": games}
    assert_kept(released, json.loads(casino("stats", "--json")), "stats")


def test_settings_and_lessons_are_in_use(home):
    install(PLAIN, home)
    with saved_profile() as profile:
        poker, blackjack = profile.tables["poker"], profile.tables["blackjack"]
        assert (profile.settings.theme, profile.settings.coach) == ("light", "warn")
        assert poker.rules.summary() == "Deuces Wild, not so ugly · 3 hands"
        assert poker.hinted
        assert (poker.bets, blackjack.bets, blackjack.rules.soft17) == ((5,), (25,), "hit")
        assert profile.coach.grading["poker"] == "perfect"
        asked = profile.drill("blackjack", "mistakes").question_now()
        assert asked.category.words == "a pair of eights against a ten"


def test_the_records_are_kept(home, casino):
    install(PLAIN, home)
    stats = json.loads(casino("stats", "--json"))
    assert (stats["balance"], stats["topped_up"]) == (1849.5, 1000)
    assert stats["games"]["poker"]["costliest"][0]["kind"] == "four to a flush"
    rounds = json.loads(casino("export", "--format", "json"))
    assert [(row["outcome"], row["net"]) for row in rounds] == [
        ("no_score", -5),
        ("blackjack", 7.5),
        ("given_up", -47),
        ("folded", 0),
    ]
