"""What lies over the Klondike table between deals: the offer of a deal, or a win."""

from textual.geometry import Region, Size

from casino_tui.core.cards import parse_cards
from casino_tui.core.money import format_credits
from casino_tui.games.klondike.screens.layout import Layout
from casino_tui.games.klondike.state.rules import KlondikeRules
from casino_tui.games.klondike.state.view import KlondikeView, Phase
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.banner import paint_banner
from casino_tui.ui.paint.bars import Key, paint_buttons
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.card import LEAST_STEP, paint_card
from casino_tui.ui.paint.geometry import centred, row, stack
from casino_tui.ui.paint.panel import paint_centred, paint_panel, wrap

_PARADE = tuple(parse_cards("Ah 2s 3d 4c 5h 6s 7d 8c 9h Ts Jd Qc Kh"))

_WIDTH = 54
_ARCH = (3, 2, 2, 1, 1, 0, 0, 0, 1, 1, 2, 2, 3)  # how far down each card of the parade lies


def deal_key(rules: KlondikeRules) -> Key:
    return Key("space", "Deal" if rules.relaxed else f"Deal for {format_credits(rules.price)}")


def stakes_key(rules: KlondikeRules) -> Key:
    return Key("r", "Vegas game" if rules.relaxed else "Free game")


def paint_offer(canvas: Canvas, layout: Layout, view: KlondikeView, rules: KlondikeRules) -> None:
    """The terms of the next deal, which has these rules, or how the last one ended."""
    lines = _terms(rules) if view.phase is Phase.READY else _result(view)
    above = layout.card.height + (1 if view.phase is Phase.READY else 7)
    _, below = layout.middle.split_horizontal(layout.top + above)
    _paint_sign(canvas, centred(below, _WIDTH, len(lines) + 4), lines, view, rules)


def paint_win(
    canvas: Canvas, layout: Layout, view: KlondikeView, rules: KlondikeRules, progress: float
) -> None:
    """An arch of cards, which come out one by one, over the good news."""
    size, lines, room = layout.card, _result(view), layout.middle.shrink((1, 0, 0, 0))
    heights = size.height + max(_ARCH), 3 if room.height < 32 else 8, len(lines) + 4
    arch, banner, sign = stack(room, *heights, most_gap=layout.step)
    step = max((arch.width - size.width - 4) // len(_PARADE), LEAST_STEP + 1)
    left = centred(arch, size.width + step * (len(_PARADE) - 1)).x
    shown = _PARADE[: round(len(_PARADE) * min(2 * progress, 1))]
    for number, card in enumerate(shown):
        showing = None if card is shown[-1] else Size(step, size.height)
        paint_card(
            canvas, left + number * step, arch.y + _ARCH[number], card, size, showing=showing
        )
    paint_banner(canvas, banner, "You win!")
    _paint_sign(canvas, centred(sign, _WIDTH), lines, view, rules)


def _paint_sign(
    canvas: Canvas, box: Region, lines: list[Text], view: KlondikeView, rules: KlondikeRules
) -> None:
    inside = paint_panel(canvas, box, edge=styles.GOLD)
    paint_centred(canvas, inside, lines)
    other = Key("p", "Play it again") if view.can_replay else stakes_key(rules)
    paint_buttons(canvas, row(inside, -1), [deal_key(rules), other, Key("t", "Rules")])


def _terms(rules: KlondikeRules) -> list[Text]:
    limit = rules.passes
    passes = f"{limit or 'endless'} {'pass' if limit == 1 else 'passes'}"
    stakes = "This is the relaxed game. It is free, pays nothing, and any move can be undone."
    if not rules.relaxed:
        stakes = (
            f"At Vegas stakes a deal costs {format_credits(rules.price)}, and each card that gets "
            f"home pays {format_credits(rules.card_pay)}: it takes {rules.cards_to_gain} to come "
            "out ahead. Or press r for the relaxed game, which is free and has full undo."
        )
    return [
        [("Bring every suit home, from ace to king.", styles.TEXT.bold)],
        [(f"Draw {rules.draw} from the stock, in {passes}.", styles.DIM)],
        "",
        *wrap(stakes, _WIDTH - 6),
    ]


def _result(view: KlondikeView) -> list[Text]:
    home: Text = [(f"{view.cards_home} of 52 cards home", styles.TEXT.bold)]
    if view.rules.relaxed:
        return [home]
    paid, price = format_credits(view.earned), format_credits(view.rules.price)
    net = (f"Net {format_credits(view.net, signed=True)}", styles.for_amount(view.net).bold)
    return [home, f"Paid {paid} on a deal of {price}", [net]]
