import pytest

import shiproom
from shiproom.engine.registry import find_game
from shiproom.people.callers import Caller
from shiproom.rooms import control, practice, table_views
from shiproom.rooms.own_rooms import own_rooms
from shiproom.service.errors import Conflict
from shiproom.tables import playing
from tests.rooms.classroom import sql
from tests.rooms.lecture import GAMES, Lecture, after


def begin(room, person=0):
    return practice.begin(room.service, room.code, Caller.of(room.tokens[person]))


def see(room, table_id):
    return table_views.see_table(room.service, table_id, Caller.of(room.tokens[0]), log=False)


@pytest.mark.parametrize("game", GAMES)
def test_the_suggested_moves_tick_off_exercises_until_the_time_is_up(service, game):
    finished = []
    service.finished = finished.append
    room = Lecture(service, 1, game=game, start=False)
    table_id, began = begin(room), service.clock.now
    guide = see(room, table_id).guide
    assert (guide.done, guide.next) == (0, find_game(game).teaching.practice.exercises[0].text)
    for _ in range(40):
        seen = see(room, table_id)
        if seen.guide.suggestion:
            move = shiproom.to_json(seen.guide.suggestion)
            playing.make_move(service, table_id, Caller.of(room.tokens[0]), seen.prompt, move)
        after(service, 1)
    assert see(room, table_id).guide.done >= 2
    after(service, began + 180 - service.clock.now)
    assert see(room, table_id).result and not finished
    assert room.see_room().tables == [] and len(room.see_room().players) == 1


def test_a_practice_is_one_s_own_and_is_reused_only_while_it_is_live(service):
    room = Lecture(service, 2, start=False)
    first = begin(room)
    assert begin(room) == first != begin(room, 1)
    opening = see(room, first).view
    after(service, 180)
    second = begin(room)
    assert second != first and see(room, second).view == opening
    assert [one.room.code for one in own_rooms(service, Caller.of(room.tokens[0]))] == [room.code]


@pytest.mark.parametrize("seconds", [0, 180], ids=["live", "over"])
def test_the_host_s_message_and_the_start_reach_somebody_who_is_practising(service, seconds):
    room, woken = Lecture(service, 1, start=False), []
    table_id = begin(room)
    after(service, seconds)
    service.publish = woken.append
    room.do(control.set_message, "Two minutes")
    assert (see(room, table_id).room.message, see(room, table_id).summons) == ("Two minutes", None)
    room.start()
    assert see(room, table_id).summons.id == room.table() and woken.count(table_id) == 2


def test_a_practice_has_no_practice_of_its_own(service):
    room = Lecture(service, 1, start=False)
    with pytest.raises(Conflict):
        practice.begin(service, see(room, begin(room)).table.room, Caller.of(room.tokens[0]))
    assert sql(service, "SELECT count(*) FROM rooms") == [(2,)]
