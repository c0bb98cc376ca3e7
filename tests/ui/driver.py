"""Playing the real app in tests, and for the screenshots."""

from contextlib import asynccontextmanager
from datetime import datetime
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

from casino_tui.core import parse_cards
from casino_tui.core.money import CREDIT
from casino_tui.store import ledger
from casino_tui.store.database import Database
from casino_tui.ui.app import CasinoApp
from casino_tui.visit import Plan, Visit
from tests.visits import LOW_PAIR_OR_FLUSH, play_at_random, poker_hand

SMALL, LARGE = (80, 24), (120, 40)


def practice_app(game=None, *, cards="", seed=1, credits=None, settings=None, room=None, **flags):
    """The app at a table, as `casino GAME --seed 1 --no-animation` with these flags opens it."""
    plan = Plan(
        seed=seed,
        cards=tuple(parse_cards(cards, decks=8)),
        settings={"animation": False} | (settings or {}),
        game=game,
        flags=flags,
    )
    visit = Visit(Database.in_memory(), plan)
    if credits is not None:
        ledger.post(visit.db, "stake", round(credits * CREDIT) - visit.balance)
    return CasinoApp(visit, room or game)


def screen_text(app):
    """What the terminal shows, as Textual has composed it."""
    return "\n".join(strip.text.rstrip() for strip in app.screen._compositor.render_strips())


class Player:
    """A Pilot that types at full speed, and lets the coach finish before it looks."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def text(self):
        return screen_text(self.app)

    async def press(self, *keys):
        """Keys by their Textual names, apart or in one string with spaces. Returns the screen."""
        for key in " ".join(keys).split():
            self.app.simulate_key(key)
        return await self.settle()

    async def click(self, words, nth=0):
        """Click where some words are on the screen."""
        lines = enumerate(self.text.splitlines())
        x, y = [(line.index(words), y) for y, line in lines if words in line][nth]
        await self.pilot.click(offset=(x + len(words) // 2, y))
        return await self.settle()

    async def settle(self):
        # Twice, as painting an answer can ask the coach for the next.
        for _ in range(2):
            await self.pilot.pause(0)
            await self.pilot.pause(0)
            self.app.visit.coach.wait()
        await self.pilot.pause(0)
        await self.pilot.pause(0)
        return self.text


@asynccontextmanager
async def playing(app, size=SMALL):
    async with app.run_test(size=size) as pilot:
        player = Player(pilot)
        await player.settle()
        yield player
    app.visit.coach.leave()


def after_an_evening(room=None):
    """The app after some rounds of each game, played at random and at a fixed time."""
    app = practice_app(room=room)
    clock = count(datetime(2026, 3, 14, 20, 15).timestamp(), 7)
    with patch("casino_tui.store.rounds.time", SimpleNamespace(time=clock.__next__)):
        for game, rounds in (("poker", 25), ("klondike", 1), ("draw", 6), ("blackjack", 12)):
            play_at_random(app.visit, game, rounds)
        poker_hand(app.visit, LOW_PAIR_OR_FLUSH, 0, 1)
    app.visit.coach.wait()
    return app
