import pytest

from casino_tui.store import cache


def test_a_value_is_worked_out_once():
    assert cache.recall("pair", tuple[int, float]) is None
    assert cache.cached("pair", tuple[int, float], lambda: (1, 0.1)) == (1, 0.1)
    assert cache.cached("pair", tuple[int, float], lambda: (2, 0.2)) == (1, 0.1)


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: b"\xff" + data, lambda data: data.replace(b"0.25", b"0.35")],
)
def test_a_damaged_file_is_worked_out_again(home, damage):
    cache.remember("share", 0.25)
    path = home / "cache" / "share"
    path.write_bytes(damage(path.read_bytes()))

    assert cache.cached("share", float, lambda: 0.5) == cache.recall("share", float) == 0.5


def test_other_code_or_another_type_starts_afresh(monkeypatch, tmp_path):
    monkeypatch.setattr(cache, "_PACKAGE", tmp_path)
    monkeypatch.setattr(cache, "_source_checksum", cache._source_checksum.__wrapped__)
    (tmp_path / "odds.py").write_text("SHARE = 0.25")
    cache.remember("share", 0.25)
    assert cache.recall("share", float) == 0.25
    assert cache.recall("share", list[int]) is None

    (tmp_path / "odds.py").write_text("SHARE = 0.35")
    assert cache.recall("share", float) is None


def test_a_folder_that_cannot_be_written_is_no_error(home):
    home.write_text("a file is in the way")

    assert cache.cached("share", float, lambda: 0.5) == 0.5
