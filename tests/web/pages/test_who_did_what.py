"""Each person is credited with her own time in a seat, and gets the seat that is meant for her."""

from operator import itemgetter

from shiproom.people.callers import Caller
from shiproom.rooms import players
from shiproom.tables import playing
from tests.debriefs.whole_rooms import play
from tests.rooms.lecture import after
from tests.web.lecturer import Classroom

TEAMS = [[f"{name} {team}", team] for team in ("Red", "Blue") for name in ("Al", "Bo", "Cy")]


def at_seat(room, seat):
    columns = "Name", "Own moves", "Moves for the seat by bots", "Won"
    rows = [row for row in room.sheet("results") if row["Seat"] == str(seat + 1)]
    return [
        (name, int(own), int(bots), bool(won))
        for name, own, bots, won in map(itemgetter(*columns), rows)
    ]


def made(room, seat, by):
    return sum(one[:2] == (seat, by) for one in room.made())


def test_a_latecomer_is_not_charged_with_the_moves_before_she_came(server):
    room = Classroom(server, 2, start=True)
    play(room.service, room.table(), moves=20)
    room.service.clock.now += 120
    room.join("Lee")
    play(room.service, room.table())
    assert at_seat(room, 2) == [
        ("Lee", made(room, 2, "person"), 0, True),
        ("Pixel (bot)", 0, made(room, 2, "bot"), True),
    ]
    row = room.sheet()[2]
    assert (row["Moves for the seat by bots"], row["Came at"]) == ("0", "2027-01-15T08:02:00Z")


def test_a_result_stays_with_who_played_and_not_with_who_sat_down_last(server):
    room = Classroom(server, 3, start=True)
    play(room.service, room.table(), moves=20)
    room.post(f"/players/{room.player(0)}/remove")
    room.post(f"/players/{room.player(1)}/seat", place="")
    room.join("Lee")
    room.end()
    assert at_seat(room, 0) == [
        ("Person 0", made(room, 0, "person"), 0, True),
        ("Lee", 0, 0, False),
    ]
    assert at_seat(room, 1) == [("Person 1", made(room, 1, "person"), 0, True)]
    debrief = room.console.get(f"/tables/{room.table()}/debrief").text
    assert "Person 0" in debrief and "Person 1" in debrief and "Lee" not in debrief


def test_sharers_get_a_row_each_and_one_can_rest_while_the_other_plays(server):
    room = Classroom(server, 3, start=True)
    partner = room.join("Lee", table=1)
    room.post(f"/players/{room.player(0)}/bot", on="yes")
    assert room.see_table().occupants[0].player == room.player(partner)
    assert "Your partner is playing your seat" in room.phone(0).get(room.path).text
    assert "you decide for this seat" in room.phone(partner).get(room.path).text
    playing.set_stand_in(room.service, room.table(), Caller.of(room.tokens[partner]), True)
    assert room.see_table().occupants[0].player is None
    playing.set_stand_in(room.service, room.table(), Caller.of(room.tokens[0]), False)
    assert room.see_table().occupants[0].player == room.player(0)
    room.do(players.move, room.player(0), None, 0)
    assert room.see_table().occupants[0].player is None
    room.end()
    assert [name for name, *_ in at_seat(room, 0)] == ["Person 0", "Lee"]


def test_two_rounds_make_one_row_for_a_person(server):
    room = Classroom(server, 3, start=True)
    play(room.service, room.table(), moves=12)
    first = made(room, 0, "person")
    room.service.clock.now += 60
    room.post("/next-round", round=1)
    play(room.service, room.table(), moves=12)
    [row, _, _] = room.sheet()
    assert (row["Round"], row["Games"]) == ("2", "2")
    assert int(row["Own moves"]) == first + made(room, 0, "person")


def test_a_team_that_misses_the_start_keeps_its_number_and_takes_free_seats(server):
    room = Classroom(server, 2, TEAMS)
    for name, _ in TEAMS[:3]:
        room.type_name(name)
    room.start()
    assert room.seating() == {1: [[2], [3], [4]], 3: [[0], [1], []]}
    room.type_name("Al Blue")
    room.type_name("Bo Blue")
    assert room.seating()[3] == [[0], [1], [5, 6]]


def test_a_team_that_only_watched_gets_its_own_table_in_the_next_round(server):
    room = Classroom(server, 0, TEAMS)
    for name, _ in TEAMS:
        room.type_name(name)
        if name == "Cy Red":
            room.start()
    assert room.seating() == {1: [[0], [1], [2]]}
    room.post("/next-round", round=1)
    assert room.seating() == {1: [[0], [1], [2]], 2: [[3], [4], [5]]}


def test_a_latecomer_does_not_share_with_strangers_who_have_her_team_s_number(server):
    room = Classroom(server, 5, start=True)
    room.post("/roster/save", people='[["Al Red", "Team 1"]]')
    room.type_name("Al Red")
    assert room.seating()[2] == [[1], [3], [5]]


def test_the_turn_timer_can_spare_one_person(server):
    room = Classroom(server, 3, start=True, turn_seconds=20)
    path = f"/players/{room.player(room.mover())}/untimed"
    room.post(path, on="yes")
    after(room.service, 600)
    assert room.made() == [] and room.see_table(room.mover()).turn_left is None
    room.post(path, on="no")
    after(room.service, 19)
    assert room.made() == []
    after(room.service, 2)
    assert [made_by for _, made_by, _ in room.made()] == ["timer"]
