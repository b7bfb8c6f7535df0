"""The implementation act step: where each point of work goes."""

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


def choose_work(view: View, settings: Settings) -> Move:
    board, turn = view.boards[view.turn.seat], view.turn
    to_write = board.terms.length - board.written()
    work = _help(board, settings, to_write)
    free = turn.free_inspections or turn.free_fixes
    for column in board.columns:
        if work is None and (column.points or column.help or (free and staffed(column))):
            work = _work_on(board, turn, column, settings, to_write)

    if to_write <= 0 and may_integrate(board, turn):
        filled = [one for one in board.columns if one.code]
        best = min(filled, key=lambda one: (_backlog(one, settings), -len(one.code)), default=None)
        if best and (
            work is None
            or (settings.integrate == "early" and not _backlog(best, settings))
            or 100 * pass_chance(board.all_code(), board.terms.quality, view.odds)
            >= settings.confidence
        ):
            return Integrate(best.id)
    return work or EndWork()


def _backlog(column: Column, settings: Settings) -> int:
    """Gives the points that it takes to inspect and fix what is there now."""
    inspection = settings.inspect != "never"
    points = 0
    for place, code in enumerate(column.code):
        if code.face != "clean":
            points += inspection if code.face is None else fix_cost(column, place) + inspection
    return points


def _help(board: Board, settings: Settings, to_write: int) -> Move | None:
    """Sends somebody who has nothing better to do to where their points count."""
    terms = board.terms
    for helper in board.columns:
        gift = helper.points - terms.help_penalty
        if gift <= 0 or helper.worked or helper.helped:
            continue
        # Each column takes a turn to integrate, so it can pay not to begin another.
        pooling = not helper.code and (board.integrated or terms.help_penalty < settings.pool)
        too_weak = settings.code == "good" and helper.points < terms.complexity
        if not (to_write <= 0 or pooling or too_weak) or _backlog(helper, settings):
            continue
        for column in board.columns:
            if column is helper or column.helping is not None:
                continue
            pool = column.points + column.help
            if to_write <= 0:
                wanted = _backlog(column, settings) > pool
            elif pooling and (column.code or not board.integrated):
                wanted = pool + gift >= terms.complexity
            else:
                wanted = too_weak and pool < terms.complexity <= pool + gift
            if wanted:
                return Help(helper.id, column.id)
    return None


def _work_on(
    board: Board, turn: Turn, column: Column, settings: Settings, to_write: int
) -> Move | None:
    pool = column.points + column.help
    rush = _rushes(board, column, pool, settings, to_write)
    cost = board.terms.cost(rush)
    if backlog := _backlog(column, settings):
        urgent = to_write <= 0 or (
            settings.inspect == "early" and 100 * backlog > settings.backlog * cost
        )
        # Spare points are those that would pay for no further card this turn.
        points = pool if urgent else pool - cost * min(pool // cost, to_write)
        if check := _check(column, turn, points, settings):
            return check
    # An extra card must not begin a column that would take one more turn to integrate.
    wanted = to_write + (settings.extra if column.code else 0)
    return Write(column.id, rush) if wanted > 0 and pool >= cost else None


def _rushes(board: Board, column: Column, pool: int, settings: Settings, to_write: int) -> bool:
    terms = board.terms
    # Somebody who can never afford good code writes rush code, rather than nothing.
    if settings.code == "rush" or (pool < terms.complexity and column.skill < terms.complexity):
        return True
    allowed = settings.rush * terms.length // 100
    if not allowed or sum([code.rush for code in board.all_code()]) >= allowed:
        return False
    if settings.rush_when == "spare":
        return pool < terms.complexity
    return settings.rush_when == "first" or to_write <= allowed


def _check(column: Column, turn: Turn, points: int, settings: Settings) -> Move | None:
    """Fixes the topmost bug, so that none is lifted past another. Otherwise it inspects."""
    inspections, fixes = points + turn.free_inspections, points + turn.free_fixes
    bug, unseen = None, []
    for place, code in enumerate(column.code):
        if code.face is None:
            unseen.append(code)
        elif code.face != "clean":
            bug = place
    if bug is not None and fixes:
        code = column.code[bug]
        return FixFully(code.id) if 1 < fix_cost(column, bug) <= fixes else Fix(code.id)
    if not (unseen and inspections) or settings.inspect == "never":
        return None
    return Inspect(unseen[-1 if settings.newest_first else 0].id)
