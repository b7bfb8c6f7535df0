"""Each manager's figures, and the luck of the bug cards."""

from collections.abc import Callable
from functools import partial
from math import sqrt

from shiproom.engine.teaching.debrief import Luck
from shiproom.games.find_the_bug.rules import evaluation
from shiproom.games.find_the_bug.teaching.history import History, Manager, Verdict, earned

LABELS = {
    "score": "Points",
    "cubes": "Cubes taken",
    "test_share": "Test cubes, in % of cubes",
    "chits_a_cube": "Time and cost chits a cube",
    "recruited": "Members recruited",
    "trained": "Times trained or coached",
    "meetings_called": "Meetings called",
    "multiplier": "Average multiplier at meetings",
    "bugs_caught": "Bugs caught",
    "points_a_cube": "Project points a cube",
    "meeting_points": "Points from meetings",
    "meeting_points_a_cube": "Points a cube at meetings",
}


def figures(history: History, manager: Manager) -> dict[str, float | None]:
    seat, tasks = manager.seat, manager.tasks
    from_projects, meetings = earned(history.verdicts, seat), history.meetings(seat)
    judged = sum(one.held(seat) for one in meetings)
    weighted = sum(
        evaluation.points(one.found.cubes[seat], one.found.priorities) for one in meetings
    )
    return {
        "score": from_projects + manager.other_points,
        "cubes": len(tasks),
        "test_share": _ratio(100 * manager.tests, len(tasks)),
        "chits_a_cube": _ratio(manager.chits().total(), len(tasks)),
        "recruited": manager.recruited,
        "trained": len(manager.trained),
        "meetings_called": sum(vote.seat == seat for _, vote in history.votes),
        "multiplier": _ratio(weighted, judged),
        "bugs_caught": sum(one.caught_by(tasks) for one in history.verdicts),
        "points_a_cube": _ratio(from_projects, len(tasks)),
        "meeting_points": earned(meetings, seat),
        "meeting_points_a_cube": _ratio(earned(meetings, seat), judged),
    }


def _ratio(amount: float, among: int) -> float | None:
    return round(amount / among, 2) if among else None


def luck(history: History) -> list[Luck]:
    """Given each project's risk, tests, chits and judges. A sure thing is no luck, and left out."""
    got = sum(one.slipped for one in history.verdicts)
    odds = _odds(history, lambda verdict, bugs: bugs - verdict.unbuilt)
    found = [Luck(None, "Bugs shipped from untested boxes", got, *odds, more_is_better=False)]
    for seat in range(len(history.managers)):
        got, odds = earned(history.verdicts, seat), _odds(history, partial(_points, seat))
        found.append(Luck(seat, "Points from projects", got, *odds, more_is_better=True))
    return [one for one in found if one.spread]


def _points(seat: int, verdict: Verdict, bugs: int) -> int:
    return verdict.with_bugs(seat, bugs)


def _odds(history: History, value: Callable[[Verdict, int], int]) -> tuple[float, float]:
    """The mean and the standard deviation of a sum over the projects, by their numbers of bugs."""
    mean = variance = 0.0
    for verdict in history.verdicts:
        chances = history.cards.odds.bugs(verdict.project.risk, verdict.project.tasks)
        outcomes = [(value(verdict, bugs), chance) for bugs, chance in chances]
        usual = sum(amount * chance for amount, chance in outcomes)
        mean += usual
        variance += sum((amount - usual) ** 2 * chance for amount, chance in outcomes)
    return mean, sqrt(round(variance, 9))
