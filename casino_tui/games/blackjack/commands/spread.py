"""`casino spread`: does this ramp beat the table?"""

from collections.abc import Iterator
from functools import partial
from math import ceil
from textwrap import fill
from typing import NamedTuple

import click

from casino_tui.cli.numbers import Number
from casino_tui.cli.options import host, json_flag, print_json, profile_given, seed_flag, with_rules
from casino_tui.cli.printing import progress_bar
from casino_tui.core.chance import Chance
from casino_tui.core.words import counted
from casino_tui.engine.settings import Remembered
from casino_tui.games.blackjack.counting.count import format_count
from casino_tui.games.blackjack.counting.indices import PLAYS_TO_LEARN
from casino_tui.games.blackjack.counting.ramp import EXAMPLE, MAX_BET, Ramp
from casino_tui.games.blackjack.counting.settings import CountSettings
from casino_tui.games.blackjack.counting.spread import (
    MAX_ROUNDS,
    SHOWN_COUNTS,
    AtCount,
    Earnings,
    best_ramp,
    by_count,
    play_rounds,
    price,
    share_error,
    shoes_dealt,
)
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.records.risk.simulation import Z_95
from casino_tui.store.database import Database

_RISKS = (0.05, 0.01)
_PLAYS = {"indices": f"the chart with insurance and {PLAYS_TO_LEARN} indices", "chart": "the chart"}
_HALF_PLOT = 13
_BET = Number(1, MAX_BET)


class _Answer(NamedTuple):
    rules: BlackjackRules
    play: str
    rounds: int
    ramp: Ramp
    earnings: Earnings
    counts: list[AtCount]
    per_hour: int
    bankroll: float | None


@click.command(context_settings={"show_default": True})
@click.option(
    "--ramp",
    metavar="STEPS",
    help=f'True counts and bets, as in "{EXAMPLE}". The first bet also serves all lower counts, '
    "the last all higher, and 0 sits out.  [default: the one you keep]",
)
@click.option("--min-bet", type=_BET, help="With --max-bet, find the best ramp between them.")
@click.option("--max-bet", type=_BET, help="The largest bet of that ramp.")
@click.option("--keep", is_flag=True, help="Keep the ramp, to have your bets graded against it.")
@click.option(
    "--play",
    type=click.Choice(list(_PLAYS), case_sensitive=False),
    default="indices",
    help="How the hands are played.",
)
@click.option(
    "--rounds",
    type=Number(1, MAX_ROUNDS),
    default="10,000,000",
    help=f"Rounds to deal, up to {MAX_ROUNDS:,}.",
)
@seed_flag
@click.option("--bankroll", type=Number(1, 10**12, whole=False), help="For the risk of ruin.")
@click.option("--per-hour", type=Number(1, 10_000), default=100, help="Rounds dealt in an hour.")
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
    per_hour: int,
    rules: BlackjackRules,
    as_json: bool,
) -> None:
    """Find out whether a Hi-Lo bet spread beats a blackjack table."""
    profile = profile_given()
    wanted = _wanted(ramp, min_bet, max_bet, profile)
    seats = click.get_current_context().params["seats"]  # as typed: `--table mine` may have more
    if seats and seats > 1:
        raise click.UsageError("A spread is played at one seat: leave out --seats.")
    if keep:
        _check_keeping(wanted if isinstance(wanted, Ramp) else Ramp.of({0: wanted[-1]}), profile)

    with progress_bar() as report:
        run = partial(play_rounds, rules, rounds, Chance(seed), report, indices=play == "indices")
        # The best ramp is found on a run of its own, whose luck would flatter it.
        chosen = (
            wanted
            if isinstance(wanted, Ramp)
            else best_ramp(by_count(run()), wanted[0], wanted[-1])
        )
        tally = run()
    counts = by_count(tally)
    shown = by_count(tally, SHOWN_COUNTS)
    earnings = price(chosen, counts, shoes_dealt(rules, rounds))
    answer = _Answer(rules, play, rounds, chosen, earnings, shown, per_hour, bankroll)
    if as_json:
        print_json(_figures(answer))
    else:
        _report(answer, "Ramp" if isinstance(wanted, Ramp) else "Best ramp")
    if keep:
        with host().playing() as db:
            _settings(db).change(ramp=str(chosen))
        click.echo("\nThe ramp is kept. casino blackjack --grade-by count grades by it.", err=True)


def _wanted(
    ramp: str | None, least: int | None, most: int | None, profile: str | None
) -> Ramp | range:
    """The ramp to price, or the bets among which to find one."""
    if ramp is not None:
        if least or most:
            raise click.UsageError("Give either --ramp, or --min-bet and --max-bet, not both.")
        return Ramp.parse(ramp)
    if least and most:
        if least > most:
            raise click.UsageError(f"--min-bet {least} is more than --max-bet {most}.")
        return range(least, most + 1)
    if least or most:
        raise click.UsageError("Give both --min-bet and --max-bet.")
    with host().reading(only=["settings"]) as db:
        if kept := _settings(db).value.ramp:
            return Ramp.parse(kept)
    raise click.UsageError(f'Give --ramp, as in "{EXAMPLE}", or --min-bet and --max-bet.')


def _settings(db: Database) -> Remembered[CountSettings]:
    return Remembered(db, "settings", CountSettings, {})


def _check_keeping(ramp: Ramp, profile: str | None) -> None:
    """Refuse before a long run, and not after it."""
    ramp.within(Blackjack.BETS[-1])
    with host().playing():
        pass


