"""One sensible way to play, with named settings. Each lesson gives it one bad habit."""

from collections.abc import Mapping, Sequence
from random import Random

import msgspec

from shiproom.engine.game import Policy, Strategy
from shiproom.engine.options import Value
from shiproom.engine.play import Move
from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.strategy import attack, coding, documents, hiring
from shiproom.games.problems_and_programmers.strategy.settings import EASY, SETTINGS, Settings
from shiproom.games.problems_and_programmers.view import View


def _policy(values: Mapping[str, Value]) -> Policy:
    settings = msgspec.convert(values, Settings)

    def choose(view: View, moves: Sequence[Move], rng: Random) -> Move:
        board = view.boards[view.turn.seat]
        match view.turn.step:
            case "act" if board.stage == "implementation":
                return coding.choose_work(view, settings)
            case "act":
                return documents.choose_document(board, settings)
            case "play":
                return hiring.choose_play(view, settings)
            case "problems":
                return attack.choose_problem(view, moves)
            case "resolve":
                return attack.choose_loss(view, moves)
            case "decide" if board.stage == "implementation":
                return m.Deliver()
            case "decide":
                stage = documents.next_stage(board, settings, view.turn.round)
                return m.Stay() if stage == board.stage else m.MoveOn(stage)
            case "rework":
                return m.Rework(max(board.team(), key=lambda column: column.skill).id)
        return m.BuryBugs()

    return choose


STRATEGY = Strategy(SETTINGS, EASY, _policy)
