"""Times the debrief of a room of 30 finished tables of four, and moves at tables that still play.

For each game, it fills a temporary database with matches on the default options, played by the
`normal` bot in people's seats. It then starts `shiproom serve` on loopback, anew for each repeat.

    cold    the first debrief after a start: no worker is running, and nothing is cached
    warm    the same again, after moves at the tables that still play
    changed the same once one more table has ended, which also redraws the pictures

Each is the time until the page and all of its pictures have arrived. The target is under 3 s.
The repeats are also given as a share of the first. `--tables 247` makes a room of 1,000 people.
Meanwhile three more tables of the same room send a move every 50 ms each, through the API.
Their latency is given for when the server is otherwise idle, while it opens the cold debrief,
and while it writes every download.

    .venv/bin/python benchmarks/room_debrief.py
"""

import argparse
import html
import os
import platform
import re
import shutil
import subprocess
import sys
import threading
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import NamedTuple

import httpx
from self_play import processor

from shiproom import game_ids, new_bot
from shiproom.people.callers import Caller
from shiproom.people.tokens import new_token
from shiproom.rooms import lobby
from shiproom.rooms.players.arrivals import MOST_PLAYERS
from shiproom.service import Service
from shiproom.store.database import FILE_NAME, Database
from shiproom.store.queries import rooms, spells
from shiproom.tables import playing
from shiproom.tables.stored import StoredTable
from shiproom.web.security.cookies import COOKIE

SEATS = 4
PLAYING = 3
MOST = MOST_PLAYERS // SEATS - PLAYING
TARGET_SECONDS = 3
IDLE_SECONDS = 3
BETWEEN_MOVES = 0.05
PATIENCE = 600
DOWNLOADS = ("debrief.html", "workbook.xlsx", "participation.csv", "results.csv", "record.json")


class Room(NamedTuple):
    code: str
    host: str
    live: dict[str, list[str]]
    """The tokens at each table that still plays, by seat."""
    moves: int


def fill(folder: Path, game: str, finished: int) -> Room:
    with closing(Database(folder / FILE_NAME)) as database:
        service, host = Service(database, rng=Random(1)), new_token()
        code = lobby.make_room(service, Caller.of(host), lobby.Plan(game, SEATS))
        tokens = [new_token() for _ in range((finished + PLAYING) * SEATS)]
        for number, token in enumerate(tokens, start=1):
            lobby.join(service, code, Caller.of(token), f"Student {number}")
        ids = lobby.start(service, code, Caller.of(host))
        moves = sum(play_out(service, game, one, seed) for seed, one in enumerate(ids[:finished]))
        with database.read() as db:
            held = dict(zip((one.id for one in rooms.players(db, code)), tokens, strict=True))
            live = {
                id_: [held[one.player] for one in spells.sitters(db, id_)] for id_ in ids[finished:]
            }
    return Room(code, host, live, moves)


def play_out(service: Service, game: str, table_id: str, seed: int) -> int:
    """In one transaction, with the rows that single moves would leave. Gives their number."""
    bot = new_bot(game, "normal", seed)
    with service.database.write() as db:
        table = StoredTable.by_id(service, db, table_id)
        people = {one.seat: one.player for one in spells.sitters(db, table_id)}
        match = table.match_at(table.head())
        while waiting := match.waiting():
            seat = waiting[0]
            move = bot.choose(match.view(seat), match.moves(seat))
            playing.commit_move(
                table, table.head(), match, table.seats[seat], move, "person", people[seat]
            )
        return table.row.version


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    command = [sys.executable, "-m", "shiproom", "serve", "--port", "0", "--data", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, encoding="utf-8") as server:
        watchdog = threading.Timer(PATIENCE, server.kill)
        watchdog.start()
        try:
            assert server.stdout
            address = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())
            if not address:
                sys.exit("The server did not start.")
            yield address[0]
        finally:
            server.terminate()
            server.wait()
            watchdog.cancel()


