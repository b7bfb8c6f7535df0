"""A match between two moves. All but the lists and players are frozen, so a clone is cheap."""

from operator import itemgetter
from typing import Literal

from msgspec import Struct

from shiproom.games.find_the_bug.board import AROUND
from shiproom.games.find_the_bug.cards import Box, Cards, Face, Triple

Step = Literal[
    "team",
    "turn",
    "chit",
    "member",
    "second",
    "cubes",
    "boxes",
    "charge",
    "credit",
    "manage",
    "recruit",
    "pupil",
    "lesson",
    "seat",
    "group",
    "agenda",
    "vote",
    "over",
]
Reason = Literal["projects-closed", "seats-filled", "round-limit", "ended"]

_AROUND = [itemgetter(*spaces) for spaces in AROUND]


class Fixed(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, gc=False):
    pass


class Cube(Fixed, frozen=True, order=True, array_like=True):
    """An achievement. Projects go by their place in the grid, which never changes."""

    project: int
    box: Box


class Task(Fixed, frozen=True, array_like=True):
    project: int
    task: int


class Member(Fixed, frozen=True):
    id: int
    card: str
    flipped: bool = False
    busy: bool = False
    cubes: tuple[Cube, ...] = ()

    def face(self, cards: Cards) -> Face:
        return cards.members[self.card].faces[self.flipped]


class BugRow(Fixed, frozen=True):
    drawn: tuple[int, ...]
    kept: int


class Evaluation(Fixed, frozen=True):
    """Every figure of a project's scoring, so that nobody has to work it out again."""

    round: int
    group: int | None
    """None at the final evaluation."""
    rows: tuple[BugRow, ...]
    bugs: int
    caught: int
    """Bugs on the kept cards in boxes that had been tested."""
    results: Triple
    bonus: int
    priorities: Triple
    worths: Triple
    cubes: tuple[Triple, ...]
    """Each seat's cubes from the project."""
    points: tuple[int, ...]


class Project(Fixed, frozen=True):
    """A closed project keeps the tasks and chits that it was evaluated with."""

    card: str
    budget: str
    risk: int
    tasks: int
    time: int = 0
    cost: int = 0
    quality: int = 0
    evaluation: Evaluation | None = None


class Group(Fixed, frozen=True):
    card: str
    discs: tuple[int, ...] = ()
    """Those on the card itself, each put there after a no."""
    closed: bool = False


class Job(Fixed, frozen=True):
    """One member's part in an assignment."""

    member: int
    helpers: tuple[int, ...] = ()
    second: int | None = None
    """An integration specialist's other project."""
    tasks: tuple[Task, ...] = ()
    developed: tuple[Cube, ...] | None = None
    tested: tuple[Cube, ...] | None = None
    charged: int | None = None


class Draft(Fixed, frozen=True):
    """An activity that is being put together. Nothing on the table has changed for it yet."""

    member: int
    """The card that was picked up."""
    jobs: tuple[Job, ...] = ()
    job: int = 0
    project: int | None = None
    pupil: int | None = None
    """Whom a trainer or coach has turned to."""
    begun: bool = False
    """A recruiter or trainer has done the first of two things, which stands."""


class Meeting(Fixed, frozen=True):
    group: int
    project: int | None = None


class Player(Struct, forbid_unknown_fields=True, gc=False):
    team: list[Member]
    """The project manager comes first."""
    chits: Triple
    discs: int
    points: int
    """From projects and goals. Discs are added at the end."""

    def cubes(self) -> list[Cube]:
        return [cube for member in self.team for cube in member.cubes]

    def index(self, member: int) -> int:
        for index, one in enumerate(self.team):
            if one.id == member:
                return index
        raise KeyError(member)

    def member(self, member: int) -> Member:
        for one in self.team:
            if one.id == member:
                return one
        raise KeyError(member)

    def cubes_from(self, project: int) -> Triple:
        boxes = [cube.box for one in self.team for cube in one.cubes if cube.project == project]
        return Triple(boxes.count("time"), boxes.count("cost"), boxes.count("quality"))


class State(Struct, forbid_unknown_fields=True, gc=False):
    players: list[Player]
    projects: list[Project]
    groups: list[Group]
    spaces: list[tuple[int, ...]]
    supply: dict[str, int]
    goals: dict[str, int | None]
    """Who has claimed each goal that is in play."""
    votes: dict[int, bool]
    """The one secret: votes that are in, while others are still out."""
    first: int
    program_manager: int
    seat: int
    next_member: int
    round: int = 1
    step: Step = "turn"
    chit: Box | None = None
    """The manager's chit that is being spent, or has been in this turn."""
    draft: Draft | None = None
    meeting: Meeting | None = None
    reason: Reason | None = None
    """Set when the end is triggered. The round is still played out."""

    def clone(self) -> "State":
        return State(
            [Player(one.team.copy(), one.chits, one.discs, one.points) for one in self.players],
            self.projects.copy(),
            self.groups.copy(),
            self.spaces.copy(),
            self.supply.copy(),
            self.goals.copy(),
            self.votes.copy(),
            self.first,
            self.program_manager,
            self.seat,
            self.next_member,
            self.round,
            self.step,
            self.chit,
            self.draft,
            self.meeting,
            self.reason,
        )

    def closed(self) -> int:
        return sum(group.closed for group in self.groups)

    def around(self, group: int) -> tuple[tuple[int, ...], ...]:
        """The discs on each space next to this steering group."""
        spaces: tuple[tuple[int, ...], ...] = _AROUND[group](self.spaces)
        return spaces

    def discs_at(self, group: int) -> list[int]:
        """The owner of each disc that votes in this steering group."""
        return [*sum(self.around(group), ()), *self.groups[group].discs]

    def is_full(self, group: int) -> bool:
        return all(self.around(group))

    def voters(self) -> list[int]:
        """Who is asked at the present meeting. The caller's yes needs no asking."""
        assert self.meeting
        return sorted(set(self.discs_at(self.meeting.group)) - {self.seat})
