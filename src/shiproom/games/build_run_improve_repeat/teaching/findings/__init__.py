"""What a match shows. A weight is about the share of the match that a point explains."""

from functools import partial

from shiproom.engine.teaching.debrief import Finding
from shiproom.engine.teaching.findings import Findings, Point, Voice
from shiproom.games.build_run_improve_repeat.teaching.findings import buying, working
from shiproom.games.build_run_improve_repeat.teaching.history import History

_FINDERS = (
    buying.investing,
    buying.order,
    buying.reserve,
    buying.checks,
    working.pace,
    working.batches,
    working.corners,
    working.risks,
    working.rushes,
)


def findings(history: History) -> list[Finding]:
    found = Findings()
    found.about(None, "The team", partial(_points, history))
    return found.ranked()


def _points(history: History, voice: Voice) -> list[Point]:
    return [point for find in _FINDERS for point in find(history, voice)]
