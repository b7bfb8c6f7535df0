"""Keeps this process's hub in step with the others that serve the same PostgreSQL.

They tell each other the id of what has changed, and `+7` or `-7` when player 7 comes or goes.
"""

import asyncio
from contextlib import closing, suppress
from itertools import count
from time import monotonic

from shiproom.store.database import Database
from shiproom.store.notices import Notices
from shiproom.web.live.hub import EVERYTHING, Hub

LOOK_AGAIN_SECONDS = 4
_SLICES = 20
_PRESENCE_SECONDS = 3 * LOOK_AGAIN_SECONDS


async def keep_in_step(hub: Hub, database: Database) -> None:
    loop = asyncio.get_running_loop()
    heard: dict[int, dict[str, float]] = {}
    """For each player, when each process last said that she was there."""

    def hear(sender: str, words: list[str]) -> None:
        for word in words:
            if word[:1] == "+" and word[1:].isdecimal():
                heard.setdefault(int(word[1:]), {})[sender] = loop.time()
            elif word[:1] == "-" and word[1:].isdecimal():
                heard.get(int(word[1:]), {}).pop(sender, None)
        hub.wake(*words)

    def from_thread(sender: str, words: list[str]) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            loop.call_soon_threadsafe(hear, sender, words)

    with closing(Notices(database, from_thread)) as notices:
        hub.tell_others = notices.send
        hub.elsewhere = lambda player: bool(heard.get(player))
        for tick in count():
            await asyncio.sleep(LOOK_AGAIN_SECONDS / _SLICES)
            part = tick % _SLICES
            hub.wake(*quiet_topics(hub, part))
            if part == 0:
                notices.send(*(f"+{player}" for player in hub.here()))
                since = loop.time() - _PRESENCE_SECONDS
                for player, senders in list(heard.items()):
                    heard[player] = {name: at for name, at in senders.items() if at > since}
                    if not heard[player]:
                        del heard[player]


def quiet_topics(hub: Hub, part: int) -> list[str]:
    """A missed notice is never sent again, so pages that nothing wakes are looked at, in turn."""
    since = monotonic() - LOOK_AGAIN_SECONDS / 2
    return [
        name
        for name, topic in hub.topics.items()
        if name != EVERYTHING and hash(name) % _SLICES == part and topic.woken_at < since
    ]
