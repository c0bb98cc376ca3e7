"""The piles of Klondike, each under its key."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from textual.geometry import Region

from casino_tui.core.cards import Card
from casino_tui.core.deck import Address
from casino_tui.core.money import format_credits
from casino_tui.games.klondike.piles import COLUMNS, FOUNDATIONS, STOCK, WASTE
from casino_tui.games.klondike.rules import KlondikeRules
from casino_tui.games.klondike.view import KlondikeView, Phase
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import press
from casino_tui.ui.paint.canvas import Canvas, Run
from casino_tui.ui.paint.card import Look, paint_card, paint_outline, suit_ink
from casino_tui.ui.paint.geometry import inset, row
from casino_tui.ui.paint.panel import paint_pair
from casino_tui.ui.tables.klondike.layout import HOME_KEY, PILE_KEYS, Layout
from casino_tui.ui.tables.klondike.signs import PARADE, paint_offer, paint_win


class Marks(NamedTuple):
    """Cards that are picked up or hinted at, and the piles that they can go to."""

    cards: Collection[Card] = ()
    targets: Collection[Address] = ()
    holding: bool = False  # a click then puts them down


class KlondikeFrame(NamedTuple):
    view: KlondikeView
    rules: KlondikeRules  # of the next deal
    marks: Marks
    celebration: float | None


def paint_table(canvas: Canvas, area: Region, frame: KlondikeFrame) -> None:
    view, layout = frame.view, Layout.of(area.shrink((0, 0, 1, 0)))
    Piles(canvas, layout, view, frame.marks).paint()
    if view.phase is Phase.WON:
        progress = 1 if frame.celebration is None else frame.celebration
        paint_win(canvas, layout, view, frame.rules, round(len(PARADE) * min(2 * progress, 1)))
    elif view.phase is not Phase.PLAYING:
        paint_offer(canvas, layout, view, frame.rules)


class Piles(NamedTuple):
    canvas: Canvas
    layout: Layout
    view: KlondikeView
    marks: Marks

    def paint(self) -> None:
        self.canvas.fill(self.layout.left, ink.PANEL)
        self.canvas.fill(self.layout.right, ink.PANEL)
        self._paint_stock()
        self._paint_waste()
        self._paint_score()
        self._paint_foundations()
        if self.view.phase is not Phase.WON:
            for column, lane in zip(COLUMNS, self.layout.lanes(), strict=True):
                self._paint_column(column, lane)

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
        if view.phase in (Phase.PLAYING, Phase.GIVEN_UP):
            this_pass = f"Pass {view.pass_number}" + (f"/{passes}" if passes else "")
            for y, caption in enumerate((f"{count} left", this_pass), place.bottom):
                canvas.line(self._across_rail(y), caption, ink.DIM, "centre")

    def _paint_waste(self) -> None:
        place = self.layout.waste()
        self._paint_label(self._across_rail(place.y - 1), WASTE, "Waste")
        paint_outline(self.canvas, *place.offset, self.layout.card)
        fan = self.view.up[WASTE][-self.view.rules.draw :]
        self._paint_run(WASTE, fan, *place.offset)

    def _paint_score(self) -> None:
        view, rail = self.view, inset(self.layout.left, 1)
        y = min(self.layout.waste().bottom + 2, rail.bottom - 3)
        figures: list[tuple[str, Run]] = [("Home", (str(view.cards_home), ink.TEXT.bold))]
        if not view.rules.relaxed:
            net = format_credits(view.net, signed=True)
            figures.append(("Net", (net, ink.for_amount(view.net).bold)))
        lines = inset(rail, rail.width > 9)
        for number, (name, figure) in enumerate(figures, y - rail.y):
            paint_pair(self.canvas, row(lines, number), name, [figure], ink.DIM)

    def _paint_foundations(self) -> None:
        canvas, places = self.canvas, self.layout.foundations()
        heading = row(places[0].translate((0, -1)), 0)
        canvas.line(heading, [(HOME_KEY, ink.GOLD.bold), (" Home", ink.DIM)], align="centre")
        canvas.on_click(heading, press(HOME_KEY))
        for (suit, home), place in zip(FOUNDATIONS.items(), places, strict=True):
            if cards := self.view.up[home]:
                paint_card(canvas, *place.offset, cards[-1], place.size, self._look(cards[-1]))
            else:
                paint_outline(canvas, *place.offset, place.size, f"· {suit.symbol} ·")
            key, y = PILE_KEYS[home], place.y + place.height // 2
            if home in self.marks.targets:
                canvas.write(place.x - 3, y, f" {key}▸", ink.HIGHLIGHT)
            else:
                canvas.write(place.x - 2, y, key, ink.GOLD.bold)
            # Bringing a card back costs money, so here a click only picks it up.
            canvas.on_click(place.grow((0, 0, 0, 3)), press(key))

    def _paint_column(self, column: Address, lane: Region) -> None:
        canvas, size = self.canvas, self.layout.card
        down, run = self.view.down[column], self.view.up[column]
        label, room = lane.split_horizontal(1)
        self._paint_label(label, column)
        if not run and not down:
            paint_outline(
                canvas, *room.offset, size, "K" if self.view.phase is Phase.PLAYING else ""
            )
        folded = down + (len(run) - 1) * self.layout.step + size.height > room.height
        rows_down = 1 if folded else down
        for y in range(room.y, room.y + rows_down):
            paint_card(canvas, room.x, y, None, size)
            # Only its edge shows, which without colour would pass for a face.
            canvas.write(room.x + 1, y, "═" * (size.width - 2), ink.BACK_PATTERN)
        if folded:
            canvas.fill(row(room, 0), ink.BACK)
            canvas.line(row(room, 0), f"{down} down", ink.FACE.bold, "centre")
        self._paint_run(column, run, room.x, room.y + rows_down)
        if self.marks.holding:
            canvas.on_click(lane, press(PILE_KEYS[column]))

    def _paint_run(self, pile: Address, cards: Sequence[Card], x: int, top: int) -> None:
        canvas, step, key = self.canvas, self.layout.step, PILE_KEYS[pile]
        for number, card in enumerate(cards):
            y = top + number * step
            place = paint_card(canvas, x, y, card, self.layout.card, self._look(card))
            if card is not cards[-1]:
                pen = suit_ink(card.suit, four_colour=canvas.settings.four_colour).bold
                canvas.write(x + 1, y + step - 1, card.rank.index + card.suit.symbol, pen)
            canvas.on_click(place, press(key) if self.marks.holding else f"tap('{key}', '{card}')")

    def _paint_label(self, line: Region, pile: Address, name: str = "") -> None:
        key = PILE_KEYS[pile]
        label = [(key, ink.GOLD.bold), (f" {name}".rstrip(), ink.DIM)]
        if pile in self.marks.targets:
            label = [(f" ▾ {key} ▾ ", ink.HIGHLIGHT)]
        self.canvas.line(line, label, align="centre")
        self.canvas.on_click(line, press(key))

    def _across_rail(self, y: int) -> Region:
        return row(self.layout.left, y - self.layout.left.y)

    def _look(self, card: Card) -> Look:
        if card in self.marks.cards or self.view.phase is Phase.WON:
            return Look.LIT
        left_behind = self.view.phase is Phase.GIVEN_UP and not self.view.is_home(card)
        return Look.DULL if left_behind else Look.PLAIN
