from random import Random

import pytest

from casino_tui.core.cards import format_cards, parse_any_cards
from casino_tui.core.long_work import finish
from casino_tui.engine.holding import kept
from casino_tui.games.video_poker.odds.holds import all_hold_values, hold_values
from casino_tui.games.video_poker.odds.returns import payback
from casino_tui.games.video_poker.odds.strategy.derivation import derive_card
from casino_tui.games.video_poker.paytables.built_in import BUILT_IN
from casino_tui.games.video_poker.paytables.machines import load_table
from casino_tui.games.video_poker.state.paytable import Wild
from casino_tui.games.video_poker.strategy.card import Level, StrategyCard
from casino_tui.games.video_poker.strategy.clauses import clauses
from casino_tui.games.video_poker.strategy.exceptions import Condition, PenaltyType
from casino_tui.games.video_poker.strategy.hold_kinds import HoldKind, kinds_at
from casino_tui.store.codec import from_json, to_json
from tests.games.video_poker.made_up import made_up_table
from tests.games.video_poker.odds.card_reader import Reader
from tests.strategy_cards import card_for

JACKS = [("jacks-9-6", "basic"), ("jacks-9-6", "simple")]
CARDS = [*JACKS, ("triple-double-9-7", "basic"), ("deuces-joker-12-9", "basic")]
PERFECT = [("jacks-9-6", "perfect"), ("deuces-nsu", "perfect")]


def reader_of(card):
    exceptions = [(each.line, each.text) for each in card.exceptions]
    return Reader(card.table, [line.full_text for line in card.lines], exceptions)


def holds_of(card, dealt):
    cards = parse_any_cards(dealt)
    return [format_cards(kept(cards, mask)) for mask in card.play(cards).masks]


@pytest.mark.parametrize(
    ("which", "lines", "points"),
    list(zip(CARDS, [32, 16, 50, 50], [0.002, 0.08, 0.03, 0.03], strict=True)),
)
def test_a_card_is_short_and_near_to_perfect_play(which, lines, points):
    card = card_for(*which)
    assert card.perfect_payback == pytest.approx(payback(card.table, 5), abs=1e-12)
    assert 0 < 100 * (card.perfect_payback - card.payback) <= points
    assert len(card.lines) <= lines
    assert not any("then" in line.text for line in card.lines)
    assert sum(line.share for line in card.lines) == pytest.approx(1)
    assert sum(contest.share for contest in card.contests) == pytest.approx(1)


@pytest.mark.parametrize("which", [*JACKS, *PERFECT])
def test_the_return_is_that_of_the_printed_words_on_every_deal(which):
    card = card_for(*which)
    assert reader_of(card).payback() == pytest.approx(card.payback, abs=1e-12)


@pytest.mark.parametrize("name", ["double-double-9-6", "bonus-deuces-9-4-4"])
def test_a_simple_card_gives_up_no_more_than_half_a_coin_on_any_deal(name):
    card = card_for(name, "simple")
    given_up = all_hold_values(card.table, 5).max(axis=1) - reader_of(card).values()
    assert 0 < given_up.max() <= 0.5
    assert not any("Caution" in note for note in card.legend)


def test_a_card_that_cannot_avoid_a_blunder_says_how_large():
    card = finish(derive_card(made_up_table(1, Wild.NONE), 1, Level.SIMPLE))
    worst = parse_any_cards("5d 6h 7d 8d Ts")
    values = hold_values(card.table, 1, worst)
    given_up = max(values) - values[card.play(worst).masks[0]]
    assert given_up > 0.5
    assert f"gives up {given_up:.2f} times the bet" in card.legend[-1]


def test_the_simple_card_breaks_a_high_pair_for_a_straight_flush():
    cards = parse_any_cards("8h 9h Th Jh Js")
    assert card_for("double-double-9-6", "simple").play(cards).masks == (0b01111,)


@pytest.mark.parametrize("which", [*CARDS, *PERFECT])
def test_each_example_is_played_by_its_line(which):
    card = card_for(*which)
    reader = reader_of(card)
    for line in card.lines:
        number, masks = reader.play(line.example.cards)
        assert number == line.number
        assert line.example.mask in masks


@pytest.mark.parametrize("which", [*CARDS[2:], *PERFECT])
def test_the_matcher_does_what_the_words_say(which):
    card, chance = card_for(*which), Random(0)
    reader = reader_of(card)
    for contest in chance.sample(card.contests, 50):
        cards = chance.sample(contest.deals[0], 5)
        line, masks, *_ = card.play(cards)
        assert (line.number, masks) == reader.play(cards)
        assert line.number == contest.line


@pytest.mark.parametrize(
    ("name", "dealt", "held"),
    [
        ("jacks-9-6", "9h Th Jh Qh Kh", "9h Th Jh Qh Kh"),
        ("jacks-9-6", "2h Th Jh Qh Kh", "Th Jh Qh Kh"),
        ("jacks-9-6", "4h 7h 9h Kh 4c", "4h 7h 9h Kh"),
        ("jacks-9-6", "Ac Qd Jh 4s 7s", "Qd Jh"),
        ("triple-double-9-7", "Ah Ac Ad 3s 9h", "Ah Ac Ad 3s"),
        ("deuces-joker-12-9", "Jk Ah Kh Qh Jh", "Ah Kh Qh Jh"),
    ],
)
def test_known_holds(name, dealt, held):
    assert holds_of(card_for(name), dealt) == [held]


