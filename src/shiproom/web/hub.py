"""Wakes whoever is watching a room or a table, and knows who is there."""

import asyncio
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
        self._polled: dict[int, asyncio.TimerHandle] = {}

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
    def connected(self, player: int | None, *topics: str) -> Iterator[None]:
        """Sockets are counted, so that one tab closing, however late, leaves the other present."""
        if player is None:
            yield
            return
        self._sockets[player] += 1
        self._wake(*topics)
        try:
            yield
        finally:
            self._sockets -= Counter([player])
            self._wake(*topics)

    def polled(self, player: int | None, *topics: str) -> None:
        """A poll counts as presence for a while. May be called from any thread."""
        if self.loop and player is not None:
            self.loop.call_soon_threadsafe(self._renew, player, topics)

    def present(self, player: int) -> bool:
        return player in self._sockets or player in self._polled

    def _renew(self, player: int, topics: tuple[str, ...]) -> None:
        if player in self._polled:
            self._polled[player].cancel()
        else:
            self._wake(*topics)
        self._polled[player] = asyncio.get_running_loop().call_later(
            _POLL_PRESENCE_SECONDS, self._lapse, player, topics
        )

    def _lapse(self, player: int, topics: tuple[str, ...]) -> None:
        del self._polled[player]
        self._wake(*topics)

    def _wake(self, *topics: str) -> None:
        for topic in (*topics, EVERYTHING):
            for changed in self._watchers.get(topic, ()):
                changed.set()


async def changed_within(changed: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await changed.wait()
    return changed.is_set()
