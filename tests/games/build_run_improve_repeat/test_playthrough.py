"""One whole match, kept as text, so that any change to rules, pack or bots shows as a diff.

After a change that is meant, rewrite the file, and read the diff before you commit it:

    SHIPROOM_REWRITE_GOLDEN=1 pytest tests/build_run_improve_repeat/test_playthrough.py
"""

from pathlib import Path

from shiproom.engine.match import new_match
from shiproom.games.build_run_improve_repeat.cards import Need
from shiproom.games.build_run_improve_repeat.events import Flipped, RoundBegan
from shiproom.games.build_run_improve_repeat.moves import Spend
from shiproom.games.build_run_improve_repeat.state import Token
from tests.games.build_run_improve_repeat.arrange import GAME
from tests.games.build_run_improve_repeat.bot_play import play_out
from tests.games.golden import HOW_TO_REWRITE, line, written_down

GOLDEN = Path(__file__).with_name("playthrough.txt")
# Picked for a short match with many kinds of event.
SEED = "1"
HEADER = """\
# Written by test_playthrough.py, which says how to rewrite it.
# Two normal bots. A line a move, after its seat, with its events indented.
# After spending come the spaces of each batch, and the other tokens. Queue is 0 and Cash is 21.
"""


def short(value):
    if isinstance(value, Need):
        return f"{value.activity}/{value.level}"
    if isinstance(value, Flipped):
        return f"{value.activity}/{value.level}:{value.loss}"
    if isinstance(value, Token):
        return f"{value.kind or value.role}@{value.at}"
    return round(value, 2) if isinstance(value, float) else value


def tokens(state):
    batches = [str([token.at for token in batch.tokens]) for batch in state.batches]
    return " ".join([*batches, *map(short, state.loose)]) or "no tokens"


def playthrough(seed):
    match = new_match(GAME, 2, seed, {"rounds": 8})
    lines = [HEADER]
    for seat, move, events in play_out(match, "normal"):
        after = f" -> {tokens(match.state)}" if isinstance(move, Spend) else ""
        lines.append(f"{seat}: {line(move, short)}{after}")
        for event in events:
            if isinstance(event, RoundBegan):
                lines.append(f"\n== round {event.round}, balance {match.state.balance}")
            else:
                lines.append(f"    {line(event, short)}")
    return "\n".join([*lines, "", f"scores {match.result().scores}", ""])


def test_a_seeded_match_goes_as_it_is_written_down():
    text = playthrough(SEED)
    assert text.splitlines() == written_down(GOLDEN, text), HOW_TO_REWRITE


def test_that_match_is_short_and_has_a_release_an_incident_and_a_purchase():
    lines = playthrough(SEED).splitlines()
    assert len(lines) < 400
    assert {"released", "incident-struck", "bought"} <= {one.split()[0] for one in lines if one}
