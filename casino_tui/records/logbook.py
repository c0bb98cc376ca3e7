"""The finished rounds, a page at a time: as quick with a million as with thirty."""

from casino_tui.core.cards import ANY_CARDS, AnyCard
from casino_tui.store import history
from casino_tui.store.database import Database
from casino_tui.store.history import Filter, Round

__all__ = ["Filter", "Logbook", "Round", "hands_of", "last_rounds"]

_EVERY_ROUND = Filter()


class Logbook:
    """The rounds that meet a filter. Every list of them has the newest first."""

    def __init__(self, db: Database, only: Filter = _EVERY_ROUND) -> None:
        self._db, self.only = db, only

    def newest(self, rows: int) -> list[Round]:
        return self.before(history.last_round_id(self._db) + 1, rows)

    def oldest(self, rows: int) -> list[Round]:
        return self.after(0, rows)

    def before(self, round_id: int, rows: int) -> list[Round]:
        return history.rounds_before(self._db, self.only, round_id, rows)

    def after(self, round_id: int, rows: int) -> list[Round]:
        return history.rounds_after(self._db, self.only, round_id, rows)


def last_rounds(db: Database, game: str, rows: int) -> list[Round]:
    return Logbook(db, Filter(game)).newest(rows)


def hands_of(played: Round) -> tuple[list[list[AnyCard]], list[AnyCard]]:
    """The player's hands and any dealer's, without the words that a game may put among them."""

    def cards_in(text: str) -> list[AnyCard]:
        return [ANY_CARDS[word] for word in text.split() if word in ANY_CARDS]

    own, _, dealer = played.cards.partition(" v ")
    return [cards_in(hand) for hand in own.split(" / ")], cards_in(dealer)
