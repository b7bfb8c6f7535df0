"""Making, joining and starting a room."""

import hmac
from collections.abc import Mapping

from msgspec import Struct
from sqlalchemy import Connection

from shiproom.bots import find_policy
from shiproom.engine.match import Setup
from shiproom.engine.packs import default_pack
from shiproom.rooms import access, names, seating
from shiproom.rooms.errors import Conflict, NotAllowed
from shiproom.rooms.service import Service
from shiproom.rooms.stored import StoredTable
from shiproom.store import rooms, tables
from shiproom.store.records import Credential, Room


class Plan(Struct, frozen=True):
    game: str
    table_size: int
    options: Mapping[str, object] | None = None
    seed: str | None = None
    bot: str = "normal"


def make_room(service: Service, token: str, plan: Plan) -> str:
    """The holder of `token` becomes its host. Gives the join code."""
    with service.database.write() as db:
        return _add_room(service, db, token, plan, solo=False).code


def play_solo(service: Service, token: str, plan: Plan) -> str:
    """A room of one, which nobody can join, started at once. Gives the table's id."""
    with service.database.write() as db:
        room = _add_room(service, db, token, plan, solo=True)
        _add_player(service, db, room, token, "Player")
        [table_id] = _seat_everybody(service, db, room)
    service.publish(table_id)
    return table_id


def join(service: Service, typed_code: str, token: str, name: str) -> str:
    """Joining again with the same token changes nothing. Gives the room's code."""
    with service.database.write() as db:
        room = joinable_room(db, typed_code)
        already = access.role_in(access.credentials(db, token), room.code)
        if already is None or already.player is None:
            _add_player(service, db, room, token, names.check_name(name))
    service.publish(room.code)
    return room.code


def start(service: Service, typed_code: str, token: str | None) -> list[str]:
    """Gives the tables' ids, and the same ones if it is asked again."""
    with service.database.write() as db:
        room = access.hosted_room(db, typed_code, token)
        if room.started_at is None:
            ids = _seat_everybody(service, db, room)
        else:
            ids = [table.id for table in tables.in_room(db, room.code) if not table.follows]
    service.publish(room.code)
    return ids


def end_room(service: Service, typed_code: str, token: str | None) -> str:
    """Ends every table, with no rematch to come. Games may then show what would spoil one."""
    with service.database.write() as db:
        room = access.hosted_room(db, typed_code, token)
        if room.started_at is None:
            raise Conflict("This room has not started.")
        rows = tables.in_room(db, room.code)
        for row in rows:
            StoredTable(service, db, row).end()
        rooms.change_room(db, room.code, ended_at=room.ended_at or service.clock())
    for topic in (room.code, *(row.id for row in rows)):
        service.publish(topic)
    return room.code


def pick_address(service: Service, typed_code: str, token: str | None, address: str) -> None:
    with service.database.write() as db:
        room = access.hosted_room(db, typed_code, token)
        rooms.change_room(db, room.code, address=address, reached_at=None)
    service.publish(room.code)


def note_reached(service: Service, room: Room) -> None:
    """Another device has opened the join link, so the network lets phones through."""
    if room.reached_at is None:
        with service.database.write() as db:
            rooms.change_room(db, room.code, reached_at=service.clock())
        service.publish(room.code)


def joinable_room(db: Connection, typed_code: str) -> Room:
    room = access.find_room(db, typed_code)
    if room.solo:
        raise NotAllowed("That is somebody's game against bots, which nobody else can join.")
    return room


def _add_room(service: Service, db: Connection, token: str, plan: Plan, solo: bool) -> Room:
    pack = default_pack(plan.game)
    setup = Setup(pack, plan.table_size, plan.options)
    find_policy(pack.game, plan.bot)
    code = _free_code(db)
    seed = None
    if plan.seed is not None:
        typed = plan.seed.encode(errors="backslashreplace")
        seed = hmac.new(rooms.secret(db).encode(), typed, "sha256").hexdigest()
    room = Room(
        code=code,
        game=plan.game,
        pack=pack.digest,
        options=setup.options,
        table_size=plan.table_size,
        bot=plan.bot,
        seed=seed,
        solo=solo,
        created_at=service.clock(),
    )
    rooms.keep_pack(db, pack.digest, pack.files)
    rooms.add_room(db, room)
    rooms.add_credential(db, Credential(access.token_hash(token), code, "host", None))
    return room


def add_solo_room(service: Service, db: Connection, token: str, like: Room) -> tuple[Room, int]:
    """A started room of one with `like`'s pack and options, and no table yet. Gives its player too."""
    now = service.clock()
    room = Room(
        _free_code(db),
        like.game,
        like.pack,
        like.options,
        like.table_size,
        like.bot,
        None,
        True,
        now,
        started_at=now,
        purpose=like.purpose if like.solo else None,
        parent=like.parent if like.solo else like.code,
    )
    rooms.add_room(db, room)
    rooms.add_credential(db, Credential(access.token_hash(token), room.code, "host", None))
    return room, _add_player(service, db, room, token, "Player")


def _free_code(db: Connection) -> str:
    while rooms.room(db, code := access.new_code()):
        pass
    return code


def _add_player(service: Service, db: Connection, room: Room, token: str, name: str) -> int:
    label = names.distinct_label(name, [player.label for player in rooms.everybody(db, room.code)])
    player = rooms.add_player(db, room.code, name, label, service.clock())
    rooms.add_credential(db, Credential(access.token_hash(token), room.code, "player", player))
    return player


def _seat_everybody(service: Service, db: Connection, room: Room) -> list[str]:
    players = [player.id for player in rooms.players(db, room.code)]
    if not players:
        raise Conflict("Nobody has joined yet. A room needs one player to start.")
    rooms.change_room(db, room.code, started_at=service.clock())
    return [
        seating.open_table(service, db, room, number, people)
        for number, people in enumerate(seating.spread(players, room.table_size), start=1)
    ]
