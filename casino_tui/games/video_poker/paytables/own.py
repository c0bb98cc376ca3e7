"""A player's own machines: a TOML file each, in the data folder, shared by every profile."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from itertools import chain, count
from pathlib import Path
from typing import Final, NamedTuple, TypeAlias

from msgspec.json import encode
from msgspec.structs import replace

from casino_tui.core.errors import quote
from casino_tui.games.video_poker.paytables.built_in import BUILT_IN, built_in
from casino_tui.games.video_poker.paytables.reading.draft import BadPayTable, Reading
from casino_tui.games.video_poker.paytables.reading.table import (
    MAX_NAME_LENGTH,
    clean_name,
    read_file,
)
from casino_tui.games.video_poker.state.lines import Shape
from casino_tui.games.video_poker.state.paytable import COINS, Pays, PayTable
from casino_tui.store.folders import RESERVED_ON_WINDOWS, data_folder, write_whole

# Hidden files, and the copies that editors leave.
_NO_MACHINE: Final = re.compile(r"[.#~].*|.*(~|\.(bak|old|orig|save|swp|tmp))", re.IGNORECASE)

_Files: TypeAlias = Mapping[Path, PayTable | None]  # None where it cannot be read


class OwnMachine(NamedTuple):
    path: Path
    title: str  # the name in the file
    reading: Reading  # its table is under a name that no other has


class NameTaken(BadPayTable):
    """One of the player's machines has this name, and may be replaced if they agree."""


def slug(name: str) -> str:
    """A name as a file or a command line has it."""
    return re.sub(r"[\W_]+", "-", unicodedata.normalize("NFKC", name).casefold()).strip("-")


def suggest_name(table: PayTable, model: PayTable | None) -> str:
    """As players would call it: the model's game, if it is that, and the pays that tell it."""
    lines = {row.line for row in table.rows}
    game = model.name if model and lines == {row.line for row in model.rows} else "machine"
    game = re.sub(r"^My |,.*| ?[\d/]{3,}", "", game)
    if table.deuces_wild:
        shapes = Shape.FIVE_OF_A_KIND, Shape.STRAIGHT_FLUSH
    else:
        shapes = Shape.FULL_HOUSE, Shape.FLUSH
    pays = {row.line.shape: row.pays[0] for row in table.rows}
    numbers = "/".join(str(pays[shape]) for shape in shapes if shape in pays)
    return f"My {game} {numbers}"[:MAX_NAME_LENGTH].strip()


def own_machines() -> dict[str, OwnMachine]:
    """By a name for the command line. A file that cannot be read is left out."""
    files, machines = _files(), {}
    for path, table in files.items():
        if table:
            name = slug(path.stem)
            if name in BUILT_IN or _called(name, files) != [path]:
                name = path.name
            machines[name] = OwnMachine(path, table.name, _read(path, files))
    return machines


def read_own(name: str) -> Reading | None:
    """The machine that a name means. If its file cannot be read, this gives the cause."""
    files = _files()
    path = _only(name, _called(name, files) or _called_roughly(name, files))
    return _read(path, files) if path else None


def latest(table: PayTable, check: Callable[[Reading], object]) -> PayTable | None:
    """What the file of this machine says now, if it is one of the player's.

    An edit that spoils the file raises, as does a new guess at its pays that `check` refuses.
    """
    files = _files()
    if (path := _file_of(table, files)) is None:
        return None
    now = (each := files[path]) and _told_apart(each, path, files)
    if now == table:
        return now
    if table in map(built_in, BUILT_IN):  # a copy of a built-in file may have kept its title
        return None
    try:
        if (reading := _read(path, files)).is_guess:
            check(reading)
    except BadPayTable:
        raise BadPayTable(
            f"{path.name} cannot be read. casino paytable {slug(path.stem)} says why."
        ) from None
    return reading.table


def _file_of(table: PayTable, files: _Files) -> Path | None:
    machines = {path: _told_apart(each, path, files) for path, each in files.items() if each}
    found = (
        [path for path in files if table.name.endswith(_mark(path))]
        or [path for path, each in machines.items() if _same(each.name, table.name)]
        or [path for path in machines if files[path] == table]  # now told apart
        or [path for path, each in machines.items() if _is_retitled(table, each, path)]
        or [path for path in files if not files[path] and slug(path.stem) == slug(table.name)]
    )
    return found[0] if found else None


def _is_retitled(table: PayTable, now: PayTable, path: Path) -> bool:
    """The file is named after the table, and not for a title that differs only in its signs."""
    return slug(path.stem) == slug(table.name) != slug(now.name)


def keep(
    table: PayTable, name: str, *, opened: OwnMachine | None = None, overwrite: bool = False
) -> PayTable:
    """Keep a table under a name: in the file that was `opened`, unless the name is a new one.

    Returns it as it will be read from now on.
    """
    table = replace(table, name=clean_name(name))
    if opened and _same(table.name, opened.title):
        path = opened.path
    elif reason := refusal(name):
        raise BadPayTable(reason)
    else:
        path = _file_for(table.name, opened, overwrite=overwrite)
    try:
        write_whole(path, as_toml(table))
    except OSError as error:
        raise BadPayTable(f"The machine cannot be kept in {_folder()}: {error.strerror}.") from None
    return _told_apart(table, path, _files())


