"""The play step: whom to hire or fire, which concepts to use, and what to discard."""

from shiproom.engine.play import Move
from shiproom.games.problems_and_programmers.cards import Concept, Problem, Programmer
from shiproom.games.problems_and_programmers.moves import (
    DropConcept,
    EndTurn,
    Fire,
    Hire,
    PlayConcept,
)
from shiproom.games.problems_and_programmers.rules.staff import may_adopt
from shiproom.games.problems_and_programmers.state import Column
from shiproom.games.problems_and_programmers.strategy.attack import worth_keeping
from shiproom.games.problems_and_programmers.strategy.documents import next_stage
from shiproom.games.problems_and_programmers.strategy.settings import Settings
from shiproom.games.problems_and_programmers.view import View

_CHEAP = 50
_MANY = 3
_ENOUGH_DOCUMENTS = 6


def choose_play(view: View, settings: Settings) -> Move:
    board, turn = view.boards[view.turn.seat], view.turn
    applicants: list[Programmer] = []
    concepts: list[Concept] = []
    problems: list[Problem] = []
    for card_id in view.hand:
        card = view.cards[card_id]
        if isinstance(card, Problem):
            problems.append(card)
        elif isinstance(card, Programmer):
            applicants.append(card)
        else:
            concepts.append(card)
    if len(applicants) > 1:
        applicants.sort(key=lambda card: (-merit(card, settings), -card.personality, card.salary))
    team = board.team()
    coding_next = next_stage(board, settings, turn.round + 1) == "implementation"
    wanted = [card for card in applicants if _wanted(card, len(team), settings, coding_next)]

    if not turn.discarding:
        for applicant in wanted:
            if board.terms.affords(applicant.salary):
                return Hire(applicant.id)
        for concept in concepts:
            if _useful(concept, settings, coding_next) and may_adopt(view.cards, board, concept):
                return PlayConcept(concept.id)

    vacant = len(team) < (_MANY if settings.team == "cheap" else settings.size)
    drops = vacant and settings.concepts == "after-staff"
    kept: list[str] = []
    for applicant in applicants:
        if settings.team == "cheap" and applicant.salary > _CHEAP:
            continue
        if drops and applicant in wanted and (concept_id := _in_the_way(view, applicant)):
            return DropConcept(concept_id)
        if not turn.discarding and (weak := _to_replace(view, applicant, settings, coding_next)):
            return Fire(weak.id)
        if (vacant or turn.discarding) and board.terms.affords(applicant.salary):
            kept.append(applicant.id)
            break
    # An empty desk comes before all else, and each card that goes is one more to draw.
    if problems and (team or not coding_next):
        kept += worth_keeping(view, problems, settings.hold)
    return EndTurn(tuple([card for card in view.hand if card not in kept]))


def _in_the_way(view: View, applicant: Programmer) -> str | None:
    """Gives a concept to drop, if the salary would fit the budget without those that cost."""
    board = view.boards[view.turn.seat]
    if board.terms.affords(applicant.salary):
        return None
    concepts = [view.cards[card] for card in board.concepts]
    costs = {card.id: card.cost for card in concepts if isinstance(card, Concept) and card.cost}
    fits = board.terms.payroll - sum(costs.values()) + applicant.salary <= board.terms.budget
    return next(reversed(costs), None) if fits else None


def merit(one: Programmer | Column, settings: Settings) -> int:
    flaw = settings.personality - one.personality
    return one.skill - flaw if flaw > 0 else one.skill


def _wanted(applicant: Programmer, team: int, settings: Settings, coding_next: bool) -> bool:
    cheap = settings.team == "cheap"
    if cheap and applicant.salary > _CHEAP:
        return coding_next and team == 0
    if team >= settings.size and not cheap:
        return False
    shortfall = settings.skill - cheap - merit(applicant, settings)
    # A weaker programmer is better than an empty desk, once the coding starts.
    return shortfall <= 0 or (coding_next and (team == 0 or (shortfall == 1 and team < _MANY)))


def _to_replace(
    view: View, applicant: Programmer, settings: Settings, coding_next: bool
) -> Column | None:
    """Gives somebody weaker who is in the applicant's way, and would leave no code behind."""
    board = view.boards[view.turn.seat]
    terms = board.terms
    # The desk stands empty for a turn, which costs nothing while documents are still to write.
    found, bar = None, merit(applicant, settings) - (2 if coding_next else 0)
    for column in board.columns:
        if not column.code and (own := merit(column, settings)) < bar:
            employee = view.cards[column.programmer or ""]
            assert isinstance(employee, Programmer)
            if terms.affords(applicant.salary - employee.salary):
                found, bar = column, own
    if found is None or board.written() > terms.length / 2:
        return None
    room = settings.team == "cheap" or len(board.team()) < settings.size
    return None if room and terms.affords(applicant.salary) else found


def _useful(concept: Concept, settings: Settings, coding_next: bool) -> bool:
    if settings.concepts == "never" or (settings.concepts == "free" and concept.cost):
        return False
    for effect in concept.effects:
        match effect.verb:
            case "documents":
                useful = not coding_next
            case "requirements" | "design":
                useful = not concept.cost or getattr(settings, effect.verb) < _ENOUGH_DOCUMENTS
            case "team":
                useful = settings.team == "cheap" or settings.size >= _MANY
            case "free_inspections" if settings.inspect == "never":
                useful = False
            case _:
                useful = concept.lasts or coding_next
        if useful:
            return True
    return False
