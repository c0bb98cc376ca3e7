"""A player who has only the printed card: its words and its legend, and the pay table.

It shares nothing with the derivation but the deals and their values.
"""

import re
from collections import Counter
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from casino_tui.core.cards import JOKER, Rank
from casino_tui.engine.holding import kept
from casino_tui.games.video_poker.odds.deals import WILD_SUIT, all_deals
from casino_tui.games.video_poker.odds.holds import all_hold_values

NUMBER = {rank.letter: int(rank) for rank in Rank} | {"10": 10}
NUMBER |= {rank.singular: int(rank) for rank in Rank}


class Held(NamedTuple):
    ranks: tuple[int, ...]  # of the cards that are not wild, lowest first
    suited: bool
    highs: int
    size: int
    dealt_wilds: int
    joker: bool
    pay_line: str | None

    @property
    def run(self):
        """The ranks with an ace where it counts, if they are all different and fit a straight."""
        ranks = self.ranks
        if len(ranks) > 1 and ranks[-1] == 14 and ranks[-2] <= 5:
            ranks = (1, *ranks[:-1])
        return ranks if len(set(ranks)) == len(ranks) > 1 and ranks[-1] - ranks[0] < 5 else None

    @property
    def gaps(self):
        return self.run[-1] - self.run[0] + 1 - len(self.run)

    @property
    def wilds(self):
        return self.size - len(self.ranks)


def look_at(table, cards, mask):
    held, dealt_wilds = kept(cards, mask), sum(map(table.is_wild, cards))
    plain = [card for card in held if not table.is_wild(card)]
    ranks = tuple(sorted(int(card.rank) for card in plain))
    row = table.row_for(held, 5) if len(held) == 5 else None
    return Held(
        ranks,
        len({card.suit for card in plain}) == 1,
        sum(rank in table.paying_pairs for rank in ranks),
        len(held),
        dealt_wilds,
        JOKER in held,
        row and row.line.label.lower(),
    )


def read_line(table, text):
    """A test of a hold for each part of a line, in order."""
    section = re.match(r"(?:(\d|No|With the) (?:deuce|wild card|joker)s?: )?", text)
    wilds = {None: 0, "No": 0, "With the": 1}.get(section[1], section[1])
    text = text[section.end() :].removesuffix(" (lowest)")
    text, _, order = (text[0].lower() + text[1:]).partition("first of ")
    tests = [_hold(table, text + rank) for rank in order.split() or [""]]
    return [lambda h, test=test: h.dealt_wilds == int(wilds) and test(h) for test in tests]


def _hold(table, text):
    """A test from the words for a hold, in a line or an exception."""
    test = _cards(table, re.sub(r"^the [\w ]+? and ", "", text))
    return lambda h: h.wilds == (0 if "to a natural" in text else h.dealt_wilds) and test(h)


def _cards(table, text):
    if re.fullmatch(r"nothing.*|a new hand|the [\w ]+ alone.*", text):
        return lambda h: not h.ranks and not (h.joker and "none is the joker" in text)
    if pairing := re.fullmatch(r"two ranks: (.+) with (.+)", text):
        pairs = product(_rank_set(pairing[1]), _rank_set(pairing[2]))
        pairs = [tuple(sorted(pair)) for pair in pairs if len(set(pair)) == 2]
        return lambda h: h.ranks in pairs
    if text in ("one card", "one high card"):
        return lambda h: len(h.ranks) == 1 and (h.highs or "high" not in text)
    if single := re.fullmatch(r"(?:one card:|one|a lone) (.+)", text):
        return lambda h: len(h.ranks) == 1 and h.ranks[0] in _rank_set(single[1])
    if draw := re.match(r"(?:another )?(\d) to an? ([a-z ]+)(.*)", text):
        size, goal, terms = draw.groups()
        tests = [*_goal(goal), *_terms(terms)]
        return lambda h: h.size == int(size) and all(test(h) for test in tests)
    if re.match(r"(\d )?(un)?suited|[2-9TJQKA]{2}", text):
        count, named = re.match(r"\d(?= )|", text)[0], _spelt(text)
        suits = [False] if "unsuited" in text else [True] if "suited" in text else [True, False]

        def fits(h):
            all_high = str(h.highs) == count and h.highs == len(set(h.ranks)) == len(h.ranks)
            return h.suited in suits and (all_high or h.ranks in named)

        return fits
    return _made(table, text)


