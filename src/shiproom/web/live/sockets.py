"""Sends a page's changed regions down a WebSocket."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeAlias

import msgspec
from fastapi import WebSocket, WebSocketDisconnect
from msgspec import Struct
from starlette.concurrency import run_in_threadpool

from shiproom.engine.errors import ShiproomError
from shiproom.web.linker import Shown
from shiproom.web.live.hub import Hub
from shiproom.web.live.watcher import Watcher
from shiproom.web.rendering import Rendering
from shiproom.web.security.cookies import COOKIE

# The page takes a longer silence than this for a dead connection.
HEARTBEAT_SECONDS = 2
MOST_SOCKETS = 4000
MOST_FOR_A_BROWSER = 40
"""Past either, a page polls."""
MOST_PARTS = 1000
"""That a page keeps. Past it, the page forgets them all."""
_encode = msgspec.json.Encoder(enc_hook=str).encode
_log = logging.getLogger(__name__)


class Update(Struct):
    """A page as it now stands for one browser."""

    topic: str
    room: str
    """Its lobby shows who is present, at whichever table."""
    player: int | None
    version: int
    rendering: Rendering
    goto: str | None = None
    rest: float = 0
    """The seconds to let changes gather before the next update."""
    stale_after: float | None = None
    """For a page that shows things which do not wake it."""

    def message(self) -> dict[str, Any]:
        return {"version": self.version, "regions": self.rendering.regions, "goto": self.goto}


Current: TypeAlias = Callable[[Shown], Awaitable[Update]]


class Sent:
    """What one socket's page has already, and so need not be sent again."""

    def __init__(self, keeps_parts: bool) -> None:
        self.shown: Shown = {}
        self._hashes: dict[str, int] = {}
        self._marks: set[str] | None = set() if keeps_parts else None

    def news(self, update: Update) -> bytes:
        parts, hashes, regions = update.rendering.parts, self._hashes, {}
        for name, outline in update.rendering.outlines.items():
            if hashes.get(name) != hash(outline):
                hashes[name], regions[name] = hash(outline), outline
        message = {"version": update.version, "regions": regions, "goto": update.goto}
        if self._marks is None:
            message["regions"] = {name: parts.filled_in(one) for name, one in regions.items()}
        else:
            if len(self._marks) > MOST_PARTS:
                self._marks.clear()
                message["forget"] = True
            message["parts"] = parts.unsent(self._marks)
        return _encode(message)


async def stream(socket: WebSocket, hub: Hub, current: Callable[[], Update]) -> None:
    await stream_from(socket, hub, lambda shown: run_in_threadpool(current))


async def stream_from(socket: WebSocket, hub: Hub, current: Current) -> None:
    token = socket.cookies.get(COOKIE, "")
    if hub.sockets[token] >= MOST_FOR_A_BROWSER or hub.sockets.total() >= MOST_SOCKETS:
        await socket.close(1013)
        return
    hub.sockets[token] += 1
    try:
        await _stream(socket, hub, current)
    finally:
        hub.sockets[token] -= 1
        if not hub.sockets[token]:
            del hub.sockets[token]


async def _stream(socket: WebSocket, hub: Hub, current: Current) -> None:
    try:
        first = await current({})
    except ShiproomError:
        await socket.close(1008)
        return
    player, topic, room = first.player, first.topic, first.room
    del first  # Or its whole page would stay in memory for as long as the socket does.
    await socket.accept()
    with hub.watch(topic) as watcher, hub.connected(player, topic, room):
        watcher.wake()
        sending = asyncio.create_task(_send(socket, watcher, current))
        try:
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
        finally:
            sending.cancel()


async def _send(socket: WebSocket, watcher: Watcher, current: Current) -> None:
    """A slow client stops only this task, and then gets the newest page and none in between."""
    keeps_parts = "parts" in socket.query_params
    sent = Sent(keeps_parts)
    stale_after = None
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            woken = await watcher.changed_within(stale_after or HEARTBEAT_SECONDS)
            if not woken and stale_after is None:
                await socket.send_text("{}")
                continue
            watcher.changed = False
            try:
                update = await current(sent.shown)
            except Exception as error:
                if not isinstance(error, ShiproomError):
                    _log.exception("A live page could not be made.")
                # The page falls back on polling, and so gets the reason.
                await socket.close(1011)
                return
            news = sent.news(update)
            stale_after, rest = update.stale_after, update.rest
            del update
            # All woken pages are rendered before any is sent, which is a tenth faster.
            await asyncio.sleep(0)
            # As text, it would be decoded here and encoded again by the server.
            await (socket.send_bytes(news) if keeps_parts else socket.send_text(news.decode()))
            del news
            if rest:
                await asyncio.sleep(rest)
                await socket.send_text("{}")
