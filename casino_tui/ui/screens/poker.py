"""The video poker machine."""

from collections.abc import Sequence
from typing import Any, cast

from textual.geometry import Region

from casino_tui.coach.video_poker import analysis
from casino_tui.core.money import format_credits
from casino_tui.games.holding import SLOTS, Draw, Hold
from casino_tui.games.video_poker.paytable import COINS
from casino_tui.games.video_poker.view import HoldDecision, Phase, PokerMove, PokerView
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key, paint_buttons, paint_stepper
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.card import largest_that_fits
from casino_tui.ui.paint.geometry import centred, stack
from casino_tui.ui.screens.coached import CoachedScreen
from casino_tui.ui.screens.machines import MachinePicker
from casino_tui.ui.screens.page import bind
from casino_tui.ui.screens.room import LEAVING
from casino_tui.ui.widgets import poker_hand
from casino_tui.ui.widgets.pay_glass import paint_pay_table


class PokerScreen(CoachedScreen[PokerMove, PokerView]):
    BINDINGS = [
        bind("space,enter", "main"),
        *(bind(str(slot + 1), f"hold({slot})") for slot in SLOTS),
        bind("plus,equals_sign,up", "raise_bet(1)"),
        bind("minus,down", "raise_bet(-1)"),
        bind("m", f"bet({COINS[-1]})"),
    ]
    VALUES_ARE = "What comes back for each credit bet, on average."
    KEYS_HELP = (
        ("space", "Deal, then draw (or enter)"),
        ("1 to 5", "Hold a card, or let it go"),
        ("+ -", "Change the bet (or ↑ ↓)"),
        ("m", "Bet the most, 5"),
        ("c", "Hint: the best holds"),
        ("v", "Review the last decision"),
        ("t", "Pay table, and hands"),
    )
    RULES_HELP = (
        "You are dealt five cards. Hold any of them, and the rest are replaced from the same deck. "
        "Only the final hand is paid, by its best line on the pay table. A pay includes your bet, "
        "so a pay of 1 for each credit gives your money back.",
        "An ace is high or low, but a straight does not turn the corner. On most tables a royal "
        "flush pays far more at a bet of 5. In Deuces Wild, each 2 stands for any card.",
        "With several hands, your holds apply to them all, and each hand draws from its own copy "
        "of the other 47 cards.",
    )

    def action_main(self) -> None:
        if isinstance(decision := self.table.decision(), HoldDecision):
            self.decide(Draw(), decision.choice(self.view.held))
        else:
            self.deal()

    def action_hold(self, slot: int) -> None:
        self.play(Hold(slot))

    def action_bet(self, coins: int) -> None:
        self.table.set_bet(coins)

    def action_raise_bet(self, by: int) -> None:
        self.table.set_bet(self._coins + by)

    def open_rules(self) -> None:
        MachinePicker(self, self.table.rules, self._coins, self.change_rules).open()

    def prepare(self) -> None:
        super().prepare()
        self.visit.coach.compute(analysis.warm_up, self.table.rules.table, self._coins)

    def keys(self) -> Sequence[Key]:
        if self.table.in_round:
            return [Key("1-5", "Hold"), Key("space", "Draw"), *self.coach_keys(), *LEAVING]
        betting = [Key("+/-", "Bet"), Key("m", "Max"), Key("t", "Table")]
        return [Key("space", "Deal"), *betting, *self.coach_keys(), *LEAVING]

    def status(self) -> Text:
        view, hand = self.view, self.view.hands[0]
        if view.phase is Phase.READY:
            return "Press space to deal."
        if None in hand.cards:
            return ""
        if view.phase is Phase.HOLDING:
            dealt = f"{hand.name}. " if hand.name else ""
            return [(dealt, ink.GOLD.bold), ("Hold cards with 1 to 5, then draw.", ink.TEXT)]
        if not view.won:
            why = f": {hand.why_not}" if hand.why_not and len(view.hands) == 1 else ""
            return f"No score{why}."
        won = format_credits(view.won)
        if len(view.hands) == 1:
            return [(f"★ {hand.name} pays {won} ★", ink.GOLD.bold)]
        paying = sum(each.pay > 0 for each in view.hands)
        total = f"★ {paying} of {len(view.hands)} hands paid: {won} in all ★"
        return [(f"{hand.name}. " if hand.pay else "No score. ", ink.TEXT), (total, ink.GOLD.bold)]

    def paint_felt(self, canvas: Canvas, area: Region) -> None:
        view, (hand, *extras) = self.view, self.view.hands
        lines = len(view.rules.table.rows)
        extra = poker_hand.extra_height(len(extras), roomy=area.height > 30)
        # The pay table gives way before the cards do, down to a compact form.
        least_glass = lines if area.height - extra > 22 else -(-lines // 3)
        size = largest_that_fits((area.width - 8) // 5, area.height - extra - least_glass - 2)
        room = area.height - extra - size.height - 2
        height = lines + 2 if room >= lines + 6 else lines
        if room < lines:
            height = -(-lines // -(-lines // room))  # as many rows as its columns fill
        bands = stack(area, height, *([extra] if extras else []), size.height + 1, 1)
        glass, cards, controls = bands[0], bands[-2], bands[-1]

        paid = view.phase is Phase.PAID
        # Once the bet changes, the last hand's row would point at a pay that it did not get.
        lit = {each.line for each in view.hands} if self._coins == view.coins else set()
        width = max(poker_hand.row_width(size), 68) if height >= lines else min(area.width - 2, 90)
        paint_pay_table(canvas, centred(glass, width), view.rules.table, self._coins, lit)
        if extras:
            poker_hand.paint_extra_hands(canvas, bands[1], extras)
        looks = poker_hand.looks_of(hand) if paid else None
        holding = view.phase is Phase.HOLDING
        wild = view.rules.table.wild_slots(hand.cards)
        poker_hand.paint_holdable(
            canvas,
            cards,
            cast(Any, hand.cards),
            size,
            view.held,
            looks=looks,
            numbered=holding,
            wild=wild,
        )
        self._paint_controls(canvas, centred(controls, max(poker_hand.row_width(size), 63)))
        above = Region(area.x, glass.y, area.width, bands[-3].bottom - glass.y)
        self.paint_hint(canvas, centred(above, max(width, area.width - 2) if extras else width))

    @property
    def _coins(self) -> int:
        return self.view.coins if self.table.in_round else self.table.bets[0]

    def _paint_controls(self, canvas: Canvas, line: Region) -> None:
        hands = self.view.rules.hands
        bet = f"Bet {self._coins}" + (f" × {hands}" if hands > 1 else "")
        if self.table.in_round:
            canvas.write(line.x + 4, line.y, bet, ink.GOLD.bold)
        else:
            paint_stepper(canvas, line.x, line.y, bet)
        paint_buttons(canvas, line, [Key("space", "Draw" if self.table.in_round else "Deal")])
        if self.view.won:
            canvas.line(line, f" Win {format_credits(self.view.won)} ", ink.HIGHLIGHT, "right")


SCREEN = PokerScreen
