"""The screen of any game: it turns keys into moves, and shows the frames that come back."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar, Final, Generic, TypeAlias

from casino_tui.coach.learn import was_done
from casino_tui.coach.tutor import FIRST_LESSON
from casino_tui.core.money import Money, format_credits
from casino_tui.engine.game import Deal, DecisionT, Game, IllegalMove, MoveT, RulesT, ViewT
from casino_tui.engine.table import TableFrame
from casino_tui.records.sitting import Sitting
from casino_tui.ui.canvas_screen import CanvasScreen, FrameT, Painter
from casino_tui.ui.commands import BACK, HELP, MAIN, OPTIONS, PALETTE, QUIT, Bar, Command
from casino_tui.ui.open_profile import GRANT
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.bars import Key, press
from casino_tui.ui.paint.canvas import Canvas, Text, runs, width_of
from casino_tui.ui.paint.surface import Scene
from casino_tui.ui.question import Confirm, Question
from casino_tui.ui.tables.animation import FramePlayer


def in_round(screen: "AnyTableScreen") -> bool:
    """As it is shown: the end of a round must not be told before its cards are."""
    return screen.table.in_round or screen.animation.is_behind


def between_rounds(screen: "AnyTableScreen") -> bool:
    return not in_round(screen)


def _has_lesson(screen: "AnyTableScreen") -> bool:
    return screen.table.game_type.NAME in screen.profile.with_lessons


BIG_WIN: Final = 2  # seconds: a celebration this long is not dismissed by a key meant for the deal

DEAL: Final = Command(MAIN, "deal", "Deal", "Deal a round", between_rounds)
RULES: Final = Command("t", "rules", "Rules", "The rules of this table", between_rounds)
LESSON: Final = Command(
    "i", "open_lesson", "Lesson", "How to play, step by step", _has_lesson, Bar.NEVER
)
LEAVING: Final = (LESSON, OPTIONS, HELP, BACK._replace(label="Lobby"), QUIT, PALETTE)

_INVITATION = f"Press {LESSON.shown} for a one-minute lesson"
_OFFER: Final[Text] = [
    ("New here? ", styles.TEXT.bold),
    (f" {_INVITATION} ", styles.HIGHLIGHT),
    (" or space to play.", styles.TEXT),
]


class TableScreen(CanvasScreen[FrameT], Generic[RulesT, MoveT, ViewT, DecisionT, FrameT]):
    """Make the frame from `self.view`. A refused move raises, and its reason is shown."""

    AFTER_A_DEAL: ClassVar[str] = ""  # for a player who presses the main button again at once

    def __init__(
        self, game: type[Game[RulesT, MoveT, ViewT, DecisionT]], painter: Painter[FrameT]
    ) -> None:
        super().__init__(painter)
        self.table = self.profile.table(game)
        self.animation = FramePlayer(self, self.casino.redraw, self._look())
        self.sitting = Sitting(self.profile.db, game)
        self._result_is_up = False
        self._offer = self.remark = _OFFER if self._is_first_time() else ""
        if self.table.rules_differ and self.profile.launch_options.flags:
            self.remark = "This round goes on under the rules that it was dealt with."

    @property
    def view(self) -> ViewT:
        """The table as it is shown, which during an animation is behind the game."""
        return self.animation.shown.view

    def celebration_for(self, view: ViewT) -> float:
        """How many seconds the end of a round deserves."""
        return 0

    def prepare(self) -> None:
        """Begin any work that the next key may need."""

    def close_panel(self) -> bool:
        """Close whatever is open at the table. Whether there was anything."""
        return False

    def heading(self) -> tuple[str, str]:
        return self.table.game_type.TITLE, self.table.round_rules.title()

    def farewell(self) -> str:
        self.profile.coach.save_grades()
        return self.sitting.summary(with_grades=self.profile.settings.coach != "off")

    def shown_balance(self) -> Money:
        return self.animation.shown.balance

    def scene(self) -> Scene:
        return partial(_with_offer, super().scene()) if self._offer else super().scene()

    def key_bar(self) -> list[Key]:
        offered = [Key(LESSON.shown, LESSON.label)] if self._offer else []
        return [*offered, *super().key_bar()]

    def allows(self, move: Deal | MoveT) -> bool:
        return self.table.refusal(move) is None

    def play(self, move: Deal | MoveT) -> None:
        animated = self.profile.settings.animation
        played = self.profile.coach.play(self.table, move, frames=animated)
        now, self._result_is_up = self._look(), not self.table.in_round
        celebration = self.celebration_for(now.view) if self._result_is_up else 0
        if animated:
            self.animation.play(played.frames, now, celebration)
        else:
            self.animation.skip_to(now)
        # After the frame, so that the worker does not take the processor from it.
        self.call_after_refresh(self.prepare)
        if isinstance(move, Deal):
            self.guard_main_button(self.AFTER_A_DEAL if self.table.in_round else "")
        elif celebration >= BIG_WIN:
            self.guard_main_button()

    def ask(self, question: Question, then: Callable[[], object]) -> None:
        self.app.push_screen(Confirm(self, question, then))

    def change_rules(self, **changes: object) -> None:
        self.table.change_rules(**changes)
        self.animation.skip_to(self._look())

    def open_rules(self) -> None:
        self.open("rules", current=lambda: self.table.rules, save=self.change_rules)

    def before_action(self) -> None:
        super().before_action()
        self.remark = self._offer  # it outlasts a question that the table asks first
        self.animation.skip_to(self.animation.now)

    def refuse(self, reason: str) -> None:
        super().refuse(reason)
        # A key too many must not wipe out the result of the round.
        both = [*runs(self.status()), (" ", styles.TEXT), *runs(self.remark)]
        if self._result_is_up and width_of(both) <= self.size.width - 2:
            self.remark = both

    async def run_action(self, action: Any, *args: Any, **options: Any) -> None:
        self._offer = self.remark = ""
        await super().run_action(action, *args, **options)

    async def action_key(self, key: str) -> None:
        if self.animation.celebration_length >= BIG_WIN and key in MAIN.split(","):
            with self.acting():  # which skips it
                self.guard_main_button()
        else:
            await super().action_key(key)

    def action_deal(self) -> None:
        """Open a round at the chosen bets, or offer more credits to a player who is broke."""
        if self.table.rules_differ and not self.table.in_round:
            # No stake is taken for a table that the player has not seen.
            self.change_rules()
            self.remark = f"Now {self.table.rules.summary()}. Space deals."
            self.guard_main_button(f"Now {self.table.rules.summary()}.")
        elif self.table.is_broke:
            self._offer_credits()
        else:
            self.play(Deal(self.table.bets))

    def action_rules(self) -> None:
        if self.table.in_round:
            raise IllegalMove("The table cannot change until this round is over.")
        self.open_rules()

    def action_open_lesson(self) -> None:
        if not _has_lesson(self):
            raise IllegalMove("There is no lesson at this table.")
        self.open("lesson", path=self.profile.path(self.table.game_type.NAME), step=FIRST_LESSON)

    def action_back(self) -> None:
        if not self.close_panel():
            super().action_back()

    def on_mount(self) -> None:
        if self._offer:  # after the frame, which must not wait for the disk
            self.call_after_refresh(self.profile.notices.mark_shown, self._offer_notice)

    def on_screen_resume(self) -> None:
        self.prepare()
        # The key that led here, or closed a dialog, may still be down.
        if self.casino.last_press.key in (*MAIN.split(","), "y", "n"):
            self.guard_last_key()

    @property
    def _offer_notice(self) -> str:
        return f"{self.table.game_type.NAME}.lesson-offered"

    def _is_first_time(self) -> bool:
        """Whoever sets the table from the command line knows the game already."""
        profile, game = self.profile, self.table.game_type.NAME
        options = profile.launch_options
        if options.is_practice or (options.flags and options.game == game):
            return False
        return (
            _has_lesson(self)
            and self.table.is_new
            and not profile.notices.was_shown(self._offer_notice)
            and not was_done(profile.db, game, FIRST_LESSON)
        )

    def _look(self) -> TableFrame[ViewT]:
        return TableFrame(self.table.view(), self.table.balance)

    def _offer_credits(self) -> None:
        offer = (
            f"You have {format_credits(self.table.balance)}, which is too little to play here. "
            f"Take {format_credits(GRANT)} more? They never count as winnings."
        )
        self.ask(Question("Out of credits", offer, "Top up", "Not now"), self._top_up)

    def _top_up(self) -> None:
        self.profile.top_up()
        self.animation.skip_to(self._look())
        self.remark = f"Here are {format_credits(GRANT)} credits. Press space to deal."


def _with_offer(table: Scene, canvas: Canvas) -> None:
    table(canvas)
    if button := canvas.place_of(_INVITATION):
        canvas.on_click(button, press(LESSON.keys))


AnyTableScreen: TypeAlias = TableScreen[Any, Any, Any, Any, Any]
