"""Finding a machine, by any name or by searching, and checking that its return is likely."""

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
from casino_tui.games.video_poker.paytables.reading.draft import BadPayTable, Reading
from casino_tui.games.video_poker.paytables.reading.table import read_file
from casino_tui.games.video_poker.state.lines import NATURAL_ROYALS, Shape
from casino_tui.games.video_poker.state.paytable import COINS, PayTable, Wild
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


# A table with a return that no casino offers was probably copied wrongly.
LEAST_LIKELY_RETURN: Final = 0.85
MOST_LIKELY_RETURN: Final = 1.10


def warning(table: PayTable, payback: float) -> str | None:
    """What to tell a player about an unlikely return at five coins, with its likely cause."""
    if LEAST_LIKELY_RETURN <= payback <= MOST_LIKELY_RETURN:
        return None
    return f"{too_unlikely(payback)} {_why_high(table) if payback > 1 else _why_low(table)}"


def too_unlikely(payback: float) -> str:
    return f"A return of {payback:,.2%} is too {'good' if payback > 1 else 'low'} to be true."


def _why_low(table: PayTable) -> str:
    if table.wild is Wild.JOKER and not table.paying_pairs:
        return 'Is a pair missing, or has it more wild cards than one joker (wild = "joker")?'
    if table.wild is Wild.NONE and not table.paying_pairs:
        return "It has no pay for a pair, such as Jacks or better."
    return "Check that no hand is missing, and that each pay includes the stake."


def _why_high(table: PayTable) -> str:
    paying = [row for row in table.rows if any(row.pays)]
    if len(paying) > 1 and all(row.pays[0] % COINS[-1] == 0 for row in paying[1:]):
        return "These look like pays for five coins: if so, add the line coins = 5 at the top."
    if any(row.line.shape in NATURAL_ROYALS and row.pays[0] >= 4000 for row in paying):
        return "The royal's pay looks like that for five coins: give it per coin, or give all five."
    if table.deuces_wild and any(row.line.shape in (Shape.PAIR, Shape.TWO_PAIR) for row in paying):
        return f'No machine with wild deuces pays for pairs: should it say wild = "{Wild.JOKER}"?'
    model = min(map(built_in, BUILT_IN), key=lambda each: _unlikeness(table, each))
    usual = {row.line: row.pays[-1] for row in model.rows}
    raised = [row for row in reversed(paying) if row.pays[-1] > usual.get(row.line, 0)]
    if not raised:
        return "Check its wild cards against the machine."
    labels = ", ".join(row.line.label.lower() for row in raised[:4])
    return f"Check what it pays for {labels}: more than {model.name} does."


def _unlikeness(table: PayTable, model: PayTable) -> tuple[int, ...]:
    lines = {row.line for row in table.rows} ^ {row.line for row in model.rows}
    pays = [{(row.line, row.pays[-1]) for row in each.rows} for each in (table, model)]
    return table.wild is not model.wild, len(lines), len(pays[0] ^ pays[1])
