"""From text to a checked pay table. The built-in ones and a player's own are read alike."""

import re
import tomllib
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO, Final

from casino_tui.core.cards import Rank
from casino_tui.core.errors import quote
from casino_tui.games.video_poker.paytables.reading.checks import check_likely
from casino_tui.games.video_poker.paytables.reading.draft import (
    FULL_ROYAL,
    MAX_ROWS,
    SHORT_ROYAL,
    BadPayTable,
    Draft,
    Entry,
    Reading,
)
from casino_tui.games.video_poker.paytables.reading.names import read_line
from casino_tui.games.video_poker.paytables.reading.wilds import find_wild
from casino_tui.games.video_poker.state.lines import NATURAL_ROYALS, WILD_SHAPES, Line, Shape
from casino_tui.games.video_poker.state.paytable import COINS, MAX_PAY, PayTable, Row, Wild
from casino_tui.games.video_poker.state.rank_sets import ALL_RANKS
from casino_tui.store.folders import decode

MAX_BYTES: Final = 64 * 1024
MAX_NAME_LENGTH: Final = 40

_SHAPE_OF_A_PAY: Final = "needs one pay per coin, or a list of five, one a bet"

# TOML would refuse `Full House = 9`, which is how people copy it from a machine.
_SPACED_KEY: Final = re.compile(r"^([ \t]*+)(\w++(?:[ \t-]++\w++)++)(?=[ \t]*=)", re.MULTILINE)
_ROYAL_BONUS: Final = re.compile(r"\b(?:4\D?000|800)\b")
_KEY_PART: Final = re.compile(r"\.[ \t]*+[\w\"'-]")


def read_file(path: Path) -> Reading:
    try:
        with path.expanduser().open("rb") as file:
            return read_stream(file, path.stem)
    except OSError as error:
        cause = f"{error.strerror}."
    except (BadPayTable, ValueError, RuntimeError) as error:  # the last two, from a strange path
        cause = str(error)
    raise BadPayTable(f"Pay table {quote(path, 200)}: {cause}")


def read_stream(stream: BinaryIO, default_name: str = "") -> Reading:
    _check_size(data := stream.read(MAX_BYTES + 1))
    return read_table(decode(data), default_name)


def read_table(text: str, default_name: str = "", *, as_written: bool = False) -> Reading:
    """A pay table from text in any form, or BadPayTable with the cause.

    TOML means what it says, as does any text `as_written`. The rest must be a likely machine.
    """
    _check_size(text.encode(errors="replace"))
    # These come along with text from a web page, a word processor, a terminal or unmarked UTF-16.
    text = re.sub("[\xa0\u2009\u202f]", " ", text)
    text = re.sub(r"\x1b\[[\d;]*m|[\ufeff\u200b\xad\0-\x08\x0e-\x1b]", "", text)
    toml = _toml(text)
    draft = toml or _other_form(text, as_written=as_written)
    is_free = not (toml or as_written)
    settings = dict(draft.settings)
    name, coins = settings.pop("name", default_name), settings.pop("coins", 1)
    stated = _stated_wild(settings.pop("wild", None), settings.pop("deuces_wild", None))
    if settings:
        raise BadPayTable(f"unknown setting {quote(min(settings))}; pays go under [pays].")
    if not isinstance(name, str):
        raise BadPayTable("name must be text in quotes.")
    if type(coins) is not int or coins not in COINS:
        raise BadPayTable("coins must be 1 to 5: the bet of the column that was copied.")
    if len(draft.entries) > MAX_ROWS:
        raise BadPayTable(f"it has over {MAX_ROWS} hands.")

    wild, wild_notes = find_wild(draft, name if "name" in draft.settings else "", stated)
    rows: dict[Line, Row] = {}
    for entry in draft.entries:
        row = _row(entry._replace(line=_under_wild(entry, wild)), coins)
        if rows.setdefault(row.line, row) is not row:
            raise BadPayTable(f"{quote(entry.name)} is listed twice.")
    named = {row.line: row for row in (_without_better(row, rows) for row in rows.values())}
    table = PayTable.of(clean_name(name) or "My table", named.values(), wild)

    if "coins" not in draft.settings and not (as_written or _is_as_kept(draft, table)):
        _check_for_one_coin(draft, is_free=is_free)
    if is_free:
        check_likely(table)
    notes = [*draft.notes, *_notes_on_coins(draft, coins), *wild_notes]
    # The hands of a game with two jokers are those of a game with one.
    is_guess = is_free or (wild is Wild.JOKER and not stated)
    return Reading(table, tuple(dict.fromkeys(notes)), is_guess)


