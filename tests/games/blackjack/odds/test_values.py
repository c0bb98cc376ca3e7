from collections import Counter
from itertools import permutations, product
from math import isfinite
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from casino_tui.core.blackjack import points
from casino_tui.core.cards import parse_cards
from casino_tui.core.chance import Chance
from casino_tui.core.deck import Deck
from casino_tui.core.errors import CasinoError
from casino_tui.core.money import CREDIT
from casino_tui.engine.game import Deal
from casino_tui.games.blackjack.odds.basic import chart_move
from casino_tui.games.blackjack.odds.dealer import NATURAL, Dealer
from casino_tui.games.blackjack.odds.decision import values
from casino_tui.games.blackjack.odds.draws import ONE_CARD
from casino_tui.games.blackjack.odds.opening import edge, edge_parts
from casino_tui.games.blackjack.state.actions import ANSWERS, SURRENDER_ANSWERS, Action, full_shoe
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.strategy.chart import rank_of
from tests.games.blackjack.odds.recursion import Cards, Recursion, chances, remove
from tests.games.blackjack.positions import cards_of, decide
from tests.reference import rows

RICH = 10**6 * CREDIT
HOLE_CARDS = ("peek", "none", "original-bets")


def pile(cards):
    return tuple(sorted(points(card.rank) for card in cards))


def spread(counts):
    return tuple(card for card, copies in enumerate(counts, 1) for _ in range(copies))


def by_recursion(decision):
    slow = Recursion(decision.rules, points(decision.up.rank))
    hand, cards = pile(decision.cards), Cards(spread(decision.unseen), spread(decision.discards))
    plays = {
        Action.STAND: lambda: slow.stand(hand, cards),
        Action.HIT: lambda: slow.hit(hand, cards),
        Action.DOUBLE: lambda: slow.double(hand, cards),
        Action.SPLIT: lambda: slow.split(hand[0], cards, decision.hands),
        Action.SURRENDER: lambda: slow.surrender(cards),
    }
    worth = {play: plays[play]() for play in decision.allowed}
    if decision.rules.peeks and decision.natural_possible:  # an early surrender is on offer
        natural = cards.shoe.count(11 - slow.up) / len(cards.shoe)
        worth = {play: (1 - natural) * value - natural for play, value in worth.items()}
        worth[Action.SURRENDER] = -0.5
    return worth


def dealt(cards, **flags):
    """The real game, after a deal of ten credits from a stacked shoe."""
    rules = BlackjackRules(**flags)
    game = Blackjack.new(rules, Chance(1), parse_cards(cards, decks=rules.decks))
    game.apply(Deal((10,)), RICH)
    return game


def rules_of(row):
    """The columns of a reference table that are rules."""
    read = {"yes": True, "no": False} | {str(number): number for number in range(9)}
    names = BlackjackRules.__struct_fields__
    return {name: read.get(text, text) for name, text in row.items() if name in names}


def best(decision):
    worth = values(decision)
    return max(worth, key=worth.get)


def test_every_reference_hand():
    for row in rows("blackjack_hands"):
        worth = values(
            decide(
                row["player"],
                row["up"],
                removed=row["removed"],
                decks=int(row["decks"]),
                soft17=row["soft17"],
                das=row["das"] == "yes",
                max_hands=int(row["max_hands"]),
                surrender="none",
            )
        )
        expected = {play: float(row[play]) for play in Action if row.get(play)}
        assert worth == pytest.approx(expected, abs=1e-9), row


def test_every_reference_hand_with_no_hole_card():
    for row in rows("blackjack_abroad_hands"):
        rules = rules_of(row) | {"hole_card": "none"}
        worth = values(decide(row["player"], row["up"], **rules))
        figures = row | {"double": row["double_ev"]}
        expected = {play: float(figures[play]) for play in Action if figures.get(play)}
        assert {play: worth[play] for play in expected} == pytest.approx(expected, abs=1e-8), row


def dealer_chances(rules, up):
    """The chance of each final total off the top, given no blackjack. An ace is 1; 22 is a bust."""
    shoe = np.array(full_shoe(rules.decks)) - ONE_CARD[up - 1]
    endings = Dealer.showing(up, rules).endings(shoe[None])[0]
    chances = endings[:NATURAL] / (1 - endings[NATURAL])
    return dict(enumerate(chances.tolist(), rules.dealer_stands_on))


