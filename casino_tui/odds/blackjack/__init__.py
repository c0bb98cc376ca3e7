"""Exact blackjack odds, for the rules and the cards in sight."""

from casino_tui.odds.blackjack.basic import chart, chart_columns, chart_edge, chart_move
from casino_tui.odds.blackjack.dealer import dealer_chances
from casino_tui.odds.blackjack.decision import values
from casino_tui.odds.blackjack.opening import edge, edge_parts
from casino_tui.odds.blackjack.results import prospects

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
