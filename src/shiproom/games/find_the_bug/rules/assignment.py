"""What an assignment that is being drafted may still take, and what it would come to."""

from functools import lru_cache
from itertools import combinations

from shiproom.games.find_the_bug.board import COLUMNS, REACH, ROW, testable
from shiproom.games.find_the_bug.cards import INTEGRATORS, Box, Cards, Face
from shiproom.games.find_the_bug.events import Chits
from shiproom.games.find_the_bug.state import Cube, Draft, Job, Player, State, Task


def faces(cards: Cards, player: Player, job: Job) -> list[Face]:
    """The member's, and then those of the tools and offshore members that help."""
    return [player.member(one).face(cards) for one in (job.member, *job.helpers)]


def boxes(cards: Cards, player: Player, job: Job) -> tuple[tuple[Box, ...], tuple[Box, ...]]:
    """The listed boxes for development cubes, and those for test cubes."""
    face = player.member(job.member).face(cards)
    develops, tests = face.develops, face.tests
    for helper in job.helpers:
        face = player.member(helper).face(cards)
        develops, tests = develops + face.develops, tests + face.tests
    return develops, tests


def can_take(tasks: int, develops: int, tests: int) -> bool:
    return bool((develops and tasks & ROW) or (tests and testable(tasks)))


def can_cover(projects: list[int], develops: int, tests: int) -> bool:
    """Whether a cube can be taken from each of these sets of tasks."""
    if not projects:
        return True
    first, *rest = projects
    return (can_take(first, develops, 0) and can_cover(rest, develops - 1, tests)) or (
        can_take(first, 0, tests) and can_cover(rest, develops, tests - 1)
    )


def tasks_left(state: State, draft: Draft, place: int) -> int:
    tasks = state.projects[place].tasks
    for job in draft.jobs:
        for one in job.tasks:
            if one.project == place:
                tasks -= 1 << one.task
    return tasks


def integrates(cards: Cards, player: Player, job: Job) -> bool:
    return player.member(job.member).face(cards).kind in INTEGRATORS


class Hand:
    """The member who is taking cubes now, and what she has room for."""

    __slots__ = ("develops", "left", "needed", "odds", "picked", "projects", "room", "tests")

    def __init__(self, cards: Cards, state: State, draft: Draft) -> None:
        job, player = draft.jobs[draft.job], state.players[state.seat]
        assert draft.project is not None
        face = player.member(job.member).face(cards)
        develops, tests = boxes(cards, player, job) if job.helpers else (face.develops, face.tests)
        self.develops, self.tests = len(develops), len(tests)
        self.room = self.develops + self.tests
        self.projects, self.odds = state.projects, cards.odds
        self.left = {draft.project: tasks_left(state, draft, draft.project)}
        if job.second is not None:
            self.left[job.second] = tasks_left(state, draft, job.second)
        elif face.kind in INTEGRATORS:
            self.room = 1
        # An assignment takes at least one cube, so a lead's second member may go without.
        self.needed = [*self.left] if draft.job == 0 or job.second is not None else []
        """The projects that she must still take a cube from."""
        self.picked = job.tasks
        for task in job.tasks:
            self._count(task)

    def may_take(self, place: int) -> int:
        """As bits, the cubes of this project that she can pick next."""
        if self.room <= 0:
            return 0
        tasks, found = self.left[place], 0
        if len(self.left) == 1:
            return tasks & REACH[self.develops > 0][self.tests > 0][tasks & ROW]
        others = [self.left[other] for other in self.needed if other != place]
        if self.develops and can_cover(others, self.develops - 1, self.tests):
            found |= tasks & ROW
        if self.tests and can_cover(others, self.develops, self.tests - 1):
            found |= testable(tasks)
        return found

    def suggest(self) -> list[Task]:
        """Fills the hand with the most sensible cubes, and gives those."""
        found = []
        if len(self.left) > 1:
            # One cube from each project first, or the first might use up all her room.
            for place in self.needed.copy():
                legal = self.may_take(place)
                firsts = (*self._usual(place, 1, 0), *self._usual(place, 0, 1))
                found.append(self._take(next(one for one in firsts if legal >> one.task & 1)))
        for place in self.left:
            found += map(self._take, self._usual(place, self.develops, self.tests)[: self.room])
        return found

    def ticked(self) -> tuple[Task, ...]:
        """Gives the picked cubes. Until those are a whole assignment, it adds the suggested."""
        return self.picked if self.picked and not self.needed else (*self.picked, *self.suggest())

    def _usual(self, place: int, develops: int, tests: int) -> list[Task]:
        tasks = self.odds.usual(self.projects[place].risk, self.left[place], develops, tests)
        return [Task(place, task) for task in tasks]

    def _take(self, task: Task) -> Task:
        self.left[task.project] -= 1 << task.task
        self._count(task)
        return task

    def _count(self, task: Task) -> None:
        if task.task < COLUMNS:
            self.develops -= 1
        else:
            self.tests -= 1
        self.room -= 1
        if task.project in self.needed:
            self.needed.remove(task.project)


