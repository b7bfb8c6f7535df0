"""Why something cannot be done, and why a problem could strike."""

from shiproom.engine.words import count
from shiproom.games.problems_and_programmers.cards import Concept, Problem, Programmer
from shiproom.games.problems_and_programmers.phrases import (
    LOSSES,
    PLAYER_FACTS,
    Criterion,
    problem_text,
)
from shiproom.games.problems_and_programmers.rules.problems import fact, unmet
from shiproom.games.problems_and_programmers.state import Board
from shiproom.games.problems_and_programmers.view import View

NOT_YET = "You can play this at the end of your turn, after your team’s work."


def cannot_play(view: View, card: Programmer | Concept) -> str:
    """For a card that is in the hand and is not offered in the play step."""
    if view.turn.discarding:
        return "You have fired someone or dropped a concept. The money is free from next turn on."
    terms = view.boards[view.turn.seat].terms
    cost = card.salary if isinstance(card, Programmer) else card.cost
    if not terms.affords(cost):
        left = max(0, terms.budget - terms.payroll)
        return f"It costs {cost}k, and your budget has {left}k left."
    return "You have this concept in play already."


def protection(problem: Problem, board: Board) -> str:
    """What keeps this problem off a board, as the end of a sentence about its owner."""
    if board.stage != "implementation":
        return "is not writing code yet"
    team = board.team()
    if problem.on_programmer and not team:
        return "has no programmers"
    for column in team if problem.on_programmer else (None,):
        criterion = unmet(problem, board, column)
        if criterion is None:
            return "has this problem already"
        if criterion.fact in PLAYER_FACTS:
            return f"has {_amount(criterion, fact(board, column, criterion.fact))}"
    return "has no such programmer"


def cause(criterion: Criterion, value: int) -> str:
    """The fact that let a problem in, and what would have kept it out."""
    limit = criterion.number
    if criterion.under:
        safe = str(limit)
    else:
        safe = f"{limit} or {'fewer' if criterion.fact in PLAYER_FACTS else 'less'}"
    return f"{_amount(criterion, value)} ({safe if limit else 'none'} would have been safe)"


def other_effects(problem: Problem, programmer: str) -> str:
    """What it does apart from taking cards, as a sentence with the programmer's name in it."""
    effects = tuple(effect for effect in problem.effects if effect.verb not in LOSSES)
    text = problem_text(effects).replace("a programmer", programmer) if effects else ""
    return text[:1].upper() + text[1:]


def _amount(criterion: Criterion, value: int) -> str:
    if noun := PLAYER_FACTS.get(criterion.fact):
        return count(value, noun) if value else f"no {noun}s"
    return f"{criterion.fact} {value}"
