"""Works out one column's choices while the reader's team is at work."""

from collections.abc import Iterable

from shiproom.engine.messages import _, ngettext
from shiproom.engine.play import Move
from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.rules.code import fix_cost, staffed
from shiproom.games.problems_and_programmers.state import Board, Column, Turn

Moves = frozenset[Move]


class Desk:
    def __init__(self, board: Board, turn: Turn, column: Column, moves: Moves) -> None:
        self.column = column
        self.pool = column.points + column.help
        self.good = legal(moves, m.Write(column.id, False))
        self.rush = legal(moves, m.Write(column.id, True))
        self.integrate = legal(moves, m.Integrate(column.id))
        self.helps = [move for to in board.columns if (move := m.Help(column.id, to.id)) in moves]

        self.unseen = [code for code in column.code if code.face is None]
        self.inspect = legal(moves, m.InspectAll(column.id))
        self.inspections = min(len(self.unseen), self.pool + turn.free_inspections)
        if not self.inspect and self.unseen:
            self.inspect, self.inspections = legal(moves, m.Inspect(self.unseen[0].id)), 1
        self.inspect_cost = max(0, self.inspections - turn.free_inspections)

        # The topmost bug, because fixing a lower one first would lift it past this one.
        bugs = [place for place, code in enumerate(column.code) if code.buggy]
        self.bugs = len(bugs)
        self.fixes_needed = fix_cost(column, bugs[-1]) if bugs else 0
        fully = legal(moves, m.FixFully(column.code[bugs[-1]].id)) if bugs else None
        self.fix = fully or (legal(moves, m.Fix(column.code[bugs[-1]].id)) if bugs else None)
        self.fix_removes = bool(fully) or self.fixes_needed == 1
        self.fix_cost = max(0, (self.fixes_needed if fully else 1) - turn.free_fixes)

        self.open = bool(self.rush or self.inspect or self.fix or self.helps or self.integrate)
        self.rank, self.advice = self._advice(board)

    def why_not(self, cost: int) -> str:
        if staffed(self.column):
            return ngettext(
                "That takes {n} point, and this column has {left} left.",
                "That takes {n} points, and this column has {left} left.",
                cost,
                left=self.pool,
            )
        if self.column.programmer is None:
            return _("This code is orphaned. Another programmer has to help here.")
        if self.column.helping is not None:
            return _("This programmer is helping at another column this turn.")
        return _("This programmer has no points this turn.")

    def _advice(self, board: Board) -> tuple[int, Move | None]:
        """Gives the careful thing to do here, after a rank by which desks are put in order.

        It is only a highlight, but following it must lead to a delivery.
        """
        if self.integrate and _is_clean(self.column):
            return 0, self.integrate
        more = board.written() < board.terms.length
        if own_work := self.fix or self.inspect or (self.good if more else None):
            return 0, own_work
        if more:
            too_slow = self.column.skill < board.terms.complexity
            return (1, self.rush) if self.rush and too_slow else (3, None)
        for move in self.helps:
            if not _is_clean(board.column(move.column)):
                return 1, move
        return (2, self.integrate) if self.integrate else (3, None)


def desks_of(board: Board, turn: Turn | None, moves: Moves) -> dict[int, Desk]:
    """Gives them by column. There are none unless the reader's team is at work."""
    if not (moves and turn and turn.step == "act" and board.stage == "implementation"):
        return {}
    return {column.id: Desk(board, turn, column, moves) for column in board.columns}


def in_front(desks: Iterable[Desk]) -> Desk | None:
    return min([desk for desk in desks if desk.open], key=lambda desk: desk.rank, default=None)


def legal(moves: Moves, *wanted: Move) -> Move | None:
    """Gives the first of the wanted moves that is legal."""
    return next((move for move in wanted if move in moves), None)


def _is_clean(column: Column) -> bool:
    return all(code.face == "clean" for code in column.code)
