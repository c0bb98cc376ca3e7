"""The piles of Klondike, each under its key."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Self

from msgspec import Struct
from textual.geometry import Offset, Region

from casino_tui.core.cards import Card
from casino_tui.core.deck import Address
from casino_tui.core.money import format_credits
from casino_tui.games.klondike.coach.review import Review
from casino_tui.games.klondike.screens.layout import HOME_KEY, PILE_KEYS, Layout
from casino_tui.games.klondike.screens.signs import paint_loss, paint_offer, paint_stuck, paint_win
from casino_tui.games.klondike.state.piles import COLUMNS, FOUNDATIONS, STOCK, WASTE
from casino_tui.games.klondike.state.rules import KlondikeRules
from casino_tui.games.klondike.state.view import CardMove, KlondikeView, Phase, Turn
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.bars import press
from casino_tui.ui.paint.canvas import Canvas, Run
from casino_tui.ui.paint.card import Look, paint_card, paint_column, paint_outline
from casino_tui.ui.paint.geometry import inset, row
from casino_tui.ui.paint.panel import paint_pair

_FIGURES = 4  # rows at the foot of the left rail


class Marks(NamedTuple):
    """Cards that are picked up or hinted at, and the piles that they can go to."""

    cards: Collection[Card] = ()
    targets: Collection[Address] = ()
    holding: bool = False  # a click then puts them down
    cursor: Address | None = None  # of the arrow keys
    wrong: bool = False  # they show the move that lost the deal

    @classmethod
    def of(cls, view: KlondikeView, move: CardMove | None) -> Self:
        if move is None or isinstance(move, Turn):
            return cls(targets=[STOCK] if move else [])
        return cls(view.carried(move), [view.target(move)])


class Drag(Struct, frozen=True):
    """Cards on their way under the pointer."""

    source: Address
    cards: tuple[Card, ...]
    by: Offset  # from where they lay


class KlondikeFrame(Struct, frozen=True):
    view: KlondikeView
    marks: Marks = Marks()
    seconds: int | None = None
    next_rules: KlondikeRules = KlondikeRules()
    drag: Drag | None = None
    celebration: float | None = None
    review: Review | None = None  # of a lost deal, once it is ready
    is_on_a_winning_line: bool = False
    moves_back: int = 0  # to a table that can be won, once the hint has found this one lost


def tap(pile: Address, card: Card) -> str:
    """The action of a click on a card, by which a drag also knows what it has hold of."""
    return f"tap('{PILE_KEYS[pile]}', '{card}')"


def paint_table(canvas: Canvas, area: Region, frame: KlondikeFrame) -> None:
    view, layout = frame.view, Layout.of(area)
    rules, seconds = frame.next_rules, frame.seconds or 0
    canvas.name(area, Layout)  # for a card that is dropped
    Piles(canvas, layout, frame).paint()
    if view.phase is Phase.WON:
        progress = 1 if frame.celebration is None else frame.celebration
        paint_win(canvas, layout, view, rules, seconds, progress)
    elif view.phase.is_lost:
        paint_loss(canvas, layout, view, rules, seconds, frame.review)
    elif view.phase is Phase.READY:
        paint_offer(canvas, layout, view.rules)
    elif (view.is_dead_end or frame.moves_back) and not (frame.marks.cards or frame.drag):
        paint_stuck(canvas, layout, view, frame.moves_back)


class Piles:
    def __init__(self, canvas: Canvas, layout: Layout, frame: KlondikeFrame) -> None:
        self.canvas, self.layout, self.view, self.marks = canvas, layout, frame.view, frame.marks
        self._frame, self._drag = frame, frame.drag
        self._lifted_from, self._lifted_step = Offset(), 1

    def paint(self) -> None:
        self.canvas.fill(self.layout.left, styles.PANEL)
        self.canvas.fill(self.layout.right, styles.PANEL)
        self._paint_stock()
        self._paint_waste()
        self._paint_score()
        self._paint_foundations()
        if self.view.phase is not Phase.WON:
            for column, lane in zip(COLUMNS, self.layout.lanes(), strict=True):
                self._paint_column(column, lane)
        if drag := self._drag:
            x, y = self._lifted_from + drag.by
            run = [(card, Look.LIT) for card in drag.cards]
            paint_column(self.canvas, x, y, run, self.layout.card, self._lifted_step)

    def _paint_stock(self) -> None:
        canvas, view, place = self.canvas, self.view, self.layout.stock()
        count, passes = view.down[STOCK], view.rules.passes
        self._paint_label(self._across_rail(place.y - 1), STOCK)
        if count or view.phase is Phase.READY:
            paint_card(canvas, *place.offset, None, place.size)
        else:
            again = view.phase is Phase.PLAYING and view.may_redeal and view.up[WASTE]
            paint_outline(canvas, *place.offset, place.size, "again" if again else "empty")
        canvas.on_click(place, press(PILE_KEYS[STOCK]))
        if view.phase is Phase.PLAYING or view.phase.is_lost:
            this_pass = f"Pass {view.pass_number}" + (f"/{passes}" if passes else "")
            for y, caption in enumerate((f"{count} left", this_pass), place.bottom):
                canvas.line(self._across_rail(y), caption, styles.DIM, "centre")

    def _paint_waste(self) -> None:
        place = self.layout.waste()
        self._paint_label(self._across_rail(place.y - 1), WASTE, "Waste")
        paint_outline(self.canvas, *place.offset, self.layout.card)
        # At draw 1 the card beneath shows only when the top one is lifted.
        draw = self.view.rules.draw
        fan = self.view.up[WASTE][-max(draw, 2) :]
        self._paint_run(WASTE, fan, *place.offset, self.layout.step if draw > 1 else 0)

    def _paint_score(self) -> None:
        view, rail = self.view, inset(self.layout.left, 1)
        y = min(self.layout.waste().bottom + 2, rail.bottom - _FIGURES)
        figures: list[tuple[str, Run]] = [
            ("Home", (str(view.cards_home), styles.TEXT.bold)),
            ("Moves", (str(view.moves), styles.TEXT.bold)),
        ]
        if (seconds := self._frame.seconds) is not None:
            figures.append(("Time", (f"{seconds // 60}m", styles.TEXT.bold)))
        if not view.rules.relaxed:
            net = format_credits(view.net, signed=True)
            figures.append(("Net", (net, styles.for_amount(view.net).bold)))
        elif self._frame.is_on_a_winning_line:
            figures.append(("", ("Winnable", styles.GOLD.bold)))
        lines = inset(rail, rail.width > 9)
        for number, (name, figure) in enumerate(figures, y - rail.y):
            paint_pair(self.canvas, row(lines, number), name, [figure], styles.DIM)

    def _paint_foundations(self) -> None:
        canvas, places = self.canvas, self.layout.foundations()
        heading = row(places[0].translate((0, -1)), 0)
        canvas.line(heading, [(HOME_KEY, styles.GOLD.bold), (" Home", styles.DIM)], align="centre")
        canvas.on_click(heading, press(HOME_KEY))
        for (suit, home), place in zip(FOUNDATIONS.items(), places, strict=True):
            paint_outline(canvas, *place.offset, place.size, suit.symbol)
            canvas.on_click(place.grow((0, 0, 0, 3)), press(PILE_KEYS[home]))
            self._paint_run(home, self.view.up[home][-2:], *place.offset, step=0)
            key, y = PILE_KEYS[home], place.y + place.height // 2
            if home == self.marks.cursor:
                canvas.write(place.x - 3, y, f"[{key}]", styles.BLACK.on(styles.FACE).bold)
            elif home in self.marks.targets:
                canvas.write(
                    place.x - 3, y, f" {key}{'✗' if self.marks.wrong else '▸'}", styles.HIGHLIGHT
                )
            else:
                canvas.write(place.x - 2, y, key, styles.GOLD.bold)

    def _paint_column(self, column: Address, lane: Region) -> None:
        canvas, size = self.canvas, self.layout.card
        down, run = self.view.down[column], self.view.up[column]
        label, room = lane.split_horizontal(1)
        self._paint_label(label, column)
        if not down:
            mark = "K" if self.view.phase is Phase.PLAYING else ""
            paint_outline(canvas, *room.offset, size, mark)
        down_step, up_step = self.layout.spread(down, len(run))
        backs = down if down_step else 1
        paint_column(canvas, *room.offset, [(None, Look.PLAIN)] * backs, size, down_step or 1)
        if not down_step:
            canvas.fill(row(room, 0), styles.BACK)
            canvas.line(row(room, 0), f"{down} down", styles.FACE.bold, "centre")
        if self.marks.holding:
            canvas.on_click(lane, press(PILE_KEYS[column]))
        self._paint_run(column, run, room.x, room.y + backs * (down_step or 1), up_step)

    def _paint_run(self, pile: Address, cards: Sequence[Card], x: int, y: int, step: int) -> None:
        if self._drag and self._drag.source == pile:
            cards = cards[: -len(self._drag.cards)]
            self._lifted_from, self._lifted_step = Offset(x, y + step * len(cards)), step
        if not step:
            cards = cards[-1:]
        run = [(card, self._look(card)) for card in cards]
        places = paint_column(self.canvas, x, y, run, self.layout.card, step)
        for card, place in zip(cards, places, strict=True):
            holding = self.marks.holding
            self.canvas.on_click(place, press(PILE_KEYS[pile]) if holding else tap(pile, card))

    def _paint_label(self, line: Region, pile: Address, name: str = "") -> None:
        key = PILE_KEYS[pile]
        label = [(key, styles.GOLD.bold), (f" {name}".rstrip(), styles.DIM)]
        if pile in self.marks.targets:
            mark = "✗" if self.marks.wrong else "▾"
            label = [(f" {mark} {key} {mark} ", styles.HIGHLIGHT)]
        if pile == self.marks.cursor:
            style = (
                styles.HIGHLIGHT
                if pile in self.marks.targets
                else styles.BLACK.on(styles.FACE).bold
            )
            label = [(f"[ {key} ]", style)]
        self.canvas.line(line, label, align="centre")
        self.canvas.on_click(line, press(key))

    def _across_rail(self, y: int) -> Region:
        return row(self.layout.left, y - self.layout.left.y)

    def _look(self, card: Card) -> Look:
        if card in self.marks.cards or self.view.phase is Phase.WON:
            return Look.LIT
        left_behind = self.view.phase.is_lost and not self.view.is_home(card)
        return Look.DULL if left_behind else Look.PLAIN
