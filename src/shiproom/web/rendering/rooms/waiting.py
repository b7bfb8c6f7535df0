"""A player waits here for the start, or picks a table to watch after it."""

from shiproom.engine.game import Game
from shiproom.engine.messages import _, isolated, ngettext, sentences
from shiproom.engine.pages import Region, ViewModel
from shiproom.rooms.overview import TableSummary
from shiproom.tables.seating import MOST_IN_A_SEAT
from shiproom.web.rendering.rooms.frame import RoomPage
from shiproom.web.rendering.rooms.parts import People, RoomContext, seated_names

_MOST_NAMES = 24


class Neighbours(ViewModel, frozen=True):
    code: str
    label: str
    wish: int | None


class Welcome(Region, frozen=True):
    path: str
    game: Game
    title: str
    greeting: str
    message: str
    status: str
    can_answer: bool
    neighbours: Neighbours | None


class Company(Region, frozen=True):
    """Lists the people who want the reader's table, or else the latest to have come."""

    table: str
    people: People
    crowded: str
    head_count: str


class OpenTable(ViewModel, frozen=True):
    path: str
    id: str
    name: str
    people: str
    label: str
    bots: tuple[tuple[int, str], ...]
    """Each seat that the reader may take over, with its button's label."""


class OpenTables(Region, frozen=True):
    tables: tuple[OpenTable, ...]


def waiting_page(context: RoomContext) -> RoomPage:
    room, view = context.room, context.view
    me = next(one for one in view.players if one.id == view.member.player)
    status: str
    others: Region
    if room.started_at:
        status = _(
            "Play began before you came, so you have a watching place. Pick a table. The host can "
            "also give you a seat to share."
        )
        others = OpenTables("people", tuple(_open_table(context, one) for one in context.latest))
    else:
        status, others = _until_the_start(me.wish), _company(context, me.wish)
    seats = _("All pick the same table number. It has {number} seats.", number=room.table_size)
    message = _("<b>From your host:</b> {message}", message=isolated(room.message or ""))
    welcome = Welcome(
        "welcome",
        context.path,
        context.game,
        context.title,
        _("You’re in, {name}", name=isolated(me.label)),
        message if room.message else "",
        status,
        can_answer=any(one.table.over for one in view.tables),
        neighbours=None if room.started_at else Neighbours(room.code, seats, me.wish),
    )
    return RoomPage(context.title, context.path, (welcome, others), classes="narrow")


def _until_the_start(wish: int | None) -> str:
    opens = _("The game opens by itself when your host starts it.")
    if wish:
        opens = _(
            "The game opens by itself when your host starts it, and you will sit at "
            "<b>table {number}</b>.",
            number=wish,
        )
    return sentences(opens, _("It explains each step as you go."))


def _company(context: RoomContext, wish: int | None) -> Company:
    players, size = context.view.players, context.room.table_size
    count = ngettext("{n} player in the room", "{n} players in the room", len(players))
    if not wish:
        return Company("people", "", context.people(players[-_MOST_NAMES:]), "", count)
    company, crowded = [one for one in players if one.wish == wish], ""
    if len(company) > MOST_IN_A_SEAT * size:
        crowded = _(
            "That is more than its {number} seats, so some will share one, and the last to come "
            "will sit elsewhere.",
            number=size,
        )
    elif len(company) > size:
        crowded = _("That is more than its {number} seats, so some will share one.", number=size)
    table = _("At table {number}", number=wish)
    return Company("people", table, context.people(company), crowded, count)


def _open_table(context: RoomContext, one: TableSummary) -> OpenTable:
    name, over = context.table_name(one), one.table.over
    bots = tuple(
        (number, _("Take over from {name}", name=seat.label))
        for number, seat in enumerate(one.occupants)
        if not seat.people and not over
    )
    if over:
        name = _("{table} · over", table=name)
    label = _("Result") if over else _("Watch")
    return OpenTable(context.path, one.table.id, name, seated_names(one), label, bots)
