"""What a match shows. A weight is about the code cards that were at stake."""

from collections.abc import Iterator, Sequence
from functools import partial

from shiproom.engine.teaching.debrief import Finding, Record
from shiproom.engine.teaching.findings import Findings, Point, Voice
from shiproom.games.problems_and_programmers.teaching.findings import code, documents, team
from shiproom.games.problems_and_programmers.teaching.history import Story

_MOST_A_SEAT = 5


def findings(record: Record, stories: Sequence[Story]) -> list[Finding]:
    found = Findings()
    found.about_the_table(documents.contrast(record, stories))
    for story in stories:
        found.about(story.seat, story.name, partial(_points, record, story), _MOST_A_SEAT)
    return found.ranked()


def _points(record: Record, story: Story, voice: Voice) -> Iterator[Point]:
    for topic in (documents, code, team):
        yield from topic.points(record, story, voice)
