"""A video poker decision is of the kind of its right hold."""

from casino_tui.coach.kinds import Kind, NamedKind
from casino_tui.coach.video_poker.hold_words import kind_words
from casino_tui.games.video_poker.kinds import HoldKind


class RightHold(Kind, frozen=True):
    hold: HoldKind

    @property
    def key(self) -> str:
        return self.hold.key

    @property
    def words(self) -> str:
        return kind_words(self.hold)

    @property
    def title(self) -> str:
        return f"When to hold {self.words}"


def read_kind(key: str) -> Kind:
    """An upgraded record whose cards were lost has only words for a key."""
    try:
        kind = RightHold(HoldKind.load(key))
        return kind if kind.words else NamedKind(key)
    except (LookupError, ValueError):
        return NamedKind(key)
