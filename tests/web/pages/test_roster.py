import csv
import html
import io
import json
import re

import pytest
from starlette.websockets import WebSocketDisconnect

from shiproom.people.callers import Caller
from shiproom.people.tokens import new_token, token_hash
from shiproom.rooms import lobby
from shiproom.web.security.guard import LARGEST_UPLOAD
from tests.rooms.classroom import GAME, contents, gather, sql
from tests.web.visitors import hear, links, listen, words

LIST = 'name,team,id\n=1+1,@Red,007\n"<b>Zoë</b>, ""Z""",@Red,\nPerson 0,@Red,\nBen,Blue,\n'


@pytest.fixture
def room(server):
    code, host, [player] = gather(server.service, 1, size=2)
    return f"/rooms/{code}/roster", server.browser(host), player


def upload(host, path, text=LIST):
    return host.post(path, files={"file": ("list.csv", text.encode())})


def save(host, path):
    people = re.search(r'name="people" value="([^"]*)"', upload(host, path).text)[1]
    return host.post(f"{path}/save", data={"people": html.unescape(people)})


def test_a_preview_shows_everything_and_stores_nothing(server, room):
    path, host, _ = room
    before = contents(server.service)
    page = upload(host, path)
    assert "4 people in 2 teams" in page.text
    assert "Larger than a table of 2:</b> <bdi>@Red</bdi> (3)." in page.text
    assert '<b>Zoë</b>, "Z"' in words(page) and "<b>Zoë" not in page.text
    assert contents(server.service) == before


def test_the_saved_roster_shows_who_is_missing_and_keeps_up(server, room):
    path, host, _ = room
    page = save(host, path)
    assert page.url.path == path and "1 of 4 here, 3 missing" in page.text
    assert "<b>Zoë" not in page.text
    with listen(host, path) as socket:
        hear(socket)
        lobby.join(server.service, path.split("/")[2], Caller.of(new_token()), "Visitor")
        assert "Visitor" in hear(socket)["regions"]["attendance"]


def test_a_refused_file_cannot_be_saved(server, room):
    path, host, _ = room
    before = contents(server.service)
    pages = {
        "Row 4: The name is missing": upload(host, path, "name,team\n,Red\nAda,Red\n,Red"),
        "The file is empty": upload(host, path, ""),
        "larger than 2 MB": upload(host, path, "x" * LARGEST_UPLOAD),
        "Choose a file": host.post(path, data={"file": "text"}),
    }
    for cause, page in pages.items():
        assert page.status_code == 422 and cause in page.text
        assert f"{path}/save" not in links(page)
    for people in ("", "[]", "[" * 9999, '[["Ada"],[" "]]', json.dumps([["A"]] * 501)):
        assert host.post(f"{path}/save", data={"people": people}).status_code == 422
    assert host.post(f"{path}/links").status_code == 409
    assert contents(server.service) == before


def test_the_links_file_holds_no_formula(server, room):
    path, host, _ = room
    save(host, path)
    text = host.post(f"{path}/links").content.decode("utf-8-sig")
    header, *rows = csv.reader(io.StringIO(text))
    assert header == ["name", "reference", "team", "link"]
    assert [row[:3] for row in rows[1:3]] == [
        ["'=1+1", "007", "'@Red"],
        ['<b>Zoë</b>, "Z"', "", "'@Red"],
    ]
    secret = rows[-1][3].removeprefix("http://127.0.0.1:8000/link/")
    query = "SELECT name FROM players JOIN links ON player = id WHERE token_hash = ?"
    assert sql(server.service, query, token_hash(secret)) == [("Ben",)]


@pytest.mark.parametrize("public", [None, "https://school.test/teach"])
def test_slips_lead_to_the_public_address_or_warn(serve, service, public):
    code, token, _ = gather(service, 0)
    prefix = "/teach" if public else ""
    host, path = serve(public_url=public).browser(token), f"{prefix}/rooms/{code}/roster"
    pages = upload(host, path), save(host, path), host.post(f"{path}/slips")
    assert all(link.startswith(f"{prefix}/") for page in pages for link in links(page))
    assert ["this computer only" in page.text for page in pages[1:]] == [not public] * 2
    found = re.findall(rf"{public or 'http://127.0.0.1:8000'}/link/[\w-]+", pages[2].text)
    assert len(set(found)) == pages[2].text.count("QR code of this personal link") == 4


def test_only_the_host_of_the_room_gets_in(server, room):
    path, host, player = room
    save(host, path)
    other_host = gather(server.service, 0)[1]
    before = contents(server.service)
    for token, status in ((None, 401), (player, 403), (other_host, 403)):
        visitor = server.browser(token)
        answers = [visitor.get(path), visitor.get(f"{path}/live"), upload(visitor, path)]
        for route in ("save", "links", "slips"):
            answers.append(visitor.post(f"{path}/{route}", data={"people": '[["Eve"]]'}))
        assert {answer.status_code for answer in answers} == {status}
        with pytest.raises(WebSocketDisconnect), listen(visitor, path):
            pass
    assert contents(server.service) == before


def test_a_solo_game_has_no_roster(server):
    token = new_token()
    lobby.play_solo(server.service, Caller.of(token), lobby.Plan(GAME, 2))
    [(code,)] = sql(server.service, "SELECT code FROM rooms")
    assert upload(server.browser(token), f"/rooms/{code}/roster").status_code == 409
