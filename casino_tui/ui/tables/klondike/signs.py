"""What lies over the Klondike table between deals: the offer of a deal, or a win."""

from typing import Final

from textual.geometry import Region

from casino_tui.core.cards import parse_cards
from casino_tui.core.money import format_credits
from casino_tui.games.klondike.rules import KlondikeRules
from casino_tui.games.klondike.view import KlondikeView, Phase
from casino_tui.ui.paint import ink
from casino_tui.ui.paint.bars import Key, paint_buttons
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.card import LEAST_STEP, paint_card
from casino_tui.ui.paint.geometry import centred, row, stack
from casino_tui.ui.paint.panel import paint_centred, paint_panel
from casino_tui.ui.tables.klondike.layout import Layout

PARADE: Final = tuple(parse_cards("Ah 2s 3d 4c 5h 6s 7d 8c 9h Ts Jd Qc Kh"))

_WIDTH, _HEIGHT = 46, 7
_ARCH = (3, 2, 2, 1, 1, 0, 0, 0, 1, 1, 2, 2, 3)  # how far down each card of the parade lies
_YOU_WIN = (
    "█   █ ▄▀▀▄ █  █   █   █ ▀█▀ █▄  █  █",
    " ▀▄▀  █  █ █  █   █ ▄ █  █  █ ▀▄█  ▀",
    "  █   ▀▄▄▀ ▀▄▄▀   ▀▄▀▄▀ ▄█▄ █   █  ▄",
)


def deal_key(rules: KlondikeRules) -> Key:
    return Key("space", "Deal" if rules.relaxed else f"Deal for {format_credits(rules.price)}")


def paint_offer(canvas: Canvas, layout: Layout, view: KlondikeView, rules: KlondikeRules) -> None:
    """The terms of the next deal, which has these rules, low on the table."""
    _, below = layout.middle.split_horizontal(layout.top + layout.card.height + 7)
    _paint_placard(canvas, centred(below, _WIDTH, _HEIGHT), view, rules)


def paint_win(
    canvas: Canvas, layout: Layout, view: KlondikeView, rules: KlondikeRules, paraded: int
) -> None:
    """An arch of cards, of which so many have come out, over the good news."""
    size = layout.card
    heights = size.height + max(_ARCH), len(_YOU_WIN), _HEIGHT
    arch, sign, placard = stack(layout.middle.shrink((1, 0, 0, 0)), *heights, most_gap=layout.step)
    step = max((arch.width - size.width - 4) // len(PARADE), LEAST_STEP + 1)
    left = centred(arch, size.width + step * (len(PARADE) - 1)).x
    for number, card in enumerate(PARADE[:paraded]):
        paint_card(canvas, left + number * step, arch.y + _ARCH[number], card, size)
    paint_centred(canvas, sign, _YOU_WIN, ink.GOLD)
    _paint_placard(canvas, centred(placard, _WIDTH), view, rules)


def _paint_placard(canvas: Canvas, box: Region, view: KlondikeView, rules: KlondikeRules) -> None:
    inside = paint_panel(canvas, box, edge=ink.GOLD)
    paint_centred(canvas, inside, _terms(rules) if view.phase is Phase.READY else _result(view))
    paint_buttons(canvas, row(inside, -1), [deal_key(rules), Key("t", "Rules")])


def _terms(rules: KlondikeRules) -> list[Text]:
    limit = rules.passes
    passes = f"{limit or 'endless'} {'pass' if limit == 1 else 'passes'}"
    pay = f"Each card that gets there pays {format_credits(rules.card_pay)}."
    return [
        [("Bring every suit home, from ace to king.", ink.TEXT.bold)],
        "No stakes, and any move can be undone." if rules.relaxed else pay,
        [(f"Draw {rules.draw} from the stock, in {passes}.", ink.DIM)],
    ]


def _result(view: KlondikeView) -> list[Text]:
    home: Text = [(f"{view.cards_home} of 52 cards home", ink.TEXT.bold)]
    if view.rules.relaxed:
        return ["", home]
    paid, price = format_credits(view.earned), format_credits(view.rules.price)
    net = (f"Net {format_credits(view.net, signed=True)}", ink.for_amount(view.net).bold)
    return [home, f"Paid {paid} on a deal of {price}", [net]]
