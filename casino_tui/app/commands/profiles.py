"""`casino profiles`, `casino reset` and `casino restore`."""

from contextlib import closing
from pathlib import Path

import click
from rich.cells import cell_len, set_cell_size

from casino_tui.app.saves import opening
from casino_tui.app.saves.opening import Standing
from casino_tui.cli.options import profile_flag, profile_given
from casino_tui.core.errors import CasinoError, quote
from casino_tui.core.money import format_credits
from casino_tui.core.words import counted
from casino_tui.store import files, ledger
from casino_tui.store.backups import Backup, backups_in, open_checked
from casino_tui.store.database import Database
from casino_tui.store.errors import StoreError, explained
from casino_tui.store.folders import data_folder, typed_path
from casino_tui.store.profiles import DEFAULT_PROFILE, Profile, all_profiles

_yes_flag = click.option("--yes", is_flag=True, help="Do not ask.")


def existing_profile(name: str | None) -> Profile:
    """A misspelt name must not pass for a new player."""
    profile = _named_profile(name) or Profile()
    if profile.name != DEFAULT_PROFILE and not profile.exists():
        raise CasinoError(
            f"There is no profile {quote(profile.name)} in {data_folder()}. See casino profiles."
        )
    return profile


@click.command()
def profiles() -> None:
    """List the players, where their files are, and their backups."""
    found, backups = all_profiles(), backups_in(data_folder())
    if not found:
        click.echo(f"No profiles yet. They will be kept in {data_folder()}")
    width = max((cell_len(profile.name) for profile in found), default=0)
    for profile in found:
        credits = _credits(opening.player(profile).standing)
        click.echo(f"{set_cell_size(profile.name, width)}  {credits:>18}  {profile.path}")
    if backups:
        click.echo(f"\nBackups for casino restore, the newest first, in {backups[0].path.parent}")
        width = max(cell_len(backup.name) for backup in backups)
        for backup in backups:
            click.echo(f"{set_cell_size(backup.name, width)}  {_describe(_standing_of(backup))}")


@click.command()
@profile_flag
@_yes_flag
def reset(profile: str | None, yes: bool) -> None:
    """Start a profile afresh, and keep its old file as a backup."""
    player = existing_profile(profile)
    if not player.exists():
        click.echo("There is nothing to reset.")
    elif yes or _agreed(f"Reset {_present(player)}?"):
        kept = opening.reset(player)
        fresh = format_credits(ledger.GRANT)
        click.echo(f"Profile {quote(player.name)} starts again with {fresh} credits.")
        _tell_of_backup(kept)


@click.command()
@click.argument("backup", required=False)
@profile_flag
@_yes_flag
def restore(backup: str | None, profile: str | None, yes: bool) -> None:
    """Bring back a backup, and keep what it replaces as another.

    BACKUP is a name that `casino profiles` lists, or a file. Without one, it is the newest.
    """
    player, path = _choose_backup(backup, _named_profile(profile))
    with closing(open_checked(path)) as db:
        restored = f"{path.name} ({_describe(opening.standing(db))})"
        if yes or _agreed(f"Replace {_present(player)} with {restored}?"):
            kept = opening.restore(player, db)
            click.echo(f"Profile {quote(player.name)} is restored from {restored}.")
            _tell_of_backup(kept)


def _named_profile(name: str | None) -> Profile | None:
    """The one named after the command or before it, if any."""
    if name is None:
        name = profile_given()
    return None if name is None else Profile(name)


def _choose_backup(name: str | None, player: Profile | None) -> tuple[Profile, Path]:
    """A backup goes back to the profile that it was made from, unless another is named."""
    backups = backups_in(data_folder())
    if name is None:
        player = player or Profile()
        for backup in backups:
            if player.is_called(backup.owner):
                return player, backup.path
        raise CasinoError(f"Profile {quote(player.name)} has no backup. See casino profiles.")
    path = typed_path(name)
    for backup in backups:
        if backup.is_called(name) or backup.path.resolve() == path.resolve():
            return player or Profile(backup.owner), backup.path
    with explained(path):
        if path.is_dir():
            raise CasinoError(f"{path} is a directory. Name a save in it.")
        if files.exists(path):
            return player or Profile(), path
    raise CasinoError(f"There is no backup {quote(name, 80)}. See casino profiles.")


def _agreed(question: str) -> bool:
    try:
        agreed = click.confirm(f"{question} Its credits, history and settings go to a backup.")
    except click.Abort:
        click.echo()
        raise CasinoError("No answer, so nothing was changed. Use --yes in a script.") from None
    if not agreed:
        click.echo("Nothing was changed.")
    return agreed


def _tell_of_backup(kept: Path | None) -> None:
    if kept:
        name = f'"{kept.stem}"' if {" ", "'"} & set(kept.stem) else kept.stem
        click.echo(f"What it had is kept in {kept}")
        click.echo(f"To undo this: casino restore {name}")


def _present(player: Profile) -> str:
    now = _describe(opening.player(player).standing) if player.exists() else "new"
    return f"profile {quote(player.name)} ({now})"


def _standing_of(backup: Backup) -> Standing | None:
    try:
        with closing(Database.at_rest(backup.path)) as db:
            return opening.standing(db)
    except StoreError:
        return None


def _credits(standing: Standing | None) -> str:
    return f"{format_credits(standing.balance)} credits" if standing else "cannot be read"


def _describe(standing: Standing | None) -> str:
    if standing is None:
        return _credits(None)
    return f"{_credits(standing)}, {counted(standing.rounds, 'round')}"
