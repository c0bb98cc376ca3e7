import json
import re
from itertools import pairwise, product

import pytest
from textual.geometry import Offset, Region

from casino_tui.core import parse_cards
from casino_tui.games.blackjack.screens.hands import paint_caption, paint_cards
from casino_tui.games.blackjack.screens.layout import lay_out
from casino_tui.games.blackjack.screens.seats import paint_payment
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.state.view import HandView
from casino_tui.ui.paint.card import MEDIUM
from tests.ui.driver import LARGE, playing, practice_app
from tests.ui.paint.sheets import blank, lines
from tests.ui.paint.sheets import text as text_of

SPLIT = "8h 6c 8d Ts  3c Kd Ah 9c"
TWELVE_CARDS = "Ah 9c Ad 8s  Ac As Ah Ad 6c Ac As Ah Ad 2c"
# Three seats of eights, which each split to four hands.
TWELVE_HANDS = "8h 8d 8c 6s 8h 8d 8c Ts " + "8s 8h Tc 9d Ah 7c " * 3 + "Kd"


def table(cards=SPLIT, **flags):
    return practice_app("blackjack", cards=cards, **flags)


def hand_of(cards, net=0):
    flags = dict.fromkeys(("doubled", "active", "finished"), False)
    return HandView(seat=0, cards=cards, bet=2500, insurance=0, outcome=None, net=net, **flags)


@pytest.mark.parametrize(
    ("cards", "keys", "result", "credits"),
    [
        ("Ah 9c Kd 8s", "", "Blackjack!", "1,015"),
        ("6h 9c 5d 8s Kh", "D", "You Win!", "1,020"),
        ("Th 6c 3d Ts Kh", "s", "Dealer Busts!", "1,010"),
        ("Th 9c 9d Ts", "s", "Push!", "1,000"),
        ("Th 9c 8d Ts", "s", "You Lose!", "990"),
        ("Th 7c 6d 4s Kh", "h", "You Bust!", "990"),
        ("Th Tc 6d 9s", "r", "Surrendered", "995"),
        ("Th Ac 9d Ks", "y", "Insurance wins 10", "1,000"),
        ("Ah Ac Kd Ks", "y", "You win 10", "1,010"),
    ],
)
async def test_each_way_a_round_can_end(cards, keys, result, credits):
    async with playing(table(cards)) as player:
        text = await player.press("space", keys)
        assert result in text
        assert f"Credits {credits}" in text


async def test_live_totals_and_the_dealers_card():
    async with playing(table("Ah 9c 6d Ks")) as player:
        text = await player.press("space")
        assert "7/17" in text
        assert "Dealer shows 9" in text
        assert "K♠" not in text


async def test_a_split_by_mouse():
    async with playing(table()) as player:
        for words in ("DEAL", "SPLIT", "DOUBLE", "STAY"):
            text = await player.click(words)
        assert "Credits 1,030" in text


@pytest.mark.parametrize("animation", [False, True])
async def test_hitting_thirty_times_ends_one_hand_and_its_result_stays(animation):
    async with playing(table("Th 7c 2d 4s 3h Kh", settings={"animation": animation})) as player:
        text = await player.press("space", "h " * 30)
        assert "You Bust!" in text
        assert "You lose 10." in text
        assert "Credits 990" in text


async def test_each_seat_has_its_own_bet():
    async with playing(table("", seats=3)) as player:
        assert "Credits 858" in await player.press("plus right 1 2 5 right 2 space")


async def test_a_pause_starts_a_new_bet_and_backspace_mends_one(monkeypatch):
    async with playing(table()) as player:
        assert "Bet 25 " in await player.press("2 5")
        monkeypatch.setattr("casino_tui.games.blackjack.screens.table.monotonic", lambda: 1e12)
        assert "Bet 50 " in await player.press("5 0")
        assert "Bet 57 " in await player.press("backspace 7")


