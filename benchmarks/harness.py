"""What the load and kill benchmarks share: stored tables, a server of their own, and a client.

They reach nothing but that server, on loopback.
"""

import asyncio
import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from shiproom import game_ids, new_bot
from shiproom.people.callers import Caller
from shiproom.people.tokens import new_token
from shiproom.rooms import lobby
from shiproom.service import Service
from shiproom.store.database import Database
from shiproom.tables import playing
from shiproom.tables.stored import StoredTable

LOOPBACK = "127.0.0.1"
SEATS = 4


class Table(NamedTuple):
    id: str
    tokens: list[str]


def seat_tables(database: Database, count: int, people: int, most_moves: int) -> list[Table]:
    """The games in turn, each played by bots for up to `most_moves`, so that pages are full."""
    service, rng, found = Service(database), Random(count), []
    for number in range(count):
        game = game_ids()[number % len(game_ids())]
        host, tokens = new_token(), [new_token() for _ in range(people)]
        code = lobby.make_room(service, Caller.of(host), lobby.Plan(game, SEATS))
        for seat, token in enumerate(tokens):
            lobby.join(service, code, Caller.of(token), f"Player {number}.{seat}")
        [table_id] = lobby.start(service, code, Caller.of(host))
        with database.write() as db:
            table, bot = StoredTable.by_id(service, db, table_id), new_bot(game, seed=number)
            table.set_pace("instant")
            match = table.match_at(table.head())
            # The load is made of people's taps, so no turn is to play itself.
            for one in table.seats:
                one.autopilots = []
            table.reschedule(match)
            wanted = rng.randint(0, most_moves)
            while True:
                seat = match.waiting()[0]
                # A countdown would run out before the server has started.
                counting = match.setup.rules.question(match.state, seat).countdown
                if table.row.version >= wanted and not counting:
                    break
                move = match.find(seat, bot.choose(match.view(seat), match.moves(seat)))
                trial = match.clone()
                trial.apply(seat, move)
                if trial.result():
                    break
                playing.commit_move(table, table.head(), match, table.seats[seat], move, "bot")
        found.append(Table(table_id, tokens))
    return found


class Server(NamedTuple):
    process: subprocess.Popen[str]
    port: int
    started: float
    """By `time.perf_counter`."""

    def cpu_seconds(self) -> float:
        """Linux only."""
        fields = (
            Path(f"/proc/{self.process.pid}/stat").read_text("ascii").rpartition(")")[2].split()
        )
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        """The most memory that it has held, with its workers. Linux only."""
        own = Path(f"/proc/{self.process.pid}")
        children = [pid for one in own.glob("task/*/children") for pid in _text(one).split()]
        states = [_text(one / "status") for one in (own, *map(own.with_name, children))]
        return (
            sum(int(one) for text in states for one in re.findall(r"VmHWM:\s*(\d+)", text)) / 1024
        )


def _text(path: Path) -> str:
    """Empty if its thread or process has just ended."""
    try:
        return path.read_text("ascii")
    except (FileNotFoundError, ProcessLookupError):
        return ""


@contextmanager
def serving(where: Sequence[str]) -> Iterator[Server]:
    command, started = (
        [sys.executable, "-m", "shiproom", "serve", "--port", "0"],
        time.perf_counter(),
    )
    with subprocess.Popen([*command, *where], stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            port = re.search(r":(\d+)/", process.stdout.readline())
            assert port, "The server did not start."
            yield Server(process, int(port[1]), started)
        finally:
            process.terminate()


class Client:
    """One connection that is kept alive. A library would cost more than the server does."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._used_at = 0.0

    async def call(self, path: str, token: str, body: object = None) -> tuple[int, Any]:
        # The server closes a connection that has been idle for five seconds.
        if self._streams is None or time.monotonic() - self._used_at > 4:
            self.close()
            self._streams = await asyncio.open_connection(LOOPBACK, self.port)
        reader, writer = self._streams
        sent = b"" if body is None else json.dumps(body).encode()
        who = f"Authorization: Bearer {token}" if "/api/" in path else f"Cookie: shiproom={token}"
        writer.write(
            f"{'POST' if sent else 'GET'} {path} HTTP/1.1\r\nHost: {LOOPBACK}\r\n{who}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(sent)}\r\n\r\n".encode()
            + sent
        )
        head = await reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"content-length: (\d+)", head)
        assert length
        answer = json.loads(await reader.readexactly(int(length[1])))
        self._used_at = time.monotonic()
        return int(head[9:12]), answer

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None
