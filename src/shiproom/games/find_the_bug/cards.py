"""The game's cards, as a pack describes them."""

from functools import cached_property
from typing import Literal, get_args

from msgspec import Struct

from shiproom.games.find_the_bug.odds import Odds, Risk

Box = Literal["time", "cost", "quality"]
BOXES: tuple[Box, ...] = get_args(Box)

Kind = Literal[
    "manager",
    "developer",
    "tester",
    "development-lead",
    "test-lead",
    "integration-developer",
    "continuous-integrator",
    "integration-tester",
    "test-automator",
    "scrum-team",
    "devops-team",
    "recruiter",
    "trainer",
    "coach",
    "trainee",
    "consultant",
    "tool",
    "offshore",
]
KINDS: tuple[Kind, ...] = get_args(Kind)
Family = Literal["developer", "tester"]
FAMILIES: tuple[Family, ...] = get_args(Family)

LEADS = frozenset({"development-lead", "test-lead"})
INTEGRATORS = frozenset({"integration-developer", "integration-tester"})
SPECIALISTS = INTEGRATORS | {"continuous-integrator", "test-automator"}
TEAMS = frozenset({"scrum-team", "devops-team"})
HELPERS = frozenset({"tool", "offshore"})
OFFICE = frozenset({"manager", "recruiter", "trainer", "coach"})
"""They take no cubes, and turn senior by doing their job once."""
TRAINABLE = LEADS | {"developer", "tester"}
COACHABLE = SPECIALISTS | {"developer", "tester"}
TWO_SIDED = TRAINABLE | OFFICE


class Face(Struct, frozen=True):
    """One side of a member card. On a lead, tool or offshore card, the chits are a change."""

    card: str
    kind: Kind
    title: str
    senior: bool
    """As a lead sees it: specialists and consultants are seniors."""
    family: Family | None
    develops: tuple[Box, ...]
    tests: tuple[Box, ...]
    time: int
    cost: int
    limit: int | None
    credit: tuple[Box, Box] | None
    """The kind of cube that a lead takes from her members, and the box that she puts it in."""


class MemberCard(Struct, frozen=True):
    id: str
    kind: Kind
    copies: int
    faces: tuple[Face, ...]
    """The side that it arrives with, and then its senior side if it has one."""
    text: str


class ProjectCard(Struct, frozen=True):
    name: str
    letter: str
    risk: int
    text: str


class Triple(Struct, frozen=True):
    """A budget, a steering group's priorities, or a project's results."""

    time: int
    cost: int
    quality: int


class SteeringCard(Struct, frozen=True):
    title: str
    priorities: Triple


class Goal(Struct, frozen=True):
    title: str
    projects: tuple[int, ...]
    """Places in the grid, from 0 at the top left, row by row."""
    cubes: int
    points: int


class Cards(Struct, frozen=True, eq=False, dict=True):
    """None of it is secret."""

    members: dict[str, MemberCard]
    projects: dict[str, ProjectCard]
    budgets: dict[str, Triple]
    steering: dict[str, SteeringCard]
    bugs: tuple[int, ...]
    """Each card as five bits, one for each box."""
    risks: tuple[Risk, ...]
    """From risk 1 to risk 5."""
    goals: dict[str, Goal]

    @cached_property
    def odds(self) -> Odds:
        return Odds(self.bugs, self.risks)

    @cached_property
    def manager(self) -> str:
        return next(card.id for card in self.members.values() if card.kind == "manager")

    @cached_property
    def specialists(self) -> dict[Family | None, list[str]]:
        found: dict[Family | None, list[str]] = {"developer": [], "tester": []}
        for card in self.members.values():
            if card.kind in SPECIALISTS:
                found[card.faces[0].family].append(card.id)
        return found

    @cached_property
    def helpers(self) -> frozenset[str]:
        return frozenset(card.id for card in self.members.values() if card.kind in HELPERS)

    @cached_property
    def teams(self) -> list[str]:
        return [card.id for card in self.members.values() if card.kind in TEAMS]
