"""The history as CSV or JSON, one row a round, written as it is read."""

import csv
import json
import re
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Final, NamedTuple, TextIO

from casino_tui.core.money import CREDIT
from casino_tui.store.history import Round

# A spreadsheet set to another separator starts a new cell after each of these.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[=+\-@])""")


class _Row(NamedTuple):
    round: int
    time: str
    game: str
    rules: str
    cards: str
    outcome: str
    staked: float
    returned: float
    net: float
    decisions: int
    hinted: int
    mistakes: int
    mistake_cost: float
    moves: str
    grades: str


def write_csv(rounds: Iterable[Round], out: TextIO) -> None:
    out.write("\ufeff")  # without it, Excel takes UTF-8 for a local code page
    writer = csv.writer(out)
    writer.writerow(_Row._fields)
    for played in rounds:
        # Spreadsheets read this form as a time, and one with a zone as text.
        row = _row(played, f"{datetime.fromtimestamp(played.ended_at):%Y-%m-%d %H:%M:%S}")
        writer.writerow([_FORMULA.sub(r"\1'", x) if isinstance(x, str) else x for x in row])


def write_json(rounds: Iterable[Round], out: TextIO) -> None:
    out.write("[")
    for place, played in enumerate(rounds):
        time = datetime.fromtimestamp(played.ended_at).astimezone().isoformat(timespec="seconds")
        out.write((",\n" if place else "\n") + json.dumps(_row(played, time)._asdict()))
    out.write("\n]\n")


WRITERS: Final[dict[str, Callable[[Iterable[Round], TextIO], None]]] = {
    "csv": write_csv,
    "json": write_json,
}


def _row(played: Round, time: str) -> _Row:
    return _Row(
        round=played.id,
        time=time,
        game=played.game,
        rules=played.rules,
        cards=played.cards,
        outcome=" / ".join(played.outcomes),
        staked=played.staked / CREDIT,
        returned=played.returned / CREDIT,
        net=played.net / CREDIT,
        decisions=len(played.marks),
        hinted=sum(mark.hinted for mark in played.marks),
        mistakes=played.mistakes,
        mistake_cost=round(played.cost / CREDIT, 6),
        moves=" | ".join(f"{step.text} {step.cards}".strip() for step in played.steps),
        grades=" | ".join(mark.remark or "Not graded yet." for mark in played.marks),
    )
