"""One person has one record, however she comes in."""

import re
from urllib.parse import quote

import pytest

from shiproom.people.callers import Caller
from shiproom.rooms import links as room_links
from shiproom.rooms import players, questions, roster
from tests.rooms.classroom import sql
from tests.store.remains import holding
from tests.web.lecturer import Classroom
from tests.web.visitors import links, words

ROSTER = [
    ["Nia O'Hale", "Red", "70001"],
    ["Inés Roy", "Red", "70002"],
    ["Bo Tarn", "Blue", "70003"],
]


def picks(page):
    return [int(one) for one in re.findall(r'name="pick" value="(\d+)"', page.text)]


def answer(room, person, text):
    question = questions.of_room(room.see_room().room)[0].id
    questions.answer(room.service, room.code, Caller.of(room.tokens[person]), question, text)


def test_a_name_typed_on_a_phone_claims_its_line_and_its_team(server):
    room = Classroom(server, roster=ROSTER)
    assert "You’re in, <bdi>Nia O'Hale" in words(room.type_name("nia O’Hale"))
    server.api().post(f"/rooms/{room.code}/players", json={"name": "Ines Roy"})
    assert room.statuses() == {"Nia O'Hale": "present", "Inés Roy": "present", "Bo Tarn": "absent"}
    assert [one.wish for one in room.see_room().players] == [1, 1]


def test_a_near_miss_asks_and_stores_nothing_until_it_is_answered(server):
    room = Classroom(server, roster=ROSTER)
    phone, line = room.phone(), room.named("Inés Roy")
    asked = room.type_name("Ines Ryo Roy", phone)
    assert "Are you <bdi>Inés Roy</bdi>?" in asked.text and picks(asked) == [line, 0]
    assert set(room.statuses().values()) == {"absent"}
    for _ in range(2):
        assert "You’re in, <bdi>Inés Roy" in room.type_name("Ines Ryo Roy", phone, pick=line).text
    assert len(room.sheet()) == 3


def test_somebody_else_with_a_like_name_joins_as_herself(server):
    room = Classroom(server, roster=ROSTER)
    page = room.type_name("Bo", pick=0)
    assert "not on the class list" in page.text
    assert room.statuses()["Bo Tarn"] == "absent" and room.statuses()["Bo"] == "present"


def test_a_pick_claims_only_what_the_name_suggests(server):
    room = Classroom(server, roster=ROSTER)
    assert picks(room.type_name("Bo", pick=room.named("Inés Roy"))) == [room.named("Bo Tarn"), 0]
    assert set(room.statuses().values()) == {"absent"}


def test_namesakes_are_asked_even_when_one_has_come(server):
    room = Classroom(server, roster=[["Ana Paz", None, "70011"], ["Ana Paz", None, "70022"]])
    asked = room.type_name("Ana Paz")
    assert "ends in <bdi>011" in asked.text and "70011" not in asked.text
    room.type_name("Ana Paz", pick=picks(asked)[1])
    again = room.type_name("Ana Paz")
    assert picks(again) == [picks(asked)[0], 0] and "ends in <bdi>011" in again.text
    assert [row["Status"] for row in room.sheet()] == ["absent", "present"]


def test_a_name_that_many_have_shows_none_of_them(server):
    room = Classroom(server, roster=[[f"Ana {one}"] for one in ("Paz", "Gil", "Rey", "Sol", "Mar")])
    asked = room.type_name("Ana")
    assert picks(asked) == [0] and "Paz" not in asked.text and "type your whole name" in asked.text


def test_a_long_name_on_the_roster_can_be_typed_and_is_exported_whole(server):
    name = "Maria da Conceição Albuquerque de Vasconcelos Pires"
    room = Classroom(server, roster=[[name]])
    assert "…" in room.type_name(name.lower()).text
    assert room.statuses() == {name: "present"}
    assert room.type_name("x" * 41).status_code == 422


def test_a_name_never_takes_a_seat_and_the_console_points_the_twin_out(server):
    room = Classroom(server, roster=ROSTER)
    room.type_name("Bo Tarn")
    assert "If that is you on another device" in room.type_name("bo tarn").text
    assert room.player(0) != room.player(1)
    assert "the same person as <bdi>Bo Tarn" in room.console.get(room.path).text


