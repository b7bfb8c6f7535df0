"""What a host needs to teach with the game, and the debrief of a match."""

from shiproom.kit import (
    Chart,
    Debrief,
    Exercise,
    Finding,
    Practice,
    Progress,
    Record,
    RunSheet,
    Series,
    Slide,
    Teaching,
    Timing,
)

from .cards import Cards
from .rules import Merge, Ship, TurnEnded, View
from .strategy import SMALL_BATCHES


def progress(cards: Cards, view: View) -> Progress:
    rounds = int(view.options["rounds"])
    share = 1 if view.reason else (view.round - 1) / rounds
    return Progress(view.round, f"Round {view.round} of {rounds}", share, [*view.scores])


def debrief(record: Record) -> Debrief:
    turns = [event for event in record.events() if isinstance(event, TurnEnded)]
    shipped = record.result.scores
    lost = [
        sum(turn.points for turn in turns if turn.seat == seat and turn.bug)
        for seat in range(len(shipped))
    ]
    findings = []
    for seat, name in enumerate(record.names):
        if merged := shipped[seat] + lost[seat]:
            told = f"lost {lost[seat] / merged:.0%} of the merged points before they could ship."
            findings.append(Finding(SMALL_BATCHES.id, seat, f"{name} {told}", f"You {told}"))
    chart = Chart(
        id="points",
        title="What became of the merged points",
        caption="Work is at risk until it ships.",
        kind="stacked",
        x_label="Player",
        y_label="Points",
        x=record.names,
        series=[Series("Shipped", shipped), Series("Lost to bugs", lost)],
    )
    figures = [{"score": one, "lost": other} for one, other in zip(shipped, lost, strict=True)]
    return Debrief(findings=findings, parts=[chart], luck=[], figures=figures)


TEACHING = Teaching(
    run_sheet=RunSheet(
        timings=(
            Timing(5, "Briefing", "Show the slide while people join."),
            Timing(10, "Play", "Give no advice on when to ship."),
            Timing(10, "Debrief", "Compare what each player shipped and lost."),
        ),
        briefing=(
            Slide(
                "Merge or ship?",
                (
                    "Tap the deck to merge a commit, as often as you dare.",
                    "Ship to score your points. A bug loses all that is unshipped.",
                ),
            ),
        ),
        watch_for=("Players who fall behind, and bet on one big release.",),
        questions=("How much unshipped work does your own team hold today, and why?",),
    ),
    practice=Practice(
        players=2,
        options={"rounds": 3},
        seed="practice",
        first_round=1,
        exercises=(
            Exercise("Tap the deck to merge a commit.", (Merge,)),
            Exercise(
                "Ship your points before a bug comes.",
                (Ship,),
                examples=lambda view, move: isinstance(move, Ship) and view.unshipped > 0,
            ),
        ),
    ),
    progress=progress,
    debrief=debrief,
    figures={"score": "Points shipped", "lost": "Points lost to bugs"},
    reasons={"last-round": "Every round was played", "ended": "Ended by the host"},
)
