"""The workshop, and the practice that players can try while they wait."""

from shiproom.engine.play import Move
from shiproom.engine.teaching import Change, Exercise, Practice, RunSheet, Slide, Timing
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.view import View

RUN_SHEET = RunSheet(
    preset="short",
    timings=(
        Timing(
            6,
            "Join and practise",
            "Use tables of four, and the same luck for every table. "
            "Put the code on the projector. Ask everybody to try the practice.",
        ),
        Timing(2, "Briefing", "Show the slides. Give no advice on whom to hire or where to sit."),
        Timing(
            30,
            "First round",
            "Let the tables talk and bargain. Warn them five minutes before the end, so that they "
            "can call their meetings.",
            plays=True,
        ),
        Timing(
            7,
            "Debrief at the tables",
            "Everybody reads their own findings, tells the table one decision that they would "
            "change, and answers the questions on their phone.",
        ),
        Timing(
            12,
            "Debrief with the room",
            "Ask two winners and two others what their plan was. Then show the plots, and ask "
            "which choices went with a high score and which dots do not fit.",
        ),
        Timing(
            25,
            "Second round",
            "Change one option. Have everybody note one thing that they will do differently. "
            "Warn them five minutes before the end again.",
            plays=True,
        ),
        Timing(
            8,
            "Compare and close",
            "Set the two rounds side by side. Ask who judges their own projects, and what those "
            "people care about most.",
        ),
    ),
    briefing=(
        Slide(
            "Project manager of the year",
            (
                "You are rival managers, sharing nine projects.",
                "Each project has a budget for time and cost, and a goal for quality.",
                "The most points win.",
            ),
        ),
        Slide(
            "On your turn, do one thing",
            (
                "Recruit somebody.",
                "Train somebody.",
                "Assign somebody to a project.",
                "Report status, which frees your busy people.",
            ),
        ),
        Slide(
            "Work earns cubes",
            (
                "Developers and testers take cubes from a project.",
                "You keep each as a time, cost or quality cube.",
                "Their work puts time and cost chits on the project.",
            ),
        ),
        Slide(
            "Go or no-go",
            (
                "When you report, you take a seat beside the steering groups.",
                "At a full group, you can put a project to the vote.",
                "After a go, bugs are drawn and the project’s cubes are scored.",
            ),
        ),
        Slide(
            "Getting started",
            (
                "First, get a developer and a tester.",
                "Send the developer to a project, and then the tester.",
                "The bar on your phone says what to do next.",
                "The rules are one tap away.",
            ),
        ),
    ),
    watch_for=(
        "Managers who wait for a new recruit. She arrives busy, and can work only after a report.",
        "Managers who only develop, and leave the testing to others. Note whether it works.",
        "Several managers piling on to one project. Who takes the cube that breaks its budget?",
        "Who gives up a turn to train, and who keeps replacing juniors who leave.",
        "Whether anybody reads a group’s multipliers before taking a seat beside it.",
        "Deals and grudges at the votes. Note one or two to quote in the debrief.",
        "A table with no meeting by half time. Point out that a group meets only when every "
        "space round it is filled, and that those at the edge have the fewest.",
    ),
    questions=(
        "When time, cost and quality pulled against each other, which did you give up, and why?",
        "How did you decide that a project had been tested enough? Who paid when it had not?",
        "Did training pay you back? When would it have been too late?",
        "Did you fit your work to a steering group, or look for a group that fitted your work?",
        "Did you ever vote against a good project, or for a bad one? What made that sensible?",
        "Who judges a project that you know, and what do they reward? What does that do to it?",
    ),
    changes=(
        Change(
            "goals",
            True,
            "Program goals pay for working on a whole line of projects. Do managers spread "
            "themselves thin, and what happens to quality?",
        ),
        Change(
            "rounds",
            12,
            "A tight deadline. Which goes first: training, testing or the budget?",
        ),
    ),
)

# From round 1 the exercises follow from the rules alone, whatever the bots do.


def _recruits_developer(view: View, move: Move) -> bool:
    return isinstance(move, m.Recruit) and view.cards.members[move.card].kind == "developer"


def _reports(view: View, move: Move) -> bool:
    return isinstance(move, m.Report)


def _works(view: View, move: Move) -> bool:
    if isinstance(move, m.Pick):
        return bool(
            view.board.players[view.board.seat].member(move.member).face(view.cards).develops
        )
    return isinstance(move, m.At)


def _trains(view: View, move: Move) -> bool:
    return isinstance(move, m.Train) or (isinstance(move, m.Pick) and _works(view, move))


PRACTICE = Practice(
    players=3,
    options={"rounds": 7},
    seed="practice",
    first_round=1,
    exercises=(
        Exercise(
            "Recruit a junior developer. She arrives busy.", (m.Recruit,), _recruits_developer
        ),
        Exercise("Report status, so that she is free to work.", (m.Report,), _reports),
        Exercise("Tap her, pick a project, and take its cubes.", (m.Confirm, m.Stop), _works),
        Exercise("Report again, and take a seat beside a steering group.", (m.Sit,), _reports),
        Exercise("Now that she has a cube, tap her and train her.", (m.Train, m.Coach), _trains),
    ),
)
