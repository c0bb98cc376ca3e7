"""Kill the real program at random moments of fast play, and audit what it leaves."""

import sys
from random import Random

import pytest

from casino_tui.games.game import Deal
from casino_tui.store import ledger
from tests.terminal import Terminal
from tests.visits import audit, saved_visit

KEYS = {
    "poker": "  12345m-",
    "blackjack": "  hsdpyn",
    "draw": "  kkrf123",
    "klondike": " 1234567whh",
}


def next_move(table):
    return table._game.legal_moves(table.balance)[-1] if table.in_round else Deal(table.bets)


@pytest.mark.parametrize("game", KEYS)
def test_nothing_is_lost_or_doubled_by_a_kill(game, soak):
    whim, kills = Random(game), (500 if soak else 20) // len(KEYS)
    last_seen, kills_in_play = None, 0
    for _ in range(kills):
        with Terminal([sys.executable, "-m", "casino_tui", game]) as terminal:
            terminal.wait_for("Credits", timeout=60)
            terminal.settle(0.05)
            terminal.send("".join(whim.choices(KEYS[game], k=1000)))
            terminal.await_output()
            terminal.watch(whim.uniform(0.05, 0.5))
            assert terminal.process.poll() is None, terminal.text()

        with saved_visit() as visit:
            audit(visit.db)
            table = visit.tables[game]
            assert not table.notice
            kills_in_play += table._game.snapshot() != last_seen
            if table.balance < ledger.GRANT // 2:
                visit.top_up()
            table.play(next_move(table))
            audit(visit.db)
            last_seen = table._game.snapshot()
    assert kills_in_play > kills // 2
