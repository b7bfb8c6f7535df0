"""Product delivery: the client's sample, and the rework after a failed one."""

from typing import Literal

from shiproom.games.problems_and_programmers.events import Delivered, Reworked
from shiproom.games.problems_and_programmers.rules import staff
from shiproom.games.problems_and_programmers.rules.table import Table
from shiproom.games.problems_and_programmers.state import Board, Code, Column

Verdict = Literal["accepted", "rework", "out"]


def may_deliver(board: Board) -> bool:
    return len(board.integrated) >= board.terms.length


def deliver(table: Table) -> Verdict:
    board, seat = table.state.board, table.state.turn.seat
    pile = list(board.integrated)
    table.play.shuffle("delivery", pile)
    picked, rest = pile[: board.terms.quality], pile[board.terms.quality :]
    sample = tuple(table.turn_up(code) for code in picked)
    faces = {code.face for code in sample}
    verdict: Verdict = "out" if "nasty" in faces else "accepted" if faces == {"clean"} else "rework"
    inspected = tuple(code.face is not None for code in picked)
    table.tell(Delivered(seat, sample, inspected, len(pile), verdict))

    if verdict == "rework":
        # New serial numbers, in shuffled order: nobody can follow a card that they once saw.
        unseen = [table.lay_face_down(table.lift(code), code.rush) for code in rest]
        board.integrated, board.returned = (), (*sample, *unseen)
    else:
        shown = {code.id: code for code in sample}
        board.integrated = tuple(shown.get(code.id, code) for code in board.integrated)
        board.status = "delivered" if verdict == "accepted" else "out"
    if verdict == "out":
        staff.discard(table, seat, table.state.hands[seat])
    return verdict


def column_for_rework(table: Table) -> Column | None:
    """Where the returned pile must go, or None if its owner has a choice."""
    board = table.state.board
    team = board.team()
    if not team:
        board.columns.append(Column(table.serial(), None))
        return board.columns[-1]
    return team[0] if len(team) == 1 else None


def bugs_first(pile: tuple[Code, ...]) -> list[int]:
    return [code.id for code in sorted(pile, key=lambda code: code.face != "normal")]


def place(table: Table, code_ids: list[int]) -> bool:
    """Lay returned cards on the column, and the last one too. True once none is left."""
    board, turn = table.state.board, table.state.turn
    column = board.column(turn.rework_column)
    left = {code.id: code for code in board.returned}
    column.code += tuple(left.pop(code_id) for code_id in code_ids)
    board.returned = tuple(left.values())
    if len(left) > 1:
        return False
    column.code, board.returned = column.code + board.returned, ()
    table.tell(Reworked(turn.seat, column.programmer, tuple(code.face for code in column.code)))
    return True
