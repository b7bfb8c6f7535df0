"""Parts of a table's page that are rendered once, and used again until what they show changes.

Where a part belongs, a page has only its mark. So a socket sends each part once, and a move costs
what it changed, not what the page holds.
"""

import re
import threading
from collections.abc import Hashable, Iterable
from hashlib import blake2b

from msgspec import Raw, Struct
from msgspec.json import decode, encode

MOST_BYTES = 40_000_000
_KEY_BYTES = 500
"""An allowance for a part's key, its mark and its place in a dict."""
# No escaped text can hold one. static/parts.js knows it too.
_MARK = re.compile(r"<@[0-9a-f]{16}>")


class Part(Struct, gc=False):
    mark: str
    """Made from its text. A counter would show how much other people's pages had changed."""
    outline: Raw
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
    """Those of one rendering."""

    __slots__ = ("_cache", "used")

    def __init__(self, cache: Cache = CACHE) -> None:
        self._cache = cache
        self.used: list[Part] = []
        """In the order of their marks in the text so far, so that no text has to be searched.

        A text that stops being part of the page takes its own along: `since` is how many there
        were when it began.
        """

    def find(self, key: Hashable) -> str | None:
        """The mark of the part with this key, if it has been kept."""
        part = self._cache.newer.get(key)
        if part is None:
            part = self._cache.older.pop(key, None)
            if part is None:
                return None
            self._cache.add(key, part)
        self.used.append(part)
        return part.mark

    def keep(self, key: Hashable, since: int, outline: str) -> str:
        inner, sent = tuple(self.used[since:]), encode(outline)
        part = Part(f"<@{blake2b(sent, digest_size=8).hexdigest()}>", Raw(sent), inner)
        self.used[since:] = (part,)
        self._cache.add(key, part)
        return part.mark

    def as_value(self, since: int, outline: str) -> str:
        """Without marks. Its parts are not sent, since it may never be shown."""
        if inner := self.used[since:]:
            del self.used[since:]
            return _filled_in(outline, inner)
        return outline

    def filled_in(self, outline: str) -> str:
        return _filled_in(outline, self.used) if "<@" in outline else outline

    def unsent(self, sent: set[str]) -> dict[str, Raw]:
        """By mark. The marks are added to `sent`."""
        found, wanted = {}, self.used.copy()
        for part in wanted:
            if part.mark not in sent:
                sent.add(part.mark)
                found[part.mark] = part.outline
                wanted += part.inner
        return found


def _filled_in(outline: str, parts: Iterable[Part]) -> str:
    by_mark = {one.mark: one for one in parts}

    def html(mark: re.Match[str]) -> str:
        if (part := by_mark.get(mark[0])) is None:
            return mark[0]
        text: str = decode(part.outline)
        return _filled_in(text, part.inner) if part.inner else text

    return _MARK.sub(html, outline)
