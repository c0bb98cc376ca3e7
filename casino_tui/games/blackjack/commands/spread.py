"""`casino spread`: does this ramp beat the table?"""

from functools import partial

import click

from casino_tui.cli.numbers import number_type, percent_type
from casino_tui.cli.options import host, json_flag, print_json, seed_flag, with_rules
from casino_tui.cli.printing import progress_bar
from casino_tui.core.chance import Chance
from casino_tui.core.long_work import Report
from casino_tui.engine.settings import Remembered
from casino_tui.games.blackjack.commands.flags import with_count
from casino_tui.games.blackjack.commands.spread_report import Answer, Trip, figures, report
from casino_tui.games.blackjack.counting.count import CountSystem
from casino_tui.games.blackjack.counting.index_sets import IndexSet
from casino_tui.games.blackjack.counting.indices import Indices
from casino_tui.games.blackjack.counting.odds.indices import derive_indices
from casino_tui.games.blackjack.counting.odds.playbook import Playbook
from casino_tui.games.blackjack.counting.odds.runs import Run
from casino_tui.games.blackjack.counting.odds.tally import Tally
from casino_tui.games.blackjack.counting.ramp import EXAMPLE, MAX_BET, Ramp
from casino_tui.games.blackjack.counting.settings import CountSettings
from casino_tui.games.blackjack.counting.spread import best_ramp, kelly_ramps
from casino_tui.games.blackjack.odds.basic import chart
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.rules import TABLE_SEATS, BlackjackRules
from casino_tui.store.database import Database

_MAX_ROUNDS = 2_000_000_000
_BET = number_type(1, MAX_BET)


