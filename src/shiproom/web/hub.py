"""Wakes whoever is watching a room or a table, and knows who is there."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

EVERYTHING = "*"
_POLL_PRESENCE_SECONDS = 6


class Hub:
    """It carries no content: a woken watcher reads the database, so none can miss a change."""

    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self._watchers: dict[str, set[asyncio.Event]] = {}
        self._sockets: Counter[int] = Counter()
        self._polled: dict[int, float] = {}

    def publish(self, topic: str) -> None:
        """May be called from any thread."""
        if self.loop:
            with suppress(RuntimeError):  # The loop has closed.
                self.loop.call_soon_threadsafe(self._wake, topic)

    @contextmanager
    def watch(self, topic: str) -> Iterator[asyncio.Event]:
        changed = asyncio.Event()
        self._watchers.setdefault(topic, set()).add(changed)
        try:
            yield changed
        finally:
            self._watchers[topic].remove(changed)
            if not self._watchers[topic]:
                del self._watchers[topic]

    @contextmanager
    def connected(self, player: int | None, topic: str) -> Iterator[None]:
        """Sockets are counted, so that one tab closing, however late, leaves the other present."""
        if player is None:
            yield
            return
        self._sockets[player] += 1
        self._wake(topic)
        try:
            yield
        finally:
            self._sockets -= Counter([player])
            self._wake(topic)

    def polled(self, player: int | None) -> None:
        if player is not None:
            self._polled[player] = time.monotonic() + _POLL_PRESENCE_SECONDS

    def present(self, player: int) -> bool:
        return player in self._sockets or self._polled.get(player, 0) > time.monotonic()

    def _wake(self, topic: str) -> None:
        for changed in (*self._watchers.get(topic, ()), *self._watchers.get(EVERYTHING, ())):
            changed.set()


async def changed_within(changed: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await changed.wait()
    return changed.is_set()
