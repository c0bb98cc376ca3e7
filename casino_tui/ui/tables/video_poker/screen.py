"""The keys of the video poker machine."""

from functools import partial

from casino_tui.core.money import format_credits
from casino_tui.games.holding import Draw, Hold
from casino_tui.games.video_poker.game import VideoPoker
from casino_tui.games.video_poker.paytable import COINS
from casino_tui.games.video_poker.rules import PokerRules
from casino_tui.games.video_poker.view import HoldDecision, Phase, PokerMove, PokerView
from casino_tui.ui.commands import MAIN, MORE_OR_LESS, Command
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.canvas import Text
from casino_tui.ui.question import Question
from casino_tui.ui.tables.coach import COACHING, CoachPanel
from casino_tui.ui.tables.table import DEAL, LEAVING, RULES, TableScreen, between_rounds, in_round
from casino_tui.ui.tables.video_poker.felt import PokerFrame, paint_machine


class PokerScreen(TableScreen[PokerRules, PokerMove, PokerView, PokerFrame]):
    COMMAND_LIST = (
        DEAL,
        Command("1 2 3 4 5", "hold({})", "Hold", "Hold a card, or let it go", in_round),
        Command(MAIN, "draw", "Draw", "Replace the cards not held", in_round),
        Command(
            MORE_OR_LESS, "raise_bet({})", "Bet", "Change the bet", between_rounds, args=(1, -1)
        ),
        Command("m", f"bet({COINS[-1]})", "Max", "Bet the most, 5", between_rounds),
        RULES._replace(label="Machine", help="Choose a machine, and hands"),
        *COACHING,
        *LEAVING,
    )
    AFTER_A_DEAL = "Hold cards with 1 to 5. To draw five new ones, wait a moment and press again."
    RULES_HELP = (
        "You are dealt five cards. Hold any of them, and the rest are replaced from the same deck. "
        "Only the final hand is paid, by its best line on the pay table. A pay includes your bet, "
        "so a pay of 1 for each credit gives your money back.",
        "An ace is high or low, but a straight does not turn the corner. On most tables a royal "
        "flush pays far more at a bet of 5. In Deuces Wild, each 2 stands for any card.",
        "With several hands, your holds apply to them all, and each hand draws from its own copy "
        "of the other 47 cards.",
    )

    def __init__(self) -> None:
        super().__init__(VideoPoker, paint_machine)
        self.coach = CoachPanel(self)

    def frame(self) -> PokerFrame:
        return PokerFrame(self.view, self._coins, in_round(self), self.coach.frame())

    def status(self) -> Text:
        view, hand = self.view, self.view.hands[0]
        if view.phase is Phase.READY:
            return "Press space to deal."
        if None in hand.cards:
            return ""
        if view.phase is Phase.HOLDING:
            dealt = f"{hand.name}. " if hand.name else ""
            return [(dealt, ink.GOLD.bold), ("Hold cards with 1 to 5, then draw.", ink.TEXT)]
        if not view.won:
            why = f": {hand.why_not}" if hand.why_not and len(view.hands) == 1 else ""
            return f"No score{why}."
        won = format_credits(view.won)
        if len(view.hands) == 1:
            return [(f"★ {hand.name} pays {won} ★", ink.GOLD.bold)]
        paying = sum(each.pay > 0 for each in view.hands)
        total = f"★ {paying} of {len(view.hands)} hands paid: {won} in all ★"
        return [(f"{hand.name}. " if hand.pay else "No score. ", ink.TEXT), (total, ink.GOLD.bold)]

    def prepare(self) -> None:
        self.coach.prepare()

    def close_panel(self) -> bool:
        return self.coach.close_hint()

    def action_draw(self) -> None:
        decision, view = self.table.decision(), self.view
        assert isinstance(decision, HoldDecision)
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

    def action_raise_bet(self, by: int) -> None:
        self.table.set_bet(self._coins + by)

    def action_hint(self) -> None:
        self.coach.toggle_hint()

    def action_review(self) -> None:
        self.coach.open_review()

    @property
    def _coins(self) -> int:
        return self.view.coins if self.table.in_round else self.table.bets[0]
