"""`casino strategy`: a video poker strategy card, for the terminal, a page or a printer."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from textwrap import fill, wrap

import click
from rich.text import Text

from casino_tui.cli.options import json_flag, print_json
from casino_tui.cli.printing import console, format_flag, markdown_table, progress_bar, sheet
from casino_tui.coach.advice import faces
from casino_tui.core.cards import AnyCard
from casino_tui.core.long_work import finish, no_progress
from casino_tui.core.words import counted
from casino_tui.games.video_poker.coach.cards import (
    misplay_words,
    return_words,
    strategy_card,
    worth_words,
)
from casino_tui.games.video_poker.commands.shared import (
    coins_flag,
    complete_table,
    find_machine,
    print_notes,
)
from casino_tui.games.video_poker.paytables.built_in import DEFAULT_TABLE
from casino_tui.games.video_poker.state.paytable import PayTable
from casino_tui.games.video_poker.strategy.card import (
    CardException,
    Example,
    Level,
    Misplay,
    StrategyCard,
)

_MISPLAYS = "The costliest exceptions"
_WORDS = 52  # columns for the words of a line, which leaves room in 80 for its example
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
.card .exception { border-bottom-style: dotted; font-size: 0.88em; padding-left: 4.9em }
.card .exception b { background: none; font-style: italic }
.perfect { columns: 2; column-gap: 5mm; font-size: 8pt; line-height: 1.15 }
.perfect div { padding-block: 0.3mm }
.card strong { color: #000; text-decoration: underline }
h2 { font-size: 10pt; margin: 2mm 0 0 }
ul, .pays { font-size: 7.5pt; margin: 1mm 0 }
ul { columns: 2; column-gap: 7mm; padding-left: 4mm }
li { break-inside: avoid }
"""


@click.command()
@click.argument("table", default=DEFAULT_TABLE, shell_complete=complete_table)
@click.option(
    "--level",
    type=click.Choice([level.value for level in Level], case_sensitive=False),
    default=Level.BASIC.value,
    show_default=True,
    help="Simple is a beginner's card, basic the best that ignores the discards, and perfect "
    "adds exceptions for them.",
)
@coins_flag
@format_flag
@json_flag
def strategy(table: str, level: str, coins: int, form: str, as_json: bool) -> None:
    """Work out a strategy card for a video poker machine.

    TABLE is a name, shorthand such as "9/6 DDB", or a file; 9/6 Jacks or Better without it.
    """
    reading = find_machine(table)
    card = card_with_progress(reading.table, coins, Level(level))
    if as_json:
        print_notes(reading)
        print_json(_figures(card))
    elif form == "html":
        click.echo(_html(card, reading.notes))
    elif form == "markdown":
        click.echo("\n\n".join(_markdown(card, reading.notes)))
    else:
        out = console(soft_wrap=True)
        for row in _text(card, reading.notes):
            out.print(row)


def card_with_progress(table: PayTable, coins: int, level: Level) -> StrategyCard:
    """Only the exceptions take long enough for a bar."""
    with progress_bar() if level is Level.PERFECT else no_progress() as report:
        return finish(strategy_card(table, coins, level, report))


def _title(card: StrategyCard) -> str:
    return f"{card.table.name}: {card.level} strategy, {counted(card.coins, 'coin')}"


def _pays(card: StrategyCard) -> str:
    """To check against the machine."""
    rows = (f"{row.line.label} {row.pays[card.coins - 1]:,}" for row in card.table.rows)
    return f"Pays: {' · '.join(rows)}"


def _misplay(misplay: Misplay) -> str:
    return f"{misplay_words(misplay)} Hands like it: {worth_words(misplay.share, misplay.cost)}."


def _worth(exception: CardException) -> str:
    return worth_words(exception.share, exception.worth)


def _marked(example: Example) -> list[tuple[str, bool]]:
    """Each card and whether it is held: those that are first, and then by rank."""

    def place(card: AnyCard) -> tuple[bool, int]:
        return card not in example.hold, card.rank or 0

    return [(faces([card]), card in example.hold) for card in sorted(example.cards, key=place)]


