"""What cubes are likely to pay in the end, with the work and the meetings that are still to come.

`forecast` says what a project pays if it closes now, which is nothing until most of it is done.
"""

from functools import lru_cache
from statistics import fmean

from msgspec import Struct

from shiproom.games.find_the_bug.board import COLUMNS, TASKS, TEST_BOXES
from shiproom.games.find_the_bug.cards import BOXES, Cards, Triple
from shiproom.games.find_the_bug.forecast import Worth, expected, mean_worth
from shiproom.games.find_the_bug.rules.evaluation import Margins, margins
from shiproom.games.find_the_bug.state import Project, State
from shiproom.games.find_the_bug.strategy.scale import scale_of

# A test holds these to what the rules pay in games of `normal` bots with the standard pack.
_TASKS_A_ROUND = 5
_ROUNDS_A_MEETING = 2
_ROUNDS_TO_BE_CALLED = 3
_CHOOSINESS = 1.25
"""Managers take a project to a group that suits its cubes better than an average one does."""
_PROJECTS_AT_A_TIME = 3
_CARRIED_ON = 0.975
"""Each task that is still to do multiplies by this the chance that all of them get done."""
_LEFT_UNDONE = (0, 2, 4)
"""Managers stop early where the last tests would cost more than their bugs."""


class Horizon(Struct, frozen=True):
    """Says how much can still happen to a project before the game ends."""

    tasks: int
    multipliers: Worth
    """Those of a usual open steering group, or less if it may not come to a meeting."""


class Finish(Struct, frozen=True):
    tasks: int
    """So many more are worth doing."""
    worth: Worth


def horizon(cards: Cards, board: State, last_round: int) -> Horizon:
    meetings = len(board.players) + 1 - board.closed()
    rounds = 0 if board.reason else min(last_round - board.round, _ROUNDS_A_MEETING * meetings)
    groups = [cards.steering[one.card].priorities for one in board.groups if not one.closed]
    share = max(0, min(1, rounds / _ROUNDS_TO_BE_CALLED)) * _CHOOSINESS
    time, cost, quality = (
        1 + share * (fmean([getattr(one, box) for one in groups] or [1]) - 1) for box in BOXES
    )
    return Horizon(max(0, min(TASKS, _TASKS_A_ROUND * rounds)), (time, cost, quality))


def points(cards: Cards, project: Project, cubes: Triple, ahead: Horizon) -> float:
    return expected(cubes, worth(cards, project, ahead))


@lru_cache(maxsize=2_000)
def usual_worth(cards: Cards, projects: tuple[Project, ...], ahead: Horizon) -> Worth:
    """Gives what cubes may expect that are still to be earned, on the better projects."""
    worths = [worth(cards, one, ahead) for one in projects if one.tasks and not one.evaluation]
    best = sorted(worths, key=sum)[-_PROJECTS_AT_A_TIME:] or [(0, 0, 0)]
    time, cost, quality = map(fmean, zip(*best, strict=True))
    return time, cost, quality


@lru_cache(maxsize=20_000)
def worth(cards: Cards, project: Project, ahead: Horizon) -> Worth:
    """Gives the points that a time, a cost and a quality cube of an open project may expect."""
    within = margins(cards.budgets[project.budget], project)
    now = mean_worth(cards, project.risk, project.tasks, within)
    done = finish(cards, project, ahead)
    chance = _CARRIED_ON**done.tasks
    time, cost, quality = (
        (before + chance * (after - before)) * times
        for before, after, times in zip(now, done.worth, ahead.multipliers, strict=True)
    )
    return time, cost, quality


def finish(cards: Cards, project: Project, ahead: Horizon) -> Finish:
    """Gives the best place to stop, if the tasks to come use the usual time and cost."""
    within = margins(cards.budgets[project.budget], project)
    order = cards.odds.usual(project.risk, project.tasks, COLUMNS, TEST_BOXES)
    numbers = {0, *(min(ahead.tasks, max(0, len(order) - spared)) for spared in _LEFT_UNDONE)}
    stops = []
    for number in sorted(numbers):
        left = project.tasks - sum([1 << task for task in order[:number]])
        chits = round(number * scale_of(cards).chits)
        stops.append(Finish(number, _with_chits(cards, project.risk, left, within, chits)))
    return max(stops, key=lambda one: sum(one.worth))


@lru_cache(maxsize=50_000)
def _with_chits(cards: Cards, risk: int, tasks: int, within: Margins, chits: int) -> Worth:
    """Nobody knows how the chits will fall, so this averages the nearly even splits."""
    time, cost, quality = within
    worths = [
        mean_worth(cards, risk, tasks, (time - slow, cost - (chits - slow), quality))
        for slow in range(max(0, chits // 2 - 1), min(chits, (chits + 1) // 2 + 1) + 1)
    ]
    time_worth, cost_worth, quality_worth = map(fmean, zip(*worths, strict=True))
    return time_worth, cost_worth, quality_worth
