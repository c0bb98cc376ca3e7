"""From format 1 to format 2."""

from casino_tui.app.saves.upgrades.format_2 import coach, counting, records, tables

STEPS = (
    tables.upgrade,
    coach.upgrade,
    records.upgrade,
    counting.upgrade,
)
