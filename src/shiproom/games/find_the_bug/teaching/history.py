"""A finished match by project and by manager, which every part of the debrief reads."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import astuple, replace

from shiproom.engine.teaching.debrief import Record
from shiproom.games.find_the_bug import events as e
from shiproom.games.find_the_bug.board import COLUMNS, ROW, TEST_BOXES
from shiproom.games.find_the_bug.cards import Cards, Triple
from shiproom.games.find_the_bug.rules import evaluation
from shiproom.games.find_the_bug.state import Evaluation, Project, State, Task


class Verdict(Struct, frozen=True):
    """A project as it was evaluated."""

    place: int
    name: str
    budget: Triple
    project: Project
    found: Evaluation
    others: tuple[int, ...]
    """The other steering groups that were still open."""

    @property
    def unbuilt(self) -> int:
        """The bugs of its undeveloped columns, which no card decides."""
        return 2 * (self.project.tasks & ROW).bit_count()

    @property
    def slipped(self) -> int:
        """The bugs that shipped from untested boxes."""
        return self.found.bugs - self.unbuilt

    @property
    def quality(self) -> int:
        return TEST_BOXES - self.found.bugs + self.project.quality

    @property
    def over(self) -> tuple[int, int]:
        """The time and the cost chits beyond the budget."""
        project, budget = self.project, self.budget
        return max(0, project.time - budget.time), max(0, project.cost - budget.cost)

    def held(self, seat: int) -> int:
        return sum(astuple(self.found.cubes[seat]))

    def caught_by(self, tasks: list[Task]) -> int:
        rows = [row.drawn[row.kept] for row in self.found.rows]
        tests = [one.task - COLUMNS for one in tasks if one.project == self.place]
        return sum(rows[test // COLUMNS] >> test % COLUMNS & 1 for test in tests if test >= 0)

    def with_bugs(self, seat: int, bugs: int) -> int:
        """What the seat's cubes would have earned. So do the next two."""
        results = evaluation.results(self.budget, self.project, bugs)
        return self._points(seat, results, self.found.priorities)

    def on_budget(self, seat: int) -> int:
        (time, cost), project = self.over, self.project
        project = replace(project, time=project.time - time, cost=project.cost - cost)
        results = evaluation.results(self.budget, project, self.found.bugs)
        return self._points(seat, results, self.found.priorities)

    def before(self, seat: int, priorities: Triple) -> int:
        return self._points(seat, self.found.results, priorities)

    def _points(self, seat: int, results: Triple, priorities: Triple) -> int:
        worth = evaluation.worths(results, self.found.bonus, priorities)
        return evaluation.points(self.found.cubes[seat], worth)


class Manager(Struct):
    seat: int
    name: str
    assignments: list[tuple[e.Worked, bool]] = []
    """Each with whether somebody whom she had trained or coached took part."""
    trained: list[e.Trained] = []
    recruited: int = 0
    left: int = 0
    other_points: int = 0
    """For goals and discs."""

    @property
    def tasks(self) -> list[Task]:
        return [task for work, _ in self.assignments for task in work.tasks]

    @property
    def tests(self) -> int:
        return sum(one.task >= COLUMNS for one in self.tasks)

    def chits(self) -> Counter[int]:
        """The time and cost chits that her people put on each project."""
        found: Counter[int] = Counter()
        for work, _ in self.assignments:
            for one in work.chits:
                found[one.project] += one.time + one.cost
        return found


class History:
    def __init__(self, record: Record) -> None:
        self.cards: Cards = record.cards
        self.last: State = record.last
        self.managers = [Manager(seat, name) for seat, name in enumerate(record.names)]
        self.verdicts: list[Verdict] = []
        self.votes: list[tuple[int, e.VotesCounted]] = []
        """Each with its round."""
        self.spreads: list[e.RiskSpread] = []
        round_ = 1
        for event in record.events():
            match event:
                case e.RoundBegan():
                    round_ = event.round
                case e.Recruited():
                    self.managers[event.seat].recruited += 1
                case e.Trained():
                    self.managers[event.seat].trained.append(event)
                case e.Worked():
                    self._worked(event)
                case e.Reported():
                    self.managers[event.seat].left += len(event.left)
                case e.GoalMet():
                    self.managers[event.seat].other_points += event.points
                case e.Seated():
                    self.managers[event.seat].other_points += 1
                case e.VotesCounted():
                    self.votes.append((round_, event))
                    self.managers[event.seat].other_points += event.disc
                case e.Evaluated():
                    self._evaluated(event)
                case e.RiskSpread():
                    self.spreads.append(event)

    def project_name(self, place: int) -> str:
        return self.cards.projects[self.last.projects[place].card].name

    def group_name(self, group: int) -> str:
        return self.cards.steering[self.last.groups[group].card].title

    def verdict(self, place: int) -> Verdict:
        return next(one for one in self.verdicts if one.place == place)

    def stakes(self, seat: int) -> list[Verdict]:
        """The projects from which the seat held cubes."""
        return [one for one in self.verdicts if one.held(seat)]

    def meetings(self, seat: int) -> list[Verdict]:
        return [one for one in self.stakes(seat) if one.found.group is not None]

    def elsewhere(self, verdict: Verdict, seat: int) -> dict[int, int]:
        """What the seat's cubes would have earned before each other group that was open."""
        steering, groups = self.cards.steering, self.last.groups
        return {
            group: verdict.before(seat, steering[groups[group].card].priorities)
            for group in verdict.others
        }

    def _worked(self, event: e.Worked) -> None:
        manager = self.managers[event.seat]
        pupils = {one.after.id for one in manager.trained}
        trained = any(one.id in pupils for one in (*event.members, event.lead) if one)
        manager.assignments.append((event, trained))

    def _evaluated(self, event: e.Evaluated) -> None:
        project, found = event.closed, event.closed.evaluation
        assert found
        closed = {found.group, *(one.found.group for one in self.verdicts)}
        others = tuple(group for group in range(len(self.last.groups)) if group not in closed)
        name, budget = self.project_name(event.project), self.cards.budgets[project.budget]
        self.verdicts.append(Verdict(event.project, name, budget, project, found, others))


def earned(verdicts: list[Verdict], seat: int) -> int:
    return sum(one.found.points[seat] for one in verdicts)
