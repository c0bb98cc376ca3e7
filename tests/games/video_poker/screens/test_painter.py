"""The machine's painter alone, which needs no app: every machine, and every size of win."""

from itertools import pairwise

import pytest
from msgspec.structs import astuple, replace
from textual.geometry import Size

from casino_tui.core.cards import Rank, parse_any_cards
from casino_tui.engine.settings import Settings
from casino_tui.games.video_poker.paytables.built_in import BUILT_IN, built_in
from casino_tui.games.video_poker.screens.layout import lay_out
from casino_tui.games.video_poker.screens.painter import PokerFrame, paint_machine
from casino_tui.games.video_poker.screens.wins import Win, status, win_of
from casino_tui.games.video_poker.state.lines import Line, Shape
from casino_tui.games.video_poker.state.paytable import COINS, PayTable, Row
from casino_tui.games.video_poker.state.rules import HANDS, PokerRules
from casino_tui.games.video_poker.state.view import Phase, PokerView, read_hand
from casino_tui.ui.paint.canvas import Canvas
from casino_tui.ui.paint.geometry import inset
from tests.ui.frames import QUIET_COACH

JACKS = built_in("jacks-9-6")
NOTHING, HIGH_PAIR, ROYAL = "3c 5d 8h Js Kd", "Jh Js 3c 5d 8h", "Ah Kh Qh Jh Th"


def paid(table, *hands):
    views = tuple(read_hand(parse_any_cards(hand), table, 5) for hand in hands)
    return PokerView(PokerRules(table=table, hands=len(hands)), Phase.PAID, 5, frozenset(), views)


def painted(view, size=(80, 24), celebration=None):
    canvas = Canvas(Size(*size), Settings())
    frame = PokerFrame(view, 5, False, celebration, QUIET_COACH, None)
    paint_machine(canvas, inset(canvas.region, 0, 1), frame)
    return "\n".join(canvas.strip(y).text for y in range(canvas.size.height))


@pytest.mark.parametrize("hands", HANDS)
def test_every_machine_shows_every_line_and_card_on_the_smallest_terminal(hands):
    for table in map(built_in, BUILT_IN):
        text = painted(paid(table, *[NOTHING] * hands))
        assert all(f"{row.line.label} " in text for row in table.rows), text
        assert all(f"{row.pays[-1]:,}" in text for row in table.rows), text
        assert text.count("8♥") == hands, text
        assert "…" not in text


@pytest.mark.parametrize("room", [(80, 19), (100, 25), (76, 22), (84, 38), (117, 48), (117, 53)])
def test_the_parts_stay_in_their_room_and_apart(room):
    area = Size(*room).region
    for name in ("jacks-9-6", "triple-double-9-7", "deuces-joker-12-9"):
        for hands in HANDS:
            layout = lay_out(area, PokerRules(table=built_in(name), hands=hands))
            cabinet, *parts = astuple(layout)[:7]
            assert area.contains_region(cabinet)
            assert all(cabinet.contains_region(part) for part in parts)
            assert all(a.bottom <= b.y for a, b in pairwise(parts))
            assert parts[-1].y - parts[-2].y <= 2  # the news is by the buttons


def test_a_pay_table_too_long_for_the_room_keeps_its_lit_line_and_counts_the_rest():
    rows = [
        Row(Line(shape, frozenset({rank})), tuple(coins * (most - rank) for coins in COINS))
        for shape, most in ((Shape.FOUR_OF_A_KIND, 90), (Shape.THREE_OF_A_KIND, 20))
        for rank in Rank
    ]
    table = PayTable("Long", tuple(rows))
    text = painted(paid(table, *["Ah Ad As 5d 8h"] * 10))
    assert f"▸{rows[-1].line.label}" in text
    assert f"and {len(rows) - sum(row.line.label in text for row in rows)} more" in text
    assert all(row.line.label in painted(paid(table, NOTHING), (200, 55)) for row in rows)


def test_wild_cards_are_marked():
    assert painted(paid(built_in("deuces-joker-12-9"), "Jk 2h 5d 9s Kc")).count("WILD") == 2
    assert "WILD" not in painted(paid(JACKS, "2s 2h 5d 9s Kc"))


@pytest.mark.parametrize(
    ("hands", "win", "words"),
    [
        ([NOTHING], Win.NONE, "No score."),
        ([HIGH_PAIR], Win.NONE, "Jacks or better: your bet of 5 comes back."),
        (["Jh Js 3c 3d 8h"], Win.SMALL, "Two pair pays 10: you win 5."),
        (["Jh Js 3c 3d 3h"], Win.GOOD, "★ Full house pays 45: you win 40 ★"),
        (["Jh 3s 3c 3d 3h"], Win.GREAT, "★★ Four of a kind pays 125: you win 120 ★★"),
        ([ROYAL], Win.JACKPOT, "★★★ Royal flush pays 4,000: you win 3,995 ★★★"),
        ([HIGH_PAIR, NOTHING, NOTHING], Win.NONE, "1 of 3 hands paid 5 of the 15 bet: down 10."),
        ([HIGH_PAIR] * 3, Win.NONE, "3 of 3 hands paid: your bet of 15 comes back."),
        (
            [NOTHING, NOTHING, ROYAL],
            Win.JACKPOT,
            "Royal flush! 1 of 3 hands paid 4,000: you win 3,985",
        ),
    ],
)
def test_a_win_is_as_big_as_it_is_rare(hands, win, words):
    view = paid(JACKS, *hands)
    said = status(view)
    assert win_of(view) is win
    assert words in (said if isinstance(said, str) else said[0][0])
    assert ("you win" in str(said)) == (view.net > 0)
    assert ("DEAL" in painted(view, celebration=0.5)) == (win is not Win.JACKPOT)


def test_a_machine_names_its_wild_cards_before_the_first_deal():
    def greeting(name):
        return status(replace(paid(built_in(name), NOTHING), phase=Phase.READY))

    assert greeting("jacks-9-6") == "Press space to deal."
    assert greeting("deuces-nsu") == "Deuces are wild. Press space to deal."
    assert greeting("joker-kings-20-7-5") == "The joker is wild. Press space to deal."
