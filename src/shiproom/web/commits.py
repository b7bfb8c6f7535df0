"""Moves that arrive while the disk is busy share the next commit."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection

from shiproom.store.database import Database
from shiproom.store.errors import Busy

T = TypeVar("T")
_MOST_TOGETHER = 64


class _Waiting(NamedTuple):
    job: Callable[[Connection], Any]
    kind: str
    future: asyncio.Future[Any]


class Commits:
    def __init__(self, database: Callable[[], Database]) -> None:
        self._database = database
        self._waiting: list[_Waiting] = []
        self._writing: asyncio.Task[None] | None = None

    async def write(self, job: Callable[[Connection], T], kind: str = "") -> T:
        """Gives what the job gave, once that is on the disk. The job must be quick.

        Jobs of a `kind` are run, and answered, one after another: their code is then in the cache.
        """
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Waiting(job, kind, future))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_all())
        return await future

    async def _write_all(self) -> None:
        while batch := sorted(self._waiting[:_MOST_TOGETHER], key=lambda one: one.kind):
            del self._waiting[:_MOST_TOGETHER]
            try:
                outcomes = await self._together([one.job for one in batch])
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, _, future), outcome in zip(batch, outcomes, strict=True):
                if future.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)

    async def _together(self, jobs: list[Callable[[Connection], Any]]) -> list[Any]:
        database = self._database()

        def in_a_thread() -> list[Any]:
            with database.write() as db:
                return database.each(db, jobs)

        if database.shared:
            return await asyncio.to_thread(in_a_thread)
        # SQLite answers faster than threads can take turns. Only the commit waits for the disk.
        try:
            with ExitStack() as transaction:
                outcomes = database.each(
                    transaction.enter_context(database.write(wait=False)), jobs
                )
                commit = transaction.pop_all().close
        except Busy:
            return await asyncio.to_thread(in_a_thread)
        await asyncio.to_thread(commit)
        return outcomes
