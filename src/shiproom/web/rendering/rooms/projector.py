"""The projector is for the whole room: it shows no secret, and singles nobody out as slow."""

from typing import NamedTuple

from shiproom.engine.messages import _, isolated
from shiproom.engine.pages import Region, ViewModel
from shiproom.rooms import seating_plan
from shiproom.rooms.overview import TableSummary
from shiproom.web.invitation import Invitation
from shiproom.web.rendering.rooms import parts
from shiproom.web.rendering.rooms.frame import RoomPage
from shiproom.web.rendering.rooms.parts import Meter, People, RoomContext, WayIn


class Score(NamedTuple):
    id: str
    names: str
    score: str


class Standing(ViewModel, frozen=True):
    id: str
    name: str
    over: bool
    text: str
    meter: Meter
    scores: tuple[Score, ...]


class Standings(ViewModel, frozen=True):
    size: str
    label: str
    tables: tuple[Standing, ...]


class Gathering(ViewModel, frozen=True):
    local_only: bool
    way_in: WayIn
    crowd: bool
    head_count: str
    people: People


class Stage(Region, frozen=True, kw_only=True):
    path: str
    game: str
    heading: str
    way_in: WayIn
    message: str | None
    content: Standings | Gathering
    started: bool
    can_start: bool
    paused: bool
    finished: bool
    seconds_left: int | None
    figures: str


def projector_page(context: RoomContext, invitation: Invitation) -> RoomPage:
    room, title, left = context.room, context.game.about.title, context.view.seconds_left
    figure = context.game.teaching.figures["score"].lower()
    with_round = _("{game} · Round {number}", game=title, number=room.round)
    stage = Stage(
        "stage",
        path=context.path,
        game=room.game,
        heading=with_round if room.round > 1 else title,
        way_in=context.way_in(invitation),
        message=room.message,
        content=_standings(context, figure) if room.started_at else _gathering(context, invitation),
        started=bool(room.started_at),
        can_start=not room.started_at and bool(seating_plan.for_start(room, context.view.players)),
        paused=bool(room.paused_at),
        finished=all(one.table.over for one in context.latest),
        seconds_left=None if left is None else round(left),
        figures=_("Figures: {figure}", figure=figure),
    )
    title, path = _("Projector · {game}", game=title), f"{context.path}/projector"
    return RoomPage(title, path, stage, "projector.css", full_screen=True)


def _gathering(context: RoomContext, invitation: Invitation) -> Gathering:
    view, count = context.view, context.head_count()
    if view.absent:
        count = _("{players}, {number} to come", players=count, number=len(view.absent))
    local_only = invitation.local_only and context.room.kind != "rehearsal"
    people = context.people(reversed(view.players))
    return Gathering(local_only, context.way_in(invitation), len(view.players) > 40, count, people)


def _standings(context: RoomContext, figure: str) -> Standings:
    size = "few" if len(context.latest) <= 6 else "some" if len(context.latest) <= 12 else "many"
    tables = tuple(
        Standing(
            one.table.id,
            context.table_name(one),
            one.table.over,
            context.standing(one),
            parts.meter(one),
            _scores(one, context.game.about.cooperative, best_only=size == "many"),
        )
        for one in context.latest
    )
    return Standings(size, _("Standings, in {figure}", figure=figure), tables)


def _scores(one: TableSummary, cooperative: bool, best_only: bool) -> tuple[Score, ...]:
    if cooperative:
        return (Score("", parts.seated_names(one) or _("Bots"), parts.score(one, 0)),)
    scores, lines = parts.scores(one), []
    for seat in sorted(range(len(scores)), key=lambda seat: -scores[seat]):
        name = isolated(one.occupants[seat].label)
        if best_only and scores.count(scores[seat]) > 1:
            name = _("{name} and others", name=name)
        lines.append(Score(f"line-{one.table.id}-{seat}", name, parts.score(one, seat)))
    return tuple(lines[:1] if best_only else lines)
