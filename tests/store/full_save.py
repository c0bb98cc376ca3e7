"""Make the present format's file for `saves/`, with no field at its default.

Run it once, on release: `python -m tests.store.full_save [FOLDER]`.
"""

import json
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import NODEFAULT, Struct, structs

from casino_tui.coach.blackjack.bets import BetDecision
from casino_tui.coach.tutors import TUTORS
from casino_tui.core import parse_cards
from casino_tui.core.money import CREDIT
from casino_tui.games.blackjack.actions import Action
from casino_tui.games.blackjack.view import Outcome
from casino_tui.games.catalog import GAMES
from casino_tui.games.codec import Unreadable, from_json
from casino_tui.games.draw.betting import Action as Bet
from casino_tui.games.game import Deal
from casino_tui.games.holding import Draw, Hold
from casino_tui.games.klondike.view import Turn
from casino_tui.games.video_poker.machines import load_table
from casino_tui.play.decisions import situation
from casino_tui.store import grades, rounds
from casino_tui.store.database import FORMAT
from tests.store.released import SAVES, play_on
from tests.store.schemas import saved_types
from tests.visits import audit, play, play_at_random, poker_hand, saved_visit, stack


def unusual(rules, **chosen):
    """Another value for every option, so that a new option needs nothing here."""
    return {
        option.name: next(each for each in option.values() if each != getattr(rules, option.name))
        for option in rules.OPTIONS
        if option.name not in chosen
    } | chosen


def by_hand(table, **fields):
    """For fields that no one moment of play shows together."""
    for name, value in ({"stacked": tuple(parse_cards("9h 9d"))} | fields).items():
        setattr(table._game, name, value)
    saved = rounds.SavedTable(table._game.snapshot(), table.round_id, hinted=True)
    rounds.save_table(table._db, table.game_type.NAME, saved)


def sit(visit, game, seed=1, **chosen):
    table = stack(visit, game, seed=seed)
    table.change_rules(**unusual(table.rules, **chosen))
    return table


def play_a_history(visit):
    visit.top_up()
    for game, count in {"poker": 12, "blackjack": 12, "draw": 6, "klondike": 2}.items():
        stack(visit, game, seed=7)
        play_at_random(visit, game, count, seed=3)
    poker_hand(visit, "Ah Kh Qh Jh 3c Th", 0, 1, 2, 3)
    stack(visit, "klondike", "As")
    play_at_random(visit, "klondike", 1)
    stack(visit, "draw").play(Deal())
    visit.db.run("UPDATE tables SET snapshot = 'torn' WHERE game = 'draw'")
    stack(visit, "draw")  # it puts that aside


def practise(visit):
    for game in TUTORS:
        drill = visit.drill(game, "any", standard="perfect")
        answer_badly(visit, drill)
    answer_badly(visit, visit.daily_ten())
    visit.notices.mark_shown("klondike.stakes")


def answer_badly(visit, quiz):
    while not quiz.finished:
        visit.coach.wait()
        advice = quiz.question_now()
        quiz.answer(advice.options[0 if len(quiz.marks) % 3 else -1].choice)
        quiz.go_on()


def leave_poker_open(visit):
    table = sit(visit, "poker", table=load_table("deuces-joker-12-9"))
    table.set_bet(4)
    play(visit, "poker", Deal(table.bets))
    table.mark_hinted()
    play(visit, "poker", Hold(1), Draw())
    copies = table._game.copies
    play(visit, "poker", Deal(table.bets), Hold(0), Hold(1))
    by_hand(table, copies=copies)


