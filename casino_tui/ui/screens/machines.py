"""The dialog that picks a pay table, with what each returns, and the number of hands."""

from collections.abc import Callable, Sequence

from casino_tui.coach.video_poker import analysis
from casino_tui.games.video_poker.rules import HANDS, PokerRules, built_in_tables
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.geometry import inset, row
from casino_tui.ui.paint.panel import paint_pair
from casino_tui.ui.screens.dialogs import Dialog
from casino_tui.ui.screens.page import Page, bind


class MachinePicker(Dialog):
    BINDINGS = [
        bind("up", "move(-1)"),
        bind("down,tab", "move(1)"),
        bind("left,minus", "step(-1)"),
        bind("right,plus,equals_sign", "step(1)"),
        bind("enter,space,t", "back"),
    ]

    def __init__(
        self, below: Page, rules: PokerRules, coins: int, save: Callable[..., object]
    ) -> None:
        super().__init__(below, "Pay table")
        self._coins, self._save = coins, save
        self._tables = list(dict.fromkeys([*built_in_tables(), rules.table]))
        self._table, self._hands = self._tables.index(rules.table), HANDS.index(rules.hands)

    def keys(self) -> Sequence[Key]:
        return [Key("↓/↑", "Pay table"), Key("→/←", "Hands"), Key("enter", "Done")]

    def action_move(self, rows: int) -> None:
        place = (self._table + rows) % len(self._tables)
        self._save(table=self._tables[place])
        self._table = place

    def action_step(self, places: int) -> None:
        place = (self._hands + places) % len(HANDS)
        self._save(hands=HANDS[place])
        self._hands = place

    def paint_box(self, canvas: Canvas) -> None:
        inside = inset(self.frame(canvas, 58, len(self._tables) + 5), 1)
        bets = sorted({self._coins, 5})
        heading = "".join(f"{f'bet {coins}':>10}" for coins in bets)
        paint_pair(canvas, row(inside, 1), "   Return with perfect play", f"{heading} ", ink.DIM)
        for place, table in enumerate(self._tables):
            line, chosen = row(inside, place + 2), place == self._table
            if chosen:
                canvas.fill(line, ink.LIT)
            returns = [self.visit.coach.compute(analysis.payback, table, coins) for coins in bets]
            figures = "".join(
                "…".rjust(10) if each is None else f"{each:>10.2%}" for each in returns
            )
            name = f" {'▸' if chosen else ' '} {table.name}"
            paint_pair(canvas, line, name, f"{figures} ", ink.HIGHLIGHT if chosen else ink.TEXT)
            canvas.on_click(line, f"move({place - self._table})")

        line = row(inside, -2)
        x = canvas.write(line.x, line.y, "   Hands at once  ")
        for place, hands in enumerate(HANDS):
            chosen = place == self._hands
            label, pen = (f"[{hands}]", ink.HIGHLIGHT) if chosen else (f" {hands} ", ink.TEXT)
            taken = canvas.line(line.translate((x - line.x, 0)), label, pen)
            canvas.on_click(taken, f"step({place - self._hands})")
            x = taken.right + 2
