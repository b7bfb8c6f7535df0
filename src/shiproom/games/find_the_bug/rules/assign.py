"""Assigning members to a project, step by step. A step that has one answer is skipped."""

from functools import lru_cache

from msgspec.structs import replace

from shiproom.engine.play import Move
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.board import COLUMNS, PROJECTS, REACH, ROW, bits
from shiproom.games.find_the_bug.cards import LEADS, Cards, Face, Family
from shiproom.games.find_the_bug.events import Worked
from shiproom.games.find_the_bug.rules import assignment
from shiproom.games.find_the_bug.rules.assignment import Hand, can_cover
from shiproom.games.find_the_bug.rules.table import Table
from shiproom.games.find_the_bug.state import Cube, Draft, Job, Member, Player, State, Step, Task

MOST_LED = 2
MOVES = frozenset(
    {m.Join, m.Help, m.At, m.Also, m.Take, m.Drop, m.Confirm, m.Stop, m.Fill, m.Charge, m.Credit}
)
"""Those that `go_on` carries out."""

_CONFIRM, _STOP = m.Confirm(), m.Stop()
_ATS = [m.At(place) for place in range(PROJECTS)]


def ready(state: State) -> int:
    """As bits, cubes that could be taken now: some of each kind that any open project has."""
    found, within = 0, REACH[True][True]
    for project in state.projects:
        if project.evaluation is None:
            found |= project.tasks & within[project.tasks & ROW]
            if found > ROW and found & ROW:
                break
    return found


def has_work(cards: Cards, player: Player, face: Face, cubes: int) -> bool:
    """Whether one of the `ready` cubes is for this member, with all the help at hand."""
    if (face.develops and cubes & ROW) or (face.tests and cubes > ROW):
        return True
    helpers = cards.helpers
    for member in player.team:
        if member.card in helpers:
            helper = member.face(cards)
            if (helper.develops and cubes & ROW) or (helper.tests and cubes > ROW):
                return True
    return False


def _places(state: State, develops: int, tests: int) -> list[int]:
    within = REACH[develops > 0][tests > 0]
    return [
        place
        for place, project in enumerate(state.projects)
        if project.tasks & within[project.tasks & ROW] and project.evaluation is None
    ]


def followers(cards: Cards, player: Player, lead: Face, cubes: int) -> list[Member]:
    led = _led_by(cards, lead.family, lead.senior)
    return [
        member
        for member in player.team
        if not member.busy
        and member.card in led[member.flipped]
        and has_work(cards, player, member.face(cards), cubes)
    ]


def can_lead(cards: Cards, player: Player, lead: Face, cubes: int) -> bool:
    """Whether she has any `followers`."""
    led = _led_by(cards, lead.family, lead.senior)
    for member in player.team:
        if not member.busy and member.card in led[member.flipped]:  # noqa: SIM102
            if has_work(cards, player, member.face(cards), cubes):
                return True
    return False


@lru_cache(maxsize=256)
def _led_by(cards: Cards, family: Family | None, senior: bool) -> tuple[set[str], set[str]]:
    """The cards that such a lead can take along: as they arrive, and flipped."""
    found: tuple[set[str], set[str]] = set(), set()
    for card in cards.members.values():
        for side, face in zip(found, card.faces, strict=False):
            if face.family == family and face.kind not in LEADS and (senior or not face.senior):
                side.add(card.id)
    return found


def member_moves(cards: Cards, state: State, draft: Draft) -> list[Move]:
    """With a card picked up: the projects it can go to, and who can go with it."""
    player = state.players[state.seat]
    found: list[Move] = []
    if draft.jobs:
        develops, tests = assignment.boxes(cards, player, draft.jobs[0])
        found += [_ATS[place] for place in _places(state, len(develops), len(tests))]
    face = player.member(draft.member).face(cards)
    # Help goes to whoever joined last, so the first must have all that she needs by then.
    if face.kind in LEADS and len(draft.jobs) < MOST_LED and (found or not draft.jobs):
        joined = [job.member for job in draft.jobs]
        led = followers(cards, player, face, ready(state))
        found += [m.Join(one.id) for one in led if one.id not in joined]
    if draft.jobs and (
        found or has_work(cards, player, _first(cards, player, draft), ready(state))
    ):
        found += _helps(cards, player, draft)
    return found


