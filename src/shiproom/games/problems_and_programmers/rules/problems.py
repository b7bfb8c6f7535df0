"""The problem step: whom a problem can hit, and what it does to them."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from shiproom.engine.play import Move
from shiproom.games.problems_and_programmers.cards import Cards, MainCard, Problem
from shiproom.games.problems_and_programmers.events import (
    CodeLost,
    DocumentLost,
    ProblemHit,
    ProblemReturned,
)
from shiproom.games.problems_and_programmers.moves import Pass, PlayProblem, Take
from shiproom.games.problems_and_programmers.phrases import LOSSES, Criterion
from shiproom.games.problems_and_programmers.rules import documents, staff
from shiproom.games.problems_and_programmers.rules.table import Table
from shiproom.games.problems_and_programmers.rules.terms import refresh
from shiproom.games.problems_and_programmers.state import (
    Attack,
    Board,
    Code,
    Column,
    Document,
    Hit,
    Pile,
    State,
    unclear_in,
)


def fact(board: Board, column: Column | None, name: str) -> int:
    """The public count that a criterion tests. Integrated code is immune, so it never counts."""
    terms = board.terms
    match name:
        case "personality" | "skill":
            value: int = getattr(column, name)
        case "requirements":
            value = len(board.requirements) + terms.requirements
        case "design":
            value = len(board.design) + terms.design
        case "unclear":
            value = unclear_in(board.requirements + board.design) + terms.unclear
        case "unclear_requirements":
            value = unclear_in(board.requirements) + terms.unclear
        case "unclear_design":
            value = unclear_in(board.design) + terms.unclear
        case "rush":
            value = sum([code.rush for code in board.in_columns()])
        case "uninspected":
            value = sum([code.face is None for code in board.in_columns()])
        case "bugs":
            value = sum([code.buggy for code in board.in_columns()])
        case "orphaned":
            value = sum([len(one.code) for one in board.columns if not one.programmer])
        case _:
            value = len(board.team()) + terms.team
    return value if value > 0 else 0


def unmet(problem: Problem, board: Board, column: Column | None) -> Criterion | None:
    """The first criterion that protects this target."""
    for criterion in problem.criteria:
        if not criterion.holds(fact(board, column, criterion.fact)):
            return criterion
    return None


def targets(known: Mapping[str, MainCard], problem: Problem, board: Board) -> list[int | None]:
    """The columns that the problem can hit, or just None if it hits the project."""
    if not problem.on_programmer:
        return [None] if _can_hit(known, problem, board, None) else []
    found: list[int | None] = []
    for column in board.columns:
        if column.programmer and _can_hit(known, problem, board, column):
            found.append(column.id)
    return found


def _can_hit(
    known: Mapping[str, MainCard], problem: Problem, board: Board, column: Column | None
) -> bool:
    if unmet(problem, board, column):
        return False
    lasting = (column or board).problems
    return not lasting or all(known[card].name != problem.name for card in lasting)


def answers(cards: Cards, state: State, seat: int) -> list[Move]:
    board = state.board
    found: list[Move] = []
    for card in state.hands[seat]:
        if problem := cards.problems.get(card):
            for column in targets(cards.main, problem, board):
                found.append(PlayProblem(card, column))
    found.append(Pass())
    return found


def exposed(board: Board, verb: str, column: int | None) -> Sequence[Code | Document]:
    """The cards from which a loss may be taken."""
    match verb:
        case "lose_requirements":
            return board.requirements
        case "lose_design":
            return board.design
        case "lose_own_code":
            return [code for one in board.columns if one.id == column for code in one.code]
        case "lose_rush":
            return [code for code in board.in_columns() if code.rush]
        case "lose_uninspected":
            return [code for code in board.in_columns() if code.face is None]
    return board.in_columns()


def picks(cards: Cards, state: State) -> list[Move]:
    hit = state.turn.hit
    assert hit
    verb = cards.problems[hit.card].effects[hit.effect].verb
    return [Take(item.id) for item in exposed(state.board, verb, hit.column)]


def take(table: Table, item: int) -> None:
    turn = table.state.turn
    assert turn.hit
    _lose(table, item)
    turn.hit = replace(turn.hit, taken=turn.hit.taken + 1)


def resolve(table: Table) -> bool:
    """Resolve the sealed problems clockwise. False if an attacker has to pick a card first."""
    state = table.state
    if state.turn.hit and not _finish_hit(table, state.turn.hit):
        return False
    for attacker in state.turn.asked:
        if attacker in state.attacks:
            # Even a pass or a returned card shows something that was sealed.
            table.play.final = True
            if attack := state.attacks.pop(attacker):
                _open(table, attacker, attack)
            if state.turn.hit and not _finish_hit(table, state.turn.hit):
                return False
    return True


def _open(table: Table, attacker: int, attack: Attack) -> None:
    turn, board = table.state.turn, table.state.board
    problem = table.cards.problems[attack.card]
    over_cap = turn.hits >= table.options.problems_per_turn
    if over_cap or attack.column not in targets(table.cards.main, problem, board):
        table.tell(ProblemReturned(attacker, attack.card, over_cap))
        return
    table.take_from_hand(attacker, attack.card)
    column = None if attack.column is None else board.column(attack.column)
    facts = tuple(fact(board, column, criterion.fact) for criterion in problem.criteria)
    programmer = column.programmer if column else None
    table.tell(ProblemHit(turn.seat, attacker, attack.card, programmer, facts))
    turn.hit = Hit(attacker, attack.card, attack.column)
    turn.hits += 1


def _finish_hit(table: Table, hit: Hit) -> bool:
    state, board = table.state, table.state.board
    problem = table.cards.problems[hit.card]
    column = next((one for one in board.columns if one.id == hit.column), None)
    for index in range(hit.effect, len(problem.effects)):
        effect = problem.effects[index]
        if effect.verb in LOSSES:
            taken = hit.taken if index == hit.effect else 0
            items = exposed(board, effect.verb, hit.column)
            if len(items) > effect.number - taken > 0:
                state.turn.hit = replace(hit, effect=index, taken=taken)
                return False
            for item in items[: effect.number - taken]:
                _lose(table, item.id)
        elif effect.verb == "slow":
            state.turn.slowed += effect.number
        elif effect.verb == "idle" and column:
            column.idle = True
        elif effect.verb == "quit" and column and column.programmer:
            staff.let_go(table, column, fired=False)
    if problem.persists:
        (column or board).problems += (hit.card,)
        refresh(table, board)
    else:
        state.discards += (hit.card,)
    state.turn.hit = None
    return True


def _lose(table: Table, item: int) -> None:
    board, seat = table.state.board, table.state.turn.seat
    names: tuple[Pile, ...] = ("requirements", "design")
    for name in names:
        pile = board.pile(name)
        if lost := next((one for one in pile if one.id == item), None):
            documents.set_pile(board, name, tuple(one for one in pile if one is not lost))
            table.discard_document(lost)
            table.tell(DocumentLost(seat, name, lost))
            return
    column, place = board.holder(item)
    table.tell(CodeLost(seat, table.discard_code(column.code[place])))
    column.code = column.code[:place] + column.code[place + 1 :]
    staff.clear_empty_orphans(board)
