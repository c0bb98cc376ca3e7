import pytest

from casino_tui.games.draw.screens.notes import percent
from casino_tui.games.draw.screens.seats import CHARACTERS
from tests.ui.driver import LARGE, SMALL, playing
from tests.ui.tables.deals import TO_THE_DRAW, TO_THE_LAST_BETS, TO_THE_SHOWDOWN, draw_table

VERDICT = "Aces and kings, jack kicker, beats aces and kings, ten kicker."

SIDE_POT = (
    "As Ks Qs Js Ts  9h 9d 9c 4s 4h  Ad Jd 8d 5d 2d  Qh Jh 8h 6h 3h  8c 7c 5c 3c 2c  7d 6s 5s 4d 3s"
)
ALL_IN = "space k 1 2 3 4 5 space"


def short_at_a_full_table(**flags):
    return draw_table(cards=SIDE_POT, seats=6, credits=3, **flags)


def key_bar(text):
    return text.splitlines()[-1].strip()


async def test_a_hand_by_key_from_the_deal_to_the_kicker():
    async with playing(draw_table()) as player:
        assert key_bar(player.text).startswith("space Deal  t Seats")
        text = await player.press("space")
        assert key_bar(text).startswith("k Call 2  r Raise to 4  f Fold")
        assert "Shark small blind" in text
        assert "Rock big blind" in text
        assert "▸You dealer" in text

        text = await player.press("K k 1 2 3 4")
        assert key_bar(text).startswith("1-5 Hold  space Draw 1")
        assert "Shark draws 1" in text

        text = await player.press("space k")
        assert VERDICT in text
        assert "You win 10  You take the pot of 18." in text
        assert "Credits 1,010" in text


async def test_a_call_is_priced_against_the_pot_that_it_can_take():
    async with playing(draw_table()) as player:
        text = await player.press("space")
        assert "Call 2 for a pot of 5" in text
        assert "Call if over 40% likely to win." in text
    async with playing(short_at_a_full_table()) as player:
        await player.press("space")
        seats = player.app.screen.view.seats
        assert max(seat.staked for seat in seats) > 3
        matched = sum(min(seat.staked, 3) for seat in seats[1:])
        assert f"Call 3 for a pot of {3 + matched}" in player.text


@pytest.mark.parametrize("size", [SMALL, LARGE, (160, 48)])
async def test_opponents_keep_their_manner_in_view_and_react_to_a_big_pot(size):
    async with playing(draw_table(cards=SIDE_POT, seats=6), size) as player:
        for keys in ("space", "k k k 1 2 3 4 5 space", "k k k k"):
            assert not any(who.groan in player.text for who in CHARACTERS.values())
            text = await player.press(keys)
            assert all(who.manner in text for who in CHARACTERS.values())
        view = player.app.screen.view
        for seat in view.seats[1:]:
            who = CHARACTERS[seat.name]
            assert (who.gloat in text) == (seat.profit > 0)
            assert (who.groan in text) == (seat.profit < 0 and not seat.folded)


@pytest.mark.parametrize("size", [(112, 24), (80, 40), (112, 32), (200, 55)])
async def test_the_verdict_is_in_sight_at_any_shape_of_window(size):
    async with playing(draw_table(), size) as player:
        text = await player.press(TO_THE_SHOWDOWN)
        assert ("kicker," in text, "kicker." in text) == (True, True)


async def test_the_same_hand_by_mouse():
    async with playing(draw_table()) as player:
        for words in ("DEAL", "CALL 2", "CALL 2"):
            await player.click(words)
        for card in ("A♥", "A♦", "K♥", "K♦"):
            await player.click(card)
        await player.click("DRAW 1")
        assert VERDICT in await player.click("CALL 4")
        assert "You are dealt" in await player.click("Log")


@pytest.mark.parametrize(("keys", "credits"), [("", "1,000"), (f"{TO_THE_DRAW} 1 2 3 4", "996")])
async def test_a_held_down_space_stops_at_the_next_bet(keys, credits):
    async with playing(draw_table()) as player:
        text = await player.press(keys, "space " * 30)
        assert "Press k to call" in text
        assert f"Credits {credits}" in text


