from typing import ClassVar

from msgspec import Struct

from casino_tui.core.cards import Card, format_cards
from casino_tui.core.money import CREDIT, Money
from casino_tui.engine.events import Decided, Noted, Paid, RoundEnded, RoundOpened, Staked
from casino_tui.engine.game import STOCK, Deal, Game, shortfall
from casino_tui.engine.rules import Rules

CALLS = ("higher", "lower")


class HighLowRules(Rules, frozen=True, kw_only=True):
    def summary(self):
        return "A tie loses"


class Call(Struct, frozen=True, forbid_unknown_fields=True):
    rules: HighLowRules
    cards: tuple[Card, ...]
    stake: Money = CREDIT


def wins(call, first, second):
    return second.rank > first.rank if call == "higher" else second.rank < first.rank


class HighLow(Game[HighLowRules, str, tuple[Card, ...], Call], kw_only=True):
    NAME: ClassVar = "high-low"
    TITLE: ClassVar = "High or Low"
    BLURB: ClassVar = "Call the next card"
    RULES: ClassVar = HighLowRules

    @property
    def in_round(self):
        return len(self.view()) == 1

    def least_stake(self):
        return CREDIT

    def view(self):
        return self.deck.look("hand")

    def candidate_moves(self):
        return (Deal(), *CALLS)

    def refusal(self, move, balance):
        if isinstance(move, Deal):
            return "Call it first." if self.in_round else shortfall("A deal", CREDIT, balance)
        return None if self.in_round else "Deal first."

    def decision(self, balance):
        return Call(self.rules, self.view()) if self.in_round else None

    def _play(self, move, balance):
        if isinstance(move, Deal):
            self._shuffle_all()
            yield from (RoundOpened(CREDIT), Staked(CREDIT))
        else:
            yield from (Noted(f"Call {move}", move=True), Decided(self.decision(balance), move))
        self.deck.deal(STOCK, "hand", 1)
        if not self.in_round:
            won = wins(move, *self.view())
            yield Paid(2 * CREDIT * won)
            yield RoundEnded(("won" if won else "lost",), format_cards(self.view()))
