"""Which cards to hold, and why: the very cards, then the two lines that competed."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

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
from casino_tui.core.cards import format_cards
from casino_tui.core.long_work import finish
from casino_tui.core.words import sentence_case
from casino_tui.engine.holding import kept
from casino_tui.games.video_poker.coach import analysis
from casino_tui.games.video_poker.coach.cards import excerpt_of, level_of, spoiled, strategy_card
from casino_tui.games.video_poker.coach.categories import RightHold
from casino_tui.games.video_poker.coach.hold_words import describe
from casino_tui.games.video_poker.state.view import HoldDecision
from casino_tui.games.video_poker.strategy.card import Penalty
from casino_tui.games.video_poker.strategy.hold_kinds import Form, HoldKind, kinds_at


class HoldAdvice(Advice[HoldDecision], frozen=True, kw_only=True):
    VALUES_ARE: ClassVar = "What comes back for each credit bet, on average."

    by_card: Alternative  # what the card holds; the better, where its words fit two
    lines: Mapping[str, int]  # by choice, for the holds that are on the card
    penalty: Penalty | None  # why the card's hold is not the best, if a discard is why

    @property
    def line(self) -> int:
        """The line of the card that plays this deal."""
        return self.lines[self.by_card.choice]

    def verdict(self, chosen: Alternative) -> Verdict:
        """To do better than the card is no mistake, even short of the very best."""
        return Verdict.BEST if chosen.value > self.pick.value else super().verdict(chosen)

    def remark(self, chosen: Alternative, verdict: Verdict) -> Remark:
        if not verdict.correct:
            held = self.pick.cards
            rule = f"Hold {faces(held)}." if held else "Draw five new cards."
            return Remark(rule, self._why_not(chosen))
        if chosen.value > self.by_card.value:
            return Remark("Best play." if self.is_best(chosen) else "Good play.", self._exception())
        if self.is_best(chosen):
            doing = f"hold {chosen.words}" if chosen.cards else "draw five new cards"
            return Remark(f"Best play: {doing}{self._at(chosen)}.")
        return Remark("Right by the card.", self._better_still(chosen, " that you threw"))

    def _why_not(self, chosen: Alternative) -> str:
        pick = self.pick
        if self.is_best(self.by_card):
            return self._contrast(pick, chosen)
        if self.is_best(pick):
            return self._exception()
        return f"{self._contrast(pick, chosen)} {self._better_still(pick)}"

    def _contrast(self, pick: Alternative, chosen: Alternative) -> str:
        better, worse = (each.words if each.cards else "a new hand" for each in (pick, chosen))
        better += self._at(pick)
        line, rival_line = self.lines.get(pick.choice), self.lines.get(chosen.choice)
        spare = [card for card in chosen.cards if card not in pick.cards]
        if line and line == rival_line:
            return f"Within line {line}, that comes before {faces(chosen.cards)}."
        if rival_line:
            # Part of a draw may be on a line whose goal its own discards rule out.
            is_part = not spare and HoldKind.load(chosen.key).form is Form.DRAW
            worse = faces(chosen.cards) if is_part or chosen.words == pick.words else worse
            return sentence_case(f"{better} beats {worse}{self._at(chosen)}.")
        if pick.cards and set(pick.cards) < set(chosen.cards):
            return f"Keeping {faces(spare)} as well weakens {better}."
        wild_slots = self.decision.rules.table.wild_slots
        throws_wild = len(wild_slots(chosen.cards)) < len(wild_slots(self.decision.cards))
        fault = "throws a wild card" if throws_wild else "is not on the card"
        return sentence_case(f"{better} beats {faces(chosen.cards) or worse}, which {fault}.")

    def _exception(self) -> str:
        says = f"{faces(self.by_card.cards) or 'to draw five'}{self._at(self.by_card)}"
        why = f"the {_spoiler(self.penalty)}" if self.penalty else "this hand is an exception"
        return f"The card says {says}, but {why}."

    def _better_still(self, chosen: Alternative, thrown: str = "") -> str:
        best = self.options[0]
        how_much = "a hair better" if best.value - chosen.value < SLIP else "better still"
        verdict = f"{faces(best.cards) or 'a new hand'} is {how_much}."
        if self.penalty and chosen.choice == self.by_card.choice:
            return f"The {_spoiler(self.penalty, thrown)}, so {verdict}"
        return f"In this hand {verdict}"

    def _at(self, option: Alternative) -> str:
        return f" (line {self.lines[option.choice]})" if option.choice in self.lines else ""


def _spoiler(penalty: Penalty, thrown: str = "") -> str:
    return f"{faces([penalty.card])}{thrown} {spoiled(penalty)}"


def advise_hold(decision: HoldDecision, grade_by: str) -> HoldAdvice:
    table, coins, cards = decision.rules.table, decision.coins, decision.cards
    card = finish(strategy_card(table, coins, level_of(grade_by)))
    values, categories = analysis.hold_values(decision), kinds_at(table, coins).of_deal(cards)
    ranked, options, lines = _best_first(values), {}, {}
    for mask in ranked:
        held, category = kept(cards, mask), categories[mask]
        choice, words = format_cards(held), describe(table, cards, mask, category)
        options[mask] = Alternative(choice, category.key, words, values[mask], held)
        if line := card.line_of(category):
            lines[choice] = line.number
    fitting = sorted(card.play_kinds(categories).masks, key=ranked.index)
    best, by_card = ranked[0], fitting[0]
    is_exception = values[best] > values[by_card]
    taught = [best] if grade_by == PERFECT and is_exception else fitting
    # A hold worth just the same is as right: four of a kind, with or without the fifth card.
    as_good = [mask for mask in ranked if values[mask] == values[taught[0]]]
    picks = [taught[0], *as_good, *(() if grade_by == PERFECT else taught)]
    return HoldAdvice(
        decision=decision,
        grade_by=grade_by,
        category=RightHold(categories[best if grade_by == PERFECT else by_card]),
        situation=Situation(cards),
        options=tuple(options.values()),
        picks=tuple(options[mask].choice for mask in dict.fromkeys(picks)),
        excerpt=excerpt_of(card, lines[options[by_card].choice]),
        by_card=options[by_card],
        lines=lines,
        penalty=analysis.penalty(decision, best, by_card) if is_exception else None,
    )


def best_category(decision: HoldDecision) -> RightHold:
    """The kind under perfect play, which takes no card to find."""
    best = _best_first(analysis.hold_values(decision))[0]
    return RightHold(kinds_at(decision.rules.table, decision.coins).of_hold(decision.cards, best))


def _best_first(values: Sequence[float]) -> list[int]:
    """Masks. Of equal holds, the one with fewer cards comes first."""
    return sorted(range(len(values)), key=lambda mask: (-values[mask], mask.bit_count()))
