import csv
import html
import io
import json
import re
import zipfile
from random import Random

import pytest
from bs4 import BeautifulSoup
from openpyxl import load_workbook
from starlette.websockets import WebSocketDisconnect

from shiproom.people.callers import Caller
from shiproom.people.tokens import new_token, token_hash
from shiproom.rooms import lobby
from shiproom.rooms.players import leaving
from shiproom.web.security.cookies import COOKIE
from shiproom.web.security.guard import LARGEST_UPLOAD
from tests.rooms.classroom import GAME, contents, gather, sql
from tests.rooms.roster.test_drafts import workbook
from tests.web.visitors import hear, links, listen, words

LIST = 'name,team,id\n=1+1,@Red,007\n"<b>Zoë</b>, ""Z""",@Red,\nPerson 0,@Red,\nBen,Blue,\n'


@pytest.fixture
def room(server):
    code, host, [player] = gather(server.service, 1, size=2)
    return f"/rooms/{code}/roster", server.browser(host), player


def upload(host, path, text=LIST):
    return host.post(
        path, files={"file": ("list.csv", text.encode() if isinstance(text, str) else text)}
    )


def save(host, path):
    people = re.search(r'name="people" value="([^"]*)"', upload(host, path).text)[1]
    return host.post(f"{path}/save", data={"people": html.unescape(people)})


def submit(host, page, button, **changed):
    """Sends the preview's form as a browser without JavaScript does."""
    form = BeautifulSoup(page.text, "html.parser").select_one("#draft")
    sent = {one["name"]: one.select_one("[selected]")["value"] for one in form.select("select")}
    for one in form.select(f"[type=hidden], [checked], #{button}[name]"):
        sent.setdefault(one["name"], []).append(one.get("value", ""))
    sent |= {name.replace("column_", "column."): value for name, value in changed.items()}
    action = form.select_one(f"#{button}").get("formaction", form["action"])
    return host.post(action, data=sent, files={"unused": b""})


def said(page, selector):
    return " ".join(BeautifulSoup(page.text, "html.parser").select_one(selector).text.split())


def listed(server):
    query = "SELECT name, team, email, student_id FROM players WHERE on_roster ORDER BY id"
    return sql(server.service, query)


def test_a_program_may_save_lists_of_three(server, room):
    path, host, _ = room
    people = [["Ada", "Red", "a@example.org"], ["Ben", None, "007"], ["Cy"]]
    host.post(f"{path}/save", data={"people": json.dumps(people)})
    assert listed(server) == [
        ("Ada", "Red", "a@example.org", None),
        ("Ben", None, None, "007"),
        ("Cy", None, None, None),
    ]


def test_the_host_steers_without_javascript(server, room):
    path, host, _ = room
    text = 'Фамилия;Имя;Код;Отряд\nЛесной;Иван;1001;"Зал, Альфа"\nРечная;Ольга;1002;Зал'
    page = upload(host, path, text.encode("cp1251"))
    assert "not Unicode" in page.text and "Лесной" in page.text
    page = submit(host, page, "update", encoding="cp1251", column_0="last", column_1="first")
    page = submit(host, page, "update", column_3="team")
    assert "Ольга Речная" in page.text and "1 person is in several groups" in page.text
    assert "2 people</h2>" in submit(host, page, "no-groups").text
    assert "Nobody is listed" in submit(host, page, "untick").text and listed(server) == []
    for _ in range(2):
        assert submit(host, page, "save", row="2", group="Альфа").url.path == path
        assert listed(server) == [("Иван Лесной", "Альфа", None, "1001")]


def test_save_shows_first_what_a_late_change_would_lose_or_break(server, room):
    path, host, _ = room
    page = host.post(path, data={"pasted": "Ada\r\nBen"})
    submit(host, page, "save")
    assert submit(host, page, "save", column_0="ignore").status_code == 422
    warned = submit(host, page, "save", row="1")
    assert "Nothing is saved yet" in warned.text and "ends their links: Ben" in said(
        warned, "#dropped"
    )
    assert len(listed(server)) == 2
    submit(host, warned, "save")
    assert len(listed(server)) == 1


def test_another_sheet_can_be_picked_even_beside_a_large_picture(server, room):
    path, host, _ = room
    file = io.BytesIO(
        workbook(["Name"], ["Ada"], edit=lambda book: book.create_sheet("B").append([7, "Bo"]))
    )
    with zipfile.ZipFile(file, "a") as archive:
        archive.writestr("xl/media/image1.png", Random(1).randbytes(1_900_000))
    page = submit(host, upload(host, path, file.getvalue()), "save", sheet="B")
    assert listed(server) == []
    submit(host, page, "save")
    assert listed(server) == [("Bo", None, None, None)]


@pytest.mark.parametrize(
    "changed", [{"source": "é"}, {"source": "eJw="}, {"groups": "{"}, {"row": "x"}]
)
def test_a_damaged_form_asks_for_the_file_again(room, changed):
    path, host, _ = room
    page = submit(host, upload(host, path), "save", **changed)
    assert page.status_code == 422 and "Upload the file again" in page.text


def test_everybody_s_page_can_be_reached_and_the_preview_names_the_removed(server, room):
    path, host, _ = room
    save(host, path)
    at = path.removesuffix("roster")
    pages = {
        name: f"{at}players/{id}"
        for name, id in sql(server.service, "SELECT name, id FROM players")
    }
    leaving.remove(
        server.service,
        path.split("/")[2],
        Caller.of(host.cookies[COOKIE]),
        int(pages["Ben"].rpartition("/")[2]),
    )
    page = host.get(path)
    assert set(pages.values()) <= set(links(page)) and said(page, "#removed li") == "Ben Removed"
    assert "they stay removed: Ben" in said(upload(host, path), "#removed")


def test_a_preview_shows_everything_and_stores_nothing(server, room):
    path, host, _ = room
    before = contents(server.service)
    page = upload(host, path)
    assert "4 people in 2 teams" in page.text
    assert "Larger than a table of 2: @Red (3)" in said(page, "#large-teams")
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
        "The list is empty": upload(host, path, ""),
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
    made = host.post(f"{path}/links", data={"format": "xlsx"}).content
    name, *_, student_id = load_workbook(io.BytesIO(made)).active[3]
    assert (name.value, name.data_type, student_id.value) == ("=1+1", "s", "007")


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
