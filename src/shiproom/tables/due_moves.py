"""Makes the moves that have fallen due: bots', timers', and people's only legal ones."""

import logging

from sqlalchemy import Connection

from shiproom.bots import Bot, find_policy, searches
from shiproom.engine.errors import BadSave
from shiproom.service import Service
from shiproom.store.queries import tables
from shiproom.tables import playing, search_bots
from shiproom.tables.stored import StoredTable

_log = logging.getLogger(__name__)
_RETRY_SECONDS = 60


def passed(service: Service) -> list[tables.Deadline]:
    with service.database.read() as db:
        return tables.deadlines(db, service.clock())


def put_off(service: Service, due: tables.Deadline, error: Exception) -> None:
    if isinstance(error, BadSave):
        service.database.damage.report(error.__cause__ or error, due.table_id)
    else:
        text = "Table %s cannot go on. The others are not held up."
        _log.error(text, due.table_id, exc_info=error)
    with service.database.write() as db:
        tables.postpone(db, due, service.clock() + _RETRY_SECONDS)


def answer(
    service: Service, due: tables.Deadline, db: Connection
) -> StoredTable | search_bots.Search | None:
    """The caller commits, and then announces the table or begins the search."""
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
        table.reschedule(match)
        return None
    moves, move = stand_in.moves, stand_in.moves[0]
    if moves[1:]:
        name, pack, view = seat.bot or "normal", table.setup.pack, match.view(seat.seat)
        policy = find_policy(pack, "normal" if searches(name) else name)
        move = match.find(seat.seat, Bot(policy, service.rng.getrandbits(64)).choose(view, moves))
        if searches(name) and pack.game.search.matters(view, moves, move):
            return search_bots.prepare(table, match, seat, moves, move)
    playing.commit_move(table, head, match, seat, move, stand_in.made_by)
    return table
