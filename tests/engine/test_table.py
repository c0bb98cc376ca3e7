import pytest

from casino_tui.app.catalog import GAMES, TUTORS
from casino_tui.core import parse_cards
from casino_tui.core.money import CREDIT
from casino_tui.engine.game import Deal, IllegalMove
from casino_tui.engine.holding import Draw, Hold
from casino_tui.games.blackjack.state.actions import Action
from casino_tui.games.video_poker.paytables.machines import load_table
from casino_tui.records.stats import read_stats
from casino_tui.store import history, ledger
from casino_tui.store.settings import save_settings
from tests.profiles import audit, play, play_at_random, poker_hand, saved_profile, stack

every_game = pytest.mark.parametrize("game", GAMES)


@every_game
def test_an_open_round_comes_back_with_the_cards_still_to_come(game):
    with saved_profile() as profile:
        table = stack(profile, game)
        table.play(Deal(table.bets))
        left = table._game.snapshot(), profile.balance
    with saved_profile() as profile:
        table = profile.tables[game]
        assert table.in_round
        assert (table._game.snapshot(), profile.balance) == left


@every_game
def test_the_books_add_up_after_random_play(game):
    with saved_profile() as profile:
        stack(profile, game)
        play_at_random(profile, game, rounds=8)
        audit(profile.db)
        rounds = list(history.every_round(profile.db))
        assert len(rounds) == 8
        assert sum(played.net for played in rounds) == profile.balance - ledger.GRANT


def test_an_open_round_keeps_the_rules_that_it_was_dealt_with():
    with saved_profile() as profile:
        stack(profile, "poker", "Ah Kh 9h 5h 2h").play(Deal((1,)))
    with saved_profile(game="poker", flags={"table": load_table("jacks-8-5")}) as profile:
        play(profile, "poker", *map(Hold, range(5)), Draw())
        assert profile.balance == (1000 - 1 + 6) * CREDIT
        play(profile, "poker", Deal((1,)))
        assert profile.tables["poker"].round_rules.table.name == "Jacks or Better 8/5"


def test_the_shoe_outlives_a_round_and_a_restart():
    with saved_profile() as profile:
        stack(profile, "blackjack", "Th 9c Td 8s 2c 7h 3c Kd")
        play(profile, "blackjack", Deal((10,)), Action.STAND)
    with saved_profile() as profile:
        play(profile, "blackjack", Deal((10,)))
        assert list(profile.tables["blackjack"].view().hands[0].cards) == parse_cards("2c 3c")


def test_an_illegal_move_saves_nothing():
    with saved_profile() as profile:
        table = stack(profile, "blackjack", "4h 9c 4d 8s Kh")
        play(profile, "blackjack", Deal((10,)), Action.HIT)
        profile.coach.wait()
        before = list(profile.db._connection.iterdump())
        with pytest.raises(IllegalMove):
            table.play(Action.SPLIT)
        assert list(profile.db._connection.iterdump()) == before


def test_choices_are_remembered_and_flags_are_not():
    with saved_profile(game="blackjack", flags={"decks": 2}, settings={"letters": True}) as profile:
        profile.change_settings(theme="light", animation=False)
        profile.tables["blackjack"].change_rules(soft17="hit")
        profile.tables["blackjack"].set_bet(25)
        profile.tables["poker"].change_rules(table=load_table("deuces-nsu"))
    with saved_profile(game="blackjack", flags={"bet": 3}, settings={"theme": "dark"}) as profile:
        assert (profile.tables["blackjack"].bets, profile.settings.theme) == ((3,), "dark")
    with saved_profile() as profile:
        settings, blackjack = profile.settings, profile.tables["blackjack"]
        assert (settings.theme, settings.animation, settings.letters) == ("light", False, False)
        assert (blackjack.rules.decks, blackjack.rules.soft17, blackjack.bets) == (6, "hit", (25,))
        assert profile.tables["poker"].rules.table.deuces_wild