def test_renaming_a_walk_in_to_a_missing_name_makes_them_one(server):
    room = Classroom(server, roster=ROSTER)
    room.type_name("Zed")
    room.start()
    walk_in = room.player(0)
    for _ in range(2):
        room.post(f"/players/{walk_in}/name", name="ines roy")
    [row] = [one for one in room.sheet() if one["Status"] == "present"]
    assert (row["Name"], row["Student id"], row["Games"]) == ("Inés Roy", "70002", "1")
    assert len(room.sheet()) == 3 and room.player(0) == room.named("Inés Roy")


def test_a_merge_keeps_the_moves_and_answers_of_both_and_one_seat(server):
    room = Classroom(server, 3, start=True)
    mover = room.mover()
    other = (mover + 1) % 3
    room.play(mover)
    answer(room, mover, "First")
    answer(room, other, "Second")
    twin, kept = room.player(mover), room.player(other)
    question = questions.of_room(room.see_room().room)[0].id
    room.do(questions.hide_answer, question, twin)
    for _ in range(2):
        room.post(f"/players/{twin}/merge", into=kept)
    [row] = [one for one in room.sheet() if one["Person"] == str(kept)]
    assert (row["Own moves"], row["Answers"], len(room.sheet())) == ("1", "1", 2)
    assert [one["Answer"] for one in room.sheet("answers")] == ["Second\n\nFirst"]
    assert room.do(questions.review_answers).shown[question] == []
    assert room.see_table(mover).seat == room.see_table(other).seat == other
    assert room.see_table().occupants[mover].player is None
    assert room.player(room.join()) not in (twin, kept)


def test_merging_away_a_wrong_pick_leaves_its_owner_absent(server):
    room = Classroom(server, roster=ROSTER)
    room.type_name("Bo Tarn")
    room.start()
    room.post(f"/players/{room.named('Bo Tarn')}/merge", into=room.named("Inés Roy"))
    assert room.statuses() == {"Nia O'Hale": "absent", "Inés Roy": "present", "Bo Tarn": "absent"}
    assert "Bo Tarn" in room.type_name("Bo Tarn").text and len(room.sheet()) == 3


@pytest.mark.parametrize(("typed", "switch"), [("Person 0", ""), ("Pat", "merge")])
def test_a_code_after_joining_again_gives_the_seat_back_and_the_twin_goes(server, typed, switch):
    room = Classroom(server, 2, start=True)
    room.type_name(typed, phone := room.phone())
    link = f"/link/{room.code_for('Person 0')}"
    assert "is me too" in phone.get(link).text
    assert phone.post(link, data={"switch": switch}).url.path == f"/tables/{room.table()}"
    assert room.seating() == {1: [[2], [1], []]}
    assert list(room.statuses()) == ["Person 0", "Person 1"]


def test_a_link_on_somebody_else_s_browser_switches_and_takes_nothing_of_theirs(server):
    room = Classroom(server, roster=ROSTER)
    room.type_name("Bo Tarn", phone := room.phone())
    room.start()
    server.service.clock.now += 600
    link = f"/link/{room.do(roster.make_links)[1][0].secret}"
    assert "is me too" not in phone.get(link).text
    assert phone.post(link, data={"switch": "merge"}).status_code == 409
    phone.post(link, data={"switch": "leave"})
    assert room.player(0) == room.named("Nia O'Hale")
    assert room.statuses()["Bo Tarn"] == room.statuses()["Nia O'Hale"] == "present"


@pytest.mark.parametrize(("typed", "ended"), [("Wanda", False), ("Bo", True)])
def test_a_personal_link_takes_no_stranger_s_attendance_and_none_after_the_end(
    server, typed, ended
):
    room = Classroom(server, roster=ROSTER)
    room.type_name(typed, phone := room.phone(), pick=0)
    room.start()
    if ended:
        room.post("/end")
    link = f"/link/{room.do(roster.make_links)[1][2].secret}"
    assert "is me too" not in phone.get(link).text
    assert phone.post(link, data={"switch": "merge"}).status_code == 409
    assert (room.statuses()["Bo Tarn"], room.statuses()[typed]) == ("absent", "present")


def test_leaving_never_takes_back_an_arrival_by_link_or_one_in_an_ended_room(server):
    room = Classroom(server, roster=ROSTER)
    room.phone().post(f"/link/{room.code_for('Bo Tarn')}")
    room.phone(0).post("/rooms/leave")
    room.type_name("Ines Roy")
    room.start()
    room.post("/end")
    room.phone(1).post("/rooms/leave")
    assert room.statuses()["Bo Tarn"] == room.statuses()["Inés Roy"] == "present"