def leave_blackjack_open(visit):
    chosen = {"decks": 2, "dealer_stands_on": 16, "max_hands": 3, "seats": 3, "penetration": 0.65}
    table = sit(visit, "blackjack", **chosen, hole_card="original-bets", surrender="none")
    for seat, bet in enumerate((25, 50, 15)):
        table.set_bet(bet, seat)
    table._game.stacked = tuple(
        parse_cards("Ts Th Td 9c Tc Js Jh 9h  6h 8h 7d As 5d 8d 5c Kd 2c 3h 2s")
    )
    play(visit, "blackjack", Deal(table.bets), *[Action.STAND] * 3)
    play(visit, "blackjack", Deal(table.bets), Action.DECLINE, Action.INSURE, Action.DECLINE)
    play(visit, "blackjack", Action.DOUBLE, Action.SPLIT, Action.HIT, Action.HIT)
    visit.coach.wait()
    bet = BetDecision(
        rules=table.rules, running=3, unseen=80, ramp="1:10 2:40", balance=900, stake=100,
        cards=tuple(parse_cards("Ah")),
    )  # fmt: skip
    saved = grades.add_decision(
        visit.db, table.round_id, situation(bet), "10", hinted=True, standard="count"
    )
    grades.set_grade(
        visit.db, saved, grades.SavedGrade("", "bet", grades.Verdict.RIGHT, 0, "Right.")
    )
    table._game.hands[0].settle(Outcome.WIN, 100 * CREDIT)
    by_hand(table, notice="The shoe has been shuffled.", insurance_net=-2500)


def leave_draw_open(visit):
    table = sit(visit, "draw", seed=2, seats=5)
    play(visit, "draw", Deal(), Bet.RAISE)
    while table.refusal(Draw()):
        play(visit, "draw", Bet.CALL)
    play(visit, "draw", Hold(0), Hold(2), Draw())
    folded = next(seat for seat in table._game.hand.seats if seat.folded)
    folded.shown, folded.won = True, 3
    by_hand(table, held=(1, 3), face_down=(4,))


def leave_klondike_open(visit):
    table = sit(visit, "klondike")
    play(visit, "klondike", Deal(), *[Turn()] * 27)
    by_hand(table, is_replay=True)


def fill(visit):
    play_a_history(visit)
    practise(visit)
    for leave in (leave_poker_open, leave_blackjack_open, leave_draw_open, leave_klondike_open):
        leave(visit)
    visit.change_settings(**unusual(visit.settings, ramp="1:10 2:40"))
    visit.coach.standards["poker"], visit.coach.standards["blackjack"] = "simple", "count"
    visit.coach.wait()
    audit(visit.db)


def left_at_default(db):
    """Each field of a saved type, and each column, that has no other value anywhere in a save."""
    fields = {(kind, field.name) for kind in saved_types() for field in structs.fields(kind)}

    def strike_out(value):
        for part in value if isinstance(value, list | tuple) else ():
            strike_out(part)
        for field in structs.fields(value) if isinstance(value, Struct) else ():
            default = (
                field.default_factory() if field.default_factory is not NODEFAULT else field.default
            )
            if (part := getattr(value, field.name)) != default:
                fields.discard((type(value), field.name))
            strike_out(part)

    for text in saved_json(db):
        for kind in saved_types():
            with suppress(Unreadable):
                strike_out(from_json(kind, text))
    columns = [
        f"{table}.{column}"
        for (table,) in list(db.rows("SELECT name FROM sqlite_master WHERE type = 'table'"))
        for _, column, *_ in list(db.rows(f"PRAGMA table_info({table})"))
        if not db.value(f"SELECT count(*) FROM {table} WHERE {column} NOT IN (0, '')")
    ]
    return sorted([f"{kind.__name__}.{name}" for kind, name in fields] + columns)


def saved_json(db):
    query = """
        SELECT snapshot FROM tables UNION SELECT value FROM settings
        UNION SELECT example FROM lessons WHERE example != ''
        UNION SELECT json_set(situation, '$.rules', json(data)) FROM decisions
            JOIN rounds ON rounds.id = round JOIN rules ON rules.id = rounds.rules
    """
    return [text for (text,) in db.rows(query)]


def main(folder):
    target = folder / f"format-{FORMAT}-full.sqlite3"
    if target.exists():
        sys.exit(f"{target} is there already. A released file is never made again.")
    with TemporaryDirectory() as home:
        os.environ["CASINO_HOME"] = home
        with saved_visit() as visit:
            fill(visit)
            if left := left_at_default(visit.db):
                sys.exit(f"Left at the default: {', '.join(left)}")
        shutil.copy(Path(home, "default.sqlite3"), target)
        export = [sys.executable, "-m", "casino_tui", "export", "--format", "json"]
        expected = {"export": json.loads(subprocess.check_output(export))}
        with saved_visit() as visit:
            expected["played_on"] = {game: play_on(visit, game) for game in GAMES}
    target.with_suffix(".json").write_text(json.dumps(expected) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else SAVES)
