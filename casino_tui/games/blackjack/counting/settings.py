"""A counter's options."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, ClassVar, Final

from casino_tui.engine.rules import BadRules, Option, Rules, switch
from casino_tui.games.blackjack import COUNTING
from casino_tui.games.blackjack.counting.count import ROUNDINGS, SYSTEM_NAMES, CountSystem, Rounding
from casino_tui.games.blackjack.counting.index_file import from_csv, read_index_set, to_csv
from casino_tui.games.blackjack.counting.index_sets import BEST, NAMED_SETS
from casino_tui.games.blackjack.counting.method import Method
from casino_tui.games.blackjack.counting.ramp import EXAMPLE, Ramp
from casino_tui.games.blackjack.state.game import Blackjack

OWN: Final = "own"
_SETS = (*NAMED_SETS, OWN)


def read_indices(text: str) -> str:
    """The name of a set, or else what a file has in it."""
    if text.strip().casefold() == OWN:
        return OWN
    found = read_index_set(text.strip())
    return found.name if found.name in NAMED_SETS else to_csv(found)


def _read_ramp(text: str) -> str:
    if text.strip().casefold() in ("", "none", "off"):
        return ""
    return str(Ramp.parse(text, None).within(Blackjack.BETS[-1]))


METHOD_OPTIONS: Final = (
    Option(
        "system",
        "Counting system",
        f"What each card counts: {', '.join(SYSTEM_NAMES)}, or ten tags, ace first.",
        SYSTEM_NAMES,
        parse=lambda text: CountSystem.parse(text).name,
        names=lambda: SYSTEM_NAMES,
        subject=COUNTING,
    ),
    Option(
        "true_count",
        "True count",
        "Made whole downward (floor), toward 0 (truncate) or to the nearest.",
        ROUNDINGS,
        subject=COUNTING,
    ),
    Option(
        "indices",
        "Index plays",
        "best (the top 22), illustrious (the 18 and Fab 4), own, or a CSV file.",
        _SETS,
        parse=read_indices,
        names=lambda: _SETS,
        subject=COUNTING,
    ),
)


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
        *METHOD_OPTIONS,
        Option(
            "ramp",
            "Bet ramp",
            f"This system's counts and bets, to be graded by: {EXAMPLE}.",
            ("",),
            parse=_read_ramp,
            show=lambda ramp: ramp or "none",
            subject=COUNTING,
        ),
    )
    KEPT_FOR_EACH: ClassVar = dict.fromkeys(("indices", "own_indices", "ramp"), "system")

    count: bool = False
    count_quiz: bool = False
    system: str = "hi-lo"
    true_count: Rounding = "floor"
    indices: str = BEST.name
    own_indices: str = ""  # CSV; it stays while another set is chosen
    ramp: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.indices not in _SETS:
            raise BadRules(f"The index plays are one of {', '.join(_SETS)}.")
        system = self.method.system
        if self.ramp:
            Ramp.parse(self.ramp, system).within(Blackjack.BETS[-1])

    @classmethod
    def as_fields(cls, chosen: Mapping[str, Any]) -> Mapping[str, Any]:
        """Indices that come from a file are copied, so that they outlast it."""
        if chosen.get("indices", OWN) in _SETS:
            return chosen
        return {**chosen, "indices": OWN, "own_indices": chosen["indices"]}

    @property
    def method(self) -> Method:
        return _method(self.system, self.true_count, self.indices, self.own_indices)

    @property
    def bet_ramp(self) -> Ramp | None:
        return Ramp.parse(self.ramp, self.method.system) if self.ramp else None


@lru_cache(maxsize=8)
def _method(name: str, rounding: Rounding, indices: str, own_indices: str) -> Method:
    """A player's own indices are the best ones, until they change any."""
    system = CountSystem.parse(name)
    own = from_csv(own_indices) if own_indices else BEST
    rounded = CountSystem(system.tags, rounding) if system.balanced else system
    return Method(rounded, NAMED_SETS.get(indices, own))
