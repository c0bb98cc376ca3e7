"""Results that are slow to work out, kept on disk. Any of it may be missing, damaged or deleted."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Final, TypeVar
from zlib import crc32

from casino_tui.store.codec import from_json, to_json
from casino_tui.store.folders import data_folder, write_whole

T = TypeVar("T")

_PACKAGE: Final = Path(__file__).parents[1]


def cached(key: str, kind: type[T], work_out: Callable[[], T]) -> T:
    """The value kept under a key, which is a plain file name; worked out and kept if need be."""
    value = recall(key, kind)
    if value is None:
        remember(key, value := work_out())
    return value


def recall(key: str, kind: type[T]) -> T | None:
    with suppress(OSError, ValueError, RecursionError):
        seal, _, text = _path(key).read_text(encoding="utf-8").partition("\n")
        if seal == _seal(key, text):
            return from_json(kind, text)
    return None


def remember(key: str, value: object) -> None:
    text = to_json(value)
    with suppress(OSError):
        write_whole(_path(key), f"{_seal(key, text)}\n{text}")


def _path(key: str) -> Path:
    return data_folder() / "cache" / key


def _seal(key: str, text: str) -> str:
    """A file with a digit changed, or that other code worked out, does not match its seal."""
    return f"{_source_checksum():08x} {crc32((key + text).encode()):08x}"


@cache
def _source_checksum() -> int:
    """Unlike a version number, this cannot be left as it was when a result is corrected."""
    return crc32(b"".join(path.read_bytes() for path in sorted(_PACKAGE.rglob("*.py"))))
