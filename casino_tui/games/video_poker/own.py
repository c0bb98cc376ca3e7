"""A player's own machines: a TOML file each, in the data folder, shared by every profile."""

import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from casino_tui.core.errors import quote
from casino_tui.folders import data_folder, write_whole
from casino_tui.games.video_poker.built_in import BUILT_IN, built_in
from casino_tui.games.video_poker.lines import Shape
from casino_tui.games.video_poker.paytable import PayTable
from casino_tui.games.video_poker.reading import BadPayTable, Reading, read_file
from casino_tui.games.video_poker.reading.table import MAX_NAME_LENGTH, clean_name
from casino_tui.games.video_poker.writing import as_toml


class NameTaken(BadPayTable):
    """One of the player's machines has this name, and may be replaced if they agree."""


def slug(name: str) -> str:
    """A name as a file or a command line has it. Names with the same one are the same name."""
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


def own_machines() -> dict[str, PayTable]:
    """By slug, in order. A file that cannot be read is left out; naming it gives the cause."""
    tables = {}
    for name, path in _files().items():
        with suppress(BadPayTable):
            tables[name] = read_file(path).table
    return tables


def read_own(name: str) -> Reading | None:
    if path := _path(name):
        return read_file(path)
    return None


def keep(table: PayTable, name: str, *, overwrite: bool = False) -> PayTable:
    """Keep a table under a name. Returns it as it will be read from now on."""
    table = replace(table, name=clean_name(name))
    key = slug(table.name)
    if not key or len(name.strip()) > MAX_NAME_LENGTH:
        raise BadPayTable(f"A name needs a letter or a digit, and at most {MAX_NAME_LENGTH}.")
    if key in BUILT_IN or key in (slug(built_in(each).name) for each in BUILT_IN):
        raise BadPayTable(f"{quote(table.name)} is a built-in machine: choose another name.")
    taken = _path(key)
    if taken and not overwrite:
        raise NameTaken(f"You already have a machine called {quote(table.name)}.")
    try:
        write_whole(taken or _folder() / f"{key}.toml", as_toml(table))
    except OSError as error:
        raise BadPayTable(f"The machine cannot be kept in {_folder()}: {error.strerror}.") from None
    return table


def remove(name: str) -> None:
    """Forget a machine. A round that is open on it goes on: a save holds the whole table."""
    if not (path := _path(name)):
        raise BadPayTable(f"You have no machine called {quote(name)}.")
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise BadPayTable(f"{path} cannot be removed: {error.strerror}.") from None


def _folder() -> Path:
    return data_folder() / "machines"


def _files() -> dict[str, Path]:
    try:
        paths = sorted(path for path in _folder().iterdir() if path.is_file())
    except OSError:
        return {}
    return {slug(path.stem): path for path in paths if not path.name.startswith(".")}


def _path(name: str) -> Path | None:
    """By the name of the file, or else by the name inside it, if that was changed by hand."""
    files, key = _files(), slug(name)
    if key in files:
        return files[key]
    titled = (each for each, table in own_machines().items() if slug(table.name) == key)
    return files.get(next(titled, ""))
