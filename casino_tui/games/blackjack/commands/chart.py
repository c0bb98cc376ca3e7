"""`casino chart`: basic strategy for a blackjack table, for the terminal, a page or a printer."""

from collections.abc import Iterator
from html import escape
from typing import NamedTuple

import click

from casino_tui.cli.options import given, json_flag, option_flags, print_json, with_rules
from casino_tui.cli.printing import console, format_flag, markdown_table, sheet
from casino_tui.core.words import sentence_case
from casino_tui.games.blackjack.commands.flags import count_settings, note_unused_penetration
from casino_tui.games.blackjack.counting.count import format_count
from casino_tui.games.blackjack.counting.indices import Indices
from casino_tui.games.blackjack.counting.settings import METHOD_OPTIONS, CountSettings, read_indices
from casino_tui.games.blackjack.odds import basic
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.strategy.chart import (
    COLOURS,
    LEGEND,
    ROWS,
    UPS,
    Cell,
    RowKind,
    rank_of,
)

_UP_LETTERS = [rank_of(up).letter for up in UPS]

_STYLE = """
.half { float: left; width: 48.5% }
.half + .half { float: right }
table { margin-bottom: 3mm; table-layout: fixed; width: 100% }
td, th { border: 1px solid #888; height: 6.4mm; padding: 0; text-align: center }
th:first-child { width: 11mm }
small { display: block; font-size: 6.5pt; font-weight: bold; line-height: 1 }
.legend { columns: 2; font-size: 8pt; line-height: 2 }
.legend span { border: 1px solid #888; display: inline-block; line-height: 1.4; margin-right: 1mm;
  text-align: center; width: 6mm }
.notes { clear: both; columns: 2; font-size: 8pt; padding-top: 2mm }
ul { list-style: none; margin: 0; padding: 0 }
""" + "".join(f".{letter} {{ background: {colour} }}\n" for letter, colour in COLOURS.items())


class _Square(NamedTuple):
    code: str
    counts: str  # the counts at which the play changes, if they are shown

    def __str__(self) -> str:
        return f"{self.code} {self.counts}".rstrip()


class _Page(NamedTuple):
    rules: BlackjackRules
    blocks: dict[RowKind, dict[str, list[_Square]]]  # [kind, row, up card]
    legend: dict[str, str]
    notes: list[str]  # what each index means


@click.command()
@format_flag
@option_flags(CountSettings(), METHOD_OPTIONS[:-1])
@click.option(
    "--indices",
    metavar="[SET]",
    is_flag=False,
    flag_value="",
    help="Put a counter's indices in their cells: best, illustrious, own or a CSV file.",
)
@with_rules(BlackjackRules)
@json_flag
def chart(form: str, rules: BlackjackRules, as_json: bool, **counting: str | None) -> None:
    """Work out the basic strategy chart for a blackjack table."""
    note_unused_penetration()
    page = _page(rules, _taught(rules, given(counting)))
    if as_json:
        print_json(_figures(page))
    elif form == "html":
        click.echo(_html(page))
    elif form == "markdown":
        click.echo("\n\n".join(_markdown(page)))
    else:
        # Imported here, because the other forms are printed sooner without it.
        console(emoji=False, soft_wrap=True).print("\n\n".join(_text(page)))


def _page(rules: BlackjackRules, indices: Indices | None) -> _Page:
    strategy = basic.chart(rules)

    def square(cell: Cell) -> _Square:
        counts = sorted(play.index for play in indices.plays_in(cell)) if indices else []
        return _Square(strategy.code(cell), "/".join(map(format_count, counts)))

    blocks = {
        kind: {
            Cell(kind, total, 1).row: [square(Cell(kind, total, up)) for up in UPS]
            for total in totals
        }
        for kind, totals in ROWS.items()
    }
    used = {strategy.code(cell) for cell in strategy.ranked}
    legend = {code: words for code, words in LEGEND.items() if code in used}
    return _Page(rules, blocks, legend, list(_notes(indices)) if indices else [])


