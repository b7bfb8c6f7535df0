"""How a table's watchers share one snapshot, and a server's reads one thread."""

import asyncio
import threading

from shiproom.store.errors import Unavailable
from shiproom.web.live import hub, peers
from shiproom.web.reads import Reads


async def read(earlier):
    return "read"


def test_a_move_s_own_table_is_not_shown_if_the_table_has_changed_since():
    topic = hub.Topic()
    hand_over = topic.read_ahead(lambda earlier: "the move's")
    hand_over()
    topic.changes += 1
    assert asyncio.run(topic.snapshot(read)) == "the move's"
    hand_over = topic.read_ahead(lambda earlier: "the next move's")
    topic.changes += 1
    hand_over()
    assert asyncio.run(topic.snapshot(read)) == "read"


def test_watchers_share_a_snapshot_unless_it_began_before_their_change():
    async def watch():
        topic, begun, release = hub.Topic(), [], asyncio.Event()

        async def slowly(earlier):
            begun.append(seen := topic.changes)
            await release.wait()
            return seen

        watchers = []
        for _ in range(2):
            watchers += [asyncio.create_task(topic.snapshot(slowly)) for _ in range(3)]
            await asyncio.sleep(0)
            topic.changes += 1
        release.set()
        return await asyncio.gather(*watchers), begun

    assert asyncio.run(watch()) == ([0, 0, 0, 2, 2, 2], [0, 2])


def test_a_slow_snapshot_does_not_replace_a_later_move_s():
    topic = hub.Topic()

    async def overtaken(earlier):
        topic.read_ahead(lambda earlier: "the move's")()
        topic.changes += 1
        return "stale"

    assert (
        asyncio.run(topic.snapshot(overtaken)) == asyncio.run(topic.snapshot(read)) == "the move's"
    )


def outcomes(*jobs):
    async def ask():
        reads = Reads()
        return await asyncio.gather(*map(reads.read, jobs), return_exceptions=True)

    return asyncio.run(ask())


def failing(error):
    def job():
        raise error

    return job


def test_reads_share_a_thread_and_one_that_fails_fails_alone():
    error = KeyError()
    first, failed, last = outcomes(threading.get_ident, failing(error), threading.get_ident)
    assert first == last != threading.get_ident() and failed is error


def test_reads_behind_one_that_finds_the_database_away_do_not_try():
    away, tried = Unavailable("Away."), []
    assert outcomes(lambda: 1, failing(away), lambda: tried.append(1)) == [1, away, away]
    assert not tried


def test_only_quiet_pages_are_looked_at_again():
    watched = hub.Hub()
    for name in ("quiet", "busy", hub.EVERYTHING):
        watched.topics[name] = hub.Topic()
        watched.topics[name].woken_at -= peers.LOOK_AGAIN_SECONDS
    watched.wake("busy")
    turns = [peers.quiet_topics(watched, part) for part in range(peers._SLICES)]
    assert [one for one in turns if one] == [["quiet"]]
