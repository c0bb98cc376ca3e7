"""When a missed category comes back: soon, then later and later, until it is learnt."""

from collections.abc import Collection
from typing import Final

from casino_tui.store.database import Database
from casino_tui.store.drills import DrillItem, load_items, save_item
from casino_tui.store.totals import count_drill_answer

# Questions until it returns: after the miss, and after each right answer since.
GAPS: Final = (3, 5, 9)


class Schedule:
    """The items of one machine or table. Time is counted in questions, and not by the clock."""

    def __init__(self, db: Database, game: str, rules_key: str = "") -> None:
        self._db, self._game, self._rules_key = db, game, rules_key
        self._items = {
            (each.category, each.rival): each for each in load_items(db, game, rules_key)
        }
        # The item behind the open question. Graded another way, it may have another category.
        self.repeating: DrillItem | None = None

    @property
    def asked(self) -> int:
        return sum(item.asked for item in self._items.values())

    @property
    def missed(self) -> int:
        return sum(item.missed for item in self._items.values())

    def to_learn(self) -> list[DrillItem]:
        """The one that is due first comes first."""
        waiting = [item for item in self._items.values() if item.due is not None]
        return sorted(waiting, key=lambda item: item.due or 0)

    def due(self) -> list[DrillItem]:
        upcoming = self.asked + 1
        return [item for item in self.to_learn() if (item.due or 0) <= upcoming]

    def learnt(self) -> list[DrillItem]:
        return [each for each in self._items.values() if each.missed and each.due is None]

    def record_miss(
        self, category: str, rival: str = "", source: str = "", example: str = ""
    ) -> None:
        old, due = self._item(category, rival), self.asked + 1 + GAPS[0]
        item = DrillItem(category, rival, source, example, old.asked + 1, old.missed + 1, 0, due)
        again = [each._replace(streak=0, due=due) for each in self._repeated()]
        self._save([*again, item], correct=False)

    def record_right(self, category: str, resisted: Collection[str] = ()) -> None:
        """It counts toward an item only if that item's rival was there to tempt the player."""
        now, plain = self.asked + 1, self._item(category, "")
        tempted = [
            each for each in self.to_learn() if each.category == category and each.rival in resisted
        ]
        items = [*self._repeated(), *tempted, plain._replace(asked=plain.asked + 1)]
        self._save([_after_right(item, now) for item in items], correct=True)

    def _item(self, category: str, rival: str) -> DrillItem:
        return self._items.get((category, rival), DrillItem(category, rival))

    def _repeated(self) -> list[DrillItem]:
        return [self._item(self.repeating.category, self.repeating.rival)] if self.repeating else []

    def _save(self, items: list[DrillItem], *, correct: bool) -> None:
        with self._db.transaction():
            count_drill_answer(self._db, self._game, correct=correct)
            for item in items:
                save_item(self._db, self._game, self._rules_key, item)
        self._items |= {(item.category, item.rival): item for item in items}


def _after_right(item: DrillItem, now: int) -> DrillItem:
    streak = item.streak + 1
    returns = item.due is not None and streak < len(GAPS)
    return item._replace(streak=streak, due=now + GAPS[streak] if returns else None)
