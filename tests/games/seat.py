"""A player at a bare game, with a purse and no saved file."""

from casino_tui.core import Chance
from casino_tui.core.cards import parse_any_cards
from casino_tui.core.money import CREDIT
from casino_tui.engine.events import Paid, Staked
from casino_tui.games.video_poker.paytables.machines import all_machines
from casino_tui.games.video_poker.state.rules import TABLE_OPTION


def whimsical(decision):
    """For the other players: any open play, and always the same one in the same position."""
    return decision.allowed[sum(decision.unseen) % len(decision.allowed)]


class Seat:
    strategy = staticmethod(whimsical)

    def __init__(self, kind, cards="", *, credits=1000, seed=1, **rules):
        self.game = kind.new(kind.RULES(**rules), Chance(seed), parse_any_cards(cards, decks=8))
        self.balance = self._opening = round(credits * CREDIT)

    @property
    def view(self):
        return self.game.view()

    @property
    def net(self):
        return (self.balance - self._opening) / CREDIT

    def play(self, *moves, frames=False):
        """Returns the events of the last move."""
        for move in moves:
            events = self.game.apply(move, self.balance, frames=frames, others=self.strategy)
            self.balance += sum(event.amount for event in events if isinstance(event, Paid))
            self.balance -= sum(event.amount for event in events if isinstance(event, Staked))
        return events


def values_of(option):
    """Those that a rule can take. For a pay table, every machine."""
    return [each.table for each in all_machines()] if option is TABLE_OPTION else option.values
