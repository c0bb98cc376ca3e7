"""The ways to split one line into a hand and its numbers, and finding the pays among those.

There can be several: "Four 2 3 4 40" has one pay, or two, or three. The table's other lines decide.
"""

import csv
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Final, NamedTuple, TypeAlias

from casino_tui.core.cards import Rank
from casino_tui.games.video_poker.paytables.reading.checks import JACKPOT
from casino_tui.games.video_poker.paytables.reading.draft import BadPayTable
from casino_tui.games.video_poker.paytables.reading.names import find_line
from casino_tui.games.video_poker.state.lines import Line
from casino_tui.games.video_poker.state.paytable import COINS

ODDS: Final = re.compile(r"(?<![\w-])(\d[\d,]*) ?(:|/|[ -]to[ -]|[ -]for[ -]) ?1\b(?![.,/]\d)")
_THOUSANDS: Final = re.compile(r"[1-9]\d{0,2}(?:[,.' ’]\d{3})+(?:[.,]0{1,2})?")
_FIGURE: Final = re.compile(r"-?(?:\d{1,20}(?:[.,]\d*)?|\.\d+)(?:e[-+]?\d{1,2})?", re.IGNORECASE)
_UNITS: Final = re.compile(r"^[$€£x×] ?| ?(?:[$€£x×*†]+|coins?|credits?)$", re.IGNORECASE)
_ONE_IN: Final = re.compile(r"\b1 in (\d[\d,.]*\d|\d)")
_BULLET: Final = re.compile(r"^ *(?:[-*•·>]+|\d{1,2}[.)]) +")
_MAX_COLUMNS: Final = 8
_MAX_NUMBERS: Final = _MAX_COLUMNS + len(Rank)
_WRAPPING: Final = " \t\"'“”‘’*`()[]{},;"


class Split(NamedTuple):
    name: str
    line: Line
    numbers: tuple[float, ...]


@lru_cache(maxsize=256)  # in the editor, all lines but one are as they were
def splits(text: str) -> tuple[Split, ...]:
    text = ODDS.sub(r"\1", _BULLET.sub("", re.sub("[│┃║]", "|", text)))
    text = re.sub(r"\b250 ?/ ?(?=(?:800|4,?000)$)", "250 ", text)  # a royal, and with its bonus
    text = re.sub(r"(?<=\d) (?=0\d\d\b)", "", text)  # 4 000: no pay starts with a zero
    text = _ONE_IN.sub(lambda odds: re.sub(r"\D", "", odds[1]) + "%", text)  # a chance, not a pay
    found = (
        [*_by_cells(text, "\t|;," if '"' in text else "\t|;"), *_by_sign(text)]
        or [*_by_words(text)]
        or [*_by_cells(text, ","), *_pays_first(text)]
    )
    return tuple(dict.fromkeys(found))


def number(text: str) -> float | None:
    """4000 from "4,000", "4 000", "4000.00" or "$4000". A percentage is never a whole number."""
    text = _UNITS.sub("", text.strip(_WRAPPING)).replace("\N{MINUS SIGN}", "-")
    if text.endswith("%"):
        return None if number(text.rstrip("% ")) is None else float("nan")
    if _THOUSANDS.fullmatch(text):
        return int(re.sub(r"[.,]0{1,2}$|\D", "", text))
    return float(text.replace(",", ".")) if _FIGURE.fullmatch(text) else None


def words(text: str) -> list[str]:
    """Split at spaces, dotted leaders, and dashes or slashes that only set the pays apart."""
    text = re.sub(r"[=:|;\[\]→…]|[._-]{2,}|(?<=[a-z)])[-–—](?=\d[\d,]*\s*$)", " ", text)
    text = re.sub(r"(?<!\S)(?:pays?|times|[x×])(?!\S)|(?<=\s)[–—](?=\d)", " ", text, flags=re.I)
    text = re.sub(r"\d+(?: ?[/-] ?[\d,]+){4}", lambda five: re.sub("[/-]", " ", five[0]), text)
    text = re.sub(
        r"(?<=\d) (?:per |a )?(?:coins?|credits?)\b|(?<=[$€£]) ", "", text, flags=re.IGNORECASE
    )
    return [word for word in text.split() if word.strip(_WRAPPING)]


def _by_cells(text: str, separators: str) -> Iterator[Split]:
    """A row of a spreadsheet or of Markdown: a cell that is a hand, and those that are numbers."""
    for separator in separators:
        cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
        figures = [number(cell) for cell in cells]
        numbers = tuple(figure for figure in figures if figure is not None)
        texts = [cell for cell, figure in zip(cells, figures, strict=True) if figure is None]
        for cell in [cell for cell in texts if cell.strip()][:3] if numbers else ():
            if split := _named([cell], numbers):
                yield split
                return


