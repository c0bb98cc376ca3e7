"""The finished rounds, a page at a time: as quick with a million as with thirty."""

from casino_tui.core.cards import ANY_CARDS, AnyCard
from casino_tui.store.database import Database
from casino_tui.store.history import Filter, Logbook, Round

__all__ = ["Filter", "Logbook", "Round", "hands_of", "last_rounds"]


def last_rounds(db: Database, game: str, rows: int) -> list[Round]:
    return Logbook(db, Filter(game)).newest(rows)


def hands_of(played: Round) -> tuple[list[list[AnyCard]], list[AnyCard]]:
    """The player's hands and any dealer's, without the words that a game may put among them."""

    def cards_in(text: str) -> list[AnyCard]:
        return [ANY_CARDS[word] for word in text.split() if word in ANY_CARDS]

    own, _, dealer = played.cards.partition(" v ")
    return [cards_in(hand) for hand in own.split(" / ")], cards_in(dealer)