async def test_the_key_bar_does_not_give_away_a_dealers_blackjack(monkeypatch):
    monkeypatch.setattr("casino_tui.ui.tables.animation.BEAT", 60)
    bars = set()
    for hole in ("As", "5s"):
        async with playing(table(f"9h Kc 7d {hole}", settings={"animation": True})) as player:
            bars.add((await player.press("space")).splitlines()[-1])
    assert len(bars) == 1


async def test_a_double_that_cannot_be_paid_for_is_refused_and_not_advised():
    async with playing(table("6h 9c 5d 8s", credits=10)) as player:
        assert "A double takes 10, and you have 0." in await player.press("space d")
        assert "▸ Hit" in await player.press("c")


async def test_the_felt_tells_the_rules():
    async with playing(table(soft17="hit", blackjack_pays="6:5")) as player:
        assert "BLACKJACK PAYS 6 TO 5" in player.text
        assert "Dealer hits soft 17" in player.text


async def test_the_chart_lights_the_present_cell_and_counts_as_a_hint():
    async with playing(table()) as player:
        assert "▸P" in await player.press("space b")
        assert "(hinted)" in await player.press("b p")


async def test_the_count_panel_shows_the_exact_edge_while_the_player_bets(casino):
    async with playing(table("2h 6c 3d 5s 4h 6d", decks=1)) as player:
        assert re.search(r"Running count +\+3", await player.press("k space"))
        text = await player.press("s")
        assert re.search(r"Running count +\+6", text)
    edge = json.loads(casino("edge", "--decks", 1, "--removed", "2 6 3 5 4 6", "--json"))
    assert f"{edge['player_ev']:+.2%}" in text


async def test_the_count_is_asked_for_now_and_then():
    naturals = "Ah 9c Kd 8s " * 5
    async with playing(table(naturals, settings={"count_quiz": True})) as player:
        assert "What is the running count?" in await player.press("space " * 6)
        assert "Right: the running count is -10" in await player.press("minus 1 0 enter")


async def test_the_count_of_a_shoes_last_round_stays_until_the_next_deal():
    low_cards = "2h 4c 2d 4s  2c 2s 3h 3d 3c 3s  4h 4d 5c"
    async with playing(table(low_cards, decks=1, penetration=0.25)) as player:
        text = await player.press("k space h h h h h h s")
        assert "A shuffle comes next." in text
        assert re.search(r"Running count +\+13", text)


async def test_with_no_hole_card_insurance_waits_for_the_dealers_second_card():
    async with playing(table("Th Ac 9d Ks", hole_card="none", surrender="early")) as player:
        assert "Surrender now, before insurance is offered?" in await player.press("space")
        assert "Insurance? It costs 5" in await player.click("PLAY ON")
        text = await player.click("INSURE")
        assert "no hole card" in text
        assert "insured for 5" in text
        assert "No dealer blackjack" not in text
        assert "Insurance wins 10. You break even." in await player.press("s")


async def test_a_natural_at_one_seat_is_not_cheered_if_the_round_is_lost():
    async with playing(table("Ah 9c Ts Kd 8s Td", seats=2)) as player:
        text = await player.press("right 5 0 space s")
        assert "You lose 35." in text
        assert "★" not in text


async def test_every_mistake_of_a_round_can_be_read_after_it():
    async with playing(table("6h Th Tc 6s 5d Td 9c Ks 9h", seats=3)) as player:
        assert "double" in (await player.press("space s s s")).partition("✗")[2].lower()
        assert "✗" in await player.press("v")


async def test_the_chart_beside_the_table_lights_a_square_only_when_it_tells_nothing_new():
    async with playing(table(), LARGE) as player:
        text = await player.press("space")
        assert "Basic strategy" in text
        assert "▸P" not in text
        assert "▸P" in await player.press("c")


async def test_plus_reaches_the_bets_of_a_kept_ramp():
    async with playing(table(settings={"ramp": "1:10 2:12"})) as player:
        assert "Bet 12 " in await player.press("plus")


