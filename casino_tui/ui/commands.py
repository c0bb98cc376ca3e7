"""A command is declared once. The bindings, the key bar, the help and the palette all read it."""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from typing import Any, Final, Generic, NamedTuple, TypeAlias, TypeVar

from textual.binding import Binding

ScreenT = TypeVar("ScreenT", contravariant=True)

MAIN: Final = "space,enter"
MORE_OR_LESS: Final = "plus,equals_sign,up minus,down"

_SHOWN_AS = {
    "escape": "esc",
    "plus": "+",
    "minus": "-",
    "question_mark": "?",
    "slash": "/",
    "full_stop": ".",
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "ctrl+p": "^p",
}


class Bar(IntEnum):
    """A command's claim to the key bar."""

    NEVER = 0
    IF_ROOM = 1
    ALWAYS = 2


def _always(_screen: object) -> bool:
    return True


class Command(NamedTuple, Generic[ScreenT]):
    """Commas in `keys` join synonyms. Spaces part the keys of a family, such as "1 2 3", and then
    each fills the `{}` of the action with its own of `args`. Without those, a pair of keys such as
    "right left" gives 1 and -1, and each of a longer family gives its place.

    Where commands share a key, it runs the first that is open. If none is, it runs the first all
    the same, which then says why not.
    """

    keys: str
    action: str  # as Textual spells it; none for a key that the focused widget answers
    label: str
    help: str
    when: Callable[[ScreenT], object] = _always
    bar: Bar = Bar.ALWAYS
    args: Sequence[object] = ()
    relabel: Callable[[ScreenT], str] | None = None  # for a label that changes, such as "Call 2"
    subject: str = ""  # using it begins this subject, and until then nothing tells of it

    @property
    def family(self) -> list[str]:
        """The first of each key's synonyms."""
        return [synonyms.split(",")[0] for synonyms in self.keys.split()]

    @property
    def shown(self) -> str:
        """As the key bar has it: "space", "+/-" or "1-5"."""
        names = [shown_as(key) for key in self.family]
        return (
            f"{names[0]}-{names[-1]}" if "".join(names).isdigit() and names[2:] else "/".join(names)
        )

    def label_on(self, screen: ScreenT) -> str:
        return self.relabel(screen) if self.relabel else self.label

    def actions(self) -> dict[str, str]:
        """What each key does, with or without Caps Lock."""
        family = self.keys.split()
        args = self.args or ((1, -1) if len(family) == 2 else range(len(family)))
        return {
            spelling: self.action.format(repr(arg))
            for synonyms, arg in zip(family, args, strict=True)
            for key in synonyms.split(",")
            for spelling in ([key, key.upper()] if len(key) == 1 else [key])
        }


AnyCommand: TypeAlias = Command[Any]  # for what lists the commands of any screen


def shown_as(key: str) -> str:
    return _SHOWN_AS.get(key, key)


def key_name(shown: str) -> str:
    return next((key for key, sign in _SHOWN_AS.items() if sign == shown), shown)


def bindings_for(commands: Iterable[AnyCommand], *, priority: bool) -> list[Binding]:
    keys = dict.fromkeys(key for each in commands if each.action for key in each.actions())
    return [Binding(key, f"key({key!r})", show=False, priority=priority) for key in keys]


OPTIONS: Final[Command[object]] = Command(
    "o", "open('options')", "Options", "The look and the coach", bar=Bar.IF_ROOM
)
HELP: Final[Command[object]] = Command("question_mark,f1", "help", "Help", "The keys and the rules")
PALETTE: Final[Command[object]] = Command(
    "ctrl+p", "", "Go to", "Any table, page or command", bar=Bar.IF_ROOM
)
BACK: Final[Command[object]] = Command("escape,l", "back", "Back", "Close what is open, or go back")
QUIT: Final[Command[object]] = Command(
    "q", "app.quit", "Quit", "Leave; all is saved", bar=Bar.IF_ROOM
)
EVERYWHERE: Final = (OPTIONS, HELP, BACK, QUIT, PALETTE)
