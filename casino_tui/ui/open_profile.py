"""A player's profile while it is open: their save, their options and their tables."""

from collections.abc import Callable, Collection, Mapping
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from casino_tui.coach.coach import Coach
from casino_tui.coach.daily import DailyTen, Score, read_score
from casino_tui.coach.drills.drill import USUAL, Drill, DrillOptions
from casino_tui.coach.learn import LearningPath
from casino_tui.coach.tutor import FIRST_LESSON, AnyTutor, Path, StudySettings
from casino_tui.core.cards import AnyCard
from casino_tui.core.chance import Chance
from casino_tui.core.money import Money
from casino_tui.engine.game import AnyGame, Dealer, DecisionT, Game, MoveT, RulesT, ViewT
from casino_tui.engine.rules import NO_FILES, ReadRule, RuleFiles, Rules
from casino_tui.engine.settings import Notices, Preferences, Settings
from casino_tui.engine.table import AnyTable, Table
from casino_tui.store import ledger
from casino_tui.store.database import Database, StoreError
from casino_tui.store.drills import last_game
from casino_tui.store.profiles import DEFAULT_PROFILE
from casino_tui.store.rounds import games_in_play

__all__ = ["GRANT", "LaunchOptions", "OpenProfile", "StoreError"]

GRANT = ledger.GRANT


class LaunchOptions(NamedTuple):
    """What the command line asked for."""

    profile: str = DEFAULT_PROFILE
    practice: bool = False
    seed: int | None = None
    cards: tuple[AnyCard, ...] = ()
    settings: Mapping[str, Any] = {}
    game: str | None = None  # the table to go straight to
    flags: Mapping[str, Any] = {}  # its rules, and `bet`
    grading: Mapping[str, str] = {}  # by game, what to grade by
    read: Mapping[str, ReadRule] = {}  # those of its rules that came from a file

    def assumed(self, rules: Rules) -> str:
        """What was assumed in reading these rules, where they are still the command line's."""
        used = (each for name, each in self.read.items() if getattr(rules, name, ()) == each.value)
        return " ".join(note for each in used for note in each.notes)

    @property
    def known_cards(self) -> bool:
        return self.seed is not None or bool(self.cards)

    @property
    def is_practice(self) -> bool:
        """Whoever knows the cards plays with credits that are not saved."""
        return self.practice or self.known_cards


class _Tables(dict[str, AnyTable]):
    """By game. Each is set up when it is first wanted, so that a start imports no other game."""

    def __init__(self, set_table: Callable[[str], AnyTable]) -> None:
        self._set_table = set_table

    def __missing__(self, game: str) -> AnyTable:
        return self.setdefault(game, self._set_table(game))