def fillings(cards: Cards, player: Player, job: Job) -> tuple[tuple[Cube, ...], ...]:
    """The ways to box the job's development cubes, or its test cubes once those are boxed."""
    testing = job.developed is not None
    places = sorted([one.project for one in job.tasks if (one.task >= COLUMNS) == testing])
    if not places:
        return ((),)
    return _fillings(tuple(places), tuple(sorted(boxes(cards, player, job)[testing])))


@lru_cache(maxsize=10_000)
def _fillings(places: tuple[int, ...], free: tuple[Box, ...]) -> tuple[tuple[Cube, ...], ...]:
    if not places:
        return ((),)
    number, found = places.count(places[0]), []
    for chosen in sorted(set(combinations(free, number))):
        rest = list(free)
        for box in chosen:
            rest.remove(box)
        cubes = tuple(Cube(places[0], box) for box in chosen)
        found += [cubes + more for more in _fillings(places[number:], tuple(rest))]
    return tuple(found)


def job_chits(cards: Cards, player: Player, job: Job) -> tuple[int, int]:
    time = cost = 0
    for face in faces(cards, player, job):
        time, cost = time + face.time, cost + face.cost
    return max(0, time), max(0, cost)


def chits(cards: Cards, player: Player, draft: Draft) -> tuple[Chits, ...]:
    """All that are listed, however few cubes are taken."""
    assert draft.project is not None
    lead = player.member(draft.member).face(cards)
    places = [draft.project if job.charged is None else job.charged for job in draft.jobs]
    totals = {draft.project: (0, 0)} if draft.project in places or not places else {}
    for place, job in zip(places, draft.jobs, strict=True):
        time, cost = totals.get(place, (0, 0))
        more_time, more_cost = job_chits(cards, player, job)
        totals[place] = time + more_time, cost + more_cost
    # A lead changes her members' chits. What she cannot save on one project, she saves on the next.
    time_change, cost_change = (lead.time, lead.cost) if lead.credit else (0, 0)
    found = []
    for place, (time, cost) in totals.items():
        time, cost = time + time_change, cost + cost_change
        found.append(Chits(place, max(0, time), max(0, cost)))
        time_change, cost_change = min(0, time), min(0, cost)
    return tuple(found)


def cubes_of(job: Job) -> tuple[Cube, ...]:
    return (job.developed or ()) + (job.tested or ())


def credits(lead: Face, draft: Draft) -> list[tuple[int, Cube]]:
    """The members' cubes of the lead's listed kind, or all of them if none is of that kind."""
    assert lead.credit
    every = sorted({(job.member, cube) for job in draft.jobs for cube in cubes_of(job)})
    return [one for one in every if one[1].box == lead.credit[0]] or every


def gains(
    cards: Cards, player: Player, draft: Draft, credit: tuple[int, Cube] | None
) -> dict[int, list[Cube]]:
    """Gives each member's new cubes, once the lead has taken the one that is her `credit`."""
    found = {job.member: list(cubes_of(job)) for job in draft.jobs}
    if credit:
        member, cube = credit
        found[member].remove(cube)
        listed = player.member(draft.member).face(cards).credit
        assert listed
        found[draft.member] = [Cube(cube.project, listed[1]) if cube.box == listed[0] else cube]
    return found
