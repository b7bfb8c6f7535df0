"""The debrief's phrases."""

from shiproom.engine.teaching.debrief import Finding
from shiproom.engine.words import count, listed
from shiproom.games.find_the_bug.teaching.history import Manager, Verdict

Weighed = tuple[float, Finding]
"""A weight is about the points that were at stake."""

_MOST_NAMES = 3


def told(lesson: str, manager: Manager, weight: float, rest: str) -> Weighed:
    """`rest` has to read well after both subjects: the past tense, and no pronoun for them."""
    return weight, Finding(lesson, manager.seat, f"{manager.name} {rest}", f"You {rest}")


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
