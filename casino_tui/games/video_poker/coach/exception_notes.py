"""What the coach says of the perfect card's exceptions, in one deal."""

from collections.abc import Sequence

from casino_tui.coach.advice import faces
from casino_tui.core.cards import AnyCard
from casino_tui.core.words import listed
from casino_tui.games.video_poker.coach.cards import spoiled
from casino_tui.games.video_poker.strategy.card import CardException, Penalty, StrategyCard
from casino_tui.games.video_poker.strategy.hold_kinds import HoldKind


def exception_notes(
    card: StrategyCard,
    cards: Sequence[AnyCard],
    kinds: Sequence[HoldKind],
    values: Sequence[float],
    penalty: Penalty | None,
) -> dict[int, str]:
    """By mask: for the hold of the exception that applies, or of each that nearly does."""
    if not card.exceptions:
        return {}
    play = card.play(cards, kinds)
    if play.exception:
        culprits = play.exception.rule.culprits(
            card.table, cards, play.masks[0], play.line_masks[0]
        )
        is_best = values[play.masks[0]] == max(values)
        note = f"Exception {play.exception.name} fits, but in this hand it is not quite the best."
        return dict.fromkeys(
            play.masks, _cited(play.exception, culprits, penalty) if is_best else note
        )
    table, by_line = card.table, play.masks[0]
    return {
        mask: f"Exception {exception.name} does not fit here: {_said(exception)}"
        for exception in reversed(card.exceptions_to(play.line))
        if exception.rule.instead_of.names(table, cards, by_line, kinds[by_line])
        for mask, kind in enumerate(kinds)
        if values[mask] < values[by_line] and exception.rule.keep.names(table, cards, mask, kind)
    }


def _cited(exception: CardException, culprits: Sequence[AnyCard], penalty: Penalty | None) -> str:
    cited = f"Exception {exception.name}: {_said(exception)}"
    if len(culprits) > 1:
        return f"{cited} The penalty cards are the {listed([faces([c]) for c in culprits])}."
    if not culprits:
        return cited
    harm = f", which {spoiled(penalty)}" if penalty and penalty.card in culprits else ""
    return f"{cited} The penalty card is the {faces(culprits)}{harm}."


def _said(exception: CardException) -> str:
    return f"{exception.text[0].lower()}{exception.text[1:]}."
