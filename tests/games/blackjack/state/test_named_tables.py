import pytest
from hypothesis import given
from hypothesis import strategies as st

from casino_tui.core.errors import CasinoError
from casino_tui.games.blackjack.state.named_tables import SHORTHAND
from casino_tui.games.blackjack.state.rules import NOT_OF_PLAY, BlackjackRules
from casino_tui.games.blackjack.strategy.hand_text import read_hand

PLAIN = {"das": False, "surrender": "none"}


def table(text):
    return BlackjackRules(**SHORTHAND.read(text))


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("6D H17 DAS LS", {"soft17": "hit"}),
        ("6 decks, dealer hits soft 17; das/late surrender", {"soft17": "hit"}),
        ("8-deck S17", PLAIN | {"decks": 8}),
        ("SD H17 no DAS 6:5", PLAIN | {"decks": 1, "soft17": "hit", "blackjack_pays": "6:5"}),
        ("dd nDAS D10-11 NS 65%", PLAIN | {"decks": 2, "double": "10-11", "penetration": 0.65}),
        ("D9 6D ENHC", PLAIN | {"double": "9-11", "hole_card": "none"}),
        ("DAS ENHC (OBO) ES10", {"hole_card": "original-bets", "surrender": "early-ten"}),
        ("DAS ES RSA SPL2 3 to 2", {"surrender": "early", "resplit_aces": True, "max_hands": 3}),
        ("atlantic_city", {"decks": 8}),
        ("Atlantic City H17", {"decks": 8, "soft17": "hit"}),
        ("ds, sr, HSA, 7:5", {"hit_split_aces": True, "blackjack_pays": "7:5"}),
        ("DAS LS CSM 1:1", {"penetration": 0, "blackjack_pays": "1:1"}),
        ("Las Vegas Strip", {"resplit_aces": True}),
    ],
)
def test_a_table_as_players_write_it(text, rules):
    assert table(text) == BlackjackRules(**rules)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("H17 S17", "both 'H17' and 'S17'"),
        ("strip european", "both 'strip' and 'european'"),
        ("16D", "Unknown table or rule '16D'"),
        ("1D H17 8:5", "Unknown table or rule '8:5'"),
        ("6D, Five-Card-Charlie, DAS", "Unknown table or rule 'Five-Card-Charlie'"),
        ("3:2 BJ pays 6:5", "both '3:2' and 'BJ pays 6:5'"),
        ("reno", "name one of Strip, Downtown"),
        (" ,", "No table is given"),
        ("DAS " * 200, "500 letters at most"),
    ],
)
def test_what_is_no_table_is_refused(text, cause):
    with pytest.raises(CasinoError, match=cause):
        table(text)


def test_every_phrase_reads_as_its_own_rule():
    for rule, phrases in SHORTHAND.phrases.items():
        for phrase, value in phrases.items():
            assert getattr(table(phrase), rule) == value


def test_a_named_table_sets_every_rule_of_play_and_is_known_again():
    for name, values in BlackjackRules.named_tables().items():
        assert {*values, *NOT_OF_PLAY} == {*BlackjackRules.__struct_fields__}
        assert BlackjackRules(**values, seats=3).table_name() == name
    assert BlackjackRules(decks=3).table_name() is None


@pytest.mark.parametrize(
    ("text", "letters"),
    [
        ("10-6", "T6"),
        ("A–6", "A6"),
        ("6-6-4-Ace", "664A"),
        ("k♠/7h", "K7"),
        ("Ace of spades and SIX", "A6"),
        ("queen + two", "Q2"),
        ("a pair of 8s", "88"),
        ("pair of aces", "AA"),
        ("22", "22"),
    ],
)
def test_a_hand_as_players_write_it(text, letters):
    assert "".join(card.rank.letter for card in read_hand(text)) == letters


@pytest.mark.parametrize("text", ["16", "soft 18", "Hard-12", "s17"])
def test_a_total_is_not_a_hand(text):
    with pytest.raises(CasinoError, match="depend on the cards"):
        read_hand(text)


@pytest.mark.parametrize("read", [table, read_hand])
@given(text=st.text() | st.text("0123456789DHSAK -:%"))
def test_any_text_is_read_or_refused_in_one_line(read, text):
    try:
        read(text)
    except CasinoError as error:
        assert len(str(error).splitlines()) == 1  # noqa: PT017
