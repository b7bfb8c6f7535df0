"""What a task waits on for a change, or for a time without one."""

import asyncio
from math import inf

_SLACK = 0.002
"""A loop's timers go by whole milliseconds."""


class Watcher:
    """Its timer outlasts a wait: a new one for each would cost a page as much as its rendering."""

    def __init__(self) -> None:
        self.changed = False
        self._loop = asyncio.get_running_loop()
        self._waiting: asyncio.Future[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = self._until = inf

    def wake(self) -> None:
        self.changed = True
        self._end_wait()

    async def changed_within(self, seconds: float) -> bool:
        """It stays changed until the caller resets that."""
        if not self.changed:
            self._until = self._loop.time() + seconds
            if self._until < self._timer_at:
                self._set_timer(seconds)
            self._waiting = self._loop.create_future()
            await self._waiting
        return self.changed

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _set_timer(self, seconds: float) -> None:
        self.close()
        self._timer, self._timer_at = self._loop.call_later(seconds, self._ring), self._until

    def _ring(self) -> None:
        self._timer, self._timer_at = None, inf
        if (left := self._until - self._loop.time()) > _SLACK:
            self._set_timer(left)
        else:
            self._end_wait()

    def _end_wait(self) -> None:
        if self._waiting and not self._waiting.done():
            self._waiting.set_result(None)
