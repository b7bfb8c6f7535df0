"""A roster, from a refused file to the slips, with a real worker process."""

import io

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from shiproom.web.security.cookies import COOKIE
from tests.browser.people import HOST_NAME, LAPTOP, PHONE, serious_barriers
from tests.rooms.classroom import GAME

pytestmark = pytest.mark.browser
NAMES = ["Zoë Müller", "Sam Lee", "李小龙", "ليلى", "Sam Lee", "Ada Byron", "W" * 40, "Ben"]
TEAMS = ["Red", "Red", "Red", "Red", "Blue", "Blue", "Green", None]


def class_list():
    book, file = Workbook(), io.BytesIO()
    book.active.append(["Name", "Group", "Email address", "Mark"])
    for number, (name, team) in enumerate(zip(NAMES, TEAMS, strict=True)):
        book.active.append([name, team, f"student{number}@example.org", 60])
    book.save(file)
    return file.getvalue()


def upload(host, name, data):
    host.page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": data})
    host.tap("#preview")


def look(host, name):
    host.page.wait_for_load_state()
    for host.device, size in (("phone", PHONE), ("laptop", LAPTOP)):
        host.page.set_viewport_size(size)
        assert host.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        host.pictured.clear()
        host.picture(f"roster-{name}")
    assert serious_barriers(host.page) == []


def test_a_roster_is_previewed_saved_watched_and_printed(person):
    host = person(LAPTOP)
    api = f"{host.address.replace(HOST_NAME, '127.0.0.1')}/api/v1/rooms"
    room = host.page.request.post(api, data={"game": GAME, "table_size": 3}).json()
    code = room["code"]
    host.context.add_cookies([{"name": COOKIE, "value": room["host_token"], "url": host.address}])
    host.page.goto(f"{host.address}/rooms/{code}/roster")
    look(host, "empty")
    upload(host, "list.csv", b"name;team\n;Red\nAda;#N/A\nBen;Red")
    expect(host.page.locator("#faults li")).to_have_count(2)
    look(host, "refused")
    # Each change shows at once, and the control keeps the focus.
    host.page.uncheck("#row-2 input")
    host.page.select_option("#column-1", "ignore")
    expect(host.page.locator("#head-count")).to_have_text("2 people")
    expect(host.page.locator("#row-2 input")).to_be_focused()
    host.tap("#untick")
    expect(host.page.locator("#grid input:checked")).to_have_count(0)
    upload(host, "list.csv", "Name;Team\nЮлия Речная;5\n".encode("cp1251"))
    look(host, "letters")
    host.tap("#letters >> text=Юлия Речная")
    expect(host.page.locator("#teams")).to_contain_text("Юлия Речная")
    host.tap("text=Cancel")
    upload(host, "list.xlsx", class_list())
    expect(host.page.locator("#large-teams")).to_contain_text("Red (4)")
    look(host, "preview")
    host.tap("#save")
    expect(host.page.locator("#attendance h2")).to_have_text("0 of 8 here, 8 missing")
    for name in ("Visitor", "zoë müller"):
        host.page.request.post(f"{api}/{code}/players", data={"name": name})
    expect(host.page.locator("#attendance h2")).to_have_text("1 of 8 here, 7 missing")
    expect(host.page.locator("#others")).to_contain_text("Visitor")
    look(host, "saved")
    with host.page.expect_download() as download:
        host.tap("#links")
    assert download.value.path().read_text("utf-8-sig").count("/link/") == 8
    host.tap("#slips")
    expect(host.page.locator(".slip svg")).to_have_count(8)
    look(host, "slips")
    host.page.emulate_media(media="print")
    host.picture("roster-printed")
    assert not host.sees("#print")

    host.page.emulate_media(media="screen")
    host.page.goto(f"{host.address}/rooms/{code}/roster")
    host.page.once("dialog", lambda dialog: dialog.dismiss())
    host.tap("#clear button")
    host.page.reload()
    host.page.once("dialog", lambda dialog: dialog.accept())
    host.tap("#clear button")
    expect(host.page.locator("#attendance")).to_contain_text("A roster is optional")
