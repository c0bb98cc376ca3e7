"""A betting ramp: what a counter bets at each count."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Final, NamedTuple, Self

from casino_tui.core.errors import CasinoError, quote
from casino_tui.games.blackjack.counting.count import CountSystem, format_count

EXAMPLE: Final = "1:10 2:40 3:80 4:120"
MAX_BET: Final = 1_000_000
MAX_HANDS: Final = 3
MAX_LENGTH: Final = 1_000

_STEP_OR_SLIP = re.compile(
    r"""
    (?=\S) (?:(?:[tr]c|(?:true|running)\s*count)\s*)?
    (?P<sign><=|>=|[<>≤≥]|below|under|above|over)? \s* (?:[tr]c\s*)?
    (?P<count>[+-]?\d+) (?:\s*(?:-|to|\.\.)\s*(?P<up_to>[+-]?\d+))?
    \s* (?: \+ | (?:or|and|&)\s*(?:more|higher|above|over|up)
          | (?P<or_less>-|(?:or|and|&)\s*(?:less|lower|below|under)) )?
    \s* (?::|=>|=|->|→) \s*
    (?: (?:sit\s*)?out
      | (?:(?P<hands>\d)\s*(?:[x×*]|hands?\s*(?:of|[x×]))\s*)?
        # A comma parts steps, unless it stands in a number: "1:10,2:40" and "5:1,000".
        [$£€]? (?P<bet>[+-]?\d+(?:,\d{3}(?![\d:]))*) (?:\.0{1,2})?
        (?:\s*[x×*]\s*(?P<hands_after>\d))?
    ) \.? (?=[\s,;|]|$)
    | (?P<slip> (?![\s,;|]) (?:[^:=]*[:=]\s*\S* | \S+) )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_BEYOND = {"<": -1, "below": -1, "under": -1, ">": 1, "above": 1, "over": 1}


class BadRamp(CasinoError, ValueError):
    """Text that is no ramp, or a ramp that cannot be bet."""


class RampStep(NamedTuple):
    from_count: int
    bet: int  # credits on each hand; 0 sits out
    hands: int = 1

    @property
    def bet_text(self) -> str:
        """As in 80, or 2x80."""
        return f"{self.hands}x{self.bet}" if self.hands > 1 else str(self.bet)


class Ramp(NamedTuple):
    """Each bet holds from its count up to the next step, and the first also serves all below."""

    steps: tuple[RampStep, ...]  # by rising count

    @classmethod
    def of(cls, bets: Mapping[int, int]) -> Self:
        """The shortest ramp that makes these bets at these consecutive counts."""
        counts = sorted(bets)
        changes = [count for count in counts[1:] if bets[count] != bets[count - 1]]
        first = RampStep(changes[0] - 1 if changes else 0, bets[counts[0]])
        return cls((first, *(RampStep(count, bets[count]) for count in changes)))

    @classmethod
    def example(cls, system: CountSystem, decks: int) -> Self:
        """`EXAMPLE`, in the counts of another system."""
        least, *raises = cls.parse(EXAMPLE).steps
        bets = {system.count_like(step.from_count, decks): step.bet for step in raises}
        steps = {min(bets) - 1: least.bet} | bets
        return cls(tuple(RampStep(count, bet) for count, bet in steps.items()))

    @classmethod
    def parse(cls, text: str, system: CountSystem | None = None) -> Self:
        """Read steps such as "1:10 3:2x80" or "TC<=1: $10, +4 or more: $100", in any order.

        With no system, any count will do.
        """
        if len(text) > MAX_LENGTH:
            raise BadRamp(f"A ramp is at most {MAX_LENGTH:,} characters long.")
        steps: list[RampStep] = []
        reached = None  # the highest count that the steps so far have named
        read = (_read_step(found, typed, system) for found, typed in _find_steps(text))
        for step, last, or_less in sorted(read):
            if reached is not None and step.from_count <= reached:
                name = system.count_name if system else "count"
                count = format_count(step.from_count)
                raise BadRamp(f"The ramp has two bets for a {name} of {count}.")
            if reached is not None and or_less:
                step = step._replace(from_count=reached + 1)
            steps.append(step)
            reached = last
        if not steps:
            raise BadRamp(f'The ramp is empty. Give counts and bets, as in "{EXAMPLE}".')
        if not any(step.bet for step in steps):
            raise BadRamp("Every bet of the ramp is 0, so it never plays.")
        return cls(tuple(steps))

    def step_at(self, count: int) -> RampStep:
        reached = [step for step in self.steps if step.from_count <= count]
        return reached[-1] if reached else self.steps[0]

    def bet(self, count: int) -> int:
        """On each hand."""
        return self.step_at(count).bet

    def bets(self, count: int) -> tuple[int, ...]:
        """One for each hand, and none where it sits out."""
        _, bet, hands = self.step_at(count)
        return (bet,) * hands if bet else ()

    @property
    def most_hands(self) -> int:
        return max(step.hands for step in self.steps)

    def within(self, limit: int) -> Self:
        """Itself, if a table with this limit takes all its bets."""
        if (top := max(step.bet for step in self.steps)) > limit:
            raise BadRamp(f"A ramp to play here keeps to the limit of {limit} a bet, not {top:,}.")
        return self

    def __str__(self) -> str:
        return " ".join(f"{step.from_count}:{step.bet_text}" for step in self.steps)


def _find_steps(text: str) -> Iterator[tuple[re.Match[str], str]]:
    """Each step, and how it was typed."""
    # One character for each, so that a place in the one is the same place in the other.
    plain = "".join(unicodedata.normalize("NFKC", each)[0] for each in re.sub("[−–]", "-", text))
    if "unit" in plain.casefold():
        raise BadRamp("A ramp's bets are in credits. With a unit of 10, write 4 units as 40.")
    for found in _STEP_OR_SLIP.finditer(plain):
        typed = quote(text[found.start() : found.end()])
        if found["slip"]:
            raise BadRamp(
                f"{typed} is not a step of a ramp. "
                f'Give a whole count, a colon and a whole bet, as in "{EXAMPLE}".'
            )
        yield found, typed


def _read_step(
    found: re.Match[str], typed: str, system: CountSystem | None
) -> tuple[RampStep, int, bool]:
    """The step, the highest count that it names, and whether it says "or less"."""
    sign = (found["sign"] or "").casefold()
    count = int(found["count"]) + _BEYOND.get(sign, 0)
    first, last = sorted((count, int(found["up_to"] or count)))
    bet = int((found["bet"] or "0").replace(",", ""))
    hands = int(found["hands"] or found["hands_after"] or 1)
    if system and (first not in system.counts or last not in system.counts):
        least, most = system.counts[0], system.counts[-1]
        raise BadRamp(f"The {system.count_name} in {typed} is not from {least} to +{most}.")
    if not 0 <= bet <= MAX_BET:
        raise BadRamp(f"The bet in {typed} is not from 0 (to sit out) to {MAX_BET:,}.")
    if not 1 <= hands <= MAX_HANDS or (found["hands"] and found["hands_after"]):
        raise BadRamp(f"The hands in {typed} are not from 1 to {MAX_HANDS}.")
    or_less = bool(found["or_less"]) or sign in ("<", "<=", "≤", "below", "under")
    return RampStep(first, bet, hands if bet else 1), last, or_less
