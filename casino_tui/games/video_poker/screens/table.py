"""The keys of the video poker machine."""

from functools import partial

from casino_tui.coach.tutor import StudySettings
from casino_tui.engine.game import Deal
from casino_tui.engine.holding import Draw, Hold
from casino_tui.games.video_poker.coach.analysis import (
    check_file,
    short_bet_notice,
    unlikely_return,
)
from casino_tui.games.video_poker.coach.cards import strategy_card
from casino_tui.games.video_poker.coach.tutor import TUTOR
from casino_tui.games.video_poker.paytables.machines import too_unlikely
from casino_tui.games.video_poker.screens import wins
from casino_tui.games.video_poker.screens.painter import PokerFrame, paint_machine
from casino_tui.games.video_poker.screens.wins import Win
from casino_tui.games.video_poker.state.game import VideoPoker
from casino_tui.games.video_poker.state.paytable import COINS
from casino_tui.games.video_poker.state.rules import PokerRules
from casino_tui.games.video_poker.state.view import HoldDecision, Phase, PokerMove, PokerView
from casino_tui.games.video_poker.strategy.card import Level
from casino_tui.ui.commands import MAIN, MORE_OR_LESS, Command
from casino_tui.ui.paint.canvas import Text
from casino_tui.ui.question import Question
from casino_tui.ui.tables.coach_panel import COACHING, CoachedTable, CoachPanel
from casino_tui.ui.tables.holdable import HOLD
from casino_tui.ui.tables.table_screen import DEAL, LEAVING, RULES, between_rounds, in_round

_SHORT_BETS = "poker.short-coins"
_CELEBRATIONS = {Win.GOOD: 0.9, Win.GREAT: 1.6, Win.JACKPOT: 4}  # seconds


class PokerScreen(CoachedTable[PokerRules, PokerMove, PokerView, HoldDecision, PokerFrame]):
    COMMAND_LIST = (
        DEAL,
        HOLD._replace(when=in_round),
        Command(MAIN, "draw", "Draw", "Replace the cards not held", in_round),
        Command(MORE_OR_LESS, "raise_bet({})", "Bet", "Change the bet", between_rounds),
        Command("m", f"bet({COINS[-1]})", "Max", "Bet the most, 5", between_rounds),
        RULES._replace(label="Machine", help="Choose a machine, and hands"),
        *COACHING,
        Command("b", "card", "Strategy", "The strategy card for this machine"),
        *LEAVING,
    )
    AFTER_A_DEAL = "Hold cards with 1 to 5, or wait a moment and press again to draw five."
    RULES_HELP = (
        "You are dealt five cards. Hold any of them, and the rest are replaced from the same deck. "
        "Only the final hand is paid, by its best line on the pay table. A pay includes your bet, "
        "so a pay of 1 for each credit gives your money back.",
        "An ace is high or low, but a straight does not turn the corner. On most tables a royal "
        "flush pays far more at a bet of 5. A card marked WILD stands for any other.",
        "With several hands, your holds apply to them all, and each hand draws from its own copy "
        "of the rest of the pack.",
    )

    def __init__(self) -> None:
        super().__init__(VideoPoker, paint_machine)
        self.coach = CoachPanel(self)
        self._jackpot_is_up = self._jackpot_was_up = False
        self._knows_short_bets = self.profile.notices.was_shown(_SHORT_BETS)
        self._chose_bet = "bet" in self.profile.launch_options.flags
        self._notice: dict[int | None, str] = {}  # by the round during which it is on show

    def frame(self) -> PokerFrame:
        celebration = self.animation.celebration
        if celebration is None and self._jackpot_is_up and not self.animation.is_behind:
            celebration = 1  # its last picture stays until a key
        study, coach = self._study(), self.coach.frame(self._short_bet_notice() or self._assumed())
        level = Level(study.grade_by)
        card = self.profile.coach.compute(strategy_card, study.rules.table, study.coins, level)
        return PokerFrame(self.view, study.coins, in_round(self), celebration, coach, card)

    def status(self) -> Text:
        if self.view.phase is Phase.READY and (
            payback := self.profile.coach.compute(unlikely_return, self.view.rules.table)
        ):
            return f"{too_unlikely(payback)} Press t to see why."
        return wins.status(self.view)

    def celebration_for(self, view: PokerView) -> float:
        return _CELEBRATIONS.get(wins.win_of(view), 0)

    def play(self, move: Deal | PokerMove) -> None:
        super().play(move)
        self._jackpot_is_up = wins.win_of(self.animation.now.view) is Win.JACKPOT

    def before_action(self) -> None:
        super().before_action()
        self._jackpot_was_up, self._jackpot_is_up = self._jackpot_is_up, False

    def prepare(self) -> None:
        self.coach.prepare(self._study())

    def open_rules(self) -> None:
        self.open("machines", rules=self.table.rules, coins=self._coins, save=self.change_rules)

    def close_panel(self) -> bool:
        return self._jackpot_was_up or self.coach.close_hint()

    def on_screen_resume(self) -> None:
        if self.table.follow_files() and not self.table.in_round:
            self.change_rules()
            self.casino.redraw()

    def action_deal(self) -> None:
        self.table.follow_files()  # so that new pays are shown before a stake is taken
        check_file(self.table.rules.table)
        super().action_deal()

    def action_draw(self) -> None:
        decision, view = self.table.decision(), self.view
        assert decision
        draw = partial(self.coach.decide, Draw(), decision.choice(view.held))
        if (hand := view.hands[0]).pay and not view.held:
            asked = f"{hand.name} pays as it is, and you are holding nothing. Throw it all away?"
            self.ask(Question("Nothing is held", asked, "Draw five", "Keep it"), draw)
        else:
            draw()

    def action_hold(self, slot: int) -> None:
        self.play(Hold(slot))

    def action_bet(self, coins: int) -> None:
        self.table.set_bet(coins)
        self._chose_bet = True
        self.profile.coach.cancel_computing()  # the last bet's card is no longer wanted

    def action_raise_bet(self, by: int) -> None:
        self.action_bet(self._coins + by)

    def action_card(self) -> None:
        self.table.mark_hinted()
        decision, focus = self.table.decision(), self.coach.frame().in_focus
        cards = decision.cards if decision else focus.situation.cards if focus else ()
        self.open("strategy card", study=self._study(), cards=cards)

    def action_skip(self) -> None:
        """A click on a celebration ends it, as any action does."""

    def _study(self) -> StudySettings[PokerRules]:
        grade_by = self.profile.coach.grading[VideoPoker.NAME]
        return StudySettings(TUTOR, self.view.rules, self._coins, grade_by)

    def _assumed(self) -> str:
        """What was assumed about a machine from the command line, until it is first played."""
        is_new = self.view.phase is Phase.READY
        return self.profile.launch_options.assumed(self.view.rules) if is_new else ""

    def _short_bet_notice(self) -> str:
        """Told once, of a bet that the player chose, and on show until that hand is drawn."""
        view = self.view
        is_chosen = self._chose_bet or view.coins != VideoPoker.OPENING_BET
        is_short = self.table.in_round and view.coins < COINS[-1]
        if is_chosen and is_short and not self._knows_short_bets:
            notice = self.profile.coach.compute(short_bet_notice, view.rules.table, view.coins)
            if notice:
                self._knows_short_bets, self._notice = True, {self.table.round_id: notice}
                self.profile.notices.mark_shown(_SHORT_BETS)
        return self._notice.get(self.table.round_id, "")

    @property
    def _coins(self) -> int:
        return self.view.coins if self.table.in_round else self.table.bets[0]
