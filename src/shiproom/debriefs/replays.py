"""A replay shows a finished table after any of its moves, as one seat saw it."""

from typing import Literal

from msgspec import Struct

from shiproom.debriefs import records
from shiproom.debriefs.records import Viewer
from shiproom.engine.game import Game
from shiproom.engine.play import Told
from shiproom.people.callers import Caller
from shiproom.service import Service
from shiproom.service.errors import NotAllowed, NotFound
from shiproom.store.queries import debriefs, rooms, tables
from shiproom.store.queries.debriefs import PlainRow
from shiproom.store.records import MadeBy
from shiproom.tables.occupants import seen_alone
from shiproom.tables.stored import StoredTable, TableAccess
from shiproom.tables.views import TableView

_MOVES_IN_LOG = 80

Viewpoint = int | Literal["own", "spectator"]


class Step(Struct):
    """Describes the move that led to a position, as far as the viewer may know it."""

    row: int
    kind: str
    seat: int | None
    what: str | None
    """It is None if the move was sealed, and still is."""
    made_by: MadeBy | None = None
    person: str | None = None
    copied: bool = False
    """The move was made at the table that this one was branched from."""


class Replay(Struct):
    viewer: Viewer
    at: int
    last: int
    """Both count the moves that stand. Set-up is 0."""
    step: Step
    seen: TableView
    playable: list[int]
    """The viewer could play on from here in these seats."""


def see(service: Service, table_id: str, caller: Caller, at: int, viewpoint: Viewpoint) -> Replay:
    with service.database.read() as db, records.reporting_damage():
        access = TableAccess(service, db, table_id, caller)
        viewer, table = records.for_screen(records.viewer_of(access, caller)), access.table
        finished, game = viewer.finished, table.setup.game
        seat = _seat(viewer, viewpoint)
        rows = debriefs.standing(db, table.row)
        last = len(rows) - 1
        if not 0 <= at <= last:
            raise NotFound(f"This game's moves go from 0 to {last}.")
        match = table.match_at(tables.move(db, table_id, rows[at].number))
        step = _step(table, viewer, rows[: at + 1])
        # A game's result sheet counts from the whole log.
        since = 0 if at == last else max(0, at - _MOVES_IN_LOG)
        told = [one for row in rows[since : at + 1] for one in _told(game, row, seat)]
    rules, playable = table.setup.rules, []
    if finished.secrets_open and at < last:
        out = game.teaching.progress(finished.pack.cards, match.view(None)).out
        playable = [one for one in range(table.setup.players) if one not in out]
    solo = finished.room.single_player
    seen = TableView(
        table=table.row,
        solo=solo,
        pack=finished.pack,
        member=viewer.member,
        seat=seat,
        occupants=seen_alone(finished.occupants, seat) if solo else finished.occupants,
        view=rules.open_view(match.state, seat) if finished.secrets_open else match.view(seat),
        waiting=match.waiting(),
        prompt=None,
        moves=[],
        automatic=[],
        autopilots=[],
        can_undo=False,
        told=told,
        result=finished.result if at == last else None,
        rematch=viewer.rematch,
        room_ended=finished.room.ended_at is not None,
        spoilers_open=finished.spoilers_open,
        spoilers_kept=viewer.spoilers_kept,
        room=finished.room,
    )
    return Replay(viewer, at, last, step, seen, playable)


def _seat(viewer: Viewer, viewpoint: Viewpoint) -> int | None:
    if isinstance(viewpoint, str):
        return viewer.seat if viewpoint == "own" else None
    if not 0 <= viewpoint < len(viewer.finished.occupants):
        raise NotFound("This table has no such seat.")
    if viewpoint != viewer.seat and not viewer.finished.secrets_open:
        raise NotAllowed("Other seats open once every table with the same luck has finished.")
    return viewpoint


def _told(game: Game, row: PlainRow, seat: int | None) -> list[Told]:
    seen = [event for event in records.moment(game, row).events if event.seen_by(seat)]
    return [Told(f"{row.number}-{index}", event) for index, event in enumerate(seen)]


def _step(table: StoredTable, viewer: Viewer, rows: list[PlainRow]) -> Step:
    row = rows[-1]
    move = records.moment(table.setup.game, row).move
    step = Step(row.number, row.kind, row.seat, None)
    step.copied = row.number < (table.row.branched_at or 0)
    made_by = row.made_by
    if row.seat not in (None, viewer.seat) and not viewer.finished.secrets_open:
        assert row.seat is not None
        before = table.match_at(tables.move(table.db, table.row.id, rows[-2].number))
        if table.setup.rules.question(before.state, row.seat).sealed:
            return step
        # That a move was forced says something of a hand.
        made_by = "person" if made_by == "auto" else made_by
    elif row.player is not None and not (viewer.finished.names_hidden or table.room.single_player):
        people = rooms.everybody(table.db, table.row.room)
        step.person = next((one.label for one in people if one.id == row.player), None)
    step.what, step.made_by = move.label() if move else "", made_by
    return step
