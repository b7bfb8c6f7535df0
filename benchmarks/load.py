"""Loads a server of its own, on loopback, with tables of four people in all three games.

Every seat has a WebSocket with compression, as a browser does, and gets its rendered page. The
people play as `normal` bots do, from a random point of the game. Commits are durable. Linux only.

  paced   each table makes a move every --every seconds; timed from the tap to all four pages
  pages   each table moves again as soon as the page of the next player has her turn
  api     the same through the JSON API: one request for the table, and one for the move
  start   from starting `serve` to its first answer, and the weight of a first page

With --database, name an empty PostgreSQL database on loopback, and drop it afterwards. With several
--processes, each table's seats are spread over them.
"""

import argparse
import asyncio
import gc
import os
import re
import socket
import time
from contextlib import AsyncExitStack, ExitStack, closing, suppress
from pathlib import Path
from random import Random
from shutil import copytree
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

from harness import LOOPBACK, SEATS, Client, Server, Table, seat_tables, serving
from msgspec.json import decode
from sqlalchemy import URL
from websockets.asyncio.client import ClientConnection, connect
from weight import first_load

from shiproom import new_bot, to_json
from shiproom.engine.errors import ShiproomError
from shiproom.service import Service
from shiproom.store import schema
from shiproom.store.backups import restore
from shiproom.store.database import FILE_NAME, Database
from shiproom.store.engines import place_from_url
from shiproom.store.queries import tables as stored
from shiproom.tables.stored import StoredTable

WARM_UP = 5
_PROMPT = re.compile(r'data-prompt="([^"]*)"')


class Step(NamedTuple):
    version: int
    """That the table has before it."""
    seat: int
    move: object
    forced: bool
    urgent: bool
    """Whether a countdown runs, at whose end the server would make another move."""


def script(database: Database, table: Table) -> list[Step]:
    """The rest of the game as `normal` bots play it. Its luck is stored, so it will go this way."""
    with database.read() as db:
        opened = StoredTable.by_id(Service(database), db, table.id)
        match, version = opened.match_at(opened.head()), opened.row.version
    bot, steps = new_bot(match.setup.game.id, seed=table.id), list[Step]()
    while waiting := match.waiting():
        seat, moves = waiting[0], match.moves(waiting[0])
        move = bot.choose(match.view(seat), moves)
        urgent = bool(match.setup.rules.question(match.state, seat).countdown)
        steps.append(Step(version + len(steps), seat, to_json(move), len(moves) == 1, urgent))
        match.play(seat, move)
    return steps


def clients_for(table: Table, ports: list[int], stack: ExitStack | AsyncExitStack) -> list[Client]:
    """By seat. Those of one process share a connection, since they never ask at the same time."""
    clients = [stack.enter_context(closing(Client(port))) for port in ports]
    return [clients[(int(table.id, 16) + seat) % len(ports)] for seat in range(SEATS)]


class Screen:
    def __init__(self, token: str) -> None:
        self.token = token
        self.version = -1
        self.bar = ""
        self.arrivals: list[tuple[int, float]] = []

    async def follow(self, connection: ClientConnection, changed: asyncio.Event) -> None:
        async for text in connection:
            if message := decode(text):
                self.version = message["version"]
                self.bar = message["regions"].get("ask", self.bar)
                self.arrivals.append((self.version, time.perf_counter()))
                changed.set()


class Tally:
    def __init__(self) -> None:
        self.taps: list[tuple[float, int, list[Screen]]] = []
        """When each was made, the version that it made, and the screens of its table."""
        self.ended = 0

    def delays(self, since: float, until: float) -> list[float]:
        """In milliseconds. A screen that never got a move counts as a minute."""
        return [
            1000
            * max(
                next((at - tapped for has, at in one.arrivals if has >= version), 60)
                for one in screens
            )
            for tapped, version, screens in self.taps
            if since <= tapped < until
        ]


