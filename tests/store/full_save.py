"""Make the present format's file for `saves/`, with no field at its default.

Run it once, on release: `python -m tests.store.full_save [FOLDER]`.
"""

import json
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import NODEFAULT, Struct, structs

from casino_tui.app.catalog import GAMES, TUTORS
from casino_tui.core import parse_cards
from casino_tui.core.money import CREDIT
from casino_tui.engine.game import Deal
from casino_tui.engine.holding import Draw, Hold
from casino_tui.engine.settings import Preferences, Settings
from casino_tui.engine.table import situation
from casino_tui.games.blackjack.coach.bets import BetDecision
from casino_tui.games.blackjack.state.actions import Action
from casino_tui.games.blackjack.state.view import Outcome
from casino_tui.games.draw.state.betting import Action as Bet
from casino_tui.games.klondike.state.view import Turn
from casino_tui.games.video_poker.paytables.machines import load_table
from casino_tui.store import grades, rounds
from casino_tui.store.codec import Unreadable, from_json
from casino_tui.store.database import FORMAT
from tests.games.klondike.deals import win_by_hints
from tests.games.seat import values_of
from tests.profiles import audit, play, play_at_random, poker_hand, saved_profile, stack
from tests.store.released import SAVES, play_on
from tests.store.schemas import saved_types


def unusual(rules, **chosen):
    """Another value for every option, so that a new option needs nothing here."""
    return {
        option.name: next(each for each in values_of(option) if each != getattr(rules, option.name))
        for option in rules.OPTIONS
        if option.name not in chosen
    } | chosen


def by_hand(table, **fields):
    """For fields that no one moment of play shows together."""
    for name, value in ({"stacked": tuple(parse_cards("9h 9d"))} | fields).items():
        setattr(table._game, name, value)
    saved = rounds.SavedTable(table._game.snapshot(), table.round_id, hinted=True, seconds=61.5)
    rounds.save_table(table._db, table.game_type.NAME, saved)


def sit(profile, game, seed=1, **chosen):
    table = stack(profile, game, seed=seed)
    table.change_rules(**unusual(table.rules, **chosen))
    return table


def play_a_history(profile):
    profile.top_up()
    for game, count in {"poker": 12, "blackjack": 12, "draw": 6, "klondike": 2}.items():
        stack(profile, game, seed=7)
        play_at_random(profile, game, count, seed=3)
    poker_hand(profile, "Ah Kh Qh Jh 3c Th", 0, 1, 2, 3)
    stack(profile, "klondike", "As")
    play_at_random(profile, "klondike", 1)
    stack(profile, "draw").play(Deal())
    profile.db.run("UPDATE tables SET snapshot = 'torn' WHERE game = 'draw'")
    stack(profile, "draw")  # it puts that aside


def practise(profile):
    for game in TUTORS:
        drill = profile.drill(game, "any", grade_by="perfect")
        answer_badly(profile, drill)
    answer_badly(profile, profile.daily_ten())
    profile.notices.mark_shown("klondike.stakes")


def answer_badly(profile, quiz):
    while not quiz.finished:
        profile.coach.wait()
        advice = quiz.question_now()
        quiz.answer(advice.options[0 if len(quiz.marks) % 3 else -1].choice)
        quiz.go_on()


def leave_poker_open(profile):
    table = sit(profile, "poker", table=load_table("deuces-joker-12-9"))
    table.set_bet(4)
    play(profile, "poker", Deal(table.bets))
    table.mark_hinted()
    play(profile, "poker", Hold(1), Draw())
    copies = table._game.copies
    play(profile, "poker", Deal(table.bets), Hold(0), Hold(1))
    by_hand(table, copies=copies)


