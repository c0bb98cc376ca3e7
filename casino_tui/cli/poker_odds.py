"""Until the table of commands names their new modules."""

from casino_tui.cli.hold import hold
from casino_tui.cli.paytable import paytable

__all__ = ["hold", "paytable"]
