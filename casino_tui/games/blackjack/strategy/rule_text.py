"""The chart's rules as players say them: "Stay on 13 to 16 against 2 to 6."

A saying is the block of like cells around the one in hand, so it is true at any table.
"""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import TypeAlias

from casino_tui.core.words import listed
from casino_tui.games.blackjack.state.actions import PLAYS, Action, PlayDecision
from casino_tui.games.blackjack.strategy.chart import ROWS, UPS, Cell, Chart, cell_for, rank_of

MoveIn: TypeAlias = Callable[[Cell], Action]  # what a cell says, given the moves that are open

_VERBS = {Action.STAND: "stay on", Action.PLAY_ON: "play on with"}


def saying(chart: Chart, decision: PlayDecision, chosen: Action) -> str:
    """The rule that a choice keeps or breaks, with no capital and no full stop."""
    if decision.is_insurance:
        return f"never take {'even money' if decision.is_even_money else 'insurance'}"
    cell, move = cell_for(decision), chart.move(decision)
    first_choice = chart.plays(cell)[0]
    open_plays: Sequence[Action] = PLAYS
    proviso = ""
    if move is Action.PLAY_ON:
        open_plays = decision.allowed
    elif move is not first_choice:
        open_plays = tuple(play for play in PLAYS if play is not first_choice)
        proviso = f" when you cannot {first_choice}"

    def read(cell: Cell) -> Action:
        return chart.move_in(cell, open_plays)

    total = cell.as_total
    if read(total) is not move:
        return _of_pair(cell, read) + proviso
    if Action.SPLIT in decision.allowed and chosen in (Action.SPLIT, move):
        return f"{move.label.lower()}, and {_when_to_split(cell, read)}"
    return _of_total(total, read) + proviso


def saying_in(chart: Chart, cell: Cell) -> str:
    """The rule of a cell, for a hand that may make any play."""

    def read(cell: Cell) -> Action:
        return chart.move_in(cell, PLAYS)

    total = cell.as_total
    return _of_total(total, read) if read(total) is read(cell) else _of_pair(cell, read)


def _of_total(cell: Cell, read: MoveIn) -> str:
    move = read(cell)

    def ups_at(total: int) -> list[int]:
        return _run(UPS, cell.up, lambda up: read(Cell(cell.kind, total, up)) is move)

    ups, rows = ups_at(cell.total), ROWS[cell.kind]
    totals = _run(rows, cell.total, lambda total: ups_at(total) == ups)
    if len(totals) > 1 and totals[-1] == rows[-1]:
        hands = f"{totals[0]} or more"
    elif len(totals) > 2 and totals[0] == rows[0]:
        hands = f"{totals[-1]} or less"
    else:
        hands = listed(_span([str(total) for total in totals]))
    # Only soft hands are called so, except where "always" might be taken to cover them.
    named = cell.kind == "soft" or (len(ups) == len(UPS) and totals[-1] > 11)
    return _sentence(move, f"{cell.kind} {hands}" if named else hands, ups)


def _of_pair(cell: Cell, read: MoveIn) -> str:
    ups = [up for up in UPS if read(cell._replace(up=up)) is read(cell)]
    return _sentence(read(cell), rank_of(cell.total).plural, ups)


def _when_to_split(cell: Cell, read: MoveIn) -> str:
    ups = [up for up in UPS if read(cell._replace(up=up)) is Action.SPLIT]
    pair = rank_of(cell.total).plural
    return f"split {pair} only against {_up_cards(ups)}" if ups else f"never split {pair}"


def _sentence(move: Action, hands: str, ups: Sequence[int]) -> str:
    rule = f"{_VERBS.get(move, move)} {hands}"
    return f"always {rule}" if len(ups) == len(UPS) else f"{rule} against {_up_cards(ups)}"


def _run(items: Sequence[int], around: int, alike: Callable[[int], bool]) -> list[int]:
    """The unbroken run of like items around one of them; none if that one is unlike."""
    runs = (list(run) for fits, run in groupby(items, alike) if fits)
    return next((run for run in runs if around in run), [])


def _up_cards(ups: Sequence[int]) -> str:
    """Such as 2 to 6, 8 and 9; or a ten."""
    if len(ups) == 1:
        return up_card(ups[0])
    runs = (run for fits, run in groupby(UPS, ups.__contains__) if fits)
    names = (["ace" if up == 1 else str(up) for up in run] for run in runs)
    return listed([words for run in names for words in _span(run)])


def up_card(up: int) -> str:
    return {1: "an ace", 8: "an 8", 10: "a ten"}.get(up, f"a {up}")


def _span(names: list[str]) -> list[str]:
    return [f"{names[0]} to {names[-1]}"] if len(names) > 2 else names
