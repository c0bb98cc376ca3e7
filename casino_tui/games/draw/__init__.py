"""Fixed-limit five-card draw against the computer. A chip is one whole credit."""

from casino_tui.engine.entry import Entry

ENTRY = Entry(
    "draw",
    __name__,
    game="state.game:FiveCardDraw",
    table="screens.table:DrawScreen",
    lessons="screens.lessons:LESSONS",
)
