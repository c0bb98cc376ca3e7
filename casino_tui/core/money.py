"""Money is a whole number of hundredths of a credit, so no payout is ever rounded."""

from typing import Final, TypeAlias

Money: TypeAlias = int

CREDIT: Final[Money] = 100


def format_credits(amount: Money, *, signed: bool = False) -> str:
    """Credits as a player reads them.

    >>> format_credits(102_000), format_credits(750, signed=True), format_credits(-5)
    ('1,020', '+7.50', '-0.05')
    """
    whole, hundredths = divmod(abs(amount), CREDIT)
    digits = f"{whole:,}.{hundredths:02}" if hundredths else f"{whole:,}"
    if amount < 0:
        return f"-{digits}"
    return f"+{digits}" if signed and amount else digits


def up_or_down(net: Money) -> str:
    """A result in words.

    >>> up_or_down(2000), up_or_down(-750), up_or_down(0)
    ('up 20', 'down 7.50', 'level')
    """
    return f"{'up' if net > 0 else 'down'} {format_credits(abs(net))}" if net else "level"
