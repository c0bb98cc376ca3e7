"""Why one play beats another, in chances that a player can feel and in their own stake."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from casino_tui.coach.advice import format_cost
from casino_tui.core.blackjack import best_total, points
from casino_tui.core.money import format_credits
from casino_tui.games.blackjack.state.actions import Action, PlayDecision, insurance_on
from casino_tui.games.blackjack.strategy.prospects import Prospects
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


class Outlook(NamedTuple):
    """A hand as it would be from a full shoe, so that no reason tells the count."""

    decision: PlayDecision
    odds: Prospects
    averages: Mapping[Action, float]  # won or lost, for each credit bet

    def reason(self, right: Action, wrong: Action) -> str:
        """For a play that the chart prefers to another."""
        rivals = {right, wrong}
        if Action.DECLINE in rivals:
            return self._about_insurance()
        # The chart goes by totals, so in a close cell these very cards may say otherwise.
        if self.averages[right] <= self.averages[wrong] or self._result(right) == self._result(
            wrong
        ):
            return "It is a very close call."
        stakes_more = wrong in (Action.DOUBLE, Action.SPLIT)
        if stakes_more and self.odds.dealer_natural and self.decision.rules.natural_takes_all:
            return f"The dealer has blackjack {self._natural}, and it would take both bets."
        if Action.SURRENDER in rivals:
            return self._about_surrender(right, wrong)
        if Action.SPLIT in rivals:
            return f"{self._about_splitting(right)} {self._on_average(right, wrong)}".strip()
        if Action.DOUBLE in rivals and (why := self._about_doubling(right is Action.DOUBLE)):
            return why
        if rivals == {Action.STAND, Action.HIT} and (why := self._about_busting(right)):
            return why
        return self._on_average(right, wrong)

    def _about_insurance(self) -> str:
        stake = self.decision.stake
        if self.decision.is_even_money:
            return (
                f"It is a sure {self._stake}, but playing on wins {format_credits(stake * 3 // 2)} "
                f"unless the dealer has blackjack: {self._amount(Action.DECLINE)} on average."
            )
        return (
            f"It bets {format_credits(insurance_on(stake))} that the dealer has blackjack, which "
            f"comes only {self._natural}: on average it {self._result(Action.INSURE)}."
        )

    def _about_surrender(self, right: Action, wrong: Action) -> str:
        other = wrong if right is Action.SURRENDER else right
        half = f"{format_credits(self.decision.stake // 2)} of your {self._stake}"
        instead = f"{DOING[other]} {self._result(other)} on average"
        return (
            f"A surrender {'loses only' if other is wrong else 'always loses'} {half}; {instead}."
        )

    def _about_splitting(self, right: Action) -> str:
        if right is Action.SPLIT:
            return "Each card starts a hand of its own."
        if right is Action.DOUBLE or right not in self.odds.plays:
            return ""
        played = self.odds.plays[right]
        if played.lose > 0.5 and self.averages[Action.SPLIT] < 0:
            return f"You will probably lose against {self._up}, and a split risks two bets."
        return f"As it is, it wins {played.win:.0%} of the time." if played.win > 0.5 else ""

    def _about_doubling(self, advised: bool) -> str | None:
        """Nothing, for a double that would win more than it loses, but less than another play."""
        doubled = self.odds.plays[Action.DOUBLE]
        win, lose = round(100 * doubled.win), round(100 * doubled.lose)
        if win == lose or (win > lose) != advised:
            return None
        moral = f"{'' if advised else 'not '}worth a second bet of {self._stake}"
        return f"One more card wins {win}% of the time and loses {lose}%: {moral}."

    def _about_busting(self, right: Action) -> str | None:
        """For a hand that one card may bust, or that wins only if the dealer busts."""
        odds = self.odds
        busts = f"{odds.dealer_busts:.0%} of the time with {self._up}"
        if best_total(self.decision.cards) >= self.decision.rules.dealer_stands_on:
            risky = right is Action.STAND and odds.hit_busts
            return f"One more card busts you {odds.hit_busts:.0%} of the time." if risky else None
        if right is Action.STAND:
            return f"The dealer busts {busts}, and a hit busts you {odds.hit_busts:.0%}."
        if not odds.hit_busts:
            return f"One card cannot bust you, and staying needs the dealer to bust: {busts}."
        return f"The dealer busts only {busts}. {self._on_average(right, Action.STAND)}"

    def _on_average(self, right: Action, wrong: Action) -> str:
        alike = (self.averages[right] > 0) == (self.averages[wrong] > 0)
        other = self._amount(wrong) if alike else self._result(wrong)
        return f"On average {DOING[right]} {self._result(right)}, and {DOING[wrong]} {other}."

    def _result(self, play: Action) -> str:
        return f"{'wins' if self.averages[play] > 0 else 'loses'} {self._amount(play)}"

    def _amount(self, play: Action) -> str:
        return format_cost(abs(self.averages[play]) * self.decision.stake)

    @property
    def _stake(self) -> str:
        return format_credits(self.decision.stake)

    @property
    def _up(self) -> str:
        return up_card(points(self.decision.up.rank))

    @property
    def _natural(self) -> str:
        return f"{self.odds.dealer_natural:.0%} of the time"