class Players:
    """Keeps the live tables moving, and files each move's latency under the phase it began in."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.phase: str | None = "start"
        self.latencies: dict[str, list[float]] = defaultdict(list)

    def play(self, table_id: str, tokens: list[str]) -> None:
        base, rng, seat = f"{self.address}/api/v1/tables", Random(1), 0
        with httpx.Client(base_url=base, trust_env=False, timeout=PATIENCE) as client:
            while self.phase:
                bearer = {"Authorization": f"Bearer {tokens[seat]}"}
                seen = client.get(table_id, headers=bearer).raise_for_status().json()
                if seen["over"]:
                    return
                if seat not in seen["waiting"]:
                    seat = seen["waiting"][0]
                    continue
                body = {"prompt": seen["prompt"], "move": rng.choice(seen["moves"])}
                phase, start = self.phase, perf_counter()
                answer = client.post(f"{table_id}/moves", json=body, headers=bearer)
                # The server makes a forced move by itself, and may have come first.
                if answer.status_code != 409 and phase:
                    answer.raise_for_status()
                    self.latencies[phase].append(perf_counter() - start)
                sleep(BETWEEN_MOVES)


def open_debrief(client: httpx.Client, code: str, finished: int) -> float:
    start = perf_counter()
    page = client.get(f"/rooms/{code}/debrief").raise_for_status().text
    pictures = [html.unescape(one) for one in re.findall(r'src="([^"]*/charts/[^"]*)"', page)]
    with ThreadPoolExecutor(6) as browser:
        list(browser.map(lambda one: client.get(one).raise_for_status(), pictures))
    seconds = perf_counter() - start
    if not pictures or len(re.findall(r'href="/tables/\w+/debrief"', page)) < finished:
        sys.exit("The debrief lacks tables or pictures.")
    return seconds


def measure(folder: Path, room: Room, finished: int) -> tuple[dict[str, float], Players]:
    seconds = {}
    with (
        serving(folder) as address,
        httpx.Client(
            base_url=address, cookies={COOKIE: room.host}, trust_env=False, timeout=PATIENCE
        ) as client,
        ThreadPoolExecutor(PLAYING) as pool,
    ):
        client.get("/healthz").raise_for_status()
        players = Players(address)
        playing_on = [pool.submit(players.play, *table) for table in room.live.items()]
        try:
            sleep(0.5)
            players.phase = "idle"
            sleep(IDLE_SECONDS)
            for phase in ("cold", "warm"):
                players.phase = phase
                seconds[phase] = open_debrief(client, room.code, finished)
            players.phase, start = "downloads", perf_counter()
            for name in DOWNLOADS:
                client.get(f"/rooms/{room.code}/downloads/{name}").raise_for_status()
            seconds["downloads"] = perf_counter() - start
        finally:
            players.phase = None
        for table in playing_on:
            table.result()
        client.post(f"/tables/{next(iter(room.live))}/end").raise_for_status()
        seconds["changed"] = open_debrief(client, room.code, finished)
    return seconds, players


def report(game: str, room: Room, runs: list[tuple[dict[str, float], Players]]) -> None:
    print(f"\n{game}: {room.moves:,} stored moves")
    for phase in ("cold", "warm", "changed", "downloads"):
        times = [seconds[phase] for seconds, _ in runs]
        verdict = "" if phase == "downloads" or max(times) < TARGET_SECONDS else "  OVER THE TARGET"
        if phase in ("warm", "changed"):
            share = median(seconds[phase] / seconds["cold"] for seconds, _ in runs)
            verdict = f", {share:.1%} of the first{verdict}"
        print(
            f"  {phase:10} {median(times):5.2f} s ({min(times):.2f} to {max(times):.2f}){verdict}"
        )
    for phase in ("idle", "cold", "downloads"):
        times = sorted(1000 * one for _, players in runs for one in players.latencies[phase])
        print(
            f"  moves, {phase:10} median {median(times):5.1f} ms, 95% within "
            f"{times[len(times) * 95 // 100]:5.1f}, longest {times[-1]:5.1f} ({len(times)} moves)"
            if times
            else f"  moves, {phase:10} none: the tables had ended"
        )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--game", choices=game_ids(), action="append", help="all, unless named")
    parser.add_argument("--tables", type=int, default=30, help=f"finished ones, up to {MOST}")
    parser.add_argument("--repeats", type=int, default=3, help="up to 20")
    arguments = parser.parse_args()
    if not (1 <= arguments.tables <= MOST and 1 <= arguments.repeats <= 20):
        parser.error(f"--tables is from 1 to {MOST}, and --repeats from 1 to 20")

    print(f"{processor()}, {os.cpu_count()} cores, {platform.system()}")
    print(f"{platform.python_implementation()} {platform.python_version()}")
    print(f"{arguments.tables} finished tables of {SEATS}, medians of {arguments.repeats} repeats")
    for game in arguments.game or game_ids():
        with TemporaryDirectory() as temporary:
            filled, runs = Path(temporary, "filled"), []
            room = fill(filled, game, arguments.tables)
            for repeat in range(arguments.repeats):
                folder = shutil.copytree(filled, Path(temporary, str(repeat)))
                runs.append(measure(folder, room, arguments.tables))
                shutil.rmtree(folder)
        report(game, room, runs)


if __name__ == "__main__":
    main()
