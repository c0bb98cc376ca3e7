"""The app as a `Host`. Each import waits until it is wanted, as most commands open no save."""

from collections.abc import Collection
from contextlib import AbstractContextManager
from typing import Any

from casino_tui.app.catalog import GAMES
from casino_tui.engine.rules import Rules
from casino_tui.engine.settings import last_rules
from casino_tui.store.database import Database


class AppHost:
    def enter(self, flags: dict[str, Any], game: str | None, room: str, **about: Any) -> int:
        from casino_tui.app.commands.play import enter

        return enter(flags, game, room, **about)

    def reading(self, only: Collection[str] | None = None) -> AbstractContextManager[Database]:
        from casino_tui.app.commands.profiles import existing_profile
        from casino_tui.app.saves import opening

        return opening.reading(existing_profile(None), only)

    def playing(self) -> AbstractContextManager[Database]:
        from casino_tui.app.commands.profiles import existing_profile
        from casino_tui.app.saves import opening

        return opening.playing(existing_profile(None))

    def last_rules(self, rules: type[Rules]) -> Rules:
        (game,) = (game for game in GAMES.values() if game.RULES is rules)
        with self.reading(only=("settings", "tables")) as db:
            return last_rules(db, game)
