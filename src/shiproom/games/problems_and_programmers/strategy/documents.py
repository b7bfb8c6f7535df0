"""The requirements and design stages: what to write, and when to move on."""

from shiproom.engine.play import Move
from shiproom.games.problems_and_programmers.moves import AddDocument, EndWork, ReplaceDocument
from shiproom.games.problems_and_programmers.state import Board, Stage, unclear_in
from shiproom.games.problems_and_programmers.strategy.settings import Settings

_SPARE_ROUNDS = 4


def next_stage(board: Board, settings: Settings, round_: int) -> Stage:
    """Gives the first stage, from the present one on, that still has work to do."""
    stage = board.stage
    if stage == "requirements":
        if len(board.requirements) < settings.requirements:
            return stage
        if _too_unclear(unclear_in(board.requirements), 0, settings, round_):
            return stage
    if stage != "implementation":
        if len(board.design) < settings.design:
            return "design"
        before = unclear_in(board.requirements)
        if _too_unclear(unclear_in(board.design), before, settings, round_):
            return "design"
    return "implementation"


def _too_unclear(here: int, before: int, settings: Settings, round_: int) -> bool:
    # Replaced cards go back under the deck, which may come to hold no clear card at all.
    if not here or round_ > (settings.requirements + settings.design) / 2 + _SPARE_ROUNDS:
        return False
    return here > settings.unclear or here + before > settings.unclear_in_all


def choose_document(board: Board, settings: Settings) -> Move:
    pile = board.pile(board.stage)
    if len(pile) < (settings.requirements if board.stage == "requirements" else settings.design):
        return AddDocument()
    # A bot that would put up with a whole pile of unclear cards does not mind them at all.
    if settings.unclear < len(pile) or settings.unclear_in_all < 2 * len(pile):
        for document in pile:
            if document.unclear:
                return ReplaceDocument(document.id)
    return AddDocument() if settings.top_up else EndWork()
