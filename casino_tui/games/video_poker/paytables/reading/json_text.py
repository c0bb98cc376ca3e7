"""JSON of any layout as lines of text: `{"Flush": 6}`, or a list of records or of rows."""

import json
import re
from typing import Any


def flatten_json(text: str) -> str | None:
    """A line for each hand or setting, or None if this is not JSON."""
    try:
        # An object becomes a tuple of pairs, so that a hand given twice is not lost.
        return "\n".join(_lines(json.loads(text, object_pairs_hook=tuple)))
    except (ValueError, RecursionError):
        return None


def _lines(value: Any) -> list[str]:
    if isinstance(value, tuple):
        return [
            line
            for key, each in value
            for line in (_lines(each) if _is_nested(each) else [f"{key} = {_cells(each)}"])
        ]
    return [_cells(each) for each in value] if isinstance(value, list) else []


def _is_nested(value: Any) -> bool:
    """Whether a value holds hands of its own, and not just the pays of one."""
    if isinstance(value, tuple):
        return not all(re.fullmatch(r"(coins?)?.?[1-5].?(coins?)?", key) for key, _ in value)
    return isinstance(value, list) and any(isinstance(each, tuple | list) for each in value)


def _cells(value: Any) -> str:
    if isinstance(value, tuple):
        return _cells([each for _, each in value])
    return "\t".join(map(_cells, value)) if isinstance(value, list) else str(value)
