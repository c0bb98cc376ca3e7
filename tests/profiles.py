"""Opening a saved profile, and an audit of its books."""

from contextlib import contextmanager

from casino_tui.app.catalog import DEALERS, GAMES
from casino_tui.app.saves.playing import open_profile
from casino_tui.core import Chance, parse_cards
from casino_tui.core.money import CREDIT
from casino_tui.engine.game import Deal
from casino_tui.engine.holding import Draw, Hold
from casino_tui.engine.table import Table
from casino_tui.store import ledger
from casino_tui.ui.open_profile import LaunchOptions

LOW_PAIR_OR_FLUSH = "4h 4c 9h Jh 2h  Kh 7s 8d"


def saved_profile(name="default", **options):
    return open_profile(LaunchOptions(profile=name, **options))


@contextmanager
def killed_profile(home):
    """A run that ends as a kill ends it, with its moves in the log alone."""
    with saved_profile() as profile:
        yield profile
        left = {path: path.read_bytes() for path in home.glob("default.sqlite3*")}
    for path, data in left.items():
        path.write_bytes(data)


def stack(profile, game, cards="", seed=1, **flags):
    """A table with known cards that is saved all the same, which no player can have."""
    profile.db.run("DELETE FROM tables WHERE game = ? AND round IS NULL", game)
    bet, stacked = flags.pop("bet", None), parse_cards(cards, decks=8)
    profile.tables[game] = Table(
        profile.db, GAMES[game], flags, seed, stacked, bet, dealer=DEALERS.get(game)
    )
    return profile.tables[game]


def play(profile, game, *moves):
    """Make moves as a screen does, so that the coach grades them."""
    for move in moves:
        profile.coach.play(profile.tables[game], move)


def poker_hand(profile, cards, *held, bet=5):
    stack(profile, "poker", cards)
    play(profile, "poker", Deal((bet,)), *map(Hold, held), Draw())


def play_at_random(profile, game, rounds, seed=1):
    table, whim = profile.tables[game], Chance(seed)
    for _ in range(rounds):
        play(profile, game, Deal(table.bets))
        while table.in_round:
            play(profile, game, whim.choice(table._game.legal_moves(table.balance)))


def audit(db):
    """Every credit is in the ledger once, and the rounds and their totals agree with it."""
    entries = list(db.rows("SELECT amount, balance FROM ledger ORDER BY id"))
    running = 0
    for amount, balance in entries:
        running += amount
        assert balance == running >= 0
    assert ledger.balance(db) == running
    assert entries[0][0] == 1000 * CREDIT

    def booked(*kinds):
        query = f"SELECT round, sum(amount) FROM ledger WHERE kind IN {kinds} GROUP BY round"
        return {number: abs(amount) for number, amount in db.rows(query) if amount}

    for column, kinds in (("staked", ("stake", "")), ("returned", ("payout", "refund"))):
        in_rounds = dict(db.rows(f"SELECT id, {column} FROM rounds WHERE {column}"))
        assert in_rounds == booked(*kinds)

    sums = "total(staked), total(returned)"
    assert next(db.rows(f"SELECT total(rounds), {sums} FROM round_totals")) == next(
        db.rows(f"SELECT count(*), {sums} FROM rounds WHERE ended_at IS NOT NULL")
    )
    assert set(db.rows("SELECT game, id FROM rounds WHERE ended_at IS NULL")) == set(
        db.rows("SELECT game, round FROM tables WHERE round IS NOT NULL")
    )