def test_every_reference_dealer():
    for row in rows("blackjack_dealer"):
        rules = BlackjackRules(decks=int(row["decks"]), soft17=row["soft17"])
        expected = {total: float(row.get(str(total), row["bust"])) for total in range(17, 23)}
        (up,) = pile(cards_of(row["up"]))
        assert dealer_chances(rules, up) == pytest.approx(expected, abs=1e-9), row


@pytest.mark.parametrize("name", ["blackjack_edges", "blackjack_abroad_edges"])
@pytest.mark.parametrize("decks", ["1", "24", "6", "8"])
def test_every_reference_edge(name, decks):
    for row in (row for row in rows(name) if row["decks"] in decks):
        rules = BlackjackRules(**rules_of(row))
        assert edge(rules) == pytest.approx(float(row["player_ev"]), abs=1e-9), row


def test_original_bets_only_has_the_edge_of_a_peek():
    rules = BlackjackRules(decks=2, max_hands=2)
    assert edge(replace(rules, hole_card="original-bets")) == pytest.approx(edge(rules), abs=1e-12)


@pytest.mark.parametrize("soft17", ["stand", "hit"])
@pytest.mark.parametrize("stands_on", range(12, 22))
def test_every_dealer_rule(stands_on, soft17):
    for hand, up in (("T 7", "A"), ("9 3", "4")):
        decision = decide(
            hand, up, shoe="AA 2 4 5 6 8 9 TTT", dealer_stands_on=stands_on, soft17=soft17
        )
        assert values(decision) == pytest.approx(by_recursion(decision), abs=1e-11)


@pytest.mark.parametrize(
    ("hand", "up", "flags"),
    [
        ("8 8", "T", {}),
        ("8 8", "6", {"hands": 2}),
        ("8 8", "6", {"hands": 3}),
        ("8 8", "6", {"hands": 4}),
        ("8 8", "6", {"max_hands": 3, "das": False}),
        ("8 8", "6", {"max_hands": 1}),
        ("8 2", "6", {"hands": 2, "das": False}),
        ("8 8", "6", {"double": "10-11"}),
        ("8 8", "6", {"double": "9-11", "dealer_stands_on": 19}),
        ("A A", "T", {}),
        ("A A", "T", {"resplit_aces": True}),
        ("A A", "6", {"hit_split_aces": True}),
        ("A A", "T", {"hit_split_aces": True, "resplit_aces": True, "max_hands": 3}),
        ("A A", "5", {"hit_split_aces": True, "double": "9-11", "hole_card": "none"}),
        ("A A", "A", {"resplit_aces": True, "hands": 2, "soft17": "hit"}),
        ("K T", "A", {"dealer_stands_on": 13}),
    ],
)
def test_split_hands_from_a_shoe_that_lasts(hand, up, flags):
    decision = decide(hand, up, shoe="AAA 2 6 88888 TTTTTTTTTT", **flags)
    assert values(decision) == pytest.approx(by_recursion(decision), abs=1e-11)


@pytest.mark.parametrize("hole_card", ["none", "original-bets"])
@pytest.mark.parametrize(
    ("hand", "up", "flags"),
    [
        ("8 8", "T", {}),
        ("8 8", "A", {"hands": 2, "soft17": "hit"}),
        ("2 2", "T", {"max_hands": 2}),
        ("A A", "A", {"resplit_aces": True}),
        ("A A", "6", {"hit_split_aces": True}),
    ],
)
def test_split_hands_with_no_hole_card(hand, up, flags, hole_card):
    decision = decide(hand, up, shoe="AAA 3 6 88888 TTTTTTTTTT", hole_card=hole_card, **flags)
    assert values(decision) == pytest.approx(by_recursion(decision), abs=1e-11)


@pytest.mark.parametrize("hole_card", HOLE_CARDS)
@pytest.mark.parametrize(
    ("hand", "up", "shoe", "discards"),
    [
        pytest.param("T 2", "6", "T", "", id="only the hole card"),
        pytest.param("T 2", "T", "4", "A 5 9 T", id="the hole card is kept"),
        pytest.param("4 3", "A", "2 3 T", "A 2 5 9 T T", id="the peek leaves two holes"),
        pytest.param("2 2", "7", "A 2 2 3 5 T", "", id="a split may be void"),
        pytest.param("8 8", "2", "6 6 T T T T 2", "", id="two busts are not void"),
        pytest.param("3 3", "T", "A 3 4 T", "2 3 5 6 T", id="the discards run out too"),
        pytest.param("8 8", "5", "3 8 T", "2 888 99 " + "T" * 12, id="the discards last"),
        pytest.param("A A", "A", "A 5 T", "AA 4 " + "T" * 8, id="aces"),
    ],
)
def test_a_shoe_that_runs_out(hand, up, shoe, discards, hole_card):
    rules = {"resplit_aces": True, "hole_card": hole_card}
    decision = decide(hand, up, shoe=shoe, discards=discards, **rules)
    assert values(decision) == pytest.approx(by_recursion(decision), abs=1e-11)


