"""Pay tables that no casino has, to try every mix of ranks, kickers and wild cards."""

from random import Random

from casino_tui.core import Rank
from casino_tui.games.video_poker.state.lines import ALIKE, Line, Shape
from casino_tui.games.video_poker.state.paytable import MAX_PAY, PayTable, Row


def made_up_lines(chance):
    def ranks():
        return set(chance.sample(list(Rank), chance.choice([1, 2, 3, 5, 9])))

    four = Shape.FOUR_OF_A_KIND
    return [
        *map(Line, Shape),
        *(Line(shape, ranks()) for shape in [*ALIKE, Shape.FULL_HOUSE, four, four]),
        *(Line(four, some, ranks() - some or {Rank.TWO}) for some in (ranks(), ranks())),
        Line(four, {Rank.TWO, Rank.SIX}, {Rank.TWO, Rank.SIX}),
        Line(four, ranks(), with_joker=True),
        Line(Shape.FOUR_DEUCES, kickers=ranks()),
        Line(Shape.FOUR_DEUCES, with_joker=True),
    ]


def made_up_table(seed, wild):
    """Lines left out, and pays in no order: nothing, equal to another's, or at the limit."""
    chance = Random(seed)
    lines = [line for line in dict.fromkeys(made_up_lines(chance)) if chance.random() < 0.8]
    pays = [0, 1, 7, 7, 30, 999, MAX_PAY - 1, MAX_PAY]

    def row(line):
        # The commonest hands must not hide all the others.
        common = line.shape is Shape.PAIR or line == Line(Shape.THREE_OF_A_KIND)
        return Row(line, tuple(chance.choices(pays[:5] if common else pays, k=5)))

    return PayTable.of("Made up", map(row, lines), wild)
