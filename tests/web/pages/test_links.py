"""A seat or a console moves to another device, and nobody gets one by guessing."""

import re

import pytest
from starlette.websockets import WebSocketDisconnect

from shiproom.people.tokens import new_token
from shiproom.rooms import deleting, links, roster
from shiproom.rooms.players import leaving
from shiproom.rooms.roster.entries import Entry
from shiproom.web.security import guesses
from tests.rooms.classroom import contents
from tests.rooms.lecture import Lecture, restart
from tests.web.visitors import hear, listen


def hand_over(server, room, person):
    page = server.browser(room.host).post(f"{room.path}/players/{room.player(person)}/device")
    return re.search(r'id="hand-over-code">([^<]*)', page.text)[1]


def press(browser, page):
    """The link page's one button."""
    form = dict(re.findall(r'type="hidden" name="(\w+)" value="(\w+)"', page.text))
    return browser.post(page.url.path, data=form)


def personal_link(room, name):
    _, made = room.do(roster.make_links)
    return next(f"/link/{one.secret}" for one in made if one.player.name == name)


def test_the_host_hands_a_seat_to_a_borrowed_phone_and_the_old_one_loses_it(server):
    room, borrowed = Lecture(server.service, 3), server.browser()
    mover, path = room.mover(), f"/tables/{room.table()}"
    prompt, move = room.choice(mover)
    player, old = room.player(mover), server.browser(room.tokens[mover])
    typed = hand_over(server, room, mover).lower()
    with listen(old, path) as socket:
        hear(socket)
        assert press(borrowed, borrowed.get("/join", params={"code": typed})).url.path == path
        with pytest.raises(WebSocketDisconnect):
            hear(socket, lambda message: False)
    body = {"prompt": prompt, "move": move}
    refused = old.post(f"{path}/moves", json=body)
    assert refused.status_code == 401 and "another device" in refused.text
    assert borrowed.post(f"{path}/moves", json=body).is_success
    assert room.made() == [(mover, "person", player)]


def test_typing_a_name_never_takes_its_seat(server):
    room = Lecture(server.service, start=False)
    room.do(roster.save, [Entry("Ada")])
    room.join("Ada")
    room.start()
    room.join("Ada")
    assert [one.label for one in room.see_table().occupants[:2]] == ["Ada", "Ada (2)"]
    assert room.see_table(0).seat == 0


def test_a_hand_over_works_once_but_its_own_browser_may_send_it_again(server):
    room, first, second = Lecture(server.service, 3), server.browser(), server.browser()
    typed = hand_over(server, room, 0)
    pages = [one.get("/join", params={"code": typed}) for one in (first, second)]
    press(first, pages[0])
    before = contents(server.service)
    assert press(first, pages[0]).url.path == f"/tables/{room.table()}"
    for browser in (second, server.browser(room.tokens[1]), server.browser(room.host)):
        refused = press(browser, pages[1])
        assert refused.status_code == 404 and "used or out of date" in refused.text
    assert contents(server.service) == before


def test_a_hand_over_lasts_ten_minutes(server):
    room, phone = Lecture(server.service, 3), server.browser()
    typed = hand_over(server, room, 0)
    server.service.clock.now += 599
    page = phone.get("/join", params={"code": typed})
    server.service.clock.now += 2
    assert page.is_success and press(phone, page).status_code == 404
    assert room.see_table(0).seat == 0


def test_another_player_s_browser_is_refused_and_does_not_use_the_code_up(server):
    room = Lecture(server.service, 3)
    typed, neighbour = hand_over(server, room, 0), server.browser(room.tokens[1])
    before = contents(server.service)
    refused = press(neighbour, neighbour.get("/join", params={"code": typed}))
    assert refused.status_code == 409 and "is already" in refused.text
    assert contents(server.service) == before


def test_a_host_link_brings_the_controls_to_other_laptops_after_a_restart(serve):
    server = serve()
    room = Lecture(server.service, 3)
    made = server.browser(room.host).post(f"{room.path}/host-link")
    link = re.search(r'id="link" href="([^"]*)"', made.text)[1]
    restart(server.service)
    server.service.clock.now += 30 * 86400
    server = serve()
    for laptop in (server.browser(), server.browser(room.tokens[0])):
        page = laptop.get(link)
        assert laptop.post(f"{room.path}/pause", data={"on": "yes"}).status_code in (401, 403)
        for _ in range(2):
            assert press(laptop, page).url.path == room.path
        assert "Resume" in laptop.post(f"{room.path}/pause", data={"on": "yes"}).text
    assert room.see_table(0).seat == 0 and room.see_room().member.host
    assert link.rpartition("/")[2] not in "".join(contents(server.service))


