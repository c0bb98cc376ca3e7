"""The one kind of error that a player is meant to read."""


class CasinoError(Exception):
    """Its message is one plain line that names the cause."""


def quote(text: object, most: int = 40) -> str:
    """A user's text, made safe and short enough for a one-line message."""
    shown = str(text)
    return repr(shown if len(shown) <= most else shown[: most - 3] + "...")
