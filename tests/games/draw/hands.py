"""A hand of five-card draw in which a test plays every seat."""

from casino_tui.core import Chance, Deck, parse_cards, standard_deck
from casino_tui.engine.game import STOCK
from casino_tui.engine.holding import SLOTS
from casino_tui.games.draw.state.betting import Action
from casino_tui.games.draw.state.hand import HandInPlay, Stage, pile


class Dealt:
    """The button is on the last seat unless given, so seat 0 is on its left."""

    def __init__(self, *stacks, cards="", button=None, seed=1):
        chance = Chance(seed)
        self.deck = Deck({STOCK: standard_deck()})
        self.deck.shuffle(STOCK, chance)
        self.deck.stack(STOCK, parse_cards(cards))
        button = len(stacks) - 1 if button is None else button
        self.hand = HandInPlay.deal(stacks, button, self.deck, chance)
        self.actions = []
        self.proceed()

    @property
    def turn(self):
        return self.hand.turn(self.hand.actor)

    @property
    def won(self):
        return [seat.won for seat in self.hand.seats]

    def cards(self, seat):
        return self.deck.look(pile(seat))

    def bet(self, actions):
        """Such as "call raise fold". Returns the seats that acted."""
        actors = []
        for action in map(Action, actions.split()):
            assert self.hand.stage in (Stage.FIRST_BETS, Stage.LAST_BETS)
            assert action in self.turn.actions
            actors.append(self.hand.actor)
            self.actions.append(self.hand.bet(action))
            self.proceed()
        return actors

    def draw(self, held):
        assert self.hand.stage is Stage.DRAW
        self.actions += self.hand.draw(held, self.deck)
        self.proceed()

    def stand_pat(self):
        for _ in self.hand.live:
            self.draw(SLOTS)

    def seats_that(self, verb):
        return [done.seat for done in self.actions if done.verb is verb]

    def proceed(self):
        while self.hand.actor is None and self.hand.stage is not Stage.OVER:
            self.actions += self.hand.proceed(self.deck)
