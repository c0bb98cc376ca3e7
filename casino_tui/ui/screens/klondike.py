"""The Klondike table."""

from collections.abc import Sequence
from time import monotonic
from typing import Any

from textual import events
from textual.geometry import Region

from casino_tui.core.cards import CARDS
from casino_tui.core.deck import Address
from casino_tui.core.money import format_credits
from casino_tui.games.game import Deal, IllegalMove
from casino_tui.games.klondike.auto_home import ready_piles
from casino_tui.games.klondike.hint import Hint, obvious_move, suggest
from casino_tui.games.klondike.piles import COLUMNS, HOMES, STOCK, WASTE, card_name, pile_name
from casino_tui.games.klondike.view import (
    Build,
    GiveUp,
    KlondikeMove,
    KlondikeView,
    Phase,
    SendHome,
    Turn,
    Undo,
)
from casino_tui.play.table import Played, Table
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.screens.dialogs import Confirm
from casino_tui.ui.screens.page import bind
from casino_tui.ui.screens.room import LEAVING
from casino_tui.ui.screens.table import TableScreen
from casino_tui.ui.widgets.klondike_felt import Felt, Marks
from casino_tui.ui.widgets.klondike_layout import HOME_KEY, PILE_KEYS, Layout, keys_for
from casino_tui.ui.widgets.klondike_placard import PARADE, deal_key, paint_offer, paint_win
from casino_tui.visit import Visit

_PILES = {key: pile for pile, key in PILE_KEYS.items() if pile != STOCK}
_REST = 0.75  # seconds: longer than a keyboard waits before it repeats a key
_PARADE_BEAT = 0.06


