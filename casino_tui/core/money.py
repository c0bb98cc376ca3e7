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
