"""`casino strategy`: a video poker strategy card, for the terminal, a page or a printer."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from textwrap import fill

import click
from rich.console import Console
from rich.text import Text

from casino_tui.cli.options import json_flag, print_json
from casino_tui.cli.printing import format_flag, markdown_table, sheet
from casino_tui.coach.advice import faces
from casino_tui.core.cards import AnyCard
from casino_tui.core.long_work import finish
from casino_tui.core.words import counted
from casino_tui.games.video_poker.coach.cards import exception_words, return_words, strategy_card
from casino_tui.games.video_poker.commands.machines import (
    coins_flag,
    complete_table,
    find_machine,
    print_notes,
)
from casino_tui.games.video_poker.paytables.built_in import DEFAULT_TABLE
from casino_tui.games.video_poker.strategy.card import CardException, Example, Level, StrategyCard

_EXCEPTIONS = "The costliest exceptions"
_ONE_COLUMN = 26  # lines and headings; a longer card takes two, in smaller type

# An example shares its line's row where it fits, so that 50 lines leave room for the notes.
_STYLE = """
.card { font-size: 10.5pt }
.long { columns: 2; column-gap: 6mm; font-size: 8.5pt }
.card h2 { background: #ddd; break-after: avoid; font-size: 1em; margin: 0; padding: 0.5mm 1mm }
.card div { border-bottom: 1px solid #ccc; break-inside: avoid; display: flow-root;
  padding: 0.5mm 0 0.5mm 2.4em }
.card b { background: #eee; float: left; font-weight: normal; margin-left: -2.4em;
  text-align: center; width: 1.8em }
.card small { color: #666; float: right; font-size: 0.85em; line-height: 1.45;
  margin-left: 2mm }
.card strong { color: #000; text-decoration: underline }
h2 { font-size: 10pt; margin: 2mm 0 0 }
ul, .pays { font-size: 7.5pt; margin: 1mm 0 }
ul { padding-left: 4mm }
"""


@click.command()
@click.argument("table", default=DEFAULT_TABLE, shell_complete=complete_table)
@click.option(
    "--level",
    type=click.Choice([level.value for level in Level], case_sensitive=False),
    default=Level.BASIC.value,
    show_default=True,
    help="Simple is a beginner's card; basic is the best that ignores the discards.",
)
@coins_flag
@format_flag
@json_flag
def strategy(table: str, level: str, coins: int, form: str, as_json: bool) -> None:
    """Work out a strategy card for a video poker machine.

    TABLE is a name, shorthand such as "9/6 DDB", or a file; 9/6 Jacks or Better without it.
    """
    reading = find_machine(table)
    card = finish(strategy_card(reading.table, coins, Level(level)))
    if as_json:
        print_notes(reading)
        print_json(_figures(card))
    elif form == "html":
        click.echo(_html(card, reading.notes))
    elif form == "markdown":
        click.echo("\n\n".join(_markdown(card, reading.notes)))
    else:
        console = Console(highlight=False, soft_wrap=True)
        for row in _text(card, reading.notes):
            console.print(row)


def _title(card: StrategyCard) -> str:
    return f"{card.table.name}: {card.level} strategy, {counted(card.coins, 'coin')}"


def _pays(card: StrategyCard) -> str:
    """To check against the machine."""
    rows = (f"{row.line.label} {row.pays[card.coins - 1]:,}" for row in card.table.rows)
    return f"Pays: {' · '.join(rows)}"


def _exception(exception: CardException) -> str:
    size = f"1 deal in {1 / exception.share:,.0f}, {100 * exception.cost:.4f} points"
    return f"{exception_words(exception)} Hands like it: {size}."


def _marked(example: Example) -> list[tuple[str, bool]]:
    """Each card and whether it is held: those that are first, and then by rank."""

    def place(card: AnyCard) -> tuple[bool, int]:
        return card not in example.hold, card.rank or 0

    return [(faces([card]), card in example.hold) for card in sorted(example.cards, key=place)]


def _figures(card: StrategyCard) -> dict[str, object]:
    def example(each: Example) -> dict[str, list[str]]:
        return {"cards": [*map(str, each.cards)], "hold": [*map(str, each.hold)]}

    return {
        "name": card.table.name,
        "level": card.level,
        "coins": card.coins,
        "return": card.payback,
        "perfect_return": card.perfect_payback,
        "lines": [
            {"text": line.full_text, "example": example(line.example)} for line in card.lines
        ],
        "legend": card.legend,
        "exceptions": [
            {"line": each.line, "example": example(each.example), "cost": each.cost}
            for each in card.exceptions
        ],
    }


def _text(card: StrategyCard, assumed: Sequence[str]) -> Iterator[Text]:
    yield Text(_title(card), "bold")
    yield Text(return_words(card))
    yield from map(_bullet, assumed)
    width = max(len(line.text) for line in card.lines)
    for place, section in enumerate(card.sections):
        heading = "" if place else "Example [held]"
        yield Text(f"\n{section.title:<{width + 6}}{heading}".rstrip(" "), "bold")
        for line in section.lines:
            marked = _marked(line.example)
            held, thrown = (
                " ".join(face for face, is_held in marked if is_held == side)
                for side in (True, False)
            )
            example = Text(f"[{held}] " if held else "").append(thrown, "dim")
            example.rstrip()
            yield Text(f"{line.number:>2}  {line.text:<{width}}  ").append_text(example)
    yield Text()
    yield from map(_bullet, card.legend)
    if card.exceptions:
        yield Text(f"\n{_EXCEPTIONS}", "bold")
        yield from (_bullet(_exception(each)) for each in card.exceptions)


def _bullet(words: str) -> Text:
    return Text(fill(words, 80, initial_indent="- ", subsequent_indent="  "))


def _markdown(card: StrategyCard, assumed: Sequence[str]) -> Iterator[str]:
    def example(each: Example) -> str:
        return " ".join(f"**{face}**" if held else face for face, held in _marked(each))

    def plain(text: str) -> str:
        return re.sub(r"([\\`*_\[\]<>&#|~!$])", r"\\\1", text)

    yield f"# {plain(_title(card))}"
    yield from (return_words(card), _pays(card), *map(plain, assumed))
    for section in card.sections:
        if section.title:
            yield f"## {section.title}"
        rows = ([str(line.number), line.text, example(line.example)] for line in section.lines)
        yield markdown_table(["Line", "Hold", "Example, **held**"], rows)
    yield "\n".join(f"- {note}" for note in card.legend)
    if card.exceptions:
        yield f"## {_EXCEPTIONS}"
        yield "\n".join(f"- {_exception(each)}" for each in card.exceptions)


def _html(card: StrategyCard, assumed: Sequence[str]) -> str:
    def example(each: Example) -> str:
        return " ".join(
            f"<strong>{face}</strong>" if held else face for face, held in _marked(each)
        )

    def listed(notes: list[str]) -> list[str]:
        return ["<ul>", *(f"<li>{escape(note)}</li>" for note in notes), "</ul>"]

    is_long = len(card.lines) + len(card.sections) > _ONE_COLUMN
    body = [
        f"<p>{return_words(card)}</p>",
        *(f'<p class="pays">{escape(words)}</p>' for words in (_pays(card), *assumed)),
        f'<section class="card{" long" * is_long}">',
    ]
    for section in card.sections:
        body += [f"<h2>{section.title}</h2>"] if section.title else []
        body += [
            f"<div><b>{line.number}</b> {escape(line.text)} "
            f"<small>{example(line.example)}</small></div>"
            for line in section.lines
        ]
    body += ["</section>", *listed([*card.legend, "In the examples, held cards are underlined."])]
    if card.exceptions:
        body += [f"<h2>{_EXCEPTIONS}</h2>", *listed([*map(_exception, card.exceptions)])]
    return sheet(_title(card), "\n".join(body), _STYLE)
