"""Named groups of settings, each a JSON object."""

import json
from typing import Any

from casino_tui.store.database import Database


def load_settings(db: Database, name: str) -> dict[str, Any]:
    with db.decoding():
        return dict(json.loads(db.value("SELECT value FROM settings WHERE name = ?", name) or "{}"))


def save_settings(db: Database, name: str, values: dict[str, Any]) -> None:
    db.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, json.dumps(values))