@pytest.mark.parametrize(
    ("which", "dealt", "held"),
    [
        (PERFECT[1], "2c 4h 5h 8s Ts", "2c 8s Ts"),  # the highest, unless the line says otherwise
        (JACKS[1], "Ac Kd Jh 4s 7s", "Kd Jh"),
    ],
)
def test_the_words_choose_between_two_holds_that_fit_a_line(which, dealt, held):
    assert holds_of(card_for(*which), dealt) == [held]


def test_the_perfect_card_for_jacks_loses_nothing():
    card, basic = card_for("jacks-9-6", "perfect"), card_for("jacks-9-6")
    assert [line.text for line in card.lines] == [line.text for line in basic.lines]
    assert card.payback == pytest.approx(card.perfect_payback, abs=1e-14)
    assert basic.payback + sum(each.worth for each in card.exceptions) == pytest.approx(
        card.payback, abs=1e-12
    )
    assert len(card.exceptions) <= 12
    assert "Hold KJ, not suited JT with a flush penalty" in [each.text for each in card.exceptions]


@pytest.mark.parametrize("which", PERFECT)
def test_an_exception_plays_its_examples_and_leaves_its_near_misses_to_the_line(which):
    card = card_for(*which)
    reader = reader_of(card)
    for exception in card.exceptions:
        for example, miss in zip(exception.examples, exception.near_misses, strict=True):
            for each, cited in ((example, exception), (miss, None)):
                play, values = card.play(each.cards), hold_values(card.table, 5, each.cards)
                assert (play.line.number, play.exception) == (exception.line, cited)
                assert reader.play(each.cards) == (exception.line, play.masks)
                assert each.mask in play.masks
                assert values[each.mask] == max(values)


def test_an_exception_lists_no_hold_that_hides_a_better_one():
    card, cards = card_for("joker-kings-20-7-5", "perfect"), parse_any_cards("Jk 2d Th Jd Qs")
    values = hold_values(card.table, 5, cards)
    assert values[card.play(cards).masks[0]] == max(values)


def test_exceptions_win_back_most_of_what_the_lines_lose(soak):
    for name in BUILT_IN if soak else ["deuces-nsu"]:
        card = card_for(name, "perfect")
        won = sum(each.worth for each in card.exceptions)
        assert won >= 0.8 * (card.perfect_payback - card.payback + won), name
        assert len(card.exceptions) <= 25


@pytest.mark.parametrize(
    ("term", "note"),
    [("penalty", "A penalty card"), ("gap", "Gap:"), ("through", '"67 through'), ("Pat ", "Pat:")],
)
@pytest.mark.parametrize("which", [*JACKS, *PERFECT])
def test_the_legend_has_just_the_terms_that_the_card_uses(which, term, note):
    card = card_for(*which)
    is_used = any(term in entry.text for entry in (*card.lines, *card.exceptions))
    assert any(each.startswith(note) for each in card.legend) == is_used


@pytest.mark.parametrize("which", CARDS)
def test_misplays_are_real_and_come_costliest_first(which):
    card = card_for(*which)
    costs = [misplay.cost for misplay in card.misplays]
    assert costs == sorted(costs, reverse=True)
    assert 0 < sum(costs) <= card.perfect_payback - card.payback + 1e-12
    for misplay in card.misplays:
        values = hold_values(card.table, 5, misplay.example.cards)
        assert values[misplay.example.mask] == max(values) > values[misplay.card_mask]
        assert misplay.card_mask in card.play(misplay.example.cards).masks


def test_where_no_pair_pays_a_line_can_leave_out_draws_with_a_2_or_3():
    table = load_table("joker-two-pair-20-10-6")
    draws = [
        kinds_at(table, 5).of(parse_any_cards(held), 0) for held in ("7h 9h", "3h 5h", "7h Th")
    ]
    named = {clause.kinds for clause in clauses(table, 5, draws, draws)}
    assert {frozenset(draws[:2]), frozenset(draws[:1])} <= named


def test_a_card_and_its_kinds_read_back_as_they_were_written():
    for card in (card_for(*PERFECT[1]), card_for("deuces-joker-12-9")):
        assert from_json(StrategyCard, to_json(card)) == card
    for kind in frozenset().union(*(tier for line in card.lines for tier in line.tiers)):
        assert HoldKind.load(kind.key) == kind


@pytest.mark.parametrize(
    ("penalty", "dealt", "mask", "found"),
    [
        ("flush", "Jh Th 3h 9c Kd", 0b00011, "3h"),
        ("flush", "Jh Tc 3h 9c Kd", 0b00011, ""),
        ("straight", "Jh Th 6h 7c Jd", 0b00011, "7c"),
        ("straight", "Ah 2h 5c 6c Kd", 0b00001, "2h 5c Kd"),
        ("straight", "8h 8c 7c 9d Kd", 0b00011, ""),
        ("straight flush", "Jh Th 7h 6h 9c", 0b00011, "7h"),
    ],
)
def test_a_penalty_is_a_discard_that_the_hold_could_have_used(penalty, dealt, mask, found):
    condition = Condition(PenaltyType(penalty))
    discards = condition.discards(load_table("jacks-9-6"), parse_any_cards(dealt), mask)
    assert format_cards(discards) == found
