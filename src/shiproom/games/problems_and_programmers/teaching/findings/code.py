"""Findings on inspection, delivery and rush code."""

from collections.abc import Iterator, Sequence

from shiproom.engine.teaching.debrief import Record
from shiproom.engine.teaching.findings import Point, Voice
from shiproom.engine.words import count, listed
from shiproom.games.problems_and_programmers.cards import Cards
from shiproom.games.problems_and_programmers.state import Code
from shiproom.games.problems_and_programmers.teaching.history import Handover, Story, bugs
from shiproom.games.problems_and_programmers.teaching.words import (
    faces,
    harm,
    used,
)


def points(record: Record, story: Story, voice: Voice) -> Iterator[Point]:
    yield from _sent_back(story, voice)
    if story.last.status == "racing":
        yield from _undelivered(record, story, voice)
    elif story.handovers:
        yield _last_delivery(record, story, voice)
    yield from _unchecked(record, story, voice)
    yield from _depth(story, voice)
    if story.rushed:
        yield _rush(record, story, voice)
    else:
        yield from _no_rush(record, story, voice)


def _risks(handover: Handover) -> list[str]:
    unseen = sum(code.face is None for code in handover.product)
    known = bugs(handover.product)
    return [
        *([f"{unseen} of them face down"] if unseen else []),
        *([f"with {count(known, 'known bug')}"] if known else []),
    ]


def _delivered(handover: Handover, voice: Voice) -> str:
    state = listed(_risks(handover)) or "all checked and clean"
    cards = count(handover.event.total, "card")
    return f"{voice.who} delivered {cards} in round {handover.round}, {state}."


def _sent_back(story: Story, voice: Voice) -> Iterator[Point]:
    failed = [one for one in story.handovers if one.event.verdict == "rework"]
    if failed:
        found = count(bugs(failed[0].event.sample), "bug")
        text = f"{_delivered(failed[0], voice)} The client found {found} and sent everything back."
        if len(failed) > 1:
            text += f" That happened {count(len(failed) - 1, 'more time')}."
        yield Point("inspect", 4 + story.sent_back / 2, text)


def _last_delivery(record: Record, story: Story, voice: Voice) -> Point:
    handover = story.handovers[-1]
    text = _delivered(handover, voice)
    if handover.event.verdict == "out":
        text += f" The client turned up a nasty bug, which put {voice.whom} out of the game."
        return Point("inspect", 30, text)
    if not _risks(handover):
        text += " The client could not have found a bug, and accepted the product."
        if caught := bugs(story.inspected):
            text += f" Inspections had caught {count(caught, 'bug')} on the way."
        return Point("inspect", 6, text)
    text += f" The client checked {len(handover.event.sample)} and found no bug."
    if story.seat not in record.result.winners:
        text += " But a rival’s product had fewer bugs, and won."
    elif not record.secrets_open:
        text += " The gamble came off."
    elif missed := [code for code in story.shipped() if code.buggy]:
        text += f" {voice.who} got away with it: the product held {faces(missed)}."
    else:
        text += " The gamble came off: the rest was clean too."
    return Point("inspect", 8, text)


def _undelivered(record: Record, story: Story, voice: Voice) -> Iterator[Point]:
    if caught := bugs(story.inspected):
        text = f"{voice.who} made {count(len(story.inspected), 'inspection')}"
        text += f" and caught {faces(code for code in story.inspected if code.buggy)}."
        yield Point("inspect", min(2, caught / 2), text)
    if unseen := story.face_down():
        text = f"{voice.who} ended with {len(unseen)} of {count(story.held, 'code card')} face down"
        if record.secrets_open:
            text += f". Turned up: {faces(unseen)}"
        yield Point("inspect", len(unseen) / 4 + bugs(unseen), f"{text}.")


def _unchecked(record: Record, story: Story, voice: Voice) -> Iterator[Point]:
    for fact, noun in (("uninspected", "uninspected card"), ("bugs", "unfixed bug")):
        blows = story.blows_on(fact)
        values = [
            value
            for blow in blows
            for one, value in zip(blow.problem.criteria, blow.hit.facts, strict=False)
            if one.fact == fact
        ]
        if values:
            span = f"{min(values)} to " * (min(values) < max(values)) + count(max(values), noun)
            text = f"{voice.who} left {span} lying between turns."
            lesson = "inspect-early" if story.inspected else "inspect"
            yield Point(lesson, harm(blows), f"{text} {used(record.cards, blows, voice)}")


def _depth(story: Story, voice: Voice) -> Iterator[Point]:
    paid = []
    if story.extra_fixes:
        paid.append(count(story.extra_fixes, "extra fix", "extra fixes"))
    if story.ruined:
        paid.append(count(len(story.ruined), "ruined code card"))
    if paid:
        text = f"Bugs that lay under other code cost {voice.whom} {listed(paid)}."
        text += " A bug on top of its pile takes one fix at most, and ruins nothing."
        yield Point("inspect-early", story.extra_fixes / 2 + len(story.ruined), text)
    elif (caught := bugs(story.inspected)) and not story.buried:
        text = (
            f"{voice.who} caught {count(caught, 'bug')} with no code on top yet, "
            "and so paid for no extra fix and no ruined card."
        )
        yield Point("inspect-early", 1 + caught / 4, text)


def _other_way(cards: Cards, code: Sequence[Code]) -> int:
    """The bugs that these very cards have as the other kind of code."""
    return sum(cards.code[one.card].face(not one.rush) != "clean" for one in code if one.card)


def _tally(record: Record, story: Story, code: Sequence[Code], kind: str) -> str:
    cards = count(len(code), f"{kind} card") + ("" if record.secrets_open else " turned up so far")
    rewrites = " (rewrites included)" if any(one in story.rewritten for one in code) else ""
    return f"Of {cards}{rewrites}, {bugs(code) or 'none'} had a bug."


def _rush(record: Record, story: Story, voice: Voice) -> Point:
    blows = story.blows_on("rush")
    known = [code for code in story.known_code() if code.rush]
    extra = bugs(known) - _other_way(record.cards, known)
    said = [f"{voice.who} rushed {story.rushed} of {count(story.written, 'code card')}."]
    if blows:
        said.append(used(record.cards, blows, voice))
    if known:
        said.append(_tally(record, story, known, "rush"))
    if extra > 0:
        said.append(f"Written as good code, {bugs(known) - extra or 'none'} would have.")
    elif not blows and record.secrets_open:
        said.append(f"{voice.who} got away with it: haste added no bug and let in no problem.")
    return Point("do-not-rush", max(1, harm(blows) + extra), " ".join(said))


def _no_rush(record: Record, story: Story, voice: Voice) -> Iterator[Point]:
    known = story.known_code()
    rushed = _other_way(record.cards, known)
    if rushed > bugs(known) and len(known) > 1:
        text = (
            f"{voice.who} wrote only good code. {_tally(record, story, known, 'good')} "
            f"Written as rush code, {rushed} would have."
        )
        yield Point("do-not-rush", min(2, (rushed - bugs(known)) / 3), text)
