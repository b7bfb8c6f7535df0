"""Chance as plain data: two seeds, and a counter for each named stream."""

import struct
from hashlib import shake_256
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


class Chance(Struct, forbid_unknown_fields=True):
    """Draws are hashes of seed, stream and counter, so they are the same in any process.

    Tables that share their luck share `public` only: what one table sees of its hidden draws
    must tell another nothing. Tests script chance by overriding `below` and `shuffle`.
    """

    public: str
    hidden: str
    counters: dict[str, int]

    def below(self, stream: str, limit: int, *, public: bool = False) -> int:
        """A whole number from 0 to `limit` - 1."""
        return self._numbers(stream, 1, public)[0] % limit

    def shuffle(self, stream: str, items: list[T], *, public: bool = False) -> None:
        for index, number in enumerate(self._numbers(stream, len(items), public)):
            other = number % (index + 1)
            items[index], items[other] = items[other], items[index]

    def clone(self) -> "Chance":
        return Chance(self.public, self.hidden, self.counters.copy())

    def _numbers(self, stream: str, how_many: int, public: bool) -> tuple[int, ...]:
        counter = self.counters.get(stream, 0)
        self.counters[stream] = counter + 1
        seed = f"public|{self.public}" if public else f"hidden|{self.hidden}"
        key = f"{seed}|{stream}|{counter}".encode(errors="backslashreplace")
        # With 64 bits a number, the bias of the remainder is far too small to observe.
        return struct.unpack(f"<{how_many}Q", shake_256(key).digest(8 * how_many))
