"""How a deal of Klondike is played and paid."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec.structs import force_setattr

from casino_tui.core.money import CREDIT, Money
from casino_tui.engine.rules import BadRules, Option, Rules, switch


class KlondikeRules(Rules, frozen=True, kw_only=True):
    OPTIONS: ClassVar = (
        Option("draw", "Draw", "Cards turned from the stock at a time.", (1, 3)),
        switch("relaxed", "Relaxed", "Free: go through the stock at will, and undo any move."),
        switch("winnable", "Winnable", "Relaxed play, with only deals that can be won."),
        switch("auto_home", "Auto home", "Cards that no column can need go home by themselves."),
    )

    draw: int = 3
    relaxed: bool = False
    auto_home: bool = True
    winnable: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.winnable:
            force_setattr(self, "relaxed", True)

    @classmethod
    def as_fields(cls, chosen: Mapping[str, object]) -> Mapping[str, object]:
        if not chosen.get("winnable"):
            return {"winnable": False, **chosen} if "relaxed" in chosen else chosen
        if chosen.get("relaxed") is False:
            raise BadRules("Winnable deals are always relaxed: they cannot be played for stakes.")
        return {**chosen, "relaxed": True}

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
        game = "winnable" if self.winnable else "relaxed" if self.relaxed else "Vegas stakes"
        return f"draw {self.draw} · {game}"