class OpenProfile:
    def __init__(
        self,
        db: Database,
        options: LaunchOptions,
        games: Mapping[str, type[AnyGame]],
        tutors: Mapping[str, AnyTutor],
        files: Mapping[str, RuleFiles],
        dealers: Mapping[str, Dealer],
        with_lessons: Collection[str] = (),
    ) -> None:
        self.db, self.launch_options = db, options
        self._games, self._files, self._dealers = games, files, dealers
        self.with_lessons = with_lessons
        ledger.open_account(db)
        self.preferences = Preferences(db, partial(_settings_of, tutors), options.settings)
        self.tables = _Tables(self._set_table)
        # A refusal of the flags or the cards, or a refund, must be known before the first screen.
        at_once = (
            games if options.cards and not options.game else (options.game, *games_in_play(db))
        )
        self.tables.update({name: self._set_table(name) for name in games if name in at_once})
        self.notices = Notices(db)
        self.coach = Coach(db, tutors, options.grading, self.preferences)
        self.chance = Chance(options.seed)  # for the drills; each game has its own

    @property
    def balance(self) -> Money:
        return ledger.balance(self.db)

    @property
    def player(self) -> str:
        """The profile's name, where one was chosen."""
        return "" if self.launch_options.profile == DEFAULT_PROFILE else self.launch_options.profile

    @property
    def settings(self) -> Settings:
        return self.preferences[Settings]

    def change_settings(self, **changes: Any) -> None:
        self.preferences.change(**changes)

    def has_begun(self, subject: str) -> bool:
        """To be graded on a subject is to have begun it, too."""
        return self.preferences.has_begun(subject) or any(
            tutor.SUBJECTS.get(self.coach.grading[game]) == subject
            for game, tutor in self.coach.tutors.items()
        )

    def table(
        self, game: type[Game[RulesT, MoveT, ViewT, DecisionT]]
    ) -> Table[RulesT, MoveT, ViewT, DecisionT]:
        return self.tables[game.NAME]

    def study(
        self, game: str, *, rules: Rules | None = None, grade_by: str | None = None
    ) -> StudySettings[Rules]:
        """What the player is learning at a game: its table's rules, unless others are given."""
        tutor = self.coach.tutors[game]
        usual = tutor.DRILL_COINS
        flag = self.launch_options.flags.get("bet") if self.launch_options.game == game else None
        coins = (flag or usual) if usual else 1
        rules = rules or self.tables[game].rules
        grade_by = grade_by or self.coach.grading[game]
        return StudySettings(tutor, rules, coins, grade_by, tutor.method(self.preferences))

    def drill(
        self,
        game: str,
        source: str,
        *,
        rules: Rules | None = None,
        grade_by: str | None = None,
        options: DrillOptions = USUAL,
    ) -> Drill:
        """Other rules or another grading hold for this drill alone."""
        study = self.study(game, rules=rules, grade_by=grade_by)
        return Drill(self.coach, study, source, self.chance, options)

    def path(self, game: str, *, rules: Rules | None = None) -> LearningPath:
        """The first of a game's paths."""
        game_type, rules = self._games[game], rules or self.tables[game].rules
        study = self.study(game, rules=rules) if game in self.coach.tutors else None
        steps = study.tutor.path(study) if study else [FIRST_LESSON]
        return LearningPath(self.db, game_type, rules, Path(game_type.TITLE, steps), study)

    def paths(self, game: str, *, rules: Rules | None = None) -> list[LearningPath]:
        first = self.path(game, rules=rules)
        game_type, study = self._games[game], first.study
        further = study.tutor.further_paths(study, self.preferences) if study else ()
        return [first, *(LearningPath(self.db, game_type, first.rules, p, study) for p in further)]

    def game_being_learnt(self) -> str:
        """The coached game that was last drilled or played, or else the first."""
        last = last_game(self.db, self.coach.tutors)
        return last or next(iter(self.coach.tutors))

    def daily_ten(self) -> DailyTen:
        return DailyTen(self.coach, date.today())

    def daily_score(self) -> Score:
        """Today's, without starting any work."""
        return read_score(self.db, date.today())

    def aside(self, **settings: Any) -> "OpenProfile":
        """A profile like this one, with deep pockets and nothing saved. Close its `db` after."""
        options = LaunchOptions(
            seed=self.chance.below(1 << 256), settings=self.preferences.as_flags() | settings
        )
        aside = OpenProfile(
            Database.in_memory(), options, self._games, self.coach.tutors, {}, self._dealers
        )
        ledger.post(aside.db, "top_up", 9 * GRANT)
        return aside

    def top_up(self) -> None:
        ledger.post(self.db, "top_up", GRANT)

    def _set_table(self, name: str) -> AnyTable:
        options = self.launch_options
        flags = dict(options.flags) if options.game == name else {}
        bet = flags.pop("bet", None)
        cards = options.cards if options.game in (name, None) else ()
        return Table(
            self.db,
            self._games[name],
            flags,
            options.seed,
            cards,
            bet,
            self._files.get(name, NO_FILES),
            self._dealers.get(name),
        )


def _settings_of(tutors: Mapping[str, AnyTutor]) -> list[type[Rules]]:
    return [tutor.SETTINGS for tutor in tutors.values() if tutor.SETTINGS]
