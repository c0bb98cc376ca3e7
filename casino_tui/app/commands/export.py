"""`casino export`. It only reads, so it works beside an open game."""

import io
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TextIO

import click

from casino_tui.app.commands.profiles import existing_profile
from casino_tui.app.saves import opening
from casino_tui.cli.options import profile_flag
from casino_tui.core.errors import CasinoError
from casino_tui.records.export import WRITERS
from casino_tui.store.folders import typed_path, writing_whole
from casino_tui.store.history import every_round
from casino_tui.store.profiles import is_save


@click.command()
@click.option(
    "--format",
    "form",
    type=click.Choice(list(WRITERS), case_sensitive=False),
    help="[default: csv, or json for a file that ends so]",
)
@click.option("--output", "-o", metavar="FILE", default="-", help="[default: standard output]")
@profile_flag
def export(form: str | None, output: str, profile: str | None) -> None:
    """Write the history, one row for each finished round."""
    write = WRITERS[form or ("json" if output.lower().endswith(".json") else "csv")]
    with opening.reading(existing_profile(profile)) as db, opened(output) as out:
        write(every_round(db), out)
    if output != "-":
        click.echo(f"The history is in {output}", err=True)


@contextmanager
def opened(output: str) -> Iterator[TextIO]:
    """A file, or standard output for `-`, that takes UTF-8 and leaves line ends alone."""
    if output == "-":
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        yield sys.stdout
        sys.stdout.flush()
        return
    try:
        with _file(typed_path(output)) as out:
            yield out
    except BrokenPipeError:  # the reader has seen enough
        raise
    except OSError as error:
        raise CasinoError(f"Cannot write to {output}: {error.strerror}.") from error


def _file(path: Path) -> AbstractContextManager[TextIO]:
    target = Path(os.path.realpath(path))
    if is_save(target):
        raise CasinoError(f"{path} belongs to a saved game. Export to another file.")
    try:
        found = path.stat()
    except FileNotFoundError:
        return writing_whole(target)
    if (descriptor := _descriptor_for(path, found)) is not None:
        return _text(os.dup(descriptor))  # opening it afresh would empty a log
    if _can_be_replaced(target, found):
        return writing_whole(target)
    return _text(path)


def _descriptor_for(path: Path, found: os.stat_result) -> int | None:
    """Where the shell has opened this file for us already."""
    if path.parent == Path("/dev/fd"):
        return int(path.name)
    if not found.st_ino:  # on Windows, no device or pipe has a number to be told apart by
        return None
    return next((each for each in (1, 2) if os.path.samestat(found, os.fstat(each))), None)


def _can_be_replaced(path: Path, found: os.stat_result) -> bool:
    """A new file in its place must be no different from writing to it."""
    plain = stat.S_ISREG(found.st_mode) and found.st_nlink == 1
    ours = sys.platform == "win32" or (found.st_uid, found.st_gid) == (os.geteuid(), os.getegid())
    return plain and ours and all(os.access(each, os.W_OK) for each in (path, path.parent))


def _text(file: Path | int) -> TextIO:
    return open(file, "w", encoding="utf-8", newline="")  # noqa: PTH123 (Path takes no descriptor)
