"""The player's figures, read from running totals so that a long history costs nothing."""

from collections import defaultdict
from typing import NamedTuple, TypeAlias

from casino_tui.coach.tutors import TUTORS
from casino_tui.core.money import Money
from casino_tui.core.steps import Steps
from casino_tui.games.catalog import GAMES
from casino_tui.games.codec import from_json
from casino_tui.games.rules import Rules
from casino_tui.records.bests import Bests, read_bests
from casino_tui.records.progress import Trend, read_progress
from casino_tui.store import grades, history, ledger, totals
from casino_tui.store.database import Database
from casino_tui.store.grades import KindTotal

_COSTLIEST = 5
_LATEST = 100


class Wager(NamedTuple):
    """All the opening bets made against one house edge."""

    game: str
    rules: Rules
    coins: int
    amount: Money
    with_count: float = 0  # how far they rose and fell with the true count, in money times counts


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
    game: str
    rounds: int
    staked: Money
    returned: Money
    best_win: Money
    outcomes: dict[str, int]  # the commonest first
    record: KindTotal | None  # None where there is no coach
    costliest: list[tuple[str, float]]  # kinds of decision, in words
    wagers: Wagers
    wins: int  # rounds that returned more than they staked
    score: int  # over all rounds, in a game that keeps one
    bests: Bests
    progress: Trend
    last_results: list[Money]  # of its latest rounds, the oldest first

    @property
    def title(self) -> str:
        return GAMES[self.game].TITLE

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


def read_stats(db: Database, samples: int = 200) -> Stats:
    balances = [ledger.GRANT, *history.balances(db, samples)]
    games = [_read_game(db, game) for game in GAMES]
    return Stats(ledger.balance(db), ledger.topped_up(db), balances, games)


def perfect_result(wagers: Wagers) -> Steps[Expected]:
    """What these bets win on average with perfect play: a loss, unless the game is generous."""
    house_edge = by_counting = 0.0
    for game, rules, coins, amount, with_count in wagers:
        house_edge += amount * (yield from TUTORS[game].perfect_result(rules, coins))
        if with_count:
            by_counting += with_count * (yield from TUTORS[game].edge_per_count(rules))
    return Expected(house_edge, by_counting)


def _read_game(db: Database, game: str) -> GameStats:
    by_rules, in_all = history.rules_totals(db, game), totals.of_game(db, game)
    coached, kinds = game in TUTORS, grades.of_finished_rounds(db, game)
    record = KindTotal(
        "",
        sum(kind.decisions for kind in kinds),
        sum(kind.mistakes for kind in kinds),
        sum(kind.cost for kind in kinds),
    )
    return GameStats(
        game,
        rounds=sum(total.rounds for total in by_rules),
        staked=sum(total.staked for total in by_rules),
        returned=sum(total.returned for total in by_rules),
        best_win=max((total.best_win for total in by_rules), default=0),
        outcomes=history.outcome_totals(db, game),
        record=record if coached else None,
        costliest=_costliest(game, kinds),
        wagers=_wagers(db, game, by_rules) if coached else (),
        wins=in_all.wins,
        score=in_all.score,
        bests=read_bests(db, game),
        progress=read_progress(db, game),
        last_results=history.last_results(db, game, _LATEST),
    )


def _costliest(game: str, kinds: list[KindTotal]) -> list[tuple[str, float]]:
    """Several kinds may go by the same words."""
    costs: defaultdict[str, float] = defaultdict(float)
    for each in kinds:
        if each.cost:
            costs[TUTORS[game].kind(each.kind).words] += each.cost
    return sorted(costs.items(), key=lambda item: -item[1])[:_COSTLIEST]


def _wagers(db: Database, game: str, by_rules: list[history.RulesTotal]) -> Wagers:
    by_scope: dict[str, Wager] = {}
    with_count = totals.bet_with_count(db, game)
    for total in by_rules:
        with db.decoding():
            rules = from_json(GAMES[game].RULES, total.rules)
        scope = TUTORS[game].scope(rules, total.coins)
        wager = by_scope.get(scope, Wager(game, rules, total.coins, 0))
        by_scope[scope] = wager._replace(
            amount=wager.amount + total.wagered,
            with_count=wager.with_count + with_count.get(total.rules, 0),
        )
    return tuple(by_scope.values())
