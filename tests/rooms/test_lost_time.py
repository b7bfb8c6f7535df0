"""Time in which no server was at work does not count against a limit or a timer."""

from contextlib import closing

import pytest

from shiproom.rooms import control
from shiproom.rooms.lost_time import Timekeeper
from shiproom.store.engines import place_from_url
from tests.rooms.classroom import bots_to_move, open_service, seated, sweep
from tests.rooms.lecture import Lecture, restart
from tests.tables.teams import team
from tests.web.running import running, tick_until
from tests.web.test_outages import until

HOUR = 3600


def keep_time(service):
    service.database.before_write = Timekeeper(service).catch_up


def work(seconds, *services):
    """Does each second what the sweep of each process does."""
    for _ in range(seconds):
        for clock in {one.clock for one in services}:
            clock.now += 1
        for service in services:
            look(service)


def look(service):
    with service.database.write():
        pass
    sweep(service)


def left(room):
    seen = room.see_table(room.mover())
    return seen.seconds_left, seen.turn_left


@pytest.fixture
def room(service):
    keep_time(service)
    room = Lecture(service, 3, minutes=1, turn_seconds=30)
    work(10, service)
    return room


@pytest.mark.parametrize("stopped", [False, True])
@pytest.mark.parametrize("jump", [HOUR, -HOUR])
def test_after_a_gap_the_clocks_go_on_where_they_were(service, room, jump, stopped):
    service.clock.now += jump
    if stopped:
        restart(service)
        keep_time(service)
    told = []
    service.publish = told.append
    sweep(service)
    look(service)
    assert left(room) == (50, 20) and room.made() == []
    assert set(told) == {room.code, room.table()}
    work(49, service)
    assert room.made()[0][1] == "timer" and not room.see_table().result
    work(1, service)
    assert room.see_table().result


def test_a_game_s_own_countdown_gets_its_time_back(service):
    keep_time(service)
    table = team(service)
    table.play(0, "propose")
    table.play(0, "call-for-consent")
    work(10, service)
    service.clock.now += HOUR
    sweep(service)
    assert table.see_table(1).countdown == 5


def test_a_request_that_comes_before_the_sweep_sets_no_deadline_twice(service, room):
    service.clock.now += HOUR
    room.do(control.set_turn_timer, 40)
    look(service)
    assert left(room) == (50, 40)


def test_a_refused_request_loses_nobody_the_time(service, room):
    service.clock.now += HOUR
    with pytest.raises(KeyError), service.database.write():
        raise KeyError
    look(service)
    assert left(room) == (50, 20)


def test_a_paused_room_is_given_the_time_once(service, room):
    room.do(control.set_paused, True)
    service.clock.now += HOUR
    room.do(control.set_paused, False)
    assert left(room) == (50, 20)


@pytest.mark.slow
def test_processes_give_time_back_only_if_all_were_away_and_then_once(postgres_url):
    first, second = (open_service(place_from_url(postgres_url)) for _ in range(2))
    with closing(first.database), closing(second.database):
        second.clock = first.clock
        for service in (first, second):
            keep_time(service)
        table = seated(first, minutes=1)
        work(20, first)
        look(second)
        assert table.see_table().seconds_left == 40
        first.clock.now += HOUR
        work(10, first, second)
        assert table.see_table().seconds_left in (30, 31)


def test_processes_whose_clocks_differ_do_not_stop_time(service, room):
    with closing((other := open_service(service.database.place)).database):
        other.clock.now = service.clock.now + 8
        keep_time(other)
        work(60, service, other)
    assert room.see_table().result


def test_a_running_server_ends_no_game_on_waking_and_its_bots_outlast_a_clock_set_back(service):
    with running(service) as server:
        timed, bots = seated(service, minutes=1), bots_to_move(service)
        service.clock.now -= HOUR
        before = bots.version
        tick_until(server, lambda: bots.version > before)
        service.clock.now += 2 * HOUR
        server.hub.publish("")
        assert until(lambda: timed.see_table().seconds_left) <= 60
        assert not timed.see_table().result
