"""Plays the matches of some trials, on all cores."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence

from msgspec import Struct

from shiproom.bots import Bot, find_policy
from shiproom.engine.lessons import Trial
from shiproom.engine.match import Setup
from shiproom.engine.packs import Pack, parse_pack
from shiproom.lab.processes import new_pool

Progress = Callable[[int], None]
"""Told how many more matches have finished."""

_BATCH = 18
# Fewer matches than this finish before worker processes have started.
_WORTH_WORKERS = 4 * _BATCH


class Record(Struct, frozen=True):
    """One match. Lists follow the order of the trial's bots, not of the seats."""

    wins: list[bool]
    scores: list[float]
    places: list[int]
    """Each bot's place in the turn order, from 0."""
    rounds: int
    reason: str
    decisions: int
    """Choices among two or more moves. Those that seats make at the same time count once."""
    figures: dict[str, float] = {}


class _Batch(Struct, frozen=True):
    files: Mapping[str, str]
    trial: Trial
    seed: str
    numbers: range


def run(
    pack: Pack,
    trials: Sequence[Trial],
    games: int,
    seed: str,
    progress: Progress = lambda done: None,
    workers: int | None = None,
) -> list[list[Record]]:
    """`games` records for each trial. They depend on the seed alone, not on the workers."""
    for trial in trials:
        _prepare(pack, trial)
    batches = [
        _Batch(pack.files, trial, seed, range(start, min(start + _BATCH, games)))
        for trial in trials
        for start in range(0, games, _BATCH)
    ]
    if workers is None:
        workers = _cores() if games * len(trials) >= _WORTH_WORKERS else 1
    records: list[Record] = []
    for done in _play_all(batches, workers):
        records += done
        progress(len(done))
    return [records[start : start + games] for start in range(0, len(records), games)]


def _play_all(batches: list[_Batch], workers: int) -> Iterator[list[Record]]:
    if workers == 1:
        yield from map(_play_batch, batches)
        return
    pool = new_pool(min(workers, len(batches)))
    try:
        yield from pool.map(_play_batch, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    # Windows can wait on no more than 61 processes.
    return min(61, len(usable(0)) if usable else os.cpu_count() or 1)


def _prepare(pack: Pack, trial: Trial) -> list[Setup]:
    """Raises for a bad bot or option, before any match is played."""
    for name in trial.bots:
        find_policy(pack.game, name)
    return [Setup(pack, len(trial.bots), options) for options in trial.variants]


def _play_batch(batch: _Batch) -> list[Record]:
    pack, trial = parse_pack(batch.files), batch.trial
    setups = _prepare(pack, trial)
    players = len(trial.bots)
    records = []
    for number in batch.numbers:
        # Each variant is played once in every rotation of the seats.
        setup = setups[number // players % len(setups)]
        seats = [(index + number) % players for index in range(players)]
        records.append(_play(setup, trial.bots, seats, f"{batch.seed}/{number}"))
    return records


def _play(setup: Setup, names: Sequence[str], seats: list[int], seed: str) -> Record:
    match, play = setup.start(seed, seed)
    events = play.events
    bots = {
        seat: Bot(find_policy(setup.game, name), f"{seed}/{seat}")
        for seat, name in zip(seats, names, strict=True)
    }
    decisions = 0
    together = None
    while waiting := match.waiting():
        seat = waiting[0]
        moves = match.moves(seat)
        if len(moves) == 1:
            events += match.apply(seat, moves[0]).events
            continue
        question = setup.rules.question(match.state, seat)
        at_once = question.sealed or question.countdown is not None
        decisions += not at_once or question.key != together
        together = question.key
        move = match.find(seat, bots[seat].choose(match.view(seat), moves))
        events += match.apply(seat, move).events
    result = match.result()
    assert result
    order = setup.rules.turn_order(match.state)
    return Record(
        wins=[seat in result.winners for seat in seats],
        scores=[result.scores[seat] for seat in seats],
        places=[order.index(seat) for seat in seats],
        rounds=result.rounds,
        reason=result.reason,
        decisions=decisions,
        figures=setup.game.figures(events),
    )
