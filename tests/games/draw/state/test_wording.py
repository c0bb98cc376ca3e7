import pytest

from casino_tui.core import parse_cards
from casino_tui.core.poker import evaluate
from casino_tui.games.draw.state.betting import Action, Turn
from casino_tui.games.draw.state.wording import hand_title, offer, verdict, who_won, why
from tests.games.draw.hands import Dealt

NAMES = ("You", "Shark", "Rock")


def value(cards):
    return evaluate(parse_cards(cards))


@pytest.mark.parametrize(
    ("cards", "title"),
    [
        ("Ah Jd 9c 5s 2h", "Ace high"),
        ("6h 6d 9c 5s 2h", "Pair of sixes"),
        ("4h 4d Jc Js Ah", "Jacks and fours"),
        ("2h 2d 2c Js Ah", "Three twos"),
        ("Ah 2d 3c 4s 5h", "Five-high straight"),
        ("8h 2h 3h 4h 5h", "Eight-high flush"),
        ("3h 3d 3c Ks Kh", "Threes full of kings"),
        ("Th Td Tc Ts Ah", "Four tens"),
        ("9h Th Jh Qh Kh", "King-high straight flush"),
        ("Ah Th Jh Qh Kh", "Royal flush"),
    ],
)
def test_every_type_of_hand_has_a_name(cards, title):
    assert hand_title(value(cards)) == title


@pytest.mark.parametrize(
    ("winner", "loser", "reason"),
    [
        (
            "Ah Ad Kh Kd Js",
            "As Ac Ks Kc Ts",
            "Aces and kings, jack kicker, beats aces and kings, ten kicker.",
        ),
        ("Ah Ad Kh Kd 2s", "As Ac Qs Qc Ks", "Aces and kings beats aces and queens."),
        (
            "9h 9d Ah 7d 4s",
            "9s 9c As 7c 3s",
            "A pair of nines, ace-seven-four kickers, beats a pair of nines, ace-seven-three "
            "kickers.",
        ),
        (
            "Ah Kd 5h 4d 2s",
            "As Qc Js 9c 8s",
            "Ace high, king kicker, beats ace high, queen kicker.",
        ),
        ("Ah 6h 4h 3h 2h", "Ks Qs Js Ts 8s", "An ace-high flush beats a king-high flush."),
        (
            "Ah Jh 9h 3h 2h",
            "As Js 8s 7s 6s",
            "An ace-high flush, then jack-nine, beats an ace-high flush, then jack-eight.",
        ),
        ("2h 3d 4h 5d 6s", "As 2c 3s 4c 5s", "A six-high straight beats a five-high straight."),
        ("Ah Ad 9c 5s 2h", "As Ac 9h 5d 2c", "The best hands tie, with a pair of aces each."),
    ],
)
def test_the_verdict_goes_down_to_the_kicker_that_decides(winner, loser, reason):
    assert verdict(value(winner), value(loser)) == reason


def shown_down(cards):
    table = Dealt(50, 50, 50, cards=cards)
    table.bet("call call call")
    table.stand_pat()
    table.bet("call call call")
    return who_won(table.hand, table.deck, NAMES), why(table.hand.pots()[0], table.deck)


def test_a_player_who_lost_is_told_what_beat_their_own_hand():
    told = shown_down("Qh Qd 9h 5d 2c Ah Ad 9c 5s 2h Kh Kd 9d 5c 2s")
    assert told == ("Shark takes the pot of 6.", "A pair of aces beats a pair of queens.")


def test_those_who_split_a_pot_are_named_together():
    result, _ = shown_down("Ah Ad 9c 5s 2h Kh Kd 9d 5c 2s As Ac 9h 5d 2c")
    assert result == "You and Rock split 6."


@pytest.mark.parametrize(
    ("stack", "high", "offers"),
    [
        (50, 0, ["Check", "Bet 4"]),
        (6, 4, ["Fold", "Call 4", "Raise to 6"]),
        (3, 4, ["Fold", "Call 3"]),
    ],
)
def test_an_offer_names_its_price(stack, high, offers):
    turn = Turn(stack, bet=0, high=high, full_raise=high + 4, no_raise=None)
    assert [offer(action, turn) for action in Action if action in turn.actions] == offers
