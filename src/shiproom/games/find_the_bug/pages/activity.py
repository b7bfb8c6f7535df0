"""The activity that is being put together, and a preview of what it would do."""

from msgspec import Struct
from msgspec.structs import replace

from shiproom.engine.play import Move
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.board import COLUMNS
from shiproom.games.find_the_bug.cards import Box, Cards
from shiproom.games.find_the_bug.events import Chits
from shiproom.games.find_the_bug.forecast import Forecast, forecast
from shiproom.games.find_the_bug.rules import assign, assignment
from shiproom.games.find_the_bug.state import Draft, Project, State, Task


class Preview(Struct):
    """One project, as the assignment would leave it."""

    place: int
    picked: list[int]
    suggested: list[int]
    chits: Chits
    """While it is open which of two projects pays, what this one would get if it did."""
    after: Project
    forecast: Forecast


class Activity:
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

    def boxes(self) -> tuple[tuple[Box, ...], tuple[Box, ...]]:
        assert self.job
        return assignment.boxes(self._cards, self._player, self.job)

    def chits(self) -> Chits:
        """Of the whole crew, on whichever project."""
        draft = replace(self.draft, project=self.draft.project or 0)
        placed = assignment.chits(self._cards, self._player, draft)
        return Chits(0, sum(one.time for one in placed), sum(one.cost for one in placed))

    def would_take(self, place: int) -> tuple[int, ...]:
        """What the crew would be offered, if it went to this project."""
        step, draft = assign.after(self._cards, self._board, m.At(place))
        while step and step != "credit":
            board = replace(self._board, step=step, draft=draft)
            step, draft = assign.after(self._cards, board, self._usual(board, draft))
        return tuple(one.task for job in draft.jobs for one in job.tasks if one.project == place)

    def _usual(self, board: State, draft: Draft) -> Move:
        if board.step == "cubes":
            return m.Confirm()
        ask = assign.second_moves if board.step == "second" else assign.closing_moves
        return ask(self._cards, board, draft)[0]

    def payer_open(self) -> bool:
        """Whether the present member's chits may still go on either of two projects."""
        job = self.job
        if not job or job.second is None or job.charged is not None:
            return False
        return any(assignment.job_chits(self._cards, self._player, job))

    def over_limit(self) -> int | None:
        """The cubes that the present member would hold, if those are too many to stay.

        Before there is a project, this counts on a full take. A lead may yet take one of them.
        """
        taken = sum(map(len, self.boxes()) if self.draft.project is None else self.taking())
        held, limit = len(self.worker.cubes) + taken, self.worker.face(self._cards).limit
        return held if limit is not None and held > limit else None

    def neglected(self) -> list[int]:
        """When the seat starts on another project: its unfinished ones with work for her."""
        held = {cube.project for cube in self._player.cubes()}
        if self.draft.job or self.draft.project in held:
            return []
        assert self.job
        develops, tests = map(len, self.boxes())
        return [
            place
            for place in sorted(held - {self.job.second})
            if (project := self._board.projects[place]).evaluation is None
            and assignment.can_take(project.tasks, develops, tests)
            and forecast(self._cards, project).worst.quality < 0
        ]

    def taking(self) -> tuple[int, int]:
        """The development and test cubes that confirming would give the present member."""
        assert self.job
        tasks = [one.task for one in (*self.job.tasks, *self.suggested)]
        developed = sum(task < COLUMNS for task in tasks)
        return developed, len(tasks) - developed

    def previews(self) -> list[Preview]:
        draft, found = self.draft, []
        assert self.job
        for place in (one for one in (draft.project, self.job.second) if one is not None):
            project, chits = self._board.projects[place], self._chits_on(place)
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

    def _chits_on(self, place: int) -> Chits:
        jobs = list(self.draft.jobs)
        if self.payer_open():
            jobs[self.draft.job] = replace(jobs[self.draft.job], charged=place)
        placed = assignment.chits(self._cards, self._player, replace(self.draft, jobs=tuple(jobs)))
        return next((one for one in placed if one.project == place), Chits(place, 0, 0))
