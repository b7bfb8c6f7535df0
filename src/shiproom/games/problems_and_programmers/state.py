"""A match as plain data. `Board`, `Turn` and `Ending` hold only what everybody may know."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from shiproom.games.problems_and_programmers.cards import Face

Stage = Literal["requirements", "design", "implementation"]
Pile = Literal["requirements", "design"]
Step = Literal["problems", "resolve", "decide", "act", "play", "rework", "order", "over"]
Reason = Literal["delivered", "last-left", "round-limit", "ended"]

HAND_SIZE = 5


class Code(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """A code card on the table. `id` is a serial number that says nothing of its face."""

    id: int
    rush: bool
    card: str | None = None
    face: Face | None = None
    """None while the card is face down."""

    @property
    def buggy(self) -> bool:
        return self.face is not None and self.face != "clean"


class Document(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    id: int
    card: str
    unclear: bool


def unclear_in(pile: tuple[Document, ...]) -> int:
    return sum([document.unclear for document in pile])


class Column(Struct, forbid_unknown_fields=True, gc=False):
    """A programmer's code, oldest first. Without a programmer it is orphaned."""

    id: int
    programmer: str | None
    code: tuple[Code, ...] = ()
    problems: tuple[str, ...] = ()
    skill: int = 0
    personality: int = 0
    # The rest holds for one turn.
    idle: bool = False
    points: int = 0
    worked: bool = False
    helping: int | None = None
    helped: bool = False
    help: int = 0
    """Points that helpers have brought here and not yet spent."""


class Terms(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """The project as it stands for one player, with their concepts and lasting problems."""

    length: int
    complexity: int
    quality: int
    budget: int
    payroll: int = 0
    help_penalty: int = 2
    documents: int = 2
    points: int = 0
    free_inspections: int = 0
    free_fixes: int = 0
    # What problems' criteria add to their counts.
    requirements: int = 0
    design: int = 0
    unclear: int = 0
    team: int = 0

    def cost(self, rush: bool) -> int:
        return (self.complexity + 1) // 2 if rush else self.complexity

    def affords(self, cost: int) -> bool:
        return cost == 0 or self.payroll + cost <= self.budget


class Board(Struct, forbid_unknown_fields=True, gc=False):
    terms: Terms
    columns: list[Column]
    stage: Stage = "requirements"
    status: Literal["racing", "delivered", "out"] = "racing"
    requirements: tuple[Document, ...] = ()
    design: tuple[Document, ...] = ()
    integrated: tuple[Code, ...] = ()
    returned: tuple[Code, ...] = ()
    """What the client sent back, until it has been put in order on a column."""
    concepts: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()

    def clone(self) -> "Board":
        board = replace(self)
        board.columns = [*map(replace, self.columns)]
        return board

    def column(self, column_id: int | None) -> Column:
        for column in self.columns:
            if column.id == column_id:
                return column
        raise LookupError(column_id)

    def holder(self, code_id: int) -> tuple[Column, int]:
        """The column that holds a code card, and the card's place from the bottom."""
        for column in self.columns:
            for place, code in enumerate(column.code):
                if code.id == code_id:
                    return column, place
        raise LookupError(code_id)

    def pile(self, stage: Stage) -> tuple[Document, ...]:
        return self.requirements if stage == "requirements" else self.design

    def team(self) -> list[Column]:
        return [column for column in self.columns if column.programmer]

    def in_columns(self) -> list[Code]:
        return [code for column in self.columns for code in column.code]

    def all_code(self) -> list[Code]:
        return [*self.integrated, *self.returned, *self.in_columns()]

    def written(self) -> int:
        cards = len(self.integrated) + len(self.returned)
        for column in self.columns:
            cards += len(column.code)
        return cards


class Attack(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    card: str
    column: int | None


class Hit(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """A problem that is being resolved: which of its effects is next, and how much is done."""

    attacker: int
    card: str
    column: int | None
    effect: int = 0
    taken: int = 0


class Turn(Struct, forbid_unknown_fields=True, gc=False):
    round: int
    seat: int
    step: Step
    asked: tuple[int, ...] = ()
    hit: Hit | None = None
    hits: int = 0
    slowed: int = 0
    document_actions: int = 0
    free_inspections: int = 0
    free_fixes: int = 0
    worked: bool = False
    discarding: bool = False
    """Set by firing someone or dropping a concept, after which nothing more can be played."""
    rework_column: int | None = None


class Ending(Struct, frozen=True, forbid_unknown_fields=True):
    reason: Reason
    winners: tuple[int, ...]


class State(Struct, forbid_unknown_fields=True):
    project: str
    first: int
    turn: Turn
    boards: list[Board]
    hands: list[tuple[str, ...]]
    # The top of a deck is the end of its list.
    main_deck: list[str]
    code_deck: list[str]
    document_deck: list[str]
    face_down: dict[int, str]
    """The card behind each face-down `Code`."""
    attacks: dict[int, Attack | None]
    """Each opponent's sealed answer in the problem step. None is a pass."""
    discards: tuple[str, ...] = ()
    code_discards: tuple[str, ...] = ()
    code_copies: int = 1
    document_copies: int = 1
    serial: int = 0
    ending: Ending | None = None

    @property
    def board(self) -> Board:
        """The board of the player whose turn it is."""
        return self.boards[self.turn.seat]

    def clone(self) -> "State":
        state = replace(self)
        state.turn = replace(self.turn)
        state.boards = list(map(Board.clone, self.boards))
        state.hands = self.hands.copy()
        state.main_deck = self.main_deck.copy()
        state.code_deck = self.code_deck.copy()
        state.document_deck = self.document_deck.copy()
        state.face_down = self.face_down.copy()
        state.attacks = self.attacks.copy()
        return state

    def opponents(self) -> list[int]:
        """Those who are not out, clockwise from the player whose turn it is."""
        seat, players = self.turn.seat, len(self.boards)
        found = []
        for step in range(1, players):
            other = (seat + step) % players
            if self.boards[other].status != "out":
                found.append(other)
        return found
