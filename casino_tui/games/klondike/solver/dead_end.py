"""Whether a table has any move left that gets somewhere."""

from casino_tui.games.klondike.solver.cardsets import each
from casino_tui.games.klondike.solver.position import Board, Puzzle
from casino_tui.games.klondike.solver.tableau import landings, rearrangements


def is_dead_end(puzzle: Puzzle) -> bool:
    """No series of moves turns a card up, plays one from the talon, or gets more cards home.

    It stops short of turning a card up, so which cards are face down makes no difference.
    """
    board = Board(puzzle)
    reached = [(board.start, board.home)]
    for position, home in reached:
        for way in rearrangements(board, position, home):
            if way.bit_count() > board.home.bit_count():
                return False
            for card in (*each(position.bases), *board.in_reach(position)):
                for landed, _ in landings(board, position, way, card):
                    if card & board.talon or board.depth[card]:
                        return False
                    # It only empties a column, which may yet be of use.
                    if (after := (board.release(position, card), landed)) not in reached:
                        reached.append(after)
    return True