def _figures(card: StrategyCard) -> dict[str, object]:
    def example(each: Example) -> dict[str, list[str]]:
        return {"cards": [*map(str, each.cards)], "hold": [*map(str, each.hold)]}

    rules = [
        {
            "name": each.name,
            "text": each.text,
            "line": each.line,
            "example": example(each.example),
            "share": each.share,
            "cost": each.worth,
        }
        for each in card.exceptions
    ]
    samples = [
        {"line": each.line, "example": example(each.example), "cost": each.cost}
        for each in card.misplays
    ]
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
        "exceptions": rules or samples,
    }


def _text(card: StrategyCard, assumed: Sequence[str]) -> Iterator[Text]:
    yield Text(_title(card), "bold")
    yield Text(return_words(card))
    yield from map(_bullet, assumed)
    width = _WORDS if card.exceptions else min(max(len(line.text) for line in card.lines), _WORDS)
    for place, section in enumerate(card.sections):
        heading = "" if place else "Example [held]"
        yield Text(f"\n{section.title:<{width + 6}}{heading}".rstrip(" "), "bold")
        for line in section.lines:
            yield from _rows(f"{line.number:>2}  ", line.text, width + 4, line.example)
            for each in card.exceptions_to(line):
                label = f"    {each.name} "
                yield from _rows(label, each.text, width + 4, each.example)
                yield Text(" " * len(label) + _worth(each), "dim")
    yield Text()
    yield from map(_bullet, (*card.legend, _pays(card)))
    if card.misplays:
        yield Text(f"\n{_MISPLAYS}", "bold")
        yield from (_bullet(_misplay(each)) for each in card.misplays)


def _rows(label: str, words: str, width: int, example: Example) -> Iterator[Text]:
    """Some words after their label, wrapped to a width, with an example beside them."""
    indent = " " * len(label)
    first, *rest = wrap(
        words, width, initial_indent=label, subsequent_indent=indent, break_on_hyphens=False
    )
    held, thrown = (
        " ".join(face for face, is_held in _marked(example) if is_held == side)
        for side in (True, False)
    )
    row = Text(f"{first:<{width}}  {f'[{held}] ' * bool(held)}").append(thrown, "dim")
    row.rstrip()
    yield from (row, *map(Text, rest))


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
        rows = []
        for line in section.lines:
            rows.append([str(line.number), line.text, example(line.example)])
            rows += [
                [each.name, f"*{each.text}* ({_worth(each)})", example(each.example)]
                for each in card.exceptions_to(line)
            ]
        yield markdown_table(["Line", "Hold", "Example, **held**"], rows)
    yield "\n".join(f"- {note}" for note in card.legend)
    if card.misplays:
        yield f"## {_MISPLAYS}"
        yield "\n".join(f"- {_misplay(each)}" for each in card.misplays)


def _html(card: StrategyCard, assumed: Sequence[str]) -> str:
    def example(each: Example) -> str:
        return " ".join(
            f"<strong>{face}</strong>" if held else face for face, held in _marked(each)
        )

    def listed(notes: list[str]) -> list[str]:
        return ["<ul>", *(f"<li>{escape(note)}</li>" for note in notes), "</ul>"]

    is_long = len(card.lines) + len(card.sections) > _ONE_COLUMN
    size = "perfect" if card.exceptions else "long" * is_long
    body = [
        f"<p>{return_words(card)}</p>",
        *(f'<p class="pays">{escape(words)}</p>' for words in (_pays(card), *assumed)),
        f'<section class="card {size}">',
    ]
    for section in card.sections:
        body += [f"<h2>{section.title}</h2>"] if section.title else []
        for line in section.lines:
            words, shown = escape(line.text), example(line.example)
            body.append(f"<div><b>{line.number}</b> {words} <small>{shown}</small></div>")
            body += [
                f'<div class="exception"><b>{each.name}</b> {escape(each.text)} '
                f"<small>{_worth(each)} · {example(each.example)}</small></div>"
                for each in card.exceptions_to(line)
            ]
    body += ["</section>", *listed([*card.legend, "In the examples, held cards are underlined."])]
    if card.misplays:
        body += [f"<h2>{_MISPLAYS}</h2>", *listed([*map(_misplay, card.misplays)])]
    return sheet(_title(card), "\n".join(body), _STYLE)
