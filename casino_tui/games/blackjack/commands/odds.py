"""`casino advise` and `casino edge`: the exact odds of blackjack."""

from collections.abc import Iterator, Sequence

import click
from msgspec.structs import replace

from casino_tui.cli.options import json_flag, print_json, with_rules
from casino_tui.core.blackjack import best_total, is_soft
from casino_tui.core.cards import Card, CardError, Rank
from casino_tui.engine.rules import BadRules
from casino_tui.games.blackjack.commands.flags import note_unused_penetration
from casino_tui.games.blackjack.odds import basic, opening
from casino_tui.games.blackjack.odds.decision import values as exact_values
from casino_tui.games.blackjack.state.actions import (
    ANSWERS,
    TIE,
    Action,
    Counts,
    PlayDecision,
    count_cards,
    full_shoe,
    house_allows,
    shoe_without,
)
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.strategy.chart import rank_of
from casino_tui.games.blackjack.strategy.hand_text import read_cards, read_hand

_removed_flag = click.option(
    "--removed", default="", metavar="CARDS", help='Cards already dealt, as in "5 5 4".'
)


@click.command()
@click.argument("cards", nargs=-1, required=True)
@click.option("--up", required=True, metavar="CARD", help="The dealer's up card.")
@_removed_flag
@click.option(
    "--split-hands",
    type=click.IntRange(2, 4),
    metavar="N",
    help="The hand came from splitting its first card, and the seat has this many.",
)
@with_rules(BlackjackRules)
@json_flag
def advise(
    cards: tuple[str, ...],
    up: str,
    removed: str,
    split_hands: int | None,
    rules: BlackjackRules,
    as_json: bool,
) -> None:
    """Rank the ways to play a blackjack hand.

    Suits are optional. For example: casino advise "T 6" --up T
    """
    hand = read_hand(" ".join(cards))
    decision = _decision(rules, hand, read_cards(up), read_cards(removed), split_hands or 1)
    note_unused_penetration("a full shoe less the cards given")
    values = exact_values(decision)
    best = [play for play, value in values.items() if value > max(values.values()) - TIE]
    if as_json:
        print_json({"best": best[0], "ev": values})
        return
    _print(
        _heading(rules, decision.discards),
        _position(decision),
        "\n".join(_ranking(values, best)),
        "\n".join([_verdict(decision, best), *_insurance(decision)]),
    )


@click.command()
@_removed_flag
@with_rules(BlackjackRules)
@json_flag
def edge(removed: str, rules: BlackjackRules, as_json: bool) -> None:
    """Work out the house edge of a blackjack table, from a full shoe."""
    gone = read_cards(removed)
    value = opening.edge(rules, _checked_shoe(gone, rules.decks))
    shoe = "a full shoe less the cards removed" if gone else "a full shoe"
    note_unused_penetration(shoe)
    if as_json:
        print_json({"player_ev": value})
        return
    _print(
        _heading(rules, count_cards(gone)),
        _bold(f"The {'player' if value > 0 else 'house'} has an edge of {abs(value):.4%}.")
        + f"\nWith the best play, a round's expected value is {value:+z.6f} of the bet.",
        f"This is for one round from {shoe}.\nFor play to the cut card, see casino risk blackjack.",
    )


def _decision(
    rules: BlackjackRules,
    cards: tuple[Card, ...],
    up: Sequence[Card],
    removed: Sequence[Card],
    hands: int,
) -> PlayDecision:
    if len(cards) < 2:
        raise CardError(f"A blackjack hand has at least two cards, not {len(cards)}.")
    if (total := best_total(cards)) > 21:
        raise CardError(f"This hand is bust, with {total}: there is nothing to decide.")
    if len(up) != 1:
        raise CardError(f"The dealer shows one card, not {len(up)}.")
    if hands > rules.max_hands:
        raise BadRules(f"--split-hands {hands} is more than --max-hands {rules.max_hands}.")
    return PlayDecision(
        rules=rules,
        cards=cards,
        up=up[0],
        allowed=house_allows(cards, rules, hands, up=up[0]) if total < 21 else (Action.STAND,),
        unseen=_checked_shoe([*cards, *up, *removed], rules.decks),
        discards=count_cards(removed),
        hands=hands,
    )


def _checked_shoe(cards: Sequence[Card], decks: int) -> Counts:
    for value, (full, seen) in enumerate(zip(full_shoe(decks), count_cards(cards), strict=True), 1):
        if seen > full:
            name = "tens and pictures" if value == 10 else rank_of(value).plural
            shoe = "one deck has" if decks == 1 else f"{decks} decks have"
            raise CardError(f"Too many {name}: {seen} are given, and {shoe} only {full}.")
    return shoe_without(cards, decks)


def _heading(rules: BlackjackRules, removed: Counts) -> str:
    gone = f" · {sum(removed)} removed" if any(removed) else ""
    return f"{_bold(rules.summary())}{gone}\n{rules.terms_text()}"


def _position(decision: PlayDecision) -> str:
    cards = decision.cards
    total = f"{'soft' if is_soft(cards) else 'hard'} {best_total(cards)}"
    hand = (
        f"{' '.join(card.rank.letter for card in cards)} "
        f"({'blackjack' if decision.is_natural else total}) against {decision.up.rank.letter}"
    )
    if decision.natural_possible:
        return (
            f"{hand}. Values are winnings per initial bet.\n"
            "The dealer has not looked yet, so they include the dealer's blackjack."
        )
    peek = ", after the peek" if decision.up.rank >= Rank.TEN else ""
    return f"{hand}{peek}. Values are winnings per initial bet."


def _ranking(values: dict[Action, float], best: Sequence[Action]) -> Iterator[str]:
    yield _bold(f"{'Play':<10}{'Expected value':>16}{'Behind best':>14}")
    yield click.style("─" * 40, dim=True)
    for play in sorted(values, key=lambda play: (play not in best, -values[play])):
        line = f"{play.label:<10}{values[play]:>+z16.6f}"
        behind = values[best[0]] - values[play]
        yield _bold(f"{line}{'best':>14}") if play in best else f"{line}{behind:>14.6f}"


def _verdict(decision: PlayDecision, best: Sequence[Action]) -> str:
    if decision.is_natural:
        return f"{_bold('Stay.')} A blackjack pays {decision.rules.blackjack_pays}."
    if best_total(decision.cards) == 21:
        return f"{_bold('Stay.')} A hand stays by itself at 21."
    verdict = _bold(" or ".join(play.label for play in best).capitalize() + ".")
    if (usual := basic.chart_move(decision)) not in best:
        verdict += (
            f" The chart, which knows only totals and a full shoe, says {usual.label.lower()}."
        )
    return verdict


def _insurance(decision: PlayDecision) -> Iterator[str]:
    if decision.up.rank is Rank.ACE and decision.is_as_dealt:
        value = exact_values(replace(decision, allowed=ANSWERS))[Action.INSURE]
        answer = "take it" if value > TIE else "decline it" if value < -TIE else "a fair bet"
        peek = ", before the peek," if decision.rules.peeks else ""
        yield f"Insurance{peek} is worth {value:+z.6f}: {answer}."


def _bold(text: str) -> str:
    return click.style(text, bold=True)


def _print(*paragraphs: str) -> None:
    click.echo("\n\n".join(paragraphs))
