"""A game, the bankroll and the saved file, kept in step."""

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias, cast

from msgspec import Struct
from msgspec.structs import asdict

from casino_tui.core.cards import AnyCard, format_cards
from casino_tui.core.chance import Chance
from casino_tui.core.money import Money, format_credits
from casino_tui.core.stopwatch import Stopwatch, duration
from casino_tui.engine.events import (
    Advantage,
    Attempt,
    Decided,
    Decision,
    Event,
    Frame,
    Noted,
    Paid,
    RoundEnded,
    RoundOpened,
    Staked,
)
from casino_tui.engine.game import (
    Deal,
    Dealer,
    DecisionT,
    Game,
    IllegalMove,
    MoveT,
    RulesT,
    ViewT,
    nobody_else,
)
from casino_tui.engine.rules import NO_FILES, RuleFiles
from casino_tui.engine.settings import Bets, Remembered
from casino_tui.store import grades, ledger, rounds, totals
from casino_tui.store.codec import Unreadable, from_data, to_data, to_json
from casino_tui.store.database import Database
from casino_tui.store.grades import SavedDecision
from casino_tui.store.rounds import RoundStep, SavedTable
from casino_tui.store.settings import load_settings


class Choice(Struct, frozen=True):
    """A decision that has been made and saved, for the coach to grade."""

    id: int
    round: int
    decision: Decision
    choice: str
    hinted: bool
    grade_by: str


def situation(decision: Decision) -> str:
    """A decision as JSON, less its rules, which its round already has."""
    data = to_data(decision)
    del data["rules"]
    return json.dumps(data, separators=(",", ":"))


def recall(decision_type: type[Decision], saved: SavedDecision) -> Choice:
    """The choice as it was made. A damaged record raises Unreadable."""
    try:
        data = json.loads(saved.situation) | {"rules": json.loads(saved.rules)}
    except (ValueError, TypeError) as error:
        raise Unreadable(str(error)) from error
    decision = from_data(decision_type, data)
    return Choice(saved.id, saved.round, decision, saved.choice, saved.hinted, saved.grade_by)


class TableFrame(NamedTuple, Generic[ViewT]):
    """One picture of the animation."""

    view: ViewT
    balance: Money
    beats: int = 1


class Played(Struct, Generic[ViewT], frozen=True):
    frames: list[TableFrame[ViewT]]
    choice: Choice | None


