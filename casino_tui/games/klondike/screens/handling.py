"""Moving Klondike's cards: by the piles' keys, by a cursor, by clicks and by dragging."""

from typing import Never

from casino_tui.core.cards import CARDS, Card
from casino_tui.core.deck import Address
from casino_tui.engine.game import Deal, IllegalMove
from casino_tui.games.klondike.coach.hint import obvious_move
from casino_tui.games.klondike.screens.layout import (
    HOME_KEY,
    LEFT_TO_RIGHT,
    PILE_KEYS,
    Layout,
    keys_for,
)
from casino_tui.games.klondike.screens.painter import Drag, KlondikeFrame, Marks, paint_table, tap
from casino_tui.games.klondike.state.auto_home import ready_piles
from casino_tui.games.klondike.state.game import Klondike
from casino_tui.games.klondike.state.piles import COLUMNS, HOMES, STOCK, WASTE, card_name, pile_name
from casino_tui.games.klondike.state.rules import KlondikeRules
from casino_tui.games.klondike.state.view import (
    Build,
    CardMove,
    KlondikeMove,
    KlondikeView,
    SendHome,
    Turn,
)
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Text
from casino_tui.ui.paint.surface import Surface
from casino_tui.ui.tables.table_screen import TableScreen

_PILES = {key: pile for pile, key in PILE_KEYS.items() if pile != STOCK}


class CardHandling(TableScreen[KlondikeRules, KlondikeMove, KlondikeView, Never, KlondikeFrame]):
    def __init__(self) -> None:
        super().__init__(Klondike, paint_table)
        self.held: Address | None = None
        self.cursor: Address | None = None
        self.drag: Drag | None = None
        self._was_dragging = False  # until the present action

    def close_panel(self) -> bool:
        self.surface.let_go()
        was_open, self.held = bool(self.held or self._was_dragging), None
        return was_open

    def before_action(self) -> None:
        super().before_action()
        self._was_dragging, self.drag = bool(self.drag), None

    def play(self, move: Deal | KlondikeMove) -> None:
        self.held = None
        super().play(move)

    def action_turn(self) -> None:
        self.play(Turn())
        if self.table.in_round and not self.table.view().down[STOCK]:
            self.guard_main_button()

    def action_move(self, by: int) -> None:
        self.need_a_deal()
        place = LEFT_TO_RIGHT.index(self.cursor) + by if self.cursor else 2
        self.cursor = LEFT_TO_RIGHT[place % len(LEFT_TO_RIGHT)]

    def action_use_cursor(self) -> None:
        if self.cursor is None:
            self.action_move(0)
        elif self.cursor == STOCK:
            self.action_turn()
        else:
            self.action_pile(PILE_KEYS[self.cursor])

    def action_cursor_home(self) -> None:
        if self.cursor in (WASTE, *COLUMNS):
            self.held = self.held or self.cursor
        self.action_home()

    def on_surface_dragged(self, drag: Surface.Dragged) -> None:
        by = drag.at - drag.start
        # A hand that shakes in a click has not begun to drag.
        if not (self.drag or drag.start.get_distance_to(drag.at) >= 2):
            return
        if (grip := self._gripped(drag.action)) is None:
            return
        with self.acting():
            if drag.dropped and (area := self.surface.canvas.place_of(Layout)):
                self._drop(*grip, Layout.of(area).pile_near(drag.at))
            else:
                self.drag = Drag(*grip, by)

    def action_pile(self, key: str) -> None:
        self.need_a_deal()
        pile, held = _PILES[key], self.held
        self.held = None
        if pile == held:
            return
        if held and pile in COLUMNS:
            self.play(Build(held, pile))
        elif held and pile in HOMES and held not in HOMES:
            self.play(SendHome(held))
        elif self.view.up[pile]:
            self.held = pile
        else:
            raise IllegalMove(f"{pile_name(pile).capitalize()} is empty.")

    def action_home(self) -> None:
        self.need_a_deal()
        if not (source := self.held or next(iter(ready_piles(self.view)), None)):
            raise IllegalMove("No card can go home now.")
        self.play(SendHome(source))

    def action_tap(self, key: str, code: str) -> None:
        self.need_a_deal()
        pile, card = _PILES[key], CARDS[code]
        if card not in self.view.up[pile]:
            return  # it was clicked on its way home
        if pile == WASTE:
            card = self.view.up[pile][-1]
        if (hinted := self.hinted_move()) and card in Marks.of(self.view, hinted).cards:
            self.play(hinted)
        elif pile in HOMES:  # bringing a card back costs money, so a click only picks it up
            self.held = pile
        elif move := obvious_move(self.view, pile, card):
            self.play(move)
        else:
            raise IllegalMove(f"{card_name(card).capitalize()} has nowhere to go.")

    def hinted_move(self) -> CardMove | None:
        """The one that was marked on the table when the present action began."""
        raise NotImplementedError

    def need_a_deal(self) -> None:
        if not self.table.in_round:
            raise IllegalMove(self.table.refusal(Turn()))

    def marks_in_hand(self) -> Marks | None:
        view = self.view
        if self.drag:
            moves = self._moves_from(self.drag.source)
            fitting = (move for move in moves if view.carried(move) == self.drag.cards)
            return Marks(targets=[view.target(move) for move in fitting])
        if self.held:
            targets = [view.target(move) for move in self._moves_from(self.held)]
            return Marks(view.loose(self.held), targets, holding=True)
        return None

    def where_to(self, held: Address) -> Text:
        cards = self.view.loose(held)
        what = card_name(cards[0]).capitalize() + (" and its run" if cards[1:] else "")
        if keys := [keys_for(move)[-1] for move in self._moves_from(held)]:
            ways = " or ".join(f"{key} for home" if key == HOME_KEY else key for key in keys)
            return [(f"{what}: ", styles.GOLD.bold), (f"press {ways}.", styles.TEXT)]
        back = f"nowhere to go. Press {PILE_KEYS[held]} to put it back."
        return [(f"{what}: ", styles.GOLD.bold), (back, styles.TEXT)]

    def _gripped(self, action: str) -> tuple[Address, tuple[Card, ...]] | None:
        """The pile and the cards that go with a press on one of them."""
        for pile in _PILES.values() if self.table.in_round else ():
            cards, loose = self.view.up[pile], self.view.loose(pile)
            for card in cards:
                if action == tap(pile, card):
                    return pile, loose[loose.index(card) :] if card in loose else loose
        return None

    def _drop(self, source: Address, cards: tuple[Card, ...], target: Address | None) -> None:
        if target is None or target == source or (target in HOMES and source in HOMES):
            return
        move = SendHome(source) if target in HOMES else Build(source, target)
        if self.allows(move) and self.view.carried(move) != cards:
            raise IllegalMove(f"{card_name(cards[0]).capitalize()} does not go there.")
        self.play(move)

    def _moves_from(self, pile: Address) -> list[Build | SendHome]:
        moves: list[Build | SendHome] = [*(Build(pile, to) for to in COLUMNS), SendHome(pile)]
        return [move for move in moves if self.allows(move)]
