"""Strategy cards for tests. Each is derived once in a process."""

from casino_tui.core.long_work import finish
from casino_tui.games.video_poker.coach.cards import strategy_card
from casino_tui.games.video_poker.paytables.machines import load_table
from casino_tui.games.video_poker.strategy.card import Level


def card_for(name, level="basic"):
    return finish(strategy_card(load_table(name), 5, Level(level)))
