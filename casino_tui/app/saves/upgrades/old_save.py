"""What a step of an upgrade works with: the file's rows, and the JSON in them as plain data."""

import json
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

from casino_tui.core.long_work import Report
from casino_tui.store.database import Database

Data: TypeAlias = dict[str, Any]
Edit: TypeAlias = Callable[[Data], None]  # it changes the data in place

_BATCH = 2_000


class OldSave:
    """JSON that an edit cannot make sense of stays as it is, for its reader to put aside."""

    def __init__(self, db: Database, report: Report) -> None:
        self.db = db
        self._report = report

    def batches(self, table: str, subject: str) -> Iterator[tuple[int, int]]:
        """The first and last id of each few rows, so that memory stays flat and progress shows."""
        last = self.db.value(f"SELECT max(rowid) FROM {table}") or 0
        for first in range(1, last + 1, _BATCH):
            self._report(f"Upgrading {subject}", (first - 1) / last)
            yield first, first + _BATCH - 1

    def edit_settings(self, name: str, edit: Edit) -> None:
        """A group of settings has only the fields that the player has changed."""
        self._edit("settings", "value", edit, "name = ?", name)

    def edit_rules(self, game: str, edit: Edit) -> None:
        """Wherever they are saved. That includes the settings, where any field may be missing."""
        self._edit("rules", "data", edit, "game = ?", game)
        self.edit_settings(f"{game}.rules", edit)
        self._edit("tables", "snapshot", lambda table: edit(table["rules"]), "game = ?", game)
        self._edit("lessons", "example", lambda example: edit(example["rules"]), "game = ?", game)

    def _edit(self, table: str, column: str, edit: Edit, where: str, *values: object) -> None:
        query = f"SELECT rowid, CAST({column} AS BLOB) FROM {table} WHERE {where}"
        edited = []
        for row_id, text in self.db.rows(query, *values):
            try:
                edit(data := json.loads(text))
            except (ValueError, LookupError, TypeError, AttributeError):
                continue
            edited.append((json.dumps(data, separators=(",", ":"), ensure_ascii=False), row_id))
        self.db.run_many(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", edited)
