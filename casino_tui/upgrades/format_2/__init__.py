"""From format 1 to format 2."""

from casino_tui.upgrades.format_2 import coach, counting, records, tables

STEPS = (
    tables.upgrade,
    coach.upgrade,
    records.upgrade,
    counting.upgrade,
)
