"""Ranks the round's people, or its teams, once every table has finished."""

from itertools import groupby
from typing import NamedTuple

from shiproom.engine.messages import N_, _, listed, ngettext
from shiproom.engine.pages import Region
from shiproom.engine.teaching import Lane
from shiproom.rooms.overview.broadcast import Broadcast
from shiproom.web.rendering.rooms import parts
from shiproom.web.rendering.rooms.parts import RoomContext
from shiproom.web.rendering.rooms.projector.heats import Heat

_PLACES = N_("First place"), N_("Second place"), N_("Third place")
_MOST_ON_A_STEP = 3


class Medallist(NamedTuple):
    name: str
    note: str


class Step(NamedTuple):
    place: int
    label: str
    medallists: tuple[Medallist, ...]
    figure: str


class Podium(Region, frozen=True):
    steps: tuple[Step, ...] = ()
    notes: tuple[str, ...] = ()
    festive: bool = False


class _Entry(NamedTuple):
    heat: Heat
    seat: int
    lane: Lane


def podium(context: RoomContext, broadcast: Broadcast, heats: list[Heat]) -> Podium:
    ranked = [
        _Entry(heat, seat, lane)
        for heat in heats
        for seat, lane in enumerate(heat.race.lanes)
        if lane.merit
    ]
    ranked.sort(key=lambda one: one.lane.merit, reverse=True)
    rehearsal = context.room.kind == "rehearsal"
    placed = _places([one for one in ranked if rehearsal or _is_earned(one, broadcast)])
    if not placed:
        return Podium("podium")
    notes = []
    if placed != _places(ranked):
        notes.append(_("Seats that bots played take no place."))
    if any(one.summary.table.ended_by for one in heats):
        notes.append(_("Games that were stopped early count as they stood."))
    if len(heats) > 1 and context.room.seed is None:
        notes.append(_("Each table had its own luck."))
    if any(one.rematch for one in context.latest):
        notes.append(_("Rematches do not count."))
    best = placed[1][0].heat
    lost = best.team and not (best.summary.result and best.summary.result.winners)
    steps = tuple(_step(place, entries) for place, entries in placed.items())
    return Podium("podium", steps, (*notes,), festive=not lost)


def _is_earned(entry: _Entry, broadcast: Broadcast) -> bool:
    seats = broadcast.earned.get(entry.heat.summary.table.id, set())
    return bool(seats) if entry.heat.team else entry.seat in seats


def _places(ranked: list[_Entry]) -> dict[int, list[_Entry]]:
    """Equals share a place, and use up the next: two firsts are followed by a third."""
    placed, place = {}, 1
    for _merit, equals in groupby(ranked, key=lambda one: one.lane.merit):
        if place > len(_PLACES):
            break
        placed[place] = list(equals)
        place += len(placed[place])
    return placed


def _step(place: int, entries: list[_Entry]) -> Step:
    medallists = [_medallist(one, alone=len(entries) == 1) for one in entries]
    if (count := len(entries)) > _MOST_ON_A_STEP:
        name = ngettext("{n} player", "{n} players", count)
        if entries[0].heat.team:
            name = ngettext("{n} team", "{n} teams", count)
        numbers = [str(number) for number in sorted({one.heat.number for one in entries})]
        tables = ngettext("Table {list}", "Tables {list}", len(numbers), list=listed(numbers))
        medallists = [Medallist(name, tables)]
    return Step(place, _(_PLACES[place - 1]), (*medallists,), entries[0].lane.figure)


def _medallist(entry: _Entry, alone: bool) -> Medallist:
    heat, table = entry.heat, parts.table_name(entry.heat.summary)
    if heat.team:
        return Medallist(table, heat.team if alone else heat.team_size)
    return Medallist(heat.names[entry.seat], table)
