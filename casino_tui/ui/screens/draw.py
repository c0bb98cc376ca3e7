"""The five-card draw table."""

from collections.abc import Sequence
from typing import Any

from textual.geometry import Region

from casino_tui.coach.draw import draw_chances
from casino_tui.core.money import format_credits
from casino_tui.games.draw.betting import Action
from casino_tui.games.draw.hand import Stage
from casino_tui.games.draw.opponents import STYLES
from casino_tui.games.draw.rules import BIG_BET, BIG_BLIND, CAP, SMALL_BET, SMALL_BLIND
from casino_tui.games.draw.view import PLAYER, DrawMove, DrawView, affordable
from casino_tui.games.draw.wording import listing, offer
from casino_tui.games.game import IllegalMove
from casino_tui.games.holding import SLOTS, Draw, Hold
from casino_tui.play.table import Table
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key, button, press
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.geometry import centred, columns, inset
from casino_tui.ui.paint.panel import paint_centred, paint_lines, paint_panel, wrap
from casino_tui.ui.screens.dialogs import Sheet
from casino_tui.ui.screens.page import bind
from casino_tui.ui.screens.room import LEAVING
from casino_tui.ui.screens.table import TableScreen
from casino_tui.ui.widgets import draw_notes, draw_seats, draw_table
from casino_tui.visit import Visit

_WIDE = 112  # from here on the log and the chances have panels at the side
_STRIP_ROWS = 3
_CHANCES_ROWS = 12

# In the order of the buttons, each with its label while there is no betting.
_BETS = {
    Action.FOLD: Key("f", "Fold"),
    Action.CALL: Key("k", "Call"),
    Action.RAISE: Key("r", "Raise"),
}