def _by_sign(text: str) -> Iterator[Split]:
    """`Flush = 6` and `Flush: 6`."""
    if sign := re.fullmatch(r"(.*)[=:](.*)", text):
        for rest in _with_and_without_commas(sign[2]):
            if (figures := _numbers(rest)) and (split := _named([sign[1]], figures)):
                yield split


def _by_words(text: str) -> Iterator[Split]:
    for each in _with_and_without_commas(text):
        end = len(each)
        while end > 1 and number(each[end - 1]) is not None:
            end -= 1
        if len(each) - end > _MAX_NUMBERS:
            continue
        for start in range(max(end, len(each) - _MAX_COLUMNS), len(each)):
            if split := _named(each[:start], _numbers(each[start:])):
                yield split
            if each[start].strip(_WRAPPING) not in {rank.index for rank in Rank}:
                break  # only a rank can belong to the name


def _pays_first(text: str) -> Iterator[Split]:
    each = words(text)
    for end in (1, 5):
        if (figures := _numbers(each[:end])) and (split := _named(each[end:], figures)):
            yield split


def _with_and_without_commas(text: str) -> list[list[str]]:
    """The words of a text: with commas inside numbers, and with commas between them."""
    apart = re.sub(r",(?!0\d\d\b)", ", ", text)  # no pay starts with a zero
    return [words(text), words(apart)]


def _numbers(texts: Sequence[str]) -> tuple[float, ...]:
    """All of them, or none if any is no number."""
    figures = tuple(figure for text in texts if (figure := number(text)) is not None)
    return figures if len(figures) == len(texts) else ()


def _named(name_words: Sequence[str], figures: tuple[float, ...]) -> Split | None:
    name = " ".join(name_words).strip(" \t\"'“”*`,;:-–—")
    line = find_line(name) if re.search(r"[^\W\d]", name) else None
    return Split(name, line, figures) if line else None


Column: TypeAlias = Sequence[float]

_MANY_WAYS: Final = 10_000  # a column of combinations, or of "one in", goes beyond it
_MOST_SHORT_ROYAL: Final = 500  # a coin, below five coins


def pay_columns(columns: Sequence[Column], notes: list[str]) -> list[Column]:
    """One column, or one for each bet. Any other must be plainly something else."""
    whole = [each for each in columns if _is_whole(each) and not _counts_the_rows(each)]
    whole = sorted(whole or columns[:1], key=sum)
    pays = [each for each in whole if each is whole[0] or not _counts_hands(each, whole[0])]
    if len(pays) < len(columns):
        notes.append("Read only the pays, and left out the other columns of figures.")
    one, last = pays[0], pays[-1]
    if len(pays) == 1:
        return pays
    if len(pays) == 2 and _differ_by_a_bonus(one, last):
        last = [COINS[-1] * pay for pay in last]
    if len(pays) == 2 and _is_multiple(last, one, COINS[-1]):
        notes.append("Read the two columns as the pays for one coin and for five.")
        return [*([pay * bet for pay in one] for bet in COINS[:-1]), last]
    if not all(_is_multiple(each, one, bet) for bet, each in enumerate(pays, 1)):
        raise BadPayTable(
            f"its {len(pays)} columns do not grow with the coins, so it seems to compare "
            "machines: keep the column of one machine."
        )
    if len(pays) != len(COINS):
        raise BadPayTable(f"it has pays for {len(pays)} bets: give one column, or all five.")
    return pays


def _is_whole(column: Column) -> bool:
    """For most hands, so that a slip does not hide a column of pays."""
    return 2 * sum(float(each).is_integer() and each != 0 for each in column) > len(column)


def _counts_the_rows(column: Column) -> bool:
    steps = {after - before for before, after in pairwise(column)}
    return len(column) > 3 and steps in ({1}, {-1})


def _counts_hands(column: Column, pays: Column) -> bool:
    return max(column) > _MANY_WAYS and not any(_is_multiple(column, pays, bet) for bet in COINS)


def _differ_by_a_bonus(short: Column, full: Column) -> bool:
    """Both are for each coin: one at the smaller bets, and one at five coins."""
    changes = [(a, b) for a, b in zip(short, full, strict=True) if a != b]
    return all(a <= _MOST_SHORT_ROYAL and b * COINS[-1] >= max(JACKPOT, 8 * a) for a, b in changes)


def _is_multiple(column: Column, base: Column, times: int) -> bool:
    """For most hands: the top ones often have a bonus, and a slip is named later."""
    return 2 * sum(a == times * b for a, b in zip(column, base, strict=True)) >= len(base)
