"""Events as the log shows them: a meeting's vote, evaluation and spread of risk are one entry."""

from collections.abc import Sequence
from typing import get_args

from msgspec import Struct

from shiproom.engine.game import Told
from shiproom.engine.play import Event
from shiproom.games.find_the_bug.events import (
    AnyEvent,
    Evaluated,
    Reported,
    RiskSpread,
    VotesCounted,
    Worked,
)
from shiproom.games.find_the_bug.state import Project

_KINDS: dict[type[Event], str] = {one: one.__struct_config__.tag for one in get_args(AnyEvent)}
_ROUNDS_IN_RUN = 3
"""Longer runs take fewer places among the kept parts, and longer to render again."""
_LATEST = 24
_SPOTLIT = ("votes-counted", "goal-met", "end-triggered")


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


def log(entries: list[Entry], this_round: int) -> tuple[list[Entry], list[list[Entry]]]:
    """This round, and the earlier ones in runs that stay as they are. The latest comes first."""
    rounds: list[list[Entry]] = [[]]
    for entry in reversed(entries):
        rounds[-1].append(entry)
        if entry.kind == "round-began":
            rounds.append([])
    runs: dict[int, list[Entry]] = {}
    for ago, one in enumerate(rounds[1:], 1):
        if one:
            runs.setdefault((this_round - ago) // _ROUNDS_IN_RUN, []).extend(one)
    return rounds[0], list(runs.values())


def spots(entries: list[Entry], seat: int | None) -> list[Entry]:
    """The recent entries that this seat should not miss."""
    return [
        one
        for one in entries[-_LATEST:]
        if one.kind in _SPOTLIT
        or (isinstance(one.event, Reported) and one.event.left and one.event.seat == seat)
    ]