def random_position(chance):
    def some(count):
        return " ".join(chance.choices("A23456789TTTT", k=count))

    card = some(1)
    shoe = f"{some(chance.randrange(6))} {card * chance.randrange(3)} {chance.choice('23456789')}"
    flags = {option.name: chance.choice(option.values) for option in BlackjackRules.OPTIONS}
    flags |= {"max_hands": chance.choice([2, 3, 4, 4]), "others": 0}
    return decide(
        f"{card} {chance.choice([card, card, chance.choice('23456789')])}",
        chance.choice([some(1), "A", "T"]),
        shoe=shoe,
        discards=some(chance.choice([0, 2, 5])) + "T" * chance.choice([0, 0, 14]),
        hands=chance.choice([1, 1, 2]),
        **flags,
    )


def test_random_rules_and_nearly_empty_shoes():
    chance = Random(4)
    for _ in range(120):
        decision = random_position(chance)
        assert values(decision) == pytest.approx(by_recursion(decision), abs=1e-11), decision


def edge_by_dealing(rules, shoe):
    """Deal the first three cards in the game's order, and take the best value of each hand."""
    discards = Counter(spread(full_shoe(rules.decks))) - Counter(shoe)
    deals = Counter({((), tuple(sorted(shoe)), tuple(discards.elements())): 1})
    for _ in range(3):
        before, deals = deals, Counter()
        for (cards, stock, rest), chance in before.items():
            for card, odds in chances(stock):
                left = remove(stock, card)
                deals[((*cards, card), left, rest) if left else ((*cards, card), rest, ())] += (
                    chance * odds
                )
    value = 0
    for ((first, up, second), stock, rest), chance in deals.items():
        text = [" ".join(rank_of(card).letter for card in cards) for cards in (stock, rest)]
        hand = rank_of(first).letter + rank_of(second).letter
        flags = {"decks": 1, "hole_card": rules.hole_card}
        decision = decide(hand, rank_of(up).letter, shoe=text[0], discards=text[1], **flags)
        natural = stock.count(11 - up) / len(stock) if up in (1, 10) else 0
        if {first, second} == {1, 10}:
            value += chance * (1 - natural) * 1.5
        elif not rules.peeks:
            value += chance * max(values(decision).values())
        else:
            played = max(values(decision).values()) if natural < 1 else 0
            value += chance * ((1 - natural) * played - natural)
    return value


@pytest.mark.parametrize(
    "shoe", [(8,), (1, 10), (8, 8, 10), (1, 10, 10, 10), (1, 5, 8, 8, 10, 10)], ids=str
)
@pytest.mark.parametrize("hole_card", HOLE_CARDS)
def test_the_edge_of_a_shoe_that_runs_out(shoe, hole_card):
    rules = BlackjackRules(decks=1, hole_card=hole_card)
    counts = tuple(shoe.count(card) for card in range(1, 11))
    assert edge(rules, counts) == pytest.approx(edge_by_dealing(rules, shoe), abs=1e-11)


def test_the_edge_of_a_shoe_as_it_stands():
    rules = BlackjackRules(decks=1)
    assert edge(rules, full_shoe(1)) == edge(rules, (0,) * 10) == edge(rules)
    assert edge(rules, (0,) * 9 + (16,)) == pytest.approx(0)  # twenty against twenty
    # A shoe that lasts is worth the same, whatever it was dealt down from.
    assert edge(BlackjackRules(decks=6), full_shoe(1)) == pytest.approx(edge(rules), abs=1e-12)


def test_the_edge_comes_in_small_parts_whatever_the_seats():
    parts = list(edge_parts(BlackjackRules(decks=1, seats=3, penetration=0.5)))
    assert len(parts) > 100
    assert sum(parts) == pytest.approx(edge(BlackjackRules(decks=1)), abs=1e-15)


