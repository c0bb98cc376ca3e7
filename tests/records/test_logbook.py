from itertools import product
from types import SimpleNamespace

import pytest

from casino_tui.app.pages.history.story import game_title, outcome_labels
from casino_tui.core.cards import format_cards
from casino_tui.engine.game import Deal
from casino_tui.records.logbook import Filter, Logbook, hands_of, last_rounds
from casino_tui.store import history
from tests.profiles import LOW_PAIR_OR_FLUSH, poker_hand, saved_profile, stack
from tests.store.released import install

FILTERS = [Filter(*each) for each in product((None, "poker", "draw"), (False, True), (False, True))]


@pytest.fixture
def db(home):
    """Rounds that an upgrade has marked, then some of each sort that were marked in play."""
    install("format-1-full", home)
    with saved_profile() as profile:
        profile.db.run("DELETE FROM tables WHERE game = 'poker'")  # its round stays open
        profile.db.run("DELETE FROM settings")
        poker_hand(profile, LOW_PAIR_OR_FLUSH, 0, 2, 3, 4)
        poker_hand(profile, "4h 4c 9h Jh 2h  4s 4d 8d", 0, 1)
        poker_hand(profile, LOW_PAIR_OR_FLUSH, 0, 1)
        profile.coach.wait()
        yield profile.db


def ids(rounds):
    return [played.id for played in rounds]


def test_every_filter_pages_through_just_its_rounds_both_ways(db):
    every = list(history.every_round(db))[::-1]
    for only in FILTERS:
        wanted = [
            played.id
            for played in every
            if only.game in (None, played.game)
            and (played.mistakes or not only.mistakes)
            and (played.big_win or not only.big_wins)
        ]
        book = Logbook(db, only)
        down, up = ids(book.newest(3)), ids(book.oldest(3))
        while down and (page := book.before(down[-1], 3)):
            down += ids(page)
        while up and (page := book.after(up[0], 3)):
            up = ids(page) + up
        assert down == up == wanted, only


def test_a_big_win_is_big_for_its_game(db):
    big = Logbook(db, Filter(big_wins=True)).newest(99)
    assert [(played.game, played.net // 100, played.mistakes) for played in big] == [
        ("poker", 120, 1),
        ("poker", 25, 0),
        ("poker", 3995, 0),
        ("draw", 48, 0),
        ("blackjack", 20, 1),
    ]


def test_the_last_rounds_of_a_game_leave_out_the_open_one():
    with saved_profile() as profile:
        for _ in range(3):
            poker_hand(profile, LOW_PAIR_OR_FLUSH)
        stack(profile, "poker").play(Deal((1,)))
        assert ids(last_rounds(profile.db, "poker", 2)) == [3, 2]
        assert last_rounds(profile.db, "draw", 2) == []


def test_a_round_of_an_unknown_game_is_listed(db, casino):
    for table in ("rounds", "rules"):
        db.run(f"UPDATE {table} SET game = 'gin_rummy' WHERE game = 'klondike'")
    played, *_ = (each for each in Logbook(db).newest(99) if each.game == "gin_rummy")
    assert (game_title(played.game), outcome_labels(played)) == ("Gin Rummy", ["Given up"])
    assert "gin_rummy" in casino("export")


@pytest.mark.parametrize(
    ("cards", "own", "dealer"),
    [
        ("8c Th / 8d Jk v 6s 9h", ["8c Th", "8d Jk"], "6s 9h"),
        ("2 home As Ad", ["As Ad"], ""),
        ("", [""], ""),
    ],
)
def test_the_hands_of_a_round_are_read_from_among_its_words(cards, own, dealer):
    hands, against = hands_of(SimpleNamespace(cards=cards))
    assert ([*map(format_cards, hands)], format_cards(against)) == (own, dealer)
