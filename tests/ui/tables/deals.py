"""Deals of draw and Klondike with the keys that play them, for tests and screenshots."""

from tests.ui.driver import practice_app

# The player's five cards, then each opponent's, then the draws from the button's left.
KICKER = "Ah Ad Kh Kd 3c  As Ac Ks Kc 4d  9h 7d 5c 3s 2h  9c 7s 5d 3h 2d  Ts Js"
TO_THE_DRAW = "space k k"
TO_THE_LAST_BETS = f"{TO_THE_DRAW} 1 2 3 4 space"
TO_THE_SHOWDOWN = f"{TO_THE_LAST_BETS} k"

# Seed 11 at Vegas stakes, up to the middle of the game and from there to the end.
OPENING = (
    "space 7 3 6 4 2 1 2 6 5 2 4 5 space w h w 2 space w h w h 7 h space w 2 space space w 3 "
    "space w 2 7 2 w 3 5 3 5 h space w h"
)
ENDING = (
    "3 5 w 3 6 3 w h w 6 w h w h w h w h w 1 4 1 space w 4 w 2 w 2 1 4 w 1 w 3 6 3 w 3 7 3 4 7 7 1"
)


def draw_table(**flags):
    return practice_app("draw", **{"cards": KICKER, "seed": 2} | flags)


def seeded_klondike(**flags):
    return practice_app("klondike", seed=11, **flags)
