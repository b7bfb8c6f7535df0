"""The act step of the requirements and design stages."""

from shiproom.engine.play import Move
from shiproom.games.problems_and_programmers.events import Documented
from shiproom.games.problems_and_programmers.moves import AddDocument, EndWork, ReplaceDocument
from shiproom.games.problems_and_programmers.rules.table import Table
from shiproom.games.problems_and_programmers.state import Board, Document, Pile


def moves(board: Board) -> list[Move]:
    unclear = [ReplaceDocument(one.id) for one in board.pile(board.stage) if one.unclear]
    return [AddDocument(), *unclear, EndWork()]


def write(table: Table, replacing: int | None) -> None:
    """Add a card to this stage's pile, or lay it in the place of an unclear one."""
    board, turn = table.state.board, table.state.turn
    name: Pile = "requirements" if board.stage == "requirements" else "design"
    pile = board.pile(name)
    old = None if replacing is None else next(one for one in pile if one.id == replacing)
    # Draw first, or an empty deck would deal the same unclear card straight back.
    new = table.draw_document()
    if old:
        table.discard_document(old)
    set_pile(
        board, name, tuple(new if one is old else one for one in pile) if old else (*pile, new)
    )
    turn.document_actions -= 1
    table.tell(Documented(turn.seat, name, new, old))


def set_pile(board: Board, name: Pile, pile: tuple[Document, ...]) -> None:
    if name == "requirements":
        board.requirements = pile
    else:
        board.design = pile
