"""What the reader has to win or lose: projects with their cubes, and how near the end is."""

from itertools import takewhile

from msgspec.structs import replace

from shiproom.engine.messages import N_, _, listed, ngettext, sentences
from shiproom.engine.pages import ViewModel
from shiproom.games.find_the_bug import events as e
from shiproom.games.find_the_bug.pages import words
from shiproom.games.find_the_bug.pages.context import PlacedProject, Table

_TURNS = e.Worked, e.Reported, e.Recruited, e.Trained, e.ChitsTaken


class Stakes(ViewModel, frozen=True):
    projects: tuple[tuple[int, str, str], ...]
    """Each has its look, what it pays, and what rivals have just done there."""


def stakes(table: Table) -> Stakes:
    since = takewhile(
        lambda one: not (isinstance(one, _TURNS) and one.seat == table.me),
        (one.event for one in reversed(table.reader.told)),
    )
    jobs = [one for one in since if isinstance(one, e.Worked)]
    return Stakes(
        tuple(
            (table.layout.looks[one.place], _pays(table, one), _news(table, one, jobs))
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


def _news(table: Table, project: PlacedProject, jobs: list[e.Worked]) -> str:
    place, state = project.place, project.state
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
    now, budget = project.now(table.seat).points, words.budget(time, cost)
    if was == now:
        return _("Work by {names} used {budget}.", names=names, budget=budget)
    text = N_("Work by {names} used {budget}. Your pay went from {was} to {now}.")
    return _(text, names=names, budget=budget, was=was, now=now)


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
