"""From the pays to a card: find each section's lines, word them, and play them on every deal."""

from typing import Final, NamedTuple

from casino_tui.core.long_work import Interruptible, Report, unreported
from casino_tui.games.video_poker.odds.strategy.hold_table import (
    HoldTable,
    group_losses,
    mean_values,
    tabulate_holds,
)
from casino_tui.games.video_poker.odds.strategy.playing import PlayedCard
from casino_tui.games.video_poker.odds.strategy.search import Search
from casino_tui.games.video_poker.state.paytable import PayTable
from casino_tui.games.video_poker.strategy.card import CardLine, Level, StrategyCard
from casino_tui.games.video_poker.strategy.card_words import SectionWriter, Worded, section_title
from casino_tui.games.video_poker.strategy.clauses import Clause, clauses
from casino_tui.games.video_poker.strategy.hold_kinds import Form, HoldKind
from casino_tui.games.video_poker.strategy.legend import caution, legend

# What a line must add to the return to be printed. The price rises until the card is short enough.
_LINE_PRICE: Final = {Level.BASIC: 1e-6, Level.SIMPLE: 3e-5}
_PRICE_STEP: Final = 1.12  # for each line too many
_PRICE_LEAP: Final = 1.5
_LINES: Final = {Level.BASIC: 50, Level.SIMPLE: 16}
_SIMPLE_LOSS: Final = 0.0015  # a simple card has more lines, rather than lose more than this


class _Section(NamedTuple):
    wilds: int
    writer: SectionWriter
    search: Search


def derive_card(
    table: PayTable, coins: int, level: Level, report: Report = unreported
) -> Interruptible[StrategyCard]:
    """In short steps, about a second in all, and a few more for exceptions."""
    report("Ordering the lines", 0)
    holds = yield from tabulate_holds(table, coins)
    chosen = yield from _choose_lines(holds, Level.SIMPLE if level is Level.SIMPLE else Level.BASIC)
    played = PlayedCard(holds, [line for _, line in chosen])
    yield
    exceptions = (yield from played.add_exceptions(report)) if level is Level.PERFECT else ()
    lines = tuple(
        CardLine(
            number,
            wilds,
            section_title(table, wilds),
            line.text + " (lowest)" * (line.lowest and played.has_ties(number)),
            line.tiers,
            line.lowest,
            played.example(number),
            played.share(number),
        )
        for number, (wilds, line) in enumerate(chosen, 1)
    )
    misplays = () if level is Level.PERFECT else played.misplays()
    notes = legend(table, [line.text for line in lines], [each.text for each in exceptions])
    yield
    return StrategyCard(
        table,
        coins,
        level,
        lines,
        (*notes, *caution(played.most_given_up)),
        played.payback,
        holds.payback,
        exceptions,
        misplays,
        played.contests(),
    )


def _choose_lines(holds: HoldTable, level: Level) -> Interruptible[list[tuple[int, Worded]]]:
    """Each line, after the number of wild cards that it is for."""
    values, scale, sections = mean_values(holds), max(1, holds.payback), []
    for wilds in range(int(holds.wilds.max()), -1, -1):
        sections.append((yield from _section(holds, values, wilds)))
    chosen: list[tuple[int, Worded]] = []
    price = _LINE_PRICE[level] * scale
    while not 0 < len(chosen) <= _LINES[level]:
        for section in sections:
            yield from section.search.improve(price)
        loss = sum(section.search.loss for section in sections)
        if 0 < len(chosen) <= _LINES[Level.BASIC] and loss > _SIMPLE_LOSS * scale:
            break
        chosen = [
            (wilds, line)
            for wilds, writer, search in sections
            for line in writer.write(search.lines())
        ]
        price *= min(_PRICE_STEP ** (len(chosen) - _LINES[level] + 1), _PRICE_LEAP)
        yield
    return chosen


def _section(
    holds: HoldTable, values: dict[HoldKind, float], wilds: int
) -> Interruptible[_Section]:
    kinds = [kind for kind in holds.kinds if kind.wilds == wilds]
    values = {kind: value for kind, value in values.items() if kind.wilds == wilds}
    last = Clause(frozenset(kind for kind in kinds if kind.form is Form.BARE))
    tried = [*clauses(holds.table, holds.coins, list(values), kinds), last]
    named = [kind for kind in kinds if any(kind in clause.kinds for clause in tried)]
    losses = yield from group_losses(holds, wilds, named)
    yield
    writer = SectionWriter(holds.table, holds.coins, wilds, kinds)
    return _Section(wilds, writer, Search(tried, losses, values))