async def test_buttons_and_the_status_line_keep_their_places():
    def places(text):
        lines = text.lower().splitlines()
        y = next(y for y, line in enumerate(lines) if "▐ hit ▌" in line)
        assert lines[y + 1].strip()
        return y, *(lines[y].index(word) for word in ("hit", "stay", "double", "split", "deal"))

    async with playing(table()) as player:
        assert len({places(await player.press(key)) for key in ("", "space", "p", "d", "s")}) == 1


@pytest.mark.parametrize(("seats", "others"), [(1, 0), (2, 0), (3, 0), (1, 1), (1, 6), (3, 4)])
def test_the_layout_fits_every_room(seats, others):
    for width, height in product((76, 80, 84, 100, 117, 160, 300), range(19, 70)):
        room = Region(3, 1, width, height)
        layout = lay_out(room, BlackjackRules(seats=seats, others=others))
        seat, places = layout.seats[0], [seat.cards for seat in layout.seats.values()]
        assert all(a.right <= b.x for a, b in pairwise(places))
        assert all(map(room.contains_region, places))
        bands = [layout.dealer, layout.dealer_caption, layout.words, *seat, layout.buttons]
        assert all(a.bottom <= b.y for a, b in pairwise([*bands, layout.status]))
        assert all(map(room.contains_region, [*bands, layout.status, layout.shoe, layout.tray]))
        assert not any(map(layout.dealer.overlaps, (layout.shoe, layout.tray, layout.count_panel)))


@pytest.mark.parametrize("width", [6, 8, 12, 25, 60])
def test_every_rank_of_a_hand_can_be_read_however_little_room_it_has(width):
    for length in range(1, 15):
        cards = tuple(parse_cards("2h " * length, decks=14))
        canvas = blank(width, 7)
        paint_cards(canvas, canvas.region, cards, MEDIUM)
        shown = text_of(canvas)
        # A covered card may show its rank in blocks, over which the next card's edge lies.
        assert max(shown.count("2"), max(line.count("▏") for line in shown.splitlines())) == length


def test_winnings_slide_to_the_spot_and_a_lost_bet_slides_away():
    def chips_at(net, progress):
        canvas = blank(40, 12)
        paint_payment(canvas, Region(0, 10, 40, 2), hand_of((), net), Offset(20, 0), progress)
        return [y for y, line in enumerate(lines(canvas)) for _ in range(line.count("25"))]

    assert [chips_at(2500, progress) for progress in (0, 0.5, 1)] == [[0, 10], [5, 10], [10, 10]]
    assert [chips_at(-2500, progress) for progress in (0, 0.5, 1)] == [[10], [5], []]


SCENES = {
    "betting": ({"seats": 2}, ""),
    "full_table": ({"cards": "", "others": 6}, "space n"),
    "sat_out": ({"cards": "", "others": 3}, "w"),
    "hint": ({}, "space p c"),
    "insurance": ({"cards": "Th Ac 9d 5s"}, "space"),
    "paid_with_the_count": ({}, "k space p d s"),
    "twelve_cards": ({"cards": TWELVE_CARDS}, "space" + " h" * 10),
    "twelve_hands": (
        {"cards": TWELVE_HANDS, "seats": 3, "decks": 8},
        "space" + " p p p s s s s" * 3,
    ),
}


@pytest.mark.parametrize(("flags", "keys"), SCENES.values(), ids=SCENES)
async def test_each_phase(reads_right, flags, keys):
    await reads_right(table(**flags), keys)


def test_a_large_table(looks_right):
    assert looks_right(table(), "k space p d c", LARGE)


async def test_the_dealer_about_to_play(reads_right, monkeypatch):
    monkeypatch.setattr("casino_tui.ui.tables.animation.BEAT", 60)
    await reads_right(table(settings={"animation": True}), "space s")


@pytest.mark.parametrize(("width", "caption"), [(12, "16 ·25"), (13, "16 · bet 25")])
def test_a_caption_keeps_clear_of_the_next_hands(width, caption):
    canvas = blank(width, 1)
    paint_caption(canvas, canvas.region, hand_of(parse_cards("Th 6c")), totals=True)
    assert text_of(canvas).strip() == caption
