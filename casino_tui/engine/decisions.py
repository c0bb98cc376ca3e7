"""The decisions that the coach grades, and how they are saved."""

import json

from msgspec import Struct

from casino_tui.engine.events import Decision
from casino_tui.store.codec import Unreadable, from_data, to_data
from casino_tui.store.grades import SavedDecision


class Choice(Struct, frozen=True):
    """A decision that has been made and saved, for the coach to grade."""

    id: int
    round: int
    decision: Decision
    choice: str
    hinted: bool
    grade_by: str


def situation(decision: Decision) -> str:
    """A decision as JSON, less its rules, which its round already has."""
    data = to_data(decision)
    del data["rules"]
    return json.dumps(data, separators=(",", ":"))


def recall(decision_type: type[Decision], saved: SavedDecision) -> Choice:
    """The choice as it was made. A damaged record raises Unreadable."""
    try:
        data = json.loads(saved.situation) | {"rules": json.loads(saved.rules)}
    except (ValueError, TypeError) as error:
        raise Unreadable(str(error)) from error
    decision = from_data(decision_type, data)
    return Choice(saved.id, saved.round, decision, saved.choice, saved.hinted, saved.grade_by)
