"""Blackjack: one to three seats against the dealer, from one shoe."""

from functools import partial
from typing import Final

from casino_tui.engine.entry import Entry, Route

COUNTING: Final = "counting"  # the subject

_for_counters = partial(Route, help="A timed drill for a counter", subject=COUNTING)

ENTRY = Entry(
    "blackjack",
    __name__,
    game="state.game:Blackjack",
    table="screens.table:BlackjackScreen",
    lessons="screens.lessons:LESSONS",
    tutor="coach.tutor:TUTOR",
    quiz="screens.drill:QUIZ",
    screens={
        "chart": Route("screens.chart_page:ChartScreen"),
        # A timed drill's route has the name of its step.
        "count": _for_counters("screens.counting.countdown:CountScreen", "Running count"),
        "count-pairs": _for_counters("screens.counting.countdown:pairs_screen", "Count by pairs"),
        "tray": _for_counters("screens.counting.numbers:TrayScreen", "The discard tray"),
        "true-count": _for_counters("screens.counting.numbers:TrueCountScreen", "True count"),
        "indices": _for_counters("screens.counting.indices:IndexScreen", "Index plays"),
        "shoe": _for_counters(
            "screens.counting.whole_shoe:ShoeTestScreen", "A whole shoe", help="A counter's test"
        ),
    },
    commands={
        "advise": "commands.odds:advise",
        "chart": "commands.chart:chart",
        "edge": "commands.odds:edge",
        "indices": "commands.indices:indices",
        "spread": "commands.spread:spread",
        "simulate blackjack": "commands.planning:simulate",
        "risk blackjack": "commands.planning:risk",
        "drill count": "commands.drills:count",
        "drill tray": "commands.drills:tray",
        "drill true-count": "commands.drills:true_count",
        "drill indices": "commands.drills:indices",
        "drill shoe": "commands.drills:shoe",
    },
)
