"""What a project would come to if it were evaluated as it stands. For pages and bots alike."""

from functools import lru_cache
from itertools import accumulate

from msgspec import Struct

from shiproom.games.find_the_bug.cards import Cards, Triple
from shiproom.games.find_the_bug.rules import evaluation
from shiproom.games.find_the_bug.state import Project

Worth = tuple[float, float, float]
"""The expected points for a time, a cost and a quality cube, before any priorities."""


class Forecast(Struct, frozen=True):
    worst: Triple
    best: Triple
    fewest_bugs: int
    most_bugs: int
    middle_bugs: int
    """It ships at most so many at least half of the time."""
    bugs: float
    worth: Worth


@lru_cache(maxsize=10_000)
def forecast(cards: Cards, project: Project) -> Forecast:
    margins = evaluation.margins(cards.budgets[project.budget], project)
    odds = cards.odds.bugs(project.risk, project.tasks)
    fewest, most = odds[0][0], odds[-1][0]
    so_far = accumulate(chance for _, chance in odds)
    return Forecast(
        evaluation.results_from(margins, most),
        evaluation.results_from(margins, fewest),
        fewest,
        most,
        next(bugs for (bugs, _), below in zip(odds, so_far, strict=True) if below >= 0.5),
        sum(bugs * chance for bugs, chance in odds),
        mean_worth(cards, project.risk, project.tasks, margins),
    )


@lru_cache(maxsize=50_000)
def mean_worth(cards: Cards, risk: int, tasks: int, margins: evaluation.Margins) -> Worth:
    bonus = cards.risks[risk - 1].bonus
    time = cost = quality = 0.0
    for bugs, chance in cards.odds.bugs(risk, tasks):
        worth = _worths(margins, bugs, bonus)
        time += chance * worth.time
        cost += chance * worth.cost
        quality += chance * worth.quality
    return time, cost, quality


@lru_cache(maxsize=50_000)
def _worths(margins: evaluation.Margins, bugs: int, bonus: int) -> Triple:
    return evaluation.worths(evaluation.results_from(margins, bugs), bonus)


def expected(cubes: Triple, worth: Worth, priorities: Triple = evaluation.NO_PRIORITIES) -> float:
    return (
        cubes.time * worth[0] * priorities.time
        + cubes.cost * worth[1] * priorities.cost
        + cubes.quality * worth[2] * priorities.quality
    )
