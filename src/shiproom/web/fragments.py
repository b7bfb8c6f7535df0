"""Parts of a table's page that are rendered once, and used again until what they show changes.

Where a part belongs, a page has only its mark. So a socket sends each part once, and a move costs
what it changed, not what the page holds.
"""

import re
import threading
from collections.abc import Hashable, Iterable, Mapping
from hashlib import blake2b

from msgspec import Raw, Struct
from msgspec.json import decode, encode

MOST_BYTES = 40_000_000
_KEY_BYTES = 500
"""An allowance for a part's key, its mark and its place in a dict."""
_SHORTEST = 80
"""Of a part that is worth a mark."""
# No escaped text can hold one. static/parts.js knows it too.
_MARK = re.compile(r"<@[0-9a-f]{16}>")


class Part(Struct, gc=False):
    mark: str
    """Made from its text. A counter would show how much other people's pages had changed."""
    outline: bytes
    """Its HTML, with the marks of its inner parts. It is kept as it is sent: a string of JSON."""
    inner: tuple["Part", ...]


class Cache:
    """Two generations. When the newer is full the older is dropped, with all that nobody asked for.

    Finding a part in the newer takes no lock. Two threads may both render a missing one.
    """

    def __init__(self, most_bytes: int) -> None:
        self.newer: dict[Hashable, Part] = {}
        self.older: dict[Hashable, Part] = {}
        self._generation_bytes = most_bytes // 2
        self._bytes = 0
        self._lock = threading.Lock()

    def add(self, key: Hashable, part: Part) -> None:
        size = len(part.outline) + _KEY_BYTES
        with self._lock:
            if self._bytes + size > self._generation_bytes:
                self.older, self.newer, self._bytes = self.newer, {}, 0
            self.newer[key] = part
            self._bytes += size


CACHE = Cache(MOST_BYTES)


class Parts:
    """Those that one rendering has used."""

    __slots__ = ("_cache", "_used")

    def __init__(self, cache: Cache = CACHE) -> None:
        self._cache = cache
        self._used: dict[str, Part] = {}

    def find(self, key: Hashable) -> str | None:
        """The mark of the part with this key, if it has been kept."""
        part = self._cache.newer.get(key)
        if part is None:
            part = self._cache.older.pop(key, None)
            if part is None:
                return None
            self._cache.add(key, part)
        self._used[part.mark] = part
        return part.mark

    def keep(self, key: Hashable, outline: str) -> str:
        inner, sent = tuple(self._marked_in(outline)), encode(outline)
        if inner or len(outline) >= _SHORTEST:
            mark = f"<@{blake2b(sent, digest_size=8).hexdigest()}>"
        else:
            mark = outline
        part = self._used[mark] = Part(mark, sent, inner)
        self._cache.add(key, part)
        return mark

    def filled_in(self, outline: str) -> str:
        return _filled_in(outline, self._used) if "<@" in outline else outline

    def unsent(self, outlines: Iterable[str], sent: set[str]) -> dict[str, Raw]:
        """What it takes to fill these in, by mark. The marks are added to `sent`."""
        found = {}
        wanted = self._marked_in("".join(outlines))
        for part in wanted:
            if part.mark not in sent:
                sent.add(part.mark)
                found[part.mark] = Raw(part.outline)
                wanted += part.inner
        return found

    def _marked_in(self, outline: str) -> list[Part]:
        # A search for one rare character is many times as fast as `_MARK`.
        found, at = [], outline.find("@")
        while at >= 0:
            if part := self._used.get(outline[at - 1 : at + 18]):
                found.append(part)
            at = outline.find("@", at + 1)
        return found


def _filled_in(outline: str, parts: Mapping[str, Part]) -> str:
    def html(mark: re.Match[str]) -> str:
        if (part := parts.get(mark[0])) is None:
            return mark[0]
        text: str = decode(part.outline)
        return _filled_in(text, {one.mark: one for one in part.inner}) if part.inner else text

    return _MARK.sub(html, outline)
