"""The `casino` command."""

from casino_tui.cli.imports import without_collections

with without_collections():
    from casino_tui.cli.root import main

__all__ = ["main"]