def leave_blackjack_open(profile):
    chosen = {"decks": 2, "dealer_stands_on": 16, "max_hands": 3, "seats": 3, "penetration": 0.65}
    chosen |= {"hit_split_aces": True}
    table = sit(profile, "blackjack", **chosen, hole_card="original-bets", surrender="none")
    for seat, bet in enumerate((25, 50, 15)):
        table.set_bet(bet, seat)
    table._game.stacked = tuple(
        parse_cards("Kc Ts Th Td 9c Kh Tc Js Jh 9h  Qc 6h 8h 7d As Qd 5d 8d 5c Kd 2c 3h 2s")
    )
    play(profile, "blackjack", Deal(table.bets), *[Action.STAND] * 3)
    play(profile, "blackjack", Deal(table.bets), Action.DECLINE, Action.INSURE, Action.DECLINE)
    play(profile, "blackjack", Action.DOUBLE, Action.SPLIT, Action.HIT, Action.HIT)
    profile.coach.wait()
    bet = BetDecision(
        rules=table.rules, running=3, unseen=80, ramp="1:10 2:40", balance=900, stake=100,
        cards=tuple(parse_cards("Ah")), method="zen round best",
    )  # fmt: skip
    saved = grades.add_decision(
        profile.db, table.round_id, situation(bet), "10", hinted=True, grade_by="count"
    )
    grades.set_grade(
        profile.db, saved, grades.SavedGrade("", "bet", grades.Verdict.RIGHT, 0, "Right.")
    )
    table._game.hands[0].settle(Outcome.WIN, 100 * CREDIT)
    by_hand(table, notice="The shoe has been shuffled.", insurance_net=-2500)


def leave_draw_open(profile):
    table = sit(profile, "draw", seed=2, seats=5)
    play(profile, "draw", Deal(), Bet.RAISE)
    while table.refusal(Draw()):
        play(profile, "draw", Bet.CALL)
    play(profile, "draw", Hold(0), Hold(2), Draw())
    folded = next(seat for seat in table._game.hand.seats if seat.folded)
    folded.shown, folded.won = True, 3
    by_hand(table, held=(1, 3), face_down=(4,))


def leave_klondike_open(profile):
    table = sit(profile, "klondike")
    table.clock.start()
    for hinted in (False, True):
        table.play(Deal())
        table.mark_hinted(hinted)
        win_by_hints(profile)
    play(profile, "klondike", Deal(), *[Turn()] * 27)
    by_hand(table, is_replay=True, is_daily=True, day=date(2026, 3, 14), settled=1)


def fill(profile):
    play_a_history(profile)
    practise(profile)
    profile.change_settings(system="zen")
    practise(profile)
    play_at_random(profile, "blackjack", 2)
    profile.db.run("UPDATE drill_runs SET pass_mark = 0.95")  # as only an upgrade does
    for leave in (leave_poker_open, leave_blackjack_open, leave_draw_open, leave_klondike_open):
        leave(profile)
    for group in profile.preferences.groups:
        profile.change_settings(**unusual(profile.preferences[group], ramp=""))
    own = "hand,up,index,at_or_above,below\n16,T,1,stand,hit\n"
    for system in ("hi-lo", "ko"):
        profile.change_settings(system=system, ramp="1:10 2:40", indices=own)
    profile.coach.grading["poker"], profile.coach.grading["blackjack"] = "simple", "count"
    profile.coach.wait()
    audit(profile.db)


def left_at_default(db):
    """Each field of a saved type, and each column, that has no other value anywhere in a save."""
    fields = {
        (category, field.name) for category in saved_types() for field in structs.fields(category)
    }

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

    groups = [Settings, *(tutor.SETTINGS for tutor in TUTORS.values() if tutor.SETTINGS)]
    strike_out([Preferences(db, groups, {})[group] for group in groups])  # they share one object
    for text in saved_json(db):
        for category in saved_types():
            with suppress(Unreadable):
                strike_out(from_json(category, text))
    columns = [
        f"{table}.{column}"
        for (table,) in list(db.rows("SELECT name FROM sqlite_master WHERE type = 'table'"))
        for _, column, *_ in list(db.rows(f"PRAGMA table_info({table})"))
        if not db.value(f"SELECT count(*) FROM {table} WHERE {column} NOT IN (0, '')")
    ]
    return sorted([f"{category.__name__}.{name}" for category, name in fields] + columns)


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
        with saved_profile() as profile:
            fill(profile)
            if left := left_at_default(profile.db):
                sys.exit(f"Left at the default: {', '.join(left)}")
        shutil.copy(Path(home, "default.sqlite3"), target)
        export = [sys.executable, "-m", "casino_tui", "export", "--format", "json"]
        expected = {"export": json.loads(subprocess.check_output(export))}
        with saved_profile() as profile:
            expected["played_on"] = {game: play_on(profile, game) for game in GAMES}
    target.with_suffix(".json").write_text(json.dumps(expected) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else SAVES)
