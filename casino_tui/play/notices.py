"""Things that a player is told only once."""

from contextlib import suppress
from typing import Final

from casino_tui.store.database import Database, StoreError
from casino_tui.store.settings import load_settings, save_settings

SAVED_AS: Final = "notices"


class Notices:
    """Each has a short name that is saved, such as `poker.short-coins`."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def was_shown(self, name: str) -> bool:
        return name in load_settings(self._db, SAVED_AS)

    def mark_shown(self, name: str) -> None:
        # If the disk refuses, the worst that follows is to be told again.
        with suppress(StoreError):
            save_settings(self._db, SAVED_AS, load_settings(self._db, SAVED_AS) | {name: True})
