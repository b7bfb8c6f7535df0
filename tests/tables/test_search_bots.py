"""A search bot thinks in a worker, while the table can change under it."""

from concurrent.futures import Future

import pytest

from shiproom.people.callers import Caller
from shiproom.rooms import control
from shiproom.tables import playing, search_bots
from tests.rooms.classroom import seated, sweep, wait


@pytest.fixture
def thinker(service, monkeypatch):
    """A table whose bot has begun to think, and the jobs that it has asked for."""
    jobs = []

    def submit(job, *arguments, lane="pages"):
        assert lane == "bots"
        jobs.append((Future(), lambda: job(*arguments)))
        return jobs[-1][0]

    monkeypatch.setattr(service.workers, "submit", submit)
    table = seated(service, people=1, size=2, bot="hard:effort=1")
    while not jobs:
        table.play(0) if 0 in table.see_table().waiting else wait(service)
    return table, jobs


def finish(job):
    future, work = job
    future.set_result(work())


def test_a_lost_search_is_asked_again_and_its_move_is_made_once(service, thinker):
    table, jobs = thinker
    before = table.version
    sweep(service)
    assert len(jobs) == 1
    service.clock.now += 20
    sweep(service)
    assert (len(jobs), table.version) == (2, before)
    for job in jobs:
        finish(job)
    assert table.version == before + 1 and table.made_by()[-1] == (1, "bot")


def test_a_failed_search_gives_the_usual_move(thinker):
    table, [(future, _)] = thinker
    before = table.version
    future.set_exception(RuntimeError("The worker died."))
    assert table.version == before + 1


def test_no_move_is_made_in_a_paused_or_ended_game(service, thinker):
    table, jobs = thinker
    before = table.version
    control.set_paused(service, table.code, Caller.of(table.host), True)
    finish(jobs[0])
    assert table.version == before
    control.set_paused(service, table.code, Caller.of(table.host), False)
    service.clock.now += 2
    sweep(service)
    playing.end_game(service, table.id, Caller.of(table.host))
    finish(jobs[1])
    assert table.version == before + 1 and table.see_table().result


def test_a_bot_that_has_queued_too_long_does_not_search(thinker, monkeypatch):
    table, [job] = thinker
    before = table.version
    monkeypatch.setattr(search_bots, "_LONGEST_QUEUE_SECONDS", -1)
    monkeypatch.setattr(search_bots, "find_policy", None)
    finish(job)
    assert table.version == before + 1
