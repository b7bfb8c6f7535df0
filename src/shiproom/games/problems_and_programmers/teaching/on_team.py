"""Findings on hiring."""

from collections.abc import Iterator

from shiproom.engine.debrief import Record
from shiproom.engine.words import count, listed
from shiproom.games.problems_and_programmers.cards import Cards
from shiproom.games.problems_and_programmers.teaching.story import Story
from shiproom.games.problems_and_programmers.teaching.telling import (
    Point,
    Voice,
    harm,
    limits,
    used,
)

_LESSON = "small-strong-team"


def points(record: Record, story: Story, voice: Voice) -> Iterator[Point]:
    yield from _size(record, story, voice)
    yield from _characters(record.cards, story, voice)
    if empty := sum(not shift.team for shift in story.coding()):
        text = f"{voice.who} began {count(empty, 'turn')} of coding with no programmer to do it."
        yield Point(_LESSON, 1.5 * empty, text)


def _size(record: Record, story: Story, voice: Voice) -> Iterator[Point]:
    largest = max((shift.team for shift in story.coding()), default=0)
    start = f"{voice.who} coded with a team of up to {largest}"
    safe = min(limits(record.cards, "team", under=False), default=None)
    if blows := story.blows_on("team"):
        yield Point(_LESSON, harm(blows), f"{start}. {used(blows, voice)}")
    elif safe is None or not story.written or not record.options["problems_per_turn"]:
        return
    elif largest > safe:
        yield Point(_LESSON, 1, f"{start}, and no problem about its size struck.")
    elif largest:
        yield Point(_LESSON, 0.4, f"{start}, too small for any problem about large teams.")


def _characters(cards: Cards, story: Story, voice: Voice) -> Iterator[Point]:
    blows = [blow for blow in story.blows_on("personality", "skill") if blow.hit.programmer]
    targets = dict.fromkeys(blow.hit.programmer for blow in blows)
    people = [cards.programmers[card] for card in targets if card]
    if people:
        hired = listed(
            f"{one.name} (skill {one.skill}, personality {one.personality})" for one in people
        )
        yield Point(_LESSON, harm(blows), f"{voice.who} hired {hired}. {used(blows, voice)}")
