"""Blackjack odds the slow and obvious way: deal every card, the hole card included.

Cards are points, an ace being 1, and piles are sorted tuples. It shares no code with the odds.
Where the dealer peeks, values are given no blackjack; with no hole card, they include it.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

TIE = 1e-12
NATURAL = "natural"


class Cards(NamedTuple):
    shoe: tuple
    discards: tuple = ()
    hole: int | None = None  # None while it is among the cards of `shoe`


def total(hand):
    return sum(hand) + 10 * is_soft(hand)


def is_soft(hand):
    return 1 in hand and sum(hand) <= 11


def add(pile, *cards):
    return tuple(sorted((*pile, *cards)))


def remove(pile, card):
    place = pile.index(card)
    return pile[:place] + pile[place + 1 :]


def chances(pile):
    return [(card, copies / len(pile)) for card, copies in Counter(pile).items()]


class Recursion:
    def __init__(self, rules, up):
        self.rules, self.up = rules, up
        for name in ("draws", "dealer", "hit", "choice", "_split"):
            setattr(self, name, cache(getattr(self, name)))

    def holes(self, cards):
        """What the hole card may be after the peek, and the cards that each leaves."""
        if cards.hole or not self.rules.peeks:
            return [(1, cards)]
        possible = [card for card in cards.shoe if total((self.up, card)) != 21]
        return [
            (chance, Cards(remove(cards.shoe, hole), cards.discards, hole))
            for hole, chance in chances(possible)
        ]

    def draws(self, cards):
        """The next card, its chance and what is left. With no card at all the round is void."""
        found = Counter()
        for chance, (shoe, discards, hole) in self.holes(cards):
            for card, odds in chances(shoe):
                # The player has not seen the hole card, so it stays among the unseen.
                found[card, cards._replace(shoe=remove(cards.shoe, card))] += chance * odds
            for card, odds in chances(() if shoe else discards):
                found[card, Cards(remove(discards, card), (), hole)] += chance * odds
        return [(card, chance, left) for (card, left), chance in found.items()]

    def dealer(self, cards, hand=()):
        endings = Counter()
        if not hand and self.rules.peeks:
            branches = [(p, left, add((self.up,), left.hole)) for p, left in self.holes(cards)]
        elif not hand:
            branches = [(p, left, add((self.up,), card)) for card, p, left in self.draws(cards)]
        elif hand == (1, 10):
            return {NATURAL: 1}
        elif self.rules.dealer_hits(total(hand), soft=is_soft(hand)):
            branches = [(p, left, add(hand, card)) for card, p, left in self.draws(cards)]
        else:
            return {min(total(hand), 22): 1}
        for chance, left, grown in branches:
            for ending, odds in self.dealer(left, grown).items():
                endings[ending] += chance * odds
        return endings

    def settle(self, hands, cards):
        """`hands` are pairs of a total and a stake."""
        endings, staked = dict(self.dealer(cards)), sum(stake for _, stake in hands)
        natural = endings.pop(NATURAL, 0)
        taken = natural * (staked if self.rules.hole_card == "none" else 1)
        if all(mine > 21 for mine, _ in hands):
            return -taken - (1 - natural) * staked
        return -taken + sum(
            chance * stake * (-1 if mine > 21 else 1 if his > 21 else (mine > his) - (mine < his))
            for his, chance in endings.items()
            for mine, stake in hands
        )

    def stand(self, hand, cards):
        return self.settle([(total(hand), 1)], cards)

    def hit(self, hand, cards):
        return sum(p * self.best(add(hand, card), left) for card, p, left in self.draws(cards))

    def best(self, hand, cards):
        stand = self.stand(hand, cards)
        return stand if total(hand) >= 21 else max(stand, self.hit(hand, cards))

    def double(self, hand, cards):
        ends = [(total(add(hand, card)), p, left) for card, p, left in self.draws(cards)]
        return sum(p * self.settle([(mine, 2)], left) for mine, p, left in ends)

    def surrender(self, cards):
        late = self.rules.surrender == "late"
        return -0.5 - 0.5 * late * self.dealer(cards).get(NATURAL, 0)

    def split(self, card, cards, hands=1):
        resplits = self.rules.max_hands - hands - 1 if card > 1 or self.rules.resplit_aces else 0
        return self._split((card, cards), (card,), 2, resplits, (), cards)

    def choice(self, hand, card, cards):
        """CDZ-: the best play for these cards, had they been dealt from the shoe unsplit."""
        if (card == 1 and not self.rules.hit_split_aces) or total(hand) >= 21:
            return "stand"
        shoe = Counter(add(cards.shoe, card, card))
        left = Cards(tuple(sorted((shoe - Counter(hand)).elements())), cards.discards)
        if Counter(hand) - shoe or not self.holes(left):
            pooled = shoe + Counter(cards.discards) - Counter(hand)
            left = Cards(tuple(sorted(pooled.elements())))
        stand, hit = self.stand(hand, left), self.hit(hand, left)
        may_double = self.rules.das and self.rules.doubles_on(total(hand), soft=is_soft(hand))
        if len(hand) == 2 and may_double and self.double(hand, left) > max(stand, hit) + TIE:
            return "double"
        return "hit" if hit > stand + TIE else "stand"

    def _split(self, start, hand, waiting, resplits, done, cards):
        if not waiting:
            return self.settle(done, cards)
        fresh = start[:1]
        play = "hit" if len(hand) == 1 else self.choice(hand, *start)
        if play == "stand":
            done = add(done, (min(total(hand), 22), 1))
            return self._split(start, fresh, waiting - 1, resplits, done, cards)
        value = 0
        for card, chance, left in self.draws(cards):
            grown = add(hand, card)
            if play == "double":
                after = (fresh, waiting - 1, resplits, add(done, (min(total(grown), 22), 2)))
            elif grown == 2 * fresh and resplits:
                after = (fresh, waiting + 1, resplits - 1, done)
            else:
                after = (grown, waiting, resplits, done)
            value += chance * self._split(start, *after, left)
        return value
