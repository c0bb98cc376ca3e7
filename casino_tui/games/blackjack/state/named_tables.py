"""The named blackjack tables, and the words in which players write a table's rules."""

from collections.abc import Mapping
from typing import Any, Final

from casino_tui.engine.shorthand import Shorthand

_TABLES = {
    "Strip": "6D S17 DAS LS RSA",
    "Downtown": "2D H17 DAS",
    "Atlantic City": "8D S17 DAS LS",
    "European": "6D S17 DAS D9 ENHC",
    "Australian": "8D S17 DAS D9 SP3 OBO",
}
_OTHER_NAMES = {
    "Strip": "vegasstrip lasvegasstrip",
    "Downtown": "vegasdowntown downtownvegas downtownlasvegas",
    "Atlantic City": "ac atlantic",
    "European": "europe",
    "Australian": "australia",
}
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight")


def _by_phrase(phrases: Mapping[Any, str]) -> dict[str, Any]:
    return {phrase: value for value, text in phrases.items() for phrase in text.split()}


def _switch(*names: str) -> dict[str, Any]:
    off = " ".join(f"n{name} no{name}" for name in names)
    return _by_phrase({True: " ".join(names), False: off})


_PHRASES = {
    "decks": _by_phrase({1: "sd singledeck", 2: "dd doubledeck"})
    | _by_phrase(
        {n: f"{n}d {n}deck {n}decks {word}deck {word}decks" for n, word in enumerate(_NUMBERS, 1)}
    ),
    "soft17": _by_phrase(
        {
            "stand": "s17 standsoft17 standssoft17 standsonsoft17 dealerstandsonsoft17",
            "hit": "h17 hitsoft17 hitssoft17 dealerhitssoft17",
        }
    ),
    "das": _switch("das", "ds", "doubleaftersplit"),
    "double": _by_phrase({"any": "doa da2 d2", "9-11": "d9 d911", "10-11": "d10 d1011"}),
    # SP counts the hands, and SPL the splits.
    "max_hands": _by_phrase({n: f"sp{n} spl{n - 1} {n}hands splitto{n}hands" for n in range(1, 5)}),
    "resplit_aces": _switch("rsa", "resplitaces"),
    "hit_split_aces": _switch("hsa", "hitsplitaces"),
    "surrender": _by_phrase(
        {
            "none": "ns nsr nosr nls nols nosurrender",
            "late": "ls lsr sr surrender latesurrender",
            "early-ten": "es10 est earlyten",
            "early": "es esr earlysurrender",
        }
    ),
    "hole_card": _by_phrase(
        {
            "peek": "peek",
            "none": "enhc nhc nopeek noholecard",
            "original-bets": "obo enhcobo nhcobo noholecardobo originalbets originalbetsonly",
        }
    ),
    "blackjack_pays": _by_phrase(
        {
            f"{a}:{b}": f"{a}{b} {a}to{b} bj{a}{b} bjpays{a}{b} blackjackpays{a}{b}"
            for a, b in ((3, 2), (7, 5), (6, 5), (1, 1))
        }
    ),
    "penetration": _by_phrase(
        {n / 100: f"{n}% pen{n}% {n}%pen {n}%penetration" for n in range(101)}
    )
    | _by_phrase({0.0: "csm continuousshuffle continuousshuffler"}),
}

SHORTHAND: Final = Shorthand(
    phrases=_PHRASES,
    unsaid={
        "decks": 6,
        "soft17": "stand",
        "dealer_stands_on": 17,
        "das": False,
        "double": "any",
        "max_hands": 4,
        "resplit_aces": False,
        "hit_split_aces": False,
        "surrender": "none",
        "hole_card": "peek",
        "blackjack_pays": "3:2",
    },
    tables=_TABLES,
    other_names=_by_phrase(_OTHER_NAMES),
    example="6D H17 DAS LS",
)
