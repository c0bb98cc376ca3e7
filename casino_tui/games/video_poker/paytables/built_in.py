"""The machines that come with the casino: a TOML file each, in `tables`."""

from functools import cache
from pathlib import Path
from typing import Final

from msgspec import Struct

from casino_tui.games.video_poker.paytables.reading.table import read_table
from casino_tui.games.video_poker.state.paytable import PayTable

DEFAULT_TABLE: Final = "jacks-9-6"


class Variant(Struct, frozen=True):
    """A game of video poker, whose tables differ only in some pays."""

    family: str
    aliases: str  # what players call it, without "poker" and "wild"; commas between
    tables: str  # the usual one first; spaces between


VARIANTS: Final = (
    Variant(
        "Jacks or Better",
        "jacks or better, jacks, job, jb",
        "jacks-9-6 jacks-9-5 jacks-8-6 jacks-8-5 jacks-7-5 jacks-6-5",
    ),
    Variant("Jacks or Better", "classic", "classic"),
    Variant("Jacks or Better", "tens or better, 10s or better, tens, tob", "tens-6-5"),
    Variant("Jacks or Better", "all american, aa, usa", "all-american-40-8"),
    Variant("Bonus", "bonus, bp", "bonus-8-5 bonus-7-5 bonus-6-5"),
    Variant("Bonus", "bonus deluxe, bpd, bdlx, bd", "bonus-deluxe-9-6"),
    Variant("Bonus", "aces and faces, af, a and f", "aces-faces-8-5"),
    Variant("Bonus", "aces and eights, aces and 8s, a8, ae", "aces-eights-8-5"),
    Variant(
        "Double Bonus",
        "double bonus, db, dbp",
        "double-bonus-10-7 double-bonus-9-7 double-bonus-9-6-5",
    ),
    Variant("Double Bonus", "super double bonus, super double, sdb", "super-double-9-5"),
    Variant("Double Bonus", "triple bonus plus, tbp", "triple-bonus-plus-9-5"),
    Variant("Double Bonus", "super aces, super aces bonus, sa, sab", "super-aces-8-5"),
    Variant("Double Bonus", "white hot aces, wha", "white-hot-aces-9-5"),
    Variant(
        "Double Double Bonus",
        "double double bonus, double double, ddb, ddbp, dd",
        "double-double-9-6 double-double-9-5 double-double-8-5",
    ),
    Variant("Double Double Bonus", "triple double bonus, triple double, tdb", "triple-double-9-7"),
    Variant(
        "Deuces Wild",
        "deuces, dw",
        "deuces-full-pay deuces-nsu deuces-illinois deuces-colorado",
    ),
    Variant("Deuces Wild", "loose deuces, ld, ldw", "loose-deuces-15-10"),
    Variant("Deuces Wild", "bonus deuces, deuces bonus, bdw, dwb", "bonus-deuces-9-4-4"),
    Variant(
        "Joker",
        "joker, jokers, joker kings, joker kings or better, kings or better, jw, kbjw",
        "joker-kings-20-7-5",
    ),
    Variant("Joker", "joker two pair, two pair joker, jw2, 2pjw", "joker-two-pair-20-10-6"),
    Variant("Joker", "deuces and joker, deuces joker, dj, djw", "deuces-joker-12-9"),
)
FAMILY_OF: Final = {name: each.family for each in VARIANTS for name in each.tables.split()}

# Programs may count on the order of the first twelve in `casino paytable --json`.
_FIRST: Final = (
    *("jacks-9-6", "jacks-9-5", "jacks-8-6", "jacks-8-5", "jacks-7-5", "jacks-6-5", "classic"),
    *("bonus-8-5", "double-bonus-10-7", "double-double-9-6", "deuces-full-pay", "deuces-nsu"),
)
BUILT_IN: Final = tuple(dict.fromkeys([*_FIRST, *FAMILY_OF]))

NICKNAMES: Final = {
    "deuces-full-pay": "fpdw, fpd",
    "deuces-nsu": "nsu, nsud, nsu deuces, not so ugly, not so ugly deuces, not so ugly ducks",
    "deuces-illinois": "illinois, illinois deuces, airport deuces, ugly ducks, pseudo nsud",
    "deuces-colorado": "colorado, colorado deuces",
}


@cache
def built_in(name: str) -> PayTable:
    path = Path(__file__).with_name("tables") / f"{name}.toml"
    return read_table(path.read_text(encoding="utf-8")).table
