"""Making, joining, starting and ending a room."""

import hmac
from collections.abc import Mapping

from msgspec import Struct
from sqlalchemy import Connection

from shiproom.bots import find_policy
from shiproom.engine.errors import BadSetup
from shiproom.engine.match import Setup
from shiproom.engine.registry import find_game
from shiproom.people import access, names
from shiproom.rooms import rounds, uploads
from shiproom.rooms.hosting import Hosting, hosting
from shiproom.service import Service
from shiproom.service.errors import Conflict, NotAllowed
from shiproom.store import packs, rooms, tables
from shiproom.store.records import Credential, Player, Room
from shiproom.tables import pace, seating

MOST_PLAYERS = 1000


class Plan(Struct, frozen=True):
    game: str
    table_size: int
    options: Mapping[str, object] | None = None
    seed: str | None = None
    bot: str = "normal"
    minutes: int | None = None
    turn_seconds: int | None = None
    rehearsal: bool = False
    pack: str | None = None
    """The name of one on the caller's shelf. None is the standard pack."""


def make_room(service: Service, token: str, plan: Plan) -> str:
    """The holder of `token` becomes its host. Gives the join code."""
    with service.database.write() as db:
        return _add_room(service, db, token, plan, solo=False).code


def play_solo(service: Service, token: str, plan: Plan) -> str:
    """A room of one, which nobody can join, started at once. Gives the table's id."""
    with service.database.write() as db:
        room = _add_room(service, db, token, plan, solo=True)
        add_player(service, db, room, token, "Player")
        [table_id] = rounds.first_round(Hosting(service, db, room))
    service.publish(table_id)
    return table_id


def join(
    service: Service,
    typed_code: str,
    token: str,
    name: str,
    table: int | None = None,
    take_seat: bool = False,
) -> str:
    """Joining again with the same token makes no second player. Gives the room's code.

    `table` is the number of the one to sit at. After the start, `take_seat` replaces a bot.
    """
    seated_at = None
    with service.database.write() as db:
        room = joinable_room(db, typed_code)
        already = access.role_in(access.credentials(db, token), room.code)
        player = already.player if already else None
        if player is None:
            player = _arrive(service, db, room, token, names.check_name(name))
        if check_table(table):
            rooms.change_player(db, player, wish=table)
        if take_seat and room.started_at is not None and not tables.latest_place(db, player):
            wish = next(one.wish for one in rooms.players(db, room.code) if one.id == player)
            seated_at = seating.seat_latecomer(service, db, room, player, wish)
    for topic in filter(None, (room.code, seated_at)):
        service.publish(topic)
    return room.code


def start(service: Service, typed_code: str, token: str | None) -> list[str]:
    """Gives the tables' ids, and the same ones if it is asked again."""
    with hosting(service, typed_code, token) as host:
        if host.room.started_at is None:
            return rounds.first_round(host)
        rows = tables.in_room(host.db, host.room.code)
        return [row.id for row in rows if row.round == 1 and not row.follows]


def end_room(service: Service, code: str, token: str | None) -> str:
    """Ends every table, with no rematch to come. Games may then show what would spoil one."""
    with hosting(service, code, token) as host:
        if host.room.started_at is None:
            raise Conflict("This room has not started.")
        rounds.end_tables(host)
        host.change(ended_at=host.room.ended_at or host.now)
    return host.room.code


def check_table(number: int | None) -> int | None:
    if number is not None and not 1 <= number <= seating.HIGHEST_TABLE:
        raise BadSetup(f"Tables are numbered from 1 to {seating.HIGHEST_TABLE}, not {number}.")
    return number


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
    game = find_game(plan.game)
    pack = uploads.find(db, token, plan.pack or game.id)
    if pack.game is not game:
        raise BadSetup(f"That is a pack for {pack.game.about.title}.")
    setup = Setup(pack, plan.table_size, plan.options)
    find_policy(pack, plan.bot)
    code = _free_code(service, db)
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
        purpose="rehearsal" if plan.rehearsal and not solo else None,
        minutes=pace.check_minutes(plan.minutes),
        turn_seconds=pace.check_turn_seconds(plan.turn_seconds),
    )
    packs.keep(db, pack.digest, pack.files)
    rooms.add_room(db, room)
    rooms.add_credential(db, Credential(access.token_hash(token), code, "host", None))
    return room


def add_solo_room(service: Service, db: Connection, token: str, like: Room) -> tuple[Room, int]:
    """A started room of one, with `like`'s pack and options and no table. Gives its player too."""
    now = service.clock()
    room = Room(
        _free_code(service, db),
        like.game,
        like.pack,
        like.options,
        like.table_size,
        like.bot,
        None,
        True,
        now,
        started_at=now,
        parent=like.parent if like.solo else like.code,
    )
    rooms.add_room(db, room)
    rooms.add_credential(db, Credential(access.token_hash(token), room.code, "host", None))
    return room, add_player(service, db, room, token, "Player")


def _free_code(service: Service, db: Connection) -> str:
    if rooms.count_rooms(db) >= service.most_rooms:
        raise Conflict("This server holds as many rooms as it may. Tell whoever runs it.")
    while rooms.room(db, code := access.new_code()):
        pass
    return code


def add_player(service: Service, db: Connection, room: Room, token: str, name: str) -> int:
    everybody = rooms.everybody(db, room.code)
    if len(everybody) >= MOST_PLAYERS:
        raise Conflict(f"This room is full: it has had {MOST_PLAYERS} people.")
    label = names.distinct_label(name, [player.label for player in everybody])
    player = rooms.add_player(db, room.code, name, label, service.clock())
    rooms.add_credential(db, Credential(access.token_hash(token), room.code, "player", player))
    return player


def admit(service: Service, db: Connection, room: Room, token: str, player: Player) -> None:
    """The token becomes a player whom the room already knows."""
    rooms.add_credential(db, Credential(access.token_hash(token), room.code, "player", player.id))
    if player.absent:
        rooms.change_player(db, player.id, absent=False, joined_at=service.clock())


def _arrive(service: Service, db: Connection, room: Room, token: str, name: str) -> int:
    """A name claims its line of the roster only while nobody has, so it never takes a seat."""
    expected = [
        one
        for one in rooms.everybody(db, room.code)
        if one.absent and one.removed_at is None and names.same(one.name, name)
    ]
    if len(expected) != 1:
        return add_player(service, db, room, token, name)
    admit(service, db, room, token, expected[0])
    return expected[0].id