def test_the_downloads_have_the_latest_roster_s_name_whatever_the_host_calls_somebody(server):
    room = Classroom(server, roster=[["Robert Ash"], ["Bo Tarm", None, "70003"]])
    room.type_name("Robert Ash")
    room.type_name("Bo Tarm")
    room.post(f"/players/{room.player(0)}/name", name="Bob")
    room.post("/roster/save", people='[["Robert Ash"], ["Bo Tarn", null, "70003"], ["Cy Fell"]]')
    assert room.statuses() == {"Robert Ash": "present", "Bo Tarn": "present", "Cy Fell": "absent"}
    assert [one.label for one in room.see_room().players] == ["Bob", "Bo Tarn"]
    refused = room.console.post(
        f"{room.path}/players/{room.player(0)}/name", data={"name": "Cy Fell"}
    )
    assert refused.status_code == 422 and "merge the two" in refused.text


def test_merging_a_removed_walk_in_into_her_line_lets_her_back_in(server):
    room = Classroom(server, roster=ROSTER)
    room.type_name("Rude")
    walk_in = room.player(0)
    room.post(f"/players/{walk_in}/remove")
    room.post(f"/players/{walk_in}/merge", into=room.named("Bo Tarn"))
    assert "You’re in, <bdi>Bo Tarn" in room.phone(0).get(room.path).text


@pytest.mark.parametrize("lapse", ["time", "end"])
def test_a_release_keeps_the_lock_and_lapses(server, lapse):
    room = Classroom(server, 2, ROSTER, start=True)
    room.post("/lock", on="yes")
    room.post("/readmit")
    assert [room.type_name(name).status_code for name in ("Rude", "Bo Tarn", "Person 0")] == [
        409,
        409,
        200,
    ]
    server.service.clock.now += 1801 * (lapse == "time")
    if lapse == "end":
        room.post("/end")
    assert room.type_name("Person 1").status_code == 409
    assert "Ask your host for a code" in room.phone(1).get(room.path).text


def test_a_shared_computer_says_who_it_is_and_can_be_left(server):
    room = Classroom(server, 3, start=True)
    mover = room.mover()
    room.play(mover)
    computer = room.phone(mover)
    for page in (computer.get(f"/join/{room.code}"), room.type_name("Kim", computer)):
        assert f"Go on as <bdi>Person {mover}" in page.text and "Not you?" in page.text
    assert "Not you?" in computer.get("/").text
    for _ in range(2):
        assert 'id="name"' in computer.post(f"{room.path}/leave").text
    assert room.see_table().occupants[mover].player is None
    room.type_name(f"Person {mover}", computer)
    assert room.sheet()[mover]["Own moves"] == "1"
    assert room.sheet()[3]["Own moves"] == "0"
    room.post("/next-round", round=1)
    assert room.see_table().occupants[mover].player is None


@pytest.mark.parametrize("started", [False, True])
def test_leaving_at_once_takes_a_wrong_name_back(server, started):
    room = Classroom(server, 1, ROSTER, start=started)
    for name in ("Bo Tarn", "Zed"):
        room.type_name(name, phone := room.phone())
        assert "count as not having come" in phone.get(f"/join/{room.code}").text
        phone.post("/rooms/leave")
    assert room.statuses()["Bo Tarn"] == "absent" and "Zed" not in room.statuses()
    room.type_name("Bo Tarn")
    assert room.statuses()["Bo Tarn"] == "present" and len(room.sheet()) == 4


def test_a_host_who_leaves_as_a_player_is_still_the_host(server):
    room = Classroom(server)
    room.type_name("Prof", room.console)
    room.console.post("/rooms/leave")
    assert room.see_room().member.host and room.see_room().member.player is None


def test_nobody_becomes_present_after_the_end(server):
    room = Classroom(server, 1, ROSTER, start=True)
    room.end()
    server.service.clock.now += 60
    room.type_name("Inés Roy")
    room.post("/end")
    server.service.clock.now += 60
    by_link = room.phone().post(f"/link/{room.code_for('Bo Tarn')}")
    for page in (by_link, room.type_name("Nia OHale"), room.type_name("Zed")):
        assert "you count as absent" in page.text
        assert "Take over" not in page.text and "Practise" not in page.text
    assert room.statuses() == {
        "Person 0": "present",
        "Inés Roy": "came after play",
        **dict.fromkeys(("Nia O'Hale", "Bo Tarn", "Zed"), "absent"),
    }


