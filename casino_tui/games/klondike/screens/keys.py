"""The commands of the Klondike table."""

from typing import Final

from casino_tui.games.klondike.screens.layout import HOME_KEY
from casino_tui.games.klondike.screens.signs import deal_key
from casino_tui.games.klondike.state.auto_home import ready_piles
from casino_tui.games.klondike.state.piles import STOCK, WASTE
from casino_tui.games.klondike.state.view import Turn, Undo
from casino_tui.ui.commands import MAIN, AnyCommand, Bar, Command
from casino_tui.ui.tables.table_screen import DEAL, LEAVING, RULES, between_rounds, in_round

COMMANDS: Final[tuple[AnyCommand, ...]] = (
    DEAL._replace(relabel=lambda screen: deal_key(screen.table.rules).label),
    Command(
        "b",
        "go_back",
        "Go back",
        "Go back to where it could be won",
        lambda screen: screen.adviser.moves_back,
    ),
    Command(
        "enter,down",
        "use_cursor",
        "Pick or put",
        "Pick up or put down, at the cursor",
        lambda screen: in_round(screen) and screen.cursor,
        Bar.IF_ROOM,
    ),
    Command(
        "1 2 3 4 5 6 7",
        "pile({})",
        "Pick",
        "Pick up a column, or put down",
        in_round,
        args="1234567",
        relabel=lambda screen: "Put down" if screen.held else "Pick",
    ),
    Command(
        MAIN,
        "turn",
        "Turn",
        "Turn the stock",
        lambda screen: screen.allows(Turn()) and not screen.held,
        relabel=lambda screen: "Turn" if screen.view.down[STOCK] else "Redeal",
    ),
    Command(
        "right left", "move({})", "Move", "Move a cursor over the piles", in_round, Bar.IF_ROOM
    ),
    Command("up", "cursor_home", "Up home", "Send the cursor's card home", in_round, Bar.NEVER),
    Command("c", "hint", "Hint", "Hint: a useful move", in_round),
    Command(
        "c",
        "watch",
        "Show me",
        "Watch how a lost deal could be won",
        lambda screen: (review := screen.review()) and review.line,
    ),
    Command(
        "g",
        "give_up",
        "Give up",
        "Give up this deal",
        in_round,
        relabel=lambda screen: "End deal" if screen.view.is_dead_end else "Give up",
    ),
    Command(
        "w",
        "pile('w')",
        "Waste",
        "Pick up the last card turned",
        lambda screen: in_round(screen) and screen.view.up[WASTE],
        Bar.IF_ROOM,
    ),
    Command(
        HOME_KEY,
        "home",
        "Home",
        "Send a card home",
        lambda screen: in_round(screen) and ready_piles(screen.view),
    ),
    Command(
        "a s d f",
        "pile({})",
        "From home",
        "Bring a card back from home",
        in_round,
        Bar.NEVER,
        "asdf",
    ),
    Command("u,backspace", "undo", "Undo", "Undo a move", lambda screen: screen.allows(Undo())),
    Command(
        "p",
        "replay",
        "Same deal",
        "The last deal again, for no stakes",
        lambda screen: between_rounds(screen) and screen.view.can_replay,
    ),
    Command(
        "r", "choose_game", "Game", "Winnable, Vegas stakes or relaxed", between_rounds, Bar.IF_ROOM
    ),
    Command(
        "d",
        "deal_of_the_day",
        "Daily",
        "The deal of the day, for no stakes",
        between_rounds,
        Bar.IF_ROOM,
    ),
    RULES._replace(help="Draw, stakes, automatic moves"),
    *LEAVING,
)
