"""How closely a system's tags follow what each card is really worth."""

from typing import NamedTuple

import numpy as np

from casino_tui.engine.arrays import Flags, Floats
from casino_tui.games.blackjack.counting.count import CountSystem
from casino_tui.games.blackjack.counting.indices import Indices
from casino_tui.games.blackjack.counting.odds.endless import A_DECK, effects_of_removal
from casino_tui.games.blackjack.counting.odds.playbook import TEN, Playbook
from casino_tui.games.blackjack.odds.basic import chart
from casino_tui.games.blackjack.state.rules import BlackjackRules


class Correlations(NamedTuple):
    betting: float  # with each card's effect on the edge of the chart, at this table
    insurance: float


def correlations(rules: BlackjackRules, system: CountSystem) -> Correlations:
    def with_tags(effects: Floats | Flags) -> float:
        each_card = np.repeat([np.array(system.tags), effects], A_DECK, axis=1)  # (2, 52)
        return float(np.corrcoef(each_card)[0, 1])

    on_the_edge = effects_of_removal(Playbook.of(rules, Indices(chart(rules), None, ())))
    return Correlations(with_tags(on_the_edge), with_tags(np.arange(10) != TEN))
