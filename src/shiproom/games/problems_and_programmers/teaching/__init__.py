"""What a host needs to run a class with this game."""

from shiproom.engine.teaching import Exercise, Plot, Practice, Teaching
from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.teaching.debrief import FIGURES, debrief
from shiproom.games.problems_and_programmers.teaching.progress import progress
from shiproom.games.problems_and_programmers.teaching.run_sheet import RUN_SHEET

# It opens on the last turn of design, with a rival who is open to a problem in the hand.
PRACTICE = Practice(
    players=2,
    options={"project": "library", "length": "short", "rounds": 8},
    seed="practice-721",
    first_round=6,
    exercises=(
        Exercise("Add a card to your design.", (m.AddDocument,)),
        Exercise("Hire a programmer from your hand.", (m.Hire,)),
        Exercise("Start coding, and write a code card.", (m.Write,)),
        Exercise("Inspect a face-down card.", (m.Inspect, m.InspectAll)),
        Exercise("Play a problem on your rival.", (m.PlayProblem,)),
    ),
)

TEACHING = Teaching(
    run_sheet=RUN_SHEET,
    practice=PRACTICE,
    progress=progress,
    debrief=debrief,
    figures=FIGURES,
    plots=(
        Plot("document-first", "documents", "lost"),
        Plot("stop-documenting", "documents", "score"),
        Plot("inspect", "inspected", "bugs_left"),
        Plot("do-not-rush", "rushed", "score"),
    ),
    reasons={
        "delivered": "The client accepted a product",
        "last-left": "Everybody else was out",
        "round-limit": "The round limit was reached",
        "ended": "The host ended the game",
    },
)
