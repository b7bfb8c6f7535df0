"""Links that make a browser somebody: a co-host, a player on the roster, or one on a new device."""

from msgspec import Struct
from sqlalchemy import Connection

from shiproom.people import access
from shiproom.rooms import lobby
from shiproom.rooms.hosting import changing_seat
from shiproom.rooms.people import find_player
from shiproom.service import Service
from shiproom.service.errors import Conflict, WrongCode
from shiproom.store import rooms, tables
from shiproom.store.records import Credential, Link, Player, Room
from shiproom.tables import seating

HAND_OVER_LENGTH = 8
HAND_OVER_MINUTES = 10


class Opening(Struct):
    room: Room
    player: Player | None
    """None if the link makes a host."""


def for_host(service: Service, code: str, token: str | None) -> str:
    with service.database.write() as db:
        return access.new_link(db, access.hosted_room(db, code, token).code, None)


def hand_over(service: Service, code: str, token: str | None, player: int) -> str:
    """A code that is short enough to type, so it works once and not for long."""
    with service.database.write() as db:
        room = access.hosted_room(db, code, token)
        find_player(db, room.code, player)
        secret = access.new_code(HAND_OVER_LENGTH)
        expires_at = service.clock() + 60 * HAND_OVER_MINUTES
        rooms.add_link(db, Link(access.token_hash(secret), room.code, player, expires_at))
        return secret


def look(service: Service, secret: str) -> Opening:
    """Changes nothing, since mail programs open links by themselves."""
    with service.database.read() as db:
        link = _find(service, db, secret)
        player = None if link.player is None else find_player(db, link.room, link.player)
        return Opening(access.find_room(db, link.room), player)


def follow(service: Service, secret: str, token: str) -> str:
    """A player's other devices lose the seat. Gives the room's code."""
    with changing_seat(service, look(service, secret).room.code) as (host, touched):
        db, room = host.db, host.room
        link = _find(service, db, secret)
        member = access.role_in(access.credentials(db, token), room.code)
        if link.player is None:
            if not (member and member.host):
                rooms.add_credential(
                    db, Credential(access.token_hash(token), room.code, "host", None)
                )
        elif not member or member.player != link.player:
            if member and member.player is not None:
                raise Conflict(
                    "This browser is already another player in this room. Use a private tab or "
                    "another device, or ask the host to let you share a seat."
                )
            rooms.drop_credentials(db, link.player)
            player = find_player(db, room.code, link.player)
            lobby.admit(service, db, room, token, player)
            if player.absent and room.started_at is not None:
                seating.seat_latecomer(service, db, room, player.id, player.wish)
            if place := tables.latest_place(db, player.id):
                touched.add(place.table_id)
        if link.expires_at is not None:
            rooms.drop_link(db, link.token_hash)
    return room.code


def is_held(service: Service, code: str, token: str, player: int) -> bool:
    with service.database.read() as db:
        member = access.role_in(access.credentials(db, token), code)
    return member is not None and member.player == player


def _find(service: Service, db: Connection, secret: str) -> Link:
    link = rooms.link(db, access.token_hash(secret))
    if link is None or (link.expires_at is not None and link.expires_at < service.clock()):
        raise WrongCode(
            "That link or code is wrong, used or out of date. Ask your host for a new one."
        )
    return link
