import pytest

from casino_tui.core import parse_cards
from casino_tui.core.money import CREDIT
from casino_tui.games.blackjack.actions import Action
from casino_tui.games.catalog import GAMES
from casino_tui.games.game import Deal, IllegalMove
from casino_tui.games.holding import Draw, Hold
from casino_tui.games.video_poker.machines import load_table
from casino_tui.records.stats import read_stats
from casino_tui.store import history, ledger
from casino_tui.store.settings import save_settings
from tests.visits import audit, play, play_at_random, poker_hand, saved_visit, stack

every_game = pytest.mark.parametrize("game", GAMES)


@every_game
def test_an_open_round_comes_back_with_the_cards_still_to_come(game):
    with saved_visit() as visit:
        table = stack(visit, game)
        table.play(Deal(table.bets))
        left = table._game.snapshot(), visit.balance
    with saved_visit() as visit:
        table = visit.tables[game]
        assert table.in_round
        assert (table._game.snapshot(), visit.balance) == left


@every_game
def test_the_books_add_up_after_random_play(game):
    with saved_visit() as visit:
        stack(visit, game)
        play_at_random(visit, game, rounds=8)
        audit(visit.db)
        rounds = list(history.every_round(visit.db))
        assert len(rounds) == 8
        assert sum(played.net for played in rounds) == visit.balance - ledger.GRANT


def test_an_open_round_keeps_the_rules_that_it_was_dealt_with():
    with saved_visit() as visit:
        stack(visit, "poker", "Ah Kh 9h 5h 2h").play(Deal((1,)))
    with saved_visit(game="poker", flags={"table": load_table("jacks-8-5")}) as visit:
        play(visit, "poker", *map(Hold, range(5)), Draw())
        assert visit.balance == (1000 - 1 + 6) * CREDIT
        play(visit, "poker", Deal((1,)))
        assert visit.tables["poker"].round_rules.table.name == "Jacks or Better 8/5"


def test_the_shoe_outlives_a_round_and_a_visit():
    with saved_visit() as visit:
        stack(visit, "blackjack", "Th 9c Td 8s 2c 7h 3c Kd")
        play(visit, "blackjack", Deal((10,)), Action.STAND)
    with saved_visit() as visit:
        play(visit, "blackjack", Deal((10,)))
        assert list(visit.tables["blackjack"].view().hands[0].cards) == parse_cards("2c 3c")


def test_an_illegal_move_saves_nothing():
    with saved_visit() as visit:
        table = stack(visit, "blackjack", "4h 9c 4d 8s Kh")
        play(visit, "blackjack", Deal((10,)), Action.HIT)
        visit.coach.wait()
        before = list(visit.db._connection.iterdump())
        with pytest.raises(IllegalMove):
            table.play(Action.SPLIT)
        assert list(visit.db._connection.iterdump()) == before


def test_choices_are_remembered_and_flags_are_not():
    with saved_visit(game="blackjack", flags={"decks": 2}, settings={"letters": True}) as visit:
        visit.change_settings(theme="light", animation=False)
        visit.tables["blackjack"].change_rules(soft17="hit")
        visit.tables["blackjack"].set_bet(25)
        visit.tables["poker"].change_rules(table=load_table("deuces-nsu"))
    with saved_visit(game="blackjack", flags={"bet": 3}, settings={"theme": "dark"}) as visit:
        assert (visit.tables["blackjack"].bets, visit.settings.theme) == ((3,), "dark")
    with saved_visit() as visit:
        settings, blackjack = visit.settings, visit.tables["blackjack"]
        assert (settings.theme, settings.animation, settings.letters) == ("light", False, False)
        assert (blackjack.rules.decks, blackjack.rules.soft17, blackjack.bets) == (6, "hit", (25,))
        assert visit.tables["poker"].rules.table.deuces_wild


@pytest.mark.parametrize(
    "practice", [{"practice": True}, {"seed": 0}, {"cards": tuple(parse_cards("Ah"))}]
)
def test_practice_neither_reads_nor_changes_the_bankroll(home, practice):
    with saved_visit() as visit:
        poker_hand(visit, "Ah Kh Qh Jh Th", *range(5))
    saved = (home / "default.sqlite3").read_bytes()
    with saved_visit(**practice) as visit:
        assert visit.balance == ledger.GRANT
        assert visit.db.value("SELECT count(*) FROM rounds") == 0
        play_at_random(visit, "blackjack", rounds=3)
        visit.change_settings(theme="light")
    assert (home / "default.sqlite3").read_bytes() == saved


def test_practice_makes_no_file(home):
    with saved_visit(practice=True) as visit:
        play_at_random(visit, "poker", rounds=1)
    assert not home.exists()


def test_profiles_are_apart():
    with saved_visit("Zoë Ann") as visit:
        poker_hand(visit, "Ah Kh Qh Jh Th", *range(5))
    with saved_visit() as visit:
        assert visit.balance == ledger.GRANT
    with saved_visit("Zoe\N{COMBINING DIAERESIS} Ann") as visit:
        assert visit.balance == 4995 * CREDIT


def test_a_top_up_is_not_winnings():
    with saved_visit() as visit:
        for _ in range(2):
            table = stack(visit, "blackjack", "Th Tc 7d Ts")
            play(visit, "blackjack", Deal((500,)), Action.STAND)
        assert table.is_broke
        visit.top_up()
        stats = read_stats(visit.db)
        assert (stats.balance, stats.topped_up) == (ledger.GRANT, ledger.GRANT)
        assert sum(game.net for game in stats.games) == -ledger.GRANT
        audit(visit.db)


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
    with saved_visit() as visit:
        stack(visit, "blackjack", "8h 6c 8d Ts 3c")
        play(visit, "blackjack", Deal((10,)), Action.SPLIT)
        visit.db.run(f"UPDATE tables SET snapshot = {damage}")
    with saved_visit() as visit:
        assert "Its stake of 20 has been refunded" in visit.tables["blackjack"].notice
        assert visit.balance == ledger.GRANT
    with saved_visit() as visit:
        assert not visit.tables["blackjack"].notice
        assert visit.balance == ledger.GRANT
        audit(visit.db)


def test_a_bet_flag_does_not_leak_into_other_seats():
    with saved_visit() as visit:
        visit.tables["blackjack"].change_rules(seats=3)
        visit.tables["blackjack"].set_bet(50, seat=2)
    with saved_visit(game="blackjack", flags={"bet": 500, "seats": 2}) as visit:
        visit.tables["blackjack"].set_bet(6)
        assert visit.tables["blackjack"].bets == (6, 500)
    with saved_visit() as visit:
        assert visit.tables["blackjack"].bets == (6, 10, 50)


def test_one_unreadable_setting_costs_no_other():
    with saved_visit() as visit:
        save_settings(visit.db, "settings", {"theme": "neon", "letters": True})
    with saved_visit() as visit:
        assert (visit.settings.theme, visit.settings.letters) == ("dark", True)


def test_changing_the_seats_is_no_way_round_the_blinds():
    with saved_visit(seed=1) as visit:
        play_at_random(visit, "draw", rounds=2)
        for seats in (5, 4):
            visit.tables["draw"].change_rules(seats=seats)
        play(visit, "draw", Deal())
        assert visit.tables["draw"].view().player.blind == "big"
