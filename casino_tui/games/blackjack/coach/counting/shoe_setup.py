"""The rules, the ramp and the cards of the counter's test, so that it takes counting to pass."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from msgspec.structs import replace

from casino_tui.core.cards import Card
from casino_tui.core.chance import Chance
from casino_tui.games.blackjack.coach.bets import at_this_table
from casino_tui.games.blackjack.counting.count import DECK, Count, running_count
from casino_tui.games.blackjack.counting.ramp import EXAMPLE, Ramp
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.rules import BlackjackRules

_HIGH_COUNT = 4  # few shoes stay above this true count for long
_FLAT_SHARE = 0.7  # the most of a shoe for which any one bet may be right
_LAST_ROUND = 12  # cards past the cut card, among which the last count is asked


def rules_for_test(rules: BlackjackRules) -> BlackjackRules:
    """One seat, and a cut deep enough to count but never so deep that the shoe runs out."""
    deepest = 1 - 20 / (DECK * rules.decks)
    return replace(rules, seats=1, penetration=min(max(rules.penetration, 0.5), deepest))


def ramp_for_test(kept: str) -> str:
    """The player's own, unless it bets the same at a high count as off the top."""
    ramp = Ramp.parse(kept or EXAMPLE)
    follows_count = at_this_table(ramp.bet(_HIGH_COUNT)) != at_this_table(ramp.bet(0))
    return kept if kept and follows_count else EXAMPLE


def shoe_for_test(rules: BlackjackRules, ramp: Ramp, chance: Chance) -> list[Card]:
    """The first shuffle in which the count matters, in the order that it is dealt."""
    cards = list(Blackjack.pack_for(rules))
    tags = {card: running_count([card]) for card in set(cards)}
    while True:
        chance.shuffle(cards)
        running = list(accumulate((tags[card] for card in cards), initial=0))
        if _count_matters(running, rules, ramp):
            return cards


def _count_matters(running: Sequence[int], rules: BlackjackRules, ramp: Ramp) -> bool:
    """Neither a flat bet nor an answer of 0 will do. `running[n]` is the count after n cards."""
    size = DECK * rules.decks
    cut = size - rules.behind_cut
    if 0 in running[cut : cut + _LAST_ROUND]:
        return False
    counts = [Count(running[seen], size - seen) for seen in range(0, cut, rules.decks)]
    right_at: Counter[int] = Counter()
    for count in counts:
        right_at.update({at_this_table(ramp.bet(true)) for true in count.fair_counts})
    return max(right_at.values()) <= _FLAT_SHARE * len(counts)
