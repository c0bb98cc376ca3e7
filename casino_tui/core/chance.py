"""Randomness that can be saved, and that is the same on every version of Python."""

import hashlib
import os
from collections.abc import MutableSequence, Sequence
from math import factorial
from typing import Self, TypeVar

T = TypeVar("T")


class Chance:
    """A key and a counter, turned into numbers by SHAKE-256.

    Without a seed, the key is 256 bits from the operating system.
    """

    __slots__ = ("_counter", "_key")

    def __init__(self, seed: int | None = None) -> None:
        self._key = os.urandom(32) if seed is None else hashlib.sha256(b"%d" % seed).digest()
        self._counter = 0

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit - 1`, each exactly as likely."""
        if limit < 1:
            raise ValueError(f"There is no whole number from 0 to {limit - 1}.")
        bits = (limit - 1).bit_length()
        while True:
            stream = hashlib.shake_256(self._key + self._counter.to_bytes(8))
            self._counter += 1
            number = int.from_bytes(stream.digest((bits + 7) // 8)) >> (-bits % 8)
            # Taking a remainder instead of trying again would favour the low numbers.
            if number < limit:
                return number

    def fraction(self) -> float:
        """A number from 0 up to, but short of, 1."""
        return self.below(1 << 53) / (1 << 53)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffle(self, cards: MutableSequence[T]) -> None:
        """Fisher-Yates, with every swap read from one number below n!."""
        order = self.below(factorial(len(cards)))
        for last in range(len(cards) - 1, 0, -1):
            order, other = divmod(order, last + 1)
            cards[last], cards[other] = cards[other], cards[last]

    def dump(self) -> str:
        return f"{self._key.hex()}:{self._counter}"

    @classmethod
    def load(cls, text: str) -> Self:
        key, counter = text.split(":")
        chance = cls()
        chance._key, chance._counter = bytes.fromhex(key), int(counter)
        return chance
