import pytest

from casino_tui.core import Chance, Deck, parse_cards
from casino_tui.core.money import CREDIT
from casino_tui.games.klondike.coach.hint import obvious_move, suggest
from casino_tui.games.klondike.state.piles import DOWN, STOCK, WASTE
from casino_tui.games.klondike.state.view import Build, GiveUp, SendHome
from tests.games.klondike.deals import C1, C2, C3, dealt, laid


def advice(player):
    hint = suggest(player.game.view(), player.credits * CREDIT)
    return hint and hint.text


@pytest.mark.parametrize(
    ("columns", "rest", "text"),
    [
        (["2c | 9h", "Ts", "Ad"], {}, "Send the ace of diamonds home."),
        (
            ["2c | 9h", "Ts", "3c 4c | 9d"],
            {"waste": "Jd"},
            "Move the nine of diamonds to column 2, to turn a card up.",
        ),
        (["Ts"], {"waste": "9d"}, "Move the nine of diamonds to column 1."),
        (
            ["5h 4s", "5d"],
            {"home": "4h"},
            "Move the four of spades to column 2, to free a card for home.",
        ),
        (
            ["9h", "Ts", "2c | Kd", "4c", "4d", "4h", "4s"],
            {},
            "Move the nine of hearts to column 2, to make room for a king.",
        ),
        (
            ["6s", "9c | 4c"],
            {"home": "5h"},
            "Move the five of hearts to column 1, to build on it.",
        ),
        (["Ts"], {"stock": "9d"}, "Turn the stock."),
        (["Ts"], {"waste": "2c 3c 9d 4c"}, "Turn the waste over: a card in it will play."),
        (["Ts"], {"waste": "2c 9d 3c 4c"}, None),  # the nine would never come to the top
        (["Ts"], {"waste": "9d 4c", "draw": 1}, None),  # no redeal
        (["9h 8s", "9d", "Kc", ""], {}, None),  # only moves to and fro
    ],
)
def test_the_hint(columns, rest, text):
    assert advice(laid(*columns, **rest)) == text


def test_a_card_is_not_brought_back_without_the_money_for_it():
    player = laid("6s", "9c | 4c", home="5h")
    player.credits = 4
    assert advice(player) is None


@pytest.mark.parametrize("relaxed", [False, True])
@pytest.mark.parametrize("draw", [1, 3])
def test_hints_are_legal_and_never_come_back_to_a_position(relaxed, draw):
    for seed in range(25):
        player, seen = dealt(seed, relaxed=relaxed, draw=draw), set()
        while player.game.in_round and (hint := suggest(player.game.view(), 99 * CREDIT)):
            player.play(hint.move)
            position = frozenset(player.game.deck.piles().items())
            assert position not in seen
            seen.add(position)
        assert len(seen) >= 8


def test_the_hint_does_not_peek():
    player, chance = dealt(4), Chance(0)
    while player.game.in_round:
        piles, hint = player.game.deck.piles(), suggest(player.game.view(), 99 * CREDIT)
        unseen = [STOCK] if player.game.pass_number == 1 else []
        hidden = [pile for pile in (*unseen, *DOWN.values()) if pile in piles]
        cards = [card for pile in hidden for card in piles[pile]]
        chance.shuffle(cards)
        other = player.game.copy()
        other.deck = Deck(piles | {pile: [cards.pop() for _ in piles[pile]] for pile in hidden})
        assert other.view() == player.game.view()
        assert suggest(other.view(), 99 * CREDIT) == hint
        player.play(hint.move if hint else GiveUp())


@pytest.mark.parametrize(
    ("source", "card", "move"),
    [
        (C1, "3h", SendHome(C1)),
        (C1, "4s", Build(C1, C3)),
        (C1, "5h", SendHome(C1)),  # it has nowhere to go, but the three has
        (C3, "5d", None),
        (WASTE, "3d", Build(WASTE, C2)),
    ],
)
def test_the_obvious_move(source, card, move):
    view = laid("5h 4s 3h", "4c", "5d", waste="3d", home="2h").game.view()
    assert obvious_move(view, source, *parse_cards(card)) == move
