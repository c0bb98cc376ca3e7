"""A referee for the solver: every legal move from every table, with nothing cut or merged."""

from operator import gt

from casino_tui.core import Chance, parse_cards
from casino_tui.games.klondike.state.packed.position import Puzzle

RANKS = "A23456789TJQK"


def small_puzzle(seed, draw, redeals):
    """Only the highest ranks are left, on so few columns that every place counts."""
    chance = Chance(seed)
    lowest = 8 + chance.below(2)
    left = [rank + suit for suit in "hdsc" for rank in RANKS[lowest + chance.below(2) :]]
    chance.shuffle(cards := list(parse_cards(" ".join(left))))
    width = 2 + chance.below(2)
    piles = [[cards.pop() for _ in range(2 + chance.below(3))] for _ in range(width)]
    turned = chance.below(len(cards) + 1) * chance.below(2)
    down, up = [pile[:-1] for pile in piles], [pile[-1:] for pile in piles]
    puzzle = Puzzle(down, up, cards[:turned], cards[turned:], draw, redeals)
    return _played_on(puzzle, chance) if seed % 2 else puzzle


def _played_on(puzzle, chance):
    """Some moves later, so that there are runs, gaps and cards that have come back from home."""

    def cards(plain):
        return parse_cards(" ".join(RANKS[rank - 1] + "hdsc"[suit] for rank, suit in plain))

    table = next(tables_from(puzzle, limit=1))
    for _ in range(chance.below(16)):
        table = chance.choice([*_moves(*table, puzzle.draw)] or [table])
    columns, _, waste, stock, redeals = table
    down, up = (list(map(cards, part)) for part in zip(*columns, strict=True))
    return Puzzle(down, up, cards(waste), cards(stock), puzzle.draw, redeals)


def height(card):
    return RANKS.index(card.code[0]) + 1


def fits(card, run):
    if not run:
        return card[0] == 13
    return card[0] + 1 == run[-1][0] and (card[1] < 2) != (run[-1][1] < 2)


def tables_from(puzzle, limit):
    """Each table that can be reached, as (columns, home, waste, stock, redeals)."""

    def plain(cards):
        return tuple((height(card), "hdsc".index(card.suit)) for card in cards)

    columns = tuple(sorted(zip(map(plain, puzzle.down), map(plain, puzzle.up), strict=True)))
    waste, stock = plain(puzzle.waste), plain(puzzle.stock)
    out = [*waste, *stock, *(card for down, up in columns for card in down + up)]
    home = tuple(13 - sum(suit == each for _, suit in out) for each in range(4))
    waiting = [(columns, home, waste, stock, puzzle.redeals)]
    seen = set(waiting)
    while waiting:
        if len(seen) > limit:
            raise OverflowError
        yield (table := waiting.pop())
        for after in _moves(*table, puzzle.draw):
            if after not in seen:
                seen.add(after)
                waiting.append(after)


def can_be_won(puzzle, limit):
    """None if there are too many tables to try."""
    try:
        return any(sum(home) == 52 for _, home, *_ in tables_from(puzzle, limit))
    except OverflowError:
        return None


def is_stuck(puzzle):
    def progress(columns, home, waste, stock, redeals):
        return -sum(len(down) for down, _ in columns), sum(home), -len(waste + stock)

    tables = tables_from(puzzle, limit=10**6)
    now = progress(*next(tables))
    return not any(any(map(gt, progress(*table), now)) for table in tables)


def _moves(columns, home, waste, stock, redeals, draw):
    def table(changed=(), suit=None, by=0, waste=waste):
        after = list(columns)
        for place, (down, up) in changed:
            after[place] = (down, up) if up else (down[:-1], down[-1:])
        homes = tuple(count + by * (each == suit) for each, count in enumerate(home))
        return tuple(sorted(after)), homes, waste, stock, redeals

    def onto(run):
        return [(n, (down, up + run)) for n, (down, up) in enumerate(columns) if fits(run[0], up)]

    for suit, count in enumerate(home):
        for built in onto(((count, suit),)) if count else ():
            yield table([built], suit, -1)
    if stock:
        yield columns, home, waste + stock[:draw], stock[draw:], redeals
    elif redeals != 0:
        yield columns, home, (), waste, redeals and redeals - 1
    for place, (down, up) in enumerate(columns):
        for cut in range(len(up)):
            for built in onto(up[cut:]):
                yield table([(place, (down, up[:cut])), built])
    for built in onto(waste[-1:]) if waste else ():
        yield table([built], waste=waste[:-1])
    if waste and home[waste[-1][1]] + 1 == waste[-1][0]:
        yield table([], waste[-1][1], 1, waste[:-1])
    for place, (down, up) in enumerate(columns):
        if up and home[up[-1][1]] + 1 == up[-1][0]:
            yield table([(place, (down, up[:-1]))], up[-1][1], 1)
