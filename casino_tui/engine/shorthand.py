"""A table's rules as players write them: by its name, or in a few words such as "6D H17 DAS"."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from msgspec import Struct

from casino_tui.core.errors import CasinoError, quote

RuleValues: TypeAlias = dict[str, Any]  # by the name of the rule

_LONGEST_TEXT = 500
_LONGEST_PHRASE = 5  # words
_WORD = re.compile(r"[^\W_]+|%")


class BadShorthand(CasinoError, ValueError):
    """Text that describes no table."""


class Shorthand(Struct, frozen=True):
    """Case, spaces and punctuation within a phrase mean nothing: "No DAS" reads as "nodas"."""

    phrases: Mapping[str, Mapping[str, Any]]  # [rule, phrase]: the value that it gives the rule
    unsaid: RuleValues  # what a table has where its shorthand is silent
    tables: Mapping[str, str]  # the shorthand of each named table
    other_names: Mapping[str, str]
    example: str

    def read(self, text: str) -> RuleValues:
        """The rules of a table. Phrases beside a table's name change that table."""
        said: dict[str, tuple[str, Any]] = {}
        for phrase, rule, value in self._phrases_in(text):
            earlier, first_value = said.setdefault(rule, (phrase, value))
            if value != first_value:
                raise BadShorthand(f"A table cannot be both {quote(earlier)} and {quote(phrase)}.")
        if not said:
            raise BadShorthand(f"No table is given: {self._advice()}")
        values = {rule: value for rule, (_, value) in said.items()}
        name = values.pop("table", None)
        return (self.read(self.tables[name]) if name else self.unsaid) | values

    def value_of(self, rule: str, text: str) -> Any:
        """What a phrase gives one rule, as "H17" gives "hit"; or None."""
        return self.phrases.get(rule, {}).get(_plain(text))

    def _phrases_in(self, text: str) -> Iterator[tuple[str, str, Any]]:
        if len(text) > _LONGEST_TEXT:
            raise BadShorthand(f"A table's rules take {_LONGEST_TEXT} letters at most.")
        names = {_plain(name): name for name in self.tables} | dict(self.other_names)
        meanings = {
            phrase: (rule, value)
            for rule, values in {"table": names, **self.phrases}.items()
            for phrase, value in values.items()
        }
        words = list(_WORD.finditer(text))
        while words:
            for phrase in (words[:n] for n in range(_LONGEST_PHRASE, 0, -1)):
                typed = text[phrase[0].start() : phrase[-1].end()]
                if meaning := meanings.get(_plain(typed)):
                    break
            else:
                unknown = _between_spaces(text, words[0].start())
                raise BadShorthand(f"Unknown table or rule {quote(unknown)}: {self._advice()}")
            yield typed, *meaning
            del words[: len(phrase)]

    def _advice(self) -> str:
        return f'name one of {", ".join(self.tables)}, or write rules as in "{self.example}".'


def _plain(phrase: str) -> str:
    return "".join(_WORD.findall(phrase.casefold()))


def _between_spaces(text: str, place: int) -> str:
    """All that was typed in one piece around a place: "7:5", and not "7"."""
    return next(piece[0] for piece in re.finditer(r"[^\s,;]+", text) if piece.end() > place)
