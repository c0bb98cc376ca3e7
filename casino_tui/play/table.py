"""A game, the bankroll and the saved file, kept in step."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple

from casino_tui.core.cards import Card, format_cards
from casino_tui.core.chance import Chance
from casino_tui.core.money import Money, format_credits
from casino_tui.games.codec import Unreadable, to_json
from casino_tui.games.events import (
    Decided,
    Event,
    Frame,
    Noted,
    Paid,
    RoundEnded,
    RoundOpened,
    Staked,
)
from casino_tui.games.game import AnyGame, Deal, IllegalMove, MoveT, ViewT
from casino_tui.play.bets import Bets
from casino_tui.play.decisions import Decision, situation
from casino_tui.play.settings import Remembered
from casino_tui.store import grades, ledger, rounds
from casino_tui.store.database import Database
from casino_tui.store.rounds import SavedTable, Step


class Shot(NamedTuple, Generic[ViewT]):
    """One picture of the animation."""

    view: ViewT
    balance: Money
    beats: int = 1


class Choice(NamedTuple):
    """A decision that has been made and saved, for the coach to grade."""

    id: int
    decision: Decision
    choice: str
    hinted: bool
    strict: bool


class Played(NamedTuple, Generic[ViewT]):
    shots: list[Shot[ViewT]]
    choice: Choice | None


class Table(Generic[MoveT, ViewT]):
    """A move is made on a copy of the game, saved, and only then kept.

    An illegal move or a failed save drops the copy, so there is nothing to roll back.
    """

    def __init__(
        self,
        db: Database,
        kind: type[AnyGame],
        flags: Mapping[str, Any],
        seed: int | None = None,
        stacked: Sequence[Card] = (),
    ) -> None:
        self.kind = kind
        self.notice = ""  # something that the player must be told on arriving
        self._db = db
        rule_flags = {name: value for name, value in flags.items() if name != "bet"}
        self._rules = Remembered(db, f"{kind.NAME}.rules", kind.RULES, rule_flags)
        self._bets = Bets(db, kind, flags.get("bet"))
        self._game = kind.new(self._rules.value, Chance(seed), stacked)
        self._saved = SavedTable(self._game.snapshot())
        if saved := rounds.load_table(db, kind.NAME):
            self._resume(saved)
        self._game = self._next_game()

    @property
    def balance(self) -> Money:
        return ledger.balance(self._db)

    @property
    def rules(self) -> Any:
        """The rules of the next round. An open one keeps those that it was dealt with."""
        return self._rules.value

    @property
    def round_rules(self) -> Any:
        """The rules of the round on the table."""
        return self._game.rules

    @property
    def rules_differ(self) -> bool:
        """The round on the table was dealt in an earlier visit, under other rules."""
        return bool(self.rules != self.round_rules)

    @property
    def in_round(self) -> bool:
        return self._game.in_round

    @property
    def hinted(self) -> bool:
        return self._saved.hinted

    @property
    def is_broke(self) -> bool:
        return not self.in_round and self.balance < self._next_game().least_stake()

    @property
    def bets(self) -> tuple[int, ...]:
        """The next round's bet at each seat, in a game where the player chooses it."""
        return tuple(map(self._bets.at, range(self.kind.bets_for(self.rules))))

    def view(self) -> ViewT:
        view: ViewT = self._game.view()
        return view

    def refusal(self, move: Deal | MoveT) -> str | None:
        return self._next_game().refusal(move, self.balance)

    def decision(self) -> Decision | None:
        decision: Decision | None = self._game.decision(self.balance)
        return decision

    def play(
        self, move: Deal | MoveT, *, frames: bool = False, strict: bool = False
    ) -> Played[ViewT]:
        """Make a move, or raise IllegalMove or StoreError with nothing changed."""
        game = self._next_game().copy()
        events = game.apply(move, self.balance, frames=frames)
        with self._db.transaction():
            round_id, played = self._book(game, events, strict)
            hinted = self.hinted and played.choice is None and game.in_round
            saved = SavedTable(game.snapshot(), round_id if game.in_round else None, hinted)
            rounds.save_table(self._db, self.kind.NAME, saved)
        self._game, self._saved = game, saved
        return played

    def mark_hinted(self, hinted: bool = True) -> None:
        """The player has been shown the answer. It is saved, so quitting does not unsee it."""
        if self.in_round and self.hinted != hinted:
            saved = self._saved._replace(hinted=hinted)
            rounds.save_table(self._db, self.kind.NAME, saved)
            self._saved = saved

    def set_bet(self, credits: int, seat: int = 0) -> None:
        self._between_rounds("bet")
        if credits not in (limits := self.kind.BETS):
            raise IllegalMove(f"The bet here is {limits[0]} to {limits[-1]} credits.")
        self._bets.change(seat, credits)

    def change_rules(self, **changes: Any) -> None:
        self._between_rounds("rules")
        self._rules.change(**changes)
        self._game = self._next_game()

    def _between_rounds(self, what: str) -> None:
        if self.in_round:
            raise IllegalMove(f"The {what} cannot change until this round is over.")

    def _next_game(self) -> AnyGame:
        if self.in_round or not self.rules_differ:
            return self._game
        return self._game.under(self.rules)

    def _resume(self, saved: SavedTable) -> None:
        balance = self.balance
        try:
            game = self.kind.restore(saved.snapshot)
            game.view()
            game.legal_moves(balance)
            if game.in_round != (saved.round_id is not None):
                raise Unreadable("The game and the books disagree.")
        except Exception as error:  # it may be our own bug, so the snapshot is kept
            with self._db.transaction():
                rounds.put_aside(self._db, self.kind.NAME, repr(error))
                if saved.round_id is not None:
                    refund = format_credits(rounds.refund(self._db, saved.round_id))
                    self.notice = (
                        f"Your open round of {self.kind.TITLE} could not be restored. "
                        f"Its stake of {refund} has been refunded."
                    )
        else:
            self._game, self._saved = game, saved

    def _book(self, game: AnyGame, events: list[Event], strict: bool) -> tuple[int, Played[ViewT]]:
        db, round_id = self._db, self._saved.round_id or 0
        shots: list[Shot[ViewT]] = []
        made = None
        for event in events:
            match event:
                case RoundOpened(wager, coins):
                    rules = rounds.rules_id(
                        db, game.NAME, to_json(game.rules), game.rules.describe()
                    )
                    round_id = rounds.open_round(db, game.NAME, rules, wager, coins)
                case Staked(amount):
                    rounds.stake(db, round_id, amount)
                case Paid(amount):
                    rounds.pay(db, round_id, amount)
                case Noted(text, cards, move):
                    rounds.add_step(db, round_id, Step(text, format_cards(cards), move))
                case Decided(decision, choice):
                    saved = grades.add_decision(
                        db, round_id, situation(decision), choice, hinted=self.hinted, strict=strict
                    )
                    made = Choice(saved, decision, choice, self.hinted, strict)
                case RoundEnded(outcomes, summary, score):
                    rounds.end_round(
                        db, round_id, outcomes, summary, big_win=game.BIG_WIN, score=score
                    )
                case Frame(view, beats):
                    shots.append(Shot(view, self.balance, beats))
        return round_id, Played(shots, made)
