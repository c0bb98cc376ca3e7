"""The `casino` command."""

from casino_tui.cli.root import main

__all__ = ["main"]
