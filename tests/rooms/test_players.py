"""People leave, come back, and are moved, renamed and removed, whatever their table is doing."""

from random import Random

import pytest

from shiproom.people.callers import Caller
from shiproom.rooms import players
from shiproom.rooms.players import leaving
from shiproom.service.errors import BadName, Conflict, UnknownToken
from shiproom.store.queries import spells
from shiproom.tables import playing
from shiproom.tables.stored import StoredTable
from tests.rooms.classroom import contents, sql
from tests.rooms.lecture import GAMES, LONG, Lecture, after, phases
from tests.tables.teams import TEAM_GAME


def in_every_phase(service, game):
    for match in phases(game):
        room = Lecture(service, 3, game=game, options=LONG)
        room.arrange(match.clone())
        yield room, match.waiting()[0]


@pytest.mark.parametrize("game", GAMES)
def test_in_every_phase_a_bot_can_stand_in_and_the_person_can_come_back(service, game):
    for room, seat in in_every_phase(service, game):
        player, table, token = room.player(seat), room.table(), room.tokens[seat]
        playing.set_stand_in(service, table, Caller.of(token), True)
        room.do(players.hand_to_bot, player, False)
        assert room.see_table().occupants[seat].player == player
        room.do(players.hand_to_bot, player, True)
        after(service, 5)
        made = [one for one in room.made() if one[0] == seat]
        # A team's real choice goes to the people who are still there.
        by_bot = bool(made) or seat in room.see_table().waiting
        assert made == [(seat, "bot", None)] * by_bot
        if room.see_table().result:
            continue
        playing.set_stand_in(service, table, Caller.of(token), False)
        if seat in room.see_table().waiting:
            room.play(seat)
            assert room.made()[-1] == (seat, "person", player)
        assert room.see_table(seat).occupants[seat].player == player
        room.end()


@pytest.mark.parametrize("game", GAMES)
def test_in_every_phase_a_seat_passes_on_with_its_question_and_its_secrets(service, game):
    for room, seat in in_every_phase(service, game):
        late, player, before = room.join(), room.player(seat), room.see_table(seat)
        choice = room.choice(seat)
        room.do(players.rename, player, "Person 9")
        assert room.see_table().occupants[seat].label == "Person 9"
        room.do(leaving.remove, player)
        with pytest.raises(UnknownToken):
            room.send(seat, *choice)
        room.do(players.move, room.player(late), room.table(), seat)
        now = room.see_table(late)
        assert (now.view, now.moves, now.prompt) == (before.view, before.moves, before.prompt)
        room.send(late, *choice)
        assert room.made() == [(seat, "person", room.player(late))]
        room.end()


@pytest.mark.parametrize("game", GAMES)
def test_a_table_that_everybody_leaves_in_the_middle_of_a_vote_still_finishes(service, game):
    room = Lecture(service, 3, game=game)
    room.arrange(phases(game)[-1].clone())
    room.do(leaving.remove, room.player(0))
    room.do(players.move, room.player(1), None, 0)
    room.do(players.hand_to_bot, room.player(2), True)
    room.let_the_server_play()
    assert room.see_table().result.reason != "ended"
    assert {one[1:] for one in room.made()} == {("bot", None)}


@pytest.mark.parametrize("game", GAMES)
def test_however_people_are_shuffled_about_no_table_waits_for_a_bot_in_vain(service, game):
    room, rng = Lecture(service, 4, game=game, options=LONG), Random(2)
    everybody, ids = [room.player(one) for one in range(4)], [room.table(1), room.table(2)]
    for _ in range(30):
        player = rng.choice(everybody)
        try:
            if rng.random() < 0.5:
                room.do(players.move, player, rng.choice([*ids, None]), rng.randrange(3))
            else:
                room.do(players.hand_to_bot, player, rng.random() < 0.7)
        except Conflict:
            continue
        after(service, 5)
        with service.database.read() as db:
            for table in (StoredTable.by_id(service, db, one) for one in ids):
                waited = [table.seats[one] for one in table.match_at(table.head()).waiting()]
                assert table.row.over or any(one.due_at or not one.bot for one in waited)
                taken = {one.seat for one in spells.sitters(db, table.row.id)}
                assert all(one.bot or one.seat in taken for one in table.seats)
    assert set(
        sql(service, "SELECT count(*) FROM spells WHERE until_move IS NULL GROUP BY player")
    ) == {(1,)}


def test_whoever_takes_a_seat_does_not_get_its_last_owner_s_autopilot(service):
    room = Lecture(service, 3)
    playing.set_autopilot(service, room.table(), Caller.of(room.tokens[0]), "problems", True)
    room.do(leaving.remove, room.player(0))
    seen = room.see_table(room.join())
    assert (seen.seat, seen.autopilots) == (0, [])


def test_a_pause_for_somebody_s_autopilot_ends_when_she_leaves(service):
    room = Lecture(service, 2, game=TEAM_GAME, options=LONG)
    playing.set_autopilot(service, room.table(), Caller.of(room.tokens[1]), "plain-turns", False)
    sql(service, "UPDATE tables SET paused = 'event'")
    room.do(players.hand_to_bot, room.player(0), True)
    assert room.see_table().table.paused is None


def test_a_pause_for_discussion_lasts_until_the_last_person_has_left(service):
    room = Lecture(service, 2, game=TEAM_GAME, options={"rounds": 1}, bot="easy")
    playing.set_paused(service, room.table(), Caller.of(room.tokens[0]), True)
    room.do(leaving.remove, room.player(0))
    assert room.see_table().table.paused == "discussion"
    room.do(leaving.remove, room.player(1))
    room.let_the_server_play()
    assert room.see_table().result


def test_a_new_name_is_checked_and_told_apart(service):
    room = Lecture(service, 2, start=False)
    for _ in range(2):
        room.do(players.rename, room.player(1), "person 0")
    with pytest.raises(BadName):
        room.do(players.rename, room.player(0), "\u200b")
    assert [one.label for one in room.see_room().players] == ["Person 0", "person 0 (2)"]


def test_somebody_removed_before_the_start_gets_no_seat_and_twice_is_once(service):
    room = Lecture(service, 2, start=False)
    player = room.player(0)
    room.do(leaving.remove, player)
    before = contents(service)
    room.do(leaving.remove, player)
    assert contents(service) == before
    room.start()
    assert room.seating() == {1: [[1], [], []]}


def test_removing_somebody_leaves_a_finished_game_as_it_was(service):
    room = Lecture(service, 3)
    room.play(mover := room.mover())
    room.end()
    before = room.made(), room.see_table().occupants
    room.do(leaving.remove, room.player(mover))
    assert (room.made(), room.see_table().occupants) == before


def test_somebody_who_is_moved_is_called_to_her_new_table(service):
    room = Lecture(service, 4)
    room.do(players.move, room.player(0), room.table(2), 2)
    old = room.see_table(0, table=1)
    assert (old.seat, old.moves, old.summons.id) == (None, [], room.table(2))
    assert room.seating() == {1: [[], [2], []], 2: [[1], [3], [0]]}
