"""Every game in the casino. Its command, lobby tile, saves and statistics follow from its entry."""

from collections.abc import Callable, Iterator, Mapping
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Final, TypeVar

from casino_tui.engine.entry import Entry
from casino_tui.games import blackjack, draw, klondike, video_poker

if TYPE_CHECKING:
    from casino_tui.coach.tutor import AnyTutor
    from casino_tui.engine.game import AnyGame, Dealer
    from casino_tui.engine.rules import RuleFiles
    from casino_tui.ui.lessons.lesson import Lessons
    from casino_tui.ui.tables.quiz_part import QuizPart
    from casino_tui.ui.tables.table_screen import AnyTableScreen

T = TypeVar("T")

_IN_LOBBY_ORDER = (video_poker.ENTRY, blackjack.ENTRY, draw.ENTRY, klondike.ENTRY)
CATALOG: Final = {entry.name: entry for entry in _IN_LOBBY_ORDER}


class _Parts(Mapping[str, T]):
    """One part of every game that has it, by name. Each is imported when it is first wanted."""

    def __init__(self, place: Callable[[Entry], str]) -> None:
        self._place = place
        self._found: dict[str, T] = {}

    def __getitem__(self, game: str) -> T:
        if game not in self._found:
            if not (place := self._place(entry := CATALOG[game])):
                raise KeyError(game)
            self._found[game] = resolve_name(f"{entry.package}.{place}")
        return self._found[game]

    def __iter__(self) -> Iterator[str]:
        return (name for name, entry in CATALOG.items() if self._place(entry))

    def __len__(self) -> int:
        return sum(1 for _ in self)


GAMES: Final["_Parts[type[AnyGame]]"] = _Parts(lambda entry: entry.game)
TABLES: Final["_Parts[type[AnyTableScreen]]"] = _Parts(lambda entry: entry.table)
LESSONS: Final["_Parts[Lessons]"] = _Parts(lambda entry: entry.lessons)
TUTORS: Final["_Parts[AnyTutor]"] = _Parts(lambda entry: entry.tutor)
QUIZ_PARTS: Final["_Parts[QuizPart[Any]]"] = _Parts(lambda entry: entry.quiz)
RULE_FILES: Final["_Parts[RuleFiles]"] = _Parts(lambda entry: entry.rule_files)
DEALERS: Final["_Parts[Dealer]"] = _Parts(lambda entry: entry.dealer)
