"""What the reader has to win or lose: projects with their cubes, and how near the end is."""

from collections.abc import Mapping
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from shiproom.engine.messages import N_, _, commas, listed, ngettext, sentences
from shiproom.engine.pages import ViewModel
from shiproom.games.find_the_bug import events as e
from shiproom.games.find_the_bug.pages import words
from shiproom.games.find_the_bug.pages.context import PlacedProject, Table
from shiproom.games.find_the_bug.state import Project

_TURNS = e.Worked, e.Reported, e.Recruited, e.Trained, e.ChitsTaken


class Stake(NamedTuple):
    place: int
    look: int
    name: str
    pays: str
    news: str
    """It says what rivals have just done there."""


class Stakes(ViewModel, frozen=True):
    projects: tuple[Stake, ...]


def stakes(table: Table) -> Stakes:
    since = takewhile(
        lambda one: not (isinstance(one, _TURNS) and one.seat == table.me),
        (one.event for one in reversed(table.reader.told)),
    )
    events = list(since)
    jobs = [one for one in events if isinstance(one, e.Worked)]
    spent = [one for one in events if isinstance(one, e.ChitSpent)]
    return Stakes(
        tuple(
            Stake(
                one.place,
                table.layout.looks[one.place],
                one.name,
                _pays(table, one),
                _news(table, one, jobs, spent),
            )
            for one in table.unscored
        )
    )


def _pays(table: Table, project: PlacedProject) -> str:
    return _(
        "<b>{project}</b> pays you <b>{now}</b> now, likely <b>{later}</b> later.",
        project=project.name,
        now=project.now(table.seat).points,
        later=project.likely(table.seat),
    )


def _news(
    table: Table, project: PlacedProject, jobs: list[e.Worked], spent: list[e.ChitSpent]
) -> str:
    place, state = project.place, project.state
    # What bonuses have added since is not the work's doing.
    for box in (one.box for one in spent if one.project == place):
        state = replace(state, **{box: getattr(state, box) + (-1 if box == "quality" else 1)})
    jobs = [job for job in jobs if any(one.project == place for one in job.tasks)]
    if not jobs:
        return ""
    done = sum(1 << one.task for job in jobs for one in job.tasks if one.project == place)
    used = [one for job in jobs for one in job.chits if one.project == place]
    time, cost = sum(one.time for one in used), sum(one.cost for one in used)
    before = replace(
        state,
        tasks=state.tasks | done,
        time=max(0, state.time - time),
        cost=max(0, state.cost - cost),
    )
    was = replace(project, state=before).now(table.seat).points
    names = listed(map(table.names.name, sorted({job.seat for job in jobs})))
    now, budget = replace(project, state=state).now(table.seat).points, words.budget(time, cost)
    if was == now:
        return _("Work by {names} used {budget}.", names=names, budget=budget)
    text = N_("Work by {names} used {budget}. Your pay went from {was} to {now}.")
    final = project.now(table.seat).points
    return sentences(
        _(text, names=names, budget=budget, was=was, now=now),
        _("Bonuses made it {n}.", n=final) if final != now else "",
    )


def rivals(table: Table, after: Mapping[int, Project], losses: bool = True) -> str:
    """Says what the others' cubes are likely to gain if a move leaves the projects so."""
    changes = []
    for seat in range(len(table.board.players)):
        change = sum(
            replace(table.projects[place], state=state).likely(seat)
            - table.projects[place].likely(seat)
            for place, state in after.items()
        )
        if seat != table.seat and (change > 0 or (change and losses)):
            name, points = table.names.name(seat), words.signed(change)
            changes.append(_("{name} <b>{points}</b>", name=name, points=points))
    return _("Likely for rivals: {changes}.", changes=commas(changes)) if changes else ""


def meetings_left(table: Table) -> int:
    return len(table.board.players) + 1 - table.board.closed()


def _seats_are_scarce(table: Table) -> bool:
    return 0 < table.board.spaces.count(()) <= len(table.board.players)


def is_end_near(table: Table) -> bool:
    return table.rounds_left <= 1 or meetings_left(table) <= 1 or _seats_are_scarce(table)


def ending(table: Table) -> str:
    if table.reader.result:
        return ""
    if not table.rounds_left:
        return _("This is the last round. Open projects then pay with no multiplier.")
    projects = ngettext(
        "The game ends when {n} more project closes, or after round {last}.",
        "The game ends when {n} more projects close, or after round {last}.",
        meetings_left(table),
        last=table.reader.view.options.rounds,
    )
    seats = N_("It also ends when no seat is free ({n} left).")
    return sentences(
        projects, _(seats, n=table.board.spaces.count(())) if _seats_are_scarce(table) else ""
    )
