"""Makes the moves that have fallen due: bots', timers', and people's only legal ones."""

import logging

from shiproom.bots import Bot, find_policy, searches
from shiproom.rooms import playing, rounds, thinking
from shiproom.rooms.service import Service
from shiproom.rooms.stored import StoredTable
from shiproom.store import rooms, tables
from shiproom.store.database import Unavailable

_log = logging.getLogger(__name__)
_RETRY_SECONDS = 60


def sweep(service: Service) -> float | None:
    """Gives the time at which the next move is due, if any is."""
    _end_timed_rounds(service)
    with service.database.read() as db:
        passed = tables.deadlines(db, service.clock())
    for due in passed:
        try:
            _answer(service, due)
        except Unavailable:
            raise
        except Exception:
            _log.exception("Table %s cannot go on. The others are not held up.", due.table_id)
            with service.database.write() as db:
                tables.postpone(db, due, service.clock() + _RETRY_SECONDS)
    return next_due(service)


def next_due(service: Service) -> float | None:
    with service.database.read() as db:
        ending = rooms.next_end(db)
        return min(filter(None, (tables.next_due(db), ending and ending[1])), default=None)


def _end_timed_rounds(service: Service) -> None:
    while True:
        with service.database.read() as db:
            ending = rooms.next_end(db)
        if ending is None or ending[1] > service.clock():
            return
        try:
            rounds.time_is_up(service, ending[0])
        except Unavailable:
            raise
        except Exception:
            _log.exception("A room's time is up, but its tables cannot be ended.")
            with service.database.write() as db:
                rooms.change_room(db, ending[0], ends_at=None)


def _answer(service: Service, due: tables.Deadline) -> None:
    with service.database.write() as db:
        row = tables.table(db, due.table_id)
        if row is None:
            return
        table = StoredTable(service, db, row)
        seat = table.seats[due.seat]
        # A person may have moved or come back, or the host paused, since the seat was read.
        if (seat.prompt, seat.due_at) != (due.prompt, due.due_at) or table.room.paused_at:
            return
        head = table.head()
        match = table.match_at(head)
        answer = table.stand_in(match, seat)
        if answer is None:
            table.schedule(match, seat)
            return
        name, pack, view = seat.bot or "normal", table.setup.pack, match.view(seat.seat)
        bot = Bot(
            find_policy(pack, "normal" if searches(name) else name), service.rng.getrandbits(64)
        )
        move = match.find(seat.seat, bot.choose(view, answer.moves))
        puzzle = None
        if (
            searches(name)
            and answer.moves[1:]
            and pack.game.search.matters(view, answer.moves, move)
        ):
            puzzle = thinking.pose(table, match, seat, answer.moves, move)
        else:
            playing.commit_move(table, head, match, seat, move, answer.made_by)
    if puzzle:
        thinking.begin(service, puzzle)
    else:
        playing.announce(table)
