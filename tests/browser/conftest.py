import os
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from shiproom.service.workers import Workers
from tests.browser.people import HOST_NAME, LAPTOP, PATIENCE, Person
from tests.browser.server import listening

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def browser():
    """Playwright keeps an event loop running, beside which other tests could start none."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=os.environ.get("SHIPROOM_BROWSER"),
            args=[
                "--disable-background-networking",
                "--no-proxy-server",
                # Imitating a graphics card takes a quarter of the work of opening a page.
                "--disable-gpu",
                "--disable-software-rasterizer",
                "--in-process-gpu",
                # Plain HTTP under a name that is not localhost, as on a classroom's network.
                f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND",
            ],
        )


@pytest.fixture(scope="session")
def workers():
    with closing(Workers()) as shared:
        yield shared


@pytest.fixture
def address(tmp_path, workers):
    with listening(tmp_path / "games.db", workers) as port:
        yield f"http://{HOST_NAME}:{port}"


@pytest.fixture
def person(browser, address):
    """Makes people, each with a browser of their own. None of them may meet a script error."""
    people = []

    def arrive(size=LAPTOP, **habits):
        people.append(Person(browser, address, size, **habits))
        return people[-1]

    yield arrive
    for one in people:
        one.context.close()
    assert [one.crashes for one in people] == [[]] * len(people)
