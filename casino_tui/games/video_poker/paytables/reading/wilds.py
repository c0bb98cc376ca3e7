"""Which cards are wild: as a setting says, or the title, or hands that fit only one choice."""

import re
from typing import Final

from casino_tui.core.errors import quote
from casino_tui.games.video_poker.paytables.reading.draft import BadPayTable, Draft
from casino_tui.games.video_poker.state.lines import WILD_SHAPES, Shape
from casino_tui.games.video_poker.state.paytable import Wild

_OTHER_RANKS: Final = (
    r"(?:(?:three|trey|four|five|sixe|seven|eight|nine|ten|jack|queen|king|ace)s|(?:[3-9]|10)s)"
)
_UNDEALT: Final = (
    rf"\b{_OTHER_RANKS} (?:(?:and )?(?:jokers?|deuces) )?(?:are )?wild\b(?! royal)"
    rf"|^wild (?:cards? )?(?:are )?{_OTHER_RANKS}\b(?! or better)"
    r"|\b(?:double|triple|two|three|four|five|(?<!\d )[2-5]) jokers?\b"
    r"|\bone eyed jacks?\b|\b5[4-9] cards?\b|^jokers [2-5]$|\banythings? wild\b"
)
_DENIED: Final = r"\b(?:no|not|without|w o) (?:wild|joker|deuce)\w*(?: (?:or )?(?:joker|deuce)s?)?"
_NAMES_A_WILD_GAME: Final = r"\b(?:deuces|2s|twos|jokers?) (?:are |is )?wild|\bjoker poker"
_WORDS: Final = {
    Wild.DEUCES: "deuces are wild",
    Wild.JOKER: "a joker is in the pack, and wild",
    Wild.DEUCES_AND_JOKER: "deuces are wild, and so is a joker",
}


def find_wild(draft: Draft, name: str, stated: Wild | None) -> tuple[Wild, list[str]]:
    """The wild cards, and a note if they were assumed."""
    # A machine's name is its owner's to choose, so a setting overrules it.
    titles = [_plain(title) for title in (*draft.titles, *([] if stated else [name]))]
    for title in titles:
        if undealt := re.search(_UNDEALT, title):
            raise BadPayTable(
                f"it says {quote(undealt[0])}, which cannot be dealt here: "
                "only deuces and one joker can be wild."
            )
    if stated:
        return stated, []
    title = " ".join(titles)
    by_hands, by_title = _fit_the_hands(draft), _named_in(title)
    if by_hands == [Wild.NONE] and not re.search(_NAMES_A_WILD_GAME, title):
        return Wild.NONE, []
    if by_title in by_hands:
        wild, source = by_title, "title"
    elif by_title and re.search(_NAMES_A_WILD_GAME, title):
        raise _which("the title and the hands disagree")
    elif by_hands[0] is Wild.DEUCES and Wild.JOKER in by_hands:
        raise _which("the hands fit deuces or a joker")
    else:
        wild, source = by_hands[0], "hands"
    return wild, [f'Assumed from the {source} that {_WORDS[wild]} (wild = "{wild}").']


def _fit_the_hands(draft: Draft) -> list[Wild]:
    """The choices that machines with these hands have, the usual one first."""
    lines = [entry.line for entry in draft.entries]
    shapes = {line.shape for line in lines}
    joker = any(line.with_joker for line in lines)
    if not joker and shapes.isdisjoint(WILD_SHAPES):
        return [Wild.NONE]
    named = _named_in(" ".join(_plain(entry.name) for entry in draft.entries))
    if joker or (named and named.joker):
        return [Wild.DEUCES_AND_JOKER if Shape.FOUR_DEUCES in shapes else Wild.JOKER]
    if Shape.FOUR_DEUCES in shapes or named:
        return [Wild.DEUCES, Wild.DEUCES_AND_JOKER]
    # With four wild cards, no machine pays for a pair or two.
    return [Wild.JOKER] if shapes & {Shape.PAIR, Shape.TWO_PAIR} else [Wild.DEUCES, Wild.JOKER]


def _named_in(words: str) -> Wild | None:
    deuces = re.search(r"\bdeuce|\b(?:2s|twos) (?:are )?wild", words)
    if re.search(r"\bjoker", words):
        return Wild.DEUCES_AND_JOKER if deuces else Wild.JOKER
    return Wild.DEUCES if deuces else None


def _plain(text: str) -> str:
    words = re.sub(r"[\W_]+", " ", re.sub("['’]", "", text.casefold())).strip()
    return re.sub(_DENIED, "", words)


def _which(cause: str) -> BadPayTable:
    return BadPayTable(
        f'which cards are wild? As {cause}, add the line wild = "deuces", "joker" or "none".'
    )
