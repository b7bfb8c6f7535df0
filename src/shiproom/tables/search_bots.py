"""A search bot's move, which a worker finds while the server goes on."""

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
from shiproom.store import tables
from shiproom.store.records import Seat
from shiproom.tables import playing
from shiproom.tables.stored import StoredTable

_ASK_AGAIN_SECONDS = 15
_LONGEST_QUEUE_SECONDS = 2
_LONGEST_SEARCH_SECONDS = 1.5
_log = logging.getLogger(__name__)


class Puzzle(Struct):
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


def pose(table: StoredTable, match: Match, seat: Seat, moves: list[Move], usual: Move) -> Puzzle:
    """The seat stays due, though later, so a worker or a server that dies loses no turn."""
    seat.due_at = table.now + _ASK_AGAIN_SECONDS
    tables.save_seat(table.db, seat)
    setup, seed = table.setup, table.service.rng.getrandbits(64)
    return Puzzle(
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


def begin(service: Service, puzzle: Puzzle) -> None:
    """Call once the transaction has been committed."""
    job = service.workers.submit(_solve, puzzle, lane="bots")
    job.add_done_callback(partial(_commit, service, puzzle))


def _solve(puzzle: Puzzle) -> Move:
    # With a room full of search bots, people would otherwise wait for all of them in turn.
    if time.time() - puzzle.asked_at > _LONGEST_QUEUE_SECONDS:
        return puzzle.usual
    pack = parse_pack(puzzle.files)
    setup = Setup(pack, puzzle.players, puzzle.options)
    view = Match(setup, puzzle.state, Chance("", "", {})).view(puzzle.seat)
    policy = find_policy(pack, puzzle.bot)
    assert isinstance(policy, Searcher)
    policy.deadline = time.monotonic() + _LONGEST_SEARCH_SECONDS
    return Bot(policy, puzzle.seed).choose(view, puzzle.moves)


def _commit(service: Service, puzzle: Puzzle, job: Future[Move]) -> None:
    if job.cancelled():
        return
    if job.exception():
        _log.error("A search failed, so the bot plays its usual move.", exc_info=job.exception())
    move = puzzle.usual if job.exception() else job.result()
    try:
        with service.database.write() as db:
            if (row := tables.table(db, puzzle.table_id)) is None:
                return
            table = StoredTable(service, db, row)
            seat, head = table.seats[puzzle.seat], table.head()
            if (seat.prompt, seat.bot) != (puzzle.prompt, puzzle.bot):
                return
            match = table.match_at(head)
            answer = table.stand_in(match, seat)
            if answer and move in answer.moves and not table.room.paused_at:
                playing.commit_move(table, head, match, seat, move, "bot")
            else:
                table.schedule(match, seat)
        playing.announce(table)
    except Exception:
        _log.exception("A bot's move at table %s will be tried again.", puzzle.table_id)
