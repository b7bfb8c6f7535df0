"""Makes the moves that have fallen due: bots', timers', and people's only legal ones."""

import logging

from sqlalchemy import Connection

from shiproom.bots import Bot, find_policy, searches
from shiproom.rooms import rounds
from shiproom.service import Service
from shiproom.store import rooms, tables
from shiproom.store.database import Unavailable
from shiproom.tables import playing, search_bots
from shiproom.tables.stored import StoredTable

_log = logging.getLogger(__name__)
_RETRY_SECONDS = 60


def sweep(service: Service) -> float | None:
    """Gives the time at which the next move is due. `web/chores.py` takes the same steps."""
    end_timed_rounds(service)
    for due in passed(service):
        try:
            with service.database.write() as db:
                outcome = answer(service, due, db)
            if isinstance(outcome, StoredTable):
                playing.announce(outcome)
            elif outcome:
                search_bots.begin(service, outcome)
        except Unavailable:
            raise
        except Exception as error:
            put_off(service, due, error)
    return next_due(service)


def passed(service: Service) -> list[tables.Deadline]:
    with service.database.read() as db:
        return tables.deadlines(db, service.clock())


def put_off(service: Service, due: tables.Deadline, error: Exception) -> None:
    _log.error("Table %s cannot go on. The others are not held up.", due.table_id, exc_info=error)
    with service.database.write() as db:
        tables.postpone(db, due, service.clock() + _RETRY_SECONDS)


def round_is_up(service: Service) -> str | None:
    """The code of a room whose time has run out, if there is one."""
    with service.database.read() as db:
        ending = rooms.next_end(db)
    return ending[0] if ending and ending[1] <= service.clock() else None


def next_due(service: Service) -> float | None:
    with service.database.read() as db:
        ending = rooms.next_end(db)
        return min(filter(None, (tables.next_due(db), ending and ending[1])), default=None)


def end_timed_rounds(service: Service) -> None:
    while code := round_is_up(service):
        try:
            rounds.time_is_up(service, code)
        except Unavailable:
            raise
        except Exception:
            _log.exception("A room's time is up, but its tables cannot be ended.")
            with service.database.write() as db:
                rooms.change_room(db, code, ends_at=None)


def answer(
    service: Service, due: tables.Deadline, db: Connection
) -> StoredTable | search_bots.Puzzle | None:
    """Commit, and then announce the table or begin on the puzzle."""
    row = tables.table(db, due.table_id)
    if row is None:
        return None
    table = StoredTable(service, db, row)
    seat = table.seats[due.seat]
    # A person may have moved or come back, or the host paused, since the seat was read.
    if (seat.prompt, seat.due_at) != (due.prompt, due.due_at) or table.room.paused_at:
        return None
    head = table.head()
    match = table.match_at(head)
    stand_in = table.stand_in(match, seat)
    if stand_in is None:
        table.schedule(match, seat)
        return None
    moves, move = stand_in.moves, stand_in.moves[0]
    if moves[1:]:
        name, pack, view = seat.bot or "normal", table.setup.pack, match.view(seat.seat)
        policy = find_policy(pack, "normal" if searches(name) else name)
        move = match.find(seat.seat, Bot(policy, service.rng.getrandbits(64)).choose(view, moves))
        if searches(name) and pack.game.search.matters(view, moves, move):
            return search_bots.pose(table, match, seat, moves, move)
    playing.commit_move(table, head, match, seat, move, stand_in.made_by)
    return table