def refusal(name: str) -> str | None:
    """Why no new machine can have this name, if so."""
    key = slug(title := clean_name(name))
    if not key or len(name.strip()) > MAX_NAME_LENGTH:
        return f"A name needs a letter or a digit, and at most {MAX_NAME_LENGTH}."
    if key in BUILT_IN or key in (slug(built_in(each).name) for each in BUILT_IN):
        return f"{quote(title)} is a built-in machine: choose another name."
    if _is_shorthand(title) or _is_shorthand(key):
        return f"{quote(title)} is shorthand for a machine: choose another name."
    if RESERVED_ON_WINDOWS.fullmatch(key):
        return f"{quote(title)} cannot name a file on Windows: choose another name."
    return None


def remove(machine: OwnMachine) -> None:
    """Forget a machine. A round that is open on it goes on: a save holds the whole table."""
    try:
        machine.path.unlink(missing_ok=True)
    except OSError as error:
        raise BadPayTable(f"{machine.path} cannot be removed: {error.strerror}.") from None


def _is_shorthand(name: str) -> bool:
    # Not for the first frame.
    from casino_tui.games.video_poker.paytables.shorthand import read_shorthand

    try:
        return read_shorthand(name) is not None
    except BadPayTable:
        return True


def _file_for(name: str, opened: OwnMachine | None, *, overwrite: bool) -> Path:
    files = _files()
    if (taken := _only(name, _called(name, files))) is None:
        key, used = slug(name), {slug(path.stem) for path in files}
        stems = chain([key], (f"{key}-{number}" for number in count(2)))
        return _folder() / f"{next(stem for stem in stems if stem not in used)}.toml"
    if opened and taken == opened.path:
        return taken
    table = files[taken]
    if table and not _same(name, table.name):
        raise BadPayTable(f"{quote(name)} is the file of {quote(table.name)}: choose another name.")
    if not overwrite:
        raise NameTaken(f"You already have a machine called {quote(name)}, in {taken.name}.")
    return taken


def _folder() -> Path:
    return data_folder() / "machines"


def _files() -> _Files:
    try:
        paths = sorted(path for path in _folder().iterdir() if path.is_file())
    except OSError:
        return {}
    return {path: _table_in(path) for path in paths if not _NO_MACHINE.fullmatch(path.name)}


def _read(path: Path, files: _Files) -> Reading:
    reading = read_file(path)
    return reading._replace(table=_told_apart(reading.table, path, files))


def _table_in(path: Path) -> PayTable | None:
    try:
        return read_file(path).table
    except BadPayTable:
        return None


def _called(name: str, files: _Files) -> list[Path]:
    """By the name of the file, or else by the name inside it."""
    return (
        [path for path in files if path.name == name]
        or _best(files, lambda path, _: _same(name, path.stem))
        or _best(files, lambda _, title: _same(name, title))
        or _best(files, lambda path, _: name == slug(path.stem))
    )


def _called_roughly(name: str, files: _Files) -> list[Path]:
    """Punctuation may differ, but a sign that is typed must be there: "$1" is not "1¢"."""
    key, signs = slug(name), {each for each in name if unicodedata.category(each)[0] == "S"}

    def fits(path: Path, title: str) -> bool:
        spellings = path.stem, title, title + _mark(path)
        return key in map(slug, spellings) and signs <= set(path.stem + title)

    return _best(files, fits) if key else []


def _best(files: _Files, fits: Callable[[Path, str], bool]) -> list[Path]:
    """The files that fit by their path and title; of those, TOML comes before any other."""
    found = [
        path for path, table in files.items() if fits(path, table.name if table else path.stem)
    ]
    return [path for path in found if path.suffix.lower() == ".toml"] or found


def _only(name: str, paths: list[Path]) -> Path | None:
    if len(paths) > 1:
        choices = " or ".join(quote(path.name, 80) for path in paths)
        raise BadPayTable(f"{quote(name)} could be {choices}, of your machines: name one file.")
    return paths[0] if paths else None


def _told_apart(table: PayTable, path: Path, files: _Files) -> PayTable:
    """Where files share a title, all but the one that it finds add their file's name to it."""
    others = (each for other, each in files.items() if each and other != path)
    is_shared = any(_same(table.name, each.name) for each in others)
    if is_shared and _called(table.name, files) != [path]:
        return replace(table, name=table.name + _mark(path))
    return table


def _mark(path: Path) -> str:
    return f" ({clean_name(path.name)})"


def _same(one: str, other: str) -> bool:
    first, second = (unicodedata.normalize("NFKC", name).casefold() for name in (one, other))
    return first.split() == second.split()


def as_text(table: PayTable) -> str:
    """For a player to change: the hands as a machine names them, and no name."""
    width = max(len(row.line.label) for row in table.rows) + 2
    lines = []
    for row in table.rows:
        label, pays = f"{row.line.label}: ", _shortest(row.pays)
        lines.append(label.ljust(width if len(pays) == 1 else 0) + " ".join(map(str, pays)))
    return "\n".join([*lines, "", f"wild = {table.wild}"])


def as_toml(table: PayTable) -> str:
    lines = [f"name = {encode(table.name).decode()}", f'wild = "{table.wild}"', "", "[pays]"]
    for row in table.rows:
        pays = _shortest(row.pays)
        lines.append(f"{row.line.key} = {pays[0] if len(pays) == 1 else pays}")
    return "\n".join([*lines, ""])


def _shortest(pays: Pays) -> list[int]:
    """The pay per coin, if every bet pays at that rate."""
    return [pays[0]] if pays == tuple(pays[0] * bet for bet in COINS) else list(pays)
