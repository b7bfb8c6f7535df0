from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.people import HOST_NAME, SMALL_PHONE, serious_barriers

pytestmark = pytest.mark.browser


def grow_old(page):
    """From the next page on, it knows no `:has()`, and can parse none of the modules."""

    def without_has(route):
        sheet = route.fetch(url=route.request.url.replace(HOST_NAME, "127.0.0.1"))
        route.fulfill(response=sheet, body=sheet.text().replace(":has(", ":unheard-of("))

    page.route("**/base.css", without_has)
    page.route("**/*.js", lambda route: route.fulfill(content_type="text/javascript", body="@"))


def test_only_an_old_browser_is_told_so_and_on_every_page(person):
    visitor = person(SMALL_PHONE)
    page, notice = visitor.page, visitor.page.get_by_text("This browser is too old")
    visitor.play_solo("problems-and-programmers")
    table = page.url
    expect(notice).to_be_hidden()
    code = visitor.host("problems-and-programmers", 2)
    expect(notice).to_be_hidden()

    grow_old(page)
    for path in ("/", f"/join/{code}", f"/rooms/{code}", f"/rooms/{code}/projector", table):
        page.goto(urljoin(visitor.address, path))
        expect(page.get_by_role("alert").filter(has_text="Update it")).to_be_in_viewport(ratio=1)
    visitor.picture("too-old")
    assert serious_barriers(page) == []
    assert visitor.crashes
    visitor.crashes.clear()
