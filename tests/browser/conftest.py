import os
import socket
import threading
from contextlib import closing
from random import Random

import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

from shiproom.service import Service
from shiproom.store.database import Database
from shiproom.web.app import create_app
from shiproom.web.site import Settings
from tests.browser.people import HOST_NAME, LAPTOP, PATIENCE, Person

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=os.environ.get("SHIPROOM_BROWSER"),
            args=[
                "--disable-background-networking",
                "--no-proxy-server",
                # Plain HTTP under a name that is not localhost, as on a classroom's network.
                f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND",
            ],
        )


@pytest.fixture
def address(tmp_path):
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        closing(Database(tmp_path / "games.db")) as database,
    ):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        app = create_app(Service(database, rng=Random(1)), Settings())
        server = uvicorn.Server(
            uvicorn.Config(
                app, log_level="warning", ws="websockets-sansio", timeout_graceful_shutdown=2
            )
        )
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield f"http://{HOST_NAME}:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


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
