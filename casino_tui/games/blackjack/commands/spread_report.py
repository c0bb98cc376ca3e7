"""What `casino spread` prints."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil
from textwrap import fill
from typing import NamedTuple, TypeAlias

import click

from casino_tui.core.words import counted
from casino_tui.games.blackjack.counting.count import CountSystem, format_count
from casino_tui.games.blackjack.counting.earnings import Earnings, Priced
from casino_tui.games.blackjack.counting.odds.tally import Tally
from casino_tui.games.blackjack.counting.ramp import Ramp
from casino_tui.games.blackjack.counting.spread import usual_counts
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.records.risk.simulation import Z_95

Reading: TypeAlias = Callable[[Earnings], float | None]

_HALF_PLOT = 13
_MOST_ROWS = 25  # unless the ramp has steps beyond them
_FEWEST_SHOES = 20  # with fewer, even the error is a guess
_NOTE = (
    "Each ± is one standard error. Ruin is in endless play on this ramp, unless it says otherwise."
)
_NOTE_ON_WINNING = (
    "The long run is when the expected win equals one standard deviation. SCORE is the win in 100 "
    "rounds if the bets were scaled to suit a bankroll of 10,000."
)


class Trip(NamedTuple):
    per_hour: int
    bankroll: float | None
    hours: float | None
    ruin: float  # the risk that the player accepts


class Answer(NamedTuple):
    rules: BlackjackRules
    system: CountSystem
    play: str  # in words
    trip: Trip
    ramp: Ramp
    searched: bool  # or else the player gave the ramp
    tally: Tally
    priced: Priced

    @property
    def fits(self) -> bool | None:
        """Whether the ramp keeps the bankroll within the risk, if there is a bankroll."""
        bankroll, earnings = self.trip.bankroll, self.priced.found
        return earnings.risk_of_ruin(bankroll) <= self.trip.ruin if bankroll else None

    @property
    def shortfall(self) -> str:
        """Why no ramp could be sized to the bankroll, if none could."""
        if not self.searched or self.fits is not False:
            return ""
        _, bankroll, _, ruin = self.trip
        needed = self.priced.found.bankroll_for(ruin)
        way_out = f"The safest needs {ceil(needed):,}." if needed else "None won in this run."
        return (
            f"No ramp within those bets has a risk of ruin of {_percent(ruin)} or less "
            f"with {bankroll:,.0f}. {way_out}"
        )


def figures(answer: Answer) -> dict[str, object]:
    pace, bankroll, hours, ruin = answer.trip
    readings: dict[str, Reading] = {
        "per_round": lambda each: each.per_round,
        "deviation": lambda each: each.deviation,
        "mean_bet": lambda each: each.mean_bet,
        "per_hour": lambda each: each.per_round * pace,
        "score": lambda each: each.score,
        "risk_of_ruin": lambda each: bankroll and each.risk_of_ruin(bankroll),
        "trip_ruin": lambda each: bankroll and hours and each.trip_ruin(bankroll, hours * pace),
        "bankroll_needed": lambda each: each.bankroll_for(ruin),
    }
    fields: dict[str, object] = {
        "system": answer.system.name,
        "ramp": str(answer.ramp),
        "rounds": answer.tally.rounds,
    }
    for name, read in readings.items():
        fields[name], fields[f"{name}_error"] = answer.priced.figure(read)
    rows = []
    for row in answer.tally.by_count(usual_counts(answer.system, answer.rules.decks)):
        results = row._asdict()
        _, bet, hands = answer.ramp.step_at(row.count_at_bet)
        rows.append(
            {"true_count": results.pop("count_at_bet"), **results, "bet": bet, "hands": hands}
        )
    return fields | {"fits_bankroll": answer.fits, "by_count": rows}


def report(answer: Answer) -> None:
    rules, system = answer.rules, answer.system
    others = f" · {counted(rules.others, 'other player')}" if rules.others else ""
    dealt = f"{rules.penetration:.0%} dealt" if rules.penetration else "CSM"
    click.secho(f"{rules.summary()} · {dealt}{others}", bold=True)
    click.echo(rules.terms_text())
    rounds = counted(answer.tally.rounds, "round")
    click.echo(f"{rounds} · {system.label} {system.count_name} · {answer.play}\n")
    click.secho(f"{'Count':>7}{'Bet':>9}{'Rounds':>9}{'±':>8}{'Edge':>9}{'±':>8}", bold=True)
    click.echo("\n".join(_by_count(answer)) + "\n")
    if answer.shortfall:
        click.secho(fill(answer.shortfall, 79), fg="red", bold=True)
    label = "Ramp" if not answer.searched else "Closest ramp" if answer.shortfall else "Best ramp"
    click.echo(f"{label}: {answer.ramp}")
    click.secho(_verdict(answer.priced), bold=True)
    click.echo()
    for label, figure in _money(answer.priced, answer.trip):
        click.echo(f"{label:<29} {figure}")
    note = f"{_NOTE} {_NOTE_ON_WINNING}" if answer.priced.found.wins else _NOTE
    click.echo(f"\n{fill(note, 78)}")


def _by_count(answer: Answer) -> Iterator[str]:
    """The edge is that of each hand."""
    counts = _counts_shown(answer)
    rows = answer.tally.by_count(counts)
    steps = [answer.ramp.step_at(row.count_at_bet) for row in rows]
    edges = [abs(row.ev / step.hands) for row, step in zip(rows, steps, strict=True)]
    # A count that hardly came up may have any edge, which would dwarf the other bars.
    widest = max(edge for edge, row in zip(edges, rows, strict=True) if row.share > 0.0005) or 1
    for row, step in zip(rows, steps, strict=True):
        end = {counts[0]: "≤ ", counts[-1]: "≥ "}.get(row.count_at_bet, "")
        edge, error = row.ev / step.hands, row.ev_error / step.hands
        bar = "█" * round(min(abs(edge) / widest, 1) * _HALF_PLOT)
        losing, winning = (bar, "") if edge < 0 else ("", bar)
        plot = click.style(losing.rjust(_HALF_PLOT), "red") + "│" + click.style(winning, "green")
        yield (
            f"{end + format_count(row.count_at_bet):>7}{step.bet_text if step.bet else 'out':>9}"
            f"{row.share:>9.2%}{row.share_error:>8.3%}{edge:>+z9.2%}{error:>8.3%}  {plot}"
        )


def _counts_shown(answer: Answer) -> range:
    """A screenful around the ramp's steps."""
    usual, steps = usual_counts(answer.system, answer.rules.decks), answer.ramp.steps
    if len(usual) <= _MOST_ROWS:
        return usual
    first, last = steps[0].from_count, steps[-1].from_count
    spare = max(0, _MOST_ROWS - 1 - (last - first)) // 2
    return range(first - spare, last + spare + 1)


