"""A profile with a million rounds, beside a new one."""

from collections.abc import Iterator
from functools import partial

from benchmarks.measure import (
    CASINO,
    Figure,
    first_frame,
    in_turns,
    key_time,
    peak_megabytes,
    ratio,
    seated,
)
from casino_tui.store.database import Database
from tests.terminal import Terminal
from tests.visits import play_at_random, saved_visit

ROUNDS = 1_000_000
_PLAYED = 500  # by the real game; the rest are copies of them


def figures() -> Iterator[Figure]:
    for profile, rounds in (("long", ROUNDS), ("short", ROUNDS // 100), ("new", 0)):
        _fill(profile, rounds)

    def both(work):
        return [partial(work, profile) for profile in ("long", "new")]

    start = both(lambda name: first_frame((*CASINO, "poker", "--profile", name), "Credits"))
    yield ratio("First frame, a million rounds / none", *in_turns(11, *start), 1.2)

    with seated("poker", "--profile", "long") as long, seated("poker", "--profile", "new") as new:
        moves = partial(key_time, long, " "), partial(key_time, new, " ")
        yield ratio("A move, a million rounds / none", *in_turns(60, *moves), 1.2)
        for table in (long, new):
            key_time(table, "l")
        for room, key in (("Stats", "s"), ("History", "h")):
            opening = partial(_open, long, key), partial(_open, new, key)
            yield ratio(f"{room} opens, a million rounds / 30", *in_turns(11, *opening), None)

    long, short = (peak_megabytes((*CASINO, "export", "--profile", p)) for p in ("long", "short"))
    detail = f"{long:.0f} / {short:.0f} MB"
    yield Figure("Export's memory, a million rounds / 10,000", long / short, 1.2, detail)


def _open(lobby: Terminal, key: str) -> float:
    seconds = key_time(lobby, key, quiet=0.2)
    key_time(lobby, "l", quiet=0.2)
    return seconds


def _fill(profile: str, rounds: int) -> None:
    with saved_visit(profile) as visit:
        if rounds:
            visit.top_up()
            play_at_random(visit, "poker", _PLAYED)
            visit.coach.wait()
            with visit.db.transaction():
                _repeat(visit.db, rounds // _PLAYED)


def _repeat(db: Database, times: int) -> None:
    """Copy the rounds with their decisions and ledger entries, and scale the totals to match."""
    shift = f"n * {_PLAYED}"
    renumbered = {
        "rounds": {"id": f"id + {shift}"},
        "decisions": {"id": "NULL", "round": f"round + {shift}"},
        "ledger": {"id": "NULL", "round": f"round + {shift}"},
    }
    for table, changes in renumbered.items():
        names = [name for (name,) in db.rows("SELECT name FROM pragma_table_info(?)", table)]
        db.run(f"""
            WITH RECURSIVE copies(n) AS (
                SELECT 1 UNION ALL SELECT n + 1 FROM copies LIMIT {times - 1}
            )
            INSERT INTO {table} SELECT {", ".join(changes.get(name, name) for name in names)}
            FROM copies CROSS JOIN {table} {"WHERE round IS NOT NULL" * (table == "ledger")}
        """)
    totals = {
        "round_totals": ("rounds", "wagered", "staked", "returned"),
        "outcome_totals": ("hands",),
        "grade_totals": ("decisions", "mistakes", "cost"),
    }
    for table, names in totals.items():
        db.run(f"UPDATE {table} SET {', '.join(f'{name} = {name} * {times}' for name in names)}")