class DrawScreen(TableScreen[DrawMove, DrawView]):
    BINDINGS = [
        bind("space,enter", "main"),
        *(bind(key.keys, f"bet('{action}')") for action, key in _BETS.items()),
        bind("b", f"bet('{Action.RAISE}')"),
        *(bind(str(slot + 1), f"hold({slot})") for slot in SLOTS),
        bind("plus,equals_sign,minus,up,down", "change_bet"),
        bind("c", "hint"),
        bind("v", "log"),
    ]
    KEYS_HELP = (
        ("space", "Deal, and draw (or enter)"),
        ("k", "Check, or call"),
        ("r or b", "Bet, or raise"),
        ("f", "Fold"),
        ("1 to 5", "Hold a card, or let it go"),
        ("c", "Exact chances of a draw"),
        ("v", "The whole log of the hand"),
        ("t", "Seats at the table"),
    )
    RULES_HELP = (
        "Everyone gets five cards, bets, replaces any of them once, and bets again. The best hand "
        "takes the pot, or the last player who has not folded. To stay in, call the bet; with "
        "nothing to call, check for free.",
        "The dealer's button (D) moves each hand. The next two seats post the small blind (SB) of "
        f"{SMALL_BLIND} and the big blind (BB) of {BIG_BLIND}. A bet or raise is {SMALL_BET} "
        f"before the draw and {BIG_BET} after it, up to {CAP} bets a round. A player who is all-in "
        "can win only as much from each of the others; the rest is a side pot.",
        "Best first: straight flush, four of a kind, full house, flush, straight, three of a kind, "
        "two pair, pair, high card. Equal hands split the pot.",
        " ".join(f"{style.name} {style.manner}." for style in STYLES),
    )

    def __init__(self, visit: Visit, table: Table[Any, DrawMove, DrawView]) -> None:
        super().__init__(visit, table)
        self._hinting = False

    def action_main(self) -> None:
        # Space never bets or checks, so one that is held down stops at the first choice.
        if self.view.turn:
            choices = [f"{key.keys} to {key.label.lower()}" for key in self._open_bets().values()]
            raise IllegalMove(f"Press {listing(choices, 'or')}.")
        if self.table.in_round:
            self.play(Draw())
        else:
            self.deal()

    def action_bet(self, action: str) -> None:
        self.play(Action(action))

    def action_hold(self, slot: int) -> None:
        self.play(Hold(slot))

    def action_change_bet(self) -> None:
        raise IllegalMove(f"Bets here are fixed: {SMALL_BET} before the draw, {BIG_BET} after it.")

    def action_hint(self) -> None:
        if not self.view.may_hold:
            raise IllegalMove("The chances are for the cards that you hold before the draw.")
        self._hinting = not self._hinting

    def action_log(self) -> None:
        if not (view := self.view).log:
            raise IllegalMove("There is no hand to look back on yet.")
        Sheet(
            self, "This hand", lambda canvas: draw_notes.log_lines(canvas, view, Sheet.WIDTH)
        ).open()

    def keys(self) -> Sequence[Key]:
        view = self._now.view  # keys do not wait for the animation
        log = [Key("v", "Log", spare=True)] if view.log else []
        if not self.table.in_round:
            return [Key("space", "Deal"), Key("t", "Seats"), *log, *LEAVING]
        moves = [*self._open_bets().values()]
        if view.may_hold:
            moves.append(Key("1-5", "Hold", spare=bool(moves)))
        if view.stage is Stage.DRAW:
            moves.append(self._main_key())
        hint = [Key("c", "Chances")] if view.may_hold else []
        return [*moves, *hint, *log, *LEAVING]

    def status(self) -> Text:
        view = self.view
        if view.stage is None:
            return "Press space to deal."
        if view.stage is Stage.OVER:
            return self._outcome()
        if self.animating:
            return ""
        choices = [key.label.lower() for key in self._open_bets().values()]
        wanted = listing(choices, "or") if choices else "hold cards with 1 to 5, then draw"
        said = [("Your turn: ", ink.GOLD.bold), (f"{wanted}.", ink.TEXT)]
        if self._shows_chances:
            said.append((f" Exact chances, holding {len(view.held) or 'none'}.", ink.DIM))
        return said

    def paint_margins(self, canvas: Canvas, area: Region) -> Region:
        if canvas.size.width >= _WIDE:
            area, side = area.split_vertical(-max(area.width // 4, 32))
            self._paint_side(canvas, side)
        else:
            area, strip = area.split_horizontal(-_STRIP_ROWS)
            self._paint_strip(canvas, strip)
        return area

    def paint_felt(self, canvas: Canvas, area: Region) -> None:
        view, wide = self.view, canvas.size.width >= _WIDE
        # On a narrow screen the verdict is the last line of the log, right under the table.
        layout = draw_table.lay_out(area, len(view.seats) - 1, verdict_rows=2 * wide)
        draw_table.paint_oval(canvas, layout.oval)
        draw_table.paint_pot(canvas, layout.pot, view)
        if wide:
            lines = wrap(view.verdict, layout.oval.width - 16, ink.TEXT.bold)
            paint_centred(canvas, layout.verdict, lines)
        for number, place in enumerate(layout.seats, PLAYER + 1):
            seat, to_act = view.seats[number], number == view.actor
            draw_seats.paint_opponent(canvas, place, seat, layout.their_cards, to_act=to_act)
        draw_seats.paint_player(canvas, layout.player, view, layout.our_cards)
        self._paint_buttons(canvas, centred(layout.buttons, 68))

    def _open_bets(self) -> dict[Action, Key]:
        if (turn := self._now.view.turn) is None:
            return {}
        turn = affordable(turn, self._now.balance)
        return {
            action: _BETS[action]._replace(label=offer(action, turn))
            for action in (Action.CALL, Action.RAISE, Action.FOLD)
            if self.allows(action)
        }

    def _main_key(self) -> Key:
        if not self.table.in_round:
            return Key("space", "Deal")
        if not self.allows(Draw()):
            return Key("space", "Draw" if self.view.may_hold else "Deal")
        count = len(SLOTS) - len(self.view.held)
        return Key("space", f"Draw {count}" if count else "Stand pat")

    def _outcome(self) -> Text:
        view = self.view
        result = (f" {view.result} ", ink.HIGHLIGHT) if view.player.won else (view.result, ink.TEXT)
        if not view.net:
            return [result]
        way = "up" if view.net > 0 else "down"
        net = f" You are {way} {format_credits(abs(view.net))} on the hand."
        return [result, (net, ink.for_amount(view.net))]

    def _paint_buttons(self, canvas: Canvas, line: Region) -> None:
        """Each keeps a place of its own, so that a double click cannot land on another."""
        *places, last = columns(line, len(_BETS) + 1)
        bets = {} if self.animating else self._open_bets()
        for (action, key), place in zip(_BETS.items(), places, strict=True):
            _paint_button(canvas, place, bets.get(action, key), is_open=action in bets)
        _paint_button(canvas, last, self._main_key(), is_open=not (bets or self.animating))

    def _paint_strip(self, canvas: Canvas, strip: Region) -> None:
        canvas.fill(strip, ink.PANEL)
        if self._shows_chances:
            self._paint_chances(canvas, inset(strip, 1))
            canvas.on_click(strip, "hint")
            return
        canvas.write(1, strip.y, "Log", ink.GOLD.bold)
        words = strip.shrink((0, 1, 0, 6))
        paint_lines(canvas, words, draw_notes.running_log(self.view, words.width)[-words.height :])
        canvas.on_click(strip, "log")

    def _paint_side(self, canvas: Canvas, side: Region) -> None:
        log, chances = side.split_horizontal(-_CHANCES_ROWS)
        inside = paint_panel(canvas, log, "Log")
        lines = draw_notes.log_lines(canvas, self.view, inside.width)
        paint_lines(canvas, inside, lines[-inside.height :])
        canvas.on_click(log, "log")

        inside = paint_panel(canvas, chances, "Exact chances")
        if self._shows_chances:
            self._paint_chances(canvas, inside)
        else:
            invitation = "Before the draw, press c to see what the cards you hold could become."
            paint_lines(canvas, inside, wrap(invitation, inside.width, ink.DIM))
        canvas.on_click(chances, "hint")

    @property
    def _shows_chances(self) -> bool:
        return self._hinting and self.view.may_hold and all(self.view.player.cards)

    def _paint_chances(self, canvas: Canvas, area: Region) -> None:
        view = self.view
        chances = self.visit.coach.compute(draw_chances, view.player.cards, view.held)
        draw_notes.paint_chances(canvas, area, chances)


def _paint_button(canvas: Canvas, place: Region, key: Key, *, is_open: bool) -> None:
    label = key.label.upper()
    face = button(label, main=key.keys == "space") if is_open else [(label, ink.FAINT)]
    canvas.on_click(canvas.line(place, face, align="centre"), press(key.keys))


SCREEN = DrawScreen
