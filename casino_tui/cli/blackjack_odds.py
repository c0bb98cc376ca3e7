"""`casino advise`, `casino chart` and `casino edge`: the exact odds of blackjack."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import click
from msgspec.structs import replace

from casino_tui.cli.options import given, json_flag, print_json, rule_flags
from casino_tui.core.blackjack import best_total, is_soft
from casino_tui.core.cards import Card, CardError, Rank, Suit, parse_ranks
from casino_tui.games.blackjack.actions import (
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
from casino_tui.games.blackjack.chart import COLOURS, LEGEND, ROWS, UPS, Cell, Chart, Kind, rank_of
from casino_tui.games.blackjack.rules import BlackjackRules
from casino_tui.games.rules import BadRules
from casino_tui.odds import blackjack as odds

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
@rule_flags(BlackjackRules)
@json_flag
def advise(
    cards: tuple[str, ...],
    up: str,
    removed: str,
    split_hands: int | None,
    as_json: bool,
    **flags: Any,
) -> None:
    """Rank the ways to play a blackjack hand.

    Suits are optional. For example: casino advise "T 6" --up T
    """
    rules, hand = BlackjackRules(**given(flags)), " ".join(cards)
    if re.fullmatch(r"1[1-9]|2[01]", hand):
        raise CardError(f'The odds depend on the cards: give those, as in "T 6", not {hand}.')
    decision = _decision(rules, _read(hand), _read(up), _read(removed), split_hands or 1)
    values = odds.values(decision)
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
@rule_flags(BlackjackRules)
@json_flag
def chart(as_json: bool, **flags: Any) -> None:
    """Work out the basic strategy chart for a blackjack table."""
    rules = BlackjackRules(**given(flags))
    strategy = odds.chart(rules)
    codes = {kind: _codes(strategy, kind) for kind in ROWS}
    if as_json:
        print_json(codes)
        return
    used = {strategy.code(cell) for cell in strategy.ranked}
    legend = "\n".join(f"{_paint(code)} {words}" for code, words in LEGEND.items() if code in used)
    _print(_heading(rules), *("\n".join(_block(kind, codes[kind])) for kind in ROWS), legend)


@click.command()
@_removed_flag
@rule_flags(BlackjackRules)
@json_flag
def edge(removed: str, as_json: bool, **flags: Any) -> None:
    """Work out the house edge of a blackjack table."""
    rules, gone = BlackjackRules(**given(flags)), _read(removed)
    value = odds.edge(rules, _checked_shoe(gone, rules.decks))
    if as_json:
        print_json({"player_ev": value})
        return
    _print(
        _heading(rules, count_cards(gone)),
        f"[bold]The {'player' if value > 0 else 'house'} has an edge of {abs(value):.4%}.[/]\n"
        f"With the best play, a round's expected value is {value:+z.6f} of the bet.",
    )


def _read(text: str) -> tuple[Card, ...]:
    return tuple(Card(rank, Suit.SPADES) for rank in parse_ranks(text))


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
        allowed=house_allows(cards, rules, hands) if total < 21 else (Action.STAND,),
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


def _heading(rules: BlackjackRules, removed: Counts = ()) -> str:
    terms = ["double any two cards" if rules.double == "any" else f"double on {rules.double}"]
    if rules.max_hands > 1:
        terms[0] += ", also after a split" if rules.das else ", not after a split"
        aces = ", aces too" if rules.resplit_aces and rules.max_hands > 2 else ""
        terms.append(f"split to {rules.max_hands} hands{aces}")
    else:
        terms.append("no splits")
    surrender = "no surrender" if rules.surrender == "none" else "late surrender"
    gone = f" · {sum(removed)} removed" if any(removed) else ""
    return f"[bold]{rules.summary()}[/]{gone}\n{' · '.join([*terms, surrender])}"


def _position(decision: PlayDecision) -> str:
    cards = decision.cards
    total = f"{'soft' if is_soft(cards) else 'hard'} {best_total(cards)}"
    return (
        f"{' '.join(card.rank.letter for card in cards)} "
        f"({'blackjack' if decision.is_natural else total}) against {decision.up.rank.letter}"
        + (", after the peek" if decision.up.rank >= Rank.TEN else "")
        + ". Values are winnings per initial bet."
    )


def _ranking(values: dict[Action, float], best: Sequence[Action]) -> Iterator[str]:
    yield f"[bold]{'Play':<10}{'Expected value':>16}{'Behind best':>14}[/]"
    yield f"[dim]{'─' * 40}[/]"
    for play in sorted(values, key=lambda play: (play not in best, -values[play])):
        line = f"{play.capitalize():<10}{values[play]:>+z16.6f}"
        behind = values[best[0]] - values[play]
        yield f"[bold]{line}{'best':>14}[/]" if play in best else f"{line}{behind:>14.6f}"


def _verdict(decision: PlayDecision, best: Sequence[Action]) -> str:
    if decision.is_natural:
        return f"[bold]Stand.[/] A blackjack pays {decision.rules.blackjack_pays}."
    if best_total(decision.cards) == 21:
        return "[bold]Stand.[/] A hand stands by itself at 21."
    verdict = f"[bold]{' or '.join(best).capitalize()}.[/]"
    if (usual := odds.chart_move(decision)) not in best:
        verdict += f" The chart, which knows only totals and a full shoe, says {usual}."
    return verdict


def _insurance(decision: PlayDecision) -> Iterator[str]:
    if decision.up.rank is Rank.ACE and decision.is_as_dealt:
        value = odds.values(replace(decision, allowed=ANSWERS))[Action.INSURE]
        answer = "take it" if value > TIE else "decline it" if value < -TIE else "a fair bet"
        yield f"Insurance, before the peek, is worth {value:+z.6f}: {answer}."


def _codes(strategy: Chart, kind: Kind) -> dict[str, dict[str, str]]:
    """[row, up card]: what the cell prints."""
    rows = ([Cell(kind, total, up) for up in UPS] for total in ROWS[kind])
    return {
        cells[0].row: {rank_of(cell.up).letter: strategy.code(cell) for cell in cells}
        for cells in rows
    }


def _block(kind: Kind, codes: dict[str, dict[str, str]]) -> Iterator[str]:
    yield f"[bold]{kind.capitalize():<5}{''.join(f' {rank_of(up).letter}  ' for up in UPS)}[/]"
    for row, cells in codes.items():
        yield f"{row:>4} {''.join(map(_paint, cells.values()))}"


def _paint(code: str) -> str:
    return f"[#000000 on {COLOURS[code[0]]}] {code:<3}[/]"


def _print(*paragraphs: str) -> None:
    # Imported here, because JSON is printed sooner without it.
    from rich.console import Console

    Console(highlight=False, emoji=False, soft_wrap=True).print("\n\n".join(paragraphs))