def _first(cards: Cards, player: Player, draft: Draft) -> Face:
    return player.member(draft.jobs[0].member).face(cards)


def second_moves(cards: Cards, state: State, draft: Draft) -> list[Move]:
    assert draft.project is not None
    job = draft.jobs[draft.job]
    develops, tests = map(len, assignment.boxes(cards, state.players[state.seat], job))
    first = assignment.tasks_left(state, draft, draft.project)
    return [
        m.Also(place)
        for place, project in enumerate(state.projects)
        if place != draft.project
        and project.evaluation is None
        and can_cover([first, assignment.tasks_left(state, draft, place)], develops, tests)
    ]


def cube_moves(cards: Cards, state: State, draft: Draft) -> list[Move]:
    hand = Hand(cards, state, draft)
    takes: list[Move] = []
    for place in hand.left:
        takes += _takes(place, hand.may_take(place))
    enough = (_CONFIRM, _STOP) if takes and not hand.needed else (_CONFIRM,)
    helps = _helps(cards, state.players[state.seat], draft)
    return [*enough, *takes, *helps, *_drops(hand.ticked())]


@lru_cache(maxsize=10_000)
def _drops(ticked: tuple[Task, ...]) -> tuple[Move, ...]:
    """She keeps a cube from each of her projects."""
    places = {one.project for one in ticked}
    return tuple(
        m.Drop(one.project, one.task)
        for one in ticked
        if {other.project for other in _without(ticked, one)} == places
    )


def _without(tasks: tuple[Task, ...], gone: Task) -> tuple[Task, ...]:
    """A column that stays undeveloped cannot be tested."""
    return tuple(
        one
        for one in tasks
        if one != gone and (one.project, one.task % COLUMNS) != (gone.project, gone.task)
    )


@lru_cache(maxsize=10_000)
def _takes(place: int, tasks: int) -> tuple[Move, ...]:
    return tuple(m.Take(place, task) for task in bits(tasks))


def closing_moves(cards: Cards, state: State, draft: Draft) -> list[Move]:
    """The choices that are left once the cubes have been picked."""
    player = state.players[state.seat]
    if state.step == "credit":
        lead = player.member(draft.member).face(cards)
        return [m.Credit(*one) for one in assignment.credits(lead, draft)]
    job = draft.jobs[draft.job]
    if state.step == "boxes":
        return [m.Fill(cubes) for cubes in assignment.fillings(cards, player, job)]
    assert draft.project is not None and job.second is not None
    return [m.Charge(draft.project), m.Charge(job.second)]


def _helps(cards: Cards, player: Player, draft: Draft) -> list[Move]:
    helpers = cards.helpers
    found: list[Move] = []
    for one in player.team:
        if one.card in helpers:
            for job in draft.jobs:
                if one.id in job.helpers:
                    break
            else:
                found.append(m.Help(one.id))
    return found


def after(cards: Cards, state: State, move: Move) -> tuple[Step | None, Draft]:
    """The draft with this move in it, and the next step. None if nothing is left to ask."""
    draft = state.draft
    assert draft
    match move:
        case m.Take():
            return "cubes", _add_tasks(draft, Task(move.project, move.task))
        case m.Drop():
            kept = _without(Hand(cards, state, draft).ticked(), Task(move.project, move.task))
            return "cubes", _change(draft, tasks=kept)
        case m.At():
            return _begin_job(cards, state, replace(draft, project=move.project, job=0))
        case m.Confirm():
            draft = _add_tasks(draft, *Hand(cards, state, draft).suggest())
        case m.Help():
            helpers = (*draft.jobs[draft.job].helpers, move.helper)
            return state.step, _change(draft, helpers=helpers)
        case m.Join(member):
            return "member", replace(draft, jobs=(*draft.jobs, Job(member)), job=len(draft.jobs))
        case m.Also(project):
            return "cubes", _change(draft, second=project)
        case m.Fill(cubes):
            draft = _fill(draft, cubes)
        case m.Charge(project):
            draft = _change(draft, charged=project)
    return _close_job(cards, state, draft)


