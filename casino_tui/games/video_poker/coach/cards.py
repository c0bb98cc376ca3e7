"""Strategy cards for the coach and the commands: derived once, and then kept on disk."""

from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from casino_tui.coach.advice import Excerpt, faces
from casino_tui.core.long_work import Interruptible, Report, unreported
from casino_tui.engine.holding import kept
from casino_tui.games.video_poker.state.lines import Shape
from casino_tui.games.video_poker.state.paytable import PayTable
from casino_tui.games.video_poker.strategy.card import Level, Misplay, Penalty, StrategyCard
from casino_tui.store.cache import recall, remember

_PLURALS: Final[Mapping[Shape, str]] = {
    Shape.PAIR: "high pairs",
    Shape.STRAIGHT: "straights",
    Shape.FLUSH: "flushes",
    Shape.FULL_HOUSE: "full houses",
    Shape.STRAIGHT_FLUSH: "straight flushes",
    Shape.WILD_ROYAL_FLUSH: "wild royals",
    Shape.ROYAL_FLUSH: "the royal",
    Shape.NATURAL_ROYAL_FLUSH: "the royal",
}

LINES_AT_A_TIME: Final = 3  # for one who is learning a card

_at_hand: dict[str, StrategyCard] = {}


def level_of(grade_by: str) -> Level:
    """The card that is graded by. A table that has no coach saves its decisions with none."""
    return Level(grade_by or Level.BASIC)


def strategy_card(
    table: PayTable, coins: int, level: Level, report: Report = unreported
) -> Interruptible[StrategyCard]:
    """For the coach's worker: it takes a few seconds the first time."""
    key = _key(table, coins, level)
    if key not in _at_hand:
        if (card := recall(key, StrategyCard)) is None:
            from casino_tui.games.video_poker.odds.strategy.derivation import derive_card

            card = yield from derive_card(table, coins, level, report)
            remember(key, card)
        _at_hand[key] = card
    if ((card := _at_hand[key]).table, card.coins) != (table, coins):
        card = _at_hand[key] = replace(card, table=table, coins=coins)
    return card


def is_at_hand(table: PayTable, coins: int, level: Level) -> bool:
    return _key(table, coins, level) in _at_hand


def _key(table: PayTable, coins: int, level: Level) -> str:
    return f"card-{table.pays_key(coins)}-{level}"


def excerpt_of(card: StrategyCard, line: int) -> Excerpt:
    place = (line - 1) % LINES_AT_A_TIME
    few = card.lines[line - 1 - place :][:LINES_AT_A_TIME]
    return Excerpt(tuple(f"{each.number:>2}. {each.full_text}" for each in few), place)


def spoiled(penalty: Penalty) -> str:
    """To follow the card's name: "spoils flushes"."""
    return f"spoils {_PLURALS.get(penalty.spoils, penalty.spoils.label.lower())}"


def misplay_words(misplay: Misplay) -> str:
    """As in "2♦ 9♥ 10♦ Q♦ A♠: hold Q♦ A♠, not 10♦ Q♦ (line 19). The 2♦ spoils flushes."."""
    cards, penalty = misplay.example.cards, misplay.penalty
    best, by_card = faces(misplay.example.hold), faces(kept(cards, misplay.card_mask))
    advice = f"hold {best}" if best else "draw five"
    words = f"{faces(cards)}: {advice}, not {by_card or 'a new hand'} (line {misplay.line})."
    return f"{words} The {faces([penalty.card])} {spoiled(penalty)}." if penalty else words


def worth_words(share: float, worth: float) -> str:
    """How often some deals come, and what it adds to the return to play them rightly."""
    points = f"{100 * worth:.5f}" if 100 * worth >= 0.00001 else "under 0.00001"
    return f"1 deal in {1 / share:,.0f}, {points} points"


def return_words(card: StrategyCard) -> str:
    return f"This card returns {card.payback:.4%}, and perfect play {card.perfect_payback:.4%}."
