"""Which cards to hold, and why: the very cards, then what they are drawing to."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Final

from casino_tui.coach.advice import (
    PERFECT,
    SLIP,
    Advice,
    Alternative,
    Remark,
    Situation,
    Verdict,
    faces,
)
from casino_tui.core.cards import AnyCard, format_cards
from casino_tui.core.long_work import finish
from casino_tui.core.words import listed
from casino_tui.engine.events import Decision
from casino_tui.engine.holding import kept
from casino_tui.games.video_poker.coach.cards import excerpt_of, level_of, spoiled, strategy_card
from casino_tui.games.video_poker.coach.categories import RightHold
from casino_tui.games.video_poker.coach.hold_words import describe
from casino_tui.games.video_poker.coach.reasons import Case
from casino_tui.games.video_poker.state.view import HoldDecision
from casino_tui.games.video_poker.strategy.card import CardException, Penalty, StrategyCard
from casino_tui.games.video_poker.strategy.hold_kinds import HoldKind, kinds_at

_ROOM: Final = 172  # characters: three rows at the smallest table, with a mark and a cost


class HoldAdvice(Advice[HoldDecision], frozen=True, kw_only=True):
    VALUES_ARE: ClassVar = "What comes back for each credit bet, on average."

    by_card: Alternative  # what the card's line holds; the better, where it allows two
    line: int  # of the card: the one that plays this deal
    chances: Mapping[str, Sequence[float]]  # by choice: of each row of the pay table
    penalty: Penalty | None  # why the card's hold is not the best, if a discard is why
    penalty_cards: tuple[AnyCard, ...]  # those to point at, for a player of the perfect card
    exception_notes: Mapping[str, str]  # by choice, for holds that the perfect card speaks of

    def verdict(self, chosen: Alternative) -> Verdict:
        """To do better than the card is no mistake, even short of the very best."""
        return Verdict.BEST if chosen.value > self.pick.value else super().verdict(chosen)

    def remark(self, chosen: Alternative, verdict: Verdict) -> Remark:
        if not verdict.correct:
            return self._correction(chosen)
        beats_the_strategy = chosen.value > self.by_card.value
        if self.is_best(chosen):
            rule, note = "Best play.", self._exception() if beats_the_strategy else ""
        elif beats_the_strategy:
            rule, note = "Good play.", self._exception()
        else:
            rule, note = "Right by the strategy.", self._better_still(chosen)
        if cited := self.exception_notes.get(chosen.choice):
            return _citing(rule, cited, self._case(chosen).alone(_ROOM - len(rule)))
        why = self._case(chosen).alone(_ROOM - len(rule + note))
        return Remark(rule, f"{why} {note}".strip(), aside=self._pointer(chosen))

    def _correction(self, chosen: Alternative) -> Remark:
        pick = self.pick
        rule = f"Hold {faces(pick.cards)}." if pick.cards else "Draw five new cards."
        case, room = self._case(pick), _ROOM - len(rule)
        notes = self.exception_notes
        if cited := notes.get(pick.choice) or notes.get(chosen.choice):
            return _citing(rule, cited, case.against(self._case(chosen), room))
        if self.is_best(self.by_card):
            aside = self._pointer(pick)
        elif not self.is_best(pick):
            aside = f"{self._pointer(pick)} {self._better_still(pick)}"
        elif chosen.choice == self.by_card.choice:
            # The player knew the strategy, so the exception is the news.
            note = self._exception()
            why = case.against(self._case(chosen), room := room - len(note))
            return Remark(rule, f"{why if len(why) <= room else case.alone(room)} {note}")
        else:
            aside = self._exception()
        return Remark(rule, case.against(self._case(chosen), room), aside=aside)

    def _case(self, hold: Alternative) -> Case:
        return Case.of(self.decision, hold, self.chances[hold.choice])

    def _pointer(self, hold: Alternative) -> str:
        return f"Strategy line {self.line}." if hold.value <= self.by_card.value else ""

    def _exception(self) -> str:
        says = faces(self.by_card.cards) or "to draw five"
        why = _spoiler(self.penalty) if self.penalty else "this hand is an exception"
        return f"Strategy line {self.line} says {says}, but {why}."

    def _better_still(self, chosen: Alternative) -> str:
        best = self.options[0]
        how_much = "a hair better" if best.value - chosen.value < SLIP else "better still"
        penalty = self.penalty if chosen.choice == self.by_card.choice else None
        why = f": {_spoiler(penalty)}" if penalty else ""
        return f"Just here, {faces(best.cards) or 'a new hand'} is {how_much}{why}."


def _citing(rule: str, exception: str, why: str) -> Remark:
    """The exception comes first, unless it is too long for the smallest table."""
    if len(rule + exception) < _ROOM:
        return Remark(rule, exception, aside=why)
    return Remark(rule, why, aside=exception)


def _spoiler(penalty: Penalty) -> str:
    return f"throwing the {faces([penalty.card])} {spoiled(penalty)}"


def advise_hold(decision: HoldDecision, grade_by: str) -> HoldAdvice:
    # Here, so that NumPy loads on the worker and delays no frame.
    from casino_tui.games.video_poker.odds.holds import all_hold_chances, hold_values
    from casino_tui.games.video_poker.odds.strategy.penalties import find_penalty

    table, coins, cards = decision.rules.table, decision.coins, decision.cards
    card = finish(strategy_card(table, coins, level_of(grade_by)))
    values, categories = hold_values(table, coins, cards), kinds_at(table, coins).of_deal(cards)
    ranked, options = _best_first(values), {}
    chances = all_hold_chances(table, coins, cards).tolist()  # [mask, row of the pay table]
    for mask in ranked:
        held, category = kept(cards, mask), categories[mask]
        choice, words = format_cards(held), describe(table, cards, mask, category)
        options[mask] = Alternative(choice, category.key, words, values[mask], held)
    play = card.play(cards, categories)
    fitting = sorted(play.line_masks, key=ranked.index)
    best, by_card = ranked[0], fitting[0]
    is_exception = values[best] > values[by_card]
    taught = [best] if grade_by == PERFECT and is_exception else fitting
    # A hold worth just the same is as right: four of a kind, with or without the fifth card.
    as_good = [mask for mask in ranked if values[mask] == values[taught[0]]]
    picks = [taught[0], *as_good, *(() if grade_by == PERFECT else taught)]
    penalty = find_penalty(table, coins, cards, best, by_card) if is_exception else None
    notes = exception_notes(card, cards, categories, values, penalty)
    pointed_at: Sequence[AnyCard] = [penalty.card] if penalty and grade_by == PERFECT else []
    if play.exception and values[play.masks[0]] == values[best]:
        pointed_at = play.exception.rule.culprits(table, cards, play.masks[0], play.line_masks[0])
    return HoldAdvice(
        decision=decision,
        grade_by=grade_by,
        category=RightHold(categories[best if grade_by == PERFECT else by_card]),
        situation=Situation(cards),
        options=tuple(options.values()),
        picks=tuple(options[mask].choice for mask in dict.fromkeys(picks)),
        excerpt=excerpt_of(card, play.line.number),
        by_card=options[by_card],
        line=play.line.number,
        chances={option.choice: chances[mask] for mask, option in options.items()},
        penalty=penalty,
        penalty_cards=tuple(pointed_at),
        exception_notes={options[mask].choice: note for mask, note in notes.items()},
    )


def penalty_cards(advice: Advice[Decision] | None) -> tuple[AnyCard, ...]:
    return advice.penalty_cards if isinstance(advice, HoldAdvice) else ()


def best_category(decision: HoldDecision) -> RightHold:
    """The category under perfect play, which takes no card to find."""
    from casino_tui.games.video_poker.odds.holds import hold_values

    table, coins, cards = decision.rules.table, decision.coins, decision.cards
    best = _best_first(hold_values(table, coins, cards))[0]
    return RightHold(kinds_at(table, coins).of_hold(cards, best))


def _best_first(values: Sequence[float]) -> list[int]:
    """Masks. Of equal holds, the one with fewer cards comes first."""
    return sorted(range(len(values)), key=lambda mask: (-values[mask], mask.bit_count()))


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
