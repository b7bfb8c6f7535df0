"""Findings on how a manager ran the work: tests, budgets and people."""

from collections.abc import Iterator
from statistics import fmean

from shiproom.engine.teaching.findings import Point, Voice
from shiproom.engine.words import count, listed
from shiproom.games.find_the_bug.teaching.history import History, Manager, earned
from shiproom.games.find_the_bug.teaching.words import points, projects


def testing(history: History, manager: Manager, voice: Voice) -> Iterator[Point]:
    """Always finds something, so that nobody's debrief is empty."""
    seat, tasks = manager.seat, manager.tasks
    if not tasks:
        rest = "took no task cube before the game ended, and so had no stake in any project."
        yield voice.did("test", 0, rest)
        return
    stakes = history.stakes(seat)
    got = earned(stakes, seat)
    saved = 0
    if manager.tests:
        caught = [one.caught_by(tasks) for one in stakes]
        saved = got - sum(
            one.with_bugs(seat, one.found.bugs + more)
            for one, more in zip(stakes, caught, strict=True)
        )
        rest = f"took {count(manager.tests, 'test cube')}, which caught "
        rest += count(sum(caught), "bug") if any(caught) else "no bug"
        rest += f". Shipping those would have cost {points(saved)}." if saved else "."
    else:
        rest = f"took {count(len(tasks), 'development cube')} and no test cube."
    leaky = [one for one in stakes if one.with_bugs(seat, one.unbuilt) > one.found.points[seat]]
    cost = sum(one.with_bugs(seat, one.unbuilt) for one in leaky) - earned(leaky, seat)
    if cost:
        bugs = count(sum(one.slipped for one in leaky), "bug")
        rest += f" Untested boxes in {projects(leaky)} let {bugs} ship, which cost {points(cost)}."
    elif got and not manager.tests:
        theirs = sum(one.found.caught for one in stakes)
        rest += " The shortcut worked, in that no point was lost to an untested box"
        rest += f": other managers’ tests caught {theirs}." if theirs else "."
    yield voice.did("test", max(saved, cost), rest)


def unfinished(history: History, manager: Manager, voice: Voice) -> Iterator[Point]:
    seat = manager.seat
    wasted = [
        one
        for one in history.stakes(seat)
        if not one.found.points[seat] and one.with_bugs(seat, one.slipped)
    ]
    if cubes := sum(one.held(seat) for one in wasted):
        cost = sum(one.with_bugs(seat, one.slipped) for one in wasted)
        rest = (
            f"earned nothing for {count(cubes, 'cube')} from {projects(wasted)}, where columns "
            f"that nobody developed counted as {sum(one.unbuilt for one in wasted)} bugs. "
            f"Those bugs cost {points(cost)}."
        )
        yield voice.did("test", cost, rest)


def budgets(history: History, manager: Manager, voice: Voice) -> Iterator[Point]:
    seat = manager.seat
    if not (stakes := history.stakes(seat)):
        return
    losses = [
        (one.on_budget(seat) - one.found.points[seat], one) for one in stakes if any(one.over)
    ]
    if not losses:
        paid = sum(
            one.found.cubes[seat].time * one.found.worths.time
            + one.found.cubes[seat].cost * one.found.worths.cost
            for one in stakes
        )
        if paid:
            rest = (
                f"worked on {projects(stakes)}, which kept within time and cost. That paid off: "
                f"time and cost cubes earned {points(paid)}."
            )
            yield voice.did("mind-the-budget", paid / 4, rest)
        return
    cost, worst = max(losses, key=lambda one: (one[0], sum(one[1].over)))
    by = zip(worst.over, ("time", "cost"), strict=True)
    over = listed(f"{amount} over on {box}" for amount, box in by if amount)
    chits = manager.chits()[worst.place]
    rest = (
        f"put {count(chits, 'chit') if chits else 'no chit'} on {worst.name}, which ended {over}. "
    )
    total = sum(loss for loss, _ in losses)
    if cost:
        rest += f"On budget, the same cubes would have earned {points(cost)} more."
        if total > cost:
            rest += f" Other overruns cost {points(total - cost)}."
    elif worst.found.points[seat]:
        rest += "This time the overrun cost no points."
    else:
        rest += "The cubes from it would have earned nothing on budget either."
    yield voice.did("mind-the-budget", total, rest)


def people(history: History, manager: Manager, voice: Voice) -> Iterator[Point]:
    if not manager.assignments:
        return
    after, plain = _takes([manager], trained=True), _takes([manager], trained=False)
    if not manager.trained:
        rest = f"trained and coached nobody, and took {fmean(plain):.1f} cubes an assignment."
        gain = 0.0
        if others := _takes(history.managers, trained=True):
            rest += f" With trained people, other managers took {fmean(others):.1f}."
            gain = (fmean(others) - fmean(plain)) * len(plain)
    else:
        times = {1: "once", 2: "twice"}.get(len(manager.trained), f"{len(manager.trained)} times")
        rest, gain = f"trained or coached {times}", 1.0
        if not after:
            rest += ", but sent none of those people to a project afterwards."
        else:
            rest += (
                f", and then sent those people on {count(len(after), 'assignment')}. "
                f"That brought {fmean(after):.1f} cubes a time"
            )
            rest += f", against {fmean(plain):.1f} without them." if plain else "."
            gain = (fmean(after) - fmean(plain or [1])) * len(after)
    if manager.left:
        rest += f" {count(manager.left, 'member')} left, having gone over the limit of cubes."
    yield voice.did("grow-people", 2 * max(0, gain), rest)


def _takes(managers: list[Manager], *, trained: bool) -> list[int]:
    return [
        len(work.tasks)
        for manager in managers
        for work, with_pupil in manager.assignments
        if with_pupil == trained
    ]


def program(history: History) -> Iterator[Point]:
    """What the managers' testing came to for all of them."""
    if not (verdicts := history.verdicts):
        return
    caught = sum(one.found.caught for one in verdicts)
    text = (
        f"Tests at this table caught {count(caught, 'bug')}, and "
        f"{sum(one.slipped for one in verdicts) or 'none'} shipped from untested boxes."
    )
    rises = [spread for spread in history.spreads if spread.after > spread.before]
    if sources := sorted({spread.source for spread in rises}):
        text += (
            f" Poor quality in {projects([history.verdict(place) for place in sources])} raised "
            f"the risk of {count(len({spread.project for spread in rises}), 'neighbour')}."
        )
    elif falls := {spread.project for spread in history.spreads}:
        text += f" Good quality lowered the risk of {count(len(falls), 'project')} next door."
    yield Point("test", caught, text)