def _rank_set(text):
    ranks = set()
    for word in re.split(", | or ", re.sub(r"^(an?|no) ", "", text)):
        first, *last = (NUMBER[end.removesuffix("s")] for end in re.split("-| through ", word))
        if last and first == 14:
            ranks, first = ranks | {14}, 2
        ranks |= set(range(first, (last or [first])[0] + 1))
    return ranks


def _spelt(text):
    return [tuple(sorted(map(NUMBER.get, w))) for w in re.findall(r"[2-9TJQKA]{2,}", text)]


def _goal(goal):
    yield lambda h: len(set(h.ranks)) == len(h.ranks) > 1
    if "flush" in goal or "royal" in goal:
        yield lambda h: h.suited
    if "royal" in goal:
        yield lambda h: h.ranks[0] >= 10
    if "straight" in goal:
        yield lambda h: h.run
    if "open" in goal or "inside" in goal:
        yield lambda h: (h.gaps == 0 and 14 not in h.ranks) == ("open" in goal)


def _terms(text):
    def listed(words):
        if "through" in words:
            first, last = _spelt(words)
            return lambda h: h.gaps == 0 and _top(first) <= h.run[-1] <= _top(last)
        return lambda h: h.ranks in _spelt(words) or ("ace-low" in words and h.run[0] == 1)

    text, _, left_out = text.partition(", not ")
    yield lambda h: not listed(left_out)(h)
    if text.startswith(":"):
        yield listed(text)
    else:
        yield from map(_term, text.split(", ")[1:])


def _top(ranks):
    return ranks[-2] if ranks[-1] == 14 and ranks[0] < 10 else ranks[-1]


def _term(words):
    number = int(re.search(r"\d(?!.*\d)|$", words)[0] or 0)
    meanings = {
        r"no gap|\d gaps?": lambda h: h.gaps == number,
        r"0-\d gaps": lambda h: h.gaps <= number,
        r"gaps < high cards": lambda h: h.gaps < h.highs,
        r"gaps ≤ high cards( \+ 1)?": lambda h: h.gaps <= h.highs + number,
        r"\d high cards?": lambda h: h.highs == number,
        r"\d\+ high cards": lambda h: h.highs >= number,
        r"\d-high or better": lambda h: h.run[-1] >= number,
        r"keeping no wild card": lambda h: True,
        r"no .+": lambda h: _rank_set(words).isdisjoint(h.ranks),
    }
    return next(test for pattern, test in meanings.items() if re.fullmatch(pattern, words))


def _made(table, words):
    labels = [row.line.label.lower() for row in table.rows]
    if pat := re.fullmatch(r"(?:a )?pat (.+?)( or better)?", words.lower()):
        named = [label for label in labels if re.search(rf"(^|, | or ){label}(,| or|$)", pat[1])]
        lines = labels[: labels.index(pat[1]) + 1] if pat[2] else named
        return lambda h: h.pay_line in lines
    if words == "two pair":
        return lambda h: h.size == 4 and list(Counter(h.ranks).values()) == [2, 2]
    words, _, kicker = words.partition(" with ")
    kickers = _rank_set(kicker) if kicker else None
    if words == "four deuces":
        return lambda h: h.size == 5 and h.wilds == 4 and h.ranks[0] in kickers
    size = 2 if "pair" in words else 3 if words.startswith("three") else 4
    named = re.fullmatch(r"(?:pair of|three|four) (?!of a kind)(.+)", words)
    ranks = _rank_set(named[1]) if named else set(Rank)

    def fits(h):
        (rank, copies), *others = Counter(h.ranks).most_common() or [(0, 0)]
        with_kicker = len(others) == 1 and others[0][1] == 1 and others[0][0] in (kickers or ())
        if copies < 2 or rank not in ranks or (not with_kicker if kickers else others):
            return False
        high = {"high": h.highs > 0, "low ": h.highs == 0}.get(words[:4], True)
        return high and h.size == size + bool(kickers)

    return fits


