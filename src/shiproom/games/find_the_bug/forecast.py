"""What a project would come to if it were evaluated as it stands. For pages and bots alike."""

from functools import lru_cache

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
    bugs: float
    worth: Worth


@lru_cache(maxsize=50_000)
def forecast(cards: Cards, project: Project) -> Forecast:
    budget, bonus = cards.budgets[project.budget], cards.risks[project.risk - 1].bonus
    odds = cards.odds.bugs(project.risk, project.tasks)
    found = [evaluation.results(budget, project, bugs) for bugs, _ in odds]
    time = cost = quality = 0.0
    for results, (_, chance) in zip(found, odds, strict=True):
        worth = evaluation.worths(results, bonus)
        time += chance * worth.time
        cost += chance * worth.cost
        quality += chance * worth.quality
    bugs = sum(bugs * chance for bugs, chance in odds)
    return Forecast(found[-1], found[0], odds[0][0], odds[-1][0], bugs, (time, cost, quality))


def expected(cubes: Triple, worth: Worth, priorities: Triple = evaluation.NO_PRIORITIES) -> float:
    return (
        cubes.time * worth[0] * priorities.time
        + cubes.cost * worth[1] * priorities.cost
        + cubes.quality * worth[2] * priorities.quality
    )
