"""Decides who may see what would spoil a game: its card backs, and its pack's files.

Whoever plays alone is the host of a room of one, and can end it. That must open nothing which a
class or the server's host key is keeping.
"""

from msgspec import Struct
from sqlalchemy import Connection

from shiproom.engine.messages import _
from shiproom.people.callers import Caller
from shiproom.people.codes import find_room
from shiproom.store.queries import rooms
from shiproom.store.records import Room


class Access(Struct, frozen=True):
    open: bool = False
    kept: str = ""
    """Says why ending the room opens nothing. It is empty if that is all it takes."""


def to_backs(db: Connection, caller: Caller, room: Room) -> Access:
    """Checks no membership. A room's end opens them, unless something else is keeping them."""
    kept = _kept_in(db, caller, room)
    return Access(room.ended_at is not None and not kept, kept)


def to_files(db: Connection, caller: Caller, room: Room) -> Access:
    """Is for the room's host. A game that was begun from a class never gives away its files."""
    if room.parent and not _hosts(db, caller, room.parent):
        return Access(kept=_("They belong to the host of room {code}.", code=room.parent))
    return to_backs(db, caller, room)


def kept_from(db: Connection, caller: Caller, game: str) -> str:
    """Says why the caller counts as no host of this game's packs. It is empty for a host."""
    return _in_class(db, caller, game) or _without_key(caller)


def _kept_in(db: Connection, caller: Caller, room: Room) -> str:
    if not room.single_player:
        # A co-host needs no key. A student may have made the room just to end it.
        return _in_class(db, caller, room.game) if _hosts(db, caller, room.code) else ""
    parent = rooms.room(db, room.parent) if room.parent else None
    if parent and parent.ended_at is None:
        return _(
            "This game was begun from room {code}, which its host has not ended yet.",
            code=parent.code,
        )
    return kept_from(db, caller, room.game)


def _in_class(db: Connection, caller: Caller, game: str) -> str:
    if caller.key == "shown":
        return ""
    held = [(find_room(db, code), one) for code, one in sorted(caller.memberships(db).items())]
    classes = [
        room.code
        for room, member in held
        if not member.host and room.game == game and room.ended_at is None
    ]
    # Anybody can make a room where there is no key, so a host is one whom others have joined.
    if not classes or any(
        player.id != member.player
        for room, member in held
        if member.host and not room.single_player
        for player in rooms.players(db, room.code)
    ):
        return ""
    return _("You are a player in room {code}, which its host has not ended yet.", code=classes[0])


def _without_key(caller: Caller) -> str:
    if caller.key != "missing":
        return ""
    return _("This server has a host key, and nobody has entered it in this browser.")


def _hosts(db: Connection, caller: Caller, code: str) -> bool:
    member = caller.memberships(db).get(code)
    return member is not None and member.host
