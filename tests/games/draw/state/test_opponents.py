from collections import Counter

import pytest

from casino_tui.core import Chance, parse_cards
from casino_tui.core.cards import format_cards
from casino_tui.engine.game import STOCK
from casino_tui.games.draw.state.betting import Action, Turn
from casino_tui.games.draw.state.hand import Outlook, Rival, Stage, pile
from casino_tui.games.draw.state.opponents import STYLES, sensible_hold, take_turn
from tests.games.draw.hands import Dealt

SHARK, ROCK, MANIAC, FOX, MULE = STYLES
NOTHING = "9h 7d 5c 3s 2h"
PAIRS = [f"{rank}h {rank}d 4c 3s 2h" for rank in "56789TJQKA"]

each_style = pytest.mark.parametrize("style", STYLES, ids=lambda style: style.name)


def choices(style, hands, *, pot=8, owed=0, they_drew=3, behind=False):
    """What a style does with these hands after the draw, against one rival, in 100 tries each."""
    rival = Rival(raises=int(owed > 0), raised_early=False, drew=they_drew, behind=behind)
    turn = Turn(stack=50, bet=0, high=owed, full_raise=owed + 4, no_raise=None)
    outlooks = [Outlook(tuple(parse_cards(cards)), 3, pot, (rival,)) for cards in hands]
    chance = Chance(1)
    return Counter(style.bet(outlook, turn, chance) for outlook in outlooks * 100)


def swap_the_unseen(table, chance):
    """Deal everyone but the actor other cards."""
    others = [seat for seat in table.hand.live if seat != table.hand.actor]
    for seat in others:
        table.deck.slide(pile(seat), STOCK)
    table.deck.shuffle(STOCK, chance)
    for seat in others:
        table.deck.deal(STOCK, pile(seat), 5)


@each_style
def test_no_decision_depends_on_a_card_that_the_opponent_cannot_see(style):
    stages = set()
    for seed in range(30):
        table, twin = Dealt(50, 50, 50, seed=seed), Dealt(50, 50, 50, seed=seed)
        while (seat := table.hand.actor) is not None:
            # The twin gets the actor's cards, and nothing else of the real deal.
            twin.deck = type(table.deck)(table.deck.piles())
            swap_the_unseen(twin, Chance(seed))
            assert twin.cards(seat) == table.cards(seat)
            stages.add(table.hand.stage)
            assert take_turn(style, twin.hand, twin.deck) == take_turn(
                style, table.hand, table.deck
            )
            table.proceed()
            twin.proceed()
    assert stages == {Stage.FIRST_BETS, Stage.DRAW, Stage.LAST_BETS}


@pytest.mark.parametrize(
    ("cards", "kept"),
    [
        ("9h 4d 9c Ks 2h", "9h 9c"),
        ("9h 4d 9c 4s Ah", "9h 4d 9c 4s"),
        ("9h 8d 7c 6s 5h", "9h 8d 7c 6s 5h"),
        ("Ks 9h 4h Jh 2h", "9h 4h Jh 2h"),
        ("9h 8d Kc 7s 6h", "9h 8d 7s 6h"),
        ("Ah 2d 3c 4s 9h", "Ah"),
        ("Ah 2d Qc 7s 9h", "Ah Qc"),
    ],
)
def test_they_draw_sensibly(cards, kept):
    hand = parse_cards(cards)
    held = [hand[slot] for slot in sensible_hold(hand)]
    assert format_cards(held) == format_cards(parse_cards(kept))


@each_style
def test_they_call_more_for_a_bigger_pot(style):
    hands = [NOTHING, "Ah Jd 5c 3s 2h", "Kh Jd 5c 3s 2h", *PAIRS]
    dear, cheap = (choices(style, hands, pot=pot, owed=4) for pot in (8, 40))
    assert dear[Action.FOLD] > cheap[Action.FOLD]


@each_style
def test_they_bet_less_into_a_player_who_stood_pat(style):
    hands = [*PAIRS, "9h 9d 4c 4s 2h", "Ah Ad Kc Ks 2h"]
    pat, weak = (choices(style, hands, they_drew=drew) for drew in (0, 3))
    assert pat[Action.RAISE] < weak[Action.RAISE]


@each_style
def test_they_bluff_sometimes_and_more_when_last_to_act(style):
    first, last = (choices(style, [NOTHING] * 5, behind=behind) for behind in (True, False))
    assert 0 < first[Action.RAISE] < last[Action.RAISE] < last[Action.CALL]


def test_the_styles_live_up_to_their_names():
    assert choices(MANIAC, [NOTHING])[Action.RAISE] > 5 * choices(ROCK, [NOTHING])[Action.RAISE]
    assert choices(MULE, PAIRS, owed=4)[Action.FOLD] < choices(SHARK, PAIRS, owed=4)[Action.FOLD]
    full_house = ["Kh Kd Kc 4s 4h"]
    assert choices(FOX, full_house, behind=True)[Action.CALL] > 25
    assert choices(ROCK, full_house, behind=True)[Action.CALL] == 0
