"""The debrief's phrases."""

from shiproom.engine.words import count, listed
from shiproom.games.find_the_bug.teaching.history import Verdict

_MOST_NAMES = 3


def points(number: int) -> str:
    return count(number, "point")


def projects(verdicts: list[Verdict]) -> str:
    if len(verdicts) > _MOST_NAMES:
        return f"{len(verdicts)} projects"
    return listed(one.name for one in verdicts)


def against_goal(verdict: Verdict) -> str:
    if not (quality := verdict.found.results.quality):
        return "met its quality goal"
    return f"{'beat' if quality > 0 else 'missed'} its quality goal by {abs(quality)}"
