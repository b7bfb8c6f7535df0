from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from math import ceil

import pytest

from shiproom.people import access, names
from shiproom.rooms import lobby, overview
from shiproom.service.errors import BadName, Conflict, NotAllowed
from shiproom.tables import playing, views
from tests.rooms.classroom import GAME, Table, contents, gather, seated, sql


@pytest.mark.parametrize("size", [2, 3, 4])
def test_any_head_count_is_spread_evenly_over_as_few_tables_as_seat_it(service, size):
    for people in range(1, 14):
        code, host, tokens = gather(service, people, size)
        ids = lobby.start(service, code, host)
        places = [views.own_place(service, token) for token in tokens]
        heads = Counter(place.table_id for place in places)
        assert len(ids) == ceil(people / size) and set(heads) == set(ids)
        assert len({(place.table_id, place.seat) for place in places}) == people
        assert max(heads.values()) - min(heads.values()) <= 1
        for table_id in ids:
            occupants = views.see_table(service, table_id, host).occupants
            assert len({one.label for one in occupants}) == size
            assert sum(one.player is None for one in occupants) == size - heads[table_id]


def test_an_empty_room_cannot_start(service):
    code, host, _ = gather(service, 0)
    with pytest.raises(Conflict, match="Nobody has joined"):
        lobby.start(service, code, host)


def test_a_crowd_that_joins_at_once_gets_one_seat_each(service):
    code, host, _ = gather(service, 0, size=4)
    tokens = [access.new_token() for _ in range(40)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda token: lobby.join(service, code, token, "Sam"), tokens * 2))
        starts = list(pool.map(lambda _: lobby.start(service, code, host), range(4)))
    assert len({one.label for one in overview.see_room(service, code, host).players}) == 40
    assert len(starts[0]) == 10 and starts == [starts[0]] * 4
    assert sql(service, "SELECT count(*) FROM places GROUP BY table_id") == [(4,)] * 10


def test_a_latecomer_watches_and_takes_nobody_s_seat(service):
    table, late = seated(service, people=1), access.new_token()
    lobby.join(service, table.code, late, "Person 0")
    sight = views.see_table(service, table.id, late)
    assert (sight.seat, sight.moves, sight.view) == (None, [], table.match().view(None))
    assert views.own_place(service, late) is None


def test_start_end_and_rematch_are_safe_to_repeat(service):
    table = seated(service, people=2)
    playing.end_game(service, table.id, table.host)
    again = playing.rematch(service, table.id, table.tokens[0])
    before = contents(service)
    playing.end_game(service, table.id, table.host)
    assert lobby.start(service, table.code, table.host) == [table.id]
    for token in (table.host, *table.tokens):
        assert playing.rematch(service, table.id, token) == again
    assert contents(service) == before
    assert (table.sight().result.reason, table.sight().rematch) == ("ended", again)


def test_a_rematch_keeps_the_people_and_the_pace_and_deals_afresh(service):
    table = seated(service, people=2, seed="same")
    playing.set_pace(service, table.id, table.tokens[1], "fast")
    playing.end_game(service, table.id, table.host)
    new_id = playing.rematch(service, table.id, table.host)
    again = Table(service, new_id, table.code, table.host, table.tokens)
    assert again.sight().occupants == table.sight().occupants
    assert again.sight().table.pace == "fast"
    assert again.match().state.main_deck != table.match().state.main_deck
    assert [views.own_place(service, token).table_id for token in table.tokens] == [new_id] * 2


def test_rooms_with_one_seed_share_their_set_up_but_no_hidden_draw(service):
    first, second, other = (seated(service, seed=seed).match() for seed in ("a", "a", "b"))
    assert first.chance.public == second.chance.public != other.chance.public
    assert (first.state.project, first.state.first) == (second.state.project, second.state.first)
    assert first.state.main_deck != second.state.main_deck


def test_nobody_can_join_a_game_against_bots(service):
    token = access.new_token()
    table_id = lobby.play_solo(service, token, lobby.Plan(GAME, 2))
    code = views.see_table(service, table_id, token).table.room
    with pytest.raises(NotAllowed, match="against bots"):
        lobby.join(service, code, access.new_token(), "Ada")


def test_tokens_are_stored_only_as_hashes(service):
    table = seated(service)
    table.advance()
    stored = b"".join(file.read_bytes() for file in service.database.place.parent.iterdir())
    for token in (table.host, *table.tokens):
        assert token.encode() not in stored
        assert access.token_hash(token).encode() in stored


def test_codes_avoid_characters_that_look_alike():
    assert not set("".join(access.new_code() for _ in range(300))) & set("0OQD1IL2Z5S6G8BUV")


def test_a_code_that_is_in_use_is_not_given_out_again(service, monkeypatch):
    monkeypatch.setattr(access, "new_code", iter(["CCCCCC", "CCCCCC", "FFFFFF"]).__next__)
    assert [gather(service, 0)[0] for _ in range(2)] == ["CCCCCC", "FFFFFF"]


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "Type a name"),
        (" \t\u3000", "Type a name"),
        ("\u200b\u200d", "invisible"),
        ("\u3164\u2800", "invisible"),
        ("x" * 41, "at most 40"),
        ("Ada\nLovelace", "line breaks"),
        ("Ada\0", "control characters"),
        ("Ada\ud800", "control characters"),
        ("Ada\u202e", "control characters"),
    ],
)
def test_a_bad_name_is_refused_with_the_reason(name, reason):
    with pytest.raises(BadName, match=reason):
        names.check_name(name)


@pytest.mark.parametrize(
    "name", ["Zoë", "zoë", "Zoe\u0308", "Z\u200boë", "Ｚoë", "Zoë\ufe0f", "You", "Bolt (bot)"]
)
def test_a_name_that_looks_like_one_in_use_gets_a_number(name):
    assert names.distinct_label(name, ["Zoë"]) == f"{name} (2)"


def test_a_number_that_somebody_typed_is_skipped():
    assert names.distinct_label("Sam", ["Sam", "Sam (2)"]) == "Sam (3)"


@pytest.mark.parametrize(("name", "other"), [("Zoë", "Zoe"), ("राम", "रमा"), ("นิด", "นุด")])
def test_names_that_differ_in_their_marks_need_no_number(name, other):
    assert names.distinct_label(name, [other]) == name
