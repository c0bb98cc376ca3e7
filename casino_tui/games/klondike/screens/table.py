"""The Klondike table: dealing, hints, and the end of a deal."""

from datetime import date

from casino_tui.engine.game import Deal, IllegalMove
from casino_tui.games.klondike.coach.adviser import Adviser
from casino_tui.games.klondike.coach.review import Review, review
from casino_tui.games.klondike.screens import wording
from casino_tui.games.klondike.screens.choose import ChooseGame
from casino_tui.games.klondike.screens.handling import CardHandling
from casino_tui.games.klondike.screens.keys import COMMANDS
from casino_tui.games.klondike.screens.painter import KlondikeFrame, Marks
from casino_tui.games.klondike.screens.watch import WatchScreen
from casino_tui.games.klondike.solver.deals import deal_of_the_day, find_next_deals
from casino_tui.games.klondike.state.view import (
    CardMove,
    GiveUp,
    KlondikeMove,
    KlondikeView,
    Phase,
    Replay,
    Undo,
)
from casino_tui.ui.paint.canvas import Text
from casino_tui.ui.tables.table_screen import BIG_WIN, between_rounds, in_round

_ASKED_WHICH_GAME = "klondike.which-game"
_CLOCK_TICK = 10  # seconds; the clock shows whole minutes


class KlondikeScreen(CardHandling):
    COMMAND_LIST = COMMANDS
    AFTER_A_DEAL = "Here is your deal. In a moment, space turns the stock."
    RULES_HELP = (
        "Bring each suit home to its foundation, from ace to king. Columns build down in "
        "alternating colours, and only a king fills an empty one. Press one pile's key and then "
        "another's: as much of the run moves as fits. The same key twice puts it back.",
        "Cards turned from the stock lie on the waste, whose top card plays. One trip through "
        "the stock is a pass.",
        "At Vegas stakes a deal costs 52 and each card home pays 5. You have three passes at "
        "draw 3, or one at draw 1, and undo stops at a card turned up. Winnable and relaxed "
        "games are free and have no such limits, and their hints know the hidden cards.",
    )

    def __init__(self) -> None:
        super().__init__()
        self.adviser = Adviser(self.profile.coach, self.table)
        self._wants_hint = self._wanted_hint = False  # now, and until the present action

    def frame(self) -> KlondikeFrame:
        advice = self.adviser.advice() if self._wants_hint else None
        marks = self.marks_in_hand() or Marks.of(self.view, advice and advice.move)
        return KlondikeFrame(
            view=self.view,
            marks=marks._replace(cursor=self.cursor if in_round(self) else None),
            seconds=int(self.table.seconds),
            next_rules=self.table.rules,
            drag=self.drag,
            celebration=self.animation.celebration,
            review=self.review(),
            is_on_a_winning_line=self.adviser.knows_a_win(self.view),
            moves_back=self.adviser.moves_back,
        )

    def heading(self) -> tuple[str, str]:
        return self.table.game_type.TITLE, wording.title(self.view)

    def status(self) -> Text:
        if self.view.phase is Phase.PLAYING and not self.table.in_round:
            return "The rest plays itself."
        if self._wants_hint:
            return wording.hint(self.view, self.adviser.advice())
        return self.where_to(self.held) if self.held else wording.status(self.view)

    def review(self) -> Review | None:
        """Of a deal that is lost, once the solver has finished."""
        if not self.view.phase.is_lost:
            return None
        return self.profile.coach.compute(review, self.table.snapshot)

    def hinted_move(self) -> CardMove | None:
        advice = self.adviser.advice() if self._wanted_hint else None
        return advice.move if advice else None

    def celebration_for(self, view: KlondikeView) -> float:
        return BIG_WIN if view.phase is Phase.WON else 0

    def prepare(self) -> None:
        if between_rounds(self):
            self.profile.coach.compute(find_next_deals, self.table.snapshot, date.today())

    def change_rules(self, **changes: object) -> None:
        super().change_rules(**changes)
        self.prepare()

    def close_panel(self) -> bool:
        return super().close_panel() or self._wanted_hint

    def before_action(self) -> None:
        super().before_action()
        self._wanted_hint, self._wants_hint = self._wants_hint, False

    def play(self, move: Deal | KlondikeMove) -> None:
        super().play(move)
        self.profile.coach.cancel_computing()  # it was about the table before this move

    def action_deal(self) -> None:
        if self.table.in_round:
            self.action_turn()
        else:
            super().action_deal()

    def action_replay(self) -> None:
        self.play(Replay())

    def action_deal_of_the_day(self) -> None:
        self.play(deal_of_the_day(date.today()))

    def action_choose_game(self) -> None:
        if self.table.in_round:
            raise IllegalMove("The game cannot change until this deal is over.")
        self.app.push_screen(ChooseGame(self, self.change_rules))

    def action_undo(self) -> None:
        self.play(Undo())

    def action_hint(self) -> None:
        self.need_a_deal()
        self.table.mark_hinted()
        self.held, self._wants_hint = None, True

    def action_go_back(self) -> None:
        self.need_a_deal()
        if not (moves := self.adviser.moves_back):
            raise IllegalMove("b goes back only when a hint finds the deal lost. Press u to undo.")
        self.play(Undo(moves))
        self._wants_hint = True

    def action_watch(self) -> None:
        if (found := self.review()) and found.line:
            self.app.push_screen(WatchScreen(found))

    def action_give_up(self) -> None:
        self.need_a_deal()
        self.held = None
        if self.view.is_dead_end:
            self.play(GiveUp())
        else:
            self.ask(wording.before_giving_up(self.view), lambda: self.play(GiveUp()))

    def on_mount(self) -> None:
        self.set_interval(_CLOCK_TICK, self._show_the_time)
        notices, is_from_the_lobby = self.profile.notices, self.profile.launch_options.game is None
        if is_from_the_lobby and self.table.is_new and not notices.was_shown(_ASKED_WHICH_GAME):
            notices.mark_shown(_ASKED_WHICH_GAME)
            self.action_choose_game()

    def on_screen_resume(self) -> None:
        self.table.clock.start()

    def on_screen_suspend(self) -> None:
        self.table.clock.stop()

    def _show_the_time(self) -> None:
        if self.is_active and self.table.in_round:
            self.redraw()
