"""The statistics in words and figures, the same for the screen and for the command."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from casino_tui.coach.advice import format_cost
from casino_tui.coach.kinds import sentence_case
from casino_tui.coach.tutors import TUTORS
from casino_tui.core.money import CREDIT, Money, format_credits
from casino_tui.games.catalog import GAMES
from casino_tui.records.stats import GameStats, Split, Stats

COLUMNS: Final = ("Rounds", "Staked", "Returned", "Result", "Best win")
_EIGHTHS = " ▁▂▃▄▅▆▇█"


class Section(NamedTuple):
    heading: str
    rows: list[tuple[str, str]]  # a label and its figure


def headline(stats: Stats) -> str:
    rounds = f"{stats.rounds:,} round{'' if stats.rounds == 1 else 's'}"
    top_ups = f", with {format_credits(stats.topped_up)} in top-ups" if stats.topped_up else ""
    return f"{format_credits(stats.balance)} credits after {rounds}{top_ups}"


def totals(game: GameStats) -> tuple[str, ...]:
    """A figure for each of `COLUMNS`."""
    staked, returned, best = map(format_credits, (game.staked, game.returned, game.best_win))
    return f"{game.rounds:,}", staked, returned, format_credits(game.net, signed=True), best


def hands(game: GameStats) -> Section:
    played = sum(game.outcomes.values())
    label = GAMES[game.game].outcome_label
    rows = [(label(name), f"{n:,} {n / played:>7.1%}") for name, n in game.outcomes.items()]
    return Section("How often", rows)


def coaching(game: GameStats, split: Split | None) -> list[Section]:
    """What the coach has to say. The split is None while it is being worked out."""
    if game.record is None:
        return []
    record = game.record
    accuracy = f"{record.percent}% of {record.decisions:,}" if record.decisions else "none graded"
    play = [
        ("Best plays", accuracy),
        ("Cost of mistakes", format_cost(game.cost)),
        ("As a share of stakes", f"{game.cost_share:.2%}"),
    ]
    parts = [_signed(part) for part in split[:3]] if split else ["…"] * 3
    result = [*zip(("House edge", "Mistakes", "Luck"), parts, strict=True)]
    if split and split.earned_by_counting:
        result.append(("  earned by counting", _signed(split.earned_by_counting)))
    costliest = [(sentence_case(kind.words), format_cost(cost)) for kind, cost in game.costliest]
    sections = [
        Section("Accuracy", play),
        Section("Where the result came from", [*result, ("In all", _signed(game.net))]),
        Section(TUTORS[game.game].COSTLIEST, costliest),
    ]
    return [section for section in sections if section.rows]


def plot(balances: Sequence[Money], width: int, height: int) -> list[tuple[str, str]]:
    """The bankroll from left to right, as rows of a label on the scale and of blocks."""
    span = len(balances) - 1
    points = [balances[round(x * span / max(width - 1, 1))] for x in range(width)]
    low, high = min(points), max(points)
    # The lowest point still gets a sliver, and a flat line stands half way up.
    top = 8 * height
    levels = [1 + (top - 1) * (p - low) // (high - low) if high > low else top // 2 for p in points]
    labels = {0: high, height - 1: low} if high > low else {height // 2: low}
    return [
        (
            format_credits(labels[line]) if line in labels else "",
            "".join(_EIGHTHS[min(max(level - floor, 0), 8)] for level in levels),
        )
        for line, floor in enumerate(range(top - 8, -1, -8))
    ]


def _signed(amount: Money) -> str:
    return f"{amount / CREDIT:{'+' if amount else ''},.2f}"
