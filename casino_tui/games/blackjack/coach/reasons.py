"""Why one play beats another, in the chances that a player can feel."""

from typing import Final

from casino_tui.core.blackjack import best_total, points
from casino_tui.games.blackjack.state.actions import Action, PlayDecision
from casino_tui.games.blackjack.strategy.prospects import Prospects, WinOrLose
from casino_tui.games.blackjack.strategy.rule_text import up_card

DOING: Final = {
    Action.STAND: "staying",
    Action.HIT: "hitting",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "surrendering",
    Action.INSURE: "insuring",
    Action.DECLINE: "declining",
    Action.PLAY_ON: "playing on",
}


def reason(decision: PlayDecision, odds: Prospects, right: Action, wrong: Action) -> str:
    """One sentence, for a play that the chart prefers to another."""
    rivals, natural = {right, wrong}, f"{odds.dealer_natural:.0%} of the time"
    if decision.is_even_money:
        return f"Playing on wins 3 to 2, and the dealer's blackjack ties it only {natural}."
    if Action.DECLINE in rivals:
        return f"It pays 2 to 1, but the dealer has blackjack only {natural}."
    stakes_more = wrong in (Action.DOUBLE, Action.SPLIT)
    if stakes_more and odds.dealer_natural and decision.rules.natural_takes_all:
        return f"The dealer has blackjack {natural}, and it would take both bets."
    if Action.SPLIT in rivals:
        return _about_splitting(odds, right)
    if Action.SURRENDER in rivals:
        return _about_surrender(odds, advised=right is Action.SURRENDER)
    if Action.DOUBLE in rivals and (why := _about_doubling(odds, advised=right is Action.DOUBLE)):
        return why
    if Action.STAND in rivals and (why := _about_busting(decision, odds, right)):
        return why
    return f"{DOING[right].capitalize()} {_compared(odds, right, DOING[wrong], wrong)}."


def _about_splitting(odds: Prospects, right: Action) -> str:
    together = right if right in (Action.STAND, Action.HIT, Action.DOUBLE) else _played_out(odds)
    apart = "split, each" if right is Action.SPLIT else "split, each of two bets"
    return f"As one hand it {_compared(odds, together, apart, Action.SPLIT)}."


def _about_surrender(odds: Prospects, *, advised: bool) -> str:
    played = odds.plays[_played_out(odds)]
    dear = played.lose - played.win > 0.5
    # The chart goes by totals, so in a close cell these very cards may say otherwise.
    moral = f": {'worse' if dear else 'better'} than giving up half" if dear == advised else ""
    return f"Played out, it {_results(played)}{moral}."


def _about_doubling(odds: Prospects, *, advised: bool) -> str | None:
    """Nothing, for a double that would win more than it loses, but less than another play."""
    doubled = odds.plays[Action.DOUBLE]
    if (doubled.win > doubled.lose) != advised:
        return None
    return f"One more card {_results(doubled)}: {'' if advised else 'not '}worth twice the bet."


def _about_busting(decision: PlayDecision, odds: Prospects, right: Action) -> str | None:
    """For a hand that one card may bust, or that wins only if the dealer busts."""
    busts = f"{odds.dealer_busts:.0%} of the time with {up_card(points(decision.up.rank))}"
    if best_total(decision.cards) >= decision.rules.dealer_stands_on:
        risky = right is Action.STAND and odds.hit_busts
        return f"One more card busts you {odds.hit_busts:.0%} of the time." if risky else None
    if right is Action.STAND:
        return f"The dealer busts {busts}, and a hit busts you {odds.hit_busts:.0%}."
    if not odds.hit_busts:
        return f"One card cannot bust you, and staying needs the dealer to bust: {busts}."
    stay, hit = odds.plays[Action.STAND].lose, odds.plays[Action.HIT].lose
    return f"The dealer busts only {busts}: staying loses {stay:.0%}, and hitting {hit:.0%}."


def _played_out(odds: Prospects) -> Action:
    plays = odds.plays
    return max(Action.STAND, Action.HIT, key=lambda play: plays[play].win - plays[play].lose)


def _results(chances: WinOrLose) -> str:
    return f"wins {chances.win:.0%} of the time and loses {chances.lose:.0%}"


def _compared(odds: Prospects, play: Action, rival_words: str, rival: Action) -> str:
    one, other = odds.plays[play], odds.plays[rival]
    return (
        f"wins {one.win:.0%} and loses {one.lose:.0%}; "
        f"{rival_words} wins {other.win:.0%} and loses {other.lose:.0%}"
    )
