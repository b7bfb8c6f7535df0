"""A host renames, moves or removes a player, and a player takes or lends a seat."""

from collections.abc import Mapping

from sqlalchemy import Connection

from shiproom.people import names
from shiproom.people.callers import Caller
from shiproom.rooms import lobby, seating_plan
from shiproom.rooms.changes import as_host, changing_seat
from shiproom.service import Service
from shiproom.service.errors import Conflict, NotAllowed, NotFound
from shiproom.store import people, rooms, spells, tables
from shiproom.store.records import Player
from shiproom.tables import seating
from shiproom.tables.stored import StoredTable


def find_player(db: Connection, code: str, player: int) -> Player:
    for one in rooms.everybody(db, code):
        if one.id == player and one.removed_at is None:
            return one
    raise NotFound("That player is not in this room.")


def rename(service: Service, code: str, caller: Caller, player: int, typed: str) -> None:
    with as_host(service, code, caller) as change:
        find_player(change.db, change.room.code, player)
        name = names.check_name(typed)
        taken = [
            one.label for one in rooms.everybody(change.db, change.room.code) if one.id != player
        ]
        rooms.change_player(change.db, player, name=name, label=names.distinct_label(name, taken))


def remove(service: Service, code: str, caller: Caller, player: int) -> None:
    """A bot takes her seat. The moves that she made stay in the record."""
    with as_host(service, code, caller) as change:
        if any(
            one.id == player and one.removed_at
            for one in rooms.everybody(change.db, change.room.code)
        ):
            return
        find_player(change.db, change.room.code, player)
        seating.unseat(service, change.db, player)
        people.dismiss(change.db, player, "removed")
        rooms.drop_links(change.db, player)
        rooms.change_player(change.db, player, removed_at=service.clock())


def set_wishes(
    service: Service, code: str, caller: Caller, wishes: Mapping[int, int | None]
) -> None:
    """Seats players by hand, before the start. None leaves one to the automatic seating."""
    with as_host(service, code, caller) as change:
        if change.room.started_at is not None:
            raise Conflict("Play has begun. Move a player by tapping their name in the console.")
        known = {one.id for one in rooms.everybody(change.db, change.room.code)}
        for player, wish in wishes.items():
            if player not in known:
                raise NotFound("That player is not in this room.")
            rooms.change_player(change.db, player, wish=seating_plan.check_table(wish))


def move(
    service: Service, code: str, caller: Caller, player: int, table_id: str | None, seat: int
) -> None:
    """Moves the player to a seat at a live table, or with None to a watching place."""
    with as_host(service, code, caller) as change:
        if find_player(change.db, change.room.code, player).absent:
            raise Conflict("That player has not come yet.")
        if table_id is None:
            seating.unseat(service, change.db, player)
        else:
            seating.seat_player(
                _table_in(service, change.db, change.room.code, table_id), player, seat
            )


def hand_to_bot(service: Service, code: str, caller: Caller, player: int, on: bool) -> None:
    """The seat stays the player's. The host may do this for anybody, and a player for herself."""
    with changing_seat(service, code) as (change, touched):
        member = caller.member_of(change.db, change.room.code)
        if member.player != player:
            member.require_host()
        find_player(change.db, change.room.code, player)
        place = seating.live_place(change.db, player)
        if place is None:
            raise Conflict("That player has no seat in a game that is being played.")
        table = StoredTable.by_id(service, change.db, place.table_id)
        table.hand_to(place.seat, change.room.bot if on else None)
        touched.add(place.table_id)


def sit(service: Service, code: str, caller: Caller, table_id: str, seat: int) -> None:
    """The caller takes a bot's seat. Only a rehearsal lets one change seats and see two hands."""
    with changing_seat(service, code) as (change, touched):
        db, room = change.db, change.room
        member = caller.member_of(db, room.code)
        table = _table_in(service, db, room.code, table_id)
        there = [one.player for one in spells.sitters(db, table_id) if one.seat == seat]
        if member.player in there:
            return
        if there:
            raise Conflict("Somebody has taken that seat.")
        player = member.player or lobby.add_player(service, db, room, caller, "Host")
        if before := seating.live_place(db, player):
            if room.kind != "rehearsal":
                raise NotAllowed("You have a seat. Only the host can move you.")
            touched.add(before.table_id)
        seating.seat_player(table, player, seat)
        touched.add(table_id)


def _table_in(service: Service, db: Connection, code: str, table_id: str) -> StoredTable:
    row = tables.table(db, table_id)
    if row is None or row.room != code:
        raise NotFound("There is no such table in this room.")
    return StoredTable(service, db, row)