class Table(Generic[RulesT, MoveT, ViewT, DecisionT]):
    """A move is made on a copy of the game, saved, and only then kept.

    An illegal move or a failed save drops the copy, so there is nothing to roll back.
    """

    def __init__(
        self,
        db: Database,
        game_type: type[Game[RulesT, MoveT, ViewT, DecisionT]],
        flags: Mapping[str, object],
        seed: int | None = None,
        stacked: Sequence[AnyCard] = (),
        bet: int | None = None,
        files: RuleFiles = NO_FILES,
        dealer: Dealer | None = None,
    ) -> None:
        self.game_type = game_type
        self.notice = ""  # something that the player must be told on arriving
        self.clock = Stopwatch()  # since the last move; the screen of a timed game runs it
        self._db, self._files, self._dealer = db, files, dealer
        self._rules = Remembered(db, f"{game_type.NAME}.rules", game_type.RULES, flags)
        self._followed = self._to_follow(chosen=flags)
        self.follow_files()
        self._bets = Bets(db, game_type, bet)
        self._game = game_type.new(self._rules.value, Chance(seed), stacked)
        self._saved = SavedTable(self._game.snapshot())
        if saved := rounds.load_table(db, game_type.NAME):
            self._resume(saved)
        self._game = self._next_game()

    @property
    def balance(self) -> Money:
        return ledger.balance(self._db)

    @property
    def rules(self) -> RulesT:
        """The rules of the next round. An open one keeps those that it was dealt with."""
        return self._rules.value

    @property
    def round_rules(self) -> RulesT:
        """The rules of the round on the table."""
        return self._game.rules

    @property
    def rules_differ(self) -> bool:
        """The round on the table was dealt under other rules, before a restart or an edit."""
        return self.rules != self.round_rules

    @property
    def in_round(self) -> bool:
        return self._game.in_round

    @property
    def round_id(self) -> int | None:
        """The open round's number in the history."""
        return self._saved.round_id

    @property
    def hinted(self) -> bool:
        return self._saved.hinted

    @property
    def seconds(self) -> float:
        """How long the round on the table has been played for."""
        return self._saved.seconds + (self.clock.seconds if self.in_round else 0)

    @property
    def is_new(self) -> bool:
        """The player has neither played here nor chosen any rules."""
        name = self.game_type.NAME
        return not (rounds.load_table(self._db, name) or load_settings(self._db, f"{name}.rules"))

    @property
    def snapshot(self) -> str:
        """The game with its hidden cards, for a solver. What is shown comes from `view`."""
        return self._game.snapshot()

    @property
    def is_broke(self) -> bool:
        return not self.in_round and self.balance < self._next_game().least_stake()

    @property
    def bets(self) -> tuple[int, ...]:
        """The next round's bet at each seat, in a game where the player chooses it."""
        return tuple(map(self._bets.at, range(self.game_type.bets_for(self.rules))))

    def view(self) -> ViewT:
        return self._game.view()

    def refusal(self, move: Deal | MoveT) -> str | None:
        return self._next_game().refusal(move, self.balance)

    def decision(self) -> DecisionT | None:
        return self._game.decision(self.balance)

    def play(
        self,
        move: Deal | MoveT,
        *,
        frames: bool = False,
        grade_by: str = "",
        bet: Decided | None = None,
        advantage: Advantage | None = None,
        with_method: Callable[[Any], Decision] = lambda decision: decision,
        others: Callable[[DecisionT], MoveT] = nobody_else,
    ) -> Played[ViewT]:
        """Make a move, or raise IllegalMove or StoreError with nothing changed.

        The coach says what it will grade by, and may add the player's method to a decision. With a
        deal it may add the bet, if it grades that, and how good the round looked beforehand. It
        also makes the moves of any other players. Of a round sat out, only the table is saved.
        """
        if isinstance(move, Deal):
            self.follow_files()
        game = self._next_game().copy()
        if self._dealer and isinstance(move, Deal):
            self._dealer(game)
        events = [
            Decided(with_method(event.decision), event.choice)
            if isinstance(event, Decided)
            else event
            for event in game.apply(move, self.balance, frames=frames, others=others)
        ]
        opened = next((n for n, event in enumerate(events, 1) if isinstance(event, RoundOpened)), 0)
        if bet and opened:
            events[opened:opened] = [Noted(f"Bet {bet.choice}", move=True), bet]
        with self._db.transaction():
            round_id, played = self._book(game, events, grade_by, advantage)
            seconds = self.seconds if self.in_round else 0
            hinted = self.hinted and played.choice is None and game.in_round
            saved = SavedTable(
                game.snapshot(), round_id if game.in_round else None, hinted, seconds
            )
            rounds.save_table(self._db, self.game_type.NAME, saved)
        self._game, self._saved = game, saved
        self.clock.reset()
        return played

    def mark_hinted(self, hinted: bool = True) -> None:
        """The player has been shown the answer. It is saved, so quitting does not unsee it."""
        if self.in_round and self.hinted != hinted:
            saved = self._saved._replace(hinted=hinted)
            rounds.save_table(self._db, self.game_type.NAME, saved)
            self._saved = saved

    def set_bet(self, credits: int, seat: int = 0) -> None:
        self._between_rounds("bet")
        if reason := self._next_game().bet_refusal(credits):
            raise IllegalMove(reason)
        self._bets.change(seat, credits)

    def change_rules(self, **changes: object) -> None:
        self._between_rounds("rules")
        self.follow_files()
        self._rules.change(**changes)
        self._followed = self._to_follow(chosen=asdict(self.rules))
        self._game = self._next_game()

    def set_out(self, game: Game[RulesT, MoveT, ViewT, DecisionT]) -> None:
        """Play on from a game that is between rounds, under its rules. It is for lessons."""
        self.change_rules(**asdict(game.rules))
        self._game = game

    def follow_files(self) -> bool:
        """Take up, for the next round, any edit to a file that a rule came from. Whether any."""
        now = self._files.latest(self.rules) if self._followed else {}
        edits = {name: now[name] for name in self._followed & now.keys()}
        if edited := any(getattr(self.rules, name) != value for name, value in edits.items()):
            self._rules.update(**edits)
        return edited

    def _to_follow(self, chosen: Collection[str]) -> set[str]:
        """A rule that differs from its file as soon as it is chosen only has that file's name."""
        return {
            name
            for name, value in self._files.latest(self.rules).items()
            if name not in chosen or value == getattr(self.rules, name)
        }

    def _between_rounds(self, what: str) -> None:
        if self.in_round:
            raise IllegalMove(f"The {what} cannot change until this round is over.")

    def _next_game(self) -> Game[RulesT, MoveT, ViewT, DecisionT]:
        if self.in_round or not self.rules_differ:
            return self._game
        return self._game.with_rules(self.rules)

    def _resume(self, saved: SavedTable) -> None:
        balance = self.balance
        try:
            game = self.game_type.restore(saved.snapshot)
            game.view()
            game.legal_moves(balance)
            if game.in_round != (saved.round_id is not None):
                raise Unreadable("The game and the books disagree.")
        except Exception as error:  # it may be our own bug, so the snapshot is kept
            with self._db.transaction():
                rounds.put_aside(self._db, self.game_type.NAME, repr(error))
                if saved.round_id is not None:
                    refund = format_credits(rounds.refund(self._db, saved.round_id))
                    self.notice = (
                        f"Your open round of {self.game_type.TITLE} could not be restored. "
                        f"Its stake of {refund} has been refunded."
                    )
        else:
            self._game, self._saved = game, saved

    def _book(
        self,
        game: Game[RulesT, MoveT, ViewT, DecisionT],
        events: list[Event],
        grade_by: str,
        advantage: Advantage | None,
    ) -> tuple[int, Played[ViewT]]:
        db, round_id = self._db, self._saved.round_id or 0
        frames: list[TableFrame[ViewT]] = []
        made, balance = None, self.balance
        for event in events:
            match event:
                case RoundOpened(wager, coins):
                    terms = event.rules or game.rules
                    rules = rounds.rules_id(db, game.NAME, to_json(terms), terms.describe())
                    round_id = rounds.open_round(
                        db, game.NAME, rules, wager, coins, *advantage or ()
                    )
                case Staked(amount):
                    rounds.stake(db, round_id, amount)
                    balance -= amount
                case Paid(amount):
                    rounds.pay(db, round_id, amount)
                    balance += amount
                case Noted(text, cards, move):
                    rounds.add_step(db, round_id, RoundStep(text, format_cards(cards), move))
                case Decided(decision, choice):
                    saved = grades.add_decision(
                        db,
                        round_id,
                        situation(decision),
                        choice,
                        hinted=self.hinted,
                        grade_by=grade_by,
                    )
                    made = Choice(saved, round_id, decision, choice, self.hinted, grade_by)
                case RoundEnded(outcomes, summary, score, attempt):
                    if attempt:
                        self._book_attempt(round_id, attempt)
                    rounds.end_round(
                        db, round_id, outcomes, summary, big_win=game.BIG_WIN, score=score
                    )
                case Frame(view, beats):
                    frames.append(TableFrame(cast("ViewT", view), balance, beats))
        return round_id, Played(frames, made)

    def _book_attempt(self, round_id: int, attempt: Attempt) -> None:
        seconds = self.seconds
        took = f"Time {duration(seconds)}{', with hints' if self.hinted else ''}"
        rounds.add_step(self._db, round_id, RoundStep(took))
        game, rules = self.game_type.NAME, to_json(attempt.rules)
        before = totals.attempts_by_rules(self._db, game).get(rules, totals.Attempts())
        after = before.after(attempt.won, attempt.moves, seconds, hinted=self.hinted)
        totals.save_attempts(self._db, game, rules, after)


# For what all tables share, such as the lobby.
AnyTable: TypeAlias = Table[Any, Any, Any, Any]
