"""What commands print alike: `--format`, Markdown and HTML sheets, and a progress bar."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from html import escape
from typing import TYPE_CHECKING, Any

import click

from casino_tui.core.long_work import Report

if TYPE_CHECKING:
    from rich.console import Console

format_flag = click.option(
    "--format",
    "form",
    type=click.Choice(["text", "markdown", "html"], case_sensitive=False),
    default="text",
    show_default=True,
    help="The HTML prints on one sheet.",
)

# 185 by 255 mm fits within the margins of both A4 and Letter.
_STYLE = """
@page { margin: 12mm }
body { color: #000; background: #fff; font: 9pt/1.25 system-ui, sans-serif; margin: 0 auto;
  max-width: 185mm; print-color-adjust: exact; -webkit-print-color-adjust: exact }
@media screen { body { margin: 8mm auto } }
h1 { font-size: 15pt; margin: 0 }
p { margin: 2mm 0 }
table { border-collapse: collapse }
"""


def sheet(title: str, body: str, style: str = "") -> str:
    """A page that needs no other file. The title is text, and the body HTML."""
    page = (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title>\n<style>{_STYLE}{style}</style>\n</head>\n"
        f"<body>\n<h1>{escape(title)}</h1>\n{body}\n</body>\n</html>"
    )
    # In ASCII it survives whatever encoding the output is sent through.
    return page.encode("ascii", "xmlcharrefreplace").decode()


def markdown_table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def console(**options: Any) -> "Console":
    """Rich would take a file or a pipe for an old Windows console, a column narrower."""
    from rich.console import Console

    stream = sys.stderr if options.get("stderr") else sys.stdout
    return Console(highlight=False, legacy_windows=None if stream.isatty() else False, **options)


@contextmanager
def progress_bar() -> Iterator[Report]:
    """A bar on standard error, if that is a terminal. It leaves no trace."""
    from rich import progress

    on_terminal = bool(sys.stderr and sys.stderr.isatty())
    with progress.Progress(
        console=console(stderr=True),
        transient=True,
        redirect_stdout=False,
        disable=not on_terminal,
    ) as bar:
        task = bar.add_task("", total=1)
        yield lambda label, share: bar.update(task, description=label, completed=share)
