"""Text from the bytes of a file that a user gives."""


def decode(data: bytes) -> str:
    """UTF-16 by its byte order mark, or UTF-8, or else Windows-1252.

    The order is fixed, as a guess from the letters goes wrong on a file of a few lines.
    """
    # Slow to import, and not needed for the first frame.
    from logging import getLogger

    from bs4.dammit import UnicodeDammit

    getLogger("bs4.dammit").disabled = True  # it complains on standard error of an empty file
    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
