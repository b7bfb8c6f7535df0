"""Where a member would do most good, and how the bot takes her cubes."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from msgspec import Struct

from shiproom.engine.play import Move
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.board import COLUMNS
from shiproom.games.find_the_bug.cards import HELPERS, INTEGRATORS, LEADS, Box, Face
from shiproom.games.find_the_bug.rules import assign, assignment
from shiproom.games.find_the_bug.state import Cube, Member, Project
from shiproom.games.find_the_bug.strategy.outlook import INDEX, Outlook

_MOST_HELPERS = 3
_MOST_FOLLOWERS = 4


class Work(Struct):
    """An assignment, as the moves that lead up to its cubes."""

    gain: float
    steps: tuple[Move, ...]
    cubes: dict[int, int]
    """For each member that it makes busy."""


def ways_to_work(outlook: Outlook, member: Member) -> Iterator[Work]:
    """The best assignment for each crew that the member could go with."""
    cards = outlook.cards
    face = member.face(cards)
    crews: list[tuple[Member, ...]] = [(member,)]
    if face.kind in LEADS:
        led = assign.followers(cards, outlook.board, face)[:_MOST_FOLLOWERS]
        led = [one for one in led if one.face(cards).kind not in INTEGRATORS]
        crews = [*combinations(led, 2)] or [(one,) for one in led]
    helpers = [one for one in outlook.player.team if cards.members[one.card].kind in HELPERS]
    for crew in crews:
        best, helping = _best(outlook, member, crew, ()), tuple[Member, ...]()
        for helper in helpers[:_MOST_HELPERS]:
            helped = _best(outlook, member, crew, (*helping, helper))
            if helped and (not best or helped.gain > best.gain):
                best, helping = helped, (*helping, helper)
        if best:
            yield best


def _best(
    outlook: Outlook, member: Member, crew: tuple[Member, ...], helpers: tuple[Member, ...]
) -> Work | None:
    cards, led = outlook.cards, crew[0] is not member
    faces = [one.face(cards) for one in (*crew, *helpers, *([member] * led))]
    develops = tuple(box for face in faces for box in face.develops)
    tests = tuple(box for face in faces for box in face.tests) * outlook.settings.tests
    chits = max(0, sum(face.time for face in faces)), max(0, sum(face.cost for face in faces))
    joins = [m.Join(one.id) for one in crew] if led else []
    steps: tuple[Move, ...] = (*joins[:1], *(m.Help(one.id) for one in helpers), *joins[1:])
    takes = {
        at: take for at in outlook.open if (take := _take(outlook, at, develops, tests, chits))
    }
    found: list[tuple[float, int, tuple[Move, ...]]]
    found = [(*take, (m.At(place),)) for place, take in takes.items()]
    if faces[0].kind in INTEGRATORS:
        places = sorted(takes, key=lambda place: -takes[place][0])[:3]
        found = list(_split(outlook, places, develops, tests, chits))
    if not found:
        return None
    gain, taken, last = max(found, key=lambda one: one[0])
    cubes = {one.id: (taken - led) // len(crew) for one in crew} | ({member.id: 1} if led else {})
    return Work(gain, (*steps, *last), cubes)


def _split(
    outlook: Outlook,
    places: list[int],
    develops: tuple[Box, ...],
    tests: tuple[Box, ...],
    chits: tuple[int, int],
) -> Iterator[tuple[float, int, tuple[Move, ...]]]:
    """An integration specialist's options: one cube, or one from a second project as well."""
    one = develops[:1], () if develops else tests[:1]
    rest = develops[1:], tests if develops else tests[1:]
    for place in places[:1]:
        if take := _take(outlook, place, *one, chits):
            yield *take, (m.At(place), m.Also(None))
    for first, second in permutations(places, 2):
        main, side = _take(outlook, first, *rest, (0, 0)), _take(outlook, second, *one, chits)
        if main and side:
            yield main[0] + side[0], main[1] + side[1], (m.At(first), m.Also(second))


def _take(
    outlook: Outlook,
    place: int,
    develops: tuple[Box, ...],
    tests: tuple[Box, ...],
    chits: tuple[int, int],
) -> tuple[float, int] | None:
    project = outlook.board.projects[place]
    taken = outlook.cards.odds.usual(project.risk, project.tasks, len(develops), len(tests))
    if not taken:
        return None
    left = project.tasks
    for task in taken:
        left -= 1 << task
    boxes = (develops if taken[0] < COLUMNS else ()) + (tests if taken[-1] >= COLUMNS else ())
    time, cost = project.time + chits[0], project.cost + chits[1]
    after = Project(project.card, project.budget, project.risk, left, time, cost, project.quality)
    return outlook.gain(place, after, boxes, len(boxes) - len(taken)), len(taken)


def finish(outlook: Outlook, moves: Sequence[Move]) -> Move:
    """The steps that follow the choice of a project."""
    board = outlook.board
    assert board.draft and board.draft.project is not None
    job = board.draft.jobs[board.draft.job]

    def worth(cube: Cube) -> float:
        return outlook.later(board.projects[cube.project])[INDEX[cube.box]]

    def score(move: Move) -> float:
        match move:
            case m.Confirm():
                return 1 if outlook.settings.tests else -1
            case m.Take(_, task):
                return 0.5 if task < COLUMNS else -2
            case m.Stop():
                return 0
            case m.Also(int(place)):
                develops, tests = assignment.boxes(outlook.cards, outlook.player, job)
                chits = assignment.job_chits(outlook.cards, outlook.player, job)
                take = _take(outlook, place, develops[:1], () if develops else tests[:1], chits)
                return max(-1, take[0]) if take else -3
            case m.Also():
                return -2
            case m.Fill(cubes):
                return sum(map(worth, cubes))
            case m.Credit(_, cube):
                return 10 / (1 + worth(cube))
            case m.Charge(place):
                return _charged(
                    outlook, place, assignment.faces(outlook.cards, outlook.player, job)
                )
        return -999

    return max(moves, key=score)


def _charged(outlook: Outlook, place: int, faces: list[Face]) -> float:
    project, draft = outlook.board.projects[place], outlook.board.draft
    assert draft
    left = assignment.tasks_left(outlook.board, draft, place)
    cubes = assignment.cubes_of(draft.jobs[draft.job])
    boxes = tuple(cube.box for cube in cubes if cube.project == place)
    spared, charged = (
        Project(
            project.card,
            project.budget,
            project.risk,
            left,
            project.time + paid * sum(face.time for face in faces),
            project.cost + paid * sum(face.cost for face in faces),
            project.quality,
        )
        for paid in (0, 1)
    )
    return outlook.gain(place, charged, boxes) - outlook.gain(place, spared, boxes)
