"""Kills a server under load, again and again, and checks that no acknowledged move is lost.

Tables of two people and two bots play all three games flat out. Each server is killed at a random
moment. In the end, one more has to take every table forward. Exits with 1 if anything is amiss.
"""

import argparse
import asyncio
import sys
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from harness import Client, Server, Table, seat_tables, serving

from shiproom.store.database import FILE_NAME, Database
from shiproom.store.queries import tables as stored

PATIENCE = 120


class Made(NamedTuple):
    """A move that the server has acknowledged."""

    table: str
    version: int
    prompt: str
    move: Any


async def move_by_api(client: Client, table: Table, seat: int, rng: Random) -> Made | int | None:
    """One random move. If it is not that seat's turn, gives the one to try, or None at the end."""
    path, token = f"/api/v1/tables/{table.id}", table.tokens[seat]
    status, state = await client.call(path, token)
    assert status == 200, state
    if state["over"]:
        return None
    if seat not in state["waiting"]:
        people = [one for one in state["waiting"] if one < len(table.tokens)]
        await asyncio.sleep(0 if people else 0.02)
        return people[0] if people else seat
    sent = {"prompt": state["prompt"], "move": rng.choice(state["moves"])}
    status, answer = await client.call(f"{path}/moves", token, sent)
    # The server makes a forced move itself, and may have been first.
    assert status in (200, 409), answer
    return Made(table.id, answer["version"], **sent) if status == 200 else seat


async def play(port: int, table: Table, rng: Random, made: list[Made], most: int = 10**6) -> None:
    seat, own = 0, 0
    with closing(Client(port)) as client:
        while own < most and (outcome := await move_by_api(client, table, seat, rng)) is not None:
            if isinstance(outcome, Made):
                made.append(outcome)
                own += 1
            else:
                seat = outcome


async def until_killed(server: Server, tables: list[Table], rng: Random, made: list[Made]) -> None:
    async def until_cut(table: Table) -> None:
        with suppress(OSError, asyncio.IncompleteReadError):
            await play(server.port, table, rng, made)

    before, playing = len(made), asyncio.gather(*map(until_cut, tables))
    while len(made) == before and not playing.done():
        await asyncio.sleep(0.01)
    await asyncio.sleep(rng.uniform(0, 0.7))
    server.process.kill()
    await playing


async def every_table_goes_on(
    port: int, tables: list[Table], rng: Random, made: list[Made]
) -> None:
    async with asyncio.timeout(PATIENCE):
        await asyncio.gather(*(play(port, table, rng, made, most=12) for table in tables))


def faults_in(database: Database, tables: list[Table], made: list[Made]) -> list[str]:
    with database.read() as db:
        faults = [
            f"Lost: {one}"
            for one in made
            if not (row := stored.answer_to(db, one.table, one.prompt))
            or (row.number, row.move) != (one.version, one.move)
        ]
        for table in tables:
            head = stored.table(db, table.id)
            numbers = [row.number for row in stored.event_rows(db, table.id, 0)]
            if not head or numbers != list(range(head.version + 1)):
                faults.append(f"Table {table.id} has gaps in its moves.")
        if (verdict := db.exec_driver_sql("PRAGMA integrity_check(1)").scalar()) != "ok":
            faults.append(f"The file is damaged: {verdict}")
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", default="0")
    given = parser.parse_args()
    rng, made = Random(given.seed), list[Made]()
    with TemporaryDirectory() as folder:
        path, where = Path(folder, FILE_NAME), ["--data", folder]
        # Enough of them that most are still playing at the end.
        with closing(Database(path)) as database:
            tables = seat_tables(database, min(60, 3 * given.kills), people=2, most_moves=20)
        for _ in range(given.kills):
            with serving(where) as server:
                asyncio.run(asyncio.wait_for(until_killed(server, tables, rng, made), PATIENCE))
        with serving(where) as server:
            asyncio.run(every_table_goes_on(server.port, tables, rng, made))
        with closing(Database(path)) as database:
            faults = faults_in(database, tables, made)
    print(f"{given.kills} kills, {len(made):,} acknowledged moves, {len(faults)} faults.")
    print(*faults or [f"All {len(tables)} tables went on, or had ended."], sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
