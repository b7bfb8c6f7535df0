"""The act step of the implementation stage: write, inspect, fix, help or integrate."""

from shiproom.engine.play import Move
from shiproom.games.problems_and_programmers.events import (
    Fixed,
    Helped,
    Inspected,
    Integrated,
    Wrote,
)
from shiproom.games.problems_and_programmers.moves import (
    CheckColumn,
    Fix,
    FixFully,
    Help,
    Inspect,
    InspectAll,
    Integrate,
    Write,
    WriteAll,
    WriteAndCheck,
)
from shiproom.games.problems_and_programmers.rules.staff import clear_empty_orphans
from shiproom.games.problems_and_programmers.rules.table import Table
from shiproom.games.problems_and_programmers.state import Board, Code, Column, Turn


def give_points(board: Board, turn: Turn) -> None:
    terms = board.terms
    turn.free_inspections, turn.free_fixes = terms.free_inspections, terms.free_fixes
    for column in board.columns:
        if column.programmer and not column.idle:
            column.points = max(0, column.skill + terms.points - turn.slowed)


def clear_points(board: Board) -> None:
    for column in board.columns:
        column.points = column.help = 0
        column.idle = column.worked = column.helped = False
        column.helping = None


def staffed(column: Column) -> bool:
    """Whether anybody is at this column this turn, which even a free action needs."""
    return column.helped or column.worked or column.points > 0


def fix_cost(column: Column, place: int) -> int:
    """The fixes that it takes to be rid of the bug at this place."""
    return len(column.code) - place if column.code[place].face == "normal" else 1


def may_integrate(board: Board, turn: Turn) -> bool:
    return not turn.worked and board.written() >= board.terms.length and bool(board.team())


def most_points(board: Board) -> int:
    """The most points that the team can bring to one column in a turn."""
    points = sorted([max(0, column.skill + board.terms.points) for column in board.team()])
    helps = [max(0, one - board.terms.help_penalty) for one in points[:-1]]
    return sum(points[-1:] + helps)


def is_stuck(board: Board) -> bool:
    """Whether this player is coding, and cannot finish with the team that they have."""
    if board.stage != "implementation" or len(board.integrated) >= board.terms.length:
        return False
    if board.written() >= board.terms.length:
        return not board.team()
    return most_points(board) < board.terms.cost(True)


def work(board: Board, turn: Turn) -> list[Move]:
    """Everything that the team can still do in this step."""
    terms = board.terms
    good_cost, rush_cost = terms.complexity, terms.cost(True)
    free = turn.free_inspections or turn.free_fixes
    found: list[Move] = []
    for column in board.columns:
        pool = column.points + column.help
        if not (pool or (free and staffed(column))):
            continue
        if pool >= good_cost:
            found.append(Write(column.id, False))
        if pool >= rush_cost:
            found.append(Write(column.id, True))
        inspections, fixes = pool + turn.free_inspections, pool + turn.free_fixes
        face_down, checks = 0, False
        for place, code in enumerate(column.code):
            if code.face == "clean":
                continue
            if code.face is None:
                face_down += 1
                if inspections:
                    found.append(Inspect(code.id))
                    checks = True
            elif fixes:
                found.append(Fix(code.id))
                checks = True
                if 1 < fix_cost(column, place) <= fixes:
                    found.append(FixFully(code.id))
        if checks:
            found.append(CheckColumn(column.id))
        if pool >= rush_cost and board.written() < terms.length:
            if pool >= good_cost and (checks or inspections > good_cost):
                found.append(WriteAndCheck(column.id, False))
            if checks or inspections > rush_cost:
                found.append(WriteAndCheck(column.id, True))
            if pool >= 2 * rush_cost and board.written() + 1 < terms.length:
                if pool >= 2 * good_cost:
                    found.append(WriteAll(column.id, False))
                found.append(WriteAll(column.id, True))
        if face_down > 1 and inspections > 1:
            found.append(InspectAll(column.id))
    for helper in board.columns:
        if helper.points > terms.help_penalty and not helper.worked:
            for other in board.columns:
                if other is not helper:
                    found.append(Help(helper.id, other.id))
    if may_integrate(board, turn):
        found += [Integrate(column.id) for column in board.columns if column.code]
    return found


