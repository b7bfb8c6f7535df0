"""New solo tables that start from a position of a finished one.

Asking again gives the same table until its player has moved there, so a double tap makes one game.
"""

import secrets

from msgspec.structs import replace

from shiproom.engine.chance import Chance
from shiproom.engine.formats import revive
from shiproom.engine.match import Match
from shiproom.people.callers import Caller
from shiproom.people.codes import find_room
from shiproom.rooms import lobby
from shiproom.service import Service
from shiproom.service.errors import Conflict, NotAllowed, NotFound
from shiproom.store import debriefs, tables
from shiproom.store.records import Place, Seat, TableRow
from shiproom.tables.stored import StoredTable, Visit


def play_on(service: Service, table_id: str, caller: Caller, at: int, seat: int) -> str:
    """From after the `at`th move that stands, against bots. Gives the new table's id."""
    with service.database.write() as db:
        old = _finished(Visit(service, db, table_id, caller))
        asked = f"play-on:{table_id}:{at}:{seat}"
        if begun := debriefs.unplayed(db, caller.token_hash, asked):
            return begun
        if debriefs.luck_in_play(db, old.row):
            raise Conflict("You can play on once every table with the same luck has finished.")
        numbers = [row.number for row in debriefs.standing(db, old.row)]
        if not 0 <= at < len(numbers) - 1:
            raise NotFound(f"You can play on from moves 0 to {len(numbers) - 2} of this game.")
        if not 0 <= seat < old.setup.players:
            raise NotFound("This table has no such seat.")
        match = old.match_at(tables.move(db, table_id, numbers[at]))
        if seat in old.seats_out(match):
            raise Conflict("That seat had nothing more to do by then. Pick an earlier move.")
        public, hidden = (f"{service.rng.getrandbits(128):x}" for _ in range(2))
        match.chance = Chance(public, hidden, match.chance.counters)
        new = _solo_table(old, caller, seat)
        _branch(old, new, numbers[: at + 1], match, asked)
    service.publish(new.row.id)
    return new.row.id


def again(service: Service, table_id: str, caller: Caller) -> str:
    """A solo game from its own start, with both of its seeds. Gives the new table's id."""
    with service.database.write() as db:
        visit = Visit(service, db, table_id, caller)
        old = _finished(visit)
        if not find_room(db, old.row.room).single_player:
            raise NotAllowed("Only a solo game can be played again with the same luck.")
        asked = f"again:{table_id}"
        if begun := debriefs.unplayed(db, caller.token_hash, asked):
            return begun
        first = tables.move(db, table_id, old.row.branched_at or 0)
        match = old.match_at(first)
        new = _solo_table(old, caller, visit.own_seat().seat)
        if old.row.branched_at:
            _branch(old, new, list(range(first.number)), match, asked)
        else:
            events = [revive(old.setup.game, "event", data, first.format) for data in first.events]
            new.append(match, events, kind="setup", made_by="host", prompt=asked)
    service.publish(new.row.id)
    return new.row.id


def _finished(visit: Visit) -> StoredTable:
    if not visit.table.row.over:
        raise Conflict("This game is not over yet.")
    return visit.table


def _solo_table(old: StoredTable, caller: Caller, seat: int) -> StoredTable:
    """With no rows yet."""
    service, db = old.service, old.db
    # A later round's options are the table's, and need not be the room's.
    like = replace(
        find_room(db, old.row.room),
        pack=old.row.pack,
        options=old.row.options,
        table_size=old.setup.players,
    )
    room, player = lobby.add_solo_room(service, db, caller, like)
    row = TableRow(
        id=secrets.token_hex(8),
        room=room.code,
        number=1,
        pack=room.pack,
        options=room.options,
        pace=old.row.pace if like.single_player else "normal",
        follows=None,
        version=-1,
        over=False,
        created_at=service.clock(),
    )
    seats = [Seat(row.id, one, None if one == seat else room.bot) for one in range(room.table_size)]
    tables.add_table(db, row, seats, [Place(player, row.id, seat)])
    return StoredTable(service, db, row)


def _branch(
    old: StoredTable, new: StoredTable, numbers: list[int], match: Match, asked: str
) -> None:
    """Copies those rows, so that the new table's debrief is whole whatever becomes of the old."""
    wanted = set(numbers)
    rows = debriefs.moves_up_to(old.db, old.row.id, numbers[-1])
    copies = [
        replace(row, table_id=new.row.id, number=number, player=None, prompt=None, undo_to=None)
        for number, row in enumerate(row for row in rows if row.number in wanted)
    ]
    debriefs.add_moves(new.db, copies)
    new.row.version, new.row.branched_at = len(copies) - 1, len(copies)
    tables.save_settings(new.db, new.row)
    new.append(match, [], kind="setup", made_by="host", prompt=asked)