def test_a_locked_room_takes_links_and_no_names(server):
    room = Classroom(server, 1, ROSTER)
    room.post("/lock", on="yes")
    assert 'id="name"' not in room.phone().get(f"/join/{room.code}").text
    for name in ("Rude", "Bo Tarn"):
        refused = room.type_name(name)
        assert refused.status_code == 409 and "locked" in refused.text
    assert server.api().post(f"{room.path}/players", json={"name": "X"}).status_code == 409
    assert "You’re in" in room.phone().post(f"/link/{room.code_for('Bo Tarn')}").text
    room.post("/lock", on="no")
    assert "You’re in" in room.type_name("Kim").text


def test_a_removed_player_can_be_let_back_into_her_own_record(server):
    room = Classroom(server, 2, start=True)
    player = room.player(0)
    room.post(f"/players/{player}/remove")
    assert f"{room.path}/players/{player}" in links(room.console.get(room.path))
    room.post(f"/players/{player}/bring-back")
    assert room.phone(0).get(room.path).url.path == f"/tables/{room.table()}"
    assert room.player(0) == player and room.statuses()["Person 0"] == "present"


def test_revoking_ends_the_links_and_their_hosts_but_never_the_maker(server):
    room = Classroom(server)
    assert "Only this browser is the host" in room.console.get(room.path).text
    link = f"/link/{room.do(room_links.for_host)}"
    first, second = room.phone(), room.phone()
    first.post(link)
    assert "2 other browsers are hosts too" in second.post(link).text
    first.post(f"{room.path}/revoke-hosts")
    assert "has been revoked" in second.get(room.path).text
    assert second.post(f"{room.path}/lock").status_code == 401
    assert second.post(link).status_code == 404
    room.post("/revoke-hosts")
    assert first.post(f"{room.path}/lock").status_code == 401


@pytest.mark.parametrize(
    ("pasted", "path"),
    [
        ("http://127.0.0.1:8000/join/{code}", "/join/{code}"),
        (" HTTPS://uni.example/link/games/JOIN/{code}?table=3 ", "/join/{code}?table=3"),
        ("uni.example/rooms/{code}/", "/join/{code}"),
        ("<https://elsewhere.example/link/{secret}>", "/link/{secret}"),
    ],
)
def test_a_link_can_be_pasted_into_the_code_box(server, pasted, path):
    room = Classroom(server, roster=ROSTER)
    parts = {"code": room.code, "secret": room.do(roster.make_links)[1][0].secret}
    answer = room.phone().get(f"/join?code={quote(pasted.format(**parts))}", follow_redirects=False)
    assert answer.headers["location"] == path.format(**parts)


def test_erasing_leaves_the_game_under_a_neutral_name_and_nothing_on_the_disk(
    careless_sqlite, server
):
    secrets = ("Quorra Vexley", "q.vexley@example.org", "Squad Zebrawood", "My private thought")
    room = Classroom(server, 2, [[secrets[0], secrets[2], secrets[1]]])
    room.type_name(secrets[0], phone := room.phone())
    phone.post(f"{room.path}/practice")
    room.do(players.set_wishes, {room.player(0): 1, room.player(1): 1})
    room.start()
    room.end()
    answer(room, 2, secrets[3])
    player = room.player(2)
    for _ in range(2):
        room.post(f"/players/{player}/erase")

    folder = server.service.database.place.parent
    files = ("record.json", "results.csv", "answers.csv", "participation.csv")
    shown = [room.console.get(f"{room.path}/downloads/{name}").text for name in files]
    shown += [room.console.get(f"/tables/{room.table()}{page}").text for page in ("", "/debrief")]
    assert holding(folder, "Person 1") and not holding(folder, *secrets)
    assert [one for one in secrets if one in "".join(shown)] == []
    assert "Former player" in [row["Name"] for row in room.sheet("results")]
    assert list(room.statuses()) == ["Person 0", "Person 1"]
    assert sql(server.service, "SELECT code FROM rooms") == [(room.code,)]
    assert "has removed you" in phone.get(room.path).text


def test_the_door_says_what_is_stored_and_links_to_the_notice(serve):
    room = Classroom(
        serve(privacy_url="https://uni.example/privacy", expire_days=90), roster=ROSTER
    )
    for path in (f"/join/{room.code}", f"/link/{room.code_for('Bo Tarn')}"):
        page = room.phone().get(path)
        assert "e-mail address and id" in page.text and "90 days" in page.text
        assert "https://uni.example/privacy" in links(page)