class Side:
    """One of the two holds that an exception names."""

    def __init__(self, table, words, discards=""):
        name, _, penalties = words.partition(" with ")
        self.table, self.is_named = table, cache(_hold(table, name))
        self.penalties = re.findall(r"(a|no|\d\+|0-\d) ([a-z ]+?) penalt", penalties)
        self.discards = [(part[:2] != "no", _rank_set(part)) for part in discards if part]

    def fits(self, cards, mask, held):
        if not self.is_named(held):
            return False
        thrown = [card for card in kept(cards, ~mask) if not self.table.is_wild(card)]
        suits = {card.suit for card in kept(cards, mask) if not self.table.is_wild(card)}
        for amount, penalty in self.penalties:
            count = sum(self._is_penalty(penalty, card, held, suits) for card in thrown)
            amount = {"a": "1+", "no": "0-0"}.get(amount, amount)
            if count < int(amount[0]) if "+" in amount else count > int(amount[2]):
                return False
        return all(any(c.rank in ranks for c in thrown) == some for some, ranks in self.discards)

    def _is_penalty(self, penalty, card, held, suits):
        with_it = held._replace(ranks=tuple(sorted((*held.ranks, card.rank))))
        tests = {
            "flush": suits == {card.suit},
            "straight": with_it.run is not None,
            "high": card.rank in self.table.paying_pairs,
            "pair": card.rank in held.ranks,
        }
        return all(tests[word] for word in penalty.removesuffix(" card").split())


def read_exception(table, text):
    text, _, discards = text.partition(", if that discards ")
    keep, passed = (
        text.replace("Draw five", "Hold a new hand").removeprefix("Hold ").split(", not ")
    )
    return Side(table, keep, discards.split(" and ")), Side(table, passed)


class Reader:
    def __init__(self, table, texts, exceptions=()):
        """exceptions: the line and the text of each."""
        self.table = table
        lines = [read_line(table, text) for text in texts]
        self.parts = [(number, test) for number, line in enumerate(lines, 1) for test in line]
        self.lowest = {number for number, text in enumerate(texts, 1) if "(lowest)" in text}
        self.exceptions = [(line, *read_exception(table, text)) for line, text in exceptions]

    def place(self, held):
        """Of the first part that a hold fits; past the end if it fits none."""
        return next((place for place, (_, fits) in enumerate(self.parts) if fits(held)), 255)

    def play(self, cards):
        """The line, and the masks that the card allows."""
        holds = [look_at(self.table, cards, mask) for mask in range(32)]
        return self._play(cards, holds, [self.place(held) for held in holds])

    def _play(self, cards, holds, places):
        def settle(masks, end):
            ranks = end(holds[mask].ranks[::-1] for mask in masks)
            return tuple(mask for mask in masks if holds[mask].ranks[::-1] == ranks)

        first = min(places)
        line = self.parts[first][0]
        fitting = [mask for mask in range(32) if places[mask] == first]
        masks = settle(fitting, min if line in self.lowest else max)
        for under, keep, passed in self.exceptions:
            if under == line and all(passed.fits(cards, mask, holds[mask]) for mask in masks):
                others = [m for m in range(32) if m not in masks and keep.fits(cards, m, holds[m])]
                if others:
                    return line, settle(others, max)
        return line, masks

    def values(self):
        """Of every deal, with the worse hold where the words allow two."""
        holds, which = all_holds(self.table)
        deals, values = all_deals(self.table.wild), all_hold_values(self.table, 5)
        places = np.array([self.place(held) for held in holds], np.uint8)[which]
        first = places.min(axis=1)
        fitting = places == first[:, None]
        least = values.min(axis=1, where=fitting, initial=np.inf)
        excepted = {line for line, *_ in self.exceptions}
        has_exceptions = np.array([number in excepted for number, _ in self.parts])[first]
        is_open = has_exceptions | (values.max(axis=1, where=fitting, initial=0) > least)
        for deal in np.flatnonzero(is_open):
            its_holds = [holds[each] for each in which[deal].tolist()]
            _, masks = self._play(deals.cards(deal), its_holds, places[deal].tolist())
            least[deal] = values[deal, masks].min()
        return least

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
