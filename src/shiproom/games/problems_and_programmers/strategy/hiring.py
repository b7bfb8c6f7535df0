"""The play step: whom to hire or fire, which concepts to use, and what to discard."""

from collections.abc import Sequence

from shiproom.engine.play import Move
from shiproom.games.problems_and_programmers.cards import Concept, MainCard, Problem, Programmer
from shiproom.games.problems_and_programmers.moves import EndTurn, Fire, Hire, PlayConcept
from shiproom.games.problems_and_programmers.state import Board, Column
from shiproom.games.problems_and_programmers.strategy.attack import worth_keeping
from shiproom.games.problems_and_programmers.strategy.settings import Settings
from shiproom.games.problems_and_programmers.view import View

_CHEAP = 50
_STRONG = 4


def choose_play(view: View, moves: Sequence[Move], settings: Settings, coding_next: bool) -> Move:
    board = view.boards[view.turn.seat]
    hand = [view.cards[card] for card in view.hand]
    applicants = [card for card in hand if type(card) is Programmer]
    if len(applicants) > 1:
        applicants.sort(key=_cheapest if settings.team == "cheap" else _strongest)

    for applicant in applicants:
        if _wanted(applicant, board, settings, coding_next) and Hire(applicant.id) in moves:
            return Hire(applicant.id)
    for card in hand:
        if type(card) is Concept and _useful(card, board, coding_next):  # noqa: SIM102
            if PlayConcept(card.id) in moves:
                return PlayConcept(card.id)

    best = applicants[0] if applicants and settings.team == "strong" else None
    if best and not view.turn.discarding and (weak := _to_replace(view, board, best)):
        return Fire(weak.id)
    team = len(board.team())
    return EndTurn(tuple([card.id for card in hand if not _keep(view, team, card, best)]))


def _cheapest(card: Programmer) -> tuple[int, int]:
    return card.salary, -card.skill


def _strongest(card: Programmer) -> tuple[int, int]:
    return -card.skill, -card.personality


def _wanted(applicant: Programmer, board: Board, settings: Settings, coding_next: bool) -> bool:
    team = len(board.team())
    if settings.team == "cheap":
        return applicant.salary <= _CHEAP or (coding_next and team < 2)
    if applicant.skill >= _STRONG:
        return team < 3
    # A weaker programmer is better than an empty desk, once the coding starts.
    return coding_next and (team == 0 or (team == 1 and applicant.skill >= 3))


def _useful(concept: Concept, board: Board, coding_next: bool) -> bool:
    if not concept.lasts:
        for_documents = any(effect.verb == "documents" for effect in concept.effects)
        return not coding_next if for_documents else coding_next and board.written() > 1
    # Salaries have the first claim on the budget.
    return concept.cost == 0 or len(board.team()) >= 2


def _to_replace(view: View, board: Board, applicant: Programmer) -> Column | None:
    """Someone much weaker, whose salary is in the way and who would leave little behind."""
    terms = board.terms
    if terms.affords(applicant.salary) or board.written() > terms.length / 2:
        return None
    for column in sorted(board.team(), key=lambda column: column.skill):
        employee = view.cards[column.programmer or ""]
        assert isinstance(employee, Programmer)
        gain = applicant.skill - column.skill
        idle = board.stage != "implementation" and len(board.design) < 4
        if (
            not column.code
            and gain >= (1 if idle else 2)
            and terms.affords(applicant.salary - employee.salary)
        ):
            return column
    return None


def _keep(view: View, team: int, card: MainCard, best: Programmer | None) -> bool:
    if type(card) is Problem:
        return team > 0 and worth_keeping(view, card)
    return card is best and best.skill >= 3 and team < 2
