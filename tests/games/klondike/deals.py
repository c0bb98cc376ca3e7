"""Klondike deals for tests, shuffled or laid out by hand."""

import pytest

from casino_tui.core import Chance, Deck, parse_cards, standard_deck
from casino_tui.core.cards import format_cards
from casino_tui.core.money import CREDIT
from casino_tui.engine.events import Paid, Staked
from casino_tui.engine.game import Deal, IllegalMove
from casino_tui.games.klondike.coach.adviser import Adviser
from casino_tui.games.klondike.solver.deals import skip_to_winnable
from casino_tui.games.klondike.state.game import Klondike
from casino_tui.games.klondike.state.piles import COLUMNS, DOWN, FOUNDATIONS, HOMES, STOCK, WASTE
from casino_tui.games.klondike.state.rules import KlondikeRules
from casino_tui.games.klondike.state.view import Phase, Turn

C1, C2, C3, C4, C5, C6, C7 = COLUMNS
HEARTS, SPADES, DIAMONDS, CLUBS = HOMES

# Nothing in it can move, and no card that the stock turns up can be played.
DEAD_END = (
    "5h Ac Ad Ah As 2c 2s 5d 3c 3s 4c 4d 4h 9h 4s 5c 5s 6c 9d 6d 6h 6s Kh 7c 7d Kd 7s 7h 8c 8d "
    "2h 8h 8s 2d 9c 9s 3h Td Th 3d Jc Js Jh Qc Qd Jd Qh Qs Tc Kc Ks Ts"
)


class Player:
    """A game, with the books that a table would keep."""

    def __init__(self, game):
        self.game, self.credits = game, 1000

    def play(self, *moves):
        events = []
        for move in moves:
            if move == Deal():
                skip_to_winnable(self.game)
            for event in self.game.apply(move, self.credits * CREDIT):
                events.append(event)
                if isinstance(event, Staked | Paid):
                    self.credits += event.amount // CREDIT * (1 if type(event) is Paid else -1)
        return events

    def refused(self, move):
        before = self.game.snapshot()
        with pytest.raises(IllegalMove) as refusal:
            self.play(move)
        assert self.game.snapshot() == before
        return str(refusal.value)

    def sees(self, pile):
        return format_cards(self.game.view().up[pile])


def dealt(seed=1, cards="", auto_home=False, **rules):
    rules = KlondikeRules(auto_home=auto_home, **rules)
    player = Player(Klondike.new(rules, Chance(seed), parse_cards(cards)))
    player.play(Deal())
    return player


def laid(*columns, waste="", stock="", home="", **rules):
    """A deal in play. A column is "down | up"; cards not named lie under a 7c in the last."""
    piles = {WASTE: parse_cards(waste), STOCK: parse_cards(stock)[::-1]}
    for column, text in zip(COLUMNS, columns, strict=False):
        down, _, up = text.rpartition("|")
        piles |= {DOWN[column]: parse_cards(down), column: parse_cards(up)}
    for top in parse_cards(home):
        suit = parse_cards(" ".join(rank + top.suit for rank in "A23456789TJQK"))
        piles[FOUNDATIONS[top.suit]] = suit[: suit.index(top) + 1]
    placed = {card for cards in piles.values() for card in cards}
    if rest := [card for card in standard_deck() if card not in placed]:
        piles[C7] = piles.get(C7) or parse_cards("7c")
        piles[DOWN[C7]] = [card for card in rest if card not in piles[C7]]
    player = dealt(**rules)
    player.game.deck = Deck(piles)
    player.game = player.game.copy()  # through a save
    return player


def win_by_hints(profile):
    table = profile.tables["klondike"]
    adviser, seen = Adviser(profile.coach, table), set()
    while table.in_round:
        while (advice := adviser.advice()) is None:
            profile.coach.wait()
        table.play(advice.move)
        position = tuple(table.view().up.values())
        assert position not in seen or advice.move == Turn()
        seen.add(position)
    assert table.view().phase is Phase.WON
