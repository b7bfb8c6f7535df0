"""Puts a table's debrief together."""

from collections.abc import Sequence

from shiproom.engine.teaching.debrief import Chart, Debrief, Listing, Record
from shiproom.games.problems_and_programmers.teaching import charts, listings, measures, reading
from shiproom.games.problems_and_programmers.teaching.findings import (
    findings,
)
from shiproom.games.problems_and_programmers.teaching.history import Story
from shiproom.games.problems_and_programmers.teaching.luck import luck


def debrief(record: Record) -> Debrief:
    stories = reading.stories(record)
    return Debrief(
        findings(record, stories),
        _parts(record, stories),
        luck(record, stories),
        [measures.figures(record, story) for story in stories],
    )


def _parts(record: Record, stories: Sequence[Story]) -> list[Chart | Listing]:
    parts: list[Chart | Listing] = [charts.stages(record, stories)]
    coded = any(story.written for story in stories)
    if coded:
        parts += [charts.code_held(record, stories), charts.code(stories)]
    if any(story.blows for story in stories):
        parts += [charts.doors(stories), listings.problems(record, stories)]
    if coded:
        parts.append(charts.bugs_found(record, stories))
    if any(story.final for story in stories):
        parts.append(listings.final_code(record, stories))
    return parts
