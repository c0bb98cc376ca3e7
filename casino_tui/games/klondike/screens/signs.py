"""What lies over the Klondike table: the offer of a deal, a dead end, a loss or a win."""

from textual.geometry import Region, Size

from casino_tui.core.cards import parse_cards
from casino_tui.core.money import format_credits
from casino_tui.core.stopwatch import duration
from casino_tui.core.words import counted
from casino_tui.games.klondike.coach.review import Review
from casino_tui.games.klondike.screens import wording
from casino_tui.games.klondike.screens.layout import Layout
from casino_tui.games.klondike.state.rules import KlondikeRules
from casino_tui.games.klondike.state.view import KlondikeView
from casino_tui.ui.paint import styles
from casino_tui.ui.paint.banner import paint_banner
from casino_tui.ui.paint.bars import Key, paint_buttons
from casino_tui.ui.paint.canvas import Canvas, Text
from casino_tui.ui.paint.card import LEAST_STEP, paint_card, with_cards
from casino_tui.ui.paint.geometry import centred, row, stack
from casino_tui.ui.paint.panel import paint_centred, paint_panel, wrap

_PARADE = tuple(parse_cards("Ah 2s 3d 4c 5h 6s 7d 8c 9h Ts Jd Qc Kh"))

_AGAIN, _DAILY = Key("p", "Same deal"), Key("d", "Daily deal")
_WIDTH = 54
_ARCH = (3, 2, 2, 1, 1, 0, 0, 0, 1, 1, 2, 2, 3)  # how far down each card of the parade lies


def deal_key(rules: KlondikeRules) -> Key:
    return Key("space", "Deal" if rules.relaxed else f"Deal for {format_credits(rules.price)}")


def paint_offer(canvas: Canvas, layout: Layout, rules: KlondikeRules) -> None:
    """The terms of the next deal, which has these rules."""
    lines = _terms(rules)
    _, below = layout.middle.split_horizontal(layout.top + layout.card.height + 1)
    keys = [deal_key(rules), Key("r", "Other game"), _DAILY]
    _paint_sign(canvas, centred(below, _WIDTH, len(lines) + 4), lines, keys)


def paint_stuck(canvas: Canvas, layout: Layout, view: KlondikeView, moves_back: int) -> None:
    """A dead end, or a table that the hint has found lost, and the ways out."""
    keys = [Key("g", "End the deal" if view.is_dead_end else "Give up")]
    if moves_back:
        keys.insert(0, Key("b", "Go back"))
    elif view.rules.relaxed and view.moves:
        keys.append(Key("u", "Undo"))
    news = "No moves left" if view.is_dead_end else "No way to win from here"
    _paint_low_sign(canvas, layout, [[(news, styles.GOLD.bold)]], keys, _WIDTH * 2 // 3)


def paint_loss(
    canvas: Canvas,
    layout: Layout,
    view: KlondikeView,
    rules: KlondikeRules,
    seconds: int,
    review: Review | None,
) -> None:
    """How the deal ended, and whether it could have been won."""
    verdict, *reasons = wording.verdict(view, review)
    lines = [*_result(view, seconds), "", *wrap(verdict, _WIDTH - 4, styles.GOLD.bold)]
    for reason in reasons:
        lines += wrap(with_cards(reason, styles.TEXT), _WIDTH - 4)
    keys = [deal_key(rules), _AGAIN, _DAILY]
    if review and review.line:
        lines += wrap(wording.NO_MISTAKE, _WIDTH - 4, styles.DIM)
        keys = [deal_key(rules), Key("c", "Show me"), _AGAIN]
    _paint_low_sign(canvas, layout, lines, keys, _WIDTH)


def paint_win(
    canvas: Canvas,
    layout: Layout,
    view: KlondikeView,
    rules: KlondikeRules,
    seconds: int,
    progress: float,
) -> None:
    """An arch of cards, which come out one by one, over the good news."""
    size, lines, room = layout.card, _result(view, seconds), layout.middle.shrink((1, 0, 0, 0))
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
    _paint_sign(canvas, centred(sign, _WIDTH), lines, [deal_key(rules), _AGAIN, _DAILY])


def _paint_low_sign(
    canvas: Canvas, layout: Layout, lines: list[Text], keys: list[Key], width: int
) -> None:
    """At the foot of the felt, where it hides the fewest cards."""
    _, below = layout.middle.split_horizontal(-len(lines) - 4)
    _paint_sign(canvas, centred(below, width), lines, keys)


def _paint_sign(canvas: Canvas, box: Region, lines: list[Text], keys: list[Key]) -> None:
    inside = paint_panel(canvas, box, edge=styles.GOLD)
    paint_centred(canvas, inside, lines)
    paint_buttons(canvas, row(inside, -1), keys)


def _terms(rules: KlondikeRules) -> list[Text]:
    cards = "one card" if rules.draw == 1 else f"{rules.draw} cards"
    often = {None: "as often as you like", 1: "once"}.get(rules.passes, f"{rules.passes} times")
    stakes = "This game is free, and any move can be undone. "
    stakes += "Every deal can be won." if rules.winnable else "Not every deal can be won."
    if not rules.relaxed:
        stakes = (
            f"Vegas stakes: a deal costs {format_credits(rules.price)}, and each card that gets "
            f"home pays {format_credits(rules.card_pay)}, so it takes {rules.cards_to_gain} to "
            "come out ahead. Press r for a free game."
        )
    stock = f"Turn the stock {cards} at a time, and go through it {often}."
    return [
        [("Bring every suit home, from ace to king.", styles.TEXT.bold)],
        *wrap(stock, _WIDTH - 10, styles.DIM),
        "",
        *wrap(stakes, _WIDTH - 6),
    ]


def _result(view: KlondikeView, seconds: int) -> list[Text]:
    home: Text = [
        (f"{view.cards_home} of 52 cards home", styles.TEXT.bold),
        (f" · {counted(view.moves, 'move')} · {duration(seconds)}", styles.TEXT),
    ]
    if view.rules.relaxed:
        return [home]
    paid, price = format_credits(view.earned), format_credits(view.rules.price)
    net = f"You {'win' if view.net > 0 else 'lose'} {format_credits(abs(view.net))}"
    return [
        home,
        [
            (net, styles.for_amount(view.net).bold),
            (f": {paid} paid, on a deal of {price}", styles.TEXT),
        ],
    ]
