"""A counter's options."""

from typing import ClassVar

from casino_tui.engine.rules import Option, Rules, one_of, switch
from casino_tui.games.blackjack import COUNTING
from casino_tui.games.blackjack.counting.ramp import EXAMPLE, Ramp
from casino_tui.games.blackjack.state.game import Blackjack


def _check_ramp(text: str) -> str:
    return "" if text.strip().casefold() in ("", "none", "off") else str(_playable(text))


def _playable(ramp: str) -> Ramp:
    return Ramp.parse(ramp).within(Blackjack.BETS[-1])


class CountSettings(Rules, frozen=True, kw_only=True):
    OPTIONS: ClassVar = (
        switch(
            "count",
            "Count panel",
            "At blackjack, show the count and the next round's edge.",
            COUNTING,
        ),
        switch(
            "count_quiz",
            "Ask for the count",
            "Ask for the count now and then, while it is hidden.",
            COUNTING,
        ),
        Option(
            "ramp",
            "Bet ramp",
            "True counts and bets, which a counter's bets are graded against.",
            one_of("", EXAMPLE),
            parse=_check_ramp,
            show=lambda ramp: ramp or "none",
            subject=COUNTING,
        ),
    )

    count: bool = False
    count_quiz: bool = False
    ramp: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.ramp:
            _playable(self.ramp)
