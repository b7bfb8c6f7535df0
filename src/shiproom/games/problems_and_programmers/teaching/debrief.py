"""Puts a table's debrief together."""

from collections.abc import Sequence

from shiproom.engine.teaching.debrief import Chart, Debrief, Finding, Listing, Record
from shiproom.games.problems_and_programmers.teaching import (
    charts,
    listings,
    on_code,
    on_documents,
    on_team,
    reading,
)
from shiproom.games.problems_and_programmers.teaching.luck import luck
from shiproom.games.problems_and_programmers.teaching.story import Story, bugs
from shiproom.games.problems_and_programmers.teaching.telling import YOU, named

MOST_FINDINGS_A_SEAT = 5

FIGURES = {
    "score": "Score",
    "documents": "Requirements and design cards",
    "unclear": "Unclear documents kept",
    "began_coding": "Round in which coding began",
    "team": "Largest team",
    "written": "Code cards written",
    "rushed": "Code rushed (%)",
    "inspected": "Code inspected (%)",
    "problems": "Problems suffered",
    "lost": "Code cards lost to problems",
    "ruined": "Code cards ruined by nasty bugs",
    "held": "Code cards at the end",
    "rewritten": "Code cards rewritten",
    "extra_fixes": "Extra fixes for buried bugs",
    "failed": "Failed deliveries",
    "bugs_found": "Bugs found by inspection",
    "bugs_left": "Bugs left in the code",
    "bugs_shipped": "Bugs shipped",
}


def debrief(record: Record) -> Debrief:
    stories = reading.stories(record)
    return Debrief(
        _findings(record, stories),
        _parts(record, stories),
        luck(record, stories),
        [_figures(record, story) for story in stories],
    )


def _findings(record: Record, stories: Sequence[Story]) -> list[Finding]:
    weighed = []
    for story in stories:
        own = [
            (told.weight, Finding(told.lesson, story.seat, told.text, to_you.text))
            for topic in (on_documents, on_code, on_team)
            for told, to_you in zip(
                topic.points(record, story, named(story.name)),
                topic.points(record, story, YOU),
                strict=True,
            )
        ]
        weighed += sorted(own, key=lambda one: -one[0])[:MOST_FINDINGS_A_SEAT]
    weighed.sort(key=lambda one: -one[0])
    return [*on_documents.contrast(record, stories), *(finding for _, finding in weighed)]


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


def _figures(record: Record, story: Story) -> dict[str, float | None]:
    shown, shipped = record.secrets_open, story.shipped()
    return {
        "score": record.result.scores[story.seat],
        "documents": story.document_count(),
        "unclear": story.unclear(),
        "began_coding": story.began_coding,
        "team": story.largest_team,
        "written": story.written,
        "rushed": _percent(story.rushed, story.written),
        "inspected": _percent(len(story.inspected), story.laid_face_down),
        "problems": len(story.blows),
        "lost": len(story.lost),
        "ruined": len(story.ruined),
        "held": story.held,
        "rewritten": len(story.rewritten),
        "extra_fixes": story.extra_fixes,
        "failed": sum(one.event.verdict != "accepted" for one in story.handovers),
        "bugs_found": bugs(story.inspected),
        "bugs_left": bugs(story.final) if shown else None,
        "bugs_shipped": bugs(shipped) if shown and shipped else None,
    }


def _percent(part: int, whole: int) -> int | None:
    return round(100 * part / whole) if whole else None
