"""The words that a newcomer may not know, and which of them a screen shows."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

EVERY_GAME: Final = "casino"


class Term(NamedTuple):
    section: str  # the names of its games, or `EVERY_GAME`
    word: str
    meaning: str
    pattern: str = ""  # how screens show it, if not as the word itself

    def place_in(self, text: str) -> int | None:
        pattern = rf"(?<![\w'])(?:{self.pattern or re.escape(self.word)})(?!\w)"
        found = re.search(pattern, text, re.IGNORECASE)
        return found.start() if found else None


@cache
def glossary() -> list[Term]:
    sections = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return [Term(name, word, *rest) for name in sections for word, rest in sections[name].items()]


def terms_in(text: str, games: list[str]) -> list[Term]:
    """Those of these games in the order that they come, and then the general ones."""
    terms = (term for term in glossary() if {*term.section.split()} & {*games, EVERY_GAME})
    found = {term: place for term in terms if (place := term.place_in(text)) is not None}
    return sorted(found, key=lambda term: (term.section == EVERY_GAME, found[term]))
