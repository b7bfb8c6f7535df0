"""A link makes a browser a co-host, a player on the roster, or a player's new device."""

from msgspec import Struct

from shiproom.people.callers import Caller
from shiproom.people.codes import find_room
from shiproom.people.link_secrets import find_link, new_link
from shiproom.rooms import lobby, seating_plan
from shiproom.rooms.changes import changing_seat
from shiproom.rooms.players import find_player
from shiproom.service import Service
from shiproom.service.errors import Conflict
from shiproom.store import people, rooms, spells
from shiproom.store.records import Player, Room

HAND_OVER_MINUTES = 10


class LinkTarget(Struct):
    room: Room
    player: Player | None
    """It is None if the link makes a host."""


def for_host(service: Service, code: str, caller: Caller) -> str:
    with service.database.write() as db:
        return new_link(db, caller.hosted_room(db, code).code, None)


def hand_over(service: Service, code: str, caller: Caller, player: int) -> str:
    """Gives a code that is short enough to type, and so works once and not for long."""
    with service.database.write() as db:
        room = caller.hosted_room(db, code)
        find_player(db, room.code, player)
        return new_link(db, room.code, player, service.clock() + 60 * HAND_OVER_MINUTES)


def look_up(service: Service, secret: str) -> LinkTarget:
    """Changes nothing, since mail programs open links by themselves."""
    with service.database.read() as db:
        link = find_link(db, secret, service.clock())
        player = None if link.player is None else find_player(db, link.room, link.player)
        return LinkTarget(find_room(db, link.room), player)


def follow(service: Service, secret: str, caller: Caller) -> str:
    """A player's other devices lose the seat. Gives the room's code."""
    with changing_seat(service, look_up(service, secret).room.code) as (change, touched):
        db, room = change.db, change.room
        link = find_link(db, secret, service.clock())
        member = caller.memberships(db).get(room.code)
        if link.player is None:
            if not (member and member.host):
                caller.make_host(db, room.code)
        elif not member or member.player != link.player:
            if member and member.player is not None:
                raise Conflict(
                    "This browser is already another player in this room. Use a private tab or "
                    "another device, or ask the host to let you share a seat."
                )
            people.dismiss(db, link.player, "handed-over")
            player = find_player(db, room.code, link.player)
            lobby.admit(service, db, room, caller, player)
            if player.absent and room.started_at is not None:
                seating_plan.seat_latecomer(service, db, room, player.id, player.wish)
            if place := spells.latest_place(db, player.id):
                touched.add(place.table_id)
        if link.expires_at is not None:
            rooms.drop_link(db, link.token_hash)
    return room.code


def is_held(service: Service, code: str, caller: Caller, player: int) -> bool:
    with service.database.read() as db:
        member = caller.memberships(db).get(code)
    return member is not None and member.player == player