@pytest.mark.parametrize(("shoe", "worth"), [("T 5 5", 0), ("T T", 1), ("5", -0.5), ("T 5", 0.25)])
def test_insurance_is_valued_as_a_side_bet(shoe, worth):
    decision = replace(decide("T 9", "A", shoe=shoe), allowed=ANSWERS)
    assert values(decision) == pytest.approx({Action.INSURE: worth, Action.DECLINE: 0})


@pytest.mark.parametrize(("shoe", "insurance"), [("T 9 8 7", 0), ("T T 9 8", 0.25)])
def test_playing_on_is_worth_the_best_play_and_any_good_insurance(shoe, insurance):
    decision = decide("T 9", "A", shoe=shoe, surrender="early")
    stand = by_recursion(decision)[Action.STAND]
    answers = values(replace(decision, allowed=SURRENDER_ANSWERS))
    assert answers == pytest.approx({Action.SURRENDER: -0.5, Action.PLAY_ON: stand + insurance})


def test_a_shoe_that_the_peek_rules_out_is_refused():
    with pytest.raises(CasinoError, match="gives the dealer blackjack"):
        values(decide("T 6", "A", shoe="T T T"))


@pytest.mark.parametrize(("soft17", "play"), [("stand", Action.HIT), ("hit", Action.SURRENDER)])
def test_fifteen_against_an_ace(soft17, play):
    decision = decide("T 5", "A", soft17=soft17)
    assert best(decision) == chart_move(decision) == play


def test_the_hole_card_changes_nothing():
    five, nine = (dealt(f"Th Td 6c {hole}").decision(RICH) for hole in ("5s", "9s"))
    assert values(five) == values(nine)


def test_a_double_that_the_player_cannot_afford_is_not_advised():
    game = dealt("6h 6d 5c Ts")
    assert best(game.decision(RICH)) == chart_move(game.decision(RICH)) == Action.DOUBLE
    assert best(game.decision(0)) == chart_move(game.decision(0)) == Action.HIT


@pytest.mark.parametrize(
    "flags",
    [
        {"dealer_stands_on": 21, "surrender": "early"},
        {"dealer_stands_on": 12, "soft17": "hit", "hole_card": "original-bets"},
        {},
    ],
    ids=str,
)
def test_every_decision_of_an_awkward_game_has_values(flags):
    rules = BlackjackRules(decks=1, seats=3, penetration=1.0, resplit_aces=True, **flags)
    game, chance, fewest = Blackjack.new(rules, Chance(7)), Random(7), 52
    for _ in range(50):
        game.apply(Deal((1, 1, 1)), RICH)
        while decision := game.decision(RICH):
            worth = values(decision)
            assert tuple(worth) == decision.allowed
            assert all(isfinite(value) and abs(value) <= 8 for value in worth.values())
            assert chart_move(decision) in decision.allowed
            fewest = min(fewest, sum(decision.unseen))
            splits = Action.SPLIT in decision.allowed
            game.apply(Action.SPLIT if splits else chance.choice(decision.allowed), RICH)
    assert fewest <= 1


@pytest.mark.parametrize("hole_card", HOLE_CARDS)
@pytest.mark.parametrize("play", [Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER])
def test_the_real_game_pays_the_value_over_every_order_of_the_last_cards(play, hole_card):
    """Split aces make no choices, so nothing here depends on a policy."""
    start = dealt("Ah Td Ac 2s", decks=1, hole_card=hole_card)
    last, discards = parse_cards("2s As"), parse_cards("Ad 4d 9d Kd")
    results = []
    for stock, reshuffled in product(permutations(last), permutations(discards)):
        hole, stock = (stock[:1], stock[1:]) if hole_card == "peek" else ((), stock)
        if hole == (last[1],):
            continue  # the peek would have ended the round
        game = start.copy()
        # The discards in every order, behind the stock, are what a reshuffle deals.
        game.deck = Deck(
            {
                "dealer": start.deck.look("dealer"),
                ("hand", 0): start.deck.look(("hand", 0)),
                "hole": hole,
                "stock": [*reshuffled, *stock],  # the top card is the last
            }
        )
        game.apply(play, RICH)
        results.append(game.view().net / (10 * CREDIT))
    decision = decide("A A", "T", shoe="2 A", discards="A 4 9 K", decks=1, hole_card=hole_card)
    assert values(decision)[play] == pytest.approx(sum(results) / len(results))
