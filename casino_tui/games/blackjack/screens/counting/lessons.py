"""The lessons of counting, each written from the player's own system."""

from fractions import Fraction
from typing import Final

from casino_tui.core.cards import Rank, parse_cards, standard_deck
from casino_tui.core.chance import Chance
from casino_tui.core.words import counted
from casino_tui.engine.game import STOCK, Deal
from casino_tui.games.blackjack.coach import analysis
from casino_tui.games.blackjack.coach.count_steps import tags_by_rank
from casino_tui.games.blackjack.coach.grading import COUNT
from casino_tui.games.blackjack.counting.count import DECK, Count, format_count
from casino_tui.games.blackjack.counting.ramp import Ramp
from casino_tui.games.blackjack.counting.settings import CountSettings
from casino_tui.games.blackjack.state.actions import Action
from casino_tui.games.blackjack.state.game import Blackjack
from casino_tui.games.blackjack.state.rules import BlackjackRules
from casino_tui.ui.lessons.lesson import (
    PURSE,
    Lesson,
    LessonStep,
    MultipleChoice,
    Script,
    deal_step,
    stacked,
)
from casino_tui.ui.open_profile import OpenProfile

_RULES = BlackjackRules()  # the usual table: a count is kept alike at any
_DECKS_PLAYED = 2
_TENS_WITHHELD = 9
_EVEN_SHUFFLE = 9  # a seed with which a round ends on the last card of those decks


def _running_count(profile: OpenProfile, _own: BlackjackRules) -> Lesson:
    system = profile.preferences[CountSettings].method.system
    dealt, drawn = parse_cards("Tc 5s 4h"), parse_cards("6d 3c Qh")
    tags = ", ".join(f"{tag} for {ranks}" for ranks, tag in tags_by_rank(system))
    start, four = system.start(_RULES.decks), system.running_count(dealt[-1:])
    middle = start + system.running_count(dealt)
    end = middle + system.running_count(drawn)
    first_sum, last_sum = (
        " ".join(f"{system.running_count([card]):+g}" for card in cards) for cards in (dealt, drawn)
    )
    steps = (
        deal_step(
            "Tens and aces favour you, and low cards the dealer. Cards that are played stay out "
            "until the shuffle, so a counter keeps track of which kind has gone.",
            game=stacked(Blackjack, _RULES, "Tc 5s 4h 6d 3c Qh"),
        ),
        LessonStep(
            f"{system.label} counts {tags}.",
            "What does the 4♥ count?",
            _among(four, 2),
            f"The 4♥ counts {format_count(four)}.",
            ["4h"],
            hint=f"Not that one. Find the 4 in the list: it counts {format_count(four)}.",
        ),
        LessonStep(
            f"The “running count” starts at {format_count(start)}. Add each card: {tags}.",
            "What is it now?",
            _among(middle, 1),
            f"The running count is {format_count(middle)}.",
            ["Tc", "4h", "5s"],
            hint=f"Not that one. From {format_count(start)}, the 10♣ 5♠ 4♥ add {first_sum}.",
        ),
        LessonStep(
            "The hidden card counts once it is turned up, and so does each card that the dealer "
            "draws. Meanwhile, play as usual.",
            "Press s to stay.",
            "s",
            points_at=["5s"],
        ),
        LessonStep(
            f"Go on from {format_count(middle)}, with the queen as a 10: {tags}.",
            "What is it now?",
            _among(end, 0),
            f"The running count is {format_count(end)}.",
            ["6d", "3c", "Qh"],
            hint=f"Not that one. From {format_count(middle)}, the 6♦ 3♣ Q♥ add {last_sum}.",
        ),
        LessonStep(
            "The count carries on from round to round, until the shuffle.",
            "Press k to check it against the table's own.",
            "k",
            f"The table has {format_count(end)} too.",
        ),
    )
    return Lesson(steps, "The higher the count, the more good cards are still to come.")


