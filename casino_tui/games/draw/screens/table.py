"""The five-card draw table."""

from collections.abc import Collection, Sequence
from typing import Never

from casino_tui.core.cards import Card
from casino_tui.core.poker import HandType
from casino_tui.core.words import listed
from casino_tui.engine.game import IllegalMove
from casino_tui.engine.holding import SLOTS, Draw, Hold
from casino_tui.games.draw.screens import notes
from casino_tui.games.draw.screens.painter import BETS, DrawFrame, paint_table
from casino_tui.games.draw.state.betting import Action
from casino_tui.games.draw.state.game import FiveCardDraw
from casino_tui.games.draw.state.hand import Stage
from casino_tui.games.draw.state.opponents import STYLES
from casino_tui.games.draw.state.rules import (
    BIG_BET,
    BIG_BLIND,
    CAP,
    SMALL_BET,
    SMALL_BLIND,
    DrawRules,
)
from casino_tui.games.draw.state.view import DrawMove, DrawView, affordable
from casino_tui.games.draw.state.wording import offer
from casino_tui.ui.commands import MAIN, AnyCommand, Bar, Command
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.bars import Key
from casino_tui.ui.paint.canvas import Text
from casino_tui.ui.question import Question
from casino_tui.ui.tables.holdable import HOLD
from casino_tui.ui.tables.table_screen import DEAL, LEAVING, RULES, TableScreen

_LOG_WIDTH = 72


def _bet(action: Action, help: str) -> AnyCommand:
    return Command(
        BETS[action].keys,
        f"bet('{action}')",
        BETS[action].label,
        help,
        when=lambda screen: action in screen.open_bets(),
        relabel=lambda screen: screen.open_bets()[action].label,
    )


