"""Setting the counter's test: its table, its ramp, and a shoe that only a counter can pass."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Final

from msgspec.structs import replace

from casino_tui.core.cards import Card
from casino_tui.core.chance import Chance
from casino_tui.core.long_work import Interruptible
from casino_tui.engine.game import Deal
from casino_tui.games.blackjack.coach import analysis
from casino_tui.games.blackjack.coach.advice import advise_play
from casino_tui.games.blackjack.coach.bets import at_this_table
from casino_tui.games.blackjack.coach.grading import COUNT, counted_plays
from casino_tui.games.blackjack.counting.count import DECK, Count, CountSystem
from casino_tui.games.blackjack.counting.method import Method
from casino_tui.games.blackjack.counting.ramp import Ramp
from casino_tui.games.blackjack.state.actions import PlayDecision
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.records.risk.simulation import DEEP_POCKETS

CASINO_OTHERS: Final = 4  # for a player whose own table has none

_RESERVE = 20  # cards behind the cut card, for the player and the dealer
_CARDS_EACH = 4  # more for each other player
_HIGH_COUNT = 4  # few shoes stay above this Hi-Lo true count for long
_FLAT_SHARE = 0.7  # the most of a shoe for which any one bet may be right
_LAST_ROUND = 12  # cards past the cut card, among which the last count is asked
_SHUFFLES = 2_000  # in search of one where the count matters to the bets
_PLAYED = 60  # of those, in search of one where it matters to the plays too


def rules_for_test(rules: BlackjackRules, *, casino: bool = False) -> BlackjackRules:
    """One seat, and a cut deep enough to count but never so deep that the shoe runs out.

    A single deck therefore has room for only one other player.
    """
    size, wanted = DECK * rules.decks, rules.others or casino * CASINO_OTHERS
    others = min(wanted, (size // 2 - _RESERVE) // _CARDS_EACH)
    deepest = 1 - (_RESERVE + _CARDS_EACH * others) / size
    penetration = min(max(rules.penetration, 0.5), deepest)
    return replace(rules, seats=1, others=others, penetration=penetration)


def ramp_for_test(kept: Ramp | None, system: CountSystem, decks: int) -> Ramp:
    """The player's own, unless it bets the same at a high count as at an average one."""
    average, high = system.neutral(decks), system.count_like(_HIGH_COUNT, decks)
    if kept and at_this_table(kept.bet(high)) != at_this_table(kept.bet(average)):
        return kept
    return Ramp.example(system, decks)


def shoe_for_test(
    rules: BlackjackRules, ramp: Ramp, method: Method, seed: int
) -> Interruptible[list[Card]]:
    """The first shuffle in which the count matters to bets and plays, in the order of dealing.

    A few own indices may hardly ever come up, so the search ends, with the last shoe tried.
    """
    yield from analysis.index_steps(rules, method.system)
    cards, chance = list(Blackjack.pack_for(rules)), Chance(seed)
    for _ in range(_PLAYED):
        for _ in range(_SHUFFLES):
            chance.shuffle(cards)
            if _bets_need_count(cards, rules, ramp, method.system):
                break
            yield
        for decision in _played_by_chart(cards, rules):
            if _chart_is_wrong(replace(decision, method=str(method))):
                return cards
            yield
    return cards


def _bets_need_count(
    cards: Sequence[Card], rules: BlackjackRules, ramp: Ramp, system: CountSystem
) -> bool:
    """Neither a flat bet nor an answer of 0 will do."""
    tags = {card: system.running_count([card]) for card in set(cards)}
    # running[n] is the count after n cards.
    running = list(accumulate((tags[card] for card in cards), initial=system.start(rules.decks)))
    cut = len(cards) - rules.behind_cut
    if 0 in running[cut : cut + _LAST_ROUND + _CARDS_EACH * rules.others]:
        return False
    counts = [
        Count(running[seen], len(cards) - seen, system) for seen in range(0, cut, rules.decks)
    ]
    right_at: Counter[int] = Counter()
    for count in counts:
        right_at.update({at_this_table(ramp.bet(value)) for value in count.fair_counts})
    return max(right_at.values()) <= _FLAT_SHARE * len(counts)


def _played_by_chart(cards: Sequence[Card], rules: BlackjackRules) -> Iterator[PlayDecision]:
    """What a player who knows only the chart is asked, down to the cut card."""
    game = Blackjack.new(rules, Chance(0), cards)
    while True:
        game.apply(Deal((1,)), DEEP_POCKETS, others=analysis.chart_move)
        while decision := game.decision(DEEP_POCKETS):
            yield decision
            game.apply(analysis.chart_move(decision), DEEP_POCKETS, others=analysis.chart_move)
        if game.view().shuffle_due:
            return


def _chart_is_wrong(decision: PlayDecision) -> bool:
    move = analysis.chart_move(decision)
    # The indices rule out most decisions, and need no odds.
    return (
        move not in counted_plays(decision) and not advise_play(decision, COUNT).grade(move).correct
    )