def clean_name(name: str) -> str:
    return "".join(filter(str.isprintable, name)).strip()[:MAX_NAME_LENGTH].strip()


def _check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise BadPayTable("it is over 64 KiB.")


def _toml(text: str) -> Draft | None:
    if any(len(_KEY_PART.findall(line)) > 50 for line in text.split("\n")):
        return None  # no pay table, and tomllib takes many seconds over a key of so many parts
    with suppress(ValueError, RecursionError):
        document = tomllib.loads(_SPACED_KEY.sub(r'\1"\2"', text))
        if "pays" in map(_plain, document):
            return _document(document)
    return None


def _other_form(text: str, *, as_written: bool) -> Draft:
    # The built-in tables are TOML, so the first frame does without these.
    from casino_tui.games.video_poker.paytables.reading.text import flatten_json, read_text

    return read_text(flatten_json(text) or text, as_written=as_written)


def _document(document: Mapping[str, Any]) -> Draft:
    settings = {_plain(key): value for key, value in document.items()}
    if len(settings) < len(document):
        repeated, _ = Counter(map(_plain, document)).most_common(1)[0]
        raise BadPayTable(f"{quote(repeated)} is listed twice.")
    pays = settings.pop("pays")
    if not isinstance(pays, dict) or not pays:
        raise BadPayTable("it needs a [pays] section with lines like full_house = 9.")
    return Draft([Entry(hand, read_line(hand), pay) for hand, pay in pays.items()], settings, [])


def _plain(key: str) -> str:
    return re.sub(r"[\s_-]+", "_", key.strip()).lower()


def _stated_wild(wild: object, deuces_wild: object) -> Wild | None:
    if not isinstance(deuces_wild, bool | None):
        raise BadPayTable("deuces_wild must be true or false.")
    if wild is None:
        return None if deuces_wild is None else Wild.DEUCES if deuces_wild else Wild.NONE
    if not isinstance(wild, str) or _plain(wild) not in list(Wild):
        raise BadPayTable('wild must be "none", "deuces", "joker" or "deuces_and_joker".')
    stated = Wild(_plain(wild))
    if deuces_wild not in (None, stated.deuces):
        raise BadPayTable("wild and deuces_wild disagree: keep only wild.")
    return stated


def _is_as_kept(draft: Draft, table: PayTable) -> bool:
    """Whether it is in the very form that the editor writes, whose pays are for one coin."""
    hands = [entry.name for entry in draft.entries]
    keys = [row.line.key for row in table.rows]
    return list(draft.settings) == ["name", "wild"] and hands == keys


def _check_for_one_coin(draft: Draft, *, is_free: bool) -> None:
    """With no `coins`, single pays must be plainly those for one coin."""
    single = [(line, pay) for _, line, pay in draft.entries if isinstance(pay, int | float) and pay]
    royals = [pay for line, pay in single if line.shape in NATURAL_ROYALS]
    others = [pay for line, pay in single if line.shape not in NATURAL_ROYALS]
    if len(others) >= 3 and all(pay % COINS[-1] == 0 for pay in others):
        raise BadPayTable(
            "are its pays for one coin or for five? Put coins = 5, or coins = 1, at the top."
        )
    around = " ".join(draft.titles)
    for pay in royals if is_free else ():
        if pay >= FULL_ROYAL or (pay == SHORT_ROYAL and _ROYAL_BONUS.search(around)):
            raise BadPayTable(
                f"does the royal pay {pay:,.0f} a coin at five coins? Give all five of its pays, "
                "as in 250 500 750 1000 4000, or add the line coins = 1 if it does."
            )


