"""Wakes whoever is watching a room or a table, and knows who is there."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from time import monotonic
from typing import Any

EVERYTHING = "*"
_POLL_PRESENCE_SECONDS = 6


class Watcher(asyncio.Event):
    """A change sets it, and whoever waits on it clears it."""

    async def changed_within(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self.wait()
        return self.is_set()


class Topic:
    """It exists only while somebody is watching, so an idle table takes no memory."""

    def __init__(self) -> None:
        self.watchers: set[Watcher] = set()
        self.changes = 0
        self.woken_at = monotonic()
        self._lock = asyncio.Lock()
        self._read: tuple[int, Any] = (-1, None)

    async def snapshot(self, read: Callable[[Any], Awaitable[Any]]) -> Any:
        """All watchers share one snapshot of each change. `read` is given the one before."""
        wanted = self.changes
        if self._read[0] < wanted:
            async with self._lock:
                if self._read[0] < wanted:
                    changes, snapshot = self.changes, await read(self._read[1])
                    # A writer may have handed a later one over meanwhile.
                    if self._read[0] < changes:
                        self._read = changes, snapshot
        return self._read[1]

    def read_ahead(self, read: Callable[[Any], Any]) -> Callable[[], None]:
        """Takes a writer's snapshot. The writer calls the result just before publishing.

        If anything else has changed by then, the watchers read for themselves.
        """
        changes, snapshot = self.changes, read(self._read[1])

        def committed() -> None:
            if self.changes == changes:
                self._read = changes + 1, snapshot

        return committed


class Hub:
    """A woken watcher gets the table as it stands, so none can miss a change."""

    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self.topics: dict[str, Topic] = {}
        self.sockets: Counter[str] = Counter()
        """They are counted by the token of the browser that has them open."""
        self.tell_others: Callable[..., None] = lambda *words: None
        self.elsewhere: Callable[[int], bool] = lambda player: False
        """Both are for a server of several processes: see `peers.py`."""
        self._connected: Counter[int] = Counter()
        self._polled: dict[int, asyncio.TimerHandle] = {}

    def publish(self, topic: str) -> None:
        """Any thread may call this."""
        self.tell_others(topic)
        if self.loop and _running_loop() is self.loop:
            self.wake(topic)
        elif self.loop:
            with suppress(RuntimeError):  # The loop has closed.
                self.loop.call_soon_threadsafe(self.wake, topic)

    def wake(self, *topics: str) -> None:
        for name in (*topics, EVERYTHING):
            if topic := self.topics.get(name):
                topic.changes += 1
                topic.woken_at = monotonic()
                for watcher in topic.watchers:
                    watcher.set()

    @contextmanager
    def watch(self, name: str) -> Iterator[Watcher]:
        watcher, topic = Watcher(), self.topics.setdefault(name, Topic())
        topic.watchers.add(watcher)
        try:
            yield watcher
        finally:
            topic.watchers.remove(watcher)
            if not topic.watchers:
                del self.topics[name]

    @contextmanager
    def connected(self, player: int | None, *topics: str) -> Iterator[None]:
        """Sockets are counted, so that one tab closing, however late, leaves the other present."""
        if player is None:
            yield
            return
        self._connected[player] += 1
        self._came_or_went(player, topics)
        try:
            yield
        finally:
            self._connected[player] -= 1
            if not self._connected[player]:
                del self._connected[player]
            self._came_or_went(player, topics)

    def polled(self, player: int | None, *topics: str) -> None:
        """A poll counts as presence for a while. May be called from any thread."""
        if self.loop and player is not None:
            self.loop.call_soon_threadsafe(self._renew, player, topics)

    def present(self, player: int) -> bool:
        return player in self._connected or player in self._polled or self.elsewhere(player)

    def here(self) -> set[int]:
        return {*self._connected, *self._polled}

    def _renew(self, player: int, topics: tuple[str, ...]) -> None:
        earlier = self._polled.get(player)
        self._polled[player] = asyncio.get_running_loop().call_later(
            _POLL_PRESENCE_SECONDS, self._lapse, player, topics
        )
        if earlier:
            earlier.cancel()
        else:
            self._came_or_went(player, topics)

    def _lapse(self, player: int, topics: tuple[str, ...]) -> None:
        del self._polled[player]
        self._came_or_went(player, topics)

    def _came_or_went(self, player: int, topics: tuple[str, ...]) -> None:
        is_here = player in self._connected or player in self._polled
        self.tell_others(f"{'+' if is_here else '-'}{player}", *topics)
        self.wake(*topics)


def _running_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None
