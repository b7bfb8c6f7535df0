"""Plays whole matches between bots, a move at a time."""

from typing import NamedTuple

from shiproom.bots import new_bot
from shiproom.engine.match import Setup
from shiproom.engine.packs import parse_pack
from tests.games.problems_and_programmers.arrange import ANYONE, GAME, pack_files

# Every verb, in awkward combinations, on a project so short that random play delivers it.
ROUGH_PROBLEMS = {
    "walkout": f"{ANYONE}: lose_own_code 1 and quit and lose_code 1",
    "sabotage": f"{ANYONE}: quit and lose_own_code 2 and idle",
    "feud": "personality < 4: skill -2 and personality -1 and lose_rush 1",
    "rewrite": f"{ANYONE}: lose_design 1 and lose_requirements 1 and lose_uninspected 1 and slow 1",
    "cut": "team > 1: budget -60 and help_penalty +1",
    "creep": "uninspected > 1: length +1 and quality +1 and complexity +1",
}
ROUGH_CONCEPTS = {
    "tools": ("free_inspections 2 and free_fixes 2 and help_penalty -2", 10, True),
    "sprint": ("points 2 and documents 1", 10, False),
    "reuse": ("length -1 and budget +20", 0, True),
}


class Made(NamedTuple):
    seat: int
    view: object
    """What the seat saw before it moved."""
    move: object
    events: list


def rough_match(players, seed, **options):
    files = pack_files(length=3, quality=2, problems=ROUGH_PROBLEMS, concepts=ROUGH_CONCEPTS)
    # Small decks, so that each of them runs out.
    files["problems.csv"] = files["problems.csv"].replace("Blank,20", "Blank,0")
    files["documents.csv"] = "id,copies,unclear,requirements,design\na,2,yes,x,x\nb,1,no,x,x\n"
    files["code.csv"] = "id,copies,good,rush\nc,3,clean,clean\nd,2,clean,normal\ne,1,simple,nasty\n"
    setup = Setup(parse_pack(files), players, {"project": "app", **options})
    return setup.start(str(seed), str(seed))[0]


def play_out(match, *names):
    """Yields each move once it is made."""
    bots = [new_bot(GAME, name, seed=seat) for seat, name in enumerate(names)]
    while waiting := match.waiting():
        seat = waiting[0]
        view = match.view(seat)
        move = bots[seat].choose(view, match.moves(seat))
        yield Made(seat, view, move, match.apply(seat, match.find(seat, move)).events)
