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
        places = [place for place, code in enumerate(column.code) if code.buggy]
        self.bugs = len(places)
        self.bug = column.code[places[-1]] if places else None
        self.fixes_needed = fix_cost(column, places[-1]) if places else 0
        self.fix = legal(moves, m.FixFully(self.bug.id), m.Fix(self.bug.id)) if self.bug else None

        self.open = bool(self.rush or self.inspect or self.fix or self.helps or self.integrate)
        self.place_in_line = self._rank(board), not column.worked

    def why_not(self, cost: int) -> str:
        if staffed(self.column):
            return ngettext(
                "That takes {n} point, and this pile has {left} left.",
                "That takes {n} points, and this pile has {left} left.",
                cost,
                left=self.pool,
            )
        if self.column.programmer is None:
            return _("This code is orphaned. Another programmer has to help here.")
        if self.column.helping is not None:
            return _("This programmer is helping at another pile this turn.")
        return _("This programmer has no points this turn.")

    def _rank(self, board: Board) -> int:
        """The desks with most to decide are asked about first."""
        more = board.written() < board.terms.length
        if more and self.helps and not self.good:
            # Points can be pooled for good code only before the others have spent theirs.
            return 0
        if self.fix or self.inspect or (more and self.good):
            return 1
        return 2 if self.helps or (more and self.rush) else 3


def points_to_check(turn: Turn, column: Column) -> int:
    """Counts what the column's known bugs and face-down cards cost, if no more bugs turn up."""
    unseen = sum(code.face is None for code in column.code)
    bugs = [place for place, code in enumerate(column.code) if code.buggy]
    fixes = sum(fix_cost(column, place) for place in bugs)
    return max(0, unseen - turn.free_inspections) + max(0, fixes - turn.free_fixes)


def desks_of(board: Board, turn: Turn | None, moves: Moves) -> dict[int, Desk]:
    """Gives them by column. There are none unless the reader's team is at work."""
    if not (moves and turn and turn.step == "act" and board.stage == "implementation"):
        return {}
    return {column.id: Desk(board, turn, column, moves) for column in board.columns}


def in_front(desks: Iterable[Desk]) -> Desk | None:
    return min([one for one in desks if one.open], key=lambda one: one.place_in_line, default=None)


def legal(moves: Moves, *wanted: Move) -> Move | None:
    """Gives the first of the wanted moves that is legal."""
    return next((move for move in wanted if move in moves), None)
