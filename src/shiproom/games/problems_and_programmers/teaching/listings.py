"""The parts of the debrief that are read as tables."""

from collections.abc import Sequence

from shiproom.engine.teaching.debrief import Cell, Listing, Record
from shiproom.engine.words import count, listed
from shiproom.games.problems_and_programmers.cards import Cards
from shiproom.games.problems_and_programmers.phrases import PLAYER_FACTS, Criterion
from shiproom.games.problems_and_programmers.teaching.history import PILES, Blow, Story
from shiproom.games.problems_and_programmers.teaching.words import changes, costs, faces, some


def problems(record: Record, stories: Sequence[Story]) -> Listing:
    cards = record.cards
    rows: list[list[Cell]] = [
        [
            story.name,
            blow.shift.round,
            f"{blow.problem.name}, from {record.names[blow.hit.attacker]}",
            _door(cards, story, blow),
            _capital(listed([*costs(cards, [blow]), *changes([blow])]) or "nothing"),
        ]
        for story in stories
        for blow in story.blows
    ]
    return Listing(
        "problems",
        "Every problem suffered",
        "With the decision that opened the door to it.",
        ("Player", "Round", "Problem", "What opened the door", "Cost"),
        rows,
    )


def final_code(record: Record, stories: Sequence[Story]) -> Listing:
    rows: list[list[Cell]] = []
    for story in stories:
        unseen, shipped = story.face_down(), story.shipped()
        kept = [code for code in story.final if code not in shipped]
        for where, code in (("Delivered", shipped), ("Not delivered", kept)):
            down = [one for one in code if one in unseen]
            up = [one for one in code if one not in unseen]
            hidden = faces(down) if record.secrets_open else count(len(down), "card")
            if code:
                rows.append([story.name, where, faces(up) or "None", hidden if down else "None"])
    return Listing(
        "final-code",
        "The code at the end",
        "With every face-down card now turned up."
        if record.secrets_open
        else "Face-down cards will be shown when the other tables have finished.",
        ("Player", "Code", "Face up", "Face down"),
        rows,
    )


def _door(cards: Cards, story: Story, blow: Blow) -> str:
    # A problem that struck before a table began from a position has no facts.
    tested = list(zip(blow.problem.criteria, blow.hit.facts, strict=False))
    if not tested:
        return blow.problem.when
    said = [_decision(story, one, value) for one, value in tested if one.fact in PLAYER_FACTS]
    traits = [f"{one.fact} {value}" for one, value in tested if one.fact not in PLAYER_FACTS]
    if traits and blow.hit.programmer:
        name = cards.programmers[blow.hit.programmer].name
        said.append(f"employed {name}, with {listed(traits)} at the time")
    return _capital(listed(said))


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _decision(story: Story, criterion: Criterion, value: int) -> str:
    fact, limit = criterion.fact, criterion.number
    amount = some(value, PLAYER_FACTS[fact])
    safe = str(limit) if criterion.under else f"{limit} or fewer" if limit else "none"
    pile = next((one for one in PILES if one == fact), None)
    if pile is None:
        verb = "moved on with" if fact.startswith("unclear") else "began the turn with"
        choice = f"{verb} {amount}"
    elif criterion.holds(size := len(story.documents[pile])):
        choice = f"left {pile} with {count(size, 'card')}" if size else f"skipped {pile}"
    else:
        choice = f"wrote {size}, but was down to {amount}"
    return f"{choice} ({safe} would have been safe)"
