"""One whole match, kept as text, so that any change to rules, pack or bots shows as a diff.

After a change that is meant, rewrite the file, and read the diff before you commit it:

    SHIPROOM_REWRITE_GOLDEN=1 pytest tests/find_the_bug/test_playthrough.py
"""

from functools import cache
from pathlib import Path

from shiproom.bots import new_bot
from shiproom.engine.match import new_match
from shiproom.games.find_the_bug.board import COLUMNS
from shiproom.games.find_the_bug.events import Chits, RoundBegan
from shiproom.games.find_the_bug.state import Cube, Member, Project, Task, Triple
from tests.games.find_the_bug.arrange import GAME
from tests.games.golden import HOW_TO_REWRITE, line, written_down

GOLDEN = Path(__file__).with_name("playthrough.txt")
SEED = "1"
PLAYERS = 3
HEADER = """\
# Written by test_playthrough.py, which says how to rewrite it.
# Three normal bots. A seat's moves share a line, and their events are indented below it.
# Projects go by their place, 0 to 8. 4C is a cost cube from project 4. 4:d1 is the development
# task in its first column, and 4:a1 and 4:b1 are the two tests. Triples are time/cost/quality.
"""


def short(value):
    match value:
        case Cube(project, box):
            return f"{project}{box[0].upper()}"
        case Task(project, task):
            return f"{project}:{'dab'[task // COLUMNS]}{task % COLUMNS + 1}"
        case Triple(time, cost, quality):
            return f"{time}/{cost}/{quality}"
        case Chits(project, time, cost):
            return f"{project}:{'t' * time + 'c' * cost or 'none'}"
        case Member(number, card, flipped, _, cubes):
            held = f"({' '.join(map(short, cubes))})" if cubes else ""
            return f"{'senior-' * flipped}{card}#{number}{held}"
        case Project(risk=risk, evaluation=found):
            return (
                f"(risk {risk}, {found.bugs} bugs, results {short(found.results)}, "
                f"a cube {short(found.worths)}, points {list(found.points)})"
            )
    return value


@cache
def playthrough():
    match = new_match(GAME, PLAYERS, SEED, {"goals": True})
    bots = [new_bot(GAME, "normal", seed=seat) for seat in range(PLAYERS)]
    lines, moves = [HEADER, "== round 1"], []
    while waiting := match.waiting():
        seat = waiting[0]
        move = bots[seat].choose(match.view(seat), match.moves(seat))
        events = match.apply(seat, match.find(seat, move)).events
        moves.append(line(move, short))
        if events or match.waiting()[0] != seat:
            lines.append(f"{seat}: {', '.join(moves)}")
            moves.clear()
        for event in events:
            if isinstance(event, RoundBegan):
                points = [player.points for player in match.state.players]
                lines.append(f"\n== round {event.round}, points {points}")
            else:
                lines.append(f"    {line(event, short)}")
    return "\n".join([*lines, ""])


def test_a_seeded_match_goes_as_it_is_written_down():
    text = playthrough()
    assert text.splitlines() == written_down(GOLDEN, text), HOW_TO_REWRITE


def test_that_match_has_work_training_a_meeting_and_an_end():
    kinds = {one.split()[0] for one in playthrough().splitlines() if one}
    assert {"worked", "trained", "votes-counted", "evaluated", "game-ended"} <= kinds
