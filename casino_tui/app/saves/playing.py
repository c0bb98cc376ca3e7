"""Opening a profile to play: its own save, or for practice one that is never written."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from casino_tui.app.catalog import DEALERS, GAMES, LESSONS, RULE_FILES, TUTORS
from casino_tui.app.saves import opening
from casino_tui.cli.printing import progress_bar
from casino_tui.core.long_work import Progress
from casino_tui.store.database import Database, StoreError
from casino_tui.store.profiles import Profile
from casino_tui.store.settings import load_settings, save_settings
from casino_tui.ui.open_profile import LaunchOptions, OpenProfile


def profile_in(db: Database, options: LaunchOptions) -> OpenProfile:
    return OpenProfile(db, options, GAMES, TUTORS, RULE_FILES, DEALERS, list(LESSONS))


@contextmanager
def open_profile(
    options: LaunchOptions, progress: Progress = progress_bar
) -> Iterator[OpenProfile]:
    stored = Profile(options.profile)
    with (
        closing(_practice(stored, options))
        if options.is_practice
        else opening.playing(stored, progress)
    ) as db:
        profile = profile_in(db, options)
        try:
            yield profile
        finally:
            profile.coach.leave()


def _practice(stored: Profile, options: LaunchOptions) -> Database:
    """A file that is never written to disk, with the player's settings where they can be read."""
    names = ["settings", "standards", "notices"]
    # A seed must deal the same for everyone, so it starts from the default rules.
    if not options.known_cards:
        names += [f"{game}.{part}" for game in GAMES for part in ("rules", "bets")]
    db = Database.in_memory()
    with suppress(StoreError), opening.reading(stored, only=["settings"]) as saved:
        for name in names:
            save_settings(db, name, load_settings(saved, name))
    return db
