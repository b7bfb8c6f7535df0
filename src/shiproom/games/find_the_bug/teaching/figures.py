"""What the lab counts in a match, for the checks."""

from collections.abc import Sequence
from math import inf

from shiproom.engine.play import Event
from shiproom.games.find_the_bug import events as e


def figures(events: Sequence[Event]) -> dict[str, float]:
    closed = [event.closed.evaluation for event in events if type(event) is e.Evaluated]
    meetings = [one for one in closed if one and one.group is not None]
    end = next(event for event in reversed(events) if isinstance(event, e.GameEnded))
    plain = [end.scores[seat] for seat in _plain_managers(events)]
    return {
        "games": 1,
        "go": len(meetings),
        "paid": sum(any(one.points) for one in meetings),
        "buggy": sum(one.bugs > 0 for one in meetings),
        "early": 2 * _first_meeting(events) <= end.round,
        # Events do not say which bot had a seat, so the worst plain team stands for the beginner.
        "plain_points": min(plain, default=0),
        "winning_points": max(end.scores),
    }


def _first_meeting(events: Sequence[Event]) -> float:
    """Gives its round."""
    number = 0
    for event in events:
        if type(event) is e.RoundBegan:
            number = event.round
        elif type(event) is e.MeetingCalled:
            return number
    return inf


def _plain_managers(events: Sequence[Event]) -> set[int]:
    """They trained members by themselves, and only ever to the senior side of the same card."""
    plain: set[int] = set()
    others: set[int] = set()
    for event in events:
        if type(event) is e.Trained:
            simply = event.by is None and event.after.card == event.before[0].card
            (plain if simply else others).add(event.seat)
    return plain - others