def test_a_personal_link_seats_a_latecomer_with_her_team_and_moves_with_her(server):
    room, phone, tablet = Lecture(server.service, start=False), server.browser(), server.browser()
    room.do(roster.save, [Entry("Ada", "Red"), Entry("Ben", "Blue"), Entry("Cy", "Blue")])
    room.join("Ada"), room.join("Ben"), room.start()
    link, path = personal_link(room, "Cy"), f"/tables/{room.table(2)}"
    page = phone.get(link)
    assert [one.label for one in room.see_room().absent] == ["Cy"]
    for _ in range(2):
        assert press(phone, page).url.path == path
    assert press(tablet, tablet.get(link)).url.path == path
    assert "moved to another device" in phone.get(path).text
    assert [one.label for one in room.see_table(table=2).occupants] == ["Ben", "Cy", "Pixel (bot)"]


def test_a_removed_player_s_links_are_void(server):
    room = Lecture(server.service, 1, start=False)
    room.do(roster.save, [Entry("Person 0")])
    paths = [personal_link(room, "Person 0"), f"/link/{room.do(links.hand_over, room.player(0))}"]
    room.do(leaving.remove, room.player(0))
    assert [server.browser().post(path).status_code for path in paths] == [404, 404]


def wrong(number):
    return f"{number:06}"


def test_200_people_behind_one_address_get_in_though_a_fifth_mistype(server):
    room, phone = Lecture(server.service, start=False), server.browser()
    phone.follow_redirects = False
    for number in range(200):
        server.service.clock.now += 30 / 200
        phone.cookies = {"shiproom": new_token()}
        if number < 40:
            assert phone.get("/join", params={"code": wrong(number)}).status_code == 404
        assert phone.post(f"/join/{room.code}", data={"name": "Sam"}).status_code == 303
    assert len(room.see_room().players) == 200


@pytest.mark.parametrize("way", ["/join?code=*", "/join/*", "/rooms/*/live", "/link/*CC"])
def test_a_browser_that_guesses_is_slowed_and_its_neighbours_are_not(server, way):
    room, guesser = Lecture(server.service, start=False), server.browser(new_token())

    def guess(code):
        return guesser.get(way.replace("*", code)).status_code

    assert [guess(wrong(number)) for number in range(12)] == [404] * 10 + [429] * 2
    assert guess(room.code) == 429
    assert server.browser().get(f"/join/{room.code}").is_success
    server.service.clock.now += guesses.SECONDS_A_GUESS
    assert [guess(wrong(number)) for number in (20, 21)] == [404, 429]


def test_an_address_that_guesses_is_slowed_and_its_members_and_links_still_work(server):
    room, program = Lecture(server.service, 1, start=False), server.api(client=("127.0.0.1", 1))
    statuses = [program.post(f"/rooms/{wrong(n)}/start").status_code for n in range(101)]
    assert statuses == [404] * 100 + [429]
    refused = program.post(f"/rooms/{room.code}/players", json={"name": "Ada"})
    assert (refused.status_code, refused.headers["retry-after"]) == (429, "2")
    assert server.browser(room.tokens[0]).get(room.path).is_success
    assert server.browser().get(f"/link/{room.do(links.for_host)}").is_success
    assert server.browser(peer="192.0.2.1").get(f"/join/{room.code}").is_success


def test_pages_left_open_on_a_deleted_room_do_not_keep_the_class_out_of_the_next(server):
    room, new = Lecture(server.service, 1, start=False), Lecture(server.service, start=False)
    room.do(deleting.delete_room, room.code)
    phone = server.browser(room.tokens[0])
    for _ in range(2 * guesses.FROM_A_BROWSER):
        assert phone.get(f"{room.path}/live").status_code == 404
    assert phone.get(f"/join/{new.code}").is_success


def test_a_used_link_does_not_tell_which_room_codes_exist(server):
    room = Lecture(server.service, start=False)
    pages = [server.browser().post("/link/x", data={"room": one}) for one in (room.code, wrong(1))]
    assert pages[0].text == pages[1].text
