"""Another program holds the SQLite file's write lock."""

import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from shiproom.store import engines, turns
from shiproom.store.errors import Unavailable
from shiproom.store.queries import packs
from shiproom.web.commits import Commits
from tests.web.test_outages import until


@pytest.fixture
def holder(service):
    with closing(sqlite3.connect(service.database.place, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield other


def test_a_move_waits_for_the_lock_and_the_event_loop_does_not(service, holder):
    async def meanwhile():
        commits = Commits(lambda: service.database)
        move = asyncio.create_task(commits.write(lambda db: packs.keep(db, "new", {})))
        # A loop that waited would get here only when the write had been given up.
        await asyncio.sleep(0.1)
        assert not move.done()
        holder.rollback()
        await move

    asyncio.run(meanwhile())
    with service.database.read() as db:
        assert packs.files(db, "new") == {}


def test_a_write_that_has_waited_in_vain_says_why(service, holder, monkeypatch, caplog):
    monkeypatch.setattr(engines, "_SQLITE_PATIENCE_MS", 10)
    with pytest.raises(Unavailable, match="Another program"), service.database.write():
        pass
    assert not service.database.is_well() and "another program" in caplog.text
    holder.rollback()
    assert service.database.is_well()


def test_waiting_writers_leave_threads_for_readers(service, holder, monkeypatch):
    def write(_):
        with service.database.write():
            pass

    monkeypatch.setattr(turns, "MOST_WAITING", 2)
    with ThreadPoolExecutor(9) as threads:
        writes = []
        until(lambda: writes.append(threads.submit(write, 0)) or any(w.done() for w in writes))
        holder.rollback()
    refusals = [str(one.exception()) for one in writes if one.exception()]
    assert set(refusals) == {turns.HELD_ELSEWHERE} and len(writes) - len(refusals) >= 3
