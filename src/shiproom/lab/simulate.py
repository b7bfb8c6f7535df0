"""How a line-up of bots does against each other."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean, median

from msgspec import Struct

from shiproom.engine.lessons import Trial
from shiproom.engine.options import Value
from shiproom.engine.packs import Pack
from shiproom.lab.estimates import share
from shiproom.lab.runs import Progress, run


class BotReport(Struct):
    name: str
    win_rate: float
    interval: tuple[float, float]
    mean_score: float


class Simulation(Struct):
    game: str
    games: int
    seed: str
    bots: list[BotReport]
    median_rounds: float
    reasons: dict[str, int]


def simulate(
    pack: Pack,
    bots: Sequence[str],
    options: Mapping[str, Value],
    games: int,
    seed: str,
    progress: Progress,
) -> Simulation:
    [records] = run(pack, [Trial("", tuple(bots), (options,))], games, seed, progress)
    reports = []
    for index, name in enumerate(bots):
        wins = share([record.wins[index] for record in records])
        mean_score = fmean(record.scores[index] for record in records)
        reports.append(BotReport(name, wins.value, (wins.low, wins.high), mean_score))
    reasons = dict(Counter(record.reason for record in records).most_common())
    rounds = median(record.rounds for record in records)
    return Simulation(pack.game.id, games, seed, reports, rounds, reasons)
