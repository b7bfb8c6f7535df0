"""The sweep ends the rounds whose time is up, and makes the moves that have fallen due."""

import logging

from shiproom.rooms import rounds
from shiproom.service import Service
from shiproom.store import rooms, tables
from shiproom.store.errors import Unavailable
from shiproom.tables import due_moves, playing, search_bots
from shiproom.tables.stored import StoredTable

_log = logging.getLogger(__name__)


def sweep(service: Service) -> float | None:
    """Gives the time at which the next move is due. `web/chores.py` takes the same steps."""
    end_timed_rounds(service)
    for due in due_moves.passed(service):
        try:
            with service.database.write() as db:
                outcome = due_moves.answer(service, due, db)
            if isinstance(outcome, StoredTable):
                playing.announce(outcome)
            elif outcome:
                search_bots.begin(service, outcome)
        except Unavailable:
            raise
        except Exception as error:
            due_moves.put_off(service, due, error)
    return next_due(service)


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
