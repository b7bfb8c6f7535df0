"""The projector is for the whole room: it shows no secret, and singles nobody out as slow."""

from typing import NamedTuple

from shiproom.engine.messages import _, isolated
from shiproom.engine.pages import Region, ViewModel
from shiproom.rooms.overview import TableSummary
from shiproom.tables.occupants import nameless
from shiproom.web.invitation import Invitation
from shiproom.web.rendering.lists import RegionList
from shiproom.web.rendering.rooms import access, parts
from shiproom.web.rendering.rooms.frame import RoomPage
from shiproom.web.rendering.rooms.parts import Meter, People, RoomContext, WayIn


class Score(NamedTuple):
    id: str
    names: str
    score: str


class Standing(Region, frozen=True):
    name: str
    over: bool
    text: str
    meter: Meter
    scores: tuple[Score, ...]


class Standings(RegionList, frozen=True):
    size: str
    label: str


class Gathering(ViewModel, frozen=True):
    local_only: bool
    way_in: WayIn
    crowd: bool
    head_count: str
    people: People


class Heading(Region, frozen=True):
    text: str
    way_in: WayIn | None
    started: bool
    paused: bool
    finished: bool
    seconds_left: int | None


class Middle(Region, frozen=True):
    notes: tuple[str, ...]
    parts: tuple[ViewModel | None, ...]


class Exits(Region, frozen=True):
    path: str
    briefing: str
    figures: str
    """It is empty before the start."""
    can_start: bool
    finished: bool


class Stage(ViewModel, frozen=True):
    regions: tuple[Region, ...]


def projector_page(context: RoomContext, invitation: Invitation) -> RoomPage:
    room, view, title = context.room, context.view, context.game.about.title
    figure = context.game.teaching.figures["score"].lower()
    started, finished = bool(room.started_at), not context.playing
    coming_back = len(view.released)
    gathering = not started or 2 * coming_back > len(view.players)
    heading = Heading(
        "heading",
        _heading(context),
        None if gathering or (room.locked and not coming_back) else context.way_in(invitation),
        started,
        bool(room.paused_at) and not finished,
        finished,
        None if view.seconds_left is None else round(view.seconds_left),
    )
    again = _("Lost the game? Scan the code, and type the same name as before.")
    middle = Middle(
        "middle",
        tuple(filter(None, (room.message, again if coming_back else None))),
        (
            access.new_address(context, invitation),
            _gathering(context, invitation, coming_back) if gathering else None,
        ),
    )
    exits = Exits(
        "exits",
        context.path,
        f"/games/{room.game}/briefing?room={room.code}",
        _("Figures: {figure}", figure=figure) if started else "",
        not started and bool(context.plan()),
        finished,
    )
    tables = [] if gathering else context.latest
    stage = Stage((heading, middle, _standings(context, tables, figure), exits))
    title, path = _("Projector · {game}", game=title), f"{context.path}/projector"
    return RoomPage(title, path, stage, "projector.css", full_screen=True)


def _heading(context: RoomContext) -> str:
    room, text = context.room, context.game.about.title
    if room.name:
        text = _("{name} · {game}", name=isolated(room.name), game=text)
    return _("{game} · Round {number}", game=text, number=room.round) if room.round > 1 else text


def _gathering(context: RoomContext, invitation: Invitation, coming_back: int) -> Gathering:
    view, count = context.view, context.head_count()
    here = [one for one in view.players if one.id not in view.released]
    if to_come := coming_back or len(view.absent):
        count = _("{players}, {number} to come", players=count, number=to_come)
    if context.room.locked:
        count = _("{players}. The room is locked.", players=count)
    local_only = invitation.local_only and context.room.kind != "rehearsal"
    people = context.people([] if context.room.names_hidden else reversed(here))
    return Gathering(local_only, context.way_in(invitation), len(here) > 40, count, people)


def _standings(context: RoomContext, tables: list[TableSummary], figure: str) -> Standings:
    size = "few" if len(tables) <= 6 else "some" if len(tables) <= 12 else "many"
    items = tuple(
        Standing(
            f"table-{one.table.id}",
            parts.table_name(one),
            one.table.over,
            context.standing(one),
            parts.meter(one),
            _scores(context, one, best_only=size == "many"),
        )
        for one in tables
    )
    return Standings("standings", items, size, _("Standings, in {figure}", figure=figure))


def _scores(context: RoomContext, one: TableSummary, best_only: bool) -> tuple[Score, ...]:
    hidden = context.room.names_hidden
    if context.game.about.cooperative:
        names = parts.seated_names(one)
        team = _("The team") if names and hidden else names or _("Bots")
        return (Score("", team, parts.score(one, 0)),)
    scores, lines = parts.scores(one), []
    occupants = nameless(one.occupants) if hidden else one.occupants
    for seat in sorted(range(len(scores)), key=lambda seat: -scores[seat]):
        name = isolated(occupants[seat].label)
        if best_only and scores.count(scores[seat]) > 1:
            name = _("{name} and others", name=name)
        lines.append(Score(f"line-{one.table.id}-{seat}", name, parts.score(one, seat)))
    return tuple(lines[:1] if best_only else lines)
