from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from math import ceil

import pytest

from shiproom.people.callers import Caller
from shiproom.people.tokens import new_token
from shiproom.rooms import lobby, overview, table_views
from shiproom.service.errors import Conflict, NotAllowed
from shiproom.tables import playing
from tests.rooms.classroom import GAME, Table, contents, gather, seated, sql


@pytest.mark.parametrize("size", [2, 3, 4])
def test_any_head_count_is_spread_evenly_over_as_few_tables_as_seat_it(service, size):
    for people in range(1, 14):
        code, host, tokens = gather(service, people, size)
        ids = lobby.start(service, code, Caller.of(host))
        places = [overview.own_place(service, Caller.of(token)) for token in tokens]
        heads = Counter(place.table_id for place in places)
        assert len(ids) == ceil(people / size) and set(heads) == set(ids)
        assert len({(place.table_id, place.seat) for place in places}) == people
        assert max(heads.values()) - min(heads.values()) <= 1
        for table_id in ids:
            occupants = table_views.see_table(service, table_id, Caller.of(host)).occupants
            assert len({one.label for one in occupants}) == size
            assert sum(one.player is None for one in occupants) == size - heads[table_id]


def test_an_empty_room_cannot_start(service):
    code, host, _ = gather(service, 0)
    with pytest.raises(Conflict, match="Nobody has joined"):
        lobby.start(service, code, Caller.of(host))


def test_a_crowd_that_joins_at_once_gets_one_seat_each(service):
    code, host, _ = gather(service, 0, size=4)
    tokens = [new_token() for _ in range(40)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda token: lobby.join(service, code, Caller.of(token), "Sam"), tokens * 2))
        starts = list(pool.map(lambda _: lobby.start(service, code, Caller.of(host)), range(4)))
    assert (
        len({one.label for one in overview.see_room(service, code, Caller.of(host)).players}) == 40
    )
    assert len(starts[0]) == 10 and starts == [starts[0]] * 4
    assert sql(service, "SELECT count(*) FROM spells GROUP BY table_id") == [(4,)] * 10


def test_a_latecomer_watches_and_takes_nobody_s_seat(service):
    table, late = seated(service, people=1), new_token()
    lobby.join(service, table.code, Caller.of(late), "Person 0")
    seen = table_views.see_table(service, table.id, Caller.of(late))
    assert (seen.seat, seen.moves, seen.view) == (None, [], table.match().view(None))
    assert overview.own_place(service, Caller.of(late)) is None


def test_start_end_and_rematch_are_safe_to_repeat(service):
    table = seated(service, people=2)
    playing.end_game(service, table.id, Caller.of(table.host))
    again = playing.rematch(service, table.id, Caller.of(table.tokens[0]))
    before = contents(service)
    playing.end_game(service, table.id, Caller.of(table.host))
    assert lobby.start(service, table.code, Caller.of(table.host)) == [table.id]
    for token in (table.host, *table.tokens):
        assert playing.rematch(service, table.id, Caller.of(token)) == again
    assert contents(service) == before
    assert (table.see_table().result.reason, table.see_table().rematch) == ("ended", again)


def test_a_rematch_keeps_the_people_and_the_pace_and_deals_afresh(service):
    table = seated(service, people=2, seed="same")
    playing.set_pace(service, table.id, Caller.of(table.tokens[1]), "fast")
    playing.end_game(service, table.id, Caller.of(table.host))
    new_id = playing.rematch(service, table.id, Caller.of(table.host))
    again = Table(service, new_id, table.code, table.host, table.tokens)
    assert again.see_table().occupants == table.see_table().occupants
    assert again.see_table().table.pace == "fast"
    assert again.match().state.main_deck != table.match().state.main_deck
    assert [overview.own_place(service, Caller.of(token)).table_id for token in table.tokens] == [
        new_id
    ] * 2


def test_rooms_with_one_seed_share_their_set_up_but_no_hidden_draw(service):
    first, second, other = (seated(service, seed=seed).match() for seed in ("a", "a", "b"))
    assert first.chance.public == second.chance.public != other.chance.public
    assert (first.state.project, first.state.first) == (second.state.project, second.state.first)
    assert first.state.main_deck != second.state.main_deck


def test_nobody_can_join_a_game_against_bots(service):
    token = new_token()
    table_id = lobby.play_solo(service, Caller.of(token), lobby.Plan(GAME, 2))
    code = table_views.see_table(service, table_id, Caller.of(token)).table.room
    with pytest.raises(NotAllowed, match="against bots"):
        lobby.join(service, code, Caller.of(new_token()), "Ada")


def test_a_code_that_is_in_use_is_not_given_out_again(service, monkeypatch):
    monkeypatch.setattr(lobby, "new_code", iter(["CCCCCC", "CCCCCC", "FFFFFF"]).__next__)
    assert [gather(service, 0)[0] for _ in range(2)] == ["CCCCCC", "FFFFFF"]
