"""What an open console and projector cost a server whose room is full, and what one move sends."""

import argparse
import asyncio
import tempfile
from contextlib import closing
from pathlib import Path

from harness import LOOPBACK, SEATS, Client, Server, serving
from websockets.asyncio.client import connect

from shiproom import game_ids
from shiproom.people.callers import Caller
from shiproom.people.tokens import new_token
from shiproom.rooms import lobby
from shiproom.rooms.players.arrivals import MOST_PLAYERS
from shiproom.service import Service
from shiproom.store.database import FILE_NAME, Database


def fill_room(folder: Path, game: str, people: int) -> tuple[str, str, list[str]]:
    """Gives the room's code, its host's token and its players'."""
    host, tokens = new_token(), [new_token() for _ in range(people)]
    with closing(Database(folder / FILE_NAME)) as database:
        service = Service(database)
        code = lobby.make_room(service, Caller.of(host), lobby.Plan(game, SEATS))
        for number, token in enumerate(tokens):
            lobby.join(service, code, Caller.of(token), f"Player {number}")
        lobby.start(service, code, Caller.of(host))
    return code, host, tokens


async def share_of_a_core(server: Server, seconds: float) -> float:
    before = server.cpu_seconds()
    await asyncio.sleep(seconds)
    return (server.cpu_seconds() - before) / seconds


async def watch(url: str, host: str, sizes: list[int]) -> None:
    async with connect(
        url, additional_headers={"Cookie": f"shiproom={host}"}, max_size=None, proxy=None
    ) as page:
        async for message in page:
            sizes.append(len(message))


async def one_move(client: Client, tokens: list[str]) -> None:
    for token in tokens:
        path = f"/api/v1/tables/{(await client.call('/api/v1/me', token))[1]['table']}"
        state = (await client.call(path, token))[1]
        if state["moves"]:
            body = {"prompt": state["prompt"], "move": state["moves"][0]}
            await client.call(f"{path}/moves", token, body)
            return


async def measure(server: Server, code: str, host: str, tokens: list[str], seconds: float) -> None:
    await asyncio.sleep(3)
    print(f"No page open: {await share_of_a_core(server, seconds):.1%} of a core")
    sizes: list[int] = []
    room = f"ws://{LOOPBACK}:{server.port}/rooms/{code}"
    pages = [
        asyncio.create_task(watch(f"{room}{page}/live", host, sizes)) for page in ("", "/projector")
    ]
    await asyncio.sleep(5)
    print(f"Opening both pages sends {sum(sizes) / 1000:.0f} KB")
    print(f"Both open, nobody moving: {await share_of_a_core(server, seconds):.1%} of a core")
    sizes.clear()
    with closing(Client(server.port)) as client:
        await one_move(client, tokens)
    await asyncio.sleep(4)
    print(f"One move sends them {sum(sizes) / 1000:.1f} KB")
    for page in pages:
        page.cancel()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=game_ids(), default=game_ids()[-1])
    parser.add_argument("--people", type=int, default=MOST_PLAYERS)
    parser.add_argument("--seconds", type=float, default=20)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        code, host, tokens = fill_room(Path(folder), arguments.game, arguments.people)
        with serving(["--data", folder]) as server:
            asyncio.run(measure(server, code, host, tokens, arguments.seconds))


if __name__ == "__main__":
    main()
