import re

import pytest
from playwright.sync_api import expect

from shiproom.web.security.cookies import COOKIE
from tests.browser.people import PHONE, serious_barriers
from tests.debriefs.played import play, solo
from tests.rooms.classroom import open_service

pytestmark = pytest.mark.browser


def test_a_student_reads_the_debrief_replays_the_game_and_plays_on(person, tmp_path):
    student = person(PHONE)
    page = student.page
    service = open_service(tmp_path / "games.db")
    table = play(solo(service))
    last = table.version
    service.database.close()
    student.context.add_cookies([{"name": COOKIE, "value": table.host, "url": student.address}])

    page.goto(f"{student.address}/tables/{table.id}")
    student.tap("#debrief")
    expect(page.locator("#bots")).to_contain_text("In your seat, the bot scored")
    chart = page.locator(".chart img").first
    chart.scroll_into_view_if_needed()
    expect(chart).not_to_have_js_property("naturalWidth", 0)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert serious_barriers(page) == []
    student.picture("debrief")

    student.tap("#replay")
    step = page.locator("#step")
    student.tap("#next")
    expect(step).to_contain_text(f"Move 1 of {last}")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#say")).to_contain_text("Move 2 of")
    student.tap("#play")
    expect(step).not_to_have_attribute("data-at", re.compile("^[23]$"))
    page.press("#slider", "End")
    expect(page.locator("#play")).to_have_text("Play")
    expect(page.locator("#result")).to_be_visible()
    expect(page.locator("#effects")).to_contain_text("The game is over")

    page.fill("#slider", "40")
    page.select_option("#eyes", "1")
    page.wait_for_url("**/replay?at=40&seat=1")
    student.tap("[data-pick='pane:log']")
    expect(page.locator("#log")).to_be_visible()
    student.tap("text=Back to the table")
    assert student.fits_the_screen()
    assert serious_barriers(page) == []
    student.picture("replay")

    student.tap("button:text-is('Play on from here')")
    student.tap("#play-on .primary")
    expect(page.locator("#ask")).to_be_visible()
    assert table.id not in page.url
    assert student.version() > 40
    assert student.errors == []
