"""The sweep in `web/chores.py` asks what is due next, and ends rounds whose time is up."""

import logging

from shiproom.rooms import rounds
from shiproom.service import Service
from shiproom.store.errors import Unavailable
from shiproom.store.queries import rooms, tables

_log = logging.getLogger(__name__)


def round_is_up(service: Service) -> str | None:
    """Gives the code of a room whose time has run out, if there is one."""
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
