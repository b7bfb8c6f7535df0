"""What a host needs to teach with the game, and the debrief of a team's match."""

from shiproom.engine.teaching import Plot, Progress, Teaching
from shiproom.engine.teaching.debrief import Debrief, Record
from shiproom.games.build_run_improve_repeat.cards import Cards
from shiproom.games.build_run_improve_repeat.teaching import buying, charts, measures, working
from shiproom.games.build_run_improve_repeat.teaching.history import History
from shiproom.games.build_run_improve_repeat.teaching.luck import luck
from shiproom.games.build_run_improve_repeat.teaching.run_sheet import PRACTICE, RUN_SHEET
from shiproom.games.build_run_improve_repeat.teaching.words import money
from shiproom.games.build_run_improve_repeat.view import View

_FINDERS = (
    buying.investing,
    buying.order,
    buying.reserve,
    buying.checks,
    working.pace,
    working.batches,
    working.corners,
    working.risks,
    working.rushes,
)


def progress(cards: Cards, view: View) -> Progress:
    board, rounds = view.board, view.options.rounds
    if board.step in ("assess", "setup"):
        text = "Setting up for round 1"
    elif board.reason == "bankrupt":
        text = f"Bankrupt in round {board.round}"
    else:
        text = f"Round {board.round} of {rounds}, {money(board.balance)}"
    share = 1.0 if board.reason else board.rolls / (rounds * view.options.rolls(board.players))
    return Progress(board.round, text, share, [float(board.features)] * board.players)


def debrief(record: Record) -> Debrief:
    history = History(record)
    weighed = [one for finder in _FINDERS for one in finder(history)]
    return Debrief(
        findings=[finding for _, finding in sorted(weighed, key=lambda one: -one[0])],
        parts=charts.parts(history),
        luck=luck(history, record.spoilers_open),
        figures=[measures.figures(history)] * len(record.names),
    )


TEACHING = Teaching(
    run_sheet=RUN_SHEET,
    practice=PRACTICE,
    progress=progress,
    debrief=debrief,
    figures=measures.LABELS,
    plots=(
        Plot("quality-first", "speed_ahead", "lost_to_order"),
        Plot("invest", "invested_early", "score"),
        Plot("do-not-cut-corners", "corners", "lost_a_round"),
        Plot("small-batches", "release_size", "lead_time"),
    ),
    reasons={
        "bankrupt": "Bankrupt",
        "top-level": "Top level everywhere",
        "round-limit": "Came through every round",
        "ended": "Ended by the host",
    },
)
