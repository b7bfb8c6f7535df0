"""What a match shows. A weight is about the points that were at stake."""

from functools import partial

from shiproom.engine.teaching.debrief import Finding
from shiproom.engine.teaching.findings import Findings, Point, Voice
from shiproom.games.find_the_bug.teaching.findings import managing, steering
from shiproom.games.find_the_bug.teaching.history import History, Manager

_FINDERS = (
    managing.testing,
    managing.unfinished,
    managing.budgets,
    managing.people,
    steering.judges,
    steering.unjudged,
    steering.votes,
)


def findings(history: History) -> list[Finding]:
    found = Findings()
    for manager in history.managers:
        found.about(manager.seat, manager.name, partial(_points, history, manager))
    found.about_the_table(managing.program(history))
    return found.ranked()


def _points(history: History, manager: Manager, voice: Voice) -> list[Point]:
    return [point for find in _FINDERS for point in find(history, manager, voice)]
