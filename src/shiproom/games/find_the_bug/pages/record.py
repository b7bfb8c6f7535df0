"""Events as the log shows them: a meeting's vote, evaluation and spread of risk are one entry."""

from collections.abc import Sequence
from typing import get_args

from msgspec import Struct

from shiproom.engine.play import Event, Told
from shiproom.games.find_the_bug.events import (
    AnyEvent,
    EndTriggered,
    Evaluated,
    GoalMet,
    Reported,
    RiskSpread,
    RoundBegan,
    VotesCounted,
    Worked,
)
from shiproom.games.find_the_bug.state import Project

_KINDS: dict[type[Event], str] = {one: one.__struct_config__.tag for one in get_args(AnyEvent)}
_LATEST = 24
_SPOTLIT = {VotesCounted, GoalMet, EndTriggered}


class Entry(Struct):
    """With the layout and the names, it holds all that its line shows."""

    id: str
    kind: str
    event: Event
    spread: tuple[RiskSpread, ...] = ()
    closed: tuple[Project, ...] = ()
    """Those of its projects that have been evaluated, if that shows."""

    @property
    def seat(self) -> int | None:
        return getattr(self.event, "seat", None)


def entries(told: Sequence[Told], projects: list[Project]) -> list[Entry]:
    """An evaluation needs none of its own, since the closed project shows it."""
    found: list[Entry] = []
    closed = {place: one for place, one in enumerate(projects) if one.evaluation}
    for one in told:
        event = one.event
        if isinstance(event, RiskSpread):
            for meeting in found[-1:]:
                meeting.spread += (event,)
        elif not isinstance(event, Evaluated):
            entry = Entry(one.id, _KINDS[type(event)], event)
            if closed and isinstance(event, Worked):
                places = closed.keys() & {task.project for task in event.tasks}
                entry.closed = tuple(map(closed.__getitem__, places))
            elif isinstance(event, VotesCounted) and event.go:
                entry.closed = (projects[event.project],)
            found.append(entry)
    return found


def last(told: Sequence[Told], projects: list[Project]) -> Entry | None:
    """The latest that is no heading."""
    for index in range(len(told) - 1, -1, -1):
        if type(told[index].event) not in (RoundBegan, RiskSpread, Evaluated):
            return _entry_at(told, index, projects)
    return None


def round_begins(told: Sequence[Told]) -> int:
    for index in range(len(told) - 1, 0, -1):
        if type(told[index].event) is RoundBegan:
            return index
    return 0


def rounds(log: list[Entry]) -> list[list[Entry]]:
    """The latest first, and each with its latest entry first."""
    found: list[list[Entry]] = [[]]
    for entry in reversed(log):
        found[-1].append(entry)
        if entry.kind == "round-began":
            found.append([])
    return [one for one in found if one]


def spots(told: Sequence[Told], projects: list[Project], seat: int | None) -> list[Entry]:
    """The recent entries that this seat should not miss."""
    return [
        _entry_at(told, index, projects)
        for index in range(max(0, len(told) - _LATEST), len(told))
        if type(event := told[index].event) in _SPOTLIT
        or (type(event) is Reported and event.left and event.seat == seat)
    ]


def _entry_at(told: Sequence[Told], index: int, projects: list[Project]) -> Entry:
    end = index + 1
    while end < len(told) and type(told[end].event) in (RiskSpread, Evaluated):
        end += 1
    return entries(told[index:end], projects)[0]