class KlondikeScreen(TableScreen[KlondikeMove, KlondikeView]):
    BINDINGS = [
        bind("space,enter", "main"),
        *(bind(key, f"pile('{key}')") for key in _PILES),
        bind(HOME_KEY, "home"),
        bind("u,backspace", "undo"),
        bind("c", "hint"),
        bind("g", "give_up"),
    ]
    KEYS_HELP = (
        ("space", "Deal, then turn the stock"),
        ("1 to 7", "Pick up a column, put down"),
        ("w", "Pick up the waste's card"),
        ("h", "Send a card home"),
        ("a s d f", "Bring one back from home"),
        ("click", "Make a card's obvious move"),
        ("u", "Undo"),
        ("c", "Hint: a useful move"),
        ("g", "Give up this deal"),
        ("t", "Draw, stakes, auto home"),
    )
    RULES_HELP = (
        "Bring each suit home to its foundation, from ace to king. Columns build down in "
        "alternating colours, and only a king fills an empty one. Press one pile's key and then "
        "another's: as much of the run moves as fits. The same key twice puts it back.",
        "At Vegas stakes a deal costs 52 and each card home pays 5. You may go through the stock "
        "three times at draw 3, or once at draw 1, and undo stops at a card turned up. Relaxed "
        "play has no stakes and no such limits. Not every deal can be won.",
    )

    def __init__(self, visit: Visit, table: Table[Any, KlondikeMove, KlondikeView]) -> None:
        super().__init__(visit, table)
        self._held: Address | None = None
        self._hint: Hint | None = None
        self._second_click = False
        self._no_deal_until = 0.0
        self._paraded = len(PARADE)

    def before_action(self) -> None:
        if self.animating or self._paraded < len(PARADE):
            self._paraded = len(PARADE)
            # A key that cuts a win short was not meant for the deal after it.
            if self.table.view().phase is Phase.WON:
                self._hold_off_dealing()
        super().before_action()
        self._hint = None

    async def on_click(self, event: events.Click) -> None:
        self._second_click = event.chain % 2 == 0

    def play(self, move: Deal | KlondikeMove) -> Played[KlondikeView]:
        self._held = None
        turn = super().play(move)
        if self.table.view().phase is Phase.WON:
            self._hold_off_dealing()
            if self.visit.settings.animation:
                self._paraded = 0
                self._parade()
        return turn

    def action_main(self) -> None:
        if self.table.in_round:
            self.play(Turn())
        elif monotonic() < self._no_deal_until:
            self._hold_off_dealing()
            self.remark = "You have won! For another deal, let go of space a moment, then press it."
        else:
            self.deal()

    def action_pile(self, key: str) -> None:
        self._need_a_deal()
        pile, held = _PILES[key], self._held
        self._held = None
        if pile == held:
            return
        if held and pile in COLUMNS:
            self.play(Build(held, pile))
        elif held and pile in HOMES and held not in HOMES:
            self.play(SendHome(held))
        elif self.view.up[pile]:
            self._held = pile
        else:
            raise IllegalMove(f"{pile_name(pile).capitalize()} is empty.")

    def action_home(self) -> None:
        self._need_a_deal()
        if not (source := self._held or next(iter(ready_piles(self.view)), None)):
            raise IllegalMove("No card can go home now.")
        self.play(SendHome(source))

    def action_tap(self, key: str, code: str) -> None:
        # The second half of a double click would land on whatever the first uncovered.
        if self._second_click:
            return
        self._need_a_deal()
        pile, card = _PILES[key], CARDS[code]
        if card not in self.view.up[pile]:
            return  # it was clicked on its way home
        if pile == WASTE:
            card = self.view.up[pile][-1]
        if not (move := obvious_move(self.view, pile, card)):
            raise IllegalMove(f"{card_name(card).capitalize()} has nowhere to go.")
        self.play(move)

    def action_back(self) -> None:
        if self._held:
            self._held = None
        else:
            super().action_back()

    def action_undo(self) -> None:
        self.play(Undo())

    def action_hint(self) -> None:
        self._need_a_deal()
        self._held, self._hint = None, suggest(self.view, self.table.balance)
        if not self._hint:
            self.remark = [("No useful move is in sight. Press g to give up.", ink.GOLD.bold)]

    def action_give_up(self) -> None:
        self._need_a_deal()
        view, self._held = self.view, None
        question = f"End this deal with {view.cards_home} of 52 cards home?"
        if not view.rules.relaxed:
            kept, net = format_credits(view.earned), format_credits(view.net, signed=True)
            question += f" It has paid {kept}, which leaves you {net} on the deal."
        Confirm(
            self, "Give up", question, lambda: self.play(GiveUp()), yes="Give up", no="Play on"
        ).open()

    def keys(self) -> Sequence[Key]:
        if not self.table.in_round:
            return [deal_key(self.table.rules), Key("t", "Rules"), *LEAVING]
        if held := self._held:
            home = [Key(HOME_KEY, "Home")] if self.allows(SendHome(held)) else []
            back = Key(f"{PILE_KEYS[held]}/esc", "Put back")
            return [Key("1-7", "Put down"), *home, back, Key("?", "Help")]
        view = self.table.view()
        offers = {
            Key("1-7", "Pick"): True,
            Key("space", "Turn" if view.down[STOCK] else "Redeal"): self.allows(Turn()),
            Key("c", "Hint"): True,
            Key("g", "Give up"): True,
            Key("w", "Waste", spare=True): view.up[WASTE],
            Key(HOME_KEY, "Home"): ready_piles(view),
            Key("u", "Undo"): self.allows(Undo()),
        }
        return [*(key for key, works in offers.items() if works), *LEAVING]

    def status(self) -> Text:
        view = self.view
        if view.phase is Phase.PLAYING and not self.table.in_round:
            return "The rest plays itself."
        if view.phase is Phase.WON:
            paid = "" if view.rules.relaxed else f": the deal pays {format_credits(view.earned)}"
            return [(f" Every card is home{paid} ", ink.HIGHLIGHT)]
        if view.phase is not Phase.PLAYING:
            return "Press space to deal." if view.phase is Phase.READY else "You gave up this deal."
        if self._hint:
            keys = ", ".join(keys_for(self._hint.move))
            return [(self._hint.text, ink.GOLD.bold), (f" Press {keys}.", ink.TEXT)]
        if self._held:
            return self._where_to(self._held)
        if view.down[STOCK] or not view.up[WASTE]:
            return "Press a pile's key and then another's, or click a card."
        if view.may_redeal:
            return "The stock is empty. Press space to turn the waste over."
        return "No redeals remain. Play on with the cards in sight, or give up."

    def paint_felt(self, canvas: Canvas, area: Region) -> None:
        view, layout = self.view, Layout.of(area)
        Felt(canvas, layout, view, self._marks()).paint()
        if view.phase is Phase.WON:
            paint_win(canvas, layout, view, self.table.rules, self._paraded)
        elif view.phase is not Phase.PLAYING:
            paint_offer(canvas, layout, view, self.table.rules)

    def _need_a_deal(self) -> None:
        if not self.table.in_round:
            raise IllegalMove("Deal first.")

    def _hold_off_dealing(self) -> None:
        """Space may still be down from turning the stock, so it must rest before it buys."""
        self._no_deal_until = monotonic() + _REST

    def _parade(self) -> None:
        if self._paraded < len(PARADE):
            self._paraded += self.view.phase is Phase.WON
            self.redraw()
            self.set_timer(_PARADE_BEAT, self._parade)

    def _moves_from(self, pile: Address) -> list[Build | SendHome]:
        moves: list[Build | SendHome] = [*(Build(pile, to) for to in COLUMNS), SendHome(pile)]
        return [move for move in moves if self.allows(move)]

    def _marks(self) -> Marks:
        view = self.view
        if self._held:
            targets = [view.target(move) for move in self._moves_from(self._held)]
            return Marks(view.loose(self._held), targets, holding=True)
        if not self._hint:
            return Marks()
        if isinstance(move := self._hint.move, Turn):
            return Marks(targets=[STOCK])
        return Marks(view.carried(move), [view.target(move)])

    def _where_to(self, held: Address) -> Text:
        cards = self.view.loose(held)
        what = card_name(cards[0]).capitalize() + (" and its run" if cards[1:] else "")
        if keys := [keys_for(move)[-1] for move in self._moves_from(held)]:
            ways = " or ".join(f"{key} for home" if key == HOME_KEY else key for key in keys)
            return [(f"{what}: ", ink.GOLD.bold), (f"press {ways}.", ink.TEXT)]
        back = f"nowhere to go. Press {PILE_KEYS[held]} to put it back."
        return [(f"{what}: ", ink.GOLD.bold), (back, ink.TEXT)]


SCREEN = KlondikeScreen
