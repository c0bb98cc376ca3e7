"""Video poker: the machine, its pay tables, and the strategy for each."""

from casino_tui.engine.entry import Entry, Route

ENTRY = Entry(
    "poker",
    __name__,
    game="state.game:VideoPoker",
    table="screens.table:PokerScreen",
    lessons="screens.lessons:LESSONS",
    tutor="coach.tutor:TUTOR",
    quiz="screens.drill:QUIZ",
    rule_files="commands.shared:RULE_FILES",
    screens={
        "strategy card": Route("screens.card_page:CardPage"),
        "machines": Route("screens.machines.picker:MachinePicker"),
        "machine editor": Route("screens.machines.editor:MachineEditor"),
    },
    commands={
        "hold": "commands.hold:hold",
        "paytable": "commands.paytable:paytable",
        "strategy": "commands.strategy:strategy",
        "simulate poker": "commands.planning:simulate",
        "risk poker": "commands.planning:risk",
    },
)
