"""A register says who was in a room, where they sat, and who moved. It reads no match."""

from collections import defaultdict

from msgspec import Struct

from shiproom.engine.packs import Pack
from shiproom.people.callers import Caller
from shiproom.rooms import questions
from shiproom.rooms.questions import Question
from shiproom.service import Service
from shiproom.store import answers, exports, rooms, spells, tables
from shiproom.store.answers import Answer
from shiproom.store.exports import Tally
from shiproom.store.records import MadeBy, Player, Room, TableRow
from shiproom.tables.occupants import occupants
from shiproom.tables.stored import stored_pack


class SeatEntry(Struct):
    number: int
    label: str
    named: bool
    """It is true if the label names people, and not a bot."""
    bot: str | None
    people: list[int]
    """They have a place here, or have made a move here."""
    tallies: list[Tally]

    def moves(self, made_by: MadeBy) -> int:
        return sum(one.rows for one in self.tallies if (one.kind, one.made_by) == ("move", made_by))

    def done_by(self, player: int, kind: str) -> int:
        """Counts the person's own moves or undos."""
        own = (kind, "person", player)
        return sum(one.rows for one in self.tallies if (one.kind, one.made_by, one.player) == own)

    @property
    def by_people(self) -> bool:
        """Says whether its choices count as people's. A seat that a bot took goes by its moves."""
        own, others = self.moves("person"), self.moves("bot") + self.moves("timer")
        return bool(self.people) and (own >= others or (own > 0 and not self.bot))


class TableEntry(Struct):
    row: TableRow
    seats: list[SeatEntry]
    rematch: int
    """It is 0 for the first record of its round, which is the one that counts."""
    secrets_open: bool
    stopped: bool
    """It is true if the host or the clock ended the game."""

    @property
    def by_people(self) -> bool:
        return any(seat.by_people for seat in self.seats)


class Register(Struct):
    room: Room
    pack: Pack
    people: list[Player]
    """It includes the absent and the removed."""
    tables: list[TableEntry]
    """They are ordered by round, then number, then rematch."""
    questions: list[Question]
    answers: list[Answer]


def read_register(service: Service, typed_code: str, caller: Caller) -> Register:
    """Refuses anybody but the room's host."""
    with service.database.read() as db:
        room = caller.hosted_room(db, typed_code)
        pack = stored_pack(db, room.pack)
        people = rooms.everybody(db, room.code)
        rows = tables.in_room(db, room.code)
        seats = exports.seats(db, room.code)
        sitters = spells.sitters(db, *(row.id for row in rows))
        given = answers.in_room(db, room.code)
        tallies: dict[tuple[str, int | None], list[Tally]] = defaultdict(list)
        for tally in exports.tallies(db, room.code):
            tallies[tally.table_id, tally.seat].append(tally)
    by_id = {row.id: row for row in rows}
    live_luck = {row.luck for row in rows if not row.over} - {None}
    entries = []
    for row in rows:
        own = [seat for seat in seats if seat.table_id == row.id]
        here = occupants(own, [one for one in sitters if one.table_id == row.id])
        seated = []
        for seat, occupant in zip(own, here, strict=True):
            made = tallies[row.id, seat.seat]
            movers = [one.player for one in made if one.player is not None]
            there = list(dict.fromkeys([*occupant.people, *movers]))
            named = bool(occupant.people)
            seated.append(SeatEntry(seat.seat, occupant.label, named, seat.bot, there, made))
        secrets_open = row.over and row.luck not in live_luck
        stopped = any(one.kind == "end" for one in tallies[row.id, None])
        entries.append(TableEntry(row, seated, _rematch(row, by_id), secrets_open, stopped))
    entries.sort(key=lambda one: (one.row.round, one.row.number, one.rematch))
    return Register(room, pack, people, entries, questions.of_room(room), given)


def _rematch(row: TableRow, by_id: dict[str, TableRow]) -> int:
    depth = 0
    while (before := by_id.get(row.follows or "")) and before.round == row.round:
        row, depth = before, depth + 1
    return depth