@pytest.mark.parametrize(
    "practice", [{"practice": True}, {"seed": 0}, {"cards": tuple(parse_cards("Ah"))}]
)
def test_practice_neither_reads_nor_changes_the_bankroll(home, practice):
    with saved_profile() as profile:
        poker_hand(profile, "Ah Kh Qh Jh Th", *range(5))
    saved = (home / "default.sqlite3").read_bytes()
    with saved_profile(**practice) as profile:
        assert profile.balance == ledger.GRANT
        assert profile.db.value("SELECT count(*) FROM rounds") == 0
        play_at_random(profile, "blackjack", rounds=3)
        profile.change_settings(theme="light")
    assert (home / "default.sqlite3").read_bytes() == saved


def test_practice_makes_no_file(home):
    with saved_profile(practice=True) as profile:
        play_at_random(profile, "poker", rounds=1)
    assert not home.exists()


def test_profiles_are_apart():
    with saved_profile("Zoë Ann") as profile:
        poker_hand(profile, "Ah Kh Qh Jh Th", *range(5))
    with saved_profile() as profile:
        assert profile.balance == ledger.GRANT
    with saved_profile("Zoe\N{COMBINING DIAERESIS} Ann") as profile:
        assert profile.balance == 4995 * CREDIT


def test_a_top_up_is_not_winnings():
    with saved_profile() as profile:
        for _ in range(2):
            table = stack(profile, "blackjack", "Th Tc 7d Ts")
            play(profile, "blackjack", Deal((500,)), Action.STAND)
        assert table.is_broke
        profile.top_up()
        stats = read_stats(profile.db, GAMES, TUTORS)
        assert (stats.balance, stats.topped_up) == (ledger.GRANT, ledger.GRANT)
        assert sum(game.net for game in stats.games) == -ledger.GRANT
        audit(profile.db)


@pytest.mark.parametrize(
    "damage",
    [
        "'not JSON'",
        "X'FFFE00'",
        "json_set(snapshot, '$.version', 99)",
        "json_set(snapshot, '$.turn', 7)",
        "json_remove(snapshot, '$.deck[0]')",
    ],
)
def test_a_round_that_cannot_be_restored_is_refunded_once(damage):
    with saved_profile() as profile:
        stack(profile, "blackjack", "8h 6c 8d Ts 3c")
        play(profile, "blackjack", Deal((10,)), Action.SPLIT)
        profile.db.run(f"UPDATE tables SET snapshot = {damage}")
    with saved_profile() as profile:
        assert profile.balance == ledger.GRANT  # before its table is asked for
        assert "Its stake of 20 has been refunded" in profile.tables["blackjack"].notice
    with saved_profile() as profile:
        assert not profile.tables["blackjack"].notice
        assert profile.balance == ledger.GRANT
        audit(profile.db)


def test_a_bet_flag_does_not_leak_into_other_seats():
    with saved_profile() as profile:
        profile.tables["blackjack"].change_rules(seats=3)
        profile.tables["blackjack"].set_bet(50, seat=2)
    with saved_profile(game="blackjack", flags={"bet": 500, "seats": 2}) as profile:
        profile.tables["blackjack"].set_bet(6)
        assert profile.tables["blackjack"].bets == (6, 500)
    with saved_profile() as profile:
        assert profile.tables["blackjack"].bets == (6, 10, 50)


def test_one_unreadable_setting_costs_no_other():
    with saved_profile() as profile:
        save_settings(profile.db, "settings", {"theme": "neon", "letters": True})
    with saved_profile() as profile:
        assert (profile.settings.theme, profile.settings.letters) == ("dark", True)


def test_changing_the_seats_is_no_way_round_the_blinds():
    with saved_profile(seed=1) as profile:
        play_at_random(profile, "draw", rounds=2)
        for seats in (5, 4):
            profile.tables["draw"].change_rules(seats=seats)
        play(profile, "draw", Deal())
        assert profile.tables["draw"].view().player.blind == "big"
