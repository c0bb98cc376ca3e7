"""Kinds of decision: what mistakes are counted under, and what drills repeat."""

from msgspec import Struct

from casino_tui.core.words import sentence_case


class HandCategory(Struct, frozen=True):
    """Only its key is saved, so its words are free to change."""

    @property
    def key(self) -> str:
        """Such as `hard:16:10`. Its tutor can read it back."""
        raise NotImplementedError

    @property
    def words(self) -> str:
        """For the middle of a sentence: "hard 16 against a ten"."""
        raise NotImplementedError

    @property
    def title(self) -> str:
        """To stand alone."""
        return sentence_case(self.words)


class NamedCategory(HandCategory, frozen=True):
    """A kind with nothing to it but a name, such as `insurance` or `four-to-a-flush`."""

    name: str

    @property
    def key(self) -> str:
        return self.name

    @property
    def words(self) -> str:
        return self.name.replace("-", " ")
