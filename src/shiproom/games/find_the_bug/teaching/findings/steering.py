"""Findings on who judged a manager's work, and on the votes."""

from collections.abc import Iterator
from statistics import fmean

from shiproom.engine.teaching.findings import Point, Voice
from shiproom.engine.words import count
from shiproom.games.find_the_bug.teaching.history import History, Manager, earned
from shiproom.games.find_the_bug.teaching.words import points, projects

_LESSON = "know-your-stakeholders"


def judges(history: History, manager: Manager, voice: Voice) -> Iterator[Point]:
    seat = manager.seat
    meetings = history.meetings(seat)
    if not (got := earned(meetings, seat)):
        return
    others = [history.elsewhere(one, seat) for one in meetings]
    usual = round(sum(fmean(one.values()) for one in others))
    rest = f"earned {points(got)} at {count(len(meetings), 'meeting')}"
    if got == usual:
        rest += ", just what the same cubes would have earned before the average open group."
    else:
        rest += (
            f", {abs(got - usual)} {'more' if got > usual else 'fewer'} than the same cubes "
            "would have earned before the average open group."
        )
    verdict, elsewhere = max(
        zip(meetings, others, strict=True),
        key=lambda pair: max(pair[1].values()) - pair[0].found.points[seat],
    )
    best, paid = max(elsewhere, key=elsewhere.__getitem__), verdict.found.points[seat]
    if elsewhere[best] > paid:
        assert verdict.found.group is not None
        rest += (
            f" For {verdict.name}, {history.group_name(verdict.found.group)} paid {paid} where "
            f"{history.group_name(best)} would have paid {elsewhere[best]}."
        )
    else:
        rest += " No other open group would have paid more."
    yield voice.did(_LESSON, max(abs(got - usual), elsewhere[best] - paid), rest)


def unjudged(history: History, manager: Manager, voice: Voice) -> Iterator[Point]:
    seat = manager.seat
    late = [
        one for one in history.stakes(seat) if one.found.group is None and one.found.points[seat]
    ]
    got = earned(late, seat)
    usual = round(sum(fmean(history.elsewhere(one, seat).values()) for one in late))
    if usual > got:
        rest = (
            f"earned {points(got)} from {projects(late)} at the end, with no multiplier. Before "
            f"an average steering group, the same results would have paid {usual}."
        )
        yield voice.did(_LESSON, usual - got, rest)


def votes(history: History, manager: Manager, voice: Voice) -> Iterator[Point]:
    seat = manager.seat
    called = [vote for _, vote in history.votes if vote.seat == seat]
    if refused := sum(not vote.go for vote in called):
        rest = f"called {count(len(called), 'meeting')}, and got a no-go at {refused}."
        yield voice.did(_LESSON, 3 * refused, rest)
    # Only a vote that decided the matter, and that gave the voter nothing.
    gifts = [
        history.verdict(vote.project)
        for _, vote in history.votes
        if vote.go
        and seat != vote.seat
        and len(vote.yes) - vote.yes.count(seat) < len(vote.no) + vote.yes.count(seat)
    ]
    gifts = [one for one in gifts if any(one.found.points) and not one.found.points[seat]]
    if gifts:
        verdict = max(gifts, key=lambda one: sum(one.found.points))
        paid = sum(verdict.found.points)
        rest = (
            f"cast a deciding go for {verdict.name} and earned nothing from it, while it paid "
            f"other managers {points(paid)}."
        )
        yield voice.did(_LESSON, paid / 3, rest)
