"""Gives time limits and timers back the time in which no server was at work.

A laptop sleeps, a server is stopped, or its clock is set. Each shows as a gap between the clock
and the time that a server last noted in the database. All processes share that note, so nothing
is given back while any of them is at work, and nothing is given back twice.
"""

from collections.abc import Callable
from functools import partial

from sqlalchemy import Connection

from shiproom.service import Service
from shiproom.store.queries import lost_time

BETWEEN_NOTES = 2
_LONGEST_USUAL_GAP = 5


class Timekeeper:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._noted_at: float | None = None

    def note_is_due(self) -> bool:
        """While any deadline is running, the server has to write whenever this says so."""
        noted_at = self._noted_at
        return noted_at is None or not 0 <= self._service.clock() - noted_at < BETWEEN_NOTES

    def catch_up(self, db: Connection) -> Callable[[], None] | None:
        """It begins every write, so no deadline is met or set before the others have moved.

        The writer calls the result once it has committed.
        """
        if not self.note_is_due():
            return None
        now, topics = self._service.clock(), set[str]()
        last = lost_time.note_at_work(db, now)
        # A gap that this process has not seen itself means only that two clocks differ.
        was_away = self._noted_at is None or _is_gap(now - self._noted_at)
        if last is not None and was_away and _is_gap(now - last):
            # A write that the gap cut in two has set its deadlines by the new time already.
            topics = lost_time.shift(db, now - last, asked_by=last + _LONGEST_USUAL_GAP)
        return partial(self._committed, now, topics)

    def _committed(self, now: float, topics: set[str]) -> None:
        self._noted_at = now
        for topic in topics:
            self._service.publish(topic)


def _is_gap(seconds: float) -> bool:
    return not -BETWEEN_NOTES <= seconds <= _LONGEST_USUAL_GAP
