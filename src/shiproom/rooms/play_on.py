"""A member plays on from a finished table, alone against bots in a new room.

Asking again gives the same table until its player has moved there, so a double tap makes one game.
"""

from msgspec.structs import replace

from shiproom.people.callers import Caller
from shiproom.rooms import lobby
from shiproom.service import Service
from shiproom.service.errors import Conflict, NotAllowed
from shiproom.store.queries import debriefs
from shiproom.tables import branches, seating
from shiproom.tables.stored import StoredTable, TableAccess


def from_move(service: Service, table_id: str, caller: Caller, at: int, seat: int) -> str:
    """Gives the id of a table that starts after the `at`th move that stands."""
    with service.database.write() as db:
        old = _finished(TableAccess(service, db, table_id, caller))
        asked = f"play-on:{table_id}:{at}:{seat}"
        if begun := debriefs.unplayed(db, caller.token_hash, asked):
            return begun
        numbers, match = branches.position(old, at, seat)
        new = _solo_table(old, caller, seat)
        branches.branch(old, new, numbers, match, asked)
    service.publish(new.row.id)
    return new.row.id


def again(service: Service, table_id: str, caller: Caller) -> str:
    """Gives the id of a table that repeats a solo game with the same luck."""
    with service.database.write() as db:
        access = TableAccess(service, db, table_id, caller)
        old = _finished(access)
        if not old.room.single_player:
            raise NotAllowed("Only a solo game can be played again with the same luck.")
        asked = f"again:{table_id}"
        if begun := debriefs.unplayed(db, caller.token_hash, asked):
            return begun
        new = _solo_table(old, caller, access.own_seat().seat)
        branches.restart(old, new, asked)
    service.publish(new.row.id)
    return new.row.id


def _finished(access: TableAccess) -> StoredTable:
    if not access.table.row.over:
        raise Conflict("This game is not over yet.")
    return access.table


def _solo_table(old: StoredTable, caller: Caller, seat: int) -> StoredTable:
    service, db = old.service, old.db
    # A later round's options are the table's, and need not be the room's.
    like = replace(
        old.room, pack=old.row.pack, options=old.row.options, table_size=old.setup.players
    )
    room, player = lobby.add_solo_room(service, db, caller, like)
    people = [[player] if one == seat else [] for one in range(room.table_size)]
    new = seating.add_table(service, db, room, 1, people)
    if like.single_player:
        new.set_pace(old.row.pace)
    return new
