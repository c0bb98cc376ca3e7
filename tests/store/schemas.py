"""The shape of all that is saved. `make schemas` pins it in the folder beside this file.

A saved type is a struct that forbids unknown fields. One that is part of another is pinned there.
"""

import json
import pkgutil
import re
from contextlib import closing
from importlib import import_module
from pathlib import Path

import msgspec
from msgspec import Struct, inspect

import casino_tui
from casino_tui.engine.game import Game
from casino_tui.engine.rules import Rules
from casino_tui.games.blackjack.state.position import Position
from casino_tui.store.database import Database

PINNED = Path(__file__).with_name("pinned")

_WORDS = ("title", "description")


def saved_types():
    for module in pkgutil.walk_packages(casino_tui.__path__, "casino_tui."):
        if not module.name.endswith("posix_driver"):
            import_module(module.name)
    ours = {kind for kind in _subclasses(Struct) if kind.__module__.startswith("casino_tui.")}
    bases = {Game, Rules, Position}
    return {kind for kind in ours - bases if kind.__struct_config__.forbid_unknown_fields}


def structs_in(kind):
    """Those that are saved as part of this one."""
    found = set()

    def visit(part):
        if isinstance(part, inspect.StructType):
            found.add(part.cls)
        if isinstance(part, Struct | tuple):
            for each in msgspec.structs.astuple(part) if isinstance(part, Struct) else part:
                visit(each)

    visit(inspect.type_info(kind).fields)
    return found


def sql_schema(db):
    """By name: a table's columns, or the statement that makes an index or a trigger."""

    def describe(kind, name, sql):
        if kind != "table":
            return " ".join(re.sub("--.*", "", sql).split())
        columns = [
            f"{column} {affinity}"
            + " NOT NULL" * required
            + f" DEFAULT {default}" * (default is not None)
            + f" KEY {key}" * bool(key)
            for _, column, affinity, required, default, key in db.rows(f"PRAGMA table_info({name})")
        ]
        return columns + re.findall(r"(?:UNIQUE|CHECK) \(.*?\)|WITHOUT ROWID", sql)

    query = "SELECT type, name, sql FROM sqlite_master WHERE sql NOT NULL ORDER BY name"
    return {name: describe(kind, name, sql) for kind, name, sql in list(db.rows(query))}


def present_schemas():
    """The text of each file, by its name."""
    saved = saved_types()
    parts = {part for kind in saved for part in structs_in(kind)}
    schemas = {kind.__name__.lstrip("_"): _json_schema(kind) for kind in saved - parts}
    assert len(schemas) == len(saved - parts), "Two saved types have the same name."
    with closing(Database.in_memory()) as db:
        schemas["database"] = {"format": db.format} | sql_schema(db)
    return {f"{name}.json": json.dumps(each, indent=1) + "\n" for name, each in schemas.items()}


def _json_schema(kind):
    """With its parts written out, so that the names and comments of classes are no part of it."""
    (schema,), parts = msgspec.json.schema_components(
        [kind], schema_hook=lambda custom: {"format": custom.__name__}, ref_template="{name}"
    )

    def plain(node):
        if isinstance(node, list):
            return [plain(each) for each in node]
        if not isinstance(node, dict):
            return node
        node = parts.get(node.get("$ref"), {}) | node
        wordy = {key for key in ("$ref", *_WORDS) if isinstance(node.get(key), str)}
        return {key: plain(value) for key, value in node.items() if key not in wordy}

    return plain(schema)


def _subclasses(kind):
    return {each for child in kind.__subclasses__() for each in (child, *_subclasses(child))}


if __name__ == "__main__":
    present = present_schemas()
    for path in PINNED.iterdir():
        path.unlink()
    for name, text in present.items():
        (PINNED / name).write_text(text, encoding="utf-8")
