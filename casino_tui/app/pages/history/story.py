"""One round, told move by move."""

from collections.abc import Iterator
from datetime import datetime

from textual.geometry import Region, Size

from casino_tui.app.catalog import GAMES
from casino_tui.core.cards import ANY_CARDS, AnyCard
from casino_tui.core.money import format_credits
from casino_tui.engine.game import Game
from casino_tui.records.logbook import Round, hands_of
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.advice import graded
from casino_tui.ui.paint.canvas import Canvas, Run, Text, runs
from casino_tui.ui.paint.card import SIZES, inline_card, paint_card
from casino_tui.ui.paint.panel import paint_lines, paint_panel, wrap

_GAP = 3


def title_of(played: Round) -> str:
    return f"Round {played.id:,} · {game_title(played.game)}"


def outcome_of(played: Round) -> str:
    return " / ".join(outcome_labels(played))


def result_of(played: Round) -> Run:
    return format_credits(played.net, signed=True), styles.for_amount(played.net).bold


def _with_card_codes(text: str) -> list[Run]:
    """Text such as "3 home As Td", with each card shown as a card."""
    words = [
        inline_card(ANY_CARDS[word]) if word in ANY_CARDS else (word, styles.DIM)
        for word in text.split()
    ]
    return [run for word in words for run in ((" ", styles.TEXT), word)][1:]


def story_of(played: Round, width: int) -> list[Text]:
    def indented(text: Text, first: Run = ("  ", styles.TEXT), by: int = 2) -> list[Text]:
        head, *rest = wrap(text, width - by)
        return [[first, *head], *([(" " * by, styles.TEXT), *line] for line in rest)]

    when = f"{datetime.fromtimestamp(played.ended_at):%A %d %B %Y, %H:%M:%S}"
    lines: list[Text] = [[(when, styles.DIM)], ""]
    for place, step in enumerate(played.steps):
        style = styles.GOLD.bold if step.move else styles.TEXT
        said = [(f"{step.text} ", style), *_with_card_codes(step.cards)]
        lines += indented(said, ("▸ " if step.move else "  ", style))
        for mark in played.marks:
            if mark.step == place and mark.verdict and mark.remark:
                sign, *remark = graded(mark.verdict, mark.remark, mark.cost or 0, mark.hinted)
                lines += indented(remark, (f"  {sign[0]}", sign[1]), by=4)
    money = f"Staked {format_credits(played.staked)}, returned {format_credits(played.returned)}: "
    total = wrap([(money, styles.TEXT), result_of(played)], width)
    return [*_parted(lines), "", *total, "", *wrap(played.rules, width, styles.DIM)]


def _parted(lines: list[Text]) -> Iterator[Text]:
    """With a blank line between two that have cards, whose faces would run together."""
    had_cards = False
    for line in lines:
        has_cards = any(style.paper for _, style in runs(line))
        yield from ("", line) if had_cards and has_cards else (line,)
        had_cards = has_cards


def paint_story(canvas: Canvas, area: Region, played: Round | None) -> None:
    inside = paint_panel(canvas, area, title_of(played) if played else "")
    if played is None:
        return
    rows = _paint_hands(canvas, inside.shrink((1, 0, 2 * inside.height // 3, 0)), played)
    words = inside.shrink((rows and rows + 2, 0, 0, 0))
    lines = story_of(played, words.width)
    if len(lines) > words.height:
        lines[words.height - 1 :] = [[("… enter shows the rest", styles.DIM)]]
    paint_lines(canvas, words, lines)


def _paint_hands(canvas: Canvas, area: Region, played: Round) -> int:
    """The cards that decided it, as large as they all fit. Returns the rows that they took."""
    own, dealer = hands_of(played)
    hands = [hand for hand in (*own, dealer) if hand]
    if not hands or not (fit := _fit(hands, area.size)):
        return 0
    size, step, width = fit
    x, showing = area.x + (area.width - width) // 2, size.with_width(min(step, size.width))
    for *covered, top in hands:
        for card in covered:
            paint_card(canvas, x, area.y, card, size, showing=showing)
            x += step
        x = paint_card(canvas, x, area.y, top, size).right + _GAP
    return size.height


def _fit(hands: list[list[AnyCard]], room: Size) -> tuple[Size, int, int] | None:
    """The size of a card, the step from one to the next, and the width of them all."""
    covered = sum(len(hand) - 1 for hand in hands)
    for size in SIZES:
        for step in (size.width + 1, size.width // 2 + 1):
            width = covered * step + len(hands) * (size.width + _GAP) - _GAP
            if width <= room.width and size.height <= room.height:
                return size, step, width
    return None


# A later release may have saved rounds of a game that this one does not have.
def game_title(game: str) -> str:
    return GAMES[game].TITLE if game in GAMES else game.replace("_", " ").title()


def outcome_labels(played: Round) -> list[str]:
    return [*map(GAMES.get(played.game, Game).outcome_label, played.outcomes)]
