"""Small pieces of English that every layer needs."""

from collections.abc import Sequence


def counted(number: int, noun: str) -> str:
    """A number with its noun.

    >>> counted(1, "round"), counted(1200, "missed hand")
    ('1 round', '1,200 missed hands')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def sentence_case(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the cards in a sentence as they are."""
    return words[:1].upper() + words[1:]


def listed(words: Sequence[str], last_link: str = "and") -> str:
    """One or more words, as a list in a sentence.

    >>> listed(["2", "3", "7"]), listed(["J", "Q"], "or"), listed(["aces"])
    ('2, 3 and 7', 'J or Q', 'aces')
    """
    *others, last = words
    return f"{', '.join(others)} {last_link} {last}" if others else last


def how_often(chance: float) -> str:
    """A chance as people say it, to within a fourteenth of itself.

    >>> how_often(8 / 47), how_often(0.29), how_often(1 / 1081), how_often(0.62)
    ('1 time in 6', '2 times in 7', '1 time in 1,081', '62% of the time')
    """
    for times in (1, 2, 3) if chance <= 0.5 else ():
        if abs(times / (out_of := round(times / chance)) - chance) <= chance / 14:
            return f"{counted(times, 'time')} in {out_of:,}"
    return f"{chance:.0%} of the time"
