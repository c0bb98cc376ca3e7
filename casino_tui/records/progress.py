"""How a player's results and accuracy have moved: week by week, and by machine or table."""

from collections import Counter, defaultdict
from collections.abc import Collection
from datetime import date
from functools import reduce
from typing import NamedTuple

from msgspec.structs import replace

from casino_tui.engine.game import AnyGame
from casino_tui.engine.rules import Rules
from casino_tui.store import totals
from casino_tui.store.codec import from_json
from casino_tui.store.database import Database
from casino_tui.store.totals import Answers, Tally


class Week(NamedTuple):
    monday: date
    played: Tally
    drills: Answers


class Trend(NamedTuple):
    weeks: list[Week]  # those with any play or drill, the oldest first
    tables: dict[str, Tally]  # by name, the most played first
    drills: Answers


def read_progress(db: Database, game: type[AnyGame], idle_rules: Collection[str]) -> Trend:
    played, drilled = totals.by_week(db, game.NAME), totals.drills_by_week(db, game.NAME)
    with db.decoding():
        weeks = [
            Week(date.fromisoformat(week), played.get(week, Tally()), drilled.get(week, Answers()))
            for week in sorted({*played, *drilled})
        ]
        return Trend(weeks, _by_table(db, game, idle_rules), totals.drills_in_all(db, game.NAME))


def _by_table(db: Database, game: type[AnyGame], idle_rules: Collection[str]) -> dict[str, Tally]:
    alike: defaultdict[Rules, list[Tally]] = defaultdict(list)
    for data, tally in totals.by_rules(db, game.NAME).items():
        alike[_table(from_json(game.RULES, data), idle_rules)].append(tally)
    tallies = {rules: reduce(Tally.plus, parts) for rules, parts in alike.items()}
    tables = sorted(tallies, key=lambda rules: -tallies[rules].rounds)
    return {name: tallies[rules] for name, rules in zip(_names(tables), tables, strict=True)}


def _table(rules: Rules, idle: Collection[str]) -> Rules:
    """A machine is the same one with three hands as with one."""
    usual = type(rules)()
    return replace(rules, **{name: getattr(usual, name) for name in idle})


def _names(tables: list[Rules]) -> list[str]:
    """Each one's summary, and as much more as it takes to tell it from those before it."""
    first: dict[str, Rules] = {}
    seen: Counter[str] = Counter()
    names = []
    for rules in tables:
        namesake = first.setdefault(rules.summary(), rules)
        differences = [
            f"{option.label.lower()}: {shown}"
            for option in rules.OPTIONS
            if (shown := option.show(getattr(rules, option.name)))
            != option.show(getattr(namesake, option.name))
        ]
        name = " · ".join([rules.summary(), *differences])
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return names
