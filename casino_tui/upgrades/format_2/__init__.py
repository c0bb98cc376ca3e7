"""From format 1 to format 2."""

from casino_tui.upgrades.format_2 import coach, counting, records, tables

# The games' own data comes first, so that the coach can read it; the records count what is left.
STEPS = (
    tables.upgrade,
    coach.upgrade,
    records.upgrade,
    counting.upgrade,
)
