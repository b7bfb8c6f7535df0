"""Every event. `seat` is the player whose project it concerns, or who alone sees it."""

from typing import Literal

from shiproom.engine.play import Event
from shiproom.games.problems_and_programmers.cards import Face
from shiproom.games.problems_and_programmers.state import Code, Document, Pile, Reason, Stage


class SeatEvent(Event, frozen=True):
    seat: int


class PrivateEvent(SeatEvent, frozen=True):
    def seen_by(self, seat: int | None) -> bool:
        return seat == self.seat


class TurnBegan(SeatEvent, frozen=True, tag="turn-began"):
    round: int


class Drew(PrivateEvent, frozen=True, tag="drew"):
    cards: tuple[str, ...]


class MovedOn(SeatEvent, frozen=True, tag="moved-on"):
    stage: Stage
    requirements: int
    design: int
    unclear: int


class Documented(SeatEvent, frozen=True, tag="documented"):
    pile: Pile
    document: Document
    replaced: Document | None


class Hired(SeatEvent, frozen=True, tag="hired"):
    card: str


class Left(SeatEvent, frozen=True, tag="left"):
    card: str
    fired: bool
    orphaned: int


class ConceptPlayed(SeatEvent, frozen=True, tag="concept-played"):
    card: str


class ConceptEnded(SeatEvent, frozen=True, tag="concept-ended"):
    card: str


class Discarded(SeatEvent, frozen=True, tag="discarded"):
    cards: tuple[str, ...]


class Wrote(SeatEvent, frozen=True, tag="wrote"):
    programmer: str | None
    code: Code


class Inspected(SeatEvent, frozen=True, tag="inspected"):
    programmer: str | None
    code: Code
    above: int
    ruined: tuple[Code, ...]
    """What a nasty bug took with it."""


class Fixed(SeatEvent, frozen=True, tag="fixed"):
    programmer: str | None
    code: Code
    gone: bool
    """False when a normal bug has only moved up one place."""


class Helped(SeatEvent, frozen=True, tag="helped"):
    helper: str
    programmer: str | None
    points: int


class Integrated(SeatEvent, frozen=True, tag="integrated"):
    programmer: str | None
    code: tuple[Code, ...]
    total: int


class ProblemHit(SeatEvent, frozen=True, tag="problem-hit"):
    attacker: int
    card: str
    programmer: str | None
    facts: tuple[int, ...]
    """The victim's value for each of the card's criteria."""


class ProblemReturned(PrivateEvent, frozen=True, tag="problem-returned"):
    card: str
    over_cap: bool


class CodeLost(SeatEvent, frozen=True, tag="code-lost"):
    code: Code


class DocumentLost(SeatEvent, frozen=True, tag="document-lost"):
    pile: Pile
    document: Document


class Delivered(SeatEvent, frozen=True, tag="delivered"):
    sample: tuple[Code, ...]
    inspected: tuple[bool, ...]
    """Whether each card of the sample was face up when it was delivered."""
    total: int
    verdict: Literal["accepted", "rework", "out"]


class Reworked(SeatEvent, frozen=True, tag="reworked"):
    programmer: str | None
    faces: tuple[Face | None, ...]
    """The whole column afterwards, from the bottom."""


class GameEnded(Event, frozen=True, tag="game-ended"):
    reason: Reason
    winners: tuple[int, ...]


AnyEvent = (
    TurnBegan
    | Drew
    | MovedOn
    | Documented
    | Hired
    | Left
    | ConceptPlayed
    | ConceptEnded
    | Discarded
    | Wrote
    | Inspected
    | Fixed
    | Helped
    | Integrated
    | ProblemHit
    | ProblemReturned
    | CodeLost
    | DocumentLost
    | Delivered
    | Reworked
    | GameEnded
)
