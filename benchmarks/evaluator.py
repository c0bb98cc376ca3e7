"""The poker ranking beside phevaluator, each given its cards in its own quickest form."""

from collections.abc import Iterator
from random import Random

from phevaluator import Card as TheirCard
from phevaluator import evaluate_cards

from benchmarks.measure import Figure, timed
from casino_tui.core import evaluate, standard_deck

_HANDS = 100_000


def figures() -> Iterator[Figure]:
    chance, deck = Random(0), standard_deck()
    hands = [chance.sample(deck, 5) for _ in range(_HANDS)]
    numbers = [[TheirCard.to_id(card.code) for card in hand] for hand in hands]

    def ours() -> None:
        for hand in hands:
            evaluate(hand)

    def theirs() -> None:
        for hand in numbers:
            evaluate_cards(*hand)

    mine, other = map(min, zip(*[(timed(ours), timed(theirs)) for _ in range(9)], strict=True))
    detail = f"{other / _HANDS * 1e9:.0f} / {mine / _HANDS * 1e9:.0f} ns"
    yield Figure("phevaluator / evaluate", other / mine, 2, detail, at_least=True)
