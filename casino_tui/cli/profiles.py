"""`casino profiles` and `casino reset`."""

import click

from casino_tui.cli.options import profile_flag
from casino_tui.core.errors import CasinoError, quote
from casino_tui.core.money import format_credits
from casino_tui.store import ledger
from casino_tui.store.database import StoreError
from casino_tui.store.profiles import DEFAULT_PROFILE, Profile, all_profiles, home


def existing_profile(name: str | None) -> Profile:
    """The one named here or before the command. A misspelt name must not pass for a new player."""
    if name is None:
        name = click.get_current_context().find_root().params["profile"]
    profile = Profile(DEFAULT_PROFILE if name is None else name)
    if profile.name != DEFAULT_PROFILE and not profile.exists():
        raise CasinoError(
            f"There is no profile {quote(profile.name)} in {home()}. See casino profiles."
        )
    return profile


@click.command()
def profiles() -> None:
    """List the players, and where their files are."""
    found = all_profiles()
    if not found:
        click.echo(f"No profiles yet. They will be kept in {home()}")
    width = max((len(profile.name) for profile in found), default=0)
    for profile in found:
        click.echo(f"{profile.name:<{width}}  {_standing(profile):>18}  {profile.path}")


@click.command()
@profile_flag
@click.option("--yes", is_flag=True, help="Do not ask.")
def reset(profile: str | None, yes: bool) -> None:
    """Start a profile afresh, and keep its old file as a backup."""
    player = existing_profile(profile)
    if not player.exists():
        click.echo("There is nothing to reset.")
    elif yes or _agreed(player):
        backup = player.set_aside()
        fresh = format_credits(ledger.GRANT)
        click.echo(f"Profile {quote(player.name)} starts again with {fresh} credits.")
        click.echo(f"To undo this, move {backup} to {player.path}")
    else:
        click.echo("Nothing was changed.")


def _agreed(player: Profile) -> bool:
    question = (
        f"Reset profile {quote(player.name)} ({_standing(player)})? "
        "Its credits, history and settings go to a backup."
    )
    try:
        return click.confirm(question)
    except click.Abort:
        click.echo()
        raise CasinoError("No answer, so nothing was changed. Use --yes in a script.") from None


def _standing(profile: Profile) -> str:
    try:
        with profile.reading() as db:
            return f"{format_credits(ledger.balance(db))} credits"
    except StoreError:
        return "cannot be read"
