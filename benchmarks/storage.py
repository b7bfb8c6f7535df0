"""What a finished game takes in a SQLite file, and how long deleting a class holds up others."""

import argparse
import threading
import time
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from shiproom import game_ids, new_bot
from shiproom.people.callers import Caller
from shiproom.people.tokens import new_token
from shiproom.rooms import deleting, lobby
from shiproom.service import Service
from shiproom.store.database import Database
from shiproom.tables import playing
from shiproom.tables.stored import StoredTable

SEATS = 4


def play_class(service: Service, game: str, tables: int) -> tuple[str, Caller]:
    """The normal bot plays every seat to the end, with the game's default options."""
    host = Caller.of(new_token())
    code = lobby.make_room(service, host, lobby.Plan(game, SEATS))
    for number in range(tables * SEATS):
        lobby.join(service, code, Caller.of(new_token()), f"Player {number}")
    for number, table_id in enumerate(lobby.start(service, code, host)):
        with service.database.write() as db:
            table, bot = StoredTable.by_id(service, db, table_id), new_bot(game, seed=number)
            match = table.match_at(table.head())
            while waiting := match.waiting():
                seat = waiting[0]
                move = match.find(seat, bot.choose(match.view(seat), match.moves(seat)))
                playing.commit_move(table, table.head(), match, table.seats[seat], move, "bot")
    return code, host


def size(database: Database) -> int:
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    with database.read() as db:
        return int(db.exec_driver_sql(query).scalar_one())


def longest_wait(database: Database, busy: threading.Thread) -> float:
    """Gives the longest that a writer waited while the thread ran."""
    longest = 0.0
    busy.start()
    while busy.is_alive():
        began = time.perf_counter()
        with database.write():
            longest = max(longest, time.perf_counter() - began)
        time.sleep(0.005)
    return longest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=30)
    tables = parser.parse_args().tables
    with TemporaryDirectory() as scratch, closing(Database(Path(scratch, "db"))) as database:
        service, classes = Service(database, rng=Random(1)), {}
        for game in game_ids():
            before = size(database)
            classes[game] = play_class(service, game, tables)
            print(f"{game}: {(size(database) - before) / tables / 1e6:.2f} MB a finished table")
        for game, (code, host) in classes.items():
            job = threading.Thread(target=deleting.delete_room, args=(service, code, host, code))
            print(f"{game}: deleting the class held a move up {longest_wait(database, job):.2f} s")


if __name__ == "__main__":
    main()
