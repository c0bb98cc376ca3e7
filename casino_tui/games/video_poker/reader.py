"""Pay tables from TOML files: the built-in ones and a user's own go through the same reader."""

import re
import tomllib
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Final

from casino_tui.core.errors import quote
from casino_tui.games.video_poker.lines import WILD_SHAPES, Line
from casino_tui.games.video_poker.names import BadPayTable, read_line
from casino_tui.games.video_poker.paytable import COINS, PayTable, Row, Wild

DEFAULT_TABLE: Final = "jacks-9-6"
FAMILIES: Final = {
    "Jacks or Better": (
        *("jacks-9-6", "jacks-9-5", "jacks-8-6", "jacks-8-5", "jacks-7-5", "jacks-6-5"),
        *("classic", "tens-6-5", "all-american-40-8"),
    ),
    "Bonus": (
        *("bonus-8-5", "bonus-7-5", "bonus-6-5", "bonus-deluxe-9-6"),
        *("aces-faces-8-5", "aces-eights-8-5"),
    ),
    "Double Bonus": (
        *("double-bonus-10-7", "double-bonus-9-7", "double-bonus-9-6-5", "super-double-9-5"),
        *("triple-bonus-plus-9-5", "super-aces-8-5", "white-hot-aces-9-5"),
    ),
    "Double Double Bonus": (
        *("double-double-9-6", "double-double-9-5", "double-double-8-5", "triple-double-9-7"),
    ),
    "Deuces Wild": (
        *("deuces-full-pay", "deuces-nsu", "deuces-illinois", "deuces-colorado"),
        *("loose-deuces-15-10", "bonus-deuces-9-4-4"),
    ),
    "Joker": ("joker-kings-20-7-5", "joker-two-pair-20-10-6", "deuces-joker-12-9"),
}
BUILT_IN: Final = tuple(name for names in FAMILIES.values() for name in names)
MOST_BYTES: Final = 64 * 1024
MOST_PAY: Final = 1_000_000  # keeps the exact odds within 64-bit whole numbers

_SHAPE_OF_A_PAY: Final = "needs one pay per coin, or a list of five, one a bet."

# TOML would refuse `Full House = 9`, which is how people copy it from the glass.
_SPACED_KEY = re.compile(r"^([ \t]*)(\w+(?:[ \t-]+\w+)+)(?=[ \t]*=)", re.MULTILINE)


def load_table(name: str) -> PayTable:
    """A built-in table by its name or its title, or a user's by the path of its file."""
    if name.lower() in BUILT_IN:
        return _built_in(name.lower())
    titled = (table for table in map(_built_in, BUILT_IN) if table.name.lower() == name.lower())
    return next(titled, None) or _read_file(Path(name))


@cache
def _built_in(name: str) -> PayTable:
    return _read_file(Path(__file__).with_name("tables") / f"{name}.toml")


def _read_file(path: Path) -> PayTable:
    where = quote(path, 200)
    try:
        with path.expanduser().open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise BadPayTable("it is over 64 KiB.")
        return parse_table(data.decode("utf-8-sig"), path.stem)
    except FileNotFoundError:
        raise BadPayTable(
            f"No pay table or file is called {where}. Built in: {', '.join(BUILT_IN)}."
        ) from None
    except UnicodeDecodeError:
        raise BadPayTable(f"Pay table {where}: save it as UTF-8 text.") from None
    except OSError as error:
        raise BadPayTable(f"Pay table {where}: {error.strerror}.") from None
    except (BadPayTable, ValueError, RuntimeError) as error:
        raise BadPayTable(f"Pay table {where}: {error}") from None


def parse_table(text: str, default_name: str) -> PayTable:
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # it comes along with text from a web page
    try:
        document = tomllib.loads(_SPACED_KEY.sub(r'\1"\2"', text))
    except (ValueError, RecursionError) as error:
        raise BadPayTable(f"it is not valid TOML: {error}.") from None
    settings = {_plain(key): value for key, value in document.items()}
    if len(settings) < len(document):
        repeated, _ = Counter(map(_plain, document)).most_common(1)[0]
        raise BadPayTable(f"{quote(repeated)} is listed twice.")
    pays = settings.pop("pays", None)
    if not isinstance(pays, dict) or not pays:
        raise BadPayTable("it needs a [pays] section with lines like full_house = 9.")
    rows: dict[Line, Row] = {}
    for hand, pay in pays.items():
        row = _read_row(hand, pay)
        if rows.setdefault(row.line, row) is not row:
            raise BadPayTable(f"{quote(hand)} is listed twice.")

    name = settings.pop("name", default_name)
    needs_wilds = [line.key for line in rows if line.shape in WILD_SHAPES]
    wild = settings.pop("deuces_wild", bool(needs_wilds))
    named = Wild(settings.pop("wild", "deuces" if wild else "none"))
    if settings:
        raise BadPayTable(f"unknown setting {quote(min(settings))}; pays go under [pays].")
    if not isinstance(name, str) or not isinstance(wild, bool):
        raise BadPayTable("name must be text in quotes, and deuces_wild true or false.")
    if needs_wilds and not wild:
        raise BadPayTable(f"{needs_wilds[0]} needs deuces_wild = true.")
    shown = "".join(filter(str.isprintable, name)).strip()[:40] or "My table"
    return PayTable.of(shown, rows.values(), named)


def _plain(key: str) -> str:
    return re.sub(r"[\s_-]+", "_", key.strip()).lower()


def _read_row(hand: str, pay: object) -> Row:
    line = read_line(hand)
    if not isinstance(pay, list):
        pay = [_read_pay(hand, pay) * coins for coins in COINS]
    if len(pay) != len(COINS):
        raise BadPayTable(f"{quote(hand)} {_SHAPE_OF_A_PAY}")
    one, two, three, four, five = (_read_pay(hand, amount) for amount in pay)
    return Row(line, (one, two, three, four, five))


def _read_pay(hand: str, pay: object) -> int:
    if isinstance(pay, float) and pay.is_integer():
        pay = int(pay)
    if isinstance(pay, int | float) and pay < 0:
        raise BadPayTable(f"{quote(hand)} has a negative pay.")
    if isinstance(pay, str):
        raise BadPayTable(f"{quote(hand)} must pay a number without quotes, not {quote(pay)}.")
    if isinstance(pay, list | dict):
        raise BadPayTable(f"{quote(hand)} {_SHAPE_OF_A_PAY}")
    if isinstance(pay, bool) or not isinstance(pay, int):
        raise BadPayTable(f"{quote(hand)} must pay a whole number, not {quote(pay)}.")
    if pay > MOST_PAY:
        raise BadPayTable(f"{quote(hand)} pays over the limit of {MOST_PAY:,} credits a hand.")
    return pay
