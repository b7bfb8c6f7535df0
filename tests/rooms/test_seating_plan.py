from concurrent.futures import ThreadPoolExecutor
from math import ceil
from random import Random

import pytest

from shiproom.people.callers import Caller
from shiproom.people.tokens import new_token
from shiproom.rooms import lobby, players, roster, seating_plan
from shiproom.rooms.players import leaving
from shiproom.rooms.roster.entries import Entry
from shiproom.service.errors import Conflict, NotAllowed
from shiproom.store.records import Player
from tests.rooms.classroom import contents, sql
from tests.rooms.lecture import GAMES, Lecture


def wishing(wishes):
    return [Player(number, "R", "", "", 0, wish=wish) for number, wish in enumerate(wishes)]


@pytest.mark.parametrize("size", range(1, 9))
def test_every_head_count_gets_a_seat_each_at_even_tables(size):
    for heads in range(1, 62):
        plan = seating_plan.plan(wishing([None] * heads), size)
        seats = [seat for table in plan.values() for seat in table]
        sizes = [sum(map(len, table)) for table in plan.values()]
        assert list(plan) == list(range(1, ceil(heads / size) + 1))
        assert sorted(seat for seat in seats if seat) == [[one] for one in range(heads)]
        assert max(sizes) - min(sizes) <= 1


def test_whatever_people_wish_only_those_who_asked_for_it_share_a_seat():
    rng = Random(1)
    for heads in range(1, 62):
        size, wishes = rng.randint(1, 6), rng.choices([None, None, 1, 2, 9], k=heads)
        plan = seating_plan.plan(wishing(wishes), size)
        seats = [(number, seat) for number, table in plan.items() for seat in table]
        assert sorted(one for _, seat in seats for one in seat) == list(range(heads))
        assert all(len(table) == size and table[0] for table in plan.values())
        assert all([wishes[one] for one in seat] == [n, n] for n, seat in seats if seat[1:])
        for wish in set(wishes) - {None}:
            granted = [one for seat in plan[wish] for one in seat if wishes[one] == wish]
            assert len(granted) == min(wishes.count(wish), 2 * size)


def test_120_people_who_join_while_the_host_starts_overflow_no_table(service):
    room = Lecture(service, 1, size=4, start=False)
    tokens = [new_token() for _ in range(119)]

    def join(number):
        if number == 101:
            room.start()
        lobby.join(service, room.code, Caller.of(tokens[number]), "Sam", take_seat=True)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(join, [*range(119), *range(100, 119)]))
    room.tokens += tokens
    seats = [seat for table in room.seating().values() for seat in table]
    assert len({one.label for one in room.see_room().players}) == 120
    assert len(seats) >= 92 and {len(seat) for seat in seats} == {1}
    assert len({seat[0] for seat in seats}) == len(seats)


def test_a_table_s_link_and_the_host_s_hand_decide_and_the_rest_fill_up(service):
    room = Lecture(service, 2, start=False)
    for _ in range(3):
        room.join(table=7)
    room.do(players.set_wishes, {room.player(0): 7, room.player(4): None})
    room.start()
    assert room.seating() == {1: [[1], [4], []], 7: [[0], [2], [3]]}
    with pytest.raises(Conflict, match="Play has begun"):
        room.do(players.set_wishes, {room.player(0): 1})


def test_a_roster_s_teams_sit_together_and_the_missing_take_their_seats_later(service):
    room = Lecture(service, start=False)
    teams = {"Ada": "Red", "Ben": "Blue", "Cy": "Red", "Di": "Blue", "Ed": "Red"}
    room.do(roster.save, [Entry(*one) for one in teams.items()])
    for name in ("ada", "Ben", "Cy"):
        room.join(name)
    room.start()
    room.join("Ed")
    assert room.seating() == {1: [[0], [2], [3]], 2: [[1], [], []]}
    assert [one.label for one in room.see_room().absent] == ["Di"]


def test_latecomers_replace_bots_at_the_emptiest_table_and_then_watch(service):
    room = Lecture(service, 5, size=4)
    for _ in range(4):
        room.join("Person 0")
    assert room.seating() == {1: [[0], [2], [4], [6]], 2: [[1], [3], [5], [7]]}
    assert room.see_room(8).place is None and room.see_table(8).seat is None
    assert sql(service, "SELECT * FROM seats WHERE bot IS NOT NULL OR due_at IS NOT NULL") == []


def test_a_latecomer_shares_at_the_table_wished_for_or_sits_elsewhere_once_it_is_full(service):
    room = Lecture(service, 3, size=2)
    for _ in range(3):
        room.join(table=1)
    assert room.seating() == {1: [[0, 3], [2, 4]], 2: [[1], [5]]}


def test_a_latecomer_takes_no_seat_that_a_bot_is_keeping_or_whose_game_is_over(service):
    room = Lecture(service, 3, size=2)
    room.do(players.hand_to_bot, room.player(0), True)
    room.end(2)
    assert room.see_room(room.join()).place is None


def test_a_latecomer_takes_no_seat_that_is_out_of_the_game(service):
    room = Lecture(service, 1, game="problems-and-programmers", options={"length": "short"})
    match = room.match()
    match.state.boards[1].status = "out"
    room.arrange(match)
    room.join()
    assert room.see_room(room.join()).place is None
    assert room.seating() == {1: [[0], [], [1]]}


def test_a_watcher_may_take_a_bot_s_seat_and_no_other_and_then_stays_in_it(service):
    room = Lecture(service, 1)
    room.tokens.append(late := new_token())
    lobby.join(service, room.code, Caller.of(late), "Lee")
    with pytest.raises(Conflict, match="taken"):
        players.sit(service, room.code, Caller.of(late), room.table(), 0)
    for _ in range(2):
        players.sit(service, room.code, Caller.of(late), room.table(), 2)
    with pytest.raises(NotAllowed, match="Only the host can move you"):
        players.sit(service, room.code, Caller.of(late), room.table(), 1)
    assert room.seating() == {1: [[0], [], [1]]}


@pytest.mark.parametrize("game", GAMES)
def test_two_on_a_seat_see_the_same_and_each_move_is_stored_as_its_maker_s(service, game):
    room = Lecture(service, game=game, start=False)
    for number in range(6):
        room.join(f"P{number}", table=1)
    room.start()
    expected = []
    for turn in range(6):
        seat = room.see_table().waiting[0]
        first, second = room.see_table(seat), room.see_table(seat + 3)
        assert (first.view, first.moves, first.prompt) == (second.view, second.moves, second.prompt)
        room.play(person := seat + 3 * (turn % 2))
        expected.append((seat, "person", room.player(person)))
    assert room.made() == expected
    assert room.see_table().occupants[0].label == "P0 & P3"


def test_a_third_person_cannot_be_put_on_a_seat_and_keeps_her_own(service):
    room = Lecture(service, 3)
    room.do(players.move, room.player(1), room.table(), 0)
    before = contents(service)
    with pytest.raises(Conflict, match="share that seat already"):
        room.do(players.move, room.player(2), room.table(), 0)
    assert contents(service) == before and room.seating() == {1: [[0, 1], [], [2]]}


def test_when_one_of_two_on_a_seat_goes_no_bot_takes_it(service):
    room = Lecture(service, 3)
    late = room.join(table=1)
    room.do(leaving.remove, room.player(0))
    assert room.see_table().occupants[0].player == room.player(late)
