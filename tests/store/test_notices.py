from contextlib import closing
from queue import Empty, SimpleQueue

import pytest

from shiproom.store.database import Database
from shiproom.store.engines import place_from_url
from shiproom.store.notices import Notices

pytestmark = pytest.mark.slow


def test_notices_reach_the_other_process_also_after_their_connection_was_cut(cluster, postgres_url):
    own, heard = [], SimpleQueue()

    def get_through(word):
        for _ in range(300):
            sender.send(word)
            try:
                while word not in heard.get(timeout=0.1):
                    pass
                return True
            except Empty:
                continue
        return False

    with (
        closing(Database(place_from_url(postgres_url))) as database,
        closing(Notices(database, lambda name, words: own.append(words))) as sender,
        closing(Notices(database, lambda name, words: heard.put(words))),
    ):
        assert get_through("first")
        many, got = {f"table-{number}" for number in range(2000)}, set()
        sender.send(*many)
        while not many <= got:
            got.update(heard.get(timeout=30))
        cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname LIKE 'test%'"
        cluster.sql("postgres", cut)
        assert get_through("again")
    assert own == []
