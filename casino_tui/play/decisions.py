"""The decisions that the coach grades, and how they are saved."""

import json
from typing import Final, TypeAlias

from casino_tui.games.blackjack.actions import PlayDecision
from casino_tui.games.codec import Unreadable, from_data, to_data
from casino_tui.games.video_poker.view import HoldDecision
from casino_tui.store.grades import SavedDecision

Decision: TypeAlias = HoldDecision | PlayDecision

COACHED: Final[dict[str, type[Decision]]] = {"poker": HoldDecision, "blackjack": PlayDecision}


def situation(decision: Decision) -> str:
    """A decision as JSON, less its rules, which its round already has."""
    data = to_data(decision)
    del data["rules"]
    return json.dumps(data, separators=(",", ":"))


def recall(saved: SavedDecision) -> Decision | None:
    """The decision as it was, or None if the record is damaged."""
    try:
        data = json.loads(saved.situation) | {"rules": json.loads(saved.rules)}
        decision: Decision = from_data(COACHED[saved.game], data)
    except (Unreadable, ValueError, TypeError):
        return None
    return decision
