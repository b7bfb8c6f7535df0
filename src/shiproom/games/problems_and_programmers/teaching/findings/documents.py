"""Findings on requirements and design."""

from collections.abc import Iterator, Sequence
from math import inf

from shiproom.engine.teaching.debrief import Record
from shiproom.engine.teaching.findings import Point, Voice
from shiproom.engine.words import count, listed
from shiproom.games.problems_and_programmers.state import Pile
from shiproom.games.problems_and_programmers.teaching.history import PILES, UNCLEAR, Story
from shiproom.games.problems_and_programmers.teaching.words import (
    harm,
    limits,
    some,
    used,
)


def points(record: Record, story: Story, voice: Voice) -> Iterator[Point]:
    if story.last.stage == "implementation":
        yield from _gaps(record, story, voice)
        yield from _unclear(record, story, voice)
    else:
        yield _untested(story, voice)
    yield from _surplus(record, story, voice)


def contrast(record: Record, stories: Sequence[Story]) -> Iterator[Point]:
    """The most documents at the table against the fewest, whichever way it came out."""
    coders = sorted((one for one in stories if one.written), key=Story.document_count)
    if len(coders) < 2 or not record.options["problems_per_turn"]:
        return
    least, most = coders[0], coders[-1]
    short = any(len(least.documents[pile]) < _enough(record, pile) for pile in PILES)
    if not short or most.document_count() - least.document_count() < 3:
        return
    ours, theirs = (sum(blow.code for blow in one.blows_on(*PILES)) for one in (least, most))
    text = (
        f"{least.name} started coding with {some(least.document_count(), 'document')}, and "
        f"{most.name} with {most.document_count()}. Problems about too few documents took "
        f"{some(ours, 'code card')} from {least.name}, and {theirs or 'none'} from {most.name}."
    )
    scores = record.result.scores
    if scores[least.seat] > scores[most.seat]:
        text += f" Yet {least.name} finished ahead of {most.name}. Would that happen in most games?"
    elif scores[least.seat] < scores[most.seat]:
        text += f" {most.name} finished ahead of {least.name}."
    yield Point("document-first", inf, text)


def _enough(record: Record, pile: Pile) -> int:
    return max(limits(record.cards, pile, under=True), default=0)


def _piles(story: Story, piles: Sequence[Pile] = PILES) -> str:
    return listed(some(len(story.documents[pile]), f"{pile} card") for pile in piles)


def _gaps(record: Record, story: Story, voice: Voice) -> Iterator[Point]:
    for pile in PILES:
        if blows := story.blows_on_gap(pile):
            size = len(story.documents[pile])
            choice = f"left {pile} with {count(size, 'card')}" if size else f"skipped {pile}"
            yield Point(
                "document-first",
                harm(blows),
                f"{voice.who} {choice}. {used(record.cards, blows, voice)}",
            )

    short = [pile for pile in PILES if len(story.documents[pile]) < _enough(record, pile)]
    spared = [pile for pile in short if not story.blows_on(pile)]
    if short and not spared:
        return
    start = f"{voice.who} started coding with {_piles(story, spared or PILES)}"
    turns = count(len(story.coding()), "turn")
    if not record.options["problems_per_turn"]:
        yield Point("document-first", 1, f"{start}. Problems were off, so no gap could be used.")
    elif not short and (blows := story.blows_on(*PILES)):
        if any(blow.documents for blow in story.blows):
            start += ", which was enough until a problem took one away"
        yield Point("document-first", harm(blows), f"{start}. {used(record.cards, blows, voice)}")
    elif not story.written:
        yield Point("document-first", 0.5, f"{start}, but had written no code by the end.")
    elif spared:
        gap = sum(_enough(record, pile) - len(story.documents[pile]) for pile in spared)
        text = f"{start}, and got away with it: no problem used that in {turns} of coding."
        yield Point("document-first", 1 + gap / 3, text)
    elif others := sum(len(rival.blows_on(*PILES)) for rival in story.rivals):
        text = (
            f"{start}. The care paid off: problems about too few documents struck "
            f"{count(others, 'time')} at this table, and never struck {voice.whom}."
        )
        yield Point("document-first", min(5, 1 + others / 2), text)
    else:
        text = f"{start}. In {turns} of coding, no problem about too few documents struck."
        yield Point("document-first", 1.5, text)


def _unclear(record: Record, story: Story, voice: Voice) -> Iterator[Point]:
    if (blows := story.blows_on(*UNCLEAR)) and story.unclear():
        left = count(story.unclear(), "unclear document")
        text = f"{voice.who} moved on with {left}. {used(record.cards, blows, voice)}"
        yield Point("clear-documents", harm(blows), text)


def _untested(story: Story, voice: Voice) -> Point:
    if not story.document_count():
        text = f"{voice.who} had written no documents and no code when the game ended."
        return Point("document-first", 0, text)
    text = (
        f"{voice.who} had {_piles(story)} when the game ended, and had not started coding. "
        "Problems strike only then, so nothing tested those documents."
    )
    return Point("document-first", 0.5, text)


def _surplus(record: Record, story: Story, voice: Voice) -> Iterator[Point]:
    # By the last state, because a spare card was of use if a problem took another.
    spare = {pile: len(story.last.pile(pile)) - _enough(record, pile) for pile in PILES}
    over = [pile for pile in PILES if spare[pile] > 0]
    if not over:
        return
    extra = sum(spare[pile] for pile in over)
    most = max(_enough(record, pile) for pile in over)
    text = (
        f"{voice.who} wrote {_piles(story, over)}. No problem asks for more than {most}, "
        f"so {count(extra, 'card')} took time and kept nothing out."
    )
    if story.began_coding:
        text += f" Coding began in round {story.began_coding}."
    yield Point("stop-documenting", extra, text)
