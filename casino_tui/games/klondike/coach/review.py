"""Whether a deal can be won, and if not, the last moment at which it could."""

from collections.abc import Sequence
from typing import NamedTuple

from casino_tui.core.long_work import Interruptible
from casino_tui.games.klondike.coach.lines import Ply, follow
from casino_tui.games.klondike.solver.search import Verdict, solve
from casino_tui.games.klondike.state.game import Klondike
from casino_tui.games.klondike.state.view import KlondikeView

_PATIENCE = 80_000  # positions for each table that is asked about: about two seconds


class Review(NamedTuple):
    """None stands for what the solver could not settle."""

    winnable: bool | None  # as the cards lie now
    was_winnable: bool | None  # as they were dealt
    moves_back: int = 0  # to the last table that is known to be winnable
    line: Sequence[Ply] = ()  # wins from there
    ending: KlondikeView | None = None  # the table after that line
    losing_move: Ply | None = None  # the one made there, if it is proved to have lost


def advise(snapshot: str) -> Interruptible[Review]:
    """For a hint, which looks back only from a table that is lost."""
    return _review(Klondike.restore(snapshot), in_doubt_look_back=False)


def review(snapshot: str) -> Interruptible[Review]:
    """For a deal that is over."""
    return _review(Klondike.restore(snapshot), in_doubt_look_back=True)


def _review(game: Klondike, *, in_doubt_look_back: bool) -> Interruptible[Review]:
    verdicts: dict[int, Verdict] = {}

    def can_win(moves_back: int) -> Interruptible[bool | None]:
        if moves_back not in verdicts:
            verdicts[moves_back] = yield from solve(game.before(moves_back).puzzle(), _PATIENCE)
        return verdicts[moves_back].winnable

    now = yield from can_win(0)
    if now is None and not in_doubt_look_back:
        return Review(None, None)
    won, lost = 0 if now else len(game.trail), 0
    if not (yield from can_win(won)):
        # A deal that an earlier release saved may lack its first moves.
        is_whole = game.before(won).puzzle() == game.as_dealt().puzzle()
        at_first = verdicts[won].winnable
        return Review(False if at_first is False else now, at_first if is_whole else None)

    # Every table before a winnable one is winnable too, so halving finds the last.
    while won - lost > 1:
        middle = (won + lost) // 2
        won, lost = (middle, lost) if (yield from can_win(middle)) else (won, middle)
    table, line = game.before(won), []
    for ply in follow(table, verdicts[won].plays):
        line.append(ply)
        yield
    is_proved = verdicts[lost].winnable is False
    losing = Ply(line[0].view, game.before(lost).last_move()) if is_proved else None
    return Review(False if is_proved else now, True, won, line, table.view(), losing)
