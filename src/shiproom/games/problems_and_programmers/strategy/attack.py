"""Which problem to play, and which cards to take with it."""

from collections.abc import Sequence

from shiproom.engine.play import Move
from shiproom.games.problems_and_programmers.cards import Problem
from shiproom.games.problems_and_programmers.moves import Pass, PlayProblem, Take
from shiproom.games.problems_and_programmers.phrases import LOSSES, Effect
from shiproom.games.problems_and_programmers.rules.problems import exposed, targets
from shiproom.games.problems_and_programmers.state import Board, Code, Column, Document
from shiproom.games.problems_and_programmers.view import View


def choose_problem(view: View, moves: Sequence[Move]) -> Move:
    board = view.boards[view.turn.seat]
    best: Move = Pass()
    most = 0.0
    for move in moves:
        if isinstance(move, PlayProblem):
            problem = view.cards[move.card]
            assert isinstance(problem, Problem)
            if (harm := _harm(problem, board, move.column)) > most:
                best, most = move, harm
    return best


def choose_loss(view: View, moves: Sequence[Move]) -> Move:
    board = view.boards[view.turn.seat]
    items: list[Code | Document] = [*board.in_columns(), *board.requirements, *board.design]
    worth = {item.id: _worth(item) for item in items}
    return max(moves, key=lambda move: worth[move.item] if isinstance(move, Take) else 0)


def worth_keeping(view: View, problems: list[Problem], most: int) -> list[str]:
    """Gives the harshest of those that fit a rival who is implementing, or is about to."""
    found: list[Problem] = []
    for seat, board in enumerate(view.boards):
        if (
            seat != view.seat
            and board.status == "racing"
            and (board.stage == "implementation" or len(board.design) >= 4)
        ):
            for problem in problems:
                if problem not in found and targets(view.cards, problem, board):
                    found.append(problem)
    if len(found) > most:
        found.sort(key=lambda problem: -problem.severity)
    return [problem.id for problem in found[:most]]


def _harm(problem: Problem, board: Board, column_id: int | None) -> float:
    """Roughly, the points of work that the problem would cost its victim."""
    column = None if column_id is None else board.column(column_id)
    return sum(_effect_harm(effect, board, column) for effect in problem.effects)


def _effect_harm(effect: Effect, board: Board, column: Column | None) -> float:
    verb, number = effect.verb, effect.number
    card_cost = board.terms.complexity + 1.5
    if verb in LOSSES:
        lost = min(number, len(exposed(board, verb, column.id if column else None)))
        return lost * (1.5 if verb in ("lose_requirements", "lose_design") else card_cost)
    skill = column.skill if column else 0
    to_write = max(0, board.terms.length - board.written())
    turns_left = 1 + to_write / 2
    match verb:
        case "quit":
            return 2.0 * skill + (len(column.code) if column else 0)
        case "idle":
            return skill
        case "slow":
            return sum(min(number, one.skill) for one in board.columns)
        case "length":
            return number * card_cost
        case "complexity":
            return number * (to_write + 1)
        case "skill":
            return min(-number, skill) * turns_left
        case "budget":
            return -number / 20
        case "personality":
            return -number
    return number


def _worth(item: Code | Document) -> int:
    if isinstance(item, Document):
        return 0 if item.unclear else 1
    if item.face is None:
        return 2 if item.rush else 3
    return {"clean": 4, "simple": 1}.get(item.face, 0)
