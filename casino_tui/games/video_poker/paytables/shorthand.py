"""Tables as players name them: "9/6 DDB", "NSUD", "full pay deuces", "800/50/25/9/6/4/3/2/1"."""

import re
from collections.abc import Iterator, Sequence
from math import log
from typing import NamedTuple

from casino_tui.core.errors import quote
from casino_tui.games.video_poker.paytables.built_in import NICKNAMES, VARIANTS, Variant, built_in
from casino_tui.games.video_poker.paytables.reading.checks import check_likely
from casino_tui.games.video_poker.paytables.reading.draft import BadPayTable, Reading
from casino_tui.games.video_poker.paytables.reading.table import clean_name
from casino_tui.games.video_poker.state.lines import Shape
from casino_tui.games.video_poker.state.paytable import COINS, MAX_PAY, PayTable, Row

_NUMBERS = re.compile(r"(?<!\w)\d{1,9}(?:(?: ?[-/–:,] ?| )\d{1,9}(?![\ds]))+")
_MAX_LENGTH = 120
_FEW = 3  # pays


class Match(NamedTuple):
    """Numbers laid over the pays of a built-in table, from one of its rows down."""

    distance: float  # 0 if they are its pays
    model: PayTable
    start: int


def read_shorthand(text: str) -> Reading | None:
    """The table that players mean by this, or None if it is no shorthand."""
    if len(text) > _MAX_LENGTH:
        return None
    found = _NUMBERS.search(text)
    pays = [int(pay) for pay in re.findall(r"\d+", found[0])] if found else []
    game = _words(_NUMBERS.sub(" ", text, count=1))
    models = _models(game) if game else _models_by_count(len(pays))
    if not models:
        return None
    if not pays:
        note = f"Read {quote(text)} as {models[0].name}."
        return Reading(models[0], (note,) if len(models) > 1 else ())
    if max(pays) * COINS[-1] > MAX_PAY:
        raise BadPayTable(f"{quote(text)} pays over the limit of {MAX_PAY:,} credits a hand.")
    if len(pays) > 4 and pays[0] < pays[-1]:
        pays.reverse()  # some lists start from the smallest hand
    matches = sorted(_matches(models, pays), key=lambda match: match.distance)
    if not matches:
        raise BadPayTable(f"{quote(text)} has more pays than {models[0].name} has hands.")
    readings = [_reading(text, m, pays) for m in matches if m.distance == matches[0].distance]
    if len({reading.table.rows for reading in readings}) > 1:
        names = " or ".join(dict.fromkeys(match.model.name for match in matches[: len(readings)]))
        raise BadPayTable(f"{quote(text)} could be based on {names}: give more of its pays.")
    reading, model = readings[0], matches[0].model
    if not reading.is_guess:
        return reading._replace(notes=() if game else (f"Read {quote(text)} as {model.name}.",))
    changed = len(set(reading.table.rows) - set(model.rows))
    if not game and len(pays) > _FEW and (len(pays) != len(model.rows) or changed > _FEW):
        raise BadPayTable(
            f"{quote(text)} is like no known machine: give each pay for one coin, "
            'and name the game, as in "9/6 DDB".'
        )
    try:
        check_likely(reading.table)
    except BadPayTable as error:
        raise BadPayTable(f"{quote(text)} as {model.name}: {error}") from None
    return reading


def _words(text: str) -> str:
    text = re.sub(r"[\W_]+", " ", re.sub("['’]", "", text.casefold()).replace("&", " and "))
    return " ".join(re.sub(r"\b(video|poker|wild|full ?pay|fp)\b", " ", text).split())


def _models(game: str) -> list[PayTable]:
    """The built-in tables that these words could mean."""
    nicknamed = [name for name, nicknames in NICKNAMES.items() if game in nicknames.split(", ")]
    variants = [variant for variant in VARIANTS if game in variant.aliases.split(", ")]
    return [*map(built_in, nicknamed), *(table for each in variants for table in _tables(each))]


def _models_by_count(count: int) -> list[PayTable]:
    """With no game named, a few pays are those of Jacks or Better, and more are a whole table."""
    if count <= _FEW:
        return _tables(VARIANTS[0]) if count else []
    tables = [table for variant in VARIANTS for table in _tables(variant)]
    whole = [table for table in tables if len(table.rows) == count]
    jacks = _tables(VARIANTS[0])
    return jacks if jacks[0] in whole else whole or [*_models("deuces"), *jacks]


def _tables(variant: Variant) -> list[PayTable]:
    return [built_in(name) for name in variant.tables.split()]


def _matches(models: Sequence[PayTable], pays: Sequence[int]) -> Iterator[Match]:
    for model in models:
        # Players leave out the top pays, but never start below the full house.
        last = [row.line.shape for row in model.rows].index(Shape.FULL_HOUSE)
        for start in range(min(last, len(model.rows) - len(pays)) + 1):
            rows = model.rows[start:]
            distance = sum(_distance(row, pay) for row, pay in zip(rows, pays, strict=False))
            yield Match(round(distance, 9), model, start)


def _distance(row: Row, pay: int) -> float:
    return min(abs(log((pay + 1) / (each + 1))) for each in _ways_to_quote(row))


def _ways_to_quote(row: Row) -> tuple[int, ...]:
    """Per coin at five coins; a royal also goes by its pay for one coin, or for all five."""
    one, five = row.pays[0], row.pays[-1]
    return (one,) if five == one * COINS[-1] else (five // COINS[-1], one, five)


def _reading(text: str, match: Match, pays: Sequence[int]) -> Reading:
    model, rows = match.model, list(match.model.rows)
    changes = []
    for place, pay in enumerate(pays, match.start):
        if pay not in _ways_to_quote(rows[place]):
            rows[place] = Row(rows[place].line, (pay, 2 * pay, 3 * pay, 4 * pay, 5 * pay))
            changes.append(f"{rows[place].line.label.lower()} at {pay:,}")
    if not changes:
        return Reading(model)
    note = f"Read {quote(text)} as {model.name}, with {' and '.join(changes)} a coin."
    return Reading(PayTable.of(clean_name(text), rows, model.wild), (note,), is_guess=True)
