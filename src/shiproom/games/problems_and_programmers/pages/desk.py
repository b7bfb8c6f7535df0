"""One column's choices in the act step, as the bar offers them."""

from collections.abc import Sequence

from shiproom.engine.play import Move
from shiproom.engine.words import count
from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.rules.code import fix_cost, staffed
from shiproom.games.problems_and_programmers.state import Board, Column, Turn


class Desk:
    def __init__(self, board: Board, turn: Turn, column: Column, moves: Sequence[Move]) -> None:
        def legal(move: Move) -> Move | None:
            return move if move in moves else None

        self.column = column
        self.pool = column.points + column.help
        self.good = legal(m.Write(column.id, False))
        self.rush = legal(m.Write(column.id, True))
        self.integrate = legal(m.Integrate(column.id))
        self.helps = [
            move for move in moves if isinstance(move, m.Help) and move.helper == column.id
        ]

        self.unseen = [code for code in column.code if code.face is None]
        self.inspect = legal(m.InspectAll(column.id))
        self.inspections = min(len(self.unseen), self.pool + turn.free_inspections)
        if not self.inspect and self.unseen:
            self.inspect, self.inspections = legal(m.Inspect(self.unseen[0].id)), 1
        self.inspect_cost = max(0, self.inspections - turn.free_inspections)

        # The topmost bug, because fixing a lower one first would lift it past this one.
        bugs = [place for place, code in enumerate(column.code) if code.buggy]
        self.bugs = len(bugs)
        self.fixes_needed = fix_cost(column, bugs[-1]) if bugs else 0
        fully = legal(m.FixFully(column.code[bugs[-1]].id)) if bugs else None
        self.fix = fully or (legal(m.Fix(column.code[bugs[-1]].id)) if bugs else None)
        self.fix_removes = bool(fully) or self.fixes_needed == 1
        self.fix_cost = max(0, (self.fixes_needed if fully else 1) - turn.free_fixes)

        self.open = bool(self.rush or self.inspect or self.fix or self.helps or self.integrate)
        self.rank, self.advice = self._advice(board)
        self._staffed = staffed(column)

    def why_not(self, cost: int) -> str:
        column = self.column
        if self._staffed:
            return f"That takes {count(cost, 'point')}, and this column has {self.pool} left."
        if column.programmer is None:
            return "This code is orphaned. Another programmer has to help here."
        if column.helping is not None:
            return "This programmer is helping at another column this turn."
        return "This programmer has no points this turn."

    def _advice(self, board: Board) -> tuple[int, Move | None]:
        """The careful thing to do here, after a rank by which desks are put in order.

        It is only a highlight, but following it must lead to a delivery.
        """
        if self.integrate and _is_clean(self.column):
            return 0, self.integrate
        more = board.written() < board.terms.length
        if own_work := self.fix or self.inspect or (self.good if more else None):
            return 0, own_work
        if more:
            return (
                (1, self.rush)
                if self.rush and self.column.skill < board.terms.complexity
                else (3, None)
            )
        for move in self.helps:
            if not _is_clean(board.column(move.column)):
                return 1, move
        return (2, self.integrate) if self.integrate else (3, None)


def _is_clean(column: Column) -> bool:
    return all(code.face == "clean" for code in column.code)
