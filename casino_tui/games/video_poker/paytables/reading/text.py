"""Any text with a hand and its pays on each line: typed, from a page or a spreadsheet, or JSON."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, Final, NamedTuple, Self

from casino_tui.core.errors import quote
from casino_tui.games.video_poker.paytables.reading.draft import (
    FULL_ROYAL,
    MAX_ROWS,
    SHORT_ROYAL,
    BadPayTable,
    Draft,
    Entry,
)
from casino_tui.games.video_poker.paytables.reading.names import find_line, read_line, unknown_hand
from casino_tui.games.video_poker.paytables.reading.splits import (
    ODDS,
    Split,
    number,
    pay_columns,
    splits,
    words,
)
from casino_tui.games.video_poker.state.lines import NATURAL_ROYALS, Shape
from casino_tui.games.video_poker.state.paytable import COINS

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
_MARKUP: Final = re.compile(r"</?[a-z][^<>]{0,200}>|\[/?(?:t[rdh]|table|[biu]|code)\]", re.I)
_PAYS: Final = re.compile(r"\b(?:pa(?:ys?|ying|id)|worth|max(?:imum)?|(?:5|five) coins)\b", re.I)
_STARTS_A_HAND: Final = re.compile(
    r"\W*(?:natural|wild|royal|straight|flush|full|f(?:our|ive)|quads?|three|two|[45])\W*$", re.I
)
# A joker machine that has lost this line still has a likely return.
_LEAST_PAIR: Final = re.compile(r"\b(?:king|ace)s or better", re.IGNORECASE)
_NO_WIN: Final = re.compile(r"\W*(nothing|(all )?others?( hands)?|no ?(win|pay|score))\W*", re.I)
_NO_HAND: Final = re.compile(
    r"\b(hands?|coins?|credits?|bet|pay(s|outs?|back)?|totals?|return|rtp|variance|edge|page|posts)\b"
    r"|\b(for|per|at|to|max)$",  # before a bet, as in "Pays for 5 coins"
    re.IGNORECASE,
)
_DASHED: Final = re.compile(r"(?:\s|[^\W\d])[-–—]\s*\d[\d,]*\s*$")
_BIG_PAY: Final = 100
_HAND_WORDS: Final = r"flush|royal\b|straight|full h|kind|pair|quad|four|five(?! coin)|jackpot"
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


def read_text(text: str, *, as_written: bool) -> Draft:
    settings: dict[str, Any] = {}
    lines = []
    for place, content in _lines(text):
        if setting := _SETTING.fullmatch(content):
            key, value = _setting(*(part for part in setting.groups() if part is not None))
            if settings.setdefault(key, value) != value:
                raise BadPayTable(f"line {place}: {key} is given twice.")
        else:
            lines.append(_split(place, content))
            if sum(bool(line.splits) for line in lines) > MAX_ROWS + 1:  # one may be the title
                raise BadPayTable(f"it has over {MAX_ROWS} hands.")
    hands = _hands(lines)
    width = _usual_width(hands)
    others = [line for line in lines if not line.splits]
    for line in others:
        _check_no_pay(line, hands, width)
    notes: list[str] = []
    rows = _as_pays(hands, width, notes)
    entries = [_entry(row, row.numbers) for row in rows] if as_written else _entries(rows, notes)
    if not as_written and "coins" not in settings:
        entries = _with_royal_bonus(entries, notes)
    headings = " ".join(line.text for line in others if line.place < hands[0].place)
    if "coins" not in settings and _is_five_coin_column(headings, entries):
        settings["coins"] = COINS[-1]
        notes.append("Read the pays as those for five coins, as their heading says.")
    # Comments count, as the title of a Markdown table looks like one.
    places = {line.place for line in hands}
    around = (line for place, line in enumerate(text.splitlines(), 1) if place not in places)
    return Draft(entries, settings, notes, tuple(filter(_is_title, around)))


def _is_title(text: str) -> bool:
    return 0 < len(text) <= MAX_LINE_LENGTH and not _SETTING.fullmatch(text)


def _as_pays(hands: Sequence[TextLine], width: int, notes: list[str]) -> list[Split]:
    """Each hand with its numbers, rid of the dashes before them and of odds that omit the stake."""
    rows = [_choose(line, width) for line in hands]
    if 2 * sum(bool(_DASHED.search(line.text)) for line in hands) > len(hands):
        rows = [row._replace(numbers=tuple(map(abs, row.numbers))) for row in rows]
    odds = [found for line in hands if (found := ODDS.search(line.text))]
    if len(odds) == len(rows) and any(each[1] == "0" and "for" not in each[2] for each in odds):
        notes.append("Added the stake to each pay, as the least is 0 to 1.")
        return [row._replace(numbers=(row.numbers[0] + 1, *row.numbers[1:])) for row in rows]
    if odds:
        first = odds[0]
        notes.append(f"Read {quote(first[0])} as {first[1]} for 1: each pay includes the stake.")
    return rows


def _lines(text: str) -> list[tuple[int, str]]:
    """The lines that say something. Pays on lines of their own join the hand above them."""
    lines: list[tuple[int, str]] = []
    has_pays_below, count = False, 0
    for place, line in enumerate(text.splitlines(), 1):
        line = _MARKUP.sub(" ", line).strip(" ").rstrip(" \t,;|")
        line = _COMMENT.sub("", line[: MAX_LINE_LENGTH + 1])
        if not re.search(r"\w", line):
            continue
        if (count := count + 1) > MAX_LINES:
            raise BadPayTable(f"it has over {MAX_LINES} lines of text: copy only the table.")
        above = lines[-1][1].rstrip("=:[ \t") if lines else ""
        is_pays = all(number(word) is not None for word in words(line))
        if is_pays and (has_pays_below or _is_bare_hand(above)):
            joined = f"{lines[-1][1]} {line}" if has_pays_below else f"{above} = {line}"
            lines[-1], has_pays_below = (lines[-1][0], joined[: MAX_LINE_LENGTH + 1]), True
        else:
            lines.append((place, line))
            has_pays_below = False
    return lines


def _is_bare_hand(text: str) -> bool:
    try:
        return find_line(text) is not None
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


def _check_no_pay(line: TextLine, hands: Sequence[TextLine], width: int) -> None:
    """A title, a heading or a total is passed over, but never what could be a pay."""
    parts, name, numbers = other = _OtherLine.of(line.text)
    is_bets = sorted(re.findall(r"\d+", line.text)) == [*map(str, COINS)]
    is_heading = is_bets and not _has_hand_word(name)
    if is_heading or (_NO_WIN.fullmatch(name) and (0 in numbers or not numbers)):
        return
    is_row = _could_be_a_pay(line, other, hands, width)
    if not is_row and numbers and numbers[-1] in _YEARS:
        return  # a title with a date
    try:
        if not is_row and not hands[0].place < line.place < hands[-1].place:
            _check_remark(line.text, hands)
        elif hand := _hand_at_start(parts if is_row or len(parts) <= _LONGEST_HAND else ()):
            raise _needs_pay(hand) if not numbers or hand == name else unknown_hand(name)
        elif is_row:
            raise unknown_hand(name) if name else BadPayTable("it has a pay, but no hand.")
    except BadPayTable as error:
        raise line.error(error) from None


def _check_remark(text: str, hands: Sequence[TextLine]) -> None:
    """Words above or below the table may speak of hands, but not of a pay that it lacks."""
    listed = {split.line: split.numbers for hand in hands for split in hand.splits}
    if (pair := _LEAST_PAIR.search(text)) and all(line.shape is not Shape.PAIR for line in listed):
        raise _needs_pay(pair[0])
    parts = re.sub("[=:|]", " ", text).split()
    tells_a_pay = bool(_PAYS.search(text))
    starts = [at for at, part in enumerate(parts) if tells_a_pay and _STARTS_A_HAND.match(part)]
    end = 0
    for start in starts[:_LONGEST_HAND] or ([0] if len(parts) <= _LONGEST_HAND else []):
        if start < end or not (hand := _hand_at_start(parts[start:])):
            continue
        end = start + len(hand.split())
        rest = parts[end:]
        said = {figure for part in rest if (figure := number(part.rstrip(".!"))) is not None}
        if (pays := listed.get(read_line(hand))) is None:
            if not _is_a_name(hand, rest):
                raise _needs_pay(hand)
        else:
            at_any_bet = {pay * bet for pay in pays for bet in COINS} | {pays[-1] / COINS[-1]}
            if tells_a_pay and said - {*COINS} and max(said) not in at_any_bet:
                raise BadPayTable(f"it gives {quote(hand)} a second pay: put all five on its line.")


def _is_a_name(hand: str, rest: Sequence[str]) -> bool:
    """Of the game, or of a place such as the Four Queens Casino."""
    is_place = bool(rest) and all(word.istitle() and word.isalpha() for word in rest)
    return is_place or "better" in hand.lower()


def _needs_pay(hand: str) -> BadPayTable:
    return BadPayTable(f"{quote(hand)} needs its pay after it, as a plain number.")


def _could_be_a_pay(
    line: TextLine, other: _OtherLine, hands: Sequence[TextLine], width: int
) -> bool:
    """Among the hands, any number makes it one. Above or below them it must be like theirs."""
    parts, name, numbers = other
    if hands[0].place < line.place < hands[-1].place:
        return any(number(part) is not None for part in parts[bool(name) :])
    if not any(float(each).is_integer() for each in numbers) or not name:
        return False
    has_royal = not NATURAL_ROYALS.isdisjoint(hand.splits[0].line.shape for hand in hands)
    if has_royal and len(numbers) == 1 and numbers[0] in _YEARS:
        return bool(re.search(r"jackpot|royal\b", name.lower()))
    if _has_hand_word(name) or _NO_WIN.fullmatch(name):
        return True
    if len(numbers) < width or _NO_HAND.search(name):
        return False
    # "Machine 12" is too little to stand beside the royal, and "Tel 5551234" too much for a pair.
    beside = hands[0 if line.place < hands[0].place else -1].splits[0].numbers
    is_alike = (numbers[-1] >= _BIG_PAY) == (abs(beside[-1]) >= _BIG_PAY)
    return is_alike or width > 1 or not has_royal


def _has_hand_word(name: str) -> bool:
    return len(name.split()) <= 6 and bool(re.search(_HAND_WORDS, name.lower()))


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
    pays = pay_columns(list(zip(*(row.numbers for row in rows), strict=True)), notes)
    return [_entry(row, [column[place] for column in pays]) for place, row in enumerate(rows)]


def _entry(row: Split, numbers: Sequence[float]) -> Entry:
    pays = [int(each) if float(each).is_integer() else each for each in numbers]
    return Entry(row.name, row.line, pays[0] if len(pays) == 1 else pays)


def _with_royal_bonus(entries: Sequence[Entry], notes: list[str]) -> list[Entry]:
    """Among pays for one coin, a royal often has its pay for five: alone, or beside its own."""
    if not any(entry.pay == 1 for entry in entries):
        return list(entries)
    short = [SHORT_ROYAL * bet for bet in COINS[:-1]]
    full = FULL_ROYAL, [SHORT_ROYAL, FULL_ROYAL], [SHORT_ROYAL, FULL_ROYAL // COINS[-1]]
    royals = [each for each in entries if each.line.shape in NATURAL_ROYALS and each.pay in full]
    if royals:
        notes.append(f"Read the royal as {FULL_ROYAL:,} for five coins, else {SHORT_ROYAL} a coin.")
    return [each._replace(pay=[*short, FULL_ROYAL]) if each in royals else each for each in entries]


def _is_five_coin_column(headings: str, entries: Sequence[Entry]) -> bool:
    pays = [pay for _, line, pay in entries if line.shape not in NATURAL_ROYALS]
    fives = all(isinstance(pay, int) and pay % COINS[-1] == 0 for pay in pays)
    return fives and bool(_FIVE_COINS.search(headings))


def flatten_json(text: str) -> str | None:
    """A line for each hand or setting, or None if this is not JSON."""
    try:
        # An object becomes a tuple of pairs, so that a hand given twice is not lost.
        return "\n".join(_json_lines(json.loads(text, object_pairs_hook=tuple)))
    except (ValueError, RecursionError):
        return None


def _json_lines(value: Any) -> list[str]:
    if isinstance(value, tuple):
        return [
            line
            for key, each in value
            for line in (_json_lines(each) if _is_nested(each) else [f"{key} = {_cells(each)}"])
        ]
    return [_cells(each) for each in value] if isinstance(value, list) else []


def _is_nested(value: Any) -> bool:
    """Whether a value holds hands of its own, and not just the pays of one."""
    if isinstance(value, tuple):
        return not all(re.fullmatch(r"(coins?)?.?[1-5].?(coins?)?", key) for key, _ in value)
    return isinstance(value, list) and any(isinstance(each, tuple | list) for each in value)


def _cells(value: Any) -> str:
    if isinstance(value, tuple):
        return _cells([each for _, each in value])
    return "\t".join(map(_cells, value)) if isinstance(value, list) else str(value)