def _taught(rules: BlackjackRules, flags: dict[str, str]) -> Indices | None:
    """Any of a counter's flags asks for indices."""
    if not flags:
        return None
    from casino_tui.games.blackjack.counting.odds.indices import derive_indices

    if named := flags.pop("indices", ""):
        flags["indices"] = read_indices(named)
    method = count_settings(flags).method
    return method.indices.taught(derive_indices(rules, method.system))


def _notes(indices: Indices) -> Iterator[str]:
    count = f"{indices.system.label} {indices.system.count_name}"
    yield f"A number in a cell is the {count} at which its play changes."
    if indices.insurance is not None:
        yield f"Insurance: take it from {format_count(indices.insurance)} up."
    for play in indices.plays:
        yield f"{sentence_case(play.rule)}."


def _figures(page: _Page) -> dict[str, object]:
    """[kind, row, up card]: what the cell prints."""
    return {
        kind: {
            row: dict(zip(_UP_LETTERS, map(str, squares), strict=True))
            for row, squares in block.items()
        }
        for kind, block in page.blocks.items()
    }


def _text(page: _Page) -> Iterator[str]:
    def paint(square: _Square, width: int) -> str:
        return f"[#000000 on {COLOURS[square.code[0]]}] {square!s:<{width}}[/]"

    yield f"[bold]{page.rules.summary()}[/]\n{page.rules.terms_text()}"
    rows = [squares for block in page.blocks.values() for squares in block.values()]
    widths = [max(3, *(len(str(square)) for square in up)) for up in zip(*rows, strict=True)]
    ups = "".join(f" {up:<{width}}" for up, width in zip(_UP_LETTERS, widths, strict=True))
    for kind, block in page.blocks.items():
        lines = [f"{row:>4} {''.join(map(paint, each, widths))}" for row, each in block.items()]
        yield "\n".join([f"[bold]{kind.capitalize():<5}{ups}[/]", *lines])
    yield "\n".join(f"{paint(_Square(code, ''), 3)} {words}" for code, words in page.legend.items())
    if page.notes:
        yield "\n".join(page.notes)


def _markdown(page: _Page) -> Iterator[str]:
    yield "# Blackjack basic strategy"
    yield _rules_line(page.rules)
    for kind, block in page.blocks.items():
        rows = ([f"**{row}**", *map(str, squares)] for row, squares in block.items())
        yield markdown_table([kind.capitalize(), *_UP_LETTERS], rows)
    yield "\n".join(f"- **{code}**: {words}" for code, words in page.legend.items())
    if page.notes:
        heading, *notes = page.notes
        yield from (heading, "\n".join(f"- {note}" for note in notes))


def _html(page: _Page) -> str:
    hard, soft, pairs = (_html_table(kind, block) for kind, block in page.blocks.items())
    legend = "\n".join(
        f'<li><span class="{code[0]}">{code}</span>{words}</li>'
        for code, words in page.legend.items()
    )
    notes = "\n".join(f"<li>{escape(note)}</li>" for note in page.notes)
    body = (
        f"<p>{escape(_rules_line(page.rules))}</p>\n"
        f'<div class="half">\n{hard}\n<ul class="legend">\n{legend}\n</ul>\n</div>\n'
        f'<div class="half">\n{soft}\n{pairs}\n</div>\n'
    )
    body += f'<ul class="notes">\n{notes}\n</ul>' if notes else ""
    return sheet("Blackjack basic strategy", body, _STYLE)


def _html_table(kind: RowKind, block: dict[str, list[_Square]]) -> str:
    def cell(square: _Square) -> str:
        index = f"<small>{square.counts}</small>" if square.counts else ""
        return f'<td class="{square.code[0]}">{square.code}{index}</td>'

    head = "".join(f"<th>{text}</th>" for text in (kind.capitalize(), *_UP_LETTERS))
    rows = (f"<tr><th>{row}</th>{''.join(map(cell, each))}</tr>" for row, each in block.items())
    return "\n".join(["<table>", f"<tr>{head}</tr>", *rows, "</table>"])


def _rules_line(rules: BlackjackRules) -> str:
    return " · ".join([rules.summary(), *rules.terms_text().splitlines()])