def _verdict(priced: Priced) -> str:
    if not priced.found.played:
        return "It never bets: no round had a count that high."
    if not _is_clear(priced):
        return "Too close to call: deal more --rounds."
    edge = _shown(priced, lambda each: abs(each.per_round) / each.mean_bet, ".2%")
    does = "beats" if priced.found.wins else "loses to"
    return f"It {does} the table, by {edge} of what it bets."


def _is_clear(priced: Priced) -> bool:
    """Whether the run shows which of the player and the house is ahead."""
    _, error = priced.figure(lambda each: each.per_round)
    return len(priced.others) >= _FEWEST_SHOES and abs(priced.found.per_round) > Z_95 * (error or 0)


def _shown(priced: Priced, read: Reading, form: str) -> str:
    """A figure with its error, unless that is too small to reach the last digit."""
    value, error = priced.figure(read)
    margin = "?" if error is None else format(error, form.lstrip("+"))
    return f"{value:{form}} ± {margin}" if margin.strip("0.%") else f"{value:{form}}"


def _money(priced: Priced, trip: Trip) -> Iterator[tuple[str, str]]:
    shown = partial(_shown, priced)

    def risk(read: Reading) -> str:
        text = shown(read, ".2%")
        return "<0.01%" if text == "0.00%" else text

    def bankroll_for(ruin: float) -> str:
        if found.wins:
            return shown(lambda each: (needed := each.bankroll_for(ruin)) and ceil(needed), ",.0f")
        return "none is enough" if _is_clear(priced) else "too close to call"

    found, (pace, bankroll, hours, ruin) = priced.found, trip
    yield f"Win an hour, {pace:,} rounds", shown(lambda each: each.per_round * pace, "+z,.2f")
    yield "Standard deviation an hour", shown(lambda each: each.deviation * pace**0.5, ",.1f")
    if found.played:
        often = f", in {shown(lambda each: each.played, '.1%')} of rounds" * (found.played < 0.995)
        yield "Average bet", shown(lambda each: each.mean_bet / each.played, ",.2f") + often
    if found.wins:
        yield "SCORE", shown(lambda each: each.score, ",.1f")
        hours_to_win = shown(lambda each: each.long_run and each.long_run / pace, ",.0f")
        yield "The long run", f"{hours_to_win} hours"
    if bankroll:
        yield f"Risk of ruin with {bankroll:,.0f}", risk(lambda each: each.risk_of_ruin(bankroll))
    if bankroll and hours:
        within = f"  within {hours:,g} hour{'s' * (hours != 1)}"
        yield within, risk(lambda each: each.trip_ruin(bankroll, hours * pace))
    for share in sorted({ruin, 0.05, 0.01}, reverse=True):
        yield f"Bankroll for a {_percent(share)} risk", bankroll_for(share)


def _percent(share: float) -> str:
    return f"{100 * share:g}%"
