"""A counter's part of the blackjack path. A drill's name is also its command and its route."""

from typing import Final

from casino_tui.coach.tutor import Step
from casino_tui.games.blackjack.counting.ramp import EXAMPLE

HI_LO: Final = (
    "Tens and aces favour the player, and low cards the dealer. Start each shoe at 0. Add 1 for "
    "each 2 to 6 that you see, and take 1 away for each ten, picture or ace. A 7, 8 or 9 is "
    "nothing. That is the running count.",
    "Counters read cards in pairs, because a high card and a low one cancel at a glance.",
)
ABOUT_TRUE_COUNTS: Final = (
    "A running count of +6 means more with one deck left than with five. Judge the decks in the "
    "discard tray to the nearest half, take them from the shoe, and divide by what is left.",
    "Always round down: +7 with two decks left is +3, and -7 is -4. That is the true count, and "
    "each point of it is worth about half a percent.",
)
USING_IT: Final = (
    f"A ramp says what to bet at each true count. With {EXAMPLE}, you bet 10 up to +1, and 120 "
    "from +4. The command casino spread tells whether a ramp beats your table, and how large a "
    "bankroll it needs. Keep yours in the options.",
    "An index is the true count from which a play changes: insurance is the most valuable. "
    "Choose to be graded by the count, and the coach holds you to the indices and to your ramp.",
)

SINGLES: Final = Step("count", "Running count", "Count down a deck, a card at a time.")
PAIRS: Final = Step("count-pairs", "Running count by pairs", "Count down a deck, two at a time.")
TRAY: Final = Step("tray", "The discard tray", "Judge the decks in it, to the nearest half.")
TRUE_COUNT: Final = Step("true-count", "True count", "Divide by the decks left, and round down.")
INDICES: Final = Step("indices", "Index plays", "When the count overrules the chart.")
SHOE: Final = Step("shoe", "The test: a whole shoe", "Count, bet and play with no help.")

COUNTING_STEPS: Final = (
    Step("hi-lo", "The Hi-Lo count", "What each card counts.", text=HI_LO),
    SINGLES,
    PAIRS,
    Step("true", "From running to true", "Why the decks left matter.", text=ABOUT_TRUE_COUNTS),
    TRAY,
    TRUE_COUNT,
    Step("ramp", "Ramps and indices", "What to do with the count.", text=USING_IT),
    INDICES,
    SHOE,
)
