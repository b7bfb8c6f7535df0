"""Each manager's figures."""

from shiproom.games.find_the_bug.rules import evaluation
from shiproom.games.find_the_bug.teaching.history import History, Manager, earned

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
