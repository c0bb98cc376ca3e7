"""Small pieces of English that every layer needs."""


def counted(number: int, noun: str) -> str:
    """A number with its noun.

    >>> counted(1, "round"), counted(1200, "missed hand")
    ('1 round', '1,200 missed hands')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def sentence_case(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the cards in a sentence as they are."""
    return words[:1].upper() + words[1:]
