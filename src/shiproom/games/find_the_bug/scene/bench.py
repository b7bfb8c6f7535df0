"""The activity that is being put together, and a preview of what it would do."""

from msgspec import Struct
from msgspec.structs import replace

from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.board import COLUMNS
from shiproom.games.find_the_bug.cards import Cards
from shiproom.games.find_the_bug.events import Chits
from shiproom.games.find_the_bug.forecast import Forecast, forecast
from shiproom.games.find_the_bug.rules import assign, assignment
from shiproom.games.find_the_bug.state import Project, State, Task


class Preview(Struct):
    """One project, as the assignment would leave it."""

    place: int
    picked: list[int]
    suggested: list[int]
    chits: Chits
    after: Project
    forecast: Forecast


class Bench:
    def __init__(self, cards: Cards, board: State) -> None:
        assert board.draft
        self._cards, self._board, self.draft = cards, board, board.draft
        self._player = player = board.players[board.seat]
        self.member = player.member(self.draft.member)
        self.pupil = self.member if self.draft.pupil is None else player.member(self.draft.pupil)
        self.job = self.draft.jobs[self.draft.job] if self.draft.jobs else None
        self.worker = player.member(self.job.member) if self.job else self.member
        self.chosen = {self.member.id, self.pupil.id}
        self.chosen.update(one for job in self.draft.jobs for one in (job.member, *job.helpers))
        self.suggested: list[Task] = []
        self.last = True
        """Whether confirming the cubes leaves nothing to ask."""
        if board.step == "cubes":
            self.suggested = assignment.Hand(cards, board, self.draft).suggest()
            self.last = assign.after(cards, board, m.Confirm())[0] is None

    def boxes(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        assert self.job
        return assignment.boxes(self._cards, self._player, self.job)

    def chits(self) -> Chits:
        """Of the whole crew, on whichever project."""
        placed = assignment.chits(self._cards, self._player, replace(self.draft, project=0))
        return Chits(0, sum(one.time for one in placed), sum(one.cost for one in placed))

    def would_take(self, place: int) -> tuple[int, ...]:
        """What the crew would be offered, if it went to this project."""
        rooms = [assignment.boxes(self._cards, self._player, job) for job in self.draft.jobs]
        develops, tests = (sum(len(room[side]) for room in rooms) for side in (0, 1))
        project = self._board.projects[place]
        return self._cards.odds.usual(project.risk, project.tasks, develops, tests)

    def taking(self) -> tuple[int, int]:
        """The development and test cubes that confirming would give the present member."""
        assert self.job
        tasks = [one.task for one in (*self.job.tasks, *self.suggested)]
        developed = sum(task < COLUMNS for task in tasks)
        return developed, len(tasks) - developed

    def previews(self) -> list[Preview]:
        draft, found = self.draft, []
        assert self.job
        placed = {one.project: one for one in assignment.chits(self._cards, self._player, draft)}
        for place in (one for one in (draft.project, self.job.second) if one is not None):
            project, chits = self._board.projects[place], placed.get(place, Chits(place, 0, 0))
            picked = [one.task for job in draft.jobs for one in job.tasks if one.project == place]
            suggested = [one.task for one in self.suggested if one.project == place]
            after = replace(
                project,
                tasks=project.tasks - sum(1 << task for task in (*picked, *suggested)),
                time=project.time + chits.time,
                cost=project.cost + chits.cost,
            )
            found.append(
                Preview(place, picked, suggested, chits, after, forecast(self._cards, after))
            )
        return found
