"""A player who has only the printed card: its words and its legend, and the pay table.

It shares nothing with the derivation but the deals and their values.
"""

import re
from collections import Counter
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from casino_tui.core.cards import JOKER, Rank
from casino_tui.engine.holding import kept
from casino_tui.games.video_poker.odds import WILD_SUIT, all_deals, all_hold_values

NUMBER = {rank.letter: int(rank) for rank in Rank} | {"10": 10}
NUMBER |= {rank.singular: int(rank) for rank in Rank}


class Held(NamedTuple):
    ranks: list[int]  # of the cards that are not wild, lowest first
    suited: bool
    highs: int
    gaps: int | None
    size: int
    dealt_wilds: int
    joker: bool
    pay_line: str | None


def look_at(table, cards, mask):
    held, dealt_wilds = kept(cards, mask), sum(map(table.is_wild, cards))
    plain = [card for card in held if not table.is_wild(card)]
    ranks = sorted(int(card.rank) for card in plain)
    row = table.row_for(held, 5) if len(held) == 5 else None
    return Held(
        ranks,
        len({card.suit for card in plain}) == 1,
        sum(rank in table.paying_pairs for rank in ranks),
        gaps(ranks, table.deuces_wild),
        len(held),
        dealt_wilds,
        JOKER in held,
        row and row.line.label.lower(),
    )


def gaps(ranks, deuces_wild):
    if len(set(ranks)) < len(ranks) or not ranks:
        return None
    if ranks[-1] == 14 and ranks[0] < 10:
        ranks = [1, *ranks[:-1]]
    low, high = ranks[0], ranks[-1]
    if high - low > 4:
        return None
    missing = high - low + 1 - len(ranks)
    ruled_out = sum(not 1 <= start <= 10 for start in range(high - 4, low + 1))
    return missing + ruled_out + (deuces_wild and high <= 6)


def read_line(table, text):
    """A test of a hold for each part of a line, in order."""
    section, wilds = re.match(r"(?:(\d|No|With the) (?:deuce|wild card|joker)s?: )?", text), 0
    if section[1]:
        wilds = {"No": 0, "With the": 1}.get(section[1]) or int(section[1].isdigit() and section[1])
    text = text[section.end() :]
    text = text[0].lower() + text[1:]
    keeps = 0 if "keeping no wild" in text else wilds

    def in_section(test):
        return lambda h: h.dealt_wilds == wilds and h.size - len(h.ranks) == keeps and test(h)

    return [in_section(test) for test in _parts(table, text, wilds)]


def _parts(table, text, wilds):
    if re.match(r"nothing|the [\w ]+ alone", text):
        return [lambda h: not h.ranks and not (h.joker and "none is the joker" in text)]
    if pairing := re.fullmatch(r".+ two ranks: (.+) with (.+)", text):
        pairs = list(product(_rank_set(pairing[1]), _rank_set(pairing[2])))
        return [lambda h: h.ranks in [sorted(pair) for pair in pairs if len(set(pair)) == 2]]
    if single := re.fullmatch(r"(?:the [\w ]+ and )?one (?:card: )?(.+)", text):
        listed = single[1].removeprefix("first of ")
        return [_one_card(part) for part in listed.split(" " if listed != single[1] else ", then ")]
    if royal := re.match(r"(\d) to a (?:wild |natural )?royal(?:: (.+))?", text):
        parts = (royal[2] or "any").split(", then ")
        return [_royal_cards(part, True, int(royal[1])) for part in parts]
    if "suited" in text:
        suited, size = "unsuited" not in text, re.search(r"\d|[TJQKA]+", text)[0]
        size = int(size) if size.isdigit() else len(size)
        size += wilds
        parts = re.sub(r"^the [\w ]+ and |(un)?suited ", "", text).split(", then ")
        return [_royal_cards(part, suited, size) for part in parts]
    if draw := re.match(r"(\d) to an? (open |inside )?(straight flush|straight|flush)(.*)", text):
        return [_draw(*draw.groups())]
    return [_made(table, part) for part in text.split(", then ")]


def _rank_set(text):
    ranks = set()
    for word in re.split(", | or ", text):
        first, *last = (NUMBER[end.removesuffix("s")] for end in word.split("-"))
        if last and first == 14:
            ranks, first = ranks | {14}, 2
        ranks |= set(range(first, (last or [first])[0] + 1))
    return ranks


def _one_card(part):
    if part.endswith("high card"):
        return lambda h: len(h.ranks) == h.highs == 1
    ranks = _rank_set(part)
    return lambda h: len(h.ranks) == 1 and h.ranks[0] in ranks


def _royal_cards(part, suited, size):
    listed = [sorted(map(NUMBER.get, word)) for word in re.findall(r"[TJQKA]{2,}", part)]

    def named(h):
        if part.startswith("not "):
            return h.ranks not in listed
        if part.startswith("no "):
            return NUMBER[part[3:]] not in h.ranks
        return part == "any" or h.ranks in listed or ("high" in part and h.highs == len(h.ranks))

    def fits(h):
        royal = len(h.ranks) > 1 and h.gaps is not None and h.ranks[0] >= 10
        anyhow = "high" in part and len(h.ranks) == len(set(h.ranks)) == h.highs
        return (h.size, h.suited) == (size, suited) and (royal or anyhow) and named(h)

    return fits


