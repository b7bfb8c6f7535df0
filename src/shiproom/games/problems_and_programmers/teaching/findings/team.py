"""Findings on hiring."""

from collections.abc import Iterator

from shiproom.engine.teaching.debrief import Record
from shiproom.engine.teaching.findings import Point, Voice
from shiproom.engine.words import count, listed
from shiproom.games.problems_and_programmers.teaching.history import Story
from shiproom.games.problems_and_programmers.teaching.words import (
    harm,
    limits,
    used,
)

_LESSON = "small-strong-team"


def points(record: Record, story: Story, voice: Voice) -> Iterator[Point]:
    yield from _size(record, story, voice)
    yield from _characters(record, story, voice)
    if empty := sum(not shift.team for shift in story.coding()):
        text = f"{voice.who} began {count(empty, 'turn')} of coding with no programmer to do it."
        yield Point(_LESSON, 1.5 * empty, text)


def _size(record: Record, story: Story, voice: Voice) -> Iterator[Point]:
    largest = max((shift.team for shift in story.coding()), default=0)
    start = f"{voice.who} coded with a team of up to {largest}"
    safe = min(limits(record.cards, "team", under=False), default=None)
    if blows := story.blows_on("team"):
        yield Point(_LESSON, harm(blows), f"{start}. {used(record.cards, blows, voice)}")
    elif safe is None or not story.written or not record.options["problems_per_turn"]:
        return
    elif largest > safe:
        yield Point(_LESSON, 1, f"{start}, and no problem about its size struck.")
    elif largest:
        yield Point(_LESSON, 0.4, f"{start}, too small for any problem about large teams.")


def _characters(record: Record, story: Story, voice: Voice) -> Iterator[Point]:
    blows = [blow for blow in story.blows_on("personality", "skill") if blow.hit.programmer]
    targets = dict.fromkeys(blow.hit.programmer for blow in blows)
    people = [record.cards.programmers[card] for card in targets if card]
    if people:
        trait = "personality" if all(blow.tests("personality") for blow in blows) else "skill"
        hired = listed(f"{one.name} ({trait} {getattr(one, trait)})" for one in people)
        every = all(blow.tests(trait) for blow in blows)
        what = f"their {trait}" if every else "their skill or personality"
        text = f"{voice.who} hired {hired}. {used(record.cards, blows, voice, what)}"
        yield Point(_LESSON, harm(blows), text)