def go_on(table: Table, move: Move) -> bool:
    state = table.state
    assert state.draft
    if type(move) is m.Credit:
        return _commit(table, state.draft, (move.member, move.cube))
    step, draft = after(table.cards, state, move)
    if step:
        state.step, state.draft = step, draft
        return False
    lead = table.player.member(draft.member).face(table.cards)
    return _commit(table, draft, assignment.credits(lead, draft)[0] if lead.credit else None)


def _change(draft: Draft, **fields: object) -> Draft:
    return _with_job(draft, replace(draft.jobs[draft.job], **fields))


def _with_job(draft: Draft, job: Job) -> Draft:
    jobs = list(draft.jobs)
    jobs[draft.job] = job
    return replace(draft, jobs=tuple(jobs))


def _add_tasks(draft: Draft, *tasks: Task) -> Draft:
    job = draft.jobs[draft.job]
    return _with_job(draft, replace(job, tasks=job.tasks + tasks))


def _fill(draft: Draft, cubes: tuple[Cube, ...]) -> Draft:
    if draft.jobs[draft.job].developed is None:
        return _change(draft, developed=cubes)
    return _change(draft, tested=cubes)


def _begin_job(cards: Cards, state: State, draft: Draft) -> tuple[Step, Draft]:
    integrates = assignment.integrates(cards, state.players[state.seat], draft.jobs[draft.job])
    return "second" if integrates and second_moves(cards, state, draft) else "cubes", draft


def _close_job(cards: Cards, state: State, draft: Draft) -> tuple[Step | None, Draft]:
    player = state.players[state.seat]
    while (job := draft.jobs[draft.job]).tested is None:
        first, *others = assignment.fillings(cards, player, job)
        if others:
            return "boxes", draft
        draft = _fill(draft, first)
    if job.second is not None and job.charged is None:  # noqa: SIM102
        if any(assignment.job_chits(cards, player, job)):
            return "charge", draft
    if draft.job + 1 < len(draft.jobs):
        return _begin_job(cards, state, replace(draft, job=draft.job + 1))
    lead = player.member(draft.member).face(cards)
    return "credit" if lead.credit and assignment.credits(lead, draft)[1:] else None, draft


def _commit(table: Table, draft: Draft, credit: tuple[int, Cube] | None) -> bool:
    cards, state, player = table.cards, table.state, table.player
    worked = {}
    for member, cubes in assignment.gains(cards, player, draft, credit).items():
        before = player.member(member)
        worked[member] = Member(member, before.card, before.flipped, True, tuple(cubes))
        table.change(member, busy=True, cubes=before.cubes + tuple(cubes))
    tasks = tuple(task for job in draft.jobs for task in job.tasks)
    for place in {task.project for task in tasks}:
        left = assignment.tasks_left(state, draft, place)
        state.projects[place] = replace(state.projects[place], tasks=left)
    chits = assignment.chits(cards, player, draft)
    for one in chits:
        project = state.projects[one.project]
        state.projects[one.project] = replace(
            project, time=project.time + one.time, cost=project.cost + one.cost
        )
    lead = worked.pop(draft.member) if credit else None
    helpers = tuple(player.member(one).card for job in draft.jobs for one in job.helpers)
    table.tell(Worked(state.seat, lead, tuple(worked.values()), helpers, tasks, chits))
    return True
