"""Where a member would do most good, and how the bot takes her cubes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from operator import itemgetter

from msgspec import Struct

from shiproom.engine.play import Move
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.board import COLUMNS
from shiproom.games.find_the_bug.cards import INTEGRATORS, LEADS, Box, Cards, Face
from shiproom.games.find_the_bug.forecast import Worth
from shiproom.games.find_the_bug.rules import assign, assignment
from shiproom.games.find_the_bug.state import Cube, Member, Project
from shiproom.games.find_the_bug.strategy.outlook import INDEX, Outlook, Status, later_worth

_MOST_HELPERS = 3
_MOST_FOLLOWERS = 4
_GAIN = itemgetter(0)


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
        first = assign.followers(cards, outlook.player, face, assign.ready(outlook.board))
        led = [one for one in first[:_MOST_FOLLOWERS] if one.face(cards).kind not in INTEGRATORS]
        crews = [*combinations(led, 2)] or [(one,) for one in led]
    helpers = [one for one in outlook.player.team if one.card in cards.helpers]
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
    develops: tuple[Box, ...] = ()
    tests: tuple[Box, ...] = ()
    time = cost = 0
    for one in crew + helpers + (member,) * led:
        face = one.face(cards)
        develops, tests = develops + face.develops, tests + face.tests
        time, cost = time + face.time, cost + face.cost
    tests, chits = tests * outlook.settings.tests, (max(0, time), max(0, cost))
    takes = _takes(outlook, outlook.open, develops, tests, chits)
    if not takes:
        return None
    last: tuple[Move, ...]
    if crew[0].face(cards).kind in INTEGRATORS:
        places = [take[2] for take in sorted(takes, key=_GAIN, reverse=True)[:3]]
        if not (splits := list(_split(outlook, places, develops, tests, chits))):
            return None
        gain, taken, last = max(splits, key=_GAIN)
    else:
        gain, taken, place = max(takes, key=_GAIN)
        last = (m.At(place),)
    helps = [m.Help(one.id) for one in helpers]
    if not led:
        return Work(gain, (*helps, *last), {member.id: taken})
    first, *second = [m.Join(one.id) for one in crew]
    cubes = {one.id: (taken - 1) // len(crew) for one in crew} | {member.id: 1}
    return Work(gain, (first, *helps, *second, *last), cubes)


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
    for gain, taken, place in _takes(outlook, places[:1], *one, chits):
        yield gain, taken, (m.At(place), m.Also(None))
    mains, sides = _takes(outlook, places, *rest, (0, 0)), _takes(outlook, places, *one, chits)
    for (gain, taken, first), (side_gain, side_taken, second) in product(mains, sides):
        if first != second:
            yield gain + side_gain, taken + side_taken, (m.At(first), m.Also(second))


def _takes(
    outlook: Outlook,
    places: list[int],
    develops: tuple[Box, ...],
    tests: tuple[Box, ...],
    chits: tuple[int, int],
) -> list[tuple[float, int, int]]:
    """The gain, the cubes taken and the place, for each of these projects that has any to take."""
    cards, prospects, horizon = outlook.cards, outlook.prospects, outlook.horizon
    heeded = chits if outlook.settings.budget else None
    found = []
    for place in places:
        if take := _take(cards, prospects[place].status, develops, tests, heeded, horizon):
            worth, won, taken = take
            found.append((outlook.gain(place, worth, won, taken), taken, place))
    return found


@lru_cache(maxsize=20_000)
def _take(
    cards: Cards,
    status: Status,
    develops: tuple[Box, ...],
    tests: tuple[Box, ...],
    chits: tuple[int, int] | None,
    turns: int,
) -> tuple[Worth, float, int] | None:
    """The project's worth after the usual take, what the new cubes are worth, and their number.

    `chits` is None for a bot that does not heed them.
    """
    risk, left, (time, cost, quality) = status
    taken = cards.odds.usual(risk, left, len(develops), len(tests))
    if not taken:
        return None
    for task in taken:
        left -= 1 << task
    if chits:
        time, cost = time - chits[0], cost - chits[1]
    worth = later_worth(cards, (risk, left, (time, cost, quality)), turns, chits is not None)
    boxes = (develops if taken[0] < COLUMNS else ()) + (tests if taken[-1] >= COLUMNS else ())
    new = [worth[INDEX[box]] for box in boxes]
    spare = len(boxes) - len(taken)
    return worth, sum(sorted(new)[spare:] if spare else new), len(taken)


def finish(outlook: Outlook, moves: Sequence[Move]) -> Move:
    """The steps that follow the choice of a project."""
    board = outlook.board
    assert board.draft and board.draft.project is not None
    job = board.draft.jobs[board.draft.job]

    def worth(cube: Cube) -> float:
        return outlook.prospects[cube.project].later[INDEX[cube.box]]

    def score(move: Move) -> float:
        match move:
            case m.Fill():
                return sum(map(worth, move.cubes))
            case m.Confirm():
                return 1 if outlook.settings.tests else -1
            case m.Take(_, task):
                return 0.5 if task < COLUMNS else -2
            case m.Stop():
                return 0
            case m.Also(int(place)):
                develops, tests = assignment.boxes(outlook.cards, outlook.player, job)
                chits = assignment.job_chits(outlook.cards, outlook.player, job)
                takes = _takes(outlook, [place], develops[:1], () if develops else tests[:1], chits)
                return max(-1, takes[0][0]) if takes else -3
            case m.Also():
                return -2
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

    def gain(after: Project) -> float:
        worth = outlook.later(after)
        return outlook.gain(place, worth, sum(worth[INDEX[box]] for box in boxes), len(boxes))

    return gain(charged) - gain(spared)
