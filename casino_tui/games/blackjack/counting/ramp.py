"""A betting ramp: what a counter bets at each true count."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Final, NamedTuple, Self

from casino_tui.core.errors import CasinoError, quote
from casino_tui.games.blackjack.counting.count import format_count

EXAMPLE: Final = "1:10 2:40 3:80 4:120"
RAMP_COUNTS: Final = range(-20, 21)
MAX_BET: Final = 1_000_000
MAX_LENGTH: Final = 1_000

# A comma parts steps, unless it stands in a number: "1:10,2:40" and "5:1,000".
_PIECE = re.compile(r"(?:\s*[:=]\s*|[^\s;,]|,(?=\d{3}(?!\d|\s*[:=])))+")
_STEP = re.compile(
    r"(?P<count>[+-]?\d+)\+?\s*[:=]\s*[$£€]?(?P<bet>[+-]?\d+(?:,\d{3})*)(?:\.0{1,2})?"
)


class BadRamp(CasinoError, ValueError):
    """Text that is no ramp, or a ramp that cannot be bet."""


class Ramp(NamedTuple):
    """Each bet holds from its count up to the next step, and the first also serves all below."""

    steps: tuple[tuple[int, int], ...]  # true count and credits, by rising count; 0 sits out

    @classmethod
    def of(cls, bets: Mapping[int, int]) -> Self:
        """The shortest ramp that makes these bets at these consecutive counts."""
        counts = sorted(bets)
        changes = [count for count in counts[1:] if bets[count] != bets[count - 1]]
        first = changes[0] - 1 if changes else 0
        return cls(((first, bets[counts[0]]), *((count, bets[count]) for count in changes)))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read steps such as "1:10 2:40", in any order."""
        if len(text) > MAX_LENGTH:
            raise BadRamp(f"A ramp is at most {MAX_LENGTH:,} characters long.")
        bets: dict[int, int] = {}
        for piece in _PIECE.finditer(_plain(text)):
            count, bet = _read_step(text[piece.start() : piece.end()].strip())
            if count in bets:
                raise BadRamp(f"The ramp has two bets for a true count of {format_count(count)}.")
            bets[count] = bet
        if not bets:
            raise BadRamp(f'The ramp is empty. Give true counts and bets, as in "{EXAMPLE}".')
        if not any(bets.values()):
            raise BadRamp("Every bet of the ramp is 0, so it never plays.")
        return cls(tuple(sorted(bets.items())))

    def bet(self, true_count: int) -> int:
        reached = [bet for count, bet in self.steps if count <= true_count]
        return reached[-1] if reached else self.steps[0][1]

    def within(self, limit: int) -> Self:
        """Itself, if a table with this limit takes all its bets."""
        if (top := max(bet for _, bet in self.steps)) > limit:
            raise BadRamp(f"A ramp to play here keeps to the limit of {limit} a bet, not {top:,}.")
        return self

    def __str__(self) -> str:
        return " ".join(f"{count}:{bet}" for count, bet in self.steps)


def _plain(text: str) -> str:
    """With ordinary digits and signs, letter for letter, so that a message can quote the text."""
    letters = (unicodedata.normalize("NFKC", letter) for letter in text)
    return re.sub("[−–]", "-", "".join(each if len(each) == 1 else "?" for each in letters))


def _read_step(text: str) -> tuple[int, int]:
    if not (step := _STEP.fullmatch(_plain(text))):
        raise BadRamp(
            f"{quote(text)} is not a step of a ramp. "
            f'Give a whole true count, a colon and a whole bet, as in "{EXAMPLE}".'
        )
    count, bet = int(step["count"]), int(step["bet"].replace(",", ""))
    if count not in RAMP_COUNTS:
        least, most = RAMP_COUNTS[0], RAMP_COUNTS[-1]
        raise BadRamp(f"The true count in {quote(text)} is not from {least} to +{most}.")
    if not 0 <= bet <= MAX_BET:
        raise BadRamp(f"The bet in {quote(text)} is not from 0 (to sit out) to {MAX_BET:,}.")
    return count, bet
