"""The application without its background sweep, and the browsers and programs that call it."""

import asyncio
import html
import json
import re

from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from shiproom.web.security.cookies import COOKIE
from tests.rooms.classroom import GAME
from tests.web.apps import new_app


class Server:
    def __init__(self, service, portal, **settings):
        self.service, self.portal = service, portal
        self.app = new_app(service, **settings)
        self.hub = self.app.state.site.hub
        self.hub.loop = portal.call(asyncio.get_running_loop)

    def browser(self, token=None, at="http://127.0.0.1:8000", peer="127.0.0.1"):
        """Nothing is contacted: the addresses are only what the application is told."""
        cookies = {COOKIE: token} if token else None
        headers = {"Origin": at, "Accept": "text/html"}
        return self._client(at, headers=headers, cookies=cookies, client=(peer, 50000))

    def api(self, token=None, **details):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return self._client("http://127.0.0.1:8000/api/v1", headers=headers, **details)

    def _client(self, base, **details):
        client = TestClient(self.app, base, **details)
        # One event loop for all, as in a real server.
        client.portal = self.portal
        return client


class Page:
    """What `live.js` makes of a socket's messages."""

    def __init__(self):
        self.version, self.regions = None, {}

    def take(self, message):
        self.version = message["version"]
        self.regions |= message["regions"]


def listen(browser, path, **headers):
    url = browser.base_url.join(f"{path}/live").copy_with(scheme="ws")
    return browser.websocket_connect(str(url), headers=headers)


def hear(socket, wanted=lambda message: True, record=None):
    """The next message that is wanted. Heartbeats are counted, so that a silence ends the test."""
    beats = 0
    while beats < 5:
        frame = socket.receive()
        if frame["type"] == "websocket.close":
            raise WebSocketDisconnect(frame["code"])
        message = json.loads(frame["text"])
        if record is not None:
            record.append(message)
        if message and wanted(message):
            return message
        beats += not message
    raise AssertionError("The socket never said it.")


def host_room(browser, prefix="", **form):
    """Gives the room's code and its lobby."""
    lobby = browser.post(f"{prefix}/games/{GAME}/room", data=form)
    assert lobby.status_code == 200, lobby.text
    return lobby.url.path.rpartition("/")[2], lobby


def links(page):
    return [html.unescape(one) for one in re.findall(r'(?:href|src|action)="([^"]*)"', page.text)]


def words(page):
    return html.unescape(page.text)
