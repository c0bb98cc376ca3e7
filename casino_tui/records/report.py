"""The statistics in words and figures, the same for the screen and for the command."""

from datetime import date
from typing import Final, NamedTuple

from casino_tui.coach.advice import format_cost
from casino_tui.core.money import CREDIT, Money, format_credits
from casino_tui.core.stopwatch import duration
from casino_tui.core.words import counted, sentence_case
from casino_tui.records.stats import GameStats, Split, Stats
from casino_tui.store.history import Round
from casino_tui.store.totals import Answers, Tally

COLUMNS: Final = ("Rounds", "Staked", "Returned", "Result", "Best win")
COST_NOTE: Final = "Cost/100 is what mistakes cost for each 100 credits bet."

_COACHED = ("Rounds", "Result", "Right", "Cost/100")
_UNCOACHED = ("Rounds", "Staked", "Result")
_NONE = "-"


class Section(NamedTuple):
    heading: str
    rows: list[tuple[str, str]]  # a label and its figure
    unit: str = ""  # over the figures, unless their labels say what they are


class Grid(NamedTuple):
    heading: str
    columns: tuple[str, ...]
    rows: list[tuple[str, ...]]  # a label, then figures


def headline(stats: Stats) -> str:
    rounds = counted(stats.rounds, "round")
    top_ups = f", with {format_credits(stats.topped_up)} in top-ups" if stats.topped_up else ""
    return f"{format_credits(stats.balance)} credits after {rounds}{top_ups}"


def totals(game: GameStats) -> tuple[str, ...]:
    """A figure for each of `COLUMNS`."""
    staked, returned, best = map(format_credits, (game.staked, game.returned, game.best_win))
    return f"{game.rounds:,}", staked, returned, format_credits(game.net, signed=True), best


def hands(game: GameStats) -> Section:
    played = sum(game.outcomes.values())
    label = game.game.outcome_label
    rows = [(label(name), _share(n, played)) for name, n in game.outcomes.items()]
    return Section("How often", rows, "Times   Share")


def coaching(game: GameStats, split: Split | None) -> list[Section]:
    """What the coach has to say. The split is None while it is being worked out."""
    if game.record is None or game.tutor is None:
        return []
    record = game.record
    play = [
        ("Right plays", _accuracy(record.decisions, record.mistakes)),
        ("Cost of mistakes", format_cost(game.cost)),
        ("For each 100 credits bet", format_cost(100 * game.cost_share * CREDIT)),
    ]
    parts = [_signed(part) for part in split[:3]] if split else ["…"] * 3
    result = [*zip(("House edge", "Mistakes", "Luck"), parts, strict=True)]
    if split and split.earned_by_counting:
        result.append(("  earned by counting", _signed(split.earned_by_counting)))
    costliest = [(sentence_case(category), format_cost(cost)) for category, cost in game.costliest]
    sections = [
        Section("Accuracy", play),
        Section("Where the result came from", [*result, ("In all", _signed(game.net))], "Credits"),
        Section(game.tutor.COSTLIEST, costliest, "Credits lost"),
    ]
    return [section for section in sections if section.rows]


def results(game: GameStats) -> Section:
    rows = []
    if game.staked:
        rows += [
            ("Rounds with a profit", f"{game.wins:,} of {game.rounds:,}"),
            ("Average result", _signed(round(game.net / game.rounds))),
            ("Returned, of each 100 bet", f"{100 * game.returned / game.staked:,.2f}"),
        ]
    if game.rounds and (score := game.game.SCORE):
        rows.append((f"{score}, on average", f"{game.score / game.rounds:.1f}"))
    return Section("Results", rows)


def records(game: GameStats) -> Section:
    bests, game_type = game.bests, game.game
    rows = []
    if hand := bests.hand:
        rows.append(("Best hand", game_type.outcome_label(hand.outcome)))
        rows.append((f"  {_day(hand.last)}", hand.cards))
    if win := bests.win:
        rows.append((f"Biggest win, {_day(win)}", format_credits(win.net, signed=True)))
    if game.rounds and game_type.SCORE:
        rows.append((f"Most {game_type.SCORE.lower()}", f"{bests.score:,}"))
    if game.record and game.record.decisions:
        rows.append(("Longest run without a mistake", f"{bests.longest_run:,}"))
        rows.append(("Present run", f"{bests.run:,}"))
    return Section("Records", rows)


def drills(game: GameStats) -> Section:
    asked, missed = game.progress.drills
    return Section(
        "Drills", [("Right answers in drills", _accuracy(asked, missed))] if asked else []
    )


def sections(game: GameStats, split: Split | None) -> list[Section]:
    """All that there is to say in pairs of a label and a figure."""
    played = [results(game), records(game), hands(game), *coaching(game, split)]
    return [each for each in (*(played if game.rounds else ()), drills(game)) if each.rows]


def wins(game: GameStats) -> Grid:
    rows: list[tuple[str, ...]] = [
        (
            name,
            *(f"{n:,}" for n in (each.rounds, each.wins, each.hinted_wins)),
            *(f"{n:,}" for n in (each.streak, each.longest_streak)),
            _NONE if each.best_seconds is None else duration(each.best_seconds),
            str(each.fewest_moves or _NONE),
        )
        for name, each in game.attempts.items()
    ]
    columns = ("", "Deals", "Won", "Hinted", "Streak", "Longest", "Time", "Moves")
    return Grid("Wins, best time and fewest moves", columns, rows)


def grids(game: GameStats) -> list[Grid]:
    return [each for each in (wins(game), by_week(game), by_table(game)) if each.rows]


def by_week(game: GameStats) -> Grid:
    """The latest first."""
    rows = [
        (_date(monday), *_figures(game, played), *_drilled(game, answers))
        for monday, played, answers in reversed(game.progress.weeks)
    ]
    columns = (*_COACHED, "Drills") if game.record else _UNCOACHED
    return Grid("Week by week", ("Week of", *columns), rows)


def by_table(game: GameStats) -> Grid:
    rows = [(name, *_figures(game, played)) for name, played in game.progress.tables.items()]
    columns = _COACHED if game.record else _UNCOACHED
    return Grid("By machine or table", ("", *columns), rows)


def _figures(game: GameStats, played: Tally) -> tuple[str, ...]:
    rounds, net = f"{played.rounds:,}", format_credits(played.net, signed=True)
    if game.record is None:
        return rounds, format_credits(played.staked), net
    cost = _NONE if played.cost_per_100 is None else format_cost(played.cost_per_100 * CREDIT)
    return rounds, net, _accuracy(played.decisions, played.mistakes), cost


def _drilled(game: GameStats, answers: Answers) -> tuple[str, ...]:
    return (_accuracy(*answers),) if game.record else ()


def _accuracy(asked: int, missed: int) -> str:
    """A percentage only of a hundred or more, rounded down: 100% means no mistake at all."""
    if asked < 100:
        return f"{asked - missed} of {asked}" if asked else _NONE
    return f"{100 * (asked - missed) // asked}% of {asked:,}"


def _share(part: int, whole: int) -> str:
    return f"{part:,} {part / whole:>7.1%}"


def _day(played: Round) -> str:
    return _date(date.fromtimestamp(played.ended_at))


def _date(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def _signed(amount: Money) -> str:
    return f"{amount / CREDIT:{'+' if amount else ''},.2f}"