async def test_keys_typed_through_the_animation_all_count():
    async with playing(draw_table(settings={"animation": True})) as player:
        text = await player.press(TO_THE_SHOWDOWN, "plus")
        assert VERDICT in text
        assert "Credits 1,010" in text


async def test_a_fold_finishes_the_hand_at_once_even_with_animation():
    async with playing(draw_table(settings={"animation": True})) as player:
        text = await player.press("space f")
        assert "Shark takes" in text
        assert key_bar(text).startswith("space Deal")


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_the_chances_follow_the_cards_held_until_the_draw(size):
    async with playing(draw_table(), size) as player:
        text = await player.press("space c 1 2 3 4")
        # Four of the 47 unseen cards are aces or kings, wherever they really lie.
        assert f"{4 / 47:.2%}" in text
        assert f"{43 / 47:.2%}" in text
        assert "up with" in text
        assert "100%" in await player.press("5")
        assert "100%" not in await player.press("k k space")


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, "–"), (1 / 1_533_939, "0.0001%"), (9 / 47, "19.15%"), (1, "100%")]
)
def test_the_smallest_chance_does_not_read_as_zero(chance, shown):
    assert percent(chance) == shown


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("k", "Deal first."),
        ("c", "The chances are for the cards that you hold before the draw."),
        ("v", "There is no hand to look back on yet."),
        ("plus", "Bets here are fixed: 2 before the draw, 4 after it."),
        ("space t", "The table cannot change until this round is over."),
        (f"{TO_THE_DRAW} r", "Draw first"),
    ],
)
async def test_a_key_that_does_not_apply_says_why(keys, reason):
    async with playing(draw_table()) as player:
        assert reason in await player.press(keys)


async def test_a_made_hand_is_not_thrown_away_without_a_question():
    async with playing(draw_table()) as player:
        assert "Throw it all away?" in await player.press(TO_THE_DRAW, "space")
        assert "DRAW 5" in await player.press("n")
        assert "You draw 5" in await player.press("space y")


async def test_the_hand_waits_while_the_player_is_in_the_lobby():
    async with playing(draw_table()) as player:
        before = await player.press(TO_THE_DRAW, "1 2")
        assert "Round open" in await player.press("escape")
        assert await player.press("enter") == before


async def test_a_short_player_is_offered_only_what_they_can_pay_for():
    async with playing(short_at_a_full_table()) as player:
        assert key_bar(await player.press("space")).startswith("k Call 3  f Fold")
        text = await player.press(ALL_IN.removeprefix("space"))
        assert "main 18 · side" in text
        assert "Credits 18" in text


@pytest.mark.parametrize("seats", range(2, 7))
async def test_nothing_is_cut_short_and_no_seat_moves(seats):
    async with playing(draw_table(cards=SIDE_POT, seats=seats)) as player:
        places = set()
        for keys in ("", "space", "k k k 1 2 3 4 5", "space", "k k k k"):
            text = await player.press(keys)
            assert "…" not in text
            places.add(next(y for y, line in enumerate(text.splitlines()) if "Shark " in line[:60]))
        assert "won" in text
        assert len(places) == 1


@pytest.mark.parametrize(
    "keys",
    ["", "space", f"{TO_THE_DRAW} 1 2 3 4 c", TO_THE_LAST_BETS, TO_THE_SHOWDOWN, "space f"],
    ids=["empty", "first_bets", "draw", "last_bets", "showdown", "folded"],
)
async def test_each_phase(reads_right, keys):
    await reads_right(draw_table(), keys)


async def test_side_pots_at_six_seats(reads_right):
    await reads_right(short_at_a_full_table(), ALL_IN)


async def test_two_seats_in_the_light_theme_with_letters(reads_right):
    app = draw_table(seats=2, settings={"theme": "light", "letters": True})
    await reads_right(app, "space")


def test_a_large_table(looks_right):
    assert looks_right(draw_table(), f"{TO_THE_DRAW} 1 2 3 4 c", LARGE)
