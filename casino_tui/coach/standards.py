"""The standard that the player is learning at each coached game."""

from collections.abc import Mapping
from typing import Final

from casino_tui.coach.tutors import TUTORS
from casino_tui.core.errors import quote
from casino_tui.games.rules import BadRules
from casino_tui.store.database import Database
from casino_tui.store.settings import load_settings, save_settings

SAVED_AS: Final = "standards"


class Standards:
    """By game, with this run's flags laid over them. Only what the player changes is saved."""

    def __init__(self, db: Database, flags: Mapping[str, str]) -> None:
        self._db, self._flags = db, dict(flags)
        self._saved = load_settings(db, SAVED_AS)

    def __getitem__(self, game: str) -> str:
        tutor, chosen = TUTORS[game], self._flags.get(game) or str(self._saved.get(game))
        return chosen if chosen in tutor.STANDARDS else tutor.FIRST_STANDARD

    def __setitem__(self, game: str, standard: str) -> None:
        if standard not in (offered := TUTORS[game].STANDARDS):
            raise BadRules(f"Cannot grade by {quote(standard)}: choose from {', '.join(offered)}.")
        saved = self._saved | {game: standard}
        save_settings(self._db, SAVED_AS, saved)
        self._saved = saved
        self._flags.pop(game, None)
