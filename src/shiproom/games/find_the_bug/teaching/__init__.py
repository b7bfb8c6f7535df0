"""What a host needs to teach with the game, and the debrief of a table's match."""

from shiproom.engine.teaching import Plot, Progress, Teaching
from shiproom.engine.teaching.debrief import Debrief, Record
from shiproom.engine.words import count
from shiproom.games.find_the_bug.cards import Cards
from shiproom.games.find_the_bug.rules.program import scores
from shiproom.games.find_the_bug.teaching import charts, managing, measures, steering
from shiproom.games.find_the_bug.teaching.history import History
from shiproom.games.find_the_bug.teaching.run_sheet import PRACTICE, RUN_SHEET
from shiproom.games.find_the_bug.view import View

_FINDERS = (
    managing.testing,
    managing.unfinished,
    managing.budgets,
    managing.people,
    steering.judges,
    steering.unjudged,
    steering.votes,
)


def progress(cards: Cards, view: View) -> Progress:
    board = view.board
    # Whichever of the three ends is nearest. The round that triggers one is still played out.
    nearest = max(
        (board.round - 1) / view.options.rounds,
        board.closed() / (len(board.players) + 1),
        sum(map(bool, board.spaces)) / len(board.spaces),
    )
    over = board.step == "over"
    last = not over and (board.reason or board.round == view.options.rounds)
    return Progress(
        board.round,
        f"Round {board.round}{' (the last)' if last else ''}, "
        f"{count(board.closed(), 'project')} closed",
        1.0 if over else min(nearest, 0.95),
        [float(score) for score in scores(board)],
    )


def debrief(record: Record) -> Debrief:
    history = History(record)
    weighed = [
        one for manager in history.managers for find in _FINDERS for one in find(history, manager)
    ]
    weighed += managing.program(history)
    return Debrief(
        findings=[finding for _, finding in sorted(weighed, key=lambda one: -one[0])],
        parts=charts.parts(history),
        luck=measures.luck(history),
        figures=[measures.figures(history, manager) for manager in history.managers],
    )


TEACHING = Teaching(
    run_sheet=RUN_SHEET,
    practice=PRACTICE,
    progress=progress,
    debrief=debrief,
    figures=measures.LABELS,
    plots=(
        Plot("test", "test_share", "score"),
        Plot("mind-the-budget", "chits_a_cube", "points_a_cube"),
        Plot("grow-people", "trained", "score"),
        Plot("know-your-stakeholders", "multiplier", "meeting_points_a_cube"),
    ),
    reasons={
        "projects-closed": "Enough projects closed",
        "seats-filled": "Every steering seat taken",
        "round-limit": "Reached the round limit",
        "ended": "Ended by the host",
    },
)
