"""An upgrade happens once, after a backup, whole or not at all, and only in order to play."""

import json
import sqlite3
from contextlib import closing, contextmanager

import pytest

from casino_tui.app.saves import opening, upgrades
from casino_tui.app.saves.upgrades.old_save import OldSave
from casino_tui.core.long_work import no_progress
from casino_tui.store.database import FORMAT, Database, StoreError
from casino_tui.store.profiles import Profile
from tests.profiles import audit, saved_profile
from tests.store.released import install, install_long, rows_in


@pytest.fixture
def old(home):
    return install("format-1-full", home)


def test_the_old_file_is_kept_as_a_backup_once(old, home):
    before = old.read_bytes()
    for _ in range(2):
        with saved_profile() as profile:
            assert profile.db.format == FORMAT
    assert [path.read_bytes() for path in (home / "backups").iterdir()] == [before]


def test_reading_leaves_an_older_save_as_it_is(old, home, casino):
    before = old.read_bytes()
    for command in ("stats", "export", "profiles"):
        assert ("blackjack" if command == "export" else "5,563") in casino(command)
    with saved_profile(practice=True) as profile:
        assert (profile.settings.theme, profile.tables["blackjack"].rules.decks) == ("light", 2)
    assert old.read_bytes() == before
    assert not (home / "backups").exists()


def test_a_step_that_fails_undoes_them_all(old, home, monkeypatch):
    def fill_the_disk(save):
        save.db.run("PRAGMA max_page_count = 1")
        save.db.run("CREATE TABLE filler AS SELECT zeroblob(1000000)")

    before = old.read_bytes()
    monkeypatch.setitem(upgrades._STEPS, FORMAT, (*upgrades._STEPS[FORMAT], fill_the_disk))
    with pytest.raises(StoreError, match="the disk is full"), saved_profile():
        pass
    assert old.read_bytes() == before
    assert not any((home / "backups").iterdir())


def test_formats_are_passed_one_at_a_time(old, monkeypatch):
    met = []
    for module in ("store.database", "app.saves.upgrades", "app.saves.opening"):
        monkeypatch.setattr(f"casino_tui.{module}.FORMAT", FORMAT + 1)
    monkeypatch.setitem(upgrades._STEPS, FORMAT + 1, [lambda save: met.append(save.db.format)])
    with opening.playing(Profile()) as db:
        assert (met, db.format) == ([FORMAT], FORMAT + 1)


def test_a_long_upgrade_tells_of_its_progress(home, monkeypatch):
    monkeypatch.setattr("casino_tui.app.saves.opening._QUICK", 100)
    monkeypatch.setattr("casino_tui.app.saves.upgrades.old_save._BATCH", 50)
    install_long(200, home)
    shares = []

    @contextmanager
    def progress():
        yield lambda label, share: label == "Upgrading the history" and shares.append(share)

    with opening.playing(Profile(), progress) as db:
        assert db.value("SELECT sum(rounds) FROM week_totals") == 200
    assert len(set(shares)) == 5
    assert shares == sorted(shares)


@pytest.mark.parametrize("damage", ["'not JSON'", "X'FFFE00'", "'[]'", "'{}'", "'null'"])
def test_unreadable_data_does_not_stop_an_upgrade(old, damage):
    with closing(sqlite3.connect(old)) as connection:
        connection.executescript(f"""
            UPDATE tables SET snapshot = {damage} WHERE game = 'blackjack';
            UPDATE decisions SET situation = {damage} WHERE id % 5 = 0;
            UPDATE lessons SET example = {damage} WHERE game = 'poker';
        """)
    found = rows_in(old, "SELECT snapshot FROM tables WHERE game = 'blackjack'")
    with saved_profile() as profile:
        assert list(profile.db.rows("SELECT snapshot FROM put_aside")) == found
        assert profile.tables["poker"].in_round
        assert profile.db.value("SELECT count(*) FROM decisions") == 43
        audit(profile.db)


def test_an_edit_reaches_every_place_where_the_data_is_saved(old):
    def rename(before, after):
        return lambda data: data.update({after: data.pop(before)})

    with closing(Database.for_play(old)) as db, no_progress() as report:
        save = OldSave(db, report)
        save.edit_rules("poker", rename("table", "machine"))
        places = {"rules": "data", "settings": "value", "tables": "snapshot"}
        places |= {"lessons": "example"}
        for table, column in places.items():
            texts = [text for (text,) in db.rows(f"SELECT {column} FROM {table}")]
            assert not any('"table"' in text for text in texts)
            assert any('"machine"' in text for text in texts)
        example = json.loads(db.value("SELECT example FROM lessons WHERE game = 'poker'"))
        assert (example["coins"], example["rules"]["machine"]["name"][:3]) == (4, "Zoë")
