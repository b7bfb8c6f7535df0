"""A snapshot reads a table once, with all its secrets. Each member's view is made from it."""

from functools import cached_property

import msgspec

from shiproom.engine.formats import revive
from shiproom.engine.game import Game, Result
from shiproom.engine.play import Told
from shiproom.people.callers import members
from shiproom.store.queries import rooms, tables
from shiproom.store.queries.spells import Sitter
from shiproom.store.queries.tables import EventRow
from shiproom.store.records import MoveRow
from shiproom.tables.holders import credited
from shiproom.tables.occupants import occupants
from shiproom.tables.stored import StoredTable

_MOVES_IN_LOG = 70
_LOG_STEP = 20


class _Entry:
    """Decodes a row's events once for all seats."""

    __slots__ = ("_all", "number")

    def __init__(self, game: Game, row: EventRow | MoveRow) -> None:
        self.number = row.number
        self._all = [
            Told(f"{row.number}-{at}", revive(game, "event", data, row.format))
            for at, data in enumerate(row.events)
        ]

    def told(self, seat: int | None) -> list[Told]:
        seen = [one for one in self._all if one.event.seen_by(seat)]
        if len(seen) == len(self._all):
            return seen
        # Numbered after the filter: a gap would show that something private had happened.
        return [Told(f"{self.number}-{at}", one.event) for at, one in enumerate(seen)]


class TableSnapshot:
    def __init__(
        self, table: StoredTable, log: bool, earlier: "TableSnapshot | None" = None
    ) -> None:
        """Reads within the table's transaction, and stays as it is when that has ended."""
        self.table, db, row = table, table.db, table.row
        self.sitters: dict[int | None, Sitter] = {one.player: one for one in table.sitters()}
        self.head = table.head()
        self.match = table.head_match()
        self.occupants = occupants(table.seats, table.sitters())
        if row.over:
            self.occupants = credited(db, row, self.occupants)
        self.team_question = table.team_question(self.match)
        self.waiting = self.match.waiting()
        """While the game asks all the people together, it lists their seats."""
        if self.team_question and row.paused != "discussion":
            self.waiting = [one.seat for one in table.seats if not one.bot]
        self.result = msgspec.convert(self.head.result, Result) if self.head.result else None
        self.answers = [table.stand_in(self.match, one) for one in table.seats]
        self.countdowns = [
            one.due_at
            for one, answer in zip(table.seats, self.answers, strict=True)
            if one.due_at
            and answer
            and answer.after
            and table.setup.rules.question(self.match.state, one.seat).countdown
        ]
        """Each countdown runs out at one of these times."""
        self.rematch = tables.rematch_of(db, row.id) if row.over else None
        self.seated = members(rooms.credentials_at_table(db, row.id), by=lambda one: one.token_hash)
        """It says who sits here by the hash of their token, so their sockets need no query."""
        self._log: list[_Entry] = []
        self._begins = 0 if row.over else log_begins(self.head.number)
        self._told: dict[int | None, list[Told]] = {}
        self.has_log = log
        if log:
            self._read_log(earlier)

    def _read_log(self, earlier: "TableSnapshot | None") -> None:
        """Moves are only ever added, so an earlier snapshot's log need not be read again."""
        since, told = self._begins, {}
        if earlier and earlier.head.number <= self.head.number and earlier._begins <= since:
            if earlier._begins == since:
                self._log, told = earlier._log.copy(), earlier._told.copy()
            else:
                self._log = [entry for entry in earlier._log if entry.number >= since]
            since = max(since, earlier.head.number + 1)
        for one in self.table.event_rows(since):
            if one.restores is not None:
                self._log = [entry for entry in self._log if entry.number <= one.restores]
                told = {}
            elif one.events:
                self._log.append(entry := _Entry(self.table.setup.game, one))
                told = {seat: before + entry.told(seat) for seat, before in told.items()}
        self._told = told

    @cached_property
    def out(self) -> tuple[int, ...]:
        return self.table.seats_out(self.match)

    def told(self, seat: int | None) -> list[Told]:
        """Later snapshots may share the list, so it must not be changed."""
        if (found := self._told.get(seat)) is None:
            found = self._told[seat] = [one for entry in self._log for one in entry.told(seat)]
        return found


def log_begins(version: int) -> int:
    """The log's start moves on in steps, so that most moves only add to it."""
    return max(0, version - _MOVES_IN_LOG) // _LOG_STEP * _LOG_STEP
