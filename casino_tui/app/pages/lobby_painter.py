"""Painting the lobby."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct
from textual.geometry import Region, Size

from casino_tui.app.pages.learn_header import path_dots
from casino_tui.coach import daily
from casino_tui.coach.advice import format_cost
from casino_tui.core.cards import parse_cards
from casino_tui.engine.game import AnyGame
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.advice import mark, so_far
from casino_tui.ui.paint.banner import paint_banner
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.card import HUGE, LEAST_STEP, largest_that_fits, paint_card
from casino_tui.ui.paint.geometry import centred, columns, inset, row, stack
from casino_tui.ui.paint.panel import paint_centred, paint_pair, paint_panel, wrap

ROOMS: Final = ["learn", "today"]

_WIDEST_TILE = 48
_WIDEST_STEP = 7
_BLURB = 18
_MOTTO = "♠ ♥  Play money, perfect play  ♦ ♣"


class Tile(Struct, frozen=True):
    game: type[AnyGame]
    in_round: bool


class PathSoFar(Struct, frozen=True):
    game: str
    mastered: Sequence[bool]  # each step of its path
    next: str


class LobbyFrame(Struct, frozen=True):
    tiles: Sequence[Tile]
    paths: Sequence[PathSoFar]
    today: daily.Score
    chosen: str  # a game, or one of `ROOMS`


def paint_lobby(canvas: Canvas, area: Region, frame: LobbyFrame) -> Region:
    """Returns the row for the line of news."""
    width = min(area.width // len(frame.tiles), _WIDEST_TILE)
    margin = int(width > 22)
    air = int(area.height >= 34)  # a blank row inside each panel
    words = 3 + _blurb_rows(width - 2 * margin - 2)  # a tile's rows, beside its cards
    letters = 3 if area.height < 34 else 5 if area.height < 46 else 8
    # The fewest rows that all else takes: the sign, a tile's words, the rooms and the news.
    others = 1 + (letters + 1) + (words + 4 * air) + (len(frame.paths) + 2 + 2 * air) + 2
    tallest = min(area.height - others, HUGE.height)  # a fan of larger ones would hide its ranks
    size = largest_that_fits(width - 2 * margin - 4 - 2 * LEAST_STEP, tallest)
    sign, tiles, rooms, news = stack(
        centred(area, width * len(frame.tiles)).shrink((1, 0, 0, 0)),
        letters + 1 + air,
        size.height + words + 4 * air,
        len(frame.paths) + 2 + 2 * air,
        1,
    )
    paint_banner(canvas, sign.shrink((0, 0, 1 + air, 0)), "Casino")
    canvas.line(row(sign, -1), _MOTTO, styles.DIM, "centre")
    for place, (box, tile) in enumerate(
        zip(columns(tiles, len(frame.tiles)), frame.tiles, strict=True)
    ):
        route = tile.game.NAME
        inside = _paint_door(canvas, inset(box, margin), str(place + 1), route, frame.chosen)
        _paint_tile(canvas, inset(inside, 0, air), tile, size, chosen=route == frame.chosen)
        if tile.in_round:
            canvas.line(row(box, -1), " ● Round open ", styles.GOLD.bold, "centre")
    learn, today = (inset(box, margin) for box in columns(rooms, len(ROOMS)))
    inside = _paint_door(canvas, learn, "d Learn", "learn", frame.chosen)
    _paint_paths(canvas, inset(inside, 1, air), frame.paths)
    inside = _paint_door(canvas, today, f"t {daily.TITLE}", "today", frame.chosen)
    _paint_today(canvas, inset(inside, 1, air), frame.today)
    return news


def _blurb_rows(width: int) -> int:
    return 2 if width >= _BLURB else 3


def _paint_door(canvas: Canvas, box: Region, label: str, route: str, chosen: str) -> Region:
    """A panel that opens a route. Returns the room inside it."""
    is_chosen = route == chosen
    paint_panel(canvas, box, edge=styles.GOLD.bold if is_chosen else styles.FAINT)
    style = styles.HIGHLIGHT if is_chosen else styles.GOLD.bold
    canvas.line(inset(box, 2), f"{'▸' if is_chosen else ' '}{label} ", style)
    canvas.on_click(box, f"enter({route!r})")
    return inset(box, 1, 1)


def _paint_tile(canvas: Canvas, area: Region, tile: Tile, size: Size, *, chosen: bool) -> None:
    title, fan, blurb = stack(area, 1, size.height, _blurb_rows(area.width), most_gap=1)
    canvas.line(title, tile.game.TITLE, styles.GOLD.bold if chosen else styles.TEXT.bold, "centre")
    room = fan.width - 1 - size.width
    cards = parse_cards(tile.game.EMBLEM)[-(1 + max(room // LEAST_STEP, 1)) :]
    step = min(room // (len(cards) - 1), size.width // 2 + 2, _WIDEST_STEP)
    left = centred(fan, size.width + step * (len(cards) - 1)).x
    for place, card in enumerate(cards):
        showing = Size(step, size.height) if card is not cards[-1] else None
        paint_card(canvas, left + place * step, fan.y, card, size, showing=showing)
    paint_centred(canvas, blurb, wrap(tile.game.BLURB, min(area.width, _BLURB), styles.DIM))


def _paint_paths(canvas: Canvas, area: Region, paths: Sequence[PathSoFar]) -> None:
    names = max(len(path.game) for path in paths) + 2
    dots = max(2 * len(path.mastered) for path in paths)
    for number, path in enumerate(paths):
        name, rest = row(area, number).split_vertical(names)
        canvas.line(name, path.game)
        if rest.width >= dots + 24:
            canvas.line(rest, path_dots(path.mastered))
            rest = rest.shrink((0, 0, 0, dots + 1))
        elif rest.width >= 28:
            canvas.line(rest, f"{sum(path.mastered)}/{len(path.mastered)}", styles.WIN)
            rest = rest.shrink((0, 0, 0, 7))
        canvas.line(rest, path.next, styles.DIM)


def _paint_today(canvas: Canvas, area: Region, score: daily.Score) -> None:
    marks = so_far([*map(mark, score.marks)], daily.LENGTH)
    streak = f"{score.streak:,} days running" if score.streak > 1 else ""
    paint_pair(canvas, area, marks, [(streak, styles.GOLD)])
    words: Text = "The same decisions for everyone"
    if score.finished:
        lost = format_cost(score.given_up) if score.given_up else "nothing"
        words = f"{score.right} of {daily.LENGTH} right, gave up {lost}"
    elif score.marks:
        words = f"{len(score.marks)} of {daily.LENGTH} answered"
    canvas.line(row(area, 1), words, styles.DIM)
