"""The Klondike table."""

from typing import Never

from casino_tui.core.cards import CARDS, Card
from casino_tui.core.deck import Address
from casino_tui.core.money import format_credits
from casino_tui.engine.game import Deal, IllegalMove
from casino_tui.games.klondike.screens.layout import (
    HOME_KEY,
    LEFT_TO_RIGHT,
    PILE_KEYS,
    Layout,
    keys_for,
)
from casino_tui.games.klondike.screens.painter import Drag, KlondikeFrame, Marks, paint_table, tap
from casino_tui.games.klondike.screens.signs import deal_key, stakes_key
from casino_tui.games.klondike.solver.hint import Hint, obvious_move, suggest
from casino_tui.games.klondike.state.auto_home import ready_piles
from casino_tui.games.klondike.state.game import Klondike
from casino_tui.games.klondike.state.piles import COLUMNS, HOMES, STOCK, WASTE, card_name, pile_name
from casino_tui.games.klondike.state.rules import KlondikeRules
from casino_tui.games.klondike.state.view import (
    Build,
    GiveUp,
    KlondikeMove,
    KlondikeView,
    Phase,
    Replay,
    SendHome,
    Turn,
    Undo,
)
from casino_tui.ui.commands import MAIN, Bar, Command
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Text
from casino_tui.ui.paint.geometry import inset
from casino_tui.ui.paint.surface import Surface
from casino_tui.ui.question import Question
from casino_tui.ui.tables.table_screen import (
    BIG_WIN,
    DEAL,
    LEAVING,
    RULES,
    TableScreen,
    between_rounds,
    in_round,
)

_PILES = {key: pile for pile, key in PILE_KEYS.items() if pile != STOCK}


