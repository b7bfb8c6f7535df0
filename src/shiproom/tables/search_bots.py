"""A worker searches for a bot's move while the server goes on."""

import logging
import time
from concurrent.futures import Future
from functools import partial
from typing import Any

from msgspec import Struct

from shiproom.bots import Bot, find_policy
from shiproom.bots.search import Searcher
from shiproom.engine.chance import Chance
from shiproom.engine.match import Match, Setup
from shiproom.engine.options import Value
from shiproom.engine.packs import parse_pack
from shiproom.engine.play import Move
from shiproom.service import Service
from shiproom.store.queries import tables
from shiproom.store.records import Seat
from shiproom.tables import playing
from shiproom.tables.stored import StoredTable

_ASK_AGAIN_SECONDS = 15
_LONGEST_QUEUE_SECONDS = 2
_LONGEST_SEARCH_SECONDS = 1.5
_log = logging.getLogger(__name__)


class Search(Struct):
    table_id: str
    seat: int
    prompt: str | None
    bot: str
    files: dict[str, str]
    players: int
    options: dict[str, Value]
    state: Any
    moves: list[Move]
    usual: Move
    seed: int
    asked_at: float


def prepare(table: StoredTable, match: Match, seat: Seat, moves: list[Move], usual: Move) -> Search:
    """The seat stays due, though later, so a worker or a server that dies loses no turn."""
    seat.due_at = table.now + _ASK_AGAIN_SECONDS
    tables.save_seat(table.db, seat)
    setup, seed = table.setup, table.service.rng.getrandbits(64)
    return Search(
        table.row.id,
        seat.seat,
        seat.prompt,
        seat.bot or "",
        setup.pack.files,
        setup.players,
        setup.options,
        match.state,
        moves,
        usual,
        seed,
        time.time(),
    )


def begin(service: Service, search: Search) -> None:
    """Call once the transaction has been committed."""
    job = service.workers.submit(_find_move, search, lane="bots")
    job.add_done_callback(partial(_commit, service, search))


def _find_move(search: Search) -> Move:
    # With a room full of search bots, people would otherwise wait for all of them in turn.
    if time.time() - search.asked_at > _LONGEST_QUEUE_SECONDS:
        return search.usual
    pack = parse_pack(search.files)
    setup = Setup(pack, search.players, search.options)
    view = Match(setup, search.state, Chance("", "", {})).view(search.seat)
    policy = find_policy(pack, search.bot)
    assert isinstance(policy, Searcher)
    policy.deadline = time.monotonic() + _LONGEST_SEARCH_SECONDS
    return Bot(policy, search.seed).choose(view, search.moves)


def _commit(service: Service, search: Search, job: Future[Move]) -> None:
    if job.cancelled():
        return
    if job.exception():
        _log.error("A search failed, so the bot plays its usual move.", exc_info=job.exception())
    move = search.usual if job.exception() else job.result()
    try:
        with service.database.write() as db:
            if (row := tables.table(db, search.table_id)) is None:
                return
            table = StoredTable(service, db, row)
            seat, head = table.seats[search.seat], table.head()
            if (seat.prompt, seat.bot) != (search.prompt, search.bot):
                return
            match = table.match_at(head)
            answer = table.stand_in(match, seat)
            if answer and move in answer.moves and not table.room.paused_at:
                playing.commit_move(table, head, match, seat, move, "bot")
            else:
                table.schedule(match, seat)
        playing.announce(table)
    except Exception:
        _log.exception("A bot's move at table %s will be tried again.", search.table_id)
