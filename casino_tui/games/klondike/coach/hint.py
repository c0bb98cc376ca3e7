"""A useful move, found from the cards in sight.

Hints cannot go round in circles: each one turns a card up, takes one from the waste or sends one
home, or else opens the way for such a move, which then comes first.
"""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from casino_tui.core.cards import Card, Rank
from casino_tui.core.deck import Address
from casino_tui.core.money import Money
from casino_tui.games.klondike.state.auto_home import ready_piles, spare_piles
from casino_tui.games.klondike.state.piles import (
    COLUMNS,
    HOMES,
    STOCK,
    WASTE,
    builds_on,
    card_name,
    pile_name,
)
from casino_tui.games.klondike.state.view import Build, CardMove, KlondikeView, SendHome, Turn


class Hint(Struct, frozen=True):
    move: CardMove
    text: str


def suggest(view: KlondikeView, balance: Money) -> Hint | None:
    """The balance matters only because bringing a card back from home costs money."""
    if hint := _card_move(view, balance):
        return hint
    if not view.knows_stock:
        return describe(view, Turn())
    if any(_card_move(later, balance) for later in _after_turning(view)):
        return Hint(Turn(), f"{_turning(view)}: a card in it will play.")
    return None


def describe(view: KlondikeView, move: CardMove) -> Hint:
    """Any move in words, with what it gains at once, if anything."""
    if isinstance(move, Turn):
        return Hint(move, f"{_turning(view)}.")
    if isinstance(move, SendHome):
        return _home(view, move.source)
    left = view.up[move.source][: -len(view.carried(move))]
    if move.source in HOMES:
        return _build(view, move, ", back from home")
    if move.source == WASTE:
        return _build(view, move)
    if left:
        return _build(view, move, ", to free a card for home" if view.goes_home(left[-1]) else "")
    why = ", to turn a card up" if view.down[move.source] else ", to make room for a king"
    return _build(view, move, why)


def obvious_move(view: KlondikeView, source: Address, card: Card) -> Build | SendHome | None:
    """What a click on a card means: home if it can go, or else the next column that takes it.

    If that card has nowhere to go, another part of its run may.
    """
    home = [SendHome(source)] if source in ready_piles(view) else []
    if home and card is view.up[source][-1]:
        return home[0]
    builds = list(_builds(view, source))
    exact = [move for move in builds if view.carried(move)[0] is card]
    moves: list[Build | SendHome] = [*exact, *home, *builds]
    return moves[0] if moves else None


def _card_move(view: KlondikeView, balance: Money) -> Hint | None:
    return next(_gains(view), None) or next(_openings(view, balance), None)


def _gains(view: KlondikeView) -> Iterator[Hint]:
    ready = ready_piles(view)
    for pile in spare_piles(view):
        yield _home(view, pile)
    for column in sorted(_covering(view), key=lambda column: -view.down[column]):
        if column in ready and len(view.up[column]) == 1:
            yield _home(view, column)
        for move in _builds(view, column):
            if view.carried(move) == view.up[column]:
                yield _build(view, move, ", to turn a card up")
    if WASTE in ready:
        yield _home(view, WASTE)
    for move in _builds(view, WASTE):
        yield _build(view, move)
    for pile in ready:
        yield _home(view, pile)


def _openings(view: KlondikeView, balance: Money) -> Iterator[Hint]:
    buried = [view.up[column][0] for column in _covering(view)]
    waiting = [*buried, *view.loose(WASTE)]
    king_waits = any(card.rank is Rank.KING for card in waiting)
    for column in COLUMNS:
        for move in _builds(view, column):
            left = view.up[column][: -len(view.carried(move))]
            if left and view.goes_home(left[-1]):
                yield _build(view, move, ", to free a card for home")
            elif not left and king_waits:
                yield _build(view, move, ", to make room for a king")
    if balance < view.rules.card_pay:
        return
    # With stakes, a card from the waste is not worth the price of one brought back.
    worth_it = waiting if view.rules.relaxed else buried
    for home in HOMES:
        for move in _builds(view, home):
            if any(builds_on(card, view.up[home]) for card in worth_it):
                yield _build(view, move, ", to build on it")


def _after_turning(view: KlondikeView) -> Iterator[KlondikeView]:
    """The table after each turn of this pass and the next, which shows the same order again."""
    talon, draw = view.up[WASTE] + view.seen_stock, view.rules.draw
    starts = [len(view.up[WASTE]), 0] if view.may_redeal else [len(view.up[WASTE])]
    for start in starts:
        for turned in range(start + draw, len(talon) + draw, draw):
            yield replace(view, up={**view.up, WASTE: talon[:turned]})


def _turning(view: KlondikeView) -> str:
    return "Turn the stock" if view.down[STOCK] else "Turn the waste over"


def _covering(view: KlondikeView) -> list[Address]:
    return [column for column in COLUMNS if view.down[column]]


def _builds(view: KlondikeView, source: Address) -> Iterator[Build]:
    """Onto each column that fits, going round to the right. A king with a column keeps it."""
    start = COLUMNS.index(source) + 1 if source in COLUMNS else 0
    settled = source in COLUMNS and not view.down[source]
    for column in COLUMNS[start:] + COLUMNS[:start]:
        move = Build(source, column)
        if view.carried(move) and (view.up[column] or not settled):
            yield move


def _home(view: KlondikeView, pile: Address) -> Hint:
    return Hint(SendHome(pile), f"Send {card_name(view.up[pile][-1])} home.")


def _build(view: KlondikeView, move: Build, why: str = "") -> Hint:
    card = card_name(view.carried(move)[0])
    return Hint(move, f"Move {card} to {pile_name(move.column)}{why}.")
