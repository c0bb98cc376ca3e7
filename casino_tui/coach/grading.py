"""What the player is graded by at each coached game."""

from collections.abc import Mapping
from typing import Final

from casino_tui.coach.tutor import AnyTutor
from casino_tui.core.errors import quote
from casino_tui.engine.rules import BadRules
from casino_tui.store.database import Database
from casino_tui.store.settings import load_settings, save_settings

SAVED_AS: Final = "standards"


class Grading:
    """By game, with this run's flags laid over them. Only what the player changes is saved."""

    def __init__(
        self, db: Database, tutors: Mapping[str, AnyTutor], flags: Mapping[str, str]
    ) -> None:
        self._db, self._tutors, self._flags = db, tutors, dict(flags)
        self._saved = load_settings(db, SAVED_AS)

    def __getitem__(self, game: str) -> str:
        tutor, chosen = self._tutors[game], self._flags.get(game) or str(self._saved.get(game))
        return chosen if chosen in tutor.GRADE_BY else tutor.DEFAULT_GRADE_BY

    def __setitem__(self, game: str, grade_by: str) -> None:
        if grade_by not in (offered := self._tutors[game].GRADE_BY):
            raise BadRules(f"Cannot grade by {quote(grade_by)}: choose from {', '.join(offered)}.")
        saved = self._saved | {game: grade_by}
        save_settings(self._db, SAVED_AS, saved)
        self._saved = saved
        self._flags.pop(game, None)
