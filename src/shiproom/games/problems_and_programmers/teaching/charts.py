"""The debrief's charts."""

from collections.abc import Callable, Mapping, Sequence

from shiproom.engine.teaching.debrief import Chart, Record, Series
from shiproom.games.problems_and_programmers.teaching.history import (
    STAGES,
    Shift,
    Story,
    bugs,
)

_VERDICTS = {"accepted": "accepted", "rework": "sent back", "out": "out"}
_DOORS = {
    "Too few documents": ("requirements", "design"),
    "Unclear documents": ("unclear", "unclear_requirements", "unclear_design"),
    "Unchecked code": ("uninspected", "bugs"),
    "Rush code": ("rush",),
    "The team": ("team", "personality", "skill", "orphaned"),
}


def stages(record: Record, stories: Sequence[Story]) -> Chart:
    rounds = _rounds(record)
    return Chart(
        "stages",
        "The way through the stages",
        "Where each player spent each round. A step down is a delivery that was sent back.",
        "steps",
        "Round",
        "Stage",
        rounds,
        _by_round(stories, rounds, lambda shift: shift.stage),
        levels=STAGES,
        marks=sorted(
            (one.round, f"{story.name}: {_VERDICTS[one.event.verdict]}")
            for story in stories
            for one in story.handovers
        ),
    )


def code_held(record: Record, stories: Sequence[Story]) -> Chart:
    rounds = _rounds(record)
    return Chart(
        "code-held",
        "The race",
        "Code cards held after each turn, with or without bugs. Did an early start last?",
        "lines",
        "Round",
        "Code cards",
        rounds,
        _by_round(stories, rounds, lambda shift: shift.held),
    )


def code(stories: Sequence[Story]) -> Chart:
    counts: dict[str, Callable[[Story], int]] = {
        "Written": lambda one: one.written,
        "Lost": lambda one: len(one.lost) + len(one.ruined),
        "Reworked": lambda one: len(one.rewritten) + one.sent_back,
    }
    return Chart(
        "code",
        "Code written, lost and reworked",
        "Lost cards were taken by problems or ruined by nasty bugs. Reworked cards were "
        "rewritten to remove a bug, or sent back by the client.",
        "bars",
        "Player",
        "Code cards",
        [story.name for story in stories],
        _by_seat(stories, counts),
    )


def doors(stories: Sequence[Story]) -> Chart:
    def through(facts: Sequence[str]) -> Callable[[Story], int]:
        return lambda one: sum(blow.problem.criteria[0].fact in facts for blow in one.blows)

    series = _by_seat(stories, {name: through(facts) for name, facts in _DOORS.items()})
    return Chart(
        "doors",
        "What let the problems in",
        "A problem card can strike only a player who meets its condition.",
        "stacked",
        "Player",
        "Problems suffered",
        [story.name for story in stories],
        [one for one in series if any(one.values)],
    )


def bugs_found(record: Record, stories: Sequence[Story]) -> Chart:
    counts: dict[str, Callable[[Story], int]] = {
        "Found by inspection": lambda one: bugs(one.inspected),
        "Found by the client": Story.client_found,
    }
    if record.secrets_open:
        counts["Shipped"] = lambda one: bugs(one.shipped())
        counts["Hidden in undelivered code"] = lambda one: bugs(
            code for code in one.face_down() if code not in one.shipped()
        )
        caption = "Shipped counts every bug in a final delivery, seen by the client or not."
    else:
        caption = "Bugs in face-down cards will be shown when the other tables have finished."
    return Chart(
        "bugs",
        "Bugs found and bugs shipped",
        caption,
        "bars",
        "Player",
        "Bugs",
        [story.name for story in stories],
        _by_seat(stories, counts),
    )


def _rounds(record: Record) -> list[int]:
    return list(range(record.first.turn.round, record.result.rounds + 1))


def _by_round(
    stories: Sequence[Story], rounds: Sequence[int], value: Callable[[Shift], int]
) -> list[Series]:
    found = []
    for story in stories:
        values = {shift.round: value(shift) for shift in story.shifts}
        found.append(Series(story.name, [values.get(number) for number in rounds]))
    return found


def _by_seat(
    stories: Sequence[Story], counts: Mapping[str, Callable[[Story], int]]
) -> list[Series]:
    return [Series(name, [count(story) for story in stories]) for name, count in counts.items()]
