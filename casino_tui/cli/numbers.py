"""Numbers, money and percentages on the command line, as people write them."""

import re
from decimal import Decimal
from typing import Any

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


class Number(click.ParamType[float]):
    """Such as 10000, 10,000, 1e4 or 10k."""

    name = "number"

    def __init__(self, least: int, most: int, *, whole: bool = True) -> None:
        self._least, self._most, self._whole = least, most, whole

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        if match := _NUMBER.fullmatch(str(value).strip().lower()):
            number = Decimal(match["digits"].replace(",", "")) * _SCALES[match["scale"]]
            if self._least <= number <= self._most and not (self._whole and number % 1):
                return int(number) if self._whole else float(number)
        kind = "a whole number" if self._whole else "a number"
        limits = f"from {self._least:,} to {self._most:,}"
        raise click.BadParameter(f"give {kind} {limits}, not {quote(value)}.")


class Amount(click.ParamType[Decimal]):
    """Money, such as 87.50, $1,000, 25c or quarters."""

    name = "amount"

    def __init__(self, most: int, examples: str) -> None:
        self._most, self._examples = most, examples

    def convert(
        self, value: str, param: click.Parameter | None, ctx: click.Context | None
    ) -> Decimal:
        text = value.strip().lower()
        text = _COINS.get(text.removesuffix("s"), text)
        if cents := _CENTS.fullmatch(text):
            text = str(Decimal(cents[1]) / 100)
        amount = Decimal(re.sub(r"[^\d.]", "", text)) if _AMOUNT.fullmatch(text) else Decimal()
        if 0 < amount <= self._most:
            return amount
        wanted = f"an amount like {self._examples}, up to {self._most:,}"
        raise click.BadParameter(f"give {wanted}, not {quote(value)}.")


class Percentage(click.ParamType[float]):
    """As a share. A bare 0.5 could be a half or half a percent, so the sign is needed."""

    name = "percent"

    def __init__(self, least: float, most: float) -> None:
        self._least, self._most = least, most

    def convert(
        self, value: str, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        match = _PERCENTAGE.fullmatch(value.strip())
        if match and self._least <= (percent := float(match[1] or 0)) <= self._most:
            return percent / 100
        limits = f"from {self._least:g}% to {self._most:g}%"
        raise click.BadParameter(f"give a percentage with its sign, {limits}, not {quote(value)}.")