def _draw(size, ends, goal, terms):
    most_gaps = re.search(r"0-(\d) gaps", terms)
    most_gaps = 0 if "no gap" in terms else int(most_gaps[1]) if most_gaps else 9
    least_highs = re.search(r"(\d)\+ high", terms)
    spare = re.search(r"gaps ([<≤]) high cards( \+ 1)?", terms)

    def fits(h):
        if h.size != int(size) or len(h.ranks) < 2 or len(set(h.ranks)) < len(h.ranks):
            return False
        if "flush" in goal and not h.suited:
            return False
        if "straight" in goal and (h.gaps is None or h.gaps > most_gaps):
            return False
        if "no 2 or 3" in terms and h.ranks[0] <= 3:
            return False
        if ends and h.gaps != (ends == "inside "):
            return False
        if spare and h.gaps > h.highs + bool(spare[2]) - (spare[1] == "<"):
            return False
        wanted = len(h.ranks) if "all high" in terms else int(least_highs[1]) if least_highs else 0
        return h.highs >= wanted

    return fits


def _made(table, part):
    labels = [row.line.label.lower() for row in table.rows]
    hands = re.split(r"(?:,? or|,) (?=pat|[ft]\w+ |wild|royal|natural|other|pair)", part)
    tests = [_made_hand(labels, hand) for hand in hands]
    return lambda h: any(test(h) for test in tests)


def _made_hand(labels, words):
    name = words.removeprefix("pat ").removesuffix(" or better").lower()
    is_set = re.match(r"two pair|three|(?:high |low |a )?pair|four (?!deuces)(?!.* with )", words)
    if not is_set:
        place = labels.index(name)
        lines = labels[: place + 1] if words.endswith("or better") else [name]
        return lambda h: h.pay_line in lines
    if name == "two pair":
        return lambda h: h.size == 4 and list(Counter(h.ranks).values()) == [2, 2]
    size = 2 if "pair" in name else 3 if name.startswith("three") else 4
    named = re.fullmatch(r"(?:pair of|three|four) (?!of a kind)(.+?)(?: with (.+))?", words)
    ranks = _rank_set(named[1]) if named else set(Rank)
    kickers = _rank_set(named[2]) if named and named[2] else None

    def fits(h):
        (rank, copies), *others = Counter(h.ranks).most_common() or [(0, 0)]
        with_kicker = len(others) == 1 and others[0][1] == 1 and others[0][0] in (kickers or ())
        if copies < 2 or rank not in ranks or (not with_kicker if kickers else others):
            return False
        high = {"high": h.highs > 0, "low ": h.highs == 0}.get(name[:4], True)
        return high and h.size == size + bool(kickers)

    return fits


class Reader:
    def __init__(self, table, texts):
        self.table = table
        lines = [read_line(table, text) for text in texts]
        self.parts = [(number, test) for number, line in enumerate(lines, 1) for test in line]

    def place(self, held):
        """Of the first part that a hold fits; past the end if it fits none."""
        return next((place for place, (_, fits) in enumerate(self.parts) if fits(held)), 255)

    def play(self, cards):
        """The line, and the masks that it fits."""
        places = [self.place(look_at(self.table, cards, mask)) for mask in range(32)]
        first = min(places)
        return self.parts[first][0], tuple(m for m, place in enumerate(places) if place == first)

    def values(self):
        """Of every deal, with the worse hold where the words fit two."""
        holds, which = all_holds(self.table)
        places = np.array([self.place(held) for held in holds], np.uint8)[which]
        fitting = places == places.min(axis=1, keepdims=True)
        return all_hold_values(self.table, 5).min(axis=1, where=fitting, initial=np.inf)

    def payback(self):
        return np.average(self.values(), weights=all_deals(self.table.wild).weights)


@lru_cache(maxsize=1)
def all_holds(table):
    """One hold for all of the same ranks, suitedness and wilds; and which is which."""
    deals = all_deals(table.wild)
    keeps = (np.arange(32) >> np.arange(5)[:, None] & 1).astype(float)
    suited = sum((deals.suits == suit) @ keeps > 0 for suit in range(4)) == 1
    ranks = (5.0 ** (deals.ranks - 2) @ keeps).astype(np.int64)
    looks = (2 * ranks + suited) * 6 + (deals.suits == WILD_SUIT).sum(axis=1, keepdims=True)
    distinct = np.unique(looks)
    which = np.searchsorted(distinct, looks)
    examples = np.empty(len(distinct), int)
    examples[which.ravel()] = np.arange(looks.size)
    return [look_at(table, deals.cards(at // 32), at % 32) for at in examples.tolist()], which