class KlondikeScreen(TableScreen[KlondikeRules, KlondikeMove, KlondikeView, Never, KlondikeFrame]):
    COMMAND_LIST = (
        DEAL._replace(relabel=lambda screen: deal_key(screen.table.rules).label),
        Command(
            "p",
            "replay",
            "Play it again",
            "The last deal again, for no stakes",
            lambda screen: between_rounds(screen) and screen.view.can_replay,
        ),
        Command(
            "r",
            "stakes",
            "Stakes",
            "Vegas stakes, or the relaxed game",
            between_rounds,
            relabel=lambda screen: stakes_key(screen.table.rules).label,
        ),
        Command(
            "enter,down",
            "use_cursor",
            "Pick or put",
            "Pick up or put down, at the cursor",
            lambda screen: in_round(screen) and screen.cursor,
            Bar.IF_ROOM,
        ),
        Command(
            "1 2 3 4 5 6 7",
            "pile({})",
            "Pick",
            "Pick up a column, or put down",
            in_round,
            args="1234567",
            relabel=lambda screen: "Put down" if screen.held else "Pick",
        ),
        Command(
            MAIN,
            "turn",
            "Turn",
            "Turn the stock",
            lambda screen: screen.allows(Turn()) and not screen.held,
            relabel=lambda screen: "Turn" if screen.view.down[STOCK] else "Redeal",
        ),
        Command(
            "right left",
            "move({})",
            "Move",
            "Move a cursor over the piles",
            in_round,
            Bar.IF_ROOM,
            (1, -1),
        ),
        Command("up", "cursor_home", "Up home", "Send the cursor's card home", in_round, Bar.NEVER),
        Command("c", "hint", "Hint", "Hint: a useful move", in_round),
        Command("g", "give_up", "Give up", "Give up this deal", in_round),
        Command(
            "w",
            "pile('w')",
            "Waste",
            "Pick up the waste's card",
            lambda screen: in_round(screen) and screen.view.up[WASTE],
            Bar.IF_ROOM,
        ),
        Command(
            HOME_KEY,
            "home",
            "Home",
            "Send a card home",
            lambda screen: in_round(screen) and ready_piles(screen.view),
        ),
        Command(
            "a s d f",
            "pile({})",
            "From home",
            "Bring a card back from home",
            in_round,
            Bar.NEVER,
            "asdf",
        ),
        Command("u,backspace", "undo", "Undo", "Undo a move", lambda screen: screen.allows(Undo())),
        RULES._replace(help="Draw, stakes, automatic moves"),
        *LEAVING,
    )
    AFTER_A_DEAL = "Here is your deal. In a moment, space turns the stock."
    RULES_HELP = (
        "Bring each suit home to its foundation, from ace to king. Columns build down in "
        "alternating colours, and only a king fills an empty one. Press one pile's key and then "
        "another's: as much of the run moves as fits. The same key twice puts it back.",
        "At Vegas stakes a deal costs 52 and each card home pays 5. You may go through the stock "
        "three times at draw 3, or once at draw 1, and undo stops at a card turned up. Relaxed "
        "play has no stakes and no such limits. Not every deal can be won.",
    )

    def __init__(self) -> None:
        super().__init__(Klondike, paint_table)
        self.held: Address | None = None
        self.cursor: Address | None = None
        self._drag: Drag | None = None
        self._hint: Hint | None = None
        self._was_open = False  # a hint or a drag, until the present action

    def frame(self) -> KlondikeFrame:
        marks = self._marks()._replace(cursor=self.cursor if in_round(self) else None)
        celebration = self.animation.celebration
        return KlondikeFrame(self.view, self.table.rules, marks, self._drag, celebration)

    def celebration_for(self, view: KlondikeView) -> float:
        return BIG_WIN if view.phase is Phase.WON else 0

    def close_panel(self) -> bool:
        self.surface.let_go()
        was_open, self.held = bool(self.held or self._was_open), None
        return was_open

    def before_action(self) -> None:
        super().before_action()
        self._was_open, self._hint, self._drag = bool(self._hint or self._drag), None, None

    def play(self, move: Deal | KlondikeMove) -> None:
        self.held = None
        super().play(move)

    def action_deal(self) -> None:
        if self.table.in_round:
            self.action_turn()
        else:
            super().action_deal()

    def action_turn(self) -> None:
        self.play(Turn())
        if self.table.in_round and not self.table.view().down[STOCK]:
            self.guard_main_button()

    def action_replay(self) -> None:
        self.play(Replay())

    def action_stakes(self) -> None:
        self.change_rules(relaxed=not self.table.rules.relaxed)

    def action_move(self, by: int) -> None:
        self._need_a_deal()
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
        if not (self._drag or drag.start.get_distance_to(drag.at) >= 2):
            return
        if (grip := self._gripped(drag.action)) is None:
            return
        with self.acting():
            if drag.dropped:
                self._drop(*grip, Layout.of(inset(self.size.region, 0, 1)).pile_near(drag.at))
            else:
                self._drag = Drag(*grip, by)

    def action_pile(self, key: str) -> None:
        self._need_a_deal()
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
        self._need_a_deal()
        if not (source := self.held or next(iter(ready_piles(self.view)), None)):
            raise IllegalMove("No card can go home now.")
        self.play(SendHome(source))

    def action_tap(self, key: str, code: str) -> None:
        self._need_a_deal()
        pile, card = _PILES[key], CARDS[code]
        if card not in self.view.up[pile]:
            return  # it was clicked on its way home
        if pile in HOMES:  # bringing a card back costs money, so a click only picks it up
            self.held = pile
            return
        if pile == WASTE:
            card = self.view.up[pile][-1]
        if not (move := obvious_move(self.view, pile, card)):
            raise IllegalMove(f"{card_name(card).capitalize()} has nowhere to go.")
        self.play(move)

    def action_undo(self) -> None:
        self.play(Undo())

    def action_hint(self) -> None:
        self._need_a_deal()
        self.held, self._hint = None, suggest(self.view, self.table.balance)
        if not self._hint:
            self.remark = [("No useful move is in sight. Press g to give up.", styles.GOLD.bold)]

    def action_give_up(self) -> None:
        self._need_a_deal()
        view, self.held = self.view, None
        question = f"End this deal with {view.cards_home} of 52 cards home?"
        if not view.rules.relaxed:
            kept, net = format_credits(view.earned), format_credits(view.net, signed=True)
            question += f" It has paid {kept}, which leaves you {net} on the deal."
        self.ask(Question("Give up", question, "Give up", "Play on"), lambda: self.play(GiveUp()))

    def status(self) -> Text:
        view = self.view
        if view.phase is Phase.PLAYING and not self.table.in_round:
            return "The rest plays itself."
        if view.phase is Phase.WON:
            paid = "" if view.rules.relaxed else f": the deal pays {format_credits(view.earned)}"
            return [(f" Every card is home{paid} ", styles.HIGHLIGHT)]
        if view.phase is not Phase.PLAYING:
            return "Press space to deal." if view.phase is Phase.READY else "You gave up this deal."
        if self._hint:
            keys = ", ".join(keys_for(self._hint.move))
            return [(self._hint.text, styles.GOLD.bold), (f" Press {keys}.", styles.TEXT)]
        if self.held:
            return self._where_to(self.held)
        if view.down[STOCK] or not view.up[WASTE]:
            return "Press a pile's key and then another's, use the arrows, or drag a card."
        if view.may_redeal:
            return "The stock is empty. Press space to turn the waste over."
        return "No redeals remain. Play on with the cards in sight, or give up."

    def _need_a_deal(self) -> None:
        if not self.table.in_round:
            raise IllegalMove("Deal first.")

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

    def _marks(self) -> Marks:
        view = self.view
        if self._drag:
            moves = self._moves_from(self._drag.source)
            fitting = (move for move in moves if view.carried(move) == self._drag.cards)
            return Marks(targets=[view.target(move) for move in fitting])
        if self.held:
            targets = [view.target(move) for move in self._moves_from(self.held)]
            return Marks(view.loose(self.held), targets, holding=True)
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
            return [(f"{what}: ", styles.GOLD.bold), (f"press {ways}.", styles.TEXT)]
        back = f"nowhere to go. Press {PILE_KEYS[held]} to put it back."
        return [(f"{what}: ", styles.GOLD.bold), (back, styles.TEXT)]
