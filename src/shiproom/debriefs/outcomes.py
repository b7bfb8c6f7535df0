"""How each table of a room came out. One that cannot be read holds up none of the others."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import BrokenExecutor, Future
from statistics import fmean

from msgspec import Struct

from shiproom.debriefs import records
from shiproom.debriefs.register import Register, TableEntry
from shiproom.engine.endings import ending
from shiproom.engine.errors import BadPack, BadSave, BadSetup
from shiproom.engine.result import Result
from shiproom.engine.teaching.debrief import Debrief, Finding
from shiproom.service import Service

_log = logging.getLogger(__name__)


class Outcome(Struct):
    table: TableEntry
    result: Result | None = None
    """None while it plays, and if it is damaged."""
    figures: Sequence[Mapping[str, float | None]] = ()
    findings: Sequence[Finding] = ()
    ending: str = ""
    """Says in a few words what ended the game."""

    @property
    def damaged(self) -> bool:
        return self.table.row.over and self.result is None

    def mean(self, name: str, seats: Iterable[int] | None = None) -> float | None:
        """Over those of the seats that have the figure."""
        figures = self.figures if seats is None else [self.figures[seat] for seat in seats]
        values = [value for one in figures if (value := one.get(name)) is not None]
        return fmean(values) if values else None


def read_outcomes(service: Service, register: Register) -> list[Outcome]:
    """The worker begins on the first table while the others are still being read."""
    jobs = [(entry, _start(service, register, entry)) for entry in register.tables]
    return [_finish(register, entry, *job) if job else Outcome(entry) for entry, job in jobs]


def _start(
    service: Service, register: Register, entry: TableEntry
) -> tuple[Result, Future[Debrief]] | None:
    if not entry.row.over:
        return None
    try:
        with service.database.read() as db:
            finished = records.load(service, db, register.room, entry.row)
    except (BadSave, BadPack, BadSetup) as error:
        _log.warning("Table %s is left out of its room's debrief. %s", entry.row.id, error)
        return None
    return finished.result, records.debrief(service, finished)


def _finish(register: Register, entry: TableEntry, result: Result, job: Future[Debrief]) -> Outcome:
    try:
        debrief = job.result()
    except BrokenExecutor:
        # No fault of this table's. The next request starts another worker.
        raise
    except Exception:
        _log.exception("Table %s is left out of its room's debrief.", entry.row.id)
        return Outcome(entry)
    words = ending(register.pack.game.teaching.reasons, result, entry.row.ended_by)
    return Outcome(entry, result, debrief.figures, debrief.findings, words)
