"""Which cards can go home, and when that needs no thought."""

from msgspec.structs import replace

from casino_tui.core.deck import Address
from casino_tui.games.klondike.state.piles import COLUMNS, FOUNDATIONS, STOCK, WASTE, height
from casino_tui.games.klondike.state.view import KlondikeView


def ready_piles(view: KlondikeView) -> list[Address]:
    """The piles whose top card can go home, the lowest card first."""
    tops = {pile: cards[-1] for pile in (WASTE, *COLUMNS) if (cards := view.up[pile])}
    ready = [pile for pile, card in tops.items() if view.goes_home(card)]
    return sorted(ready, key=lambda pile: height(tops[pile]))


def spare_piles(view: KlondikeView) -> list[Address]:
    """Those of them where it cannot be a mistake."""
    # At draw three, a card taken from the waste changes which ones come up in the next pass.
    keep_waste = view.rules.draw > 1 and view.may_redeal
    return [
        pile
        for pile in ready_piles(view)
        if view.is_spare(view.up[pile][-1]) and not (pile == WASTE and keep_waste)
    ]


def is_as_good_as_won(view: KlondikeView) -> bool:
    """Whether sending cards home, and turning the stock when none goes, is sure to win."""
    if any(view.down[column] for column in COLUMNS):
        return False
    if view.rules.draw == 1 and view.rules.passes is None:
        return True  # the lowest card left tops a column, or will come round
    if view.down[STOCK]:
        return False
    while ready := ready_piles(view):
        *rest, card = view.up[ready[0]]
        home = FOUNDATIONS[card.suit]
        view = replace(view, up={**view.up, ready[0]: tuple(rest), home: (*view.up[home], card)})
    return view.cards_home == 52
