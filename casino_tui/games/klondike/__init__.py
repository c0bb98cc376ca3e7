"""Klondike patience, at Vegas stakes or for nothing."""

from casino_tui.engine.entry import Entry

ENTRY = Entry(
    "klondike",
    __name__,
    game="state.game:Klondike",
    table="screens.table:KlondikeScreen",
    lessons="screens.lessons:LESSONS",
    dealer="solver.deals:skip_to_winnable",
    commands={"solve": "commands.solve:solve"},
)
