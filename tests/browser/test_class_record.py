"""A lecturer keeps her record straight while students mistype, swap phones and leave."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.people import LOW_WINDOW, PHONE, serious_barriers

pytestmark = pytest.mark.browser
ROSTER = [["Inés Roy", "1", "70001"], ["Nia O'Hale", "1", "70002"], ["Bo Tarn", "2", "70003"]]


def check(one, name, page=None):
    page, one.folder = page or one.page, "class-record"
    page.wait_for_load_state()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert serious_barriers(page) == []
    one.picture(name, page)


def test_a_class_keeps_one_record_for_each_person(person):
    host, first, second = person(LOW_WINDOW), person(PHONE), person(PHONE)
    code = host.host("problems-and-programmers", 3)
    console = host.page.url
    host.page.evaluate(
        "([at, people]) => fetch(at, {method: 'POST', body: new URLSearchParams({people})})",
        [f"{console}/roster/save", json.dumps(ROSTER)],
    )
    host.tap("#naming summary")
    host.page.fill("#room-name", "Software Engineering, Tuesday")
    host.tap("#set-name")
    projector = host.new_tab()
    projector.goto(f"{console}/projector")

    first.page.goto(first.address)
    first.page.fill("#code", f"{first.address}/join/{code}")
    first.tap("button:text-is('Join')")
    expect(first.page.locator("#name")).to_be_visible()
    check(first, "name")
    first.take_a_seat("ines")
    expect(first.page.locator("h1")).to_have_text("Are you Inés Roy?")
    check(first, "are-you")
    first.tap("text=I am Inés Roy")
    expect(projector.locator(".names li")).to_have_text(["Inés Roy"])
    second.join(code, "Ines Roy")
    expect(second.page.locator("#notes")).to_contain_text("Somebody else here has the name")
    check(second, "twin")
    host.tap("#hide-names")
    expect(projector.locator(".names li")).to_have_count(0)
    check(host, "console-before")

    host.tap("#start")
    expect(first.page.locator("#progress")).to_contain_text("Table 1")
    expect(host.page.locator("#tables > li")).to_have_count(1)
    expect(projector.locator("#standings")).to_contain_text("Seat 1")
    check(host, "projector", projector)
    host.tap("text=the same person as")
    expect(host.page.locator("#merge")).to_be_visible()
    check(host, "player")
    host.tap("#merge")
    expect(second.page.locator("#ask")).to_be_visible()
    expect(host.page.locator("#people h2")).to_contain_text("1 player")

    second.tap("[data-open=menu]")
    second.tap("#not-you")
    second.tap("#not-you summary")
    check(second, "not-you")
    second.tap("#leave")
    second.take_a_seat("Nia O’Hale")
    expect(second.page.locator("#notice-late")).to_be_visible()
    expect(host.page.locator("[data-since]").first).to_contain_text("0:")
    check(host, "console-during")

    host.tap("#next-round")
    host.tap(".change button")
    expect(second.page.locator("#notice-round")).to_contain_text("A rule has changed")
    second.picture("round")
    expect(projector.locator("#standings > li")).to_have_count(1)
    host.tap("#tables >> text=Nia O'Hale")
    host.tap("#removing summary")
    host.tap("#remove")
    expect(second.page.locator(".sheet [role=alert]")).to_have_text(
        "The host has removed you from this room."
    )
    check(second, "removed")
