"""The table with other players at it."""

import re
from collections import Counter

import pytest
from textual.geometry import Region

from casino_tui.core import Chance
from casino_tui.engine.game import Deal
from casino_tui.games.blackjack.screens.frame import BlackjackFrame
from casino_tui.games.blackjack.screens.layout import lay_out
from casino_tui.games.blackjack.screens.seats import paint_seats
from casino_tui.games.blackjack.state.actions import Action
from casino_tui.games.blackjack.state.game import Blackjack
from tests.games.seat import Seat
from tests.profiles import audit
from tests.ui.driver import playing, practice_app
from tests.ui.paint.sheets import blank, lines


def greedy(decision):
    wanted = (Action.SPLIT, Action.HIT, Action.STAND)
    return next(play for play in wanted if play in decision.allowed)


@pytest.mark.parametrize(("seats", "others"), [(1, 6), (2, 5), (3, 4), (1, 4)])
def test_every_card_of_the_others_can_be_read_in_the_smallest_terminal(seats, others):
    chance, most_hands = Chance(others), 0
    for _ in range(25):
        # Few ranks make many splits, and these make long hands.
        ranks = chance.choice(["23", "38", "2A4T", "8T"])
        cards = [rank + suit for rank in ranks for suit in "cdhs" * 8]
        chance.shuffle(cards)
        seat = Seat(Blackjack, " ".join(cards), decks=8, seats=seats, others=others)
        seat.strategy = greedy
        seat.play(Deal((0,) * seats))
        canvas, layout = blank(80, 19), lay_out(Region(0, 0, 80, 19), seat.view.rules)
        frame = BlackjackFrame(seat.view, (1,) * seats, 0, (), None, None, totals=False)
        paint_seats(canvas, layout, frame)
        for number in range(seats, seats + others):
            x, y, width, _ = layout.seats[number].cards
            rows = lines(canvas)[y : layout.seats[number].spot.y]
            shown = " ".join(row[x : x + width] for row in rows).replace("10", "T")
            held = [hand for hand in seat.view.others if hand.seat == number]
            dealt = Counter(card.rank.letter for hand in held for card in hand.cards)
            assert Counter(re.findall("[2-9TJQKA]", shown)) == dealt
            most_hands = max(most_hands, len(held))
    assert most_hands == 4


async def test_a_round_is_sat_out_by_key_by_button_or_by_a_bet_of_0_and_never_booked():
    async with playing(practice_app("blackjack", others=2)) as player:
        table, left = player.app.screen.table, []
        for act, what in (
            (player.press, "w"),
            (player.click, "SIT OUT"),
            (player.press, "0 space"),
        ):
            text = await act(what)
            assert "You sat this round out." in text
            assert "Credits 1,000" in text
            left.append(table.view().in_shoe)
        assert 312 > left[0] > left[1] > left[2]
        db = player.app.screen.profile.db
        assert db.value("SELECT count(*) FROM rounds") == 0
        await player.press("5 space")
        assert db.value("SELECT sum(wager) FROM rounds") == 500
        audit(db)


async def test_alone_at_the_table_there_is_no_sitting_out():
    async with playing(practice_app("blackjack")) as player:
        assert "Nobody else is at the table" in await player.press("w")
        assert "Bet 1 " in await player.press("0")
