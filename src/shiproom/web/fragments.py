"""Parts of a table's page that are rendered once, and used again until what they show changes."""

import threading
from collections.abc import Callable, Hashable
from sys import getsizeof

MOST_BYTES = 48_000_000
_KEY_BYTES = 400
"""An allowance for a part's key and its place in a dict."""


class Parts:
    """Two generations. When the newer is full the older is dropped, with all that nobody asked for.

    Finding a part in the newer takes no lock. Two threads may both render a missing one.
    """

    def __init__(self, most_bytes: int) -> None:
        self._generation_bytes = most_bytes // 2
        self._newer: dict[Hashable, str] = {}
        self._older: dict[Hashable, str] = {}
        self._bytes = 0
        self._lock = threading.Lock()

    def remembered(self, *key: Hashable, caller: Callable[[], str]) -> str:
        """For `{% call remembered(...) %}`. The key must hold all that the part depends on."""
        html = self._newer.get(key)
        if html is None:
            html = self._older.pop(key, None)
            if html is None:
                html = caller()
            size = getsizeof(html) + _KEY_BYTES
            with self._lock:
                if self._bytes + size > self._generation_bytes:
                    self._older, self._newer, self._bytes = self._newer, {}, 0
                self._newer[key] = html
                self._bytes += size
        return html


remembered = Parts(MOST_BYTES).remembered
