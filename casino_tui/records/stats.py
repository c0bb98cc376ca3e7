"""The player's figures, read from running totals so that a long history costs nothing."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from datetime import date
from functools import reduce
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from casino_tui.coach.tutor import AnyTutor
from casino_tui.core.long_work import Interruptible
from casino_tui.core.money import Money
from casino_tui.engine.game import AnyGame
from casino_tui.engine.rules import Rules
from casino_tui.store import grades, history, ledger, totals
from casino_tui.store.codec import from_json
from casino_tui.store.database import Database
from casino_tui.store.grades import CategoryTotal
from casino_tui.store.history import Round
from casino_tui.store.totals import Answers, Attempts, Tally


class Week(NamedTuple):
    monday: date
    played: Tally
    drills: Answers


class Trend(NamedTuple):
    weeks: list[Week]  # those with any play or drill, the oldest first
    tables: dict[str, Tally]  # by name, the most played first
    drills: Answers


def read_progress(db: Database, game: type[AnyGame], idle_rules: Collection[str]) -> Trend:
    played, drilled = totals.by_week(db, game.NAME), totals.drills_by_week(db, game.NAME)
    with db.decoding():
        weeks = [
            Week(date.fromisoformat(week), played.get(week, Tally()), drilled.get(week, Answers()))
            for week in sorted({*played, *drilled})
        ]
        return Trend(weeks, _by_table(db, game, idle_rules), totals.drills_in_all(db, game.NAME))


def _by_table(db: Database, game: type[AnyGame], idle_rules: Collection[str]) -> dict[str, Tally]:
    alike: defaultdict[Rules, list[Tally]] = defaultdict(list)
    for data, tally in totals.by_rules(db, game.NAME).items():
        alike[_table(from_json(game.RULES, data), idle_rules)].append(tally)
    tallies = {rules: reduce(Tally.plus, parts) for rules, parts in alike.items()}
    tables = sorted(tallies, key=lambda rules: -tallies[rules].rounds)
    return {name: tallies[rules] for name, rules in zip(_names(tables), tables, strict=True)}


def _table(rules: Rules, idle: Collection[str]) -> Rules:
    """A machine is the same one with three hands as with one."""
    usual = type(rules)()
    return replace(rules, **{name: getattr(usual, name) for name in idle})


def _names(tables: list[Rules]) -> list[str]:
    """Each one's summary, and as much more as it takes to tell it from those before it."""
    first: dict[str, Rules] = {}
    seen: Counter[str] = Counter()
    names = []
    for rules in tables:
        namesake = first.setdefault(rules.summary(), rules)
        differences = [
            f"{option.label.lower()}: {shown}"
            for option in rules.OPTIONS
            if (shown := option.show(getattr(rules, option.name)))
            != option.show(getattr(namesake, option.name))
        ]
        name = " · ".join([rules.summary(), *differences])
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return names


class BestHand(NamedTuple):
    outcome: str
    last: Round  # the latest round that had it

    @property
    def cards(self) -> str:
        return self.last.cards.split(" / ")[self.last.outcomes.index(self.outcome)]


class Bests(NamedTuple):
    hand: BestHand | None
    win: Round | None
    score: int
    longest_run: int  # of right decisions, without hints
    run: int  # the one that is going on


def read_bests(db: Database, game: type[AnyGame]) -> Bests:
    total = totals.of_game(db, game.NAME)
    win = history.round_by_id(db, total.best_round) if total.best_round else None
    return Bests(_best_hand(db, game), win, total.best_score, total.longest_run, total.run)


def _best_hand(db: Database, game: type[AnyGame]) -> BestHand | None:
    last_rounds, rank = totals.last_rounds_by_outcome(db, game.NAME), game.hand_rank
    best = max(filter(rank, last_rounds), key=rank, default=None)
    if best and (played := history.round_by_id(db, last_rounds[best])):
        return BestHand(best, played)
    return None


_COSTLIEST = 5
_LATEST = 100


class Wager(NamedTuple):
    """All the opening bets made against one house edge."""

    tutor: AnyTutor
    rules: Rules
    coins: int
    amount: Money
    # How far they rose and fell with it, in money times points, on each scale of points.
    with_advantage: tuple[tuple[str, float], ...] = ()


Wagers: TypeAlias = tuple[Wager, ...]


class Expected(NamedTuple):
    house_edge: float
    by_counting: float


class Split(NamedTuple):
    """A result in three parts that add up to it, and how much of the luck was earned."""

    house_edge: Money
    mistakes: Money
    luck: Money
    earned_by_counting: Money = 0


