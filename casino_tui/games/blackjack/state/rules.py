"""The house rules of a blackjack table."""

from math import ceil
from typing import ClassVar, Final, Literal, TypeAlias, get_args

from msgspec.structs import replace

from casino_tui.core.errors import quote
from casino_tui.core.money import CREDIT, Money
from casino_tui.core.words import counted
from casino_tui.engine.rules import BadRules, Option, Rules, switch
from casino_tui.games.blackjack.state.named_tables import SHORTHAND

Soft17: TypeAlias = Literal["stand", "hit"]
Pays: TypeAlias = Literal["3:2", "7:5", "6:5", "1:1"]

NOT_OF_PLAY: Final = ("seats", "others", "penetration")  # they change no figure of the odds
TABLE_SEATS: Final = 7

_DOUBLE_TOTALS = {"9-11": range(9, 12), "10-11": range(10, 12)}
_SURRENDER_TERMS = {
    "none": "no surrender",
    "late": "late surrender",
    "early-ten": "early surrender, not against an ace",
    "early": "early surrender",
}


def _check_penetration(value: str | float) -> float:
    try:
        share = float(value[:-1]) / 100 if isinstance(value, str) and "%" in value else float(value)
    except ValueError:
        share = -1
    if not 0 <= share <= 1:
        raise BadRules(
            f"Penetration is a share of the shoe from 0 to 1 (or 100%), not {quote(value)}."
        )
    return share


