"""A game's entry in the catalog. It only says where the parts are, so it costs no imports."""

from collections.abc import Mapping
from typing import NamedTuple


class Route(NamedTuple):
    """A screen that can be opened by name."""

    target: str  # a class or a function, as "module:name"
    title: str = ""  # those that have one are offered by the palette
    help: str = ""
    subject: str = ""  # opening it begins this subject, and until then only a search finds it


class Entry(NamedTuple):
    """Each part is a "module:name" within the package."""

    name: str  # the game's `NAME`
    package: str
    game: str  # its `Game`
    table: str  # its `TableScreen`
    lessons: str = ""  # its `Lessons`, which put it in Learn
    tutor: str = ""  # an instance of its `Tutor`, if it is coached
    quiz: str = ""  # and then one of its `QuizPart`
    rule_files: str = ""  # its `RuleFiles`, if any rule can come from a file
    dealer: str = ""  # its `Dealer`, if not every shuffle will do
    screens: Mapping[str, Route] = {}  # any others, by route
    commands: Mapping[str, str] = {}  # by what follows `casino`, such as "risk poker"
