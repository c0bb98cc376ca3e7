"""From format 2 to format 3. A new field whose default is what older saves meant needs no step."""

from casino_tui.app.saves.upgrades.format_3 import counting, klondike

STEPS = (counting.upgrade, klondike.upgrade)