def _true_count(profile: OpenProfile, _own: BlackjackRules) -> Lesson:
    system, game = profile.preferences[CountSettings].method.system, _rich_shoe()
    running, left = Count.of(game.view().unseen, system).running, _RULES.decks - _DECKS_PLAYED
    true = system.count_at(running, left * DECK)
    filled = Fraction(_DECKS_PLAYED, _RULES.decks)
    rounded, divided = system.rounding_words, f"{running:+g} ÷ {left} is {running / left:+.3g}"
    steps = (
        LessonStep(
            "A running count means more, the fewer cards are left. The used cards lie in the "
            f"“discard tray”, which would be full with all {_RULES.decks} decks.",
            "How many decks are in it?",
            MultipleChoice([str(_DECKS_PLAYED + more) for more in (-1, 0, 2)], str(_DECKS_PLAYED)),
            f"About {counted(_DECKS_PLAYED, 'deck')} are in the discard tray.",
            ["Used cards"],
            hint=f"Not that one. A full tray is {_RULES.decks} decks, and it is {filled} full.",
            game=game,
        ),
        LessonStep(
            f"All the rest of the {_RULES.decks} decks are still in the “shoe”, the box that the "
            "cards are dealt from.",
            "How many decks are left?",
            MultipleChoice([str(left + more) for more in (-2, -1, 0)], str(left)),
            f"{left} decks are left.",
            ["Cards to come"],
            hint=f"Not that one. Take {_DECKS_PLAYED} from {_RULES.decks}.",
        ),
        LessonStep(
            f"The running count here is {format_count(running)}. The “true count” is that divided "
            f"by the {left} decks left, and rounded {rounded}.",
            "What is the true count?",
            _among(true, 0),
            f"{divided}, so the true count is {format_count(true)}.",
            hint=f"Not that one. {divided}. Round it {rounded}.",
        ),
        LessonStep(
            "The table can work it out too.",
            "Press k to check it.",
            "k",
            f"It has {format_count(true)} too.",
        ),
    )
    return Lesson(steps, "It is the true count, not the running one, that decides your bet.")


def _ramps_and_indices(profile: OpenProfile, _own: BlackjackRules) -> Lesson | None:
    method = profile.preferences[CountSettings].method
    if (indices := profile.coach.compute(analysis.taught_steps, _RULES, method)) is None:
        return None
    system, name, game = method.system, method.system.count_name, _rich_shoe()
    ramp = Ramp.example(system, _RULES.decks)
    before = Count.of(game.view().unseen, system).value
    bet, (least, *raises) = ramp.bet(before), ramp.steps
    bets = ", ".join(f"{step.bet} from {format_count(step.from_count)}" for step in raises)
    other_bets = [step.bet for step in ramp.steps if step.bet != bet][:2]

    game.deck.stack(STOCK, parse_cards("9c Ad 5h Ks"))
    dealt = game.copy()
    dealt.apply(Deal((bet,)), PURSE)
    now = Count.of(dealt.view().unseen, system).value
    insures = indices.insures(now)
    index = "never" if indices.insurance is None else f"from {format_count(indices.insurance)} up"
    verdict = f"At {format_count(now)} you {'take' if insures else 'refuse'} it"
    steps = (
        LessonStep(
            f"A counter wins by betting more on a good shoe. A “ramp” gives the bet for each "
            f"{name}. This one bets {least.bet}, then {bets}.",
            f"The {name} is {format_count(before)}. What do you bet?",
            MultipleChoice([str(each) for each in sorted([bet, *other_bets])], str(bet)),
            f"At {format_count(before)} the ramp bets {bet}.",
            hint=f"Not that one. Take the last step that {format_count(before)} has reached.",
            game=game,
        ),
        LessonStep(
            f"The count changes a few plays, too. An “index” is the {name} from which one changes.",
            f"Press space to deal for {bet}.",
            "space",
            bet=bet,
        ),
        LessonStep(
            "Insurance is a bet that the dealer's hidden card is a ten. The chart never takes it, "
            f"but you do {index}. The {name} is now {format_count(now)}.",
            "Press y to take it, or n to refuse.",
            "y" if insures else "n",
            f"{verdict}. This time the dealer had blackjack{', so it paid' * insures}.",
            ["Ad"],
            hint=f"Not that one. {verdict}: press {'y' if insures else 'n'}.",
        ),
    )
    ending = (
        "The chart (b) shows every index, with i. Keep a ramp of your own in the options: the "
        "command “casino spread” tells whether it beats your table."
    )
    return Lesson(steps, ending, grade_by=COUNT)


def _among(count: float, place: int) -> MultipleChoice:
    """Three counts in a row, with the right one in this place."""
    return MultipleChoice(
        [format_count(count + each - place) for each in range(3)], format_count(count)
    )


def _rich_shoe() -> Blackjack:
    """Part of the way through a shoe whose first decks were short of tens."""
    early = standard_deck() * _DECKS_PLAYED
    tens = [card for card in early if Rank.TEN <= card.rank <= Rank.KING][:_TENS_WITHHELD]
    cards = [*early, *[card for card in early if Rank(3) <= card.rank <= Rank(6)][: len(tens)]]
    for ten in tens:
        cards.remove(ten)
    Chance(_EVEN_SHUFFLE).shuffle(cards)
    game = Blackjack.new(_RULES, Chance(1), cards)
    while game.in_round or sum(game.view().unseen) > _RULES.decks * DECK - len(cards):
        moves = (Deal((Blackjack.OPENING_BET,)), Action.DECLINE, Action.STAND)
        game.apply(next(move for move in moves if not game.refusal(move, PURSE)), PURSE)
    return game


SCRIPTS: Final[dict[str, Script]] = {
    "hi-lo": _running_count,  # in any system: the name is in players' saves
    "true": _true_count,
    "ramp": _ramps_and_indices,
}
