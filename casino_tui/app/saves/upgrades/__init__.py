"""Bringing an older save up to the present format, a version at a time.

Each format has a module with its `STEPS`, and each step has one subject. A step works on the
plain data of the file, because the types that wrote it are gone. So it is frozen once it is
released: no later change to a game or to the coach can alter what it does.
"""

from casino_tui.app.saves.upgrades import format_2, format_3
from casino_tui.app.saves.upgrades.old_save import OldSave
from casino_tui.core.long_work import Report
from casino_tui.store.database import FORMAT, Database

_STEPS = {2: format_2.STEPS, 3: format_3.STEPS}


def upgrade(db: Database, report: Report) -> None:
    """Call it in a transaction, so that all of it happens or none."""
    for version in range(db.format + 1, FORMAT + 1):
        for step in _STEPS[version]:
            step(OldSave(db, report))
        db.run(f"PRAGMA user_version = {version}")
