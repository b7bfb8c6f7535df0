"""The time limit, the host's pause and the turn timer, all by the server's clock alone."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import shiproom
from shiproom.people.callers import Caller
from shiproom.rooms import control, players, rounds
from shiproom.service.errors import Conflict
from shiproom.store.queries import tables
from shiproom.tables import playing
from tests.rooms.classroom import contents, sql, sweep
from tests.rooms.lecture import GAMES, LONG, Lecture, after, restart
from tests.tables.teams import TEAM_GAME, team


def left(room):
    """It is the same on the console and at a table."""
    assert room.see_room().seconds_left == room.see_table(0).seconds_left
    return room.see_room().seconds_left


@pytest.mark.parametrize("game", GAMES)
def test_the_limit_outlasts_a_pause_an_extension_and_restarts_and_then_ends_all(service, game):
    finished = []
    service.finished = finished.append
    room = Lecture(service, 6, game=game, minutes=10, start=False)
    after(service, 5000)
    room.start()
    after(service, 100)
    assert left(room) == 500
    for _ in range(2):
        room.do(control.set_paused, True)
        restart(service)
        assert after(service, 1000) is None and left(room) == 500
    seen = round(room.see_room().room.ends_at)
    for _ in range(2):
        room.do(control.extend, 5, seen)
    for _ in range(2):
        room.do(control.set_paused, False)
        after(service, 50)
    restart(service)
    assert after(service, 699) == service.clock.now + 1 and left(room) == 1 and not finished
    assert after(service, 1) is None and left(room) is None
    assert [one.result.reason for one in room.see_room().tables] == ["ended"] * 2
    assert finished == [room.table(1), room.table(2)]


def test_a_limit_can_be_set_and_lifted_in_play_and_ends_only_its_own_room(service):
    room, other = Lecture(service, 3), Lecture(service, 3, minutes=1)
    with pytest.raises(Conflict, match="No clock"):
        room.do(control.extend, 5, 0)
    other.do(control.set_time_limit, None)
    room.do(control.set_time_limit, 2)
    after(service, 120)
    assert room.see_table().result and not other.see_table().result


def test_a_round_that_the_host_extends_at_the_last_moment_is_not_ended(service):
    room = Lecture(service, 3, minutes=1)
    service.clock.now += 60
    room.do(control.extend, 5, service.clock.now)
    rounds.time_is_up(service, room.code)
    assert left(room) == 300


def test_nobody_moves_in_a_paused_room_and_other_rooms_play_on(service):
    room, other = Lecture(service, 3), Lecture(service, 3)
    mover = room.mover()
    room.do(control.set_paused, True)
    with pytest.raises(Conflict, match="paused"):
        room.play(mover)
    room.do(players.hand_to_bot, room.player(mover), True)
    other.do(players.hand_to_bot, other.player(other.mover()), True)
    after(service, 600)
    assert other.made() and not room.made()
    room.do(control.set_paused, False)
    after(service, 1)
    assert room.made() == [(mover, "bot", None)]


def test_a_room_in_which_no_table_is_playing_cannot_be_paused(service):
    room = Lecture(service, 3)
    room.end()
    with pytest.raises(Conflict, match="No table is playing"):
        room.do(control.set_paused, True)


def test_a_pause_stops_a_game_s_own_countdown(service):
    table = team(service)
    table.play(0, "propose")
    table.play(0, "call-for-consent")
    after(service, 10)
    control.set_paused(service, table.code, Caller.of(table.host), True)
    after(service, 600)
    control.set_paused(service, table.code, Caller.of(table.host), False)
    control.set_turn_timer(service, table.code, Caller.of(table.host), 60)
    assert table.see_table(1).countdown == 5


@pytest.mark.parametrize("game", GAMES)
def test_the_turn_timer_outlasts_a_pause_and_a_restart_and_then_moves_once(service, game):
    room = Lecture(service, 3, game=game, turn_seconds=30)
    mover = room.mover()
    after(service, 20)
    room.do(control.set_paused, True)
    after(service, 500)
    room.do(control.set_paused, False)
    restart(service)
    after(service, 9)
    assert room.see_table(mover).turn_left == 1 and room.see_table(mover).automatic == []
    assert room.see_room().tables[0].waits[mover] == 29 and room.made() == []
    after(service, 1)
    assert [one for one in room.made() if one[0] == mover] == [(mover, "timer", None)]


@pytest.mark.parametrize("game", GAMES)
def test_the_turn_timer_alone_takes_a_silent_table_to_its_end(service, game):
    room = Lecture(service, 2, game=game, turn_seconds=10, options={"rounds": 2})
    room.let_the_server_play()
    assert room.see_table().result
    autopilot = {"bot"} if room.see_table(0).autopilots else set()
    assert {by for seat, by, _ in room.made() if seat < 2} - {"auto"} - autopilot == {"timer"}


def test_a_timer_that_is_set_in_play_gives_a_whole_turn_and_can_be_lifted(service):
    room = Lecture(service, 3)
    after(service, 500)
    room.do(control.set_turn_timer, 30)
    after(service, 10)
    room.do(control.set_turn_timer, 30)
    assert room.see_table(room.mover()).turn_left == 20
    room.do(control.set_turn_timer, None)
    assert after(service, 500) is None and room.made() == []


def test_a_damaged_table_keeps_no_control_from_the_others(service):
    room = Lecture(service, 6, game=TEAM_GAME)
    sql(service, "UPDATE moves SET state = x'00' WHERE table_id = ?", room.table(1))
    room.do(control.set_turn_timer, 30)
    assert room.see_table(1, table=2).turn_left == 30
    assert room.do(control.make_host_move, "k", {"type": "offer-rush", "rounds": 2}, None) == 1
    room.do(rounds.next_round, 1, {})
    assert [room.see_room(one).place.table_id for one in (0, 1)] == [room.table(1), room.table(2)]


def at_once(*actions):
    """What each was told, if it was refused."""
    ready = threading.Barrier(len(actions))

    def attempt(action):
        ready.wait()
        try:
            action()
        except Conflict as error:
            return str(error)

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(attempt, actions))


def answers(room, prompt):
    return sql(room.service, "SELECT made_by, player FROM moves WHERE prompt = ?", prompt)


def test_of_two_on_a_seat_who_move_at_once_one_does_and_the_other_is_told(service):
    room = Lecture(service, 3)
    mover, partner = room.mover(), room.join()
    room.do(players.move, room.player(partner), room.table(), mover)
    seen = room.see_table(mover)
    first, second = shiproom.to_json(seen.moves[:2])
    told = at_once(
        lambda: room.send(mover, seen.prompt, first),
        lambda: room.send(partner, seen.prompt, second),
    )
    assert set(told) == {None, "The person who shares your seat had already moved."}
    assert room.made() == [(mover, "person", room.player((mover, partner)[told.index(None)]))]


@pytest.mark.parametrize("game", GAMES)
def test_of_a_timer_a_bot_and_a_returning_person_at_once_one_answers(service, game):
    room = Lecture(service, 3, game=game, turn_seconds=10, options=LONG)
    for lap in range(4):
        mover = room.mover()
        choice, player = room.choice(mover), room.player(mover)
        room.do(players.hand_to_bot, player, lap % 2 == 0)
        service.clock.now += 10
        *_, told = at_once(
            lambda: sweep(service),
            lambda player=player: room.do(players.hand_to_bot, player, False),
            lambda mover=mover, choice=choice: room.send(mover, *choice),
        )
        [(made_by, _)] = answers(room, choice[0])
        assert made_by != "person" or told is None


@pytest.mark.parametrize(("bot", "reason"), [(True, "A bot had already"), (False, "Time ran out")])
def test_somebody_who_comes_too_late_is_told_who_moved(service, bot, reason):
    room = Lecture(service, 3, turn_seconds=10)
    mover = room.mover()
    prompt = room.see_table(mover).prompt
    room.do(players.hand_to_bot, room.player(mover), bot)
    after(service, 10)
    with pytest.raises(Conflict, match=reason):
        room.send(mover, prompt, {"type": "another"})


@pytest.mark.parametrize("meanwhile", ["return", "pause"])
def test_a_bot_whose_move_was_due_checks_again_before_it_moves(service, monkeypatch, meanwhile):
    room, real, before = Lecture(service, 3), tables.deadlines, []
    mover = room.mover()
    room.do(players.hand_to_bot, room.player(mover), True)

    def overtaken(db, now):
        due = real(db, now)
        if meanwhile == "return":
            playing.set_stand_in(service, room.table(), Caller.of(room.tokens[mover]), False)
        else:
            room.do(control.set_paused, True)
        before.extend(contents(service) if due else ())
        return due

    monkeypatch.setattr(tables, "deadlines", overtaken)
    after(service, 10)
    assert contents(service) == before
