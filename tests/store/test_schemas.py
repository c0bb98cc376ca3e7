"""No edit changes the format by accident."""

from contextlib import closing

import pytest

from casino_tui.app.catalog import GAMES
from casino_tui.store.codec import Unreadable, from_data
from casino_tui.store.database import Database
from tests.profiles import saved_profile
from tests.store.released import SAVES, install
from tests.store.schemas import PINNED, present_schemas, saved_types, sql_schema, structs_in


def test_what_is_saved_has_the_pinned_shape():
    pinned = {path.name: path.read_text(encoding="utf-8") for path in PINNED.iterdir()}
    assert present_schemas() == pinned, "See docs/saves.md, then run `make schemas`."


def test_every_part_of_a_saved_type_forbids_unknown_fields():
    saved = saved_types()
    assert set(GAMES.values()) <= saved
    assert {part for kind in saved for part in structs_in(kind)} <= saved
    with pytest.raises(Unreadable, match="unknown field"):
        from_data(GAMES["blackjack"].RULES, {"deks": 2})


@pytest.mark.parametrize("file", sorted(path.stem for path in SAVES.glob("*.sqlite3")))
def test_an_upgraded_file_has_the_tables_of_a_new_one(home, file):
    install(file, home)
    with saved_profile() as profile, closing(Database.in_memory()) as new:
        assert (profile.db.format, sql_schema(profile.db)) == (new.format, sql_schema(new))
