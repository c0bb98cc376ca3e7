"""Small pieces of English that every layer needs."""


def counted(number: int, noun: str) -> str:
    """A number with its noun.

    >>> counted(1, "round"), counted(1200, "missed hand")
    ('1 round', '1,200 missed hands')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
