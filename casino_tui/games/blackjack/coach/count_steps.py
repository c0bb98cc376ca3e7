"""A counter's path, for any system. A drill's name is also its command and its route."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final

from msgspec.structs import replace

from casino_tui.coach.tutor import Step
from casino_tui.core.words import counted
from casino_tui.games.blackjack.counting.count import DECK, CountSystem, format_count
from casino_tui.games.blackjack.counting.method import Method
from casino_tui.games.blackjack.counting.settings import METHOD_OPTIONS

CHOOSE: Final = Step(
    "choose-count",
    "Choose your count",
    "A system and its index plays. If in doubt, keep Hi-Lo.",
    asks=tuple(option.name for option in METHOD_OPTIONS),
)
SINGLES: Final = Step("count", "Running count", "Count down a deck, a card at a time.")
PAIRS: Final = Step("count-pairs", "Running count by pairs", "Count down a deck, two at a time.")
TRAY: Final = Step("tray", "The discard tray", "Judge the decks in it, to the nearest half.")
TRUE_COUNT: Final = Step("true-count", "True count", "Divide the running count by the decks left.")
INDICES: Final = Step("indices", "Index plays", "When the count overrules the chart.")
SHOE: Final = Step("shoe", "The test: a whole shoe", "Count, bet and play with no help.")

_RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "ace")


def drill_for(drill: Step, method: Method) -> Step:
    """Its records are those of as much of the method as it tests."""
    tested = {
        SINGLES: Method(CountSystem(method.system.tags)),
        PAIRS: Method(CountSystem(method.system.tags)),
        TRAY: Method(),
        TRUE_COUNT: Method(method.system),
    }
    return replace(drill, method=str(tested.get(drill, method)))


def counting_steps(method: Method) -> Sequence[Step]:
    system = method.system
    dividing = (
        Step("true", "From running to true", "Why the decks left matter.", is_lesson=True),
        drill_for(TRAY, method),
        drill_for(TRUE_COUNT, method),
    )
    return (
        CHOOSE,
        Step("hi-lo", f"The {system.label} count", "What each card counts.", is_lesson=True),
        drill_for(SINGLES, method),
        drill_for(PAIRS, method),
        *(dividing if system.balanced else ()),
        Step("ramp", "Ramps and indices", "What to do with the count.", is_lesson=True),
        drill_for(INDICES, method),
        drill_for(SHOE, method),
    )


def tags_by_rank(system: CountSystem) -> list[tuple[str, str]]:
    """Neighbours that count alike go together, as in ("2 to 6", "+1")."""
    ace, *others = system.tags
    runs = groupby(zip(_RANKS, (*others, ace), strict=True), key=lambda each: each[1])
    return [(_span([rank for rank, _ in run]), format_count(tag)) for tag, run in runs]


def _span(ranks: Sequence[str]) -> str:
    return f"{ranks[0]} to {ranks[-1]}" if ranks[2:] else " or ".join(ranks)


def about_tags(system: CountSystem, decks: int) -> tuple[str, ...]:
    tags = ", ".join(f"{tag} for {ranks}" for ranks, tag in tags_by_rank(system))
    shoe = "each shoe" if system.balanced else f"a shoe of {counted(decks, 'deck')}"
    return (
        f"Tens and aces favour the player, and low cards the dealer. In {system.label}, start "
        f"{shoe} at {format_count(system.start(decks))}, and add for each card that you see: "
        f"{tags}. A picture is a 10. That is the running count.",
        "Counters read cards in pairs, because a high card and a low one often cancel at a glance.",
    )


def about_true(system: CountSystem) -> tuple[str, ...]:
    if not system.balanced:
        return (f"{system.label} is played by its running count, so it needs no true count.",)
    high, low = (format_count(system.count_at(running, unseen=2 * DECK)) for running in (7, -7))
    return (
        "A running count of +6 means more with one deck left than with five. Judge the decks in "
        "the discard tray to the nearest half, take them from the shoe, and divide by the rest.",
        f"Always round {system.rounding_words}: +7 with two decks left is {high}, and -7 is "
        f"{low}. That is the true count: the higher it is, the better the next round.",
    )
