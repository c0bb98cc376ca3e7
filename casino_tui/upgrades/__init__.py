"""Bringing an older save up to the present format, a version at a time.

Each format has a package with its `STEPS`, and each step has one subject. A step works on the
plain data of the file, because the types that wrote it are gone.
"""

from casino_tui.progress import Report
from casino_tui.store.database import FORMAT, Database
from casino_tui.upgrades import format_2
from casino_tui.upgrades.old_save import OldSave

_STEPS = {2: format_2.STEPS}


def upgrade(db: Database, report: Report) -> None:
    """All of it happens, or none."""
    with db.transaction():
        for version in range(db.format + 1, FORMAT + 1):
            for step in _STEPS[version]:
                step(OldSave(db, report))
            db.run(f"PRAGMA user_version = {version}")