def _under_wild(entry: Entry, wild: Wild) -> Line:
    """The line of an entry, which must be possible with these wild cards."""
    line, name = entry.line, quote(entry.name)
    if line.shape is Shape.FOUR_OF_A_KIND and line.ranks == {Rank.TWO} and wild.deuces:
        line = Line(Shape.FOUR_DEUCES, kickers=line.kickers, with_joker=line.with_joker)
    if line.shape is Shape.FOUR_DEUCES and not wild.deuces:
        raise BadPayTable(f'{name} needs wild = "deuces". If they are not wild, write Four twos.')
    if line.with_joker and not wild.joker:
        raise BadPayTable(f'{name} needs wild = "joker" or "deuces_and_joker".')
    if line.shape in WILD_SHAPES and wild is Wild.NONE:
        raise BadPayTable(f'{name} needs wild cards: wild = "deuces" or "joker".')
    return line


def _without_better(row: Row, rows: Mapping[Line, Row]) -> Row:
    """A line for the other ranks must not take those of a line that pays less."""
    if not row.line.other:
        return row
    named = [
        each
        for line, each in rows.items()
        if line.shape is row.line.shape and line.ranks != ALL_RANKS and not line.needs_kicker
    ]
    if all(min(map(int.__sub__, each.pays, row.pays)) >= 0 for each in named):
        return row
    if not (left := ALL_RANKS.difference(*(each.line.ranks for each in named))):
        raise BadPayTable(f"the other lines leave no rank for {quote(row.line.label)}.")
    return Row(Line(row.line.shape, left), row.pays)


def _row(entry: Entry, coins: int) -> Row:
    pays = entry.pay
    if not isinstance(pays, list):
        pays = _every_bet(entry.line, _pay(entry.name, pays), coins)
    if len(pays) != len(COINS):
        commas = "; leave the commas out of thousands" if len(pays) > len(COINS) else ""
        raise BadPayTable(f"{quote(entry.name)} {_SHAPE_OF_A_PAY}{commas}.")
    one, two, three, four, five = (_pay(entry.name, amount) for amount in pays)
    return Row(entry.line, (one, two, three, four, five))


def _every_bet(line: Line, pay: int, coins: int) -> list[int]:
    """The pays at one to five coins, from the pay at one bet."""
    pays = [pay * bet // coins for bet in COINS]
    if _has_royal_bonus(line, pay, coins):
        return [*(SHORT_ROYAL * bet for bet in COINS[:-1]), pay]
    return pays


def _has_royal_bonus(line: Line, pay: int, coins: int) -> bool:
    return line.shape in NATURAL_ROYALS and coins == COINS[-1] and pay > SHORT_ROYAL * coins


def _notes_on_coins(draft: Draft, coins: int) -> list[str]:
    notes = []
    for name, line, pay in draft.entries:
        if isinstance(pay, int) and _has_royal_bonus(line, pay, coins):
            notes.append(f"Assumed that a royal pays {SHORT_ROYAL} a coin below five coins.")
        elif line.shape in NATURAL_ROYALS and pay == SHORT_ROYAL and not draft.settings:
            notes.append(f"Read the royal as {pay} a coin at every bet: no bonus is given.")
        elif isinstance(pay, int) and pay % coins:
            notes.append(f"{quote(name)} pays {pay:,} for {coins} coins; other bets round down.")
    return notes


def _pay(hand: str, pay: object) -> int:
    if isinstance(pay, float) and pay.is_integer():
        pay = int(pay)
    if isinstance(pay, int | float) and pay < 0:
        raise BadPayTable(f"{quote(hand)} has a negative pay.")
    if isinstance(pay, str):
        raise BadPayTable(f"{quote(hand)} must pay a number without quotes, not {quote(pay)}.")
    if isinstance(pay, list | dict):
        raise BadPayTable(f"{quote(hand)} {_SHAPE_OF_A_PAY}.")
    if isinstance(pay, bool) or not isinstance(pay, int):
        raise BadPayTable(f"{quote(hand)} must pay a whole number, not {quote(pay)}.")
    if pay > MAX_PAY:
        raise BadPayTable(f"{quote(hand)} pays over the limit of {MAX_PAY:,} credits a hand.")
    return pay
