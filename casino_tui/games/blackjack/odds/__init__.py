"""Exact blackjack odds, for the rules and the cards in sight."""

from casino_tui.games.blackjack.odds.basic import chart, chart_columns, chart_edge, chart_move
from casino_tui.games.blackjack.odds.dealer import dealer_chances
from casino_tui.games.blackjack.odds.decision import values
from casino_tui.games.blackjack.odds.opening import edge, edge_parts
from casino_tui.games.blackjack.odds.results import prospects

__all__ = [
    "chart",
    "chart_columns",
    "chart_edge",
    "chart_move",
    "dealer_chances",
    "edge",
    "edge_parts",
    "prospects",
    "values",
]
