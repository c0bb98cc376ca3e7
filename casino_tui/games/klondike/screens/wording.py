"""What the Klondike table says."""

from collections.abc import Sequence

from casino_tui.core.money import format_credits
from casino_tui.core.words import counted, sentence_case
from casino_tui.games.klondike.coach.adviser import Advice
from casino_tui.games.klondike.coach.lines import Ply
from casino_tui.games.klondike.coach.review import Review
from casino_tui.games.klondike.screens.layout import keys_for
from casino_tui.games.klondike.state.piles import STOCK, WASTE, pile_name
from casino_tui.games.klondike.state.view import KlondikeView, Phase, SendHome, Turn
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.canvas import Text
from casino_tui.ui.question import Question

NO_MISTAKE = "The coach sees the hidden cards. You could not, so this is no mistake of yours."


def title(view: KlondikeView) -> str:
    if view.day:
        return f"draw {view.rules.draw} · deal of {view.day.day} {view.day:%b}"
    return view.rules.title()


def status(view: KlondikeView) -> Text:
    match view.phase:
        case Phase.READY:
            return "Press space to deal."
        case Phase.WON:
            profit = "" if view.rules.relaxed else f": you win {format_credits(view.net)}"
            return [(f" Every card is home{profit}. ", styles.HIGHLIGHT)]
        case Phase.GIVEN_UP:
            return "You gave up this deal."
        case Phase.NO_MOVES_LEFT:
            return "No moves were left."
    if view.is_dead_end:
        undo = ", u to undo, or c to ask the coach" if _may_look_back(view) else ""
        return _news("No moves left.", f"Press g to end the deal{undo}.")
    if view.is_replay and not view.moves:
        return "You know these cards already, so this deal sets no record."
    if view.pass_number == 1 and len(view.up[WASTE]) == view.rules.draw and view.down[STOCK]:
        return "Turned cards lie on the waste. Only its top one plays: w picks it up."
    if view.down[STOCK] or not view.up[WASTE]:
        return "Press a pile's key and then another's, use the arrows, or drag a card."
    if view.may_redeal:
        return "The stock is empty. Press space to go through the same cards again."
    return "That was your last pass through the stock. Play on, or give up."


def hint(view: KlondikeView, advice: Advice | None) -> Text:
    if advice is None:
        return [("Looking for a way to win…", styles.DIM)]
    if advice.hint:
        return _news(advice.hint.text, f"Press {', '.join(keys_for(advice.hint.move))}.")
    if advice.moves_back:
        back = counted(advice.moves_back, "move")
        return _news(
            "This deal can no longer be won.", f"Press b to go back {back}, to where it can."
        )
    if advice.is_lost:
        never = (
            "This deal could never be won."
            if advice.was_hopeless
            else "This deal can no longer be won."
        )
        return _news(never, "Press g to end it.")
    if view.is_dead_end:
        return _news("No moves left.", "Press g to end the deal.")
    return _news("No useful move is in sight.", "Press g to give up.")


def before_giving_up(view: KlondikeView) -> Question:
    question = f"End this deal with {view.cards_home} of 52 cards home?"
    if not view.rules.relaxed:
        kept, net = format_credits(view.earned), format_credits(view.net, signed=True)
        question += f" It has paid {kept}, which leaves you {net} on the deal."
    return Question("Give up", question, "Give up", "Play on")


def verdict(view: KlondikeView, review: Review | None) -> list[str]:
    """Whether a lost deal could have been won, and then how, a sentence at a time."""
    if review is None:
        return ["Could it have been won? The coach is looking…"]
    if review.was_winnable is None:
        return ["The coach could not tell if it could be won."]
    if not review.was_winnable:
        # The limit is named because the same deal is played again without it, and may be won.
        limit = {None: "", 1: " in one pass"}.get(
            view.rules.passes, f" in {view.rules.passes} passes"
        )
        return [f"No way of playing could have won it{limit}."]
    would_win = f"{sentence_case(first_play(review.line))} would have led to a win."
    if review.winnable:
        return ["This deal could still have been won.", would_win]
    if lost := review.losing_move:
        return ["This deal could have been won.", losing_move(lost), would_win]
    made = review.line[0].view.moves
    return [f"This deal could have been won{f', even after move {made}' if made else ''}."]


def losing_move(ply: Ply) -> str:
    return f"Move {ply.view.moves + 1} lost it: {phrase(ply)}."


def phrase(ply: Ply) -> str:
    """Such as "moving 9♥ to column 3"."""
    view, move = ply
    if isinstance(move, Turn):
        return "turning the stock" if view.down[STOCK] else "turning the waste over"
    card = view.carried(move)[0]
    name = card.rank.index + card.suit.symbol
    if isinstance(move, SendHome):
        return f"sending {name} home"
    return f"moving {name} to {pile_name(move.column)}"


def first_play(line: Sequence[Ply]) -> str:
    """The first move, and the first card that it leads to, unless turning alone wins."""
    play = next((ply for ply in line if not isinstance(ply.move, Turn)), line[0])
    return phrase(play) if play is line[0] else f"{phrase(line[0])} and later {phrase(play)}"


def _may_look_back(view: KlondikeView) -> bool:
    return view.rules.relaxed and view.moves > 0


def _news(what: str, then: str) -> Text:
    return [(what, styles.GOLD.bold), (f" {then}", styles.TEXT)]
