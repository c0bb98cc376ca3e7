"""Tables of figures in the terminal, for `casino hold` and `casino paytable`."""

from collections.abc import Sequence

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from casino_tui.core.words import counted


def grid(words: Sequence[str], figures: Sequence[str | Text]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="dim")
    for label in words:
        table.add_column(label, overflow="fold", no_wrap=len(words) == 1)
    for header in figures:
        table.add_column(header, justify="right", overflow="fold")
    return table


def heading(title: str, coins: int) -> Text:
    return Text.assemble((title, "bold"), f", {counted(coins, 'coin')}")


def percent(share: float) -> str:
    return f"{share:.4%}" if share else "-"


def print_blocks(first: RenderableType, *rest: RenderableType) -> None:
    console = Console(highlight=False)
    console.print(first)
    for block in rest:
        console.print()
        console.print(block)