async def play_on_pages(
    ports: list[int], table: Table, steps: list[Step], tally: Tally, every: float
) -> None:
    rng, changed, screens = Random(table.id), asyncio.Event(), [Screen(one) for one in table.tokens]
    async with AsyncExitStack() as stack, asyncio.TaskGroup() as tasks:
        clients, following = clients_for(table, ports, stack), []
        for screen, client in zip(screens, clients, strict=True):
            opening = connect(
                f"ws://{LOOPBACK}:{client.port}/tables/{table.id}/live",
                additional_headers={"Cookie": f"shiproom={screen.token}"},
                proxy=None,
                open_timeout=60,
                close_timeout=0,
            )
            following.append(
                tasks.create_task(screen.follow(await stack.enter_async_context(opening), changed))
            )
        version, due = 0, time.perf_counter() + every * rng.random()
        # The server makes the forced moves. They are more load, and are not counted.
        for step in (one for one in steps if not one.forced):
            screen, client = screens[step.seat], clients[step.seat]
            await asyncio.sleep(0 if step.urgent else due - time.perf_counter())
            while screen.version < max(version, step.version):
                changed.clear()
                await changed.wait()
            tap, tapped = (
                {"prompt": _PROMPT.findall(screen.bar)[0], "move": step.move},
                time.perf_counter(),
            )
            status, answer = await client.call(f"/tables/{table.id}/moves?live", screen.token, tap)
            assert status == 200, answer
            version, due = answer["version"], due + every * rng.uniform(0.5, 1.5)
            tally.taps.append((tapped, version, screens))
        tally.ended += 1
        await asyncio.sleep(3600)


async def play_by_api(ports: list[int], table: Table, steps: list[Step], tally: Tally) -> None:
    path, nobody = f"/api/v1/tables/{table.id}", list[Screen]()
    with ExitStack() as stack:
        clients = clients_for(table, ports, stack)
        for step in steps:
            token, client = table.tokens[step.seat], clients[step.seat]
            _, state = await client.call(path, token)
            # In a long queue, the server may be first with a forced move after all.
            if step.forced and state["moves"] != [step.move]:
                continue
            status, answer = await client.call(
                f"{path}/moves", token, {"prompt": state["prompt"], "move": step.move}
            )
            if step.forced and status == 409:
                continue
            assert status == 200, answer
            tally.taps.append((time.perf_counter(), answer["version"], nobody))
    tally.ended += 1


def never_reading(port: int, table: Table) -> socket.socket:
    """A page that takes nothing off its socket, as a phone does that has lost its network."""
    stuck = socket.socket()
    stuck.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    stuck.connect((LOOPBACK, port))
    stuck.sendall(
        f"GET /tables/{table.id}/live HTTP/1.1\r\nHost: {LOOPBACK}\r\nConnection: Upgrade\r\n"
        f"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
        f"Cookie: shiproom={table.tokens[0]}\r\n\r\n".encode()
    )
    return stuck


def stolen_seconds() -> float:
    """For which a virtual machine's host has run something else, per core."""
    ticks = int(Path("/proc/stat").read_text("ascii").split()[8])
    return ticks / os.sysconf("SC_CLK_TCK") / (os.cpu_count() or 1)


async def run(
    kind: str,
    servers: list[Server],
    scripts: list[tuple[Table, list[Step]]],
    given: argparse.Namespace,
) -> str:
    seconds = given.seconds

    def cpu_seconds() -> float:
        return sum(one.cpu_seconds() for one in servers)

    def in_memory() -> float:
        return sum(one.megabytes() for one in servers)

    tally, ports = Tally(), [one.port for one in servers]
    tables = [table for table, _ in scripts]
    playing = asyncio.gather(
        *(
            play_by_api(ports, *one, tally)
            if kind == "api"
            else play_on_pages(ports, *one, tally, given.every if kind == "paced" else 0)
            for one in scripts
        )
    )
    while (
        len({id(screens) for _, _, screens in tally.taps}) < len(tables) * 0.9
        and not playing.done()
    ):
        await asyncio.sleep(0.2)
    dead = [never_reading(ports[0], table) for table in tables[: given.stuck]]
    await asyncio.wait([playing], timeout=WARM_UP if kind == "paced" else 0)
    since, cpu, own = time.perf_counter(), -cpu_seconds(), -time.process_time()
    stolen, megabytes = -stolen_seconds(), 0.0
    # Workers come and go, so one look at the end could miss the peak.
    while (left := since + seconds - time.perf_counter()) > 0 and not playing.done():
        await asyncio.wait([playing], timeout=min(left, 0.5))
        megabytes = max(megabytes, in_memory())
    cpu, own = cpu + cpu_seconds(), own + time.process_time()
    stolen += stolen_seconds()
    await asyncio.wait([playing], timeout=2)
    megabytes = max(megabytes, in_memory())
    playing.cancel()
    with suppress(asyncio.CancelledError):
        await playing
    for one in dead:
        one.close()
    moves = sum(since <= tapped < since + seconds for tapped, _, _ in tally.taps)
    line = (
        f"{moves / seconds:,.0f} moves a second, {megabytes:.0f} MB, {tally.ended} tables ended; "
    )
    line += (
        f"{1000 * cpu / moves:.1f} ms of CPU a move, and {1000 * own / moves:.1f} in this client"
    )
    if kind != "api":
        delays = tally.delays(since, since + seconds)
        line += f"; to all four screens: median {median(delays):.1f} ms, "
        line += f"p99 {quantiles(delays, n=100)[98]:.1f} ms"
    return f"{line}; {stolen / seconds:.1%} of the time stolen by the machine's host"


