"""What the reference bot makes of a table's seed. It is played once, and then kept."""

import logging
from concurrent.futures import Future
from typing import Any

import msgspec
from msgspec import Struct

from shiproom.bots import Bot, find_policy
from shiproom.debriefs.jobs import Jobs
from shiproom.debriefs.records import reporting_damage
from shiproom.engine.chance import Chance
from shiproom.engine.errors import ShiproomError
from shiproom.engine.match import Match, Setup
from shiproom.engine.options import Value
from shiproom.engine.packs import parse_pack
from shiproom.engine.result import Result
from shiproom.engine.teaching import Progress
from shiproom.rooms.errors import Conflict
from shiproom.rooms.service import Service
from shiproom.rooms.stored import StoredTable
from shiproom.store import debriefs, tables

RUNS = 5
_log = logging.getLogger(__name__)


class WhatIf(Struct, frozen=True, forbid_unknown_fields=True):
    """Stored as it stands, so a new field needs a default."""

    results: list[Result]
    """One for each seed of the bots. None if the table was ended in the round that it began in."""
    stopped_at: int | None
    """The round in which the host ended the table. The bots stop as it begins."""


class _Start(Struct):
    pack_files: dict[str, str]
    players: int
    options: dict[str, Value]
    state: Any
    chance: Chance
    stop_at: int | None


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
        answer = Future()
        answer.set_exception(error)
    return answer


def _begin(service: Service, table_id: str) -> Future[WhatIf]:
    with service.database.read() as db:
        row = tables.table(db, table_id)
        if row is None or not row.over:
            raise Conflict("There is no finished table to play again.")
        table = StoredTable(service, db, row)
        first, head = table.match_at(tables.move(db, table_id, row.branched_at or 0)), table.head()
        stop_at = _progress(table.match_at(head)).round if head.kind == "end" else None
    setup = table.setup
    start = _Start(
        setup.pack.files, setup.players, setup.options, first.state, first.chance, stop_at
    )
    job = service.workers.submit(_play_all, start, lane="patient")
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


def _play_all(start: _Start) -> WhatIf:
    setup = Setup(parse_pack(start.pack_files), start.players, start.options)
    first = Match(setup, start.state, start.chance)
    if start.stop_at is not None and _progress(first).round >= start.stop_at:
        return WhatIf([], start.stop_at)
    return WhatIf([_play(first.clone(), run, start.stop_at) for run in range(RUNS)], start.stop_at)


def _play(match: Match, run: int, stop_at: int | None) -> Result:
    policy = find_policy(match.setup.pack, "normal")
    bots = [Bot(policy, f"{run}/{seat}") for seat in range(match.setup.players)]
    while (result := match.result()) is None:
        if stop_at is not None and _progress(match).round >= stop_at:
            match.end()
            continue
        seat = match.waiting()[0]
        match.play(seat, bots[seat].choose(match.view(seat), match.moves(seat)))
    return result


def _progress(match: Match) -> Progress:
    return match.setup.game.teaching.progress(match.setup.pack.cards, match.view(None))
