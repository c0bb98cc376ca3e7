"""The exact chances of a draw at five-card draw."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations_with_replacement
from math import comb, prod

from casino_tui.core.cards import Card, Rank, Suit
from casino_tui.core.poker import HandType, value_of


def type_chances(hand: Sequence[Card], held: Collection[int]) -> dict[HandType, float]:
    """The chance of ending with each type of hand, keeping the cards in the slots `held`.

    Any of the 47 unseen cards is as likely to come as any other. Draws are counted by their
    ranks, since suits matter only where all five could be the same.
    """
    kept = [card for slot, card in enumerate(hand) if slot in held]
    kept_ranks = [card.rank for card in kept]
    unseen = Counter(dict.fromkeys(Rank, len(Suit))) - Counter(card.rank for card in hand)
    # For each suit that could still make a flush, the ranks of it that cannot be drawn.
    flush_gaps = [
        {card.rank for card in hand if card.suit is suit}
        for suit in Suit
        if all(card.suit is suit for card in kept)
    ]
    counts = dict.fromkeys(HandType, 0)
    for drawn in combinations_with_replacement(unseen, len(hand) - len(kept)):
        different = set(drawn)
        ways = prod([comb(unseen[rank], drawn.count(rank)) for rank in different])
        flushes = sum(map(different.isdisjoint, flush_gaps)) if len(different) == len(drawn) else 0
        for suited, count in ((True, flushes), (False, ways - flushes)):
            if count:
                counts[value_of([*kept_ranks, *drawn], suited=suited).type] += count
    draws = sum(counts.values())
    return {kind: count / draws for kind, count in counts.items()}
