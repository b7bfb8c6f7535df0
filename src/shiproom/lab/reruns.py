"""The reference bot plays a table's start again. Its worker needs neither web nor database."""

from typing import Any

from msgspec import Struct

from shiproom.bots import Bot, find_policy
from shiproom.engine.chance import Chance
from shiproom.engine.match import Match, Setup
from shiproom.engine.options import Value
from shiproom.engine.packs import parse_pack
from shiproom.engine.result import Result
from shiproom.engine.teaching import Progress

RUNS = 5


class WhatIf(Struct, frozen=True, forbid_unknown_fields=True):
    """Stored as it stands, so a new field needs a default."""

    results: list[Result]
    """One for each seed of the bots. None if the table was ended in the round that it began in."""
    stopped_at: int | None
    """The round in which the host ended the table. The bots stop as it begins."""


class Start(Struct):
    pack_files: dict[str, str]
    players: int
    options: dict[str, Value]
    state: Any
    chance: Chance
    stop_at: int | None


def play_all(start: Start) -> WhatIf:
    setup = Setup(parse_pack(start.pack_files), start.players, start.options)
    first = Match(setup, start.state, start.chance)
    if start.stop_at is not None and progress(first).round >= start.stop_at:
        return WhatIf([], start.stop_at)
    return WhatIf([_play(first.clone(), run, start.stop_at) for run in range(RUNS)], start.stop_at)


def _play(match: Match, run: int, stop_at: int | None) -> Result:
    policy = find_policy(match.setup.pack, "normal")
    bots = [Bot(policy, f"{run}/{seat}") for seat in range(match.setup.players)]
    while (result := match.result()) is None:
        if stop_at is not None and progress(match).round >= stop_at:
            match.end()
            continue
        seat = match.waiting()[0]
        match.play(seat, bots[seat].choose(match.view(seat), match.moves(seat)))
    return result


def progress(match: Match) -> Progress:
    return match.setup.game.teaching.progress(match.setup.pack.cards, match.view(None))
