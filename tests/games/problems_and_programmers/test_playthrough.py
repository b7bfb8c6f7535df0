"""One whole match, kept as text, so that any change to rules, pack or bots shows as a diff.

After a change that is meant, rewrite the file, and read the diff before you commit it:

    SHIPROOM_REWRITE_GOLDEN=1 pytest tests/problems_and_programmers/test_playthrough.py
"""

from pathlib import Path

from shiproom.engine.match import Setup
from shiproom.engine.packs import default_pack
from shiproom.games.problems_and_programmers.events import TurnBegan
from shiproom.games.problems_and_programmers.state import Code, Document
from tests.games.golden import HOW_TO_REWRITE, line, written_down
from tests.games.problems_and_programmers.arrange import GAME
from tests.games.problems_and_programmers.bot_play import play_out

GOLDEN = Path(__file__).with_name("playthrough.txt")
BOTS = ("normal", "easy")
# Picked for a short match with many kinds of move.
SEED = "3"
HEADER = """\
# Written by test_playthrough.py, which says how to rewrite it.
# A line a move, with its events indented. An event names its player if that is not the mover.
# g7 is good code card 7 and r7 rush code, with the face once it is known. d7 is a document.
"""


def short(value):
    if isinstance(value, Code):
        return f"{'r' if value.rush else 'g'}{value.id}" + (f":{value.face}" if value.face else "")
    if isinstance(value, Document):
        return f"d{value.id}" + ":unclear" * value.unclear
    return value


def event_lines(events, mover):
    for event in events:
        seat = getattr(event, "seat", mover)
        if isinstance(event, TurnBegan):
            yield f"\n== round {event.round}, {BOTS[seat]}"
        else:
            yield "    " + f"({BOTS[seat]}) " * (seat != mover) + line(event, short)


def playthrough(seed):
    match, dealt = Setup(default_pack(GAME), 2, {"length": "short"}).start(seed, seed)
    view = match.view(None)
    terms = view.boards[0].terms
    lines = [
        HEADER,
        f"seat 0 is {BOTS[0]}, seat 1 is {BOTS[1]}",
        f"project {view.project.id}: complexity {terms.complexity}, length {terms.length}, "
        f"quality {terms.quality}, budget {terms.budget}",
        *event_lines(dealt.events, None),
    ]
    for seat, _, move, events in play_out(match, *BOTS):
        lines += [f"{BOTS[seat]}: {line(move, short)}", *event_lines(events, seat)]
    return "\n".join([*lines, "", f"scores {match.result().scores}", ""])


def test_a_seeded_match_goes_as_it_is_written_down():
    text = playthrough(SEED)
    assert text.splitlines() == written_down(GOLDEN, text), HOW_TO_REWRITE
