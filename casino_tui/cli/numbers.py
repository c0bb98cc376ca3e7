"""Numbers, money and percentages on the command line, as people write them."""

import re
from collections.abc import Callable
from decimal import Decimal

import click

from casino_tui.core.errors import quote

_SCALES = {"": 1, "k": 10**3, "m": 10**6, "million": 10**6}
_NUMBER = re.compile(
    r"[$£€]?(?P<digits>(\d{1,15}|\d{1,3}(,\d{3}){1,4})(\.\d{1,6})?(e\d)?)"
    r" ?(?P<scale>k|m|million|)"
)
_AMOUNT = re.compile(r"[$£€]?(?=\.?\d)(\d{0,12}|\d{1,3}(,\d{3}){1,3})(\.\d\d?)?")
_CENTS = re.compile(r"(\d{1,3}) ?[c¢p]")
_COINS = {"penny": "1c", "nickel": "5c", "dime": "10c", "quarter": "25c", "dollar": "1"}
_PERCENTAGE = re.compile(r"(\d{1,3}(?:\.\d{1,6})?|\.\d{1,6}) ?%|(0)")


def number_type(least: int, most: int, *, whole: bool = True) -> Callable[[str], float]:
    """Such as 10000, 10,000, 1e4 or 10k. As with the others, the help shows the inner name."""

    def number(value: object) -> float:
        if match := _NUMBER.fullmatch(str(value).strip().lower()):
            found = Decimal(match["digits"].replace(",", "")) * _SCALES[match["scale"]]
            if least <= found <= most and not (whole and found % 1):
                return int(found) if whole else float(found)
        wanted = f"{'a whole number' if whole else 'a number'} from {least:,} to {most:,}"
        raise click.BadParameter(f"give {wanted}, not {quote(value)}.")

    return number


def amount_type(most: int, examples: str) -> Callable[[str], Decimal]:
    """Money, such as 87.50, $1,000, 25c or quarters."""

    def amount(value: str) -> Decimal:
        text = value.strip().lower()
        text = _COINS.get(text.removesuffix("s"), text)
        if cents := _CENTS.fullmatch(text):
            text = str(Decimal(cents[1]) / 100)
        found = Decimal(re.sub(r"[^\d.]", "", text)) if _AMOUNT.fullmatch(text) else Decimal()
        if 0 < found <= most:
            return found
        wanted = f"an amount like {examples}, up to {most:,}"
        raise click.BadParameter(f"give {wanted}, not {quote(value)}.")

    return amount


def percent_type(least: float, most: float) -> Callable[[str], float]:
    """As a share. A bare 0.5 could be a half or half a percent, so the sign is needed."""

    def percent(value: str) -> float:
        match = _PERCENTAGE.fullmatch(value.strip())
        if match and least <= (found := float(match[1] or 0)) <= most:
            return found / 100
        limits = f"from {least:g}% to {most:g}%"
        raise click.BadParameter(f"give a percentage with its sign, {limits}, not {quote(value)}.")

    return percent