async def start_up(server: Server, tables: list[Table]) -> str:
    with closing(Client(server.port)) as client:
        await client.call("/healthz", "")
    took = time.perf_counter() - server.started
    pages = [("/", ""), *((f"/tables/{one.id}", one.tokens[0]) for one in tables[:3])]
    weights = [f"{first_load(server.port, *page) / 1000:.0f}" for page in pages]
    return (
        f"answers after {took:.2f} s; home and a table of each game weigh {', '.join(weights)} KB"
    )


def on_loopback(url: str) -> URL:
    try:
        place = place_from_url(url)
    except ShiproomError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    elsewhere = {"host", "hostaddr", "service"}
    if not isinstance(place, URL) or place.host != LOOPBACK or elsewhere & place.query.keys():
        raise argparse.ArgumentTypeError(f"Name a PostgreSQL database at {LOOPBACK}.")
    return place


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("kinds", nargs="*", default=["start", "paced", "pages", "api"])
    parser.add_argument("--tables", type=int, default=100, help="up to 1,000")
    parser.add_argument("--every", type=int, default=1, choices=range(1, 11), help="seconds")
    parser.add_argument("--idle", type=int, default=0, help="further stored tables, up to 10,000")
    parser.add_argument("--stuck", type=int, default=0, help="further sockets that never read")
    parser.add_argument("--seconds", type=float, default=20, help="up to 600")
    parser.add_argument("--database", type=on_loopback, metavar="URL")
    parser.add_argument("--processes", type=int, default=1, choices=range(1, 5))
    given = parser.parse_args()
    if not (3 <= given.tables <= 1000 and 0 <= given.idle <= 10_000 and 0 < given.seconds <= 600):
        parser.error("A figure is out of its range.")
    if set(given.kinds) - {"start", "paced", "pages", "api"}:
        parser.error("Choose from start, paced, pages and api.")
    if given.processes > 1 and not given.database:
        parser.error("Several processes need --database.")
    return given


def leave_forced_moves(file: Path, tables: list[Table]) -> None:
    """A program makes its forced moves itself, so the server is to leave them."""
    with closing(Database(file)) as database, database.write() as db:
        for one in tables:
            StoredTable.by_id(Service(database), db, one.id).set_pace("slow")
        db.execute(schema.seats.update().values(due_at=None))


def main() -> None:
    given = arguments()
    with TemporaryDirectory() as scratch:
        with closing(Database(Path(scratch, "seed", FILE_NAME))) as database:
            tables = seat_tables(database, given.tables + given.idle, SEATS, most_moves=250)
            scripts = [(one, script(database, one)) for one in tables[: given.tables]]
            with database.read() as db:
                moves = sum(row.version for one in tables if (row := stored.table(db, one.id)))
        print(f"{given.tables} tables playing, {len(tables)} stored with {moves:,} moves")
        for number, kind in enumerate(given.kinds):
            folder = copytree(Path(scratch, "seed"), Path(scratch, str(number)))
            where = ["--data", str(folder)]
            if kind == "api":
                leave_forced_moves(folder / FILE_NAME, tables)
            if given.database:
                # Only what an earlier kind has left is replaced.
                restore(folder / FILE_NAME, given.database, overwrite=number > 0)
                where = ["--database", given.database.render_as_string(hide_password=False)]
            # Neither the copy's way to the disk nor this client's collector is the server's delay.
            os.sync()
            gc.collect()
            gc.disable()
            with ExitStack() as stack:
                servers = [stack.enter_context(serving(where)) for _ in range(given.processes)]
                job = (
                    start_up(servers[-1], tables[: given.tables])
                    if kind == "start"
                    else run(kind, servers, scripts, given)
                )
                print(
                    f"{kind}: {asyncio.run(asyncio.wait_for(job, given.seconds + 120))}", flush=True
                )


if __name__ == "__main__":
    main()