class GameStats(NamedTuple):
    game: type[AnyGame]
    tutor: AnyTutor | None
    rounds: int
    staked: Money
    returned: Money
    best_win: Money
    outcomes: dict[str, int]  # the commonest first
    record: CategoryTotal | None  # None where there is no coach
    costliest: list[tuple[str, float]]  # categories, in words
    wagers: Wagers
    wins: int  # rounds that returned more than they staked
    score: int  # over all rounds, in a game that keeps one
    bests: Bests
    progress: Trend
    last_results: list[Money]  # of its latest rounds, the oldest first
    attempts: dict[str, Attempts]  # by table, in a game that is played to be won

    @property
    def title(self) -> str:
        return self.game.TITLE

    @property
    def net(self) -> Money:
        return self.returned - self.staked

    @property
    def cost(self) -> float:
        return self.record.cost if self.record else 0

    @property
    def cost_share(self) -> float:
        return self.cost / self.staked if self.staked else 0

    def split(self, expected: Expected) -> Split:
        """`expected` is what `perfect_result` makes of the wagers."""
        house_edge, mistakes = round(expected.house_edge), -round(self.cost)
        luck = self.net - house_edge - mistakes
        return Split(house_edge, mistakes, luck, round(expected.by_counting))


class Stats(NamedTuple):
    balance: Money
    topped_up: Money
    balances: list[Money]  # the opening one, then after evenly spaced rounds
    games: list[GameStats]

    @property
    def rounds(self) -> int:
        return sum(game.rounds for game in self.games)


def read_stats(
    db: Database,
    games: Mapping[str, type[AnyGame]],
    tutors: Mapping[str, AnyTutor],
    samples: int = 200,
) -> Stats:
    balances = [ledger.GRANT, *history.balances(db, samples)]
    each = [_read_game(db, game, tutors.get(name)) for name, game in games.items()]
    return Stats(ledger.balance(db), ledger.topped_up(db), balances, each)


def perfect_result(wagers: Wagers) -> Interruptible[Expected]:
    """What these bets win on average with perfect play: a loss, unless the game is generous."""
    house_edge = by_counting = 0.0
    for tutor, rules, coins, amount, with_advantage in wagers:
        house_edge += amount * (yield from tutor.lasting_result(rules, coins))
        for scale, moved in with_advantage:
            by_counting += moved * (yield from tutor.edge_per_point(rules, scale))
    return Expected(house_edge, by_counting)


def _read_game(db: Database, game_type: type[AnyGame], tutor: AnyTutor | None) -> GameStats:
    game = game_type.NAME
    by_rules, in_all = history.rules_totals(db, game), totals.of_game(db, game)
    categories = grades.of_finished_rounds(db, game)
    record = CategoryTotal(
        "",
        sum(category.decisions for category in categories),
        sum(category.mistakes for category in categories),
        sum(category.cost for category in categories),
    )
    return GameStats(
        game_type,
        tutor,
        rounds=sum(total.rounds for total in by_rules),
        staked=sum(total.staked for total in by_rules),
        returned=sum(total.returned for total in by_rules),
        best_win=max((total.best_win for total in by_rules), default=0),
        outcomes=history.outcome_totals(db, game),
        record=record if tutor else None,
        costliest=_costliest(tutor, categories) if tutor else [],
        wagers=_wagers(db, tutor, by_rules) if tutor else (),
        wins=in_all.wins,
        score=in_all.score,
        bests=read_bests(db, game_type),
        progress=read_progress(db, game_type, tutor.IDLE_RULES if tutor else ()),
        last_results=history.last_results(db, game, _LATEST),
        attempts=_attempts(db, game_type),
    )


def _attempts(db: Database, game: type[AnyGame]) -> dict[str, Attempts]:
    with db.decoding():
        return {
            from_json(game.RULES, rules).title(): total
            for rules, total in totals.attempts_by_rules(db, game.NAME).items()
        }


def _costliest(tutor: AnyTutor, categories: list[CategoryTotal]) -> list[tuple[str, float]]:
    """Several categories may go by the same words."""
    costs: defaultdict[str, float] = defaultdict(float)
    for each in categories:
        if each.cost:
            costs[tutor.category(each.category).words] += each.cost
    return sorted(costs.items(), key=lambda item: -item[1])[:_COSTLIEST]


def _wagers(db: Database, tutor: AnyTutor, by_rules: list[history.RulesTotal]) -> Wagers:
    by_key: dict[str, Wager] = {}
    with_advantage = totals.bet_with_advantage(db, tutor.name)
    for total in by_rules:
        with db.decoding():
            rules = from_json(tutor.GAME.RULES, total.rules)
        rules_key = tutor.rules_key(rules, total.coins)
        wager = by_key.get(rules_key, Wager(tutor, rules, total.coins, 0))
        moved = ((scale, by) for data, scale, by in with_advantage if by and data == total.rules)
        by_key[rules_key] = wager._replace(
            amount=wager.amount + total.wagered, with_advantage=(*wager.with_advantage, *moved)
        )
    return tuple(by_key.values())
