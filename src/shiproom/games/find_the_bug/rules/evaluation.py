"""Scoring a project: its quality, its budgets and its achievements. Then its closure."""

from msgspec.structs import replace

from shiproom.games.find_the_bug.board import COLUMNS, NEIGHBOURS, ROW, TEST_BOXES, untested
from shiproom.games.find_the_bug.cards import Triple
from shiproom.games.find_the_bug.events import Evaluated, RiskSpread
from shiproom.games.find_the_bug.odds import kept
from shiproom.games.find_the_bug.rules.table import Table
from shiproom.games.find_the_bug.state import BugRow, Evaluation, Project

NO_PRIORITIES = Triple(1, 1, 1)

Margins = tuple[int, int, int]
"""By how much a project with no bugs is within its budget of time, of cost and of quality."""


def margins(budget: Triple, project: Project) -> Margins:
    quality = TEST_BOXES + project.quality - budget.quality
    return budget.time - project.time, budget.cost - project.cost, quality


def results(budget: Triple, project: Project, bugs: int) -> Triple:
    return results_from(margins(budget, project), bugs)


def results_from(within: Margins, bugs: int) -> Triple:
    time, cost, quality = within
    gain = quality_gain(quality - bugs)
    return Triple(time + gain, cost + gain, quality - bugs)


def quality_gain(quality: int) -> int:
    """What a quality result adds to the results of time and cost."""
    return (quality + 1) // 2 if quality > 0 else 0


def penalty(found: Triple) -> int:
    return -2 * (min(0, found.time) + min(0, found.cost) + min(0, found.quality))


def worths(found: Triple, bonus: int, priorities: Triple = NO_PRIORITIES) -> Triple:
    """The points for one cube in each box."""
    change = bonus - penalty(found)
    return Triple(
        max(0, found.time + change) * priorities.time if found.time > 0 else 0,
        max(0, found.cost + change) * priorities.cost if found.cost > 0 else 0,
        max(0, found.quality + change) * priorities.quality if found.quality > 0 else 0,
    )


def points(cubes: Triple, worth: Triple) -> int:
    return cubes.time * worth.time + cubes.cost * worth.cost + cubes.quality * worth.quality


def evaluate(table: Table, place: int, group: int | None) -> None:
    """Before a steering group, or with None at the end of the program."""
    cards, state = table.cards, table.state
    project = state.projects[place]
    rows = _draw_bugs(table, project.risk)
    bugs, caught = 2 * (project.tasks & ROW).bit_count(), 0
    for number, row in enumerate(rows):
        card = row.drawn[row.kept]
        bugs += (card & untested(project.tasks, number)).bit_count()
        caught += (card & ~(project.tasks >> COLUMNS * (number + 1))).bit_count()
    found = results(cards.budgets[project.budget], project, bugs)
    bonus = cards.risks[project.risk - 1].bonus
    priorities = NO_PRIORITIES
    if group is not None:
        priorities = cards.steering[state.groups[group].card].priorities
    worth = worths(found, bonus, priorities)
    cubes = tuple(player.cubes_from(place) for player in state.players)
    earned = tuple(points(held, worth) for held in cubes)
    for player, gain in zip(state.players, earned, strict=True):
        player.points += gain
    figures = Evaluation(
        state.round, group, rows, bugs, caught, found, bonus, priorities, worth, cubes, earned
    )
    state.projects[place] = replace(project, evaluation=figures)
    table.tell(Evaluated(place, state.projects[place]))
    if group is not None:
        state.groups[group] = replace(state.groups[group], closed=True)
        _spread_risk(table, place, found.quality)


def _draw_bugs(table: Table, risk: int) -> tuple[BugRow, ...]:
    """The cards go back after each project, so the deck has no order to keep."""
    deck, rows = list(table.cards.bugs), []
    for draw in table.cards.risks[risk - 1].draws:
        drawn = tuple(
            deck.pop(table.play.below("bugs", len(deck))) for _ in range(1 if draw == "one" else 2)
        )
        rows.append(BugRow(drawn, kept(draw, drawn)))
    return tuple(rows)


def _spread_risk(table: Table, source: int, quality: int) -> None:
    projects = table.state.projects
    for place in NEIGHBOURS[source]:
        before = projects[place].risk
        after = min(len(table.cards.risks), max(1, before + (quality < 0) - (quality > 0)))
        if projects[place].evaluation is None and after != before:
            projects[place] = replace(projects[place], risk=after)
            table.tell(RiskSpread(source, place, before, after))
