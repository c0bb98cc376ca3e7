"""One visit to the casino: a player's file, their settings and their tables."""

from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from datetime import date
from typing import Any, NamedTuple

from msgspec.structs import asdict

from casino_tui import saves
from casino_tui.coach.coach import Coach
from casino_tui.coach.course import Course
from casino_tui.coach.daily import DailyTen, Score, read_score
from casino_tui.coach.drills.drill import Drill
from casino_tui.coach.learn import LearningPath
from casino_tui.coach.tutors import TUTORS
from casino_tui.core.cards import AnyCard
from casino_tui.core.chance import Chance
from casino_tui.core.money import Money
from casino_tui.games.catalog import GAMES
from casino_tui.games.game import Game, MoveT, RulesT, ViewT
from casino_tui.games.rules import Rules
from casino_tui.play.notices import Notices
from casino_tui.play.settings import Remembered, Settings
from casino_tui.play.table import AnyTable, Table
from casino_tui.progress import Progress, progress_bar
from casino_tui.store import ledger
from casino_tui.store.database import Database, StoreError
from casino_tui.store.lessons import last_game
from casino_tui.store.profiles import DEFAULT_PROFILE, Profile
from casino_tui.store.settings import load_settings, save_settings

__all__ = ["GRANT", "Plan", "StoreError", "Visit", "visiting"]

GRANT = ledger.GRANT


class Plan(NamedTuple):
    """What the command line asked for."""

    profile: str = DEFAULT_PROFILE
    practice: bool = False
    seed: int | None = None
    cards: tuple[AnyCard, ...] = ()
    settings: Mapping[str, Any] = {}
    game: str | None = None  # the table to go straight to
    flags: Mapping[str, Any] = {}  # its rules, and `bet`
    standards: Mapping[str, str] = {}  # by game, what to grade by
    notes: tuple[str, ...] = ()  # what was assumed in reading its rules

    @property
    def known_cards(self) -> bool:
        return self.seed is not None or bool(self.cards)

    @property
    def is_practice(self) -> bool:
        """Whoever knows the cards plays with credits that are not saved."""
        return self.practice or self.known_cards


class Visit:
    def __init__(self, db: Database, plan: Plan) -> None:
        self.db, self.plan = db, plan
        ledger.open_account(db)
        self._settings = Remembered(db, "settings", Settings, plan.settings)
        self.tables = {name: self._set_table(name) for name in GAMES}
        self.notices = Notices(db)
        self.coach = Coach(db, plan.standards, self._settings)
        self.chance = Chance(plan.seed)  # for the drills; each game has its own

    @property
    def balance(self) -> Money:
        return ledger.balance(self.db)

    @property
    def player(self) -> str:
        """The profile's name, where one was chosen."""
        return "" if self.plan.profile == DEFAULT_PROFILE else self.plan.profile

    @property
    def settings(self) -> Settings:
        return self._settings.value

    def change_settings(self, **changes: Any) -> None:
        self._settings.change(**changes)

    def table(self, game: type[Game[RulesT, MoveT, ViewT]]) -> Table[RulesT, MoveT, ViewT]:
        return self.tables[game.NAME]

    def course(
        self, game: str, *, rules: Rules | None = None, standard: str | None = None
    ) -> Course[Rules]:
        """What the player is learning at a game: its table's rules, unless others are given."""
        usual = TUTORS[game].DRILL_COINS
        flag = self.plan.flags.get("bet") if self.plan.game == game else None
        coins = (flag or usual) if usual else 1
        rules = rules or self.tables[game].rules
        return Course(game, rules, coins, standard or self.coach.standards[game])

    def drill(
        self, game: str, source: str, *, rules: Rules | None = None, standard: str | None = None
    ) -> Drill:
        """Other rules or another standard hold for this drill alone."""
        course = self.course(game, rules=rules, standard=standard)
        return Drill(self.coach, course, source, self.chance)

    def path(self, game: str, *, rules: Rules | None = None) -> LearningPath:
        return LearningPath(self.db, self.course(game, rules=rules))

    def game_being_learnt(self) -> str:
        """The coached game that was last drilled or played, or else the first."""
        last = last_game(self.db, TUTORS)
        return last or next(iter(TUTORS))

    def daily_ten(self) -> DailyTen:
        return DailyTen(self.coach, date.today())

    def daily_score(self) -> Score:
        """Today's, without starting any work."""
        return read_score(self.db, date.today())

    def aside(self, **settings: Any) -> "Visit":
        """A visit within this one, with deep pockets and nothing saved. Close its `db` after."""
        plan = Plan(seed=self.chance.below(1 << 256), settings=asdict(self.settings) | settings)
        aside = Visit(Database.in_memory(), plan)
        ledger.post(aside.db, "top_up", 9 * GRANT)
        return aside

    def top_up(self) -> None:
        ledger.post(self.db, "top_up", GRANT)

    def _set_table(self, name: str) -> AnyTable:
        plan = self.plan
        flags = dict(plan.flags) if plan.game == name else {}
        bet = flags.pop("bet", None)
        cards = plan.cards if plan.game in (name, None) else ()
        return Table(self.db, GAMES[name], flags, plan.seed, cards, bet)


@contextmanager
def visiting(plan: Plan, progress: Progress = progress_bar) -> Iterator[Visit]:
    profile = Profile(plan.profile)
    with (
        closing(_practice(profile, plan)) if plan.is_practice else saves.playing(profile, progress)
    ) as db:
        visit = Visit(db, plan)
        try:
            yield visit
        finally:
            visit.coach.leave()


def _practice(profile: Profile, plan: Plan) -> Database:
    """A file that is never written to disk, with the player's settings where they can be read."""
    names = ["settings", "standards", "notices"]
    # A seed must deal the same for everyone, so it starts from the default rules.
    if not plan.known_cards:
        names += [f"{game}.{part}" for game in GAMES for part in ("rules", "bets")]
    db = Database.in_memory()
    with suppress(StoreError), saves.reading(profile, only=["settings"]) as saved:
        for name in names:
            save_settings(db, name, load_settings(saved, name))
    return db
