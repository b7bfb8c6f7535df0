"""Jobs that arrive while earlier ones are being done are then done together."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, Generic, TypeVar

Job = TypeVar("Job")
_MOST_TOGETHER = 64


class Batches(Generic[Job]):
    def __init__(self, together: Callable[[list[Job]], Awaitable[list[Any]]]) -> None:
        """`together` gives each job's result or exception. What it raises goes to all of them."""
        self._together = together
        self._waiting: list[tuple[Job, asyncio.Future[Any]]] = []
        self._working: asyncio.Task[None] | None = None

    def add(self, job: Job) -> asyncio.Future[Any]:
        future = asyncio.get_running_loop().create_future()
        self._waiting.append((job, future))
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work())
        return future

    async def _work(self) -> None:
        while batch := self._waiting[:_MOST_TOGETHER]:
            del self._waiting[:_MOST_TOGETHER]
            try:
                outcomes = await self._together([job for job, _ in batch])
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                if future.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)
