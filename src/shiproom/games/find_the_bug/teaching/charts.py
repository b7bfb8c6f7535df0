"""The debrief's charts and tables. One that would be empty is left out."""

from collections import Counter

from shiproom.engine.teaching.debrief import Cell, Chart, Listing, Series
from shiproom.games.find_the_bug.standings import standings
from shiproom.games.find_the_bug.teaching.history import History, earned
from shiproom.games.find_the_bug.teaching.words import against_goal


def parts(history: History) -> list[Chart | Listing]:
    makers = (_sources, _margins, _projects, _bugs, _risk, _judges, _cubes, _votes, _teams)
    made = [make(history) for make in makers]
    return [part for part in made if (part.x if isinstance(part, Chart) else part.rows)]


def _sources(history: History) -> Chart:
    rows = sorted(standings(history.cards, history.last), key=lambda one: -one.total)
    goals = [Series("Goals", [one.goals for one in rows])] if history.last.goals else []
    return Chart(
        "points",
        "Points by source",
        "A meeting multiplies a project’s points by the group’s priorities. Projects that were "
        "still open at the end had no multiplier. Each disc is 1 point.",
        "stacked",
        "Manager",
        "Points",
        [history.managers[one.seat].name for one in rows],
        [
            Series("Meetings", [one.meetings for one in rows]),
            Series("At the end", [one.final for one in rows]),
            *goals,
            Series("Discs", [one.discs for one in rows]),
        ],
    )


def _margins(history: History) -> Chart:
    verdicts = history.verdicts
    return Chart(
        "margins",
        "Time, cost and quality against budget",
        "Above 0 is better than the budget, and below 0 is worse. Time and cost are shown before "
        "good quality adds to them. A project that was barely begun has time and money to spare.",
        "bars",
        "Project",
        "Better than budget by",
        [one.name for one in verdicts],
        [
            Series("Time", [one.budget.time - one.project.time for one in verdicts]),
            Series("Cost", [one.budget.cost - one.project.cost for one in verdicts]),
            Series("Quality", [one.found.results.quality for one in verdicts]),
        ],
    )


def _projects(history: History) -> Listing:
    return Listing(
        "projects",
        "What each project came to",
        "The chits used of the budget, the quality reached beside its goal, and the points paid "
        "to all managers together. Projects that nobody began are left out.",
        ["Project", "Time", "Cost", "Quality", "Points"],
        [
            [
                f"{one.name}, "
                + ("at the end" if one.found.group is None else f"round {one.found.round}"),
                f"{one.project.time} of {one.budget.time}",
                f"{one.project.cost} of {one.budget.cost}",
                f"{one.quality}, goal {one.budget.quality}",
                sum(one.found.points),
            ]
            for one in history.verdicts
        ],
    )


def _bugs(history: History) -> Chart:
    verdicts = history.verdicts
    return Chart(
        "bugs",
        "Bugs caught and bugs shipped",
        "A bug card’s mark is caught in a tested box, and ships from an untested one. A column "
        "that nobody developed counts as 2 bugs.",
        "stacked",
        "Project",
        "Bugs",
        [f"{one.name} (risk {one.project.risk})" for one in verdicts],
        [
            Series("Caught", [one.found.caught for one in verdicts]),
            Series("Shipped: untested", [one.slipped for one in verdicts]),
            Series("Shipped: undeveloped", [one.unbuilt for one in verdicts]),
        ],
    )


def _risk(history: History) -> Listing:
    rows: list[list[Cell]] = []
    for verdict in history.verdicts:
        if verdict.found.group is not None:
            changes = ", ".join(
                f"{history.project_name(one.project)} from {one.before} to {one.after}"
                for one in history.spreads
                if one.source == verdict.place
            )
            cause = f"{verdict.name} {against_goal(verdict)}"
            rows.append([verdict.found.round, cause, changes or "No change"])
    return Listing(
        "risk",
        "How risk spread",
        "A project that closes below its quality goal raises the risk of its open neighbours, and "
        "one above it lowers theirs. High risk means more bugs, but can also bring a bonus.",
        ["Round", "Project closed", "Risk next door"],
        rows,
    )


def _judges(history: History) -> Chart:
    names, worst, got, best = [], [], [], []
    for manager in history.managers:
        seat = manager.seat
        if meetings := history.meetings(seat):
            others = [history.elsewhere(one, seat).values() for one in meetings]
            names.append(manager.name)
            worst.append(sum(map(min, others)))
            got.append(earned(meetings, seat))
            best.append(sum(map(max, others)))
    return Chart(
        "judges",
        "The same cubes before other groups",
        "Points from meetings, beside what the least and the most generous of the other open "
        "groups would have paid. Those groups may not have been full, or willing to say go.",
        "bars",
        "Manager",
        "Points from meetings",
        names,
        [Series("Worst other", worst), Series("Earned", got), Series("Best other", best)],
    )


def _cubes(history: History) -> Listing:
    rows: list[list[Cell]] = []
    for manager in history.managers:
        for verdict in history.meetings(manager.seat):
            paid, group = verdict.found.points[manager.seat], verdict.found.group
            others = history.elsewhere(verdict, manager.seat)
            if group is not None and (paid or any(others.values())):
                ends = [end(others, key=others.__getitem__) for end in (min, max)]
                rows.append(
                    [
                        f"{manager.name}: {verdict.name}",
                        f"{paid} ({history.group_name(group)})",
                        *(f"{others[one]} ({history.group_name(one)})" for one in ends),
                    ]
                )
    return Listing(
        "other-groups",
        "Other groups, project by project",
        "Points, and the group that paid them or would have. Cubes that no group would have paid "
        "for are left out.",
        ["Cubes", "Earned", "Worst other", "Best other"],
        rows,
    )


def _votes(history: History) -> Listing:
    def voters(discs: tuple[int, ...], caller: int) -> str:
        return ", ".join(
            history.managers[seat].name
            + (f" ×{number}" if number > 1 else "")
            + (" (called it)" if seat == caller else "")
            for seat, number in Counter(discs).items()
        )

    return Listing(
        "votes",
        "Who voted how",
        "Each disc is a vote. The caller always votes go, and wins a tie.",
        ["Meeting", "Go", "No-go", "Result"],
        [
            [
                f"Round {round_}: {history.project_name(vote.project)} before "
                f"{history.group_name(vote.group)}",
                voters(vote.yes, vote.seat),
                voters(vote.no, vote.seat) or "Nobody",
                f"{'Go' if vote.go else 'No-go'}, {len(vote.yes)}–{len(vote.no)}",
            ]
            for round_, vote in history.votes
        ],
    )


def _teams(history: History) -> Listing:
    return Listing(
        "teams",
        "How each manager worked",
        "Development and test cubes taken, the time and cost chits that they brought, and how "
        "often somebody was trained or coached.",
        ["Manager", "Developed", "Tested", "Chits", "Trained"],
        [
            [one.name, len(one.tasks) - one.tests, one.tests, one.chits().total(), len(one.trained)]
            for one in history.managers
            if history.verdicts
        ],
    )
