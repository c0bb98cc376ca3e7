"""A set of indices as CSV, which a player can change in a spreadsheet."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from casino_tui.core.blackjack import points
from casino_tui.core.cards import CardError
from casino_tui.core.errors import CasinoError, quote
from casino_tui.core.words import listed
from casino_tui.games.blackjack.counting.index_sets import BEST, ILLUSTRIOUS, IndexSet
from casino_tui.games.blackjack.counting.indices import IndexPlay, Indices
from casino_tui.games.blackjack.state.actions import ANSWERS, PLAYS, Action
from casino_tui.games.blackjack.strategy.chart import ROWS, Cell, RowKind, card_of, cell_of
from casino_tui.games.blackjack.strategy.hand_text import read_cards, read_hand
from casino_tui.store.folders import decode

COLUMNS: Final = ("hand", "up", "index", "at_or_above", "below")
MAX_SIZE: Final = 100_000  # bytes

_WORDS = {
    Action.STAND: "stand stay s",
    Action.HIT: "hit h",
    Action.DOUBLE: "double doubledown d dh ds",
    Action.SPLIT: "split p sp",
    Action.SURRENDER: "surrender sur surr r rh rs rp",
    Action.INSURE: "insure insurance take yes y",
    Action.DECLINE: "decline noinsurance no n",
}
_ACTIONS = {word: action for action, words in _WORDS.items() for word in words.split()}
_TOTAL = re.compile(r"(?:(?P<soft>soft|s)|hard|h)? ?(?P<total>1?\d|2[01])")
_INDEX = re.compile(r"'?(?:>=|≥)? ?(?P<index>[+-]?\d{1,3})(?:[.,]0+)?\+?")


class BadIndices(CasinoError, ValueError):
    """A file that is no set of indices."""


def read_index_set(source: str) -> IndexSet:
    """From `best`, `illustrious` or the path of a file."""
    named = {"best": BEST, "illustrious": ILLUSTRIOUS, "illustrious18": ILLUSTRIOUS}
    if found := named.get(re.sub(r"[\s-]", "", source.casefold())):
        return found
    try:
        with Path(source).expanduser().open("rb") as file:
            data = file.read(MAX_SIZE + 1)
    except (OSError, RuntimeError) as error:  # the second is for the home of an unknown user
        cause = getattr(error, "strerror", None) or "no such folder"
        raise BadIndices(
            f"Cannot read {quote(source)}: {cause}. Give best, illustrious or a CSV file."
        ) from None
    if len(data) > MAX_SIZE:
        raise BadIndices(f"A file of indices has at most {MAX_SIZE:,} bytes.")
    if data.startswith(b"PK"):
        raise BadIndices(f"{quote(source)} is a spreadsheet's own file. Save it as CSV.")
    return from_csv(decode(data))


def to_csv(indices: Indices | IndexSet) -> str:
    """No cell needs quoting, and none begins as a spreadsheet's formula would."""
    insurance = (
        [] if indices.insurance is None else [("insurance", "A", indices.insurance, *ANSWERS)]
    )
    plays = [(p.hand, p.up, p.index, p.at_or_above, p.below) for p in indices.plays]
    return "".join(",".join(map(str, row)) + "\n" for row in (COLUMNS, *insurance, *plays))


def from_csv(text: str) -> IndexSet:
    insurance: dict[object, int] = {}
    plays: dict[object, IndexPlay] = {}
    for line, row in _rows(text):
        try:
            if row["hand"] in ("insurance", "insure", "ins"):
                index = _insurance(row)
                clashes = insurance.setdefault("insurance", index) != index
            else:
                play = _play(row)
                clashes = plays.setdefault(play.choice, play) != play
        except BadIndices as error:
            raise BadIndices(f"Line {line} of the indices: {error}") from None
        if clashes:
            raise BadIndices(f"Line {line} of the indices: an earlier line has that play too.")
    if not insurance and not plays:
        raise BadIndices("The file of indices lists no play.")
    return IndexSet("own", insurance.get("insurance"), tuple(plays.values()))


def _rows(text: str) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row after the heading, in small letters and with the number of its line."""
    delimiter = max(",;\t", key=text.count)  # a spreadsheet's depends on its country
    names: list[str] = []
    lines = re.sub("[−–]", "-", text.casefold()).splitlines()
    for number, line in enumerate(lines, 1):
        read = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        cells = [cell.strip() for cell in read]
        if not any(cells) or cells[0].startswith(("#", "sep=")):
            continue
        if not names:
            names = [re.sub(r"[\s-]+", "_", cell) for cell in cells]
            if wrong := [name for name in COLUMNS if names.count(name) != 1]:
                raise BadIndices(
                    f"The indices need one column named {wrong[0]}. "
                    f"Their first line should be {','.join(COLUMNS)}."
                )
        elif any(cells[len(names) :]):
            raise BadIndices(f"Line {number} of the indices has too many cells. Write A7, not A,7.")
        else:
            yield number, dict.fromkeys(COLUMNS, "") | dict(zip(names, cells, strict=False))


def _insurance(row: dict[str, str]) -> int:
    for column, answer in zip(("at_or_above", "below"), ANSWERS, strict=True):
        if row[column]:
            _action(row[column], (answer,))
    return _index(row["index"])


def _play(row: dict[str, str]) -> IndexPlay:
    cell = Cell(*_hand(row["hand"]), _up(row["up"]))
    offered = tuple(play for play in PLAYS if cell.kind == "pair" or play is not Action.SPLIT)
    index = _index(row["index"])
    above, below = _action(row["at_or_above"], offered), _action(row["below"], offered)
    if above is below:
        raise BadIndices(f"the play is to {above} on both sides of the index.")
    return IndexPlay(cell, above, below, index)


def _hand(text: str) -> tuple[RowKind, int]:
    if found := _TOTAL.fullmatch(text):
        cell = Cell("soft" if found["soft"] else "hard", int(found["total"]), 1)
    else:
        try:
            cards = read_hand(re.sub(r"^(10|\d)\1$", r"\1 \1", text))
        except CardError:
            cards = ()
        cell = cell_of(cards, card_of(1), can_split=True) if len(cards) == 2 else Cell("hard", 0, 1)
    if cell.total not in ROWS[cell.kind]:
        raise BadIndices(f"{quote(text)} is no hand of the chart, such as 16, A7, TT or insurance.")
    return cell.kind, cell.total


def _up(text: str) -> int:
    try:
        (card,) = read_cards("a" if text in ("1", "11") else text)
    except ValueError:
        raise BadIndices(f"{quote(text)} is no up card: give 2 to 9, T or A.") from None
    return points(card.rank)


def _index(text: str) -> int:
    if not (found := _INDEX.fullmatch(text)):
        raise BadIndices(f"{quote(text)} is no index: give a whole number, such as 3 or -1.")
    return int(found["index"])


def _action(text: str, offered: tuple[Action, ...]) -> Action:
    action = _ACTIONS.get(re.sub(r"[\W_]", "", text))
    if action is None or action not in offered:
        raise BadIndices(f"{quote(text)} is no play there: give {listed(offered, 'or')}.")
    return action
