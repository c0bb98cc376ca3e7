"""How well the player knows each line of a card."""

from collections.abc import Mapping

from casino_tui.coach.video_poker.kinds import RightHold, read_kind
from casino_tui.games.video_poker.strategy import StrategyCard
from casino_tui.store.grades import KindTotal


def accuracy_by_line(card: StrategyCard, by_kind: Mapping[str, KindTotal]) -> dict[int, KindTotal]:
    """By line number, for the lines that have come up; from a machine's `accuracy_by_kind`."""
    totals: dict[int, KindTotal] = {}
    for key, total in by_kind.items():
        kind = read_kind(key)
        if isinstance(kind, RightHold) and (line := card.line_of(kind.hold)):
            so_far = totals.get(line.number, KindTotal(line.text, 0, 0, 0))
            totals[line.number] = KindTotal(
                line.text,
                so_far.decisions + total.decisions,
                so_far.mistakes + total.mistakes,
                so_far.cost + total.cost,
            )
    return totals
