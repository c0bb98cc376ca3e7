"""From format 2 to format 3. A new field whose default is what older saves meant needs no step."""

from collections.abc import Callable

from casino_tui.app.saves.upgrades.format_3 import counting
from casino_tui.app.saves.upgrades.old_save import OldSave

STEPS: tuple[Callable[[OldSave], None], ...] = (counting.upgrade,)
