"""One reading of a table, with all of its secrets, from which each member's sight is made."""

from functools import cached_property

from sqlalchemy import Connection

from shiproom.engine.formats import revive
from shiproom.engine.game import Game, Told
from shiproom.rooms.service import Service
from shiproom.rooms.stored import StoredTable
from shiproom.store import tables
from shiproom.store.records import TableRow
from shiproom.store.tables import EventRow

_MOVES_IN_LOG = 70
_LOG_STEP = 20


class _Entry:
    """A row's events, decoded once."""

    __slots__ = ("_events", "_told", "number")

    def __init__(self, game: Game, row: EventRow) -> None:
        self.number = row.number
        self._events = [revive(game, "event", data, row.format) for data in row.events]
        self._told: dict[int | None, list[Told]] = {}

    def told(self, seat: int | None) -> list[Told]:
        if (found := self._told.get(seat)) is None:
            # Numbered after the filter: a gap would show that something private had happened.
            seen = enumerate(event for event in self._events if event.seen_by(seat))
            found = self._told[seat] = [Told(f"{self.number}-{at}", event) for at, event in seen]
        return found


class Picture:
    def __init__(
        self,
        service: Service,
        db: Connection,
        row: TableRow,
        log: bool,
        earlier: "Picture | None" = None,
    ) -> None:
        """Moves are only ever added, so an earlier picture's log need not be read again."""
        self.table = table = StoredTable(service, db, row)
        table_id = row.id
        self.sitters = tables.sitters(db, table_id)
        self.head = table.head()
        self.match = table.match_at(self.head)
        self.answers = [table.stand_in(self.match, one) for one in table.seats]
        self.rematch = tables.rematch_of(db, table_id) if table.row.over else None
        self._log: list[_Entry] = []
        if not log:
            return
        since = 0 if table.row.over else log_begins(self.head.number)
        if (
            earlier
            and earlier.head.number <= self.head.number
            and earlier.table.row.over == table.row.over
        ):
            self._log = [entry for entry in earlier._log if entry.number >= since]
            since = max(since, earlier.head.number + 1)
        for one in tables.event_rows(db, table_id, since):
            if one.restores is not None:
                self._log = [entry for entry in self._log if entry.number <= one.restores]
            elif one.events:
                self._log.append(_Entry(table.setup.game, one))

    @cached_property
    def out(self) -> tuple[int, ...]:
        pack = self.table.setup.pack
        return pack.game.teaching.progress(pack.cards, self.match.view(None)).out

    def told(self, seat: int | None) -> list[Told]:
        return [one for entry in self._log for one in entry.told(seat)]


def log_begins(version: int) -> int:
    """It moves on in steps, so that most moves only add to a log."""
    return max(0, version - _MOVES_IN_LOG) // _LOG_STEP * _LOG_STEP
