"""Every move. Main deck cards go by their id, and what lies on a board by its serial number."""

from shiproom.engine.play import Move
from shiproom.games.problems_and_programmers.state import Pile, Stage


class Pass(Move, frozen=True, tag="pass"):
    pass


class PlayProblem(Move, frozen=True, tag="play-problem"):
    card: str
    column: int | None = None


class Take(Move, frozen=True, tag="take"):
    """The attacker picks a code card or document that the victim loses."""

    item: int


class Stay(Move, frozen=True, tag="stay"):
    pass


class MoveOn(Move, frozen=True, tag="move-on"):
    stage: Stage


class Deliver(Move, frozen=True, tag="deliver"):
    pass


class AddDocument(Move, frozen=True, tag="add-document"):
    pass


class ReplaceDocument(Move, frozen=True, tag="replace-document"):
    document: int


class WriteDocuments(Move, frozen=True, tag="write-documents"):
    """Spend the turn on this pile: replace so many unclear cards, and add cards with the rest."""

    pile: Pile
    replace: int


class Write(Move, frozen=True, tag="write"):
    column: int
    rush: bool


class WriteAll(Move, frozen=True, tag="write-all"):
    """Write the cards that the project still needs, as far as the points go."""

    column: int
    rush: bool


class WriteAndCheck(Move, frozen=True, tag="write-and-check"):
    """Check the column, write a card that the project still needs, and so on while points last."""

    column: int
    rush: bool


class Inspect(Move, frozen=True, tag="inspect"):
    code: int


class InspectAll(Move, frozen=True, tag="inspect-all"):
    """Inspect a column from the bottom up, as far as the points go."""

    column: int


class Fix(Move, frozen=True, tag="fix"):
    code: int


class FixFully(Move, frozen=True, tag="fix-fully"):
    """Fix a buried normal bug again and again, until it is gone."""

    code: int


class CheckColumn(Move, frozen=True, tag="check-column"):
    """While the points last, fix the topmost bug, or else inspect the lowest face-down card."""

    column: int


class Help(Move, frozen=True, tag="help"):
    helper: int
    column: int


class Integrate(Move, frozen=True, tag="integrate"):
    column: int


class EndWork(Move, frozen=True, tag="end-work"):
    pass


class Hire(Move, frozen=True, tag="hire"):
    card: str


class PlayConcept(Move, frozen=True, tag="play-concept"):
    card: str


class Fire(Move, frozen=True, tag="fire"):
    column: int


class DropConcept(Move, frozen=True, tag="drop-concept"):
    card: str


class EndTurn(Move, frozen=True, tag="end-turn"):
    discards: tuple[str, ...] = ()


class EndIdleTurn(Move, frozen=True, tag="end-idle-turn"):
    """With nothing to play, keep the problems that fit a rival and discard the other cards."""


class Rework(Move, frozen=True, tag="rework"):
    column: int


class Place(Move, frozen=True, tag="place"):
    """Lay one returned card, on top of those laid so far."""

    code: int


class BuryBugs(Move, frozen=True, tag="bury-bugs"):
    """Lay all the returned cards at once, with the revealed normal bugs lowest."""


AnyMove = (
    Pass
    | PlayProblem
    | Take
    | Stay
    | MoveOn
    | Deliver
    | AddDocument
    | ReplaceDocument
    | Write
    | Inspect
    | InspectAll
    | Fix
    | FixFully
    | Help
    | Integrate
    | EndWork
    | Hire
    | PlayConcept
    | Fire
    | DropConcept
    | EndTurn
    | Rework
    | Place
    | BuryBugs
    | WriteDocuments
    | WriteAndCheck
    | CheckColumn
    | EndIdleTurn
    | WriteAll
)
