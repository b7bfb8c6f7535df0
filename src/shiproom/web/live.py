"""Sends a page's changed regions down a WebSocket."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect
from msgspec import Struct
from starlette.concurrency import run_in_threadpool

from shiproom.engine.errors import ShiproomError
from shiproom.web.hub import Hub, changed_within
from shiproom.web.render import Rendering

# The page takes a longer silence than this for a dead connection.
HEARTBEAT_SECONDS = 2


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

    def message(self, known: dict[str, str] | None = None) -> dict[str, Any]:
        regions = self.rendering.regions
        changed = {name: html for name, html in regions.items() if (known or {}).get(name) != html}
        return {"version": self.version, "regions": changed, "goto": self.goto}


async def stream(socket: WebSocket, hub: Hub, current: Callable[[], Update]) -> None:
    try:
        first = await run_in_threadpool(current)
    except ShiproomError:
        await socket.close(1008)
        return
    await socket.accept()
    with hub.watch(first.topic) as changed, hub.connected(first.player, first.topic, first.room):
        changed.set()
        sending = asyncio.create_task(_send(socket, changed, current))
        try:
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
        finally:
            sending.cancel()


async def _send(socket: WebSocket, changed: asyncio.Event, current: Callable[[], Update]) -> None:
    known: dict[str, str] = {}
    stale_after = None
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            woken = await changed_within(changed, stale_after or HEARTBEAT_SECONDS)
            if not woken and stale_after is None:
                await socket.send_json({})
                continue
            changed.clear()
            try:
                update = await run_in_threadpool(current)
            except ShiproomError:
                # The page falls back on polling, and so gets the reason.
                await socket.close(1011)
                return
            await socket.send_json(update.message(known))
            known, stale_after = update.rendering.regions, update.stale_after
            if update.rest:
                await asyncio.sleep(update.rest)
                await socket.send_json({})
