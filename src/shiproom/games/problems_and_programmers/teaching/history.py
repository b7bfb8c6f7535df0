"""One player's project, as the events of a finished match tell it."""

from collections.abc import Iterable

from msgspec import Struct

from shiproom.games.problems_and_programmers.cards import Problem
from shiproom.games.problems_and_programmers.events import Delivered, ProblemHit
from shiproom.games.problems_and_programmers.phrases import Criterion
from shiproom.games.problems_and_programmers.state import Board, Code, Document, Pile

PILES: tuple[Pile, ...] = ("requirements", "design")
STAGES = ("Requirements", "Design", "Implementation", "Integration", "Delivery")
REQUIREMENTS, DESIGN, IMPLEMENTATION, INTEGRATION, DELIVERY = range(5)
UNCLEAR = ("unclear", "unclear_requirements", "unclear_design")


class Shift(Struct):
    """One turn, and how the project stood at its end."""

    round: int
    stage: int
    held: int
    team: int
    """The programmers at its start: a new one works from the next turn on."""
    spent_points: bool = True
    """False if it went on integration or delivery, which need none."""


class Blow(Struct):
    """A problem that struck, and what it took."""

    shift: Shift
    hit: ProblemHit
    problem: Problem
    code: int = 0
    documents: int = 0
    quit: bool = False
    settled: bool = True
    """False if the host ended the match before its lasting effects began."""

    def tests(self, *facts: str) -> list[Criterion]:
        return [one for one in self.problem.criteria if one.fact in facts]


class Handover(Struct):
    round: int
    event: Delivered
    product: list[Code]
    """As it lay, before the client turned any of it up."""


class Story:
    def __init__(self, seat: int, name: str, first: Board, last: Board) -> None:
        self.seat = seat
        self.name = name
        self.last = last
        self.rivals: list[Story] = []
        self.shifts: list[Shift] = []
        self.blows: list[Blow] = []
        self.handovers: list[Handover] = []

        self.documents: dict[Pile, list[Document]] = {one: list(first.pile(one)) for one in PILES}
        """Each pile as its author left it, whatever problems took from it later."""
        self.began_coding: int | None = None

        self.team = [column.programmer for column in first.columns if column.programmer]
        self.largest_team = len(self.team)

        # A table may begin from a position, with code that no event of its own wrote.
        start = first.all_code()
        self.written = len(start)
        self.rushed = sum(code.rush for code in start)
        self.laid_face_down = sum(code.face is None for code in start)
        self.integrated = list(first.integrated)
        self.inspected: list[Code] = []
        self.buried = 0
        """Bugs that were found under other code."""
        self.extra_fixes = 0
        self.lost: list[Code] = []
        self.ruined: list[Code] = []
        self.rewritten: list[Code] = []
        self.sent_back = 0
        self.final: list[Code] = []
        """The code held at the end, all face up if the secrets are open."""

    @property
    def held(self) -> int:
        return self.written - len(self.lost) - len(self.ruined)

    def coding(self) -> list[Shift]:
        return [shift for shift in self.shifts if shift.stage >= IMPLEMENTATION]

    def blows_on(self, *facts: str) -> list[Blow]:
        return [blow for blow in self.blows if blow.tests(*facts)]

    def blows_on_gap(self, pile: Pile) -> list[Blow]:
        """Those that the pile would have let in even if no card had been taken from it."""
        size = len(self.documents[pile])
        return [
            blow
            for blow in self.blows
            if any(one.under and one.holds(size) for one in blow.tests(pile))
        ]

    def document_count(self) -> int:
        return sum(map(len, self.documents.values()))

    def unclear(self, *piles: Pile) -> int:
        return sum(one.unclear for pile in piles or PILES for one in self.documents[pile])

    def known_code(self) -> list[Code]:
        """Every card of theirs whose face may be told, once each, rewrites included."""
        held = [code for code in self.final if code.face]
        return [*self.lost, *self.ruined, *self.rewritten, *held]

    def face_down(self) -> list[Code]:
        """The cards of `final` that still lay face down at the end."""
        ids = {code.id for code in self.last.all_code() if code.face is None}
        return [code for code in self.final if code.id in ids]

    def client_found(self) -> int:
        return sum(bugs(one.event.sample) for one in self.handovers)

    def shipped(self) -> list[Code]:
        """The product that the client kept, or that put its maker out."""
        ids = {code.id for code in self.last.integrated if self.last.status != "racing"}
        return [code for code in self.final if code.id in ids]


def bugs(code: Iterable[Code]) -> int:
    return sum(one.buggy for one in code)