def _figures(answer: _Answer) -> dict[str, object]:
    earnings, bankroll = answer.earnings, answer.bankroll
    shoes = shoes_dealt(answer.rules, answer.rounds)
    return {
        "ramp": str(answer.ramp),
        "rounds": answer.rounds,
        "per_round": earnings.per_round,
        "per_round_error": earnings.error,
        "deviation": earnings.deviation,
        "deviation_error": earnings.deviation_error,
        "mean_bet": earnings.mean_bet,
        "mean_bet_error": earnings.mean_bet_error,
        "per_hour": earnings.per_round * answer.per_hour,
        "per_hour_error": earnings.error * answer.per_hour,
        "risk_of_ruin": earnings.risk_of_ruin(bankroll) if bankroll else None,
        "risk_of_ruin_error": earnings.ruin_error(bankroll) if bankroll else None,
        "bankroll_needed": earnings.bankroll_for(_RISKS[0]),
        "bankroll_needed_error": earnings.bankroll_error(_RISKS[0]),
        "by_count": [
            {
                "true_count": row.true_count,
                "share": row.share,
                "share_error": share_error(row.share, shoes),
                "ev": row.ev,
                "ev_error": row.ev_error,
                "variance": row.variance,
                "variance_error": row.variance_error,
                "bet": answer.ramp.bet(row.true_count),
            }
            for row in answer.counts
        ],
    }


def _report(answer: _Answer, ramp_is: str) -> None:
    rules = answer.rules
    click.secho(f"{rules.summary()} · {rules.penetration:.0%} dealt", bold=True)
    click.echo(rules.terms_text())
    click.echo(f"{counted(answer.rounds, 'round')} by {_PLAYS[answer.play]}\n")
    click.secho(f"{'Count':>9}{'Bet':>9}{'Rounds':>9}{'±':>7}{'Edge':>9}{'±':>7}", bold=True)
    click.echo("\n".join(_by_count(answer)))
    click.echo(f"\n{ramp_is}: {answer.ramp}")
    click.secho(_verdict(answer.earnings), bold=True)
    click.echo()
    for label, figure in _money(answer):
        click.echo(f"{label:<30}{figure}")
    note = (
        "Each ± is one standard error. Ruin is in endless play on this ramp, and the long run is "
        "when the expected win equals one standard deviation."
    )
    click.echo(f"\n{fill(note, 78)}")


def _by_count(answer: _Answer) -> Iterator[str]:
    widest = max(abs(row.ev) for row in answer.counts) or 1
    shoes = shoes_dealt(answer.rules, answer.rounds)
    for row in answer.counts:
        end = {SHOWN_COUNTS[0]: "≤ ", SHOWN_COUNTS[-1]: "≥ "}.get(row.true_count, "")
        bet, bar = answer.ramp.bet(row.true_count), "█" * round(abs(row.ev) / widest * _HALF_PLOT)
        losing, winning = (bar, "") if row.ev < 0 else ("", bar)
        plot = click.style(losing.rjust(_HALF_PLOT), "red") + "│" + click.style(winning, "green")
        yield (
            f"{end + format_count(row.true_count):>9}{f'{bet:,}' if bet else 'out':>9}"
            f"{row.share:>9.2%}{share_error(row.share, shoes):>7.2%}"
            f"{row.ev:>+z9.2%}{row.ev_error:>7.2%}  {plot}"
        )


def _verdict(earnings: Earnings) -> str:
    if not earnings.played:
        return "It never bets: no round had a count that high."
    if abs(earnings.per_round) <= Z_95 * earnings.error or not earnings.error:
        return "Too close to call: deal more --rounds."
    edge = abs(earnings.per_round) / earnings.mean_bet
    does = "beats" if earnings.per_round > 0 else "loses to"
    error = earnings.error / earnings.mean_bet
    return f"It {does} the table, by {edge:.2%} ± {error:.2%} of what it bets."


def _money(answer: _Answer) -> Iterator[tuple[str, str]]:
    earnings, pace = answer.earnings, answer.per_hour
    hourly = f"{earnings.per_round * pace:+z,.2f} ± {earnings.error * pace:,.2f}"
    yield f"Win an hour, {pace:,} rounds", hourly
    swing, swing_error = (
        each * pace**0.5 for each in (earnings.deviation, earnings.deviation_error)
    )
    yield "Standard deviation an hour", f"{swing:,.1f} ± {swing_error:,.1f}"
    if played := earnings.played:
        bet = f"{earnings.mean_bet / played:,.2f} ± {earnings.bet_placed_error:,.2f}"
        error = share_error(played, shoes_dealt(answer.rules, answer.rounds))
        sitting_out = f", in {played:.1%} ± {error:.1%} of rounds" if played < 0.995 else ""
        yield "Average bet", bet + sitting_out
    if earnings.long_run:
        hours = f"{earnings.long_run / pace:,.0f} ± {earnings.long_run_error / pace:,.0f} hours"
        yield "The long run", hours
    if bankroll := answer.bankroll:
        risk, error = earnings.risk_of_ruin(bankroll), earnings.ruin_error(bankroll)
        ruin = f"{risk:.2%} ± {error:.2%}" if risk + error >= 1e-4 else "<0.01%"
        yield f"Risk of ruin with {bankroll:,.0f}", ruin
    for risk in _RISKS:
        yield f"Bankroll for a {risk:.0%} risk", _bankroll(earnings, risk)


def _bankroll(earnings: Earnings, risk: float) -> str:
    if needed := earnings.bankroll_for(risk):
        return f"{ceil(needed):,} ± {earnings.bankroll_error(risk):,.0f}"
    may_win = earnings.per_round + Z_95 * earnings.error > 0
    return "too close to call" if may_win else "none is enough"
