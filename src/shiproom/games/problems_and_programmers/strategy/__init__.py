"""One sensible way to play, with named settings. The lessons change one setting at a time."""

from collections.abc import Mapping, Sequence
from random import Random

import msgspec

from shiproom.engine.game import Policy, Strategy
from shiproom.engine.options import Value
from shiproom.engine.play import Move
from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.state import Board, Stage
from shiproom.games.problems_and_programmers.strategy import attack, coding, hiring
from shiproom.games.problems_and_programmers.strategy.settings import EASY, SETTINGS, Settings
from shiproom.games.problems_and_programmers.view import View

_SPARE_ROUNDS = 4


def _policy(values: Mapping[str, Value]) -> Policy:
    settings = msgspec.convert(values, Settings)

    def choose(view: View, moves: Sequence[Move], rng: Random) -> Move:
        board = view.boards[view.turn.seat]
        match view.turn.step:
            case "act" if board.stage == "implementation":
                return coding.choose_work(view, moves, settings)
            case "act":
                return _document(board, settings)
            case "play":
                coding_next = _next_stage(board, settings, view.turn.round + 1) == "implementation"
                return hiring.choose_play(view, moves, settings, coding_next)
            case "problems":
                return attack.choose_problem(view, moves)
            case "resolve":
                return attack.choose_loss(view, moves)
            case "decide" if board.stage == "implementation":
                return m.Deliver()
            case "decide":
                stage = _next_stage(board, settings, view.turn.round)
                return m.Stay() if stage == board.stage else m.MoveOn(stage)
            case "rework":
                return m.Rework(max(board.team(), key=lambda column: column.skill).id)
        return m.BuryBugs()

    return choose


def _wanted(stage: Stage, settings: Settings) -> int:
    return settings.requirements if stage == "requirements" else settings.design


def _next_stage(board: Board, settings: Settings, round_: int) -> Stage:
    """The first stage, from the present one on, that still has work to do."""
    if board.stage == "implementation":
        return board.stage
    stages: tuple[Stage, ...] = ("requirements", "design")
    # Replaced cards go back under the deck, which may come to hold no clear card at all.
    patient = round_ <= (settings.requirements + settings.design) / 2 + _SPARE_ROUNDS
    for stage in stages[stages.index(board.stage) :]:
        pile = board.pile(stage)
        if len(pile) < _wanted(stage, settings):
            return stage
        if patient and sum([document.unclear for document in pile]) > settings.unclear:
            return stage
    return "implementation"


def _document(board: Board, settings: Settings) -> Move:
    pile = board.pile(board.stage)
    if len(pile) < _wanted(board.stage, settings):
        return m.AddDocument()
    unclear = next((document for document in pile if document.unclear), None)
    return m.ReplaceDocument(unclear.id) if unclear else m.EndWork()


STRATEGY = Strategy(SETTINGS, EASY, _policy)
