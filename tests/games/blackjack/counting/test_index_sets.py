import pytest

from casino_tui.games.blackjack.counting.index_file import (
    BadIndices,
    from_csv,
    read_index_set,
    to_csv,
)
from casino_tui.games.blackjack.counting.index_sets import BEST, ILLUSTRIOUS, IndexSet
from casino_tui.games.blackjack.counting.odds.indices import derive_indices
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.games.blackjack.strategy.chart import Cell
from casino_tui.store.codec import from_json, to_json
from tests.reference import rows

HEADING = "hand,up,index,at_or_above,below\n"
CLEAN = HEADING + "insurance,A,3,insure,decline\n16,T,0,stand,hit\n"
CLEAN += "A7,A,-1,stand,hit\nTT,6,4,split,stand\n"


@pytest.fixture
def derived():
    return derive_indices(BlackjackRules())


def moves(strategies, cell, count):
    return {strategy.ranked(cell, count)[0] for strategy in strategies}


def test_the_illustrious_set_has_the_published_plays(derived):
    plays = {(p.hand, p.up, p.at_or_above, p.below) for p in ILLUSTRIOUS.taught(derived).plays}
    assert plays == {tuple(row.values())[:4] for row in rows("blackjack_indices")}


def test_only_the_illustrious_set_allows_a_number_that_is_one_away(derived):
    twelve = Cell("hard", 12, 3)  # stay from +2
    allowed = [moves(ILLUSTRIOUS.accepted(derived), twelve, count) for count in range(4)]
    assert allowed == [{"hit"}, {"hit", "stand"}, {"hit", "stand"}, {"stand"}]
    assert moves(BEST.accepted(derived), twelve, 1) == {"hit"}


def test_a_set_of_ones_own_has_its_own_numbers_and_leaves_the_rest_to_the_chart(derived):
    own = from_csv(HEADING + "12,3,5,stand,hit")
    taught = own.taught(derived)
    assert moves(own.accepted(derived), Cell("hard", 12, 3), 4) == {"hit"}
    assert moves([taught], Cell("hard", 12, 2), 9) == {"hit"}
    assert not taught.insures(20)


def test_a_set_reads_back_from_its_file_and_from_a_save(derived):
    own = from_csv(to_csv(derived))
    assert own == IndexSet.own(derived) == from_json(IndexSet, to_json(own))


@pytest.mark.parametrize(
    "text",
    [
        "Hand;Up;Index;At or above;Below\r\nInsurance;;+3;;\r\n16;10;0,0;Stay;Hit\r\n"
        "A,7;11;−1;S;H\r\n10,10;6;4+;P;S\r\n;;;;\r\n",
        "sep=,\n# mine\n\nup, hand, below, at_or_above, index, note\nA, ins, no, yes, 3\n"
        'K, hard 16, h, s, 0, "easy, this"\nace, "A,7", h, s, -1.0\n6, 1010, s, p, 4',
        CLEAN.replace(",", "\t").replace("A7", "soft 18") + "16\tT\t0\tstand\thit",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_is_read_as_people_save_it(text, encoding, tmp_path):
    (file := tmp_path / "my indices.csv").write_bytes(text.encode(encoding))
    assert read_index_set(str(file)) == from_csv(CLEAN)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "lists no play"),
        ("16,T,0,stand,hit", "column named hand"),
        (HEADING + "A,7,2,1,double,stand", "Line 2 .* too many cells"),
        (HEADING + "21,T,0,stand,hit", "'21' is no hand"),
        (HEADING + "16,X,0,stand,hit", "'x' is no up card"),
        (HEADING + "16,T,0.5,stand,hit", "'0.5' is no index"),
        (HEADING + "16,T,0,split,hit", "'split' is no play there"),
        (HEADING + "16,T,0,hit,hit", "both sides"),
        (HEADING + "insurance,A,3,decline,insure", "give insure"),
        (CLEAN + "16,T,1,stand,hit", "Line 6 .* earlier line"),
        (CLEAN * 2000, "at most 100,000"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause, tmp_path):
    (file := tmp_path / "indices.csv").write_text(text)
    with pytest.raises(BadIndices, match=cause):
        read_index_set(str(file))
