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
        return int.from_bytes(self._draw(stream, 1, public), "little") % limit

    def shuffle(self, stream: str, items: list[T], *, public: bool = False) -> None:
        numbers = struct.unpack(f"<{len(items)}Q", self._draw(stream, len(items), public))
        for index, number in enumerate(numbers):
            other = number % (index + 1)
            items[index], items[other] = items[other], items[index]

    def clone(self) -> "Chance":
        return Chance(self.public, self.hidden, self.counters.copy())

    def _draw(self, stream: str, how_many: int, public: bool) -> bytes:
        counter = self.counters.get(stream, 0)
        self.counters[stream] = counter + 1
        seed = f"public|{self.public}" if public else f"hidden|{self.hidden}"
        key = f"{seed}|{stream}|{counter}".encode(errors="backslashreplace")
        # With 64 bits a number, the bias of the remainder is far too small to observe.
        return shake_256(key).digest(8 * how_many)