def work_is_left(board: Board, turn: Turn) -> bool:
    # Mostly somebody can still write or nobody can act, and nothing need be listed.
    rush_cost = board.terms.cost(True)
    left = turn.free_inspections + turn.free_fixes
    for column in board.columns:
        if column.points >= rush_cost:
            return True
        left += column.points + column.help
    return bool((left or not turn.worked) and work(board, turn))


def write(table: Table, column: Column, rush: bool) -> None:
    state = table.state
    _spend(state.turn, column, state.board.terms.cost(rush))
    code = table.draw_code(rush)
    column.code += (code,)
    table.tell(Wrote(state.turn.seat, column.programmer, code))


def inspect(table: Table, code_id: int) -> None:
    turn = table.state.turn
    column, place = table.state.board.holder(code_id)
    _spend(turn, column, 0 if turn.free_inspections else 1)
    turn.free_inspections = max(0, turn.free_inspections - 1)
    below, above = column.code[:place], column.code[place + 1 :]
    code = table.turn_up(column.code[place])
    ruined: tuple[Code, ...] = ()
    if code.face == "nasty":
        reach = len(above) if table.options.nasty_bug == "all-above" else 1
        ruined = tuple(table.discard_code(one) for one in above[:reach])
        column.code = (*below, _replacement(table, code), *above[reach:])
    else:
        column.code = (*below, code, *above)
    table.tell(Inspected(turn.seat, column.programmer, code, len(above), ruined))


def inspect_all(table: Table, column: Column) -> None:
    turn = table.state.turn
    for code in [one for one in column.code if one.face is None]:
        if code in column.code and column.points + column.help + turn.free_inspections:
            inspect(table, code.id)


def fix(table: Table, code_id: int) -> None:
    turn = table.state.turn
    column, place = table.state.board.holder(code_id)
    _spend(turn, column, 0 if turn.free_fixes else 1)
    turn.free_fixes = max(0, turn.free_fixes - 1)
    below, bug, above = column.code[:place], column.code[place], column.code[place + 1 :]
    gone = fix_cost(column, place) == 1
    if gone:
        column.code = (*below, _replacement(table, bug), *above)
    else:
        column.code = (*below, above[0], bug, *above[1:])
    table.tell(Fixed(turn.seat, column.programmer, bug, gone))


def fix_fully(table: Table, code_id: int) -> None:
    for _ in range(fix_cost(*table.state.board.holder(code_id))):
        fix(table, code_id)


def lend_help(table: Table, helper: Column, column: Column) -> None:
    state = table.state
    assert helper.programmer
    points = helper.points - state.board.terms.help_penalty
    helper.points, helper.helping = 0, column.id
    column.help += points
    column.helped = state.turn.worked = True
    table.tell(Helped(state.turn.seat, helper.programmer, column.programmer, points))


def integrate(table: Table, column: Column) -> None:
    board, code = table.state.board, column.code
    board.integrated += code
    column.code = ()
    clear_empty_orphans(board)
    table.tell(Integrated(table.state.turn.seat, column.programmer, code, len(board.integrated)))


def _spend(turn: Turn, column: Column, cost: int) -> None:
    """Helpers' points go first. An owner who takes part can no longer help elsewhere."""
    from_help = min(cost, column.help)
    column.help -= from_help
    column.points -= cost - from_help
    if cost > from_help or not column.helped:
        column.worked = True
    turn.worked = True


def _replacement(table: Table, bug: Code) -> Code:
    # Draw first, or an empty deck could deal the same bug straight back.
    new = table.draw_code(bug.rush)
    table.discard_code(bug)
    return new
