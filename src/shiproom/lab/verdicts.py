"""Whether a game's lessons hold."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from shiproom.engine.packs import Pack
from shiproom.engine.teaching.lessons import (
    BestOf,
    Between,
    FairSeats,
    FitsIn,
    Gap,
    Leads,
    Lesson,
    Mean,
    MedianRounds,
    RarelyEndsBy,
    Rate,
    Ratio,
    Trial,
    Wins,
    WinsBetween,
)
from shiproom.lab.estimates import Estimate, Sample, gap, mean, quantile, ratio, share
from shiproom.lab.runs import Progress, Record, run

Unit = Literal["share", "number", "ratio"]


class Finding(Struct):
    trial: str
    effect: float
    interval: tuple[float, float]


class Verdict(Struct):
    """`effect` and `interval` come from the trial that is least kind to the claim."""

    id: str
    claim: str
    effect: float
    interval: tuple[float, float]
    threshold: float
    holds: bool
    unit: Unit
    trials: list[Finding]
    also: list["Verdict"] = []
    """The lesson's further conditions. It holds only if they do."""
    at_most: bool = False
    """Whether `threshold` is an upper bound."""
    measures: str = ""
    """What `effect` is, in a few words."""


_MEASURES: dict[type, str] = {
    Wins: "of games won by the bot that does so",
    WinsBetween: "of games won by the changed bot",
    Leads: "of games led by the bot that does so",
    BestOf: "the best value",
    MedianRounds: "rounds",
    RarelyEndsBy: "of games",
    FairSeats: "from a fair share of wins",
    FitsIn: "minutes",
    Gap: "more of the games",
    Ratio: "as much",
    Rate: "of games",
    Between: "of them",
}


def figure_text(value: float, unit: Unit) -> str:
    if unit == "ratio":
        return f"{value:.2f}x"
    return f"{value:.1%}" if unit == "share" else f"{round(value, 1):g}"


def interval_text(ends: Sequence[float], unit: Unit) -> str:
    return " to ".join(figure_text(end, unit) for end in ends)


def distinct_trials(lessons: Sequence[Lesson]) -> list[Trial]:
    """Lessons that name the same trial share its matches."""
    found: list[Trial] = []
    for lesson in lessons:
        found += [trial for trial in lesson.trials if trial not in found]
    return found


def judge(
    pack: Pack,
    lessons: Sequence[Lesson],
    games: int,
    seed: str,
    progress: Progress = lambda done: None,
    workers: int | None = None,
) -> list[Verdict]:
    trials = distinct_trials(lessons)
    return verdicts_on(lessons, trials, run(pack, trials, games, seed, progress, workers))


def verdicts_on(
    lessons: Sequence[Lesson], trials: list[Trial], records: Sequence[Sequence[Record]]
) -> list[Verdict]:
    return [
        verdict(lesson, [records[trials.index(trial)] for trial in lesson.trials])
        for lesson in lessons
    ]


