"""Where a member would do most good, and how the bot takes her cubes."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from math import inf

from shiproom.engine.play import Move
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.board import COLUMNS, PROJECTS
from shiproom.games.find_the_bug.cards import INTEGRATORS, LEADS
from shiproom.games.find_the_bug.rules import assign
from shiproom.games.find_the_bug.state import Cube, Member
from shiproom.games.find_the_bug.strategy.outlook import Outlook
from shiproom.games.find_the_bug.strategy.prospects import INDEX, Hand, hand_of, take
from shiproom.games.find_the_bug.strategy.roles import Role, Roles

Take = tuple[float, int, int]
"""An assignment has a gain, a number of cubes and a place."""
Work = tuple[float, int, tuple[Move, ...]]
"""An assignment has a gain, a number of cubes, and the moves that lead up to those."""

_MOST_HELPERS = 4
_ATS = [m.At(place) for place in range(PROJECTS)]


def best_work(outlook: Outlook, roles: Roles, member: Member, role: Role) -> Work | None:
    hand, kind = role.hand, role.face.kind
    joins: list[Move] = []
    if kind in LEADS:
        if not (crew := _crew(outlook, roles, role)):
            return None
        hand = reduce(_together, [roles.of[one.card][one.flipped].hand for one in crew], hand)
        joins = [m.Join(one.id) for one in crew]
    find = _best_split if kind in INTEGRATORS else _best_take
    if not (best := find(outlook, hand, outlook.prospects)):
        return None
    helpers = outlook.cards.helpers
    helps: list[Move] = []
    for one in outlook.player.team:
        if one.card in helpers and len(helps) < _MOST_HELPERS:
            helped = _together(hand, roles.of[one.card][0].hand)
            if (found := find(outlook, helped, outlook.prospects)) and found[0] > best[0]:
                best, hand = found, helped
                helps.append(m.Help(one.id))
    return best[0], best[1], (*joins[:1], *helps, *joins[1:], _ATS[best[2]])


def _crew(outlook: Outlook, roles: Roles, lead: Role) -> list[Member]:
    """A lead takes along those with the largest hands."""
    cards = outlook.cards
    led = assign.followers(cards, outlook.player, lead.face, assign.ready(outlook.board))
    led = [one for one in led if one.face(cards).kind not in INTEGRATORS]
    return sorted(led, key=lambda one: -roles.of[one.card][one.flipped].cubes)[: assign.MOST_LED]


@lru_cache(maxsize=5_000)
def _together(one: Hand, other: Hand) -> Hand:
    cubes = one.develops + other.develops, one.tests + other.tests
    return hand_of(*cubes, one.time + other.time, one.cost + other.cost, one.enough_tests)


def _best_take(outlook: Outlook, hand: Hand, places: Iterable[int]) -> Take | None:
    prospects, stakes, hope = outlook.prospects, outlook.stakes, outlook.hope
    focus, goals = outlook.settings.focus, outlook.board.goals and outlook.turns
    best, top = None, -inf
    for place in places:
        if found := take(prospects[place], hand):
            time, cost, quality, won, cubes = found
            stake = stakes[place]
            gain = hope * (won + stake[0] * time + stake[1] * cost + stake[2] * quality)
            if goals:
                gain += outlook.towards_goals(place, cubes)
            rank = 1000 * outlook.own[place] + gain if focus else gain
            if rank > top:
                best, top = (gain, cubes, place), rank
    return best


@lru_cache(maxsize=1_000)
def _split(hand: Hand) -> tuple[Hand, Hand]:
    """An integration specialist leaves her chits where she takes only one cube."""
    develops, tests, enough = hand.develops, hand.tests, hand.enough_tests
    one = hand_of(develops[:1], () if develops else tests[:1], hand.time, hand.cost, enough)
    return one, hand_of(develops[1:], tests if develops else tests[1:], 0, 0, enough)


def _best_split(outlook: Outlook, hand: Hand, places: Iterable[int]) -> Take | None:
    one, rest = _split(hand)
    main = _best_take(outlook, rest, places)
    side = main and _best_take(outlook, one, [place for place in places if place != main[2]])
    if main and side:
        return main[0] + side[0], main[1] + side[1], main[2]
    return _best_take(outlook, one, places)


def finish(outlook: Outlook, roles: Roles, moves: Sequence[Move]) -> Move:
    """Takes the steps that follow the choice of a project."""
    draft = outlook.board.draft
    assert draft
    job = draft.jobs[draft.job]

    def worth(cube: Cube) -> float:
        return outlook.prospects[cube.project].later[INDEX[cube.box]]

    def aside(place: int) -> float:
        members = map(outlook.player.member, (job.member, *job.helpers))
        hand = reduce(_together, [roles.of[one.card][one.flipped].hand for one in members])
        found = _best_take(outlook, _split(hand)[0], [place])
        return found[0] if found else -2e6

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
            case m.Also(place):
                return -1e6 if place is None else aside(place)
            case m.Credit(_, cube):
                return 10 / (1 + worth(cube))
            case m.Charge(place):
                return place == job.second
        return -inf

    return max(moves, key=score)
