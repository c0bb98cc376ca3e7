"""How a deal of Klondike is played and paid."""

from typing import ClassVar

from casino_tui.core.money import CREDIT, Money
from casino_tui.engine.rules import Option, Rules, one_of, switch


class KlondikeRules(Rules, frozen=True, kw_only=True):
    OPTIONS: ClassVar = (
        Option("draw", "Draw", "Cards turned from the stock at a time.", one_of(1, 3)),
        switch("relaxed", "Relaxed", "No stakes, no limit on passes, and full undo."),
        switch("auto_home", "Auto home", "Cards that no column can need go home by themselves."),
    )

    draw: int = 3
    relaxed: bool = False
    auto_home: bool = True

    @property
    def price(self) -> Money:
        return 0 if self.relaxed else 52 * CREDIT

    @property
    def card_pay(self) -> Money:
        return 0 if self.relaxed else 5 * CREDIT

    @property
    def cards_to_gain(self) -> int:
        """How many must go home for a deal to pay more than it cost."""
        return 0 if self.relaxed else self.price // self.card_pay + 1

    @property
    def passes(self) -> int | None:
        """How often the player may go through the stock, if there is a limit."""
        return None if self.relaxed else {1: 1, 3: 3}[self.draw]

    def summary(self) -> str:
        return f"draw {self.draw} · {'relaxed' if self.relaxed else 'Vegas stakes'}"
