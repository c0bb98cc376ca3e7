"""Blackjack: one to three seats against the dealer, from one shoe."""

from casino_tui.engine.entry import Entry, Route

_TIMED = "A timed drill for a counter"

ENTRY = Entry(
    "blackjack",
    __name__,
    game="state.game:Blackjack",
    table="screens.table:BlackjackScreen",
    tutor="coach.tutor:TUTOR",
    quiz="screens.drill:QUIZ",
    screens={
        "chart": Route("screens.chart_page:ChartScreen"),
        # A timed drill's route has the name of its step.
        "count": Route("screens.counting.countdown:CountScreen", "Running count", _TIMED),
        "count-pairs": Route("screens.counting.countdown:pairs_screen", "Count by pairs", _TIMED),
        "tray": Route("screens.counting.numbers:TrayScreen", "The discard tray", _TIMED),
        "true-count": Route("screens.counting.numbers:TrueCountScreen", "True count", _TIMED),
        "indices": Route("screens.counting.indices:IndexScreen", "Index plays", _TIMED),
        "shoe": Route(
            "screens.counting.whole_shoe:ShoeTestScreen", "A whole shoe", "A counter's test"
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