class BlackjackRules(Rules, frozen=True, kw_only=True):
    OPTIONS: ClassVar = (
        Option("decks", "Decks", "Decks in the shoe.", range(1, 9)),
        Option("soft17", "Soft 17", "What the dealer does on a soft 17.", ("stand", "hit")),
        Option(
            "dealer_stands_on",
            "Dealer stands on",
            "The dealer hits below this total.",
            range(12, 22),
        ),
        switch("das", "Double after split", "Whether a split hand may double."),
        Option(
            "double",
            "Double on",
            "Any two cards, or only these hard totals.",
            ("any", "9-11", "10-11"),
        ),
        Option("max_hands", "Most hands", "Hands that one seat may split to.", range(1, 5)),
        switch(
            "resplit_aces", "Resplit aces", "Whether a split ace that gets another may split again."
        ),
        switch("hit_split_aces", "Hit split aces", "Whether a split ace may draw, and double."),
        Option(
            "surrender",
            "Surrender",
            "Give up half the bet: late is after the peek, early before it, early-ten before it "
            "but never against an ace.",
            ("none", "late", "early-ten", "early"),
        ),
        Option(
            "hole_card",
            "Hole card",
            "The dealer peeks at it, or has none: a blackjack then takes every stake, or the "
            "original bets only.",
            ("peek", "none", "original-bets"),
        ),
        Option("blackjack_pays", "Blackjack pays", "What a natural wins.", get_args(Pays)),
        Option(
            "penetration",
            "Penetration",
            "The share of the shoe dealt before a shuffle.",
            (0.25, 0.5, 0.6, 0.7, 0.75, 0.8, 0.9),
            parse=_check_penetration,
            show="{:.0%}".format,
        ),
        Option("seats", "Seats", "Seats in play, each with its own bet.", (1, 2, 3)),
        Option(
            "others",
            "Other players",
            "Players beside you, who follow the chart. The table has seven seats in all.",
            range(TABLE_SEATS),
        ),
    )
    SHORTHAND: ClassVar = SHORTHAND

    decks: int = 6
    soft17: Soft17 = "stand"
    dealer_stands_on: int = 17
    das: bool = True
    double: Literal["any", "9-11", "10-11"] = "any"
    max_hands: int = 4
    resplit_aces: bool = False
    hit_split_aces: bool = False
    surrender: Literal["none", "late", "early-ten", "early"] = "late"
    hole_card: Literal["peek", "none", "original-bets"] = "peek"
    blackjack_pays: Pays = "3:2"
    penetration: float = 0.75
    seats: int = 1
    others: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_penetration(self.penetration)
        if self.seats + self.others > TABLE_SEATS:
            raise BadRules(
                f"A table has {TABLE_SEATS} seats: your {self.seats} leave room for "
                f"{TABLE_SEATS - self.seats} other players, not {self.others}."
            )

    @property
    def peeks(self) -> bool:
        """Whether the dealer has a hole card, and checks it for a blackjack before the play."""
        return self.hole_card == "peek"

    @property
    def offers_even_money(self) -> bool:
        """Only at 3:2 does insuring a natural come to just that."""
        return self.blackjack_pays == "3:2"

    @property
    def natural_takes_all(self) -> bool:
        """Whether a dealer's blackjack takes doubles and splits as well as the opening bet."""
        return self.hole_card == "none"

    @property
    def behind_cut(self) -> int:
        """How many cards lie behind the cut card."""
        size = 52 * self.decks
        return size - ceil(size * self.penetration)

    def surrenders_against(self, up: int) -> bool:
        """Here and below, the up card is given by its points, an ace being 1."""
        return self.surrender != "none" and (self.surrender, up) != ("early-ten", 1)

    def surrenders_early(self, up: int) -> bool:
        """Whether a surrender loses only half even to a blackjack."""
        return self.surrender != "late" and self.surrenders_against(up)

    def asks_surrender_first(self, up: int) -> bool:
        """Whether surrender is a question of its own, because insurance or the peek comes next."""
        return self.surrenders_early(up) and (up == 1 or (up == 10 and self.peeks))

    def dealer_hits(self, total: int, *, soft: bool) -> bool:
        return total < self.dealer_stands_on or (soft and total == 17 and self.soft17 == "hit")

    def doubles_on(self, total: int, *, soft: bool) -> bool:
        return self.double == "any" or (not soft and total in _DOUBLE_TOTALS[self.double])

    def natural_wins(self, bet: Money) -> Money:
        """Exact, because bets are whole credits."""
        wins, per = map(int, self.blackjack_pays.split(":"))
        return bet * wins // per

    @property
    def natural_odds(self) -> float:
        return self.natural_wins(CREDIT) / CREDIT

    def dealer_rule(self) -> str:
        if self.dealer_stands_on == 17:
            return f"dealer {self.soft17}s{' on' if self.soft17 == 'stand' else ''} soft 17"
        also = ", hits soft 17" if self.soft17 == "hit" and self.dealer_stands_on < 17 else ""
        return f"dealer stands on {self.dealer_stands_on}{also}"

    def summary(self) -> str:
        return f"{counted(self.decks, 'deck')} · {self.dealer_rule()} · {self.blackjack_pays}"

    def terms_text(self) -> str:
        """The rules of play that the summary leaves out, with any rare ones on a second line."""
        double = "double any two cards" if self.double == "any" else f"double on {self.double}"
        split = "no splits"
        if self.max_hands > 1:
            double += ", also after a split" if self.das else ", not after a split"
            aces = ", aces too" if self.resplit_aces and self.max_hands > 2 else ""
            split = f"split to {self.max_hands} hands{aces}"
        terms = f"{double} · {split} · {_SURRENDER_TERMS[self.surrender]}"
        taken = "every stake" if self.natural_takes_all else "original bets only"
        rare = ["hit split aces"] if self.hit_split_aces and self.max_hands > 1 else []
        rare += [] if self.peeks else [f"no hole card · a blackjack takes {taken}"]
        return "\n".join(filter(None, (terms, " · ".join(rare))))


_USUAL = {name: getattr(BlackjackRules(), name) for name in NOT_OF_PLAY}


def rules_of_play(rules: BlackjackRules) -> BlackjackRules:
    """The rules less those that change no figure, so that tables can share their odds."""
    return replace(rules, **_USUAL)
