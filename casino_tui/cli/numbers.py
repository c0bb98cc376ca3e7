"""Large numbers on the command line, as people write them."""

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
        raise click.BadParameter(f"give {kind} {limits}, not {quote(value)}.", ctx, param)
