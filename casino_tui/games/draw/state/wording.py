"""Hands, showdowns and actions, as a dealer would call them."""

from collections.abc import Sequence

from casino_tui.core.cards import Card, Rank
from casino_tui.core.deck import Deck
from casino_tui.core.poker import HandType, HandValue, evaluate
from casino_tui.core.words import listed
from casino_tui.games.draw.state.betting import Action, Pot, Turn
from casino_tui.games.draw.state.hand import HandInPlay, SeatAction, Verb, pile
from casino_tui.games.draw.state.view import PLAYER

YOU = "You"

# The ranks that a name leaves out are the kickers.
_NAMES = {
    HandType.HIGH_CARD: "{0.singular} high",
    HandType.PAIR: "a pair of {0.plural}",
    HandType.TWO_PAIR: "{0.plural} and {1.plural}",
    HandType.THREE_OF_A_KIND: "three {0.plural}",
    HandType.STRAIGHT: "{a} {0.singular}-high straight",
    HandType.FLUSH: "{a} {0.singular}-high flush",
    HandType.FULL_HOUSE: "{0.plural} full of {1.plural}",
    HandType.FOUR_OF_A_KIND: "four {0.plural}",
    HandType.STRAIGHT_FLUSH: "{a} {0.singular}-high straight flush",
    HandType.ROYAL_FLUSH: "a royal flush",
}

_PHRASES = {
    Verb.SMALL_BLIND: "post{s} small blind {amount}",
    Verb.BIG_BLIND: "post{s} big blind {amount}",
    Verb.FOLD: "fold{s}",
    Verb.CHECK: "check{s}",
    Verb.CALL: "call{s} {amount}",
    Verb.BET: "bet{s} {amount}",
    Verb.RAISE: "raise{s} to {amount}",
    Verb.TAKE_BACK: "take{s} back {amount}, uncalled",
    Verb.DRAW: "draw{s} {amount}",
    Verb.SHOW: "show{s}",
    Verb.WIN: "take{s} {amount}",
}
_WAGERS = {Verb.SMALL_BLIND, Verb.BIG_BLIND, Verb.CALL, Verb.BET, Verb.RAISE}


def hand_name(value: HandValue) -> str:
    """Such as "a pair of nines", with no kickers."""
    ranks = value.ranks
    article = "an" if ranks[0] in (Rank.ACE, Rank.EIGHT) else "a"
    return _NAMES[value.type].format(*ranks, a=article)


def hand_title(value: HandValue) -> str:
    """The name as a label: "Pair of nines"."""
    return hand_name(value).removeprefix("an ").removeprefix("a ").capitalize()


def verdict(winner: HandValue, loser: HandValue) -> str:
    """Why one hand beats another, naming as many kickers as it takes."""
    names = hand_name(winner), hand_name(loser)
    if winner == loser:
        return f"The best hands tie, with {names[0]} each."
    if names[0] != names[1]:
        return f"{names[0].capitalize()} beats {names[1]}."
    pairs = zip(winner.ranks, loser.ranks, strict=True)
    decider = next(place for place, (ours, theirs) in enumerate(pairs) if ours != theirs)
    ours, theirs = (_kickers(value, decider) for value in (winner, loser))
    return f"{names[0].capitalize()}, {ours}, beats {names[1]}, {theirs}."


def _kickers(value: HandValue, decider: int) -> str:
    named = 2 if value.type is HandType.TWO_PAIR else 1
    kickers = [rank.singular for rank in value.ranks[named : decider + 1]]
    if value.type is HandType.FLUSH:
        return f"then {'-'.join(kickers)}"
    return f"{'-'.join(kickers)} kicker{'s' if len(kickers) > 1 else ''}"


def tell(act: SeatAction, name: str, *, all_in: bool = False) -> str:
    """Such as "Rock raises to 4" or "You draw 3"."""
    if act.verb is Verb.RESHUFFLE:
        return "The deck is out: discards reshuffled"
    phrase = _PHRASES[act.verb]
    if act.verb is Verb.DRAW and not act.amount:
        phrase = "stand{s} pat"
    elif act.verb is Verb.CALL and not act.amount:
        phrase = "stay{s} in"
    text = f"{name} {phrase.format(s='' if name == YOU else 's', amount=act.amount)}"
    return f"{text}, all-in" if all_in and act.verb in _WAGERS else text


def offer(action: Action, turn: Turn) -> str:
    """What an action would be on this turn, such as "Call 2"."""
    match action:
        case Action.FOLD:
            return "Fold"
        case Action.CALL if not turn.call:
            return "Stay in" if turn.owed else "Check"
        case Action.CALL:
            return f"Call {turn.call}"
        case Action.RAISE:
            return f"{'Raise to' if turn.high else 'Bet'} {turn.raise_to}"


def pot_name(number: int, pots: int) -> str:
    if pots == 1:
        return "the pot"
    if number == 0:
        return "the main pot"
    return "the side pot" if pots == 2 else f"side pot {number}"


def who_won(hand: HandInPlay, deck: Deck[Card], names: Sequence[str]) -> str:
    """A short sentence for each winner, or one for all who split a single pot."""
    pots = hand.pots()
    if len(pots) == 1 and len(winners := hand.winners(pots[0], deck)) > 1:
        return f"{listed([names[seat] for seat in sorted(winners)])} split {pots[0].chips}."
    takings = {number: seat.won for number, seat in enumerate(hand.seats) if seat.won}
    what = "the pot of " if len(takings) == 1 else ""
    return " ".join(
        f"{names[number]} {'take' if number == PLAYER else 'takes'} {what}{chips}."
        for number, chips in takings.items()
    )


def why(pot: Pot, deck: Deck[Card]) -> str:
    """The best hand against the player's if that lost, or else against the next best."""
    if len(pot.contenders) == 1:
        return "Everyone else folded."
    values = {seat: evaluate(deck.look(pile(seat))) for seat in pot.contenders}
    best, second, *_ = sorted(values.values(), reverse=True)
    ours = values.get(PLAYER, best)
    return verdict(best, ours if ours < best else second)
