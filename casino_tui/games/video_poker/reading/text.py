"""Any text with a hand and its pays on each line: typed, or copied from a page or a spreadsheet."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, Final, NamedTuple, Self

from casino_tui.core.errors import quote
from casino_tui.games.video_poker.lines import NATURAL_ROYALS, Shape
from casino_tui.games.video_poker.paytable import COINS
from casino_tui.games.video_poker.reading.draft import BadPayTable, Draft, Entry
from casino_tui.games.video_poker.reading.names import find_line, unknown_hand
from casino_tui.games.video_poker.reading.splits import ODDS, Split, number, splits, words

MAX_LINES: Final = 200
MAX_LINE_LENGTH: Final = 300

_LONGEST_HAND: Final = 8  # words
_YEARS: Final = range(2001, 2100)
_SETTING: Final = re.compile(
    r"\W*(?:(name|wild|deuces[ _-]wild)\W*?[=:](.*)|(coins)\W*?[=:]\W*(\d+)\W*"
    r"|(wild)\W+(none|deuces|joker|deuces.and.joker)\W*)",
    re.IGNORECASE,
)
_COMMENT: Final = re.compile(r"^\s*#.*|(?:^|\s)(?:#|//)[^\"]*$")
_NO_PAY: Final = re.compile(
    r"\W*(nothing|all other|others?|totals?|no ?(win|pay|score)|return|payback|variance)\W*",
    re.IGNORECASE,
)
_HAND_WORDS: Final = "flush|royal|straight|house|kind|pair|quad|four|five"
_FIVE_COINS: Final = re.compile(r"\b(?:(?:5|five|max).?(?:coin|credit|bet)|coins?\W5\b)", re.I)


class TextLine(NamedTuple):
    place: int  # counted from 1
    text: str
    splits: Sequence[Split]

    def error(self, cause: object) -> BadPayTable:
        return BadPayTable(f"line {self.place}: {cause}")


class _OtherLine(NamedTuple):
    """A line in which no hand was found."""

    parts: list[str]
    name: str  # all that comes before the numbers that it ends with
    numbers: list[float]

    @classmethod
    def of(cls, text: str) -> Self:
        parts = words(ODDS.sub(r"\1", text).replace(",", ", "))
        name = parts.copy()
        numbers: list[float] = []
        while name and (last := number(name[-1])) is not None:
            numbers.insert(0, last)
            name.pop()
        return cls(parts, " ".join(name).strip(' ,"'), numbers)


def read_text(text: str) -> Draft:
    settings: dict[str, Any] = {}
    lines = []
    for place, content in _lines(text):
        if setting := _SETTING.fullmatch(content):
            key, value = _setting(*(part for part in setting.groups() if part is not None))
            if settings.setdefault(key, value) != value:
                raise BadPayTable(f"line {place}: {key} is given twice.")
        else:
            lines.append(_split(place, content))
    hands = _hands(lines)
    width = _usual_width(hands)
    others = [line for line in lines if not line.splits]
    notes = [note for line in others for note in _skip(line, hands, width)]
    entries = _entries([_choose(line, width) for line in hands], notes)
    if odds := next(filter(None, (ODDS.search(line.text) for line in hands)), None):
        notes.append(f"Read {quote(odds[0])} as {odds[1]} for 1: each pay includes the stake.")
    headings = " ".join(line.text for line in others if line.place < hands[0].place)
    if "coins" not in settings and _is_five_coin_column(headings, entries):
        settings["coins"] = COINS[-1]
        notes.append("Read the pays as those for five coins, as their heading says.")
    return Draft(entries, settings, notes)


def _lines(text: str) -> list[tuple[int, str]]:
    """The lines that say something. Pays on lines of their own join the hand above them."""
    lines: list[tuple[int, str]] = []
    awaits_pays, count = False, 0
    for place, line in enumerate(text.splitlines(), 1):
        line = _COMMENT.sub("", line.strip(" ").rstrip(" \t,;|")[: MAX_LINE_LENGTH + 1])
        if not re.search(r"\w", line):
            continue
        if (count := count + 1) > MAX_LINES:
            raise BadPayTable(f"it has over {MAX_LINES} lines of text: copy only the table.")
        if awaits_pays and all(number(word) is not None for word in words(line)):
            lines[-1] = lines[-1][0], f"{lines[-1][1]} {line}"[: MAX_LINE_LENGTH + 1]
        else:
            awaits_pays = _is_bare_hand(line)
            lines.append((place, line.rstrip("=:[ \t") + " =" if awaits_pays else line))
    return lines


def _is_bare_hand(text: str) -> bool:
    try:
        return not splits(text) and find_line(text) is not None
    except BadPayTable:
        return True


def _setting(key: str, value: str) -> tuple[str, object]:
    key, value = re.sub("[ -]", "_", key.lower()), value.strip(" \t,;\"'“”‘’")
    if key == "coins":
        return key, int(value)
    if key == "deuces_wild":
        return key, {"true": True, "false": False}.get(value.lower(), value)
    return key, value


def _split(place: int, text: str) -> TextLine:
    line = TextLine(place, text, [])
    try:
        return line._replace(splits=splits(text)) if len(text) <= MAX_LINE_LENGTH else line
    except BadPayTable as error:
        raise line.error(error) from None


def _hands(lines: Sequence[TextLine]) -> list[TextLine]:
    hands = [line for line in lines if line.splits]
    if not hands:
        raise BadPayTable("it has no line with a hand and its pays, like Full house 9.")
    # "Jacks or Better 2024" above the table is its title, when that hand comes again below.
    first = hands[0].splits[0].line
    is_title = first.shape is Shape.PAIR and first in (line.splits[0].line for line in hands[2:])
    return hands[is_title:]


def _usual_width(hands: Sequence[TextLine]) -> int:
    """How many numbers most lines have. Lines that can be split only one way decide, if any."""
    plain = [line for line in hands if len(line.splits) == 1] or hands
    return Counter(len(line.splits[0].numbers) for line in plain).most_common(1)[0][0]


def _choose(line: TextLine, width: int) -> Split:
    def fit(split: Split) -> tuple[bool, ...]:
        numbers = split.numbers
        is_five_bets = len(numbers) == len(COINS) and numbers[2] == 3 * numbers[0] < numbers[4]
        return is_five_bets, len(numbers) == width, len(numbers) in (1, len(COINS))

    return max(line.splits, key=fit)


def _skip(line: TextLine, hands: Sequence[TextLine], width: int) -> list[str]:
    """Pass over a title, a heading or a total, but never over what may be a hand of the table."""
    parts, name, numbers = other = _OtherLine.of(line.text)
    is_above, is_below = line.place < hands[0].place, line.place > hands[-1].place
    is_bets = numbers in (list(COINS), list(COINS[::-1]))
    is_dated_title = is_above and len(numbers) == 1 and numbers[0] in _YEARS
    if not name or _NO_PAY.fullmatch(name) or is_bets or is_dated_title:
        return []
    is_row = _looks_like_a_row(line, other, hands, width)
    try:
        if hand := _hand_at_start(parts if is_row or len(parts) <= _LONGEST_HAND else ()):
            if is_above and not is_row and "better" in hand.lower():
                return []  # the name of the game
            if not numbers or hand == name:
                raise BadPayTable(f"{quote(hand)} needs its pay after it, as a plain number.")
        if is_row or hand:
            raise unknown_hand(name)
    except BadPayTable as error:
        raise line.error(error) from None
    in_doubt = is_below and len(numbers) == width
    return [f"Skipped line {line.place}, as {quote(name)} is no hand."] if in_doubt else []


def _looks_like_a_row(
    line: TextLine, other: _OtherLine, hands: Sequence[TextLine], width: int
) -> bool:
    """Among the hands, any number makes it one. Above or below them it takes more."""
    parts, name, numbers = other
    if line.place < hands[0].place:
        lacks_top = NATURAL_ROYALS.isdisjoint(hand.splits[0].line.shape for hand in hands)
        is_heading = re.search("hand|coin|bet|pay", line.text.lower())
        return len(numbers) >= width and (_has_hand_word(name) or (lacks_top and not is_heading))
    if line.place > hands[-1].place:
        return len(numbers) >= width > 1 or bool(numbers and _has_hand_word(name, "|better|jacks"))
    return any(number(part) is not None for part in parts[1:])


def _has_hand_word(name: str, more: str = "") -> bool:
    return len(name.split()) <= 6 and bool(re.search(_HAND_WORDS + more, name.lower()))


def _hand_at_start(parts: Sequence[str]) -> str | None:
    """The hand of a line such as "Flush six"."""
    ends = range(min(len(parts), _LONGEST_HAND), 0, -1)
    starts = (" ".join(parts[:end]).strip(' ,"') for end in ends)
    return next(filter(find_line, starts), None)


def _entries(rows: Sequence[Split], notes: list[str]) -> list[Entry]:
    """Find the pays among the numbers: one column, five, or the first and the fifth."""
    widths = {len(row.numbers) for row in rows}
    if len(widths) > 1 or widths == {1}:
        return [_entry(row, row.numbers) for row in rows]
    columns = list(zip(*(row.numbers for row in rows), strict=True))
    pays = _pay_columns(columns)
    if len(pays) < len(columns):
        notes.append("Read only the pays, and left out the other columns of figures.")
    if len(pays) == 2:
        one, five = pays
        pays = [*([pay * bet for pay in one] for bet in COINS[:-1]), five]
        notes.append("Read the two columns as the pays for one coin and for five.")
    return [_entry(row, [column[place] for column in pays]) for place, row in enumerate(rows)]


def _pay_columns(columns: Sequence[Sequence[float]]) -> list[Sequence[float]]:
    whole = [column for column in columns if all(float(each).is_integer() for each in column)]
    if len(whole) not in (1, len(COINS)):
        whole = [column for column in whole if not _counts_the_rows(column)]
    if len(whole) == len(COINS):
        one, two, three, *_ = rising = sorted(whole, key=sum)
        return rising if _is_multiple(two, one, 2) and _is_multiple(three, one, 3) else whole
    for place, first in enumerate(whole):
        after = whole[place : place + len(COINS)]
        if len(after) == len(COINS) and _is_multiple(after[1], first, 2):
            return after
        if len(after) > 1 and _is_multiple(after[1], first, COINS[-1]):
            return after[:2]
        if len(after) > 1 and _is_multiple(after[1], first, 1):
            return [first, [COINS[-1] * pay for pay in after[1]]]
        if len(after) > 1 and _is_multiple(after[1], first, 2):
            raise BadPayTable(f"it has pays for {len(after)} bets: give one column, or all five.")
    # Beside the pays, a table may count the ways to make each hand, which run to millions.
    return [min(whole, key=max) if whole else columns[0]]


def _counts_the_rows(column: Sequence[float]) -> bool:
    steps = {after - before for before, after in pairwise(column)}
    return len(column) > 3 and steps in ({1}, {-1})


def _is_multiple(column: Sequence[float], base: Sequence[float], times: int) -> bool:
    """For most hands: the top ones often have a bonus."""
    return 2 * sum(a == times * b for a, b in zip(column, base, strict=True)) >= len(base)


def _entry(row: Split, numbers: Sequence[float]) -> Entry:
    pays = [int(each) if float(each).is_integer() else each for each in numbers]
    return Entry(row.name, row.line, pays[0] if len(pays) == 1 else pays)


def _is_five_coin_column(headings: str, entries: Sequence[Entry]) -> bool:
    fives = all(isinstance(entry.pay, int) and entry.pay % COINS[-1] == 0 for entry in entries)
    return fives and bool(_FIVE_COINS.search(headings))
