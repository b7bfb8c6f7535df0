"""The implementation act step: where each point of work goes."""

from collections.abc import Sequence

from shiproom.engine.play import Move
from shiproom.games.problems_and_programmers.moves import (
    EndWork,
    Fix,
    FixFully,
    Help,
    Inspect,
    Integrate,
    Write,
)
from shiproom.games.problems_and_programmers.rules.code import fix_cost, may_integrate, staffed
from shiproom.games.problems_and_programmers.rules.standings import pass_chance
from shiproom.games.problems_and_programmers.state import Board, Column, Turn
from shiproom.games.problems_and_programmers.strategy.settings import Settings
from shiproom.games.problems_and_programmers.view import View

_GOOD_ENOUGH = 0.8


def choose_work(view: View, moves: Sequence[Move], settings: Settings) -> Move:
    board, turn = view.boards[view.turn.seat], view.turn
    to_write = board.terms.length - board.written()
    checking = settings.inspect == "early" or (settings.inspect == "late" and to_write <= 0)
    work = _help(board, settings, to_write, checking)
    for column in board.columns:
        work = work or _work_on(board, turn, column, settings, to_write, checking)

    if may_integrate(board, turn) and (filled := [one for one in board.columns if one.code]):
        chance = pass_chance(board.all_code(), board.terms.quality, view.odds)
        if work is None or chance >= _GOOD_ENOUGH:
            cleanest = min(filled, key=lambda one: (_backlog(one) > 0, -len(one.code)))
            return Integrate(cleanest.id)
    return work or EndWork()


def _backlog(column: Column) -> int:
    """The points that it takes to inspect and fix what is there now."""
    points = 0
    for place, code in enumerate(column.code):
        if code.face != "clean":
            points += 1 if code.face is None else fix_cost(column, place) + 1
    return points


def _help(board: Board, settings: Settings, to_write: int, checking: bool) -> Move | None:
    """Send someone who has nothing better to do to where their points count."""
    terms = board.terms
    for helper in board.columns:
        gift = helper.points - terms.help_penalty
        if gift <= 0 or helper.worked or helper.helped or (checking and _backlog(helper)):
            continue
        for column in board.columns:
            if column is helper or column.helping is not None:
                continue
            pool = column.points + column.help
            if to_write <= 0:
                if checking and _backlog(column) > pool:
                    return Help(helper.id, column.id)
            elif settings.code == "good" and max(helper.points, pool) < terms.complexity:  # noqa: SIM102
                if pool + gift >= terms.complexity:
                    return Help(helper.id, column.id)
    return None


def _work_on(
    board: Board, turn: Turn, column: Column, settings: Settings, to_write: int, checking: bool
) -> Move | None:
    if not staffed(column):
        return None
    pool, terms = column.points + column.help, board.terms
    # Someone who can never afford good code writes rush code, rather than nothing.
    rush = settings.code == "rush" or max(column.skill, pool) < terms.complexity
    cost = terms.cost(rush)
    write = Write(column.id, rush) if to_write > 0 and pool >= cost else None
    if not checking:
        return write
    check = _check(column, pool + turn.free_inspections, pool + turn.free_fixes)
    if check is None:
        return write
    free = turn.free_inspections if isinstance(check, Inspect) else turn.free_fixes
    # A small backlog can wait a turn, if clearing it now would leave too little to write with.
    if write and not free and pool == cost and _backlog(column) < min(cost, 3):
        return write
    return check


def _check(column: Column, inspections: int, fixes: int) -> Move | None:
    """Fix the topmost bug, so that none is lifted past another. Otherwise inspect the oldest."""
    bug = unseen = None
    for place, code in enumerate(column.code):
        if code.face is None:
            unseen = unseen or code
        elif code.face != "clean":
            bug = place
    if bug is not None and fixes:
        code = column.code[bug]
        return FixFully(code.id) if 1 < fix_cost(column, bug) <= fixes else Fix(code.id)
    return Inspect(unseen.id) if unseen and inspections else None
