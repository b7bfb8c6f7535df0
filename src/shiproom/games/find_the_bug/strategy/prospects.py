"""What a project's cubes may come to, and what work or a chit would do to that.

Nothing here depends on who holds the cubes, so the answers are kept from one match to the next.
"""

from functools import lru_cache
from math import exp, sqrt

from msgspec import Struct

from shiproom.games.find_the_bug.board import COLUMNS, ROW, TASKS, TEST_BOXES
from shiproom.games.find_the_bug.cards import BOXES, Box
from shiproom.games.find_the_bug.forecast import Worth, mean_worth
from shiproom.games.find_the_bug.rules.evaluation import Margins, margins
from shiproom.games.find_the_bug.state import Project
from shiproom.games.find_the_bug.strategy import weights
from shiproom.games.find_the_bug.strategy.scale import Scale, rough_worth

INDEX: dict[Box, int] = {box: index for index, box in enumerate(BOXES)}

Change = tuple[float, float, float]
"""A time, a cost and a quality cube each gain this much."""


class Lens(Struct, frozen=True, eq=False):
    """It holds all that decides how a bot sees a project. Make it with `lens_of`."""

    scale: Scale
    heeds_chits: bool
    odds: float
    """Each cube that is left multiplies by this the chance that the project gets finished."""


class Prospect(Struct, frozen=True, eq=False, gc=False):
    lens: Lens
    risk: int
    tasks: int
    margins: Margins
    tested: int
    now: Worth
    later: Worth


class Hand(Struct, frozen=True, eq=False, gc=False):
    """It holds what an assignment could take, and its chits. Make it with `hand_of`."""

    develops: tuple[Box, ...]
    tests: tuple[Box, ...]
    time: int
    cost: int
    enough_tests: int


hand_of = lru_cache(maxsize=5_000)(Hand)


@lru_cache(maxsize=500)
def lens_of(scale: Scale, heeds_chits: bool, horizon: int, caution: int) -> Lens:
    doubt = weights.UNFINISHED + weights.LATE / (horizon + 0.3)
    return Lens(scale, heeds_chits, exp(-doubt * caution / 100))


@lru_cache(maxsize=5_000)
def prospect_of(lens: Lens, project: Project) -> Prospect:
    time, cost, quality = margins(lens.scale.cards.budgets[project.budget], project)
    if not lens.heeds_chits:
        usual = _usual_chits(lens, project.tasks)
        time, cost = time + project.time - usual, cost + project.cost - usual
    return _prospect(lens, project.risk, project.tasks, (time, cost, quality))


def _usual_chits(lens: Lens, tasks: int) -> int:
    """A bot that never looks at the chits does best to assume the usual number of each kind."""
    return int((TASKS - tasks.bit_count()) * lens.scale.chits / 2 + 0.5)


@lru_cache(maxsize=40_000)
def _prospect(lens: Lens, risk: int, tasks: int, within: Margins) -> Prospect:
    """`later` lies between the project as it stands and as finished."""
    scale, untested = lens.scale, (tasks >> COLUMNS).bit_count()
    now = later = mean_worth(scale.cards, risk, tasks, within)
    if tasks:
        done = _finished(scale, risk, (tasks & ROW).bit_count(), untested, within)
        likely = lens.odds ** tasks.bit_count()
        if sum(done) < sum(now):
            likely *= weights.SPOILED
        later = (
            now[0] + likely * (done[0] - now[0]),
            now[1] + likely * (done[1] - now[1]),
            now[2] + likely * (done[2] - now[2]),
        )
    return Prospect(lens, risk, tasks, within, TEST_BOXES - untested, now, later)


@lru_cache(maxsize=20_000)
def _finished(scale: Scale, risk: int, undeveloped: int, untested: int, within: Margins) -> Worth:
    each = (undeveloped + weights.TESTED * untested) * scale.chits * weights.WASTE / 2
    bugs = scale.bug_chances[risk - 1] * untested * (1 - weights.TESTED)
    time, cost, quality = within
    bonus = scale.cards.risks[risk - 1].bonus
    return rough_worth(time - each, cost - each, quality - bugs, sqrt(each) * weights.SPREAD, bonus)


@lru_cache(maxsize=40_000)
def take(prospect: Prospect, hand: Hand) -> tuple[float, float, float, float, int] | None:
    """Gives the `Change` from the usual take, what the new cubes are worth, and their number."""
    lens, risk, left = prospect.lens, prospect.risk, prospect.tasks
    tests = hand.tests if prospect.tested < hand.enough_tests else ()
    taken = lens.scale.cards.odds.usual(risk, left, len(hand.develops), len(tests))
    if not taken:
        return None
    for task in taken:
        left -= 1 << task
    more_time, more_cost = max(0, hand.time), max(0, hand.cost)
    if not lens.heeds_chits:
        more_time = more_cost = _usual_chits(lens, left) - _usual_chits(lens, prospect.tasks)
    time, cost, quality = prospect.margins
    after = _prospect(lens, risk, left, (time - more_time, cost - more_cost, quality))
    worth, before, tested = after.later, prospect.later, after.tested - prospect.tested
    won = 0.0
    for boxes, number in ((hand.develops, len(taken) - tested), (tests, tested)):
        if number:
            won += sum(sorted([worth[INDEX[box]] for box in boxes])[-number:])
    return worth[0] - before[0], worth[1] - before[1], worth[2] - before[2], won, len(taken)


@lru_cache(maxsize=20_000)
def with_chit(prospect: Prospect, box: Box) -> Change:
    time, cost, quality = prospect.margins
    within = time + (box == "time"), cost + (box == "cost"), quality + (box == "quality")
    worth = _prospect(prospect.lens, prospect.risk, prospect.tasks, within).later
    before = prospect.later
    return worth[0] - before[0], worth[1] - before[1], worth[2] - before[2]
