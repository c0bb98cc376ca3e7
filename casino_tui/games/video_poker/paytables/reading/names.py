"""The names that people give to the lines of a pay table.

A name is rewritten, step by step, into the words of a key:

    "Four of a Kind - 2's,3's,4's w/ A-4"  ->  four 2s or 3s or 4s with a to 4
"""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Final

from casino_tui.core.errors import quote
from casino_tui.games.video_poker.paytables.reading.draft import BadPayTable
from casino_tui.games.video_poker.state.lines import Line

MAX_NAME_LENGTH: Final = 100


_RANK: Final = (
    r"(?:(?:10|[2-9tjqka]|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king|ace|deuce)"
    r"(?:e?s)?\b)"
)
_HUMP: Final = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")  # as in fourOfAKind
_WILD: Final = r"(?:wilds?(?: cards?)?|deuces?|jokers?|2s)"
_NO_WILD: Final = rf"(?: (?:or )?(?:natural|(?:no|without|with no) (?:an? )?{_WILD}))"

_ABBREVIATIONS: Final = {
    "rf": "royal_flush",
    "sf": "straight_flush",
    "st_flush": "straight_flush",
    "str_flush": "straight_flush",
    "strt_flush": "straight_flush",
    "fh": "full_house",
    "fullhouse": "full_house",
    "fl": "flush",
    "st": "straight",
    "str": "straight",
    "2p": "two_pair",
    "job": "jacks_or_better",
}

# Each is a pattern and what it becomes, in the order of use.
_PUNCTUATION: Final = [
    (r"['’`]", ""),
    (r"\bw/o\b", " without "),
    (r"\bw\b[/.]?|\bplus\b|\+(?=.*\w)", " with "),
    (r"\+", " or better"),
    (r"[,/&]|\band\b", " or "),
    (r"\s*[-‐-―−~]+\s*|\s*\.\.+\s*", "-"),
    (r"[^\w-]+|_+", " "),
    (r"\bthr(?:u|ough)\b", "to"),
    # A hyphen between just two ranks is a run. Any other is a space, as in four-2-3-4.
    (r"^\W*(four|five|three|[345])-", r"\1 "),
    (r"-?\b(of.a.kind|with)\b-?", r" \1 "),
    (rf"(?<![\w-])({_RANK})-({_RANK})(?!-)", r"\1 to \2"),
    (r"[\s-]+", " "),
]
_SYNONYMS: Final = [
    (r"^(?:2|two) ?(?:pairs?|pr)(?: or better)?$", "two pair"),
    (r"^(?:five|5) wild(?:s| cards?)?$", "four deuces with joker"),
    # Royals.
    (r"\broyal(?: straight)?(?: flush)?", "royal flush"),
    (
        rf"^(?:nat(?:ural)? royal flush{_NO_WILD}?|royal flush{_NO_WILD})$",
        "natural royal flush",
    ),
    (rf"^royal flush (?:or )?(?:with )?(?:a )?{_WILD}(?: wild)?$", "wild royal flush"),
    (rf"^{_WILD}(?: wild)? royal flush$|^wild royal flush with {_WILD}$", "wild royal flush"),
    # So many of a kind: the number comes first, as a word.
    (r"^([345]) ?oak\b|^([345])(?:k| kind)\b", r"\1\2 of a kind"),
    (r"\bquads?\b", "four of a kind"),
    (r"\btrips\b", "three of a kind"),
    (r"^(.+?)(?: or)? (three|four|five|[345]) of (?:a )?kind\b", r"\2 of a kind \1"),
    (r"^3 ", "three "),
    (r"^4 ", "four "),
    (r"^5 (?!or better)", "five "),
    (rf"^(four (?:of a kind (?:or )?)?{_RANK}) or (?!.*with)(.+ kickers?)$", r"\1 with \2"),
    (r"(\bwith .*?)\bkickers?\b", r"\1"),
    (r"\b(?:any|all|an|the)\b(?! pair$)", ""),
    (r"\b(?:others|remaining|rest)\b", "other"),
    (r"\bface(?:s| cards?)", "jack to king"),
    (r"^(\w+) (?:of )?(?:a )?kind\b", r"\1 of a kind"),
    (r"^(\w+) of a kind(?: or)? (?:in |of )?(?!with\b)(?=\w)", r"\1 "),
    (rf"^({_RANK}) full$|^full house(?: or| of)? (?=\w)(.*)", r"full house of \1\2"),
    # Pairs.
    (r"\bor (?:higher|above|greater|more|up)$", "or better"),
    (r"^three better$", "three of a kind"),
    (r"^((?:three|four|five) \w+) or better$", r"\1 to ace"),
    (r"^(?:one |1 |a |high )?pairs?\b(?: of| or)?", "pair of"),
    (r"^pair of (\w+ or better)$|^(\w+ or better)(?: or)? pair$", r"\1\2"),
    # Kickers. In "with a 2, 3 or 4" the article is no ace; in "with A 2 3 4" it is.
    (r"\bor with\b", "with"),
    (rf"\bwith a (?!to |or |(?:{_RANK} ){{2}})", "with "),
]
# Labels with their hyphens typed as spaces or underscores.
_RUNS_WITHOUT_HYPHENS: Final = [
    (r"^four (2s) (4s)\b|^four (5s) (ks)$", r"four \1\3 to \2\4"),
    (r"\bwith (2|a) 4$", r"with \1 to 4"),
]


def read_line(name: str) -> Line:
    """The line that a name stands for.

    >>> read_line("4 of a Kind (5's thru K's)")
    <four_5_to_king>
    """
    if line := find_line(name):
        return line
    raise unknown_hand(name)


def unknown_hand(name: str) -> BadPayTable:
    return BadPayTable(
        f"unknown hand {quote(name)}: write hands like Full house, Four 5s-Ks, "
        "Four aces with 2-4 or Tens or better."
    )


@lru_cache(maxsize=1024)
def find_line(name: str) -> Line | None:
    """The same, or None for words that name no hand, as a title or a heading does."""
    if len(name) > MAX_NAME_LENGTH:
        return None
    # A key needs no rewriting, which keeps the patterns off the way to the first frame.
    exact = _keyed(name)
    key = name if exact and exact.key == name else _rewritten(name)
    line = _keyed(key) or (_keyed(_rewritten(_HUMP.sub(" ", name))) if _HUMP.search(name) else None)
    if line is None and key == "pair_of":
        raise BadPayTable(
            f"{quote(name)} does not say which pairs pay: write Jacks or better, or Any pair."
        )
    if line and line.kickers and len(line.ranks) == 1:
        # The fifth card is never of the same rank as the four.
        kickers = line.kickers - line.ranks
        return Line(line.shape, line.ranks, kickers) if kickers else None
    return line


@cache
def _steps() -> list[tuple[re.Pattern[str], str]]:
    steps = [*_PUNCTUATION, *_RUNS_WITHOUT_HYPHENS, *_SYNONYMS]
    return [(re.compile(pattern), replacement) for pattern, replacement in steps]


def _rewritten(name: str) -> str:
    words = unicodedata.normalize("NFKC", name.replace("´", "")).casefold().strip()
    for pattern, replacement in _steps():
        if pattern.search(words):
            words = " ".join(pattern.sub(replacement, words).split())
    key = words.replace(" ", "_")
    return _ABBREVIATIONS.get(key, key)


def _keyed(key: str) -> Line | None:
    try:
        return Line.load(key)
    except ValueError:
        return None
