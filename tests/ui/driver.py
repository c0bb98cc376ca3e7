"""Playing the real app in tests, and for the screenshots."""

from contextlib import asynccontextmanager
from datetime import datetime
from itertools import count
from time import monotonic
from types import SimpleNamespace
from unittest.mock import patch

from rich.cells import cell_len
from textual import events
from textual.keys import key_to_character

from casino_tui.app.casino_app import CasinoApp
from casino_tui.app.saves.playing import profile_in
from casino_tui.core import parse_cards
from casino_tui.core.money import CREDIT
from casino_tui.store import ledger
from casino_tui.store.database import Database
from casino_tui.ui.input_guards import GLANCE
from casino_tui.ui.open_profile import LaunchOptions
from tests.profiles import LOW_PAIR_OR_FLUSH, play_at_random, poker_hand

SMALL, LARGE = (80, 24), (120, 40)


def practice_app(game=None, *, cards="", seed=1, credits=None, settings=None, room=None, **flags):
    """The app at a table, as `casino GAME --seed 1 --no-animation` with these flags opens it."""
    options = LaunchOptions(
        seed=seed,
        cards=tuple(parse_cards(cards, decks=8)),
        settings={"animation": False} | (settings or {}),
        game=game,
        flags=flags,
    )
    profile = profile_in(Database.in_memory(), options)
    if credits is not None:
        ledger.post(profile.db, "stake", round(credits * CREDIT) - profile.balance)
    return CasinoApp(profile, room or game)


def screen_text(app):
    """What the terminal shows, as Textual has composed it."""
    return "\n".join(strip.text.rstrip() for strip in app.screen._compositor.render_strips())


class Player:
    """Types at full speed but means every key, and lets the coach finish before looking."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self._clock = monotonic() + 3600

    @property
    def text(self):
        return screen_text(self.app)

    def send(self, event, apart=2 * GLANCE):
        event.time = self._clock = self._clock + apart
        self.app.post_message(event)

    def key(self, name, **timing):
        self.send(events.Key(name, key_to_character(name)), **timing)

    def mouse(self, kind, x, y, button=1):
        self.send(kind(None, x, y, 0, 0, button, False, False, False))

    async def press(self, *keys, **timing):
        """Keys by their Textual names, apart or in one string with spaces. Returns the screen."""
        for key in " ".join(keys).split():
            self.key(key, **timing)
        return await self.settle()

    async def type(self, text):
        for letter in text:
            self.send(events.Key("space" if letter == " " else letter, letter))
        return await self.settle()

    def find(self, words, nth=0):
        """The middle of some words on the screen."""
        lines = enumerate(self.text.splitlines())
        places = [(cell_len(line[: line.index(words)]), y) for y, line in lines if words in line]
        assert places, f"{words!r} is not on the screen:\n{self.text}"
        return places[nth][0] + len(words) // 2, places[nth][1]

    async def click(self, words, nth=0):
        return await self.click_at(*self.find(words, nth))

    async def click_at(self, x, y):
        self.mouse(events.MouseDown, x, y)
        self.mouse(events.MouseUp, x, y)
        return await self.settle()

    async def drag(self, start, end):
        self.mouse(events.MouseDown, *start)
        self.mouse(events.MouseMove, *end)
        self.mouse(events.MouseUp, *end)
        return await self.settle()

    async def answered(self):
        await self.pilot.pause(0)
        while not self.app.is_settled and self.app.return_code is None:
            await self.pilot.pause(0)

    async def settle(self):
        # Twice, as showing an answer can ask the coach for the next.
        for _ in range(2):
            await self.answered()
            self.app.profile.coach.wait()
        await self.pilot.pause(0)
        await self.pilot.pause(0)
        return self.text


@asynccontextmanager
async def playing(app, size=SMALL):
    async with app.run_test(size=size) as pilot:
        player = Player(pilot)
        await player.settle()
        yield player
    app.profile.coach.leave()


def after_an_evening(room=None):
    """The app after some rounds of each game, played at random and at a fixed time."""
    app = practice_app(room=room)
    clock = count(datetime(2026, 3, 14, 20, 15).timestamp(), 7)
    with patch("casino_tui.store.rounds.time", SimpleNamespace(time=clock.__next__)):
        for game, rounds in (("poker", 25), ("klondike", 1), ("draw", 6), ("blackjack", 12)):
            play_at_random(app.profile, game, rounds)
        poker_hand(app.profile, LOW_PAIR_OR_FLUSH, 0, 1)
    app.profile.coach.wait()
    return app
