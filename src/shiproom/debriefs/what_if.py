"""What the reference bot makes of a table's seed. It is played once, and then kept."""

import logging
from concurrent.futures import Future

import msgspec

from shiproom.debriefs.jobs import Jobs, refused
from shiproom.debriefs.records import reporting_damage
from shiproom.engine.errors import ShiproomError
from shiproom.lab.reruns import Start, WhatIf, play_all, progress
from shiproom.service import Service
from shiproom.service.errors import Conflict
from shiproom.store.queries import debriefs, tables
from shiproom.tables.stored import StoredTable

_log = logging.getLogger(__name__)


_asked: Jobs[WhatIf] = Jobs(most=1024)


def request(service: Service, table_id: str) -> Future[WhatIf]:
    """Call it outside any transaction. It neither waits nor raises, and may be called again."""
    try:
        with service.database.read() as db, reporting_damage():
            kept = debriefs.what_if(db, table_id)
        with reporting_damage():
            if kept is None:
                key = service.database.place, table_id
                return _asked.get(key, lambda: _begin(service, table_id))
            answer: Future[WhatIf] = Future()
            answer.set_result(msgspec.convert(kept, WhatIf))
    except ShiproomError as error:
        return refused(error)
    return answer


def _begin(service: Service, table_id: str) -> Future[WhatIf]:
    with service.database.read() as db:
        row = tables.table(db, table_id)
        if row is None or not row.over:
            raise Conflict("There is no finished table to play again.")
        table = StoredTable(service, db, row)
        first, head = table.match_at(tables.move(db, table_id, row.branched_at or 0)), table.head()
        stop_at = progress(table.match_at(head)).round if head.kind == "end" else None
    setup = table.setup
    start = Start(
        setup.pack.files, setup.players, setup.options, first.state, first.chance, stop_at
    )
    job = service.workers.submit(play_all, start, lane="patient")
    job.add_done_callback(lambda done: _keep(service, table_id, done))
    return job


def _keep(service: Service, table_id: str, job: Future[WhatIf]) -> None:
    if job.cancelled():
        return
    try:
        figures = msgspec.to_builtins(job.result())
        with service.database.write() as db:
            debriefs.keep_what_if(db, table_id, figures)
    except Exception:
        _log.exception("The reference bot's results for table %s were not kept.", table_id)