@click.command(context_settings={"show_default": True})
@click.option(
    "--ramp",
    metavar="STEPS",
    help=f'Counts and bets, as in "{EXAMPLE}". The first bet also serves all lower counts, the '
    "last all higher, 0 sits out and 2x80 is two hands.  [default: the one you keep]",
)
@click.option("--min-bet", type=_BET, help="With --max-bet, find the best ramp between them.")
@click.option("--max-bet", type=_BET, help="The largest bet of that ramp.")
@click.option("--keep", is_flag=True, help="Keep the ramp, to have your bets graded against it.")
@click.option(
    "--play",
    type=click.Choice(["indices", "chart"], case_sensitive=False),
    default="indices",
    help="How the hands are played.",
)
@click.option(
    "--rounds",
    type=number_type(1, _MAX_ROUNDS),
    default="4,000,000",
    help=f"Rounds to deal, up to {_MAX_ROUNDS:,}.",
)
@seed_flag
@click.option(
    "--bankroll",
    type=number_type(1, 10**12, whole=False),
    help="For the risk of ruin. A ramp that is found is sized to it.",
)
@click.option("--ruin", type=percent_type(0.1, 99), default="5%", help="The risk that you accept.")
@click.option(
    "--hours", type=number_type(0, 100_000, whole=False), help="For the risk on one trip."
)
@click.option(
    "--per-hour", type=number_type(1, 10_000), default=100, help="Rounds dealt in an hour."
)
@with_count
@with_rules(BlackjackRules)
@json_flag
def spread(
    ramp: str | None,
    min_bet: int | None,
    max_bet: int | None,
    keep: bool,
    play: str,
    rounds: int,
    seed: int | None,
    bankroll: float | None,
    ruin: float,
    hours: float | None,
    per_hour: int,
    system: CountSystem,
    index_set: IndexSet,
    rules: BlackjackRules,
    as_json: bool,
) -> None:
    """Find out whether a bet spread beats a blackjack table."""
    if hours is not None and not bankroll:
        raise click.UsageError("Give a --bankroll, for the risk of losing it in those --hours.")
    wanted = _wanted(ramp, min_bet, max_bet, system, sized=bool(bankroll))
    # How the hands are dealt does not depend on the size of a bet.
    dealt_for = wanted if isinstance(wanted, Ramp) else Ramp.of({0: wanted[-1]})
    _check_seats(dealt_for, rules)
    if keep:
        _check_keeping(dealt_for)

    chance, trip = Chance(seed), Trip(per_hour, bankroll, hours, ruin)
    with progress_bar() as progress:
        progress("Working out the strategy", 0)
        if play == "chart":
            strategy, words = Indices(chart(rules), None, (), system), "the chart alone"
        else:
            strategy = index_set.taught(derive_indices(rules, system))
            words = "the best indices" if index_set.name == "best" else index_set.label
        deal = partial(_deal, Playbook.of(rules, strategy, dealt_for), chance, progress)
        if isinstance(wanted, Ramp):
            chosen, tally = wanted, deal(rounds)
        else:
            # A ramp is found on a run of its own, whose luck would flatter it. Only its size
            # comes from the second, so that the risk which is shown is within the one asked for.
            trial, tally = deal(rounds // 2 + 1), deal(rounds)
            ramps = kelly_ramps(trial.by_count(system.counts), wanted[0], wanted[-1])
            earnings = (tally if bankroll else trial).earnings
            chosen = best_ramp({each: earnings(each) for each in ramps}, bankroll, ruin)

    found = isinstance(wanted, range)
    answer = Answer(rules, system, words, trip, chosen, found, tally, tally.price(chosen))
    if not as_json:
        report(answer)
    else:
        print_json(figures(answer))
        if answer.shortfall:
            click.echo(answer.shortfall, err=True)
    if keep and answer.shortfall:
        click.echo("\nThe ramp is not kept, as it is too large for the bankroll.", err=True)
    elif keep:
        with host().playing() as db:
            _settings(db, system).change(ramp=str(chosen))
        rounding = f" --true-count {system.rounding}" if system.rounding != "floor" else ""
        table = f"casino blackjack --system {system.name}{rounding} --grade-by count"
        kept = f"The ramp is kept for the {system.label} count."
        click.echo(f"\n{kept} To be graded by it:\n{table}", err=True)


def _deal(book: Playbook, chance: Chance, progress: Report, rounds: int) -> Tally:
    return Run.of(book, rounds, chance).tally(partial(progress, "Dealing"))


def _wanted(
    ramp: str | None, least: int | None, most: int | None, system: CountSystem, *, sized: bool
) -> Ramp | range:
    """The ramp to price, or the bets among which to find one."""
    if ramp is not None:
        if least or most:
            raise click.UsageError("Give either --ramp, or --min-bet and --max-bet, not both.")
        return Ramp.parse(ramp, system)
    if not least and not most:
        with host().reading(only=["settings"]) as db:
            if kept := _settings(db, system).value.ramp:
                return Ramp.parse(kept, system)
        if not sized:
            raise click.UsageError(f'Give --ramp, as in "{EXAMPLE}", or --min-bet and --max-bet.')
    if sized:  # the bankroll then bounds the bets, within the limits of the table here
        least, most = least or Blackjack.BETS[0], most or max(Blackjack.BETS[-1], least or 0)
    if not least or not most:
        raise click.UsageError("Give both --min-bet and --max-bet.")
    if least > most:
        raise click.UsageError(f"--min-bet {least} is more than --max-bet {most}.")
    return range(least, most + 1)


def _settings(db: Database, system: CountSystem) -> Remembered[CountSettings]:
    return Remembered(db, "settings", CountSettings, {"system": system.name})


def _check_seats(ramp: Ramp, rules: BlackjackRules) -> None:
    seats = click.get_current_context().params["seats"]  # as typed: `--table mine` may have more
    if seats and seats > 1:
        raise click.UsageError(
            "A ramp says how many hands to play, as in 3:2x80: leave out --seats."
        )
    if ramp.most_hands + rules.others > TABLE_SEATS:
        raise click.UsageError(
            f"A table has {TABLE_SEATS} seats: {rules.others} other players leave no room for "
            f"{ramp.most_hands} hands."
        )


def _check_keeping(ramp: Ramp) -> None:
    """Refuse before a long run, and not after it."""
    ramp.within(Blackjack.BETS[-1])
    with host().playing():
        pass
