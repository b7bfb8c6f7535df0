"""What has happened. All of it is public: a vote leaves no event until the last one is in."""

from shiproom.engine.play import Event
from shiproom.games.find_the_bug.cards import Box
from shiproom.games.find_the_bug.state import Cube, Fixed, Member, Project, Reason, Task


class Chits(Fixed, frozen=True):
    project: int
    time: int
    cost: int


class RoundBegan(Event, frozen=True, tag="round-began"):
    round: int
    program_manager: int


class Drafted(Event, frozen=True, tag="drafted"):
    """A manager has picked a member in the drafted start, before round 1."""

    seat: int
    member: Member


class Recruited(Event, frozen=True, tag="recruited"):
    seat: int
    member: Member
    by: Member | None


class Trained(Event, frozen=True, tag="trained"):
    """One member into a senior, or two into a team."""

    seat: int
    before: tuple[Member, ...]
    after: Member
    by: Member | None


class ChitsTaken(Event, frozen=True, tag="chits-taken"):
    seat: int
    boxes: tuple[Box, ...]


class ChitSpent(Event, frozen=True, tag="chit-spent"):
    seat: int
    box: Box
    project: int


class Worked(Event, frozen=True, tag="worked"):
    seat: int
    lead: Member | None
    members: tuple[Member, ...]
    """Each with only the cubes that this assignment gave it, and so is the lead."""
    helpers: tuple[str, ...]
    tasks: tuple[Task, ...]
    chits: tuple[Chits, ...]

    def cubes(self) -> list[Cube]:
        return [cube for one in (*self.members, self.lead) if one for cube in one.cubes]


class Reported(Event, frozen=True, tag="reported"):
    seat: int
    left: tuple[Member, ...]


class GoalMet(Event, frozen=True, tag="goal-met"):
    seat: int
    goal: str
    points: int


class Seated(Event, frozen=True, tag="seated"):
    seat: int
    space: int


class MeetingCalled(Event, frozen=True, tag="meeting-called"):
    seat: int
    group: int
    project: int


class VotesCounted(Event, frozen=True, tag="votes-counted"):
    seat: int
    group: int
    project: int
    yes: tuple[int, ...]
    """The owner of each disc. Those who were not asked are on neither side."""
    no: tuple[int, ...]
    go: bool
    disc: bool
    """Whether the caller put a disc on the card."""


class Evaluated(Event, frozen=True, tag="evaluated"):
    project: int
    closed: Project


class RiskSpread(Event, frozen=True, tag="risk-spread"):
    source: int
    project: int
    before: int
    after: int


class EndTriggered(Event, frozen=True, tag="end-triggered"):
    reason: Reason


class GameEnded(Event, frozen=True, tag="game-ended"):
    reason: Reason
    round: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]


AnyEvent = (
    RoundBegan
    | Drafted
    | Recruited
    | Trained
    | ChitsTaken
    | ChitSpent
    | Worked
    | Reported
    | GoalMet
    | Seated
    | MeetingCalled
    | VotesCounted
    | Evaluated
    | RiskSpread
    | EndTriggered
    | GameEnded
)