class DrawScreen(TableScreen[DrawRules, DrawMove, DrawView, Never, DrawFrame]):
    COMMAND_LIST = (
        DEAL,
        _bet(Action.CALL, "Check, or call"),
        _bet(Action.RAISE, "Bet, or raise"),
        _bet(Action.FOLD, "Fold"),
        HOLD._replace(when=lambda screen: screen.view.may_hold, bar=Bar.IF_ROOM),
        Command(
            MAIN,
            "draw",
            "Draw",
            "Replace the cards not held",
            lambda screen: screen.allows(Draw()),
            relabel=lambda screen: screen.main_key().label,
        ),
        Command(
            "c", "hint", "Chances", "Exact chances of a draw", lambda screen: screen.view.may_hold
        ),
        RULES._replace(label="Seats", help="Seats at the table"),
        Command(
            "v",
            "log",
            "Log",
            "The whole log of the hand",
            lambda screen: screen.view.log,
            Bar.IF_ROOM,
        ),
        Command("plus,equals_sign,minus,up,down", "change_bet", "Bet", "", lambda _: False),
        *LEAVING,
    )
    RULES_HELP = (
        "Everyone gets five cards, bets, replaces any of them once, and bets again. The best hand "
        "takes the pot, or the last player who has not folded. To stay in, call the bet; with "
        "nothing to call, check for free.",
        "The deal moves on each hand. The two seats after the dealer must bet unseen: a small "
        f"blind of {SMALL_BLIND} and a big blind of {BIG_BLIND}. A bet or raise is {SMALL_BET} "
        f"before the draw and {BIG_BET} after it, up to {CAP} bets a round. A player who is all-in "
        "can win only as much from each of the others; the rest is a side pot.",
        "Best first: straight flush, four of a kind, full house, flush, straight, three of a kind, "
        "two pair, pair, high card. Equal hands split the pot.",
        " ".join(f"{style.name} {style.manner}." for style in STYLES),
    )

    def __init__(self) -> None:
        super().__init__(FiveCardDraw, paint_table)
        self._hinting = False
        self._bets: dict[Action, Key] = {}
        self._bets_are_for: object = None

    def frame(self) -> DrawFrame:
        view, shown, chances = self.view, self._shows_chances, None
        if shown:
            chances = self.profile.coach.compute(draw_chances, view.player.cards, view.held)
        behind = self.animation.is_behind
        bets, call = ({}, 0) if behind else (self.open_bets(), self._call())
        return DrawFrame(view, bets, call, self.main_key(), behind, shown, chances)

    def close_panel(self) -> bool:
        was_open, self._hinting = self._shows_chances, False
        return was_open

    def action_deal(self) -> None:
        # Space never bets or checks, so one that is held down stops at the first choice.
        if self.view.turn:
            choices = [f"{key.keys} to {key.label.lower()}" for key in self.open_bets().values()]
            raise IllegalMove(f"Press {listed(choices, 'or')}.")
        super().action_deal()

    def action_draw(self) -> None:
        view = self.view
        if self.allows(Draw()) and view.player.made and not view.held:
            asked = f"{view.player.title}, with nothing held. Throw it all away?"
            question = Question("Nothing is held", asked, "Draw five", "Keep it")
            self.ask(question, lambda: self.play(Draw()))
        else:
            self.play(Draw())

    def action_bet(self, action: str) -> None:
        self.play(Action(action))

    def action_hold(self, slot: int) -> None:
        self.play(Hold(slot))

    def action_change_bet(self) -> None:
        raise IllegalMove(f"Bets here are fixed: {SMALL_BET} before the draw, {BIG_BET} after it.")

    def action_hint(self) -> None:
        if not self.view.may_hold:
            raise IllegalMove("The chances are for the cards that you hold before the draw.")
        self._hinting = not self._hinting

    def action_log(self) -> None:
        if not (view := self.view).log:
            raise IllegalMove("There is no hand to look back on yet.")
        self.open("reader", heading="This hand", text=notes.log_lines(view, _LOG_WIDTH))

    def status(self) -> Text:
        view = self.view
        if view.stage is None:
            return "Press space to deal."
        if view.stage is Stage.OVER:
            return self._outcome()
        if self.animation.is_behind:
            return ""
        choices = [key.label.lower() for key in self.open_bets().values()]
        wanted = listed(choices, "or") if choices else "hold cards with 1 to 5, then draw"
        said = [("Your turn: ", styles.GOLD.bold), (f"{wanted}.", styles.TEXT)]
        if call := self._call():
            chance = view.chance_needed(call)
            said.append((f" Call if over {chance:.0%} likely to win.", styles.DIM))
        return said

    def open_bets(self) -> dict[Action, Key]:
        """Worked out once a move, as every frame asks several times."""
        if self._bets_are_for is not self.animation.now:
            self._bets, self._bets_are_for = self._allowed_bets(), self.animation.now
        return self._bets

    def _call(self) -> int:
        now = self.animation.now
        return affordable(now.view.turn, now.balance).call if now.view.turn else 0

    def _allowed_bets(self) -> dict[Action, Key]:
        if (turn := self.animation.now.view.turn) is None:
            return {}
        turn = affordable(turn, self.animation.now.balance)
        return {
            action: BETS[action]._replace(label=offer(action, turn))
            for action in (Action.CALL, Action.RAISE, Action.FOLD)
            if self.allows(action)
        }

    def main_key(self) -> Key:
        if not self.table.in_round:
            return Key("space", "Deal")
        if not self.allows(Draw()):
            return Key("space", "Draw" if self.view.may_hold else "Deal")
        count = len(SLOTS) - len(self.view.held)
        return Key("space", f"Draw {count}" if count else "Stand pat")

    def _outcome(self) -> Text:
        view = self.view
        if (profit := view.player.profit) > 0:
            return [(f" You win {profit} ", styles.HIGHLIGHT), (f" {view.result}", styles.TEXT)]
        loss = f" You lose {-profit}." if profit else ""
        return [(view.result, styles.TEXT), (loss, styles.LOSS)]

    @property
    def _shows_chances(self) -> bool:
        return self._hinting and self.view.may_hold and all(self.view.player.cards)


def draw_chances(hand: Sequence[Card], held: Collection[int]) -> dict[HandType, float]:
    from casino_tui.games.draw.odds import draws  # here, so that NumPy loads on the coach's worker

    return draws.type_chances(hand, held)