def verdict(lesson: Lesson, records: Sequence[Sequence[Record]]) -> Verdict:
    measure = lesson.measure
    runs = list(zip(lesson.trials, records, strict=True))
    unit: Unit = "share"
    threshold: float
    found: list[Estimate] = []
    match measure:
        case Wins() | Leads():
            outcome = _won if isinstance(measure, Wins) else _led
            found = [_first_bot(trial, matches, outcome) for trial, matches in runs]
            worst, threshold = min(found, key=_value), measure.at_least
            holds = all(
                one.value >= threshold and one.low > _even(trial)
                for one, trial in zip(found, lesson.trials, strict=True)
            )
        case WinsBetween():
            found = [_first_bot(trial, matches, _won) for trial, matches in runs]
            worst, threshold, holds = _within(found, measure.low, measure.high)
        case Between():
            means = [Mean(trial, measure.figure, measure.per) for trial in range(len(records))]
            found = [mean(_sample(one, records)) for one in means]
            worst, threshold, holds = _within(found, measure.low, measure.high)
        case BestOf():
            found = [_first_bot(trial, matches, _won) for trial, matches in runs]
            best = max(found, key=_value)
            scored = list(zip(measure.values, found, strict=True))
            as_good = [value for value, one in scored if one.high >= best.low]
            worst = Estimate(measure.values[found.index(best)], min(as_good), max(as_good))
            threshold, unit = measure.high, "number"
            holds = measure.low <= worst.value <= measure.high
        case MedianRounds():
            found = [quantile([one.rounds for one in matches], 0.5) for matches in records]
            middle = (measure.low + measure.high) / 2
            worst = max(found, key=lambda one: abs(one.value - middle))
            threshold, unit = measure.high, "number"
            holds = measure.low <= worst.value <= measure.high
        case RarelyEndsBy():
            found = [share([one.reason == measure.reason for one in each]) for each in records]
            worst, threshold = max(found, key=_value), measure.under
            holds = worst.value < threshold
        case FairSeats():
            found = [_unfairness(matches) for matches in records]
            worst, threshold = max(found, key=_value), measure.within
            holds = worst.value <= threshold
        case FitsIn():
            minutes = measure.seconds / 60
            found = [quantile([one.decisions * minutes for one in each], 0.9) for each in records]
            worst, threshold, unit = max(found, key=_value), measure.minutes, "number"
            holds = worst.value <= threshold
        case Gap():
            worst = gap(_sample(measure.of, records), _sample(measure.over, records))
            worst = Estimate(worst.value, max(-1.0, worst.low), min(1.0, worst.high))
            threshold, holds = measure.at_least, worst.value >= measure.at_least and worst.low > 0
        case Ratio():
            worst = ratio(_sample(measure.of, records), _sample(measure.over, records))
            threshold, holds = measure.at_least, worst.value >= measure.at_least and worst.low > 1
            unit = "ratio"
        case Rate():
            worst = share([amount for amount, _ in _sample(measure.of, records)])
            threshold, holds = measure.at_most, worst.value <= measure.at_most
    findings = [
        Finding(trial.label, one.value, (one.low, one.high))
        for trial, one in zip(lesson.trials, found, strict=False)
    ]
    also = [
        verdict(Lesson(lesson.id, claim, further, lesson.trials), records)
        for claim, further in lesson.also.items()
    ]
    holds = holds and all(one.holds for one in also)
    at_most = not isinstance(measure, (Wins, Leads, Gap, Ratio))
    if isinstance(measure, (WinsBetween, Between)):
        at_most = threshold == measure.high
    return Verdict(
        lesson.id,
        lesson.claim,
        worst.value,
        (worst.low, worst.high),
        threshold,
        holds,
        unit,
        findings,
        also,
        at_most,
        _MEASURES[type(measure)],
    )


def _within(found: Sequence[Estimate], low: float, high: float) -> tuple[Estimate, float, bool]:
    """The estimate with least room, the bound that it is nearest, and whether all are inside."""
    bounds = [(high - one.value, high, one) for one in found]
    bounds += [(one.value - low, low, one) for one in found if low]
    room, bound, worst = min(bounds, key=lambda one: one[0])
    return worst, bound, room >= 0


def _sample(of: Mean, records: Sequence[Sequence[Record]]) -> Sample:
    return [
        (record.figures[of.figure], record.figures[of.per] if of.per else 1)
        for record in records[of.trial]
    ]


def _value(estimate: Estimate) -> float:
    return estimate.value


def _even(trial: Trial) -> float:
    """The share that the first bot would get if the bots made no difference."""
    return trial.bots.count(trial.bots[0]) / len(trial.bots)


def _won(record: Record) -> list[bool]:
    return record.wins


def _led(record: Record) -> list[bool]:
    best = max(record.scores)
    return record.wins if any(record.wins) else [score == best for score in record.scores]


def _first_bot(
    trial: Trial, records: Sequence[Record], outcome: Callable[[Record], list[bool]]
) -> Estimate:
    """Its share of first places, over all of its seats. A shared first place is split."""
    ours = [name == trial.bots[0] for name in trial.bots]
    return share([_part(outcome(record), ours) for record in records])


def _part(firsts: list[bool], ours: list[bool]) -> float:
    return sum(first and our for first, our in zip(firsts, ours, strict=True)) / (sum(firsts) or 1)


def seat_shares(records: Sequence[Record]) -> list[Estimate]:
    """For each place in the turn order, its share of the matches that somebody won."""
    won = [record for record in records if any(record.wins)] or list(records)
    return [
        share([_part(one.wins, [at == place for at in one.places]) for one in won])
        for place in range(len(won[0].wins))
    ]


def _unfairness(records: Sequence[Record]) -> Estimate:
    """How far from its fair share of wins the furthest place in the turn order is."""
    players = len(records[0].wins)
    gaps = []
    for found in seat_shares(records):
        low, high = found.low - 1 / players, found.high - 1 / players
        nearest = 0.0 if low <= 0 <= high else min(abs(low), abs(high))
        gaps.append(Estimate(abs(found.value - 1 / players), nearest, max(abs(low), abs(high))))
    return max(gaps, key=_value)
