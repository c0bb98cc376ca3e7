"""Finding a machine: by any name on the command line, or by searching in the picker."""

import os
from pathlib import Path
from typing import Final

from msgspec import Struct

from casino_tui.core.errors import quote
from casino_tui.games.video_poker.paytables.built_in import (
    BUILT_IN,
    FAMILY_OF,
    NICKNAMES,
    VARIANTS,
    built_in,
)
from casino_tui.games.video_poker.paytables.own import OwnMachine, own_machines, read_own, slug
from casino_tui.games.video_poker.paytables.reading import BadPayTable, Reading, read_file
from casino_tui.games.video_poker.state.paytable import PayTable
from casino_tui.store.folders import typed_path

OWN_FAMILY: Final = "Your own"


class Machine(Struct, frozen=True):
    name: str  # for the command line
    family: str
    table: PayTable
    own: OwnMachine | None = None


def load_table(name: str) -> PayTable:
    return find_table(name).table


def find_table(name: str) -> Reading:
    """By a built-in name or title, a file's path, the name of one's own, or players' shorthand."""
    if name.lower() in BUILT_IN:
        return Reading(built_in(name.lower()))
    # The built-in names are the way to the first frame, and do without this.
    from casino_tui.games.video_poker.paytables.shorthand import read_shorthand

    path = typed_path(name)
    exists = bool(name) and os.path.exists(path)  # noqa: PTH110 (it never raises, unlike Path's)
    if exists and not path.is_dir():
        return read_file(Path(name))
    for each in BUILT_IN:
        if slug(name) in (each, slug(built_in(each).name)):
            return Reading(built_in(each))
    if reading := read_own(name) or read_shorthand(name):
        return reading
    if exists:
        return read_file(Path(name))
    raise BadPayTable(
        f"No pay table or file is called {quote(name, 200)}. "
        'casino paytable lists them, and shorthand such as "9/6 DDB" works too.'
    )


def is_built_in(table: PayTable) -> bool:
    return any(table == built_in(name) for name in BUILT_IN)


def all_machines() -> list[Machine]:
    """The player's own, and then the built-in ones, family by family."""
    own = [Machine(name, OWN_FAMILY, m.reading.table, m) for name, m in own_machines().items()]
    return own + [Machine(name, family, built_in(name)) for name, family in FAMILY_OF.items()]


def search(query: str, machines: list[Machine]) -> dict[str, list[Machine]]:
    """By family, the machines that have a word starting with each word of the query."""
    families: dict[str, list[Machine]] = {}
    # "9/6" stays one word, so that it does not find 6/9.
    wanted = [f"-{slug(word)}" for word in query.split()]
    for machine in machines:
        known_as = f"-{slug(_known_as(machine))}"
        if all(word in known_as for word in wanted):
            families.setdefault(machine.family, []).append(machine)
    return families


def _known_as(machine: Machine) -> str:
    aliases = [each.aliases for each in VARIANTS if machine.name in each.tables.split()]
    nicknames = NICKNAMES.get(machine.name, "")
    return " ".join([machine.name, machine.table.name, machine.family, *aliases, nicknames])


def machine_names() -> list[str]:
    return [machine.name for machine in all_machines()]
