"""The smallest coached game: call the next card higher or lower. It is in no catalog."""

from casino_tui.engine.entry import Entry

ENTRY = Entry(
    "high-low",
    __name__,
    game="state:HighLow",
    table="screens:HighLowScreen",
    tutor="coach:TUTOR",
    quiz="screens:QUIZ",
)
