"""Strategy cards for tests. Each is derived once in a process."""

from casino_tui.coach.video_poker.cards import strategy_card
from casino_tui.core.steps import finish
from casino_tui.games.video_poker.machines import load_table
from casino_tui.games.video_poker.strategy import Level


def card_for(name, level="basic"):
    return finish(strategy_card(load_table(name), 5, Level(level)))
