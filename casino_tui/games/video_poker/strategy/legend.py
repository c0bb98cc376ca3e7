"""The legend of a strategy card: how to read it, and what its terms mean."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Final

from casino_tui.games.video_poker.state.paytable import PayTable
from casino_tui.games.video_poker.strategy.card import BLUNDER
from casino_tui.games.video_poker.strategy.hold_kinds import letters

_READING: Final = (
    "Find the first line that some of your cards fit, and hold just those. T is a ten.",
    "If a line fits two holds, keep the one with the higher top card (an ace is highest), or else "
    'the higher next card; where it says "lowest", the lower. If the ranks are the same, either.',
)
_WILD_CARDS: Final = (
    "Keep every wild card, unless the line says not to. They count as cards held, so one beside "
    "a pair is three of a kind; but ranks, suits and gaps are those of the other cards alone."
)
_READING_EXCEPTIONS: Final = (
    'Once you have your line, take the first exception under it that fits. The hold after "not" is '
    "the line's. Keep instead any other hold that fits the first words, the higher if two do.",
    'In an exception, ranks are of any suits unless it says "suited", and "with" is about every '
    "hold in the list before it. Points are what it adds to the return, in percent of the bet.",
)

# Each note follows the words that call for it.
_LINE_TERMS: Final = {
    r"\bpat ": "Pat: all five cards, named as the machine would pay them.",
    "pat [a-z ]+ or better": "Or better: or any five cards that are above it on the pay table.",
    r"\d to a": '"4 to a flush": four cards that could all be in one; and so for other hands.',
    ", not? |: [2-9tjqka]{2}": (
        "Ranks written together, as in 46 or KJ, are a hold of just those cards. In a line, "
        '"no 3" means that no card held is a 3, and "not" leaves out each hold listed after it.'
    ),
    "suited": "Suited: all of one suit. Unsuited: not all of one suit.",
    "gap": "Gap: a rank missing between the lowest and highest cards. 679 has one.",
    "open|inside": "Open: four ranks in a row, with no ace. Inside: any other 4 to a straight.",
    r"ace-low|gap|\d-high": "Ace-low: an ace with only 2s to 5s. It is a 1: A34 has one gap.",
    r"\d-high": '"7-high or better": the top card is 7 or more, as in 457 but not 456 or A45.',
    r"\w\w through": '"67 through 9T": those two, and each run with no gap between them: 78, 89.',
    "first of": "First of: keep the first rank in the list that you have.",
}
_EXCEPTION_TERMS: Final = {
    "penalt": (
        "A penalty card is one that a hold discards, and so cannot draw again. "
        '"With a penalty" is one or more, "2+" two or more, and "0-1" one at most.'
    ),
    "(?<!straight )flush penalt": "Flush penalty: a discard in the one suit of the cards held.",
    "straight( flush)? penalt": (
        "Straight penalty: a discard of another rank that could be in one straight with all the "
        "cards held. Each such card counts."
    ),
    "straight flush penalt": "Straight flush penalty: a straight penalty in the hold's one suit.",
    "high card penalt": "High card penalty: a discard that is a high card.",
    "pair penalt": "Pair penalty: a discard of the same rank as a card held.",
    r"\b\w through": '"5 through 9" is each rank from one to the other; an A that is first is low.',
    "that discards": (
        '"If that discards" is about all the cards thrown by the hold that you are to keep. '
        '"A 7 or 8" is at least one of them, and "no 7 or 8" is neither.'
    ),
}


def legend(table: PayTable, lines: Sequence[str], exceptions: Sequence[str]) -> tuple[str, ...]:
    """For a card with these texts. It has no term that they do not use."""
    high = " ".join(letters(table.paying_pairs))
    high_cards = {
        "high (card|pair)|low pair": f"High cards: {high}, whose pairs pay.",
        r"\d high card": '"2 high cards" is exactly two among those held, and "2+" two or more.',
    }
    return (
        *_READING,
        *[_WILD_CARDS] * (table.deuces_wild or table.joker),
        *_called_for(high_cards | _LINE_TERMS, [*lines, *exceptions]),
        *_READING_EXCEPTIONS * bool(exceptions),
        *_called_for(_EXCEPTION_TERMS, exceptions),
    )


def caution(most_given_up: float) -> Iterator[str]:
    """Where pays are so large that discards alone make blunders, no list of lines avoids them."""
    if most_given_up > BLUNDER:
        yield (
            "Caution: these pays are too uneven for a card to get every big decision right. "
            f"On its worst deal this one gives up {most_given_up:,.2f} times the bet."
        )


def _called_for(terms: Mapping[str, str], texts: Iterable[str]) -> Iterator[str]:
    words = " ".join(texts).lower()
    return (note for pattern, note in terms.items() if re.search(pattern, words))
