"""Kill the real program at random moments, and audit what it leaves."""

import multiprocessing
import shutil
import sys
from contextlib import closing
from random import Random
from time import perf_counter, sleep

import pytest

from casino_tui.app.main import main
from casino_tui.app.saves import opening
from casino_tui.engine.game import Deal
from casino_tui.store import ledger
from casino_tui.store.backups import backups_in
from casino_tui.store.database import Database
from casino_tui.store.profiles import Profile
from tests.permissions import posix_only
from tests.profiles import audit, killed_profile, play_at_random, saved_profile
from tests.store.released import install_long
from tests.terminal import Terminal

KEYS = {
    "poker": "  12345m-",
    "blackjack": "  hsdpyn",
    "draw": "  kkrf123",
    "klondike": " 1234567whh",
}


def next_move(table):
    return table._game.legal_moves(table.balance)[-1] if table.in_round else Deal(table.bets)


@pytest.mark.usefixtures("warm_cache")
@pytest.mark.parametrize("game", KEYS)
def test_nothing_is_lost_or_doubled_by_a_kill(game, soak):
    whim, kills = Random(game), (500 if soak else 8) // len(KEYS)
    last_seen, kills_in_play = None, 0
    for _ in range(kills):
        with Terminal([sys.executable, "-m", "casino_tui", game]) as terminal:
            terminal.wait_for("Credits", timeout=60)
            terminal.settle(0.05)
            terminal.send("".join(whim.choices(KEYS[game], k=1000)))
            terminal.await_output()
            terminal.watch(whim.uniform(0.05, 0.5))
            assert terminal.process.poll() is None, terminal.text()

        with saved_profile() as profile:
            audit(profile.db)
            table = profile.tables[game]
            assert not table.notice
            kills_in_play += table._game.snapshot() != last_seen
            if table.balance < ledger.GRANT // 2:
                profile.top_up()
            table.play(next_move(table))
            audit(profile.db)
            last_seen = table._game.snapshot()
    assert kills_in_play >= kills // 2


def upgrade():
    with opening.playing(Profile()):
        pass


WORK = {
    "reset": lambda: main(["reset", "--yes"]),
    "restore": lambda: main(["restore", "--yes"]),
    "upgrade": upgrade,
}


def rounds_in(opened):
    with closing(opened) as db:
        db.check_whole()
        return list(db.rows("SELECT id, game, cards, staked, returned, steps FROM rounds"))


def run(work, kill_after=None):
    """Seconds taken, and the exit status. A fork starts at once, so a kill falls on the work."""
    process = multiprocessing.get_context("fork").Process(target=work)
    process.start()
    started = perf_counter()
    if kill_after is not None:
        sleep(kill_after)
        process.kill()
    process.join()
    assert kill_after is not None or process.exitcode == 0
    return perf_counter() - started, process.exitcode


@posix_only("fork, so that a kill signal falls on the work")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("work", WORK)
def test_work_on_a_save_is_done_whole_or_not_at_all(home, tmp_path, work, soak):
    save = install_long(2000 if soak else 80, home)
    if work == "upgrade":
        with opening.reading(Profile()):  # the forks inherit what this loads
            pass
    else:
        opening.reset(Profile())
        with killed_profile(home) as profile:
            play_at_random(profile, "draw", rounds=3)
    model = shutil.copytree(home, tmp_path / "model")

    def start_again():
        shutil.rmtree(home)
        shutil.copytree(model, home)

    def everywhere():
        kept = [rounds_in(Database.at_rest(backup.path)) for backup in backups_in(home)]
        return [rounds_in(Database.for_reading(save)), *kept]

    before = everywhere()
    start_again()
    seconds, _ = run(WORK[work])
    after, *_ = everywhere()

    whim, cut_short = Random(work), 0
    while cut_short < (200 if soak else 8):
        start_again()
        _, status = run(WORK[work], kill_after=whim.uniform(0, seconds))
        cut_short += status != 0
        seconds *= 1 if status else 0.95  # a busy machine may have slowed the one that was timed
        found = everywhere()
        assert found[0] in (before[0], after)
        assert all(rounds in found for rounds in before)
        upgrade()
        assert everywhere()[0] == found[0]
