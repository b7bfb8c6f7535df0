"""What an assignment that is being drafted may still take, and what it would come to."""

from functools import cache
from itertools import combinations

from shiproom.games.find_the_bug.board import COLUMNS, ROW, bits, testable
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

    __slots__ = ("develops", "left", "needed", "odds", "risks", "room", "tests")

    def __init__(self, cards: Cards, state: State, draft: Draft) -> None:
        job, player = draft.jobs[draft.job], state.players[state.seat]
        assert draft.project is not None
        develops, tests = boxes(cards, player, job)
        developed = sum(one.task < COLUMNS for one in job.tasks)
        self.develops = len(develops) - developed
        self.tests = len(tests) - (len(job.tasks) - developed)
        self.room = self.develops + self.tests
        if job.second is None and integrates(cards, player, job):
            self.room = 1 - len(job.tasks)
        places = [draft.project] if job.second is None else [draft.project, job.second]
        self.left = {place: tasks_left(state, draft, place) for place in places}
        self.risks = {place: state.projects[place].risk for place in places}
        self.odds = cards.odds
        # An assignment takes at least one cube, so a lead's second member may go without.
        bound = draft.job == 0 or job.second is not None
        taken = {one.project for one in job.tasks}
        self.needed = [place for place in places if bound and place not in taken]
        """The projects that she must still take a cube from."""

    def takes(self) -> list[Task]:
        found: list[Task] = []
        for place, tasks in self.left.items() if self.room > 0 else ():
            others = [self.left[other] for other in self.needed if other != place]
            mask = 0
            if self.develops and can_cover(others, self.develops - 1, self.tests):
                mask |= tasks & ROW
            if self.tests and can_cover(others, self.develops, self.tests - 1):
                mask |= testable(tasks)
            found += _tasks(place, mask)
        return found

    def suggest(self) -> list[Task]:
        """Fills the hand with the most sensible cubes, and gives those."""
        found = []
        if len(self.left) > 1:
            # One cube from each project first, or the first might use up all her room.
            for place in self.needed.copy():
                legal = self.takes()
                firsts = (*self._usual(place, 1, 0), *self._usual(place, 0, 1))
                found.append(self._take(next(one for one in firsts if one in legal)))
        for place in self.left:
            found += map(self._take, self._usual(place, self.develops, self.tests)[: self.room])
        return found

    def _usual(self, place: int, develops: int, tests: int) -> list[Task]:
        tasks = self.odds.usual(self.risks[place], self.left[place], develops, tests)
        return [Task(place, task) for task in tasks]

    def _take(self, task: Task) -> Task:
        self.left[task.project] -= 1 << task.task
        self.develops -= task.task < COLUMNS
        self.tests -= task.task >= COLUMNS
        self.room -= 1
        if task.project in self.needed:
            self.needed.remove(task.project)
        return task


@cache
def _tasks(place: int, mask: int) -> tuple[Task, ...]:
    return tuple(Task(place, task) for task in bits(mask))


def fillings(cards: Cards, player: Player, job: Job) -> tuple[tuple[Cube, ...], ...]:
    """The ways to box the job's development cubes, or its test cubes once those are boxed."""
    testing = job.developed is not None
    places = sorted(one.project for one in job.tasks if (one.task >= COLUMNS) == testing)
    return _fillings(tuple(places), tuple(sorted(boxes(cards, player, job)[testing])))


@cache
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
    # A lead changes her members' chits, so her change follows them if all go elsewhere.
    changed = places[0] if places and draft.project not in places else draft.project
    totals = {changed: (lead.time, lead.cost) if lead.credit else (0, 0)}
    for place, job in zip(places, draft.jobs, strict=True):
        time, cost = totals.get(place, (0, 0))
        more_time, more_cost = job_chits(cards, player, job)
        totals[place] = time + more_time, cost + more_cost
    return tuple(Chits(place, max(0, time), max(0, cost)) for place, (time, cost) in totals.items())


def cubes_of(job: Job) -> tuple[Cube, ...]:
    return (job.developed or ()) + (job.tested or ())


def credits(lead: Face, draft: Draft) -> list[tuple[int, Cube]]:
    """The members' cubes of the lead's listed kind, or all of them if none is of that kind."""
    assert lead.credit
    every = sorted({(job.member, cube) for job in draft.jobs for cube in cubes_of(job)})
    return [one for one in every if one[1].box == lead.credit[0]] or every
