"""What an assignment would come to, before it is made. It follows the rules' own steps."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from shiproom.engine.play import Move
from shiproom.games.find_the_bug import likely
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.cards import BOXES, Cards, Triple
from shiproom.games.find_the_bug.rules import assign, assignment
from shiproom.games.find_the_bug.state import Cube, Draft, Job, Member, Project, State, Task


class Outcome(Struct, frozen=True):
    gains: dict[int, list[Cube]]
    """Each member would get these cubes."""
    tasks: tuple[Task, ...]
    projects: dict[int, Project]
    """It would leave these projects so."""
    time: int
    cost: int
    points: float
    """It would add this to what the manager's cubes are likely to pay, the old ones included."""
    certain: bool = True
    """Whether nothing would be left to ask. Otherwise it counts on the best answers."""

    @property
    def cubes(self) -> list[Cube]:
        return [cube for cubes in self.gains.values() for cube in cubes]


def counted(cubes: Iterable[Cube], place: int | None = None) -> Triple:
    boxes = [one.box for one in cubes if place in (None, one.project)]
    return Triple(*map(boxes.count, BOXES))


class Preview:
    """Looks ahead for the manager whose turn it is."""

    def __init__(self, cards: Cards, board: State, ahead: likely.Horizon) -> None:
        self._cards, self._board, self._ahead = cards, board, ahead
        self._player = board.players[board.seat]
        self._held = self._player.cubes()

    def of(self, *moves: Move) -> Outcome | None:
        """Takes the next moves of an assignment, from its `Pick` or from the present draft.

        Gives None if no work can follow.
        """
        board = self._board
        for move in moves:
            if isinstance(move, m.Pick):
                face = self._player.member(move.member).face(self._cards)
                jobs = (Job(move.member),) if face.develops or face.tests else ()
                board = replace(board, step="member", draft=Draft(move.member, jobs))
            elif move is moves[-1]:
                return self._after(board, move, True)
            else:
                step, draft = assign.after(self._cards, board, move)
                board = replace(board, step=step, draft=draft)
        return self._go_on(board)

    def leaving(self, outcome: Outcome) -> list[Member]:
        """Gives those whom it would take over their limits, with all the cubes they would hold."""
        found = []
        for id, cubes in outcome.gains.items():
            member = self._player.member(id)
            limit = member.face(self._cards).limit
            if limit is not None and len(member.cubes) + len(cubes) > limit:
                found.append(replace(member, cubes=(*member.cubes, *cubes)))
        return found

    def _after(self, board: State, move: Move, thorough: bool) -> Outcome | None:
        assert board.draft
        if isinstance(move, m.Credit):
            return self._outcome(board.draft, (move.member, move.cube))
        step, draft = assign.after(self._cards, board, move)
        if step:
            return self._go_on(replace(board, step=step, draft=draft), thorough)
        lead = self._player.member(draft.member).face(self._cards)
        return self._outcome(draft, assignment.credits(lead, draft)[0] if lead.credit else None)

    def _go_on(self, board: State, thorough: bool = True) -> Outcome | None:
        """Tries each answer with the first of all later ones, and then follows up the best."""
        moves = self._answers(board)
        if thorough and moves[1:]:
            tried = [(self._after(board, one, board.step == "member"), one) for one in moves]
            moves = [max(tried, key=lambda one: one[0].points if one[0] else -1e9)[1]]
        found = self._after(board, moves[0], thorough) if moves else None
        return found and replace(found, certain=found.certain and board.step == "cubes")

    def _answers(self, board: State) -> list[Move]:
        cards, draft = self._cards, board.draft
        assert draft
        if board.step == "cubes":
            return [m.Confirm()]
        if board.step == "second":
            return assign.second_moves(cards, board, draft)
        if board.step != "member":
            return assign.closing_moves(cards, board, draft)
        moves = assign.member_moves(cards, board, draft)
        # A tool is counted on only where there is no work without it.
        wanted: list[Move] = [one for one in moves if isinstance(one, (m.At, m.Join))]
        return wanted or moves[:1]

    def _outcome(self, draft: Draft, credit: tuple[int, Cube] | None) -> Outcome:
        cards, board = self._cards, self._board
        gains = assignment.gains(cards, self._player, draft, credit)
        tasks = tuple(task for job in draft.jobs for task in job.tasks)
        chits = {one.project: one for one in assignment.chits(cards, self._player, draft)}
        held = [*self._held, *(cube for cubes in gains.values() for cube in cubes)]
        projects, points = {}, 0.0
        for place in dict.fromkeys([*(one.project for one in tasks), *chits]):
            before = board.projects[place]
            after = replace(before, tasks=assignment.tasks_left(board, draft, place))
            if used := chits.get(place):
                after = replace(after, time=after.time + used.time, cost=after.cost + used.cost)
            projects[place] = after
            points += likely.points(cards, after, counted(held, place), self._ahead)
            points -= likely.points(cards, before, counted(self._held, place), self._ahead)
        time, cost = (sum(getattr(one, box) for one in chits.values()) for box in BOXES[:2])
        return Outcome(gains, tasks, projects, time, cost, points)
