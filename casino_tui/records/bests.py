"""A player's records at one game."""

from typing import NamedTuple

from casino_tui.engine.game import AnyGame
from casino_tui.store import history, totals
from casino_tui.store.database import Database
from casino_tui.store.history import Round


class BestHand(NamedTuple):
    outcome: str
    last: Round  # the latest round that had it

    @property
    def cards(self) -> str:
        return self.last.cards.split(" / ")[self.last.outcomes.index(self.outcome)]


class Bests(NamedTuple):
    hand: BestHand | None
    win: Round | None
    score: int
    longest_run: int  # of right decisions, without hints
    run: int  # the one that is going on


def read_bests(db: Database, game: type[AnyGame]) -> Bests:
    total = totals.of_game(db, game.NAME)
    win = history.round_by_id(db, total.best_round) if total.best_round else None
    return Bests(_best_hand(db, game), win, total.best_score, total.longest_run, total.run)


def _best_hand(db: Database, game: type[AnyGame]) -> BestHand | None:
    last_rounds, rank = totals.last_rounds_by_outcome(db, game.NAME), game.hand_rank
    best = max(filter(rank, last_rounds), key=rank, default=None)
    if best and (played := history.round_by_id(db, last_rounds[best])):
        return BestHand(best, played)
    return None
