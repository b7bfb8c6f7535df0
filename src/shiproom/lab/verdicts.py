"""Says whether a lesson holds, fails or is undecided on the matches played so far."""

import math
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from shiproom.engine.teaching.lessons import Lesson, Measure
from shiproom.lab import measures
from shiproom.lab.measures import Matches, Reading, Unit

Status = Literal["holds", "fails", "undecided"]
"""The whole interval meets the target, all of it misses the target, or it reaches across."""

# Each look at the matches is another chance to be fooled. For five looks, Pocock's boundary is
# 2.41 standard errors, where one look takes 1.96.
_TO_STOP_EARLY = 2.41 / 1.96
_OPPOSITE: dict[Status, Status] = {"holds": "fails", "fails": "holds", "undecided": "undecided"}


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
    """The estimate meets the target, and its interval leaves out "no difference"."""
    unit: Unit
    trials: list[Finding]
    also: list["Verdict"] = []
    """These are the lesson's further conditions. It holds only if they do."""
    at_most: bool = False
    """It says whether `threshold` is an upper bound."""
    measures: str = ""
    """It says what `effect` is."""
    status: Status | None = None
    """It is None in a report that an earlier release stored."""
    games: int = 0
    """The trial that gave `effect` had this many matches."""

    @property
    def standing(self) -> Status:
        if self.status:
            return self.status
        reaches_across = self.interval[0] < self.threshold < self.interval[1]
        return "undecided" if reaches_across else "holds" if self.holds else "fails"


def figure_text(value: float, unit: Unit) -> str:
    if unit == "ratio":
        return f"{value:.2f}x"
    return f"{value:.1%}" if unit == "share" else f"{round(value, 1):g}"


def interval_text(ends: Sequence[float], unit: Unit) -> str:
    return " to ".join(figure_text(end, unit) for end in ends)


def verdict(lesson: Lesson, records: Matches) -> Verdict:
    own = _condition(lesson, lesson.claim, lesson.measure, records)
    own.also = [_condition(lesson, claim, one, records) for claim, one in lesson.also.items()]
    own.holds = own.holds and all(one.holds for one in own.also)
    own.status = _together([one.standing for one in (own, *own.also)])
    return own


def on_control(lesson: Lesson, records: Matches) -> Verdict:
    """Holds if the lesson does not, on the pack that lacks its mechanism."""
    assert lesson.control
    found = _condition(lesson, f"It fails {lesson.control.what}", lesson.measure, records)
    return replace(
        found,
        id=f"{lesson.id}-control",
        holds=not found.holds,
        status=_OPPOSITE[found.standing],
        at_most=not found.at_most,
    )


def in_doubt(lesson: Lesson, records: Matches) -> set[int]:
    """Gives the trials that need more matches. One clear miss settles the whole lesson."""
    readings = [
        reading
        for measure in (lesson.measure, *lesson.also.values())
        for reading in measures.read(measure, lesson.trials, records)
    ]
    found = [(_status(one, _TO_STOP_EARLY), one.trials) for one in readings]
    if any(status == "fails" for status, _ in found):
        return set()
    return {trial for status, trials in found if status == "undecided" for trial in trials}


def _condition(lesson: Lesson, claim: str, measure: Measure, records: Matches) -> Verdict:
    readings = measures.read(measure, lesson.trials, records)
    worst = min(readings, key=lambda one: (_status(one) != "fails", one.room))
    found = worst.estimate
    at_most = worst.most - found.value <= found.value - worst.least
    each = zip(lesson.trials, readings, strict=True) if measures.is_by_trial(measure) else ()
    return Verdict(
        lesson.id,
        claim,
        found.value,
        (found.low, found.high),
        round(worst.most if at_most else worst.least, 9),
        all(map(_holds, readings)),
        measures.unit_of(measure),
        [
            Finding(trial.label, one.estimate.value, (one.estimate.low, one.estimate.high))
            for trial, one in each
        ],
        at_most=at_most,
        measures=measures.says(measure),
        status=_together([_status(one) for one in readings]),
        games=min(len(records[trial]) for trial in worst.trials),
    )


def _holds(reading: Reading) -> bool:
    floor = -math.inf if reading.no_difference is None else reading.no_difference
    return reading.room >= 0 and reading.estimate.low > floor


def _status(reading: Reading, widened: float = 1) -> Status:
    found = reading.estimate
    low = found.value - widened * (found.value - found.low)
    high = found.value + widened * (found.high - found.value)
    if high < reading.least or low > reading.most:
        return "fails"
    if reading.no_difference is not None and high <= reading.no_difference:
        return "fails"
    clear = reading.least <= low and high <= reading.most
    return "holds" if clear and _holds(reading) else "undecided"


def _together(found: Sequence[Status]) -> Status:
    return "fails" if "fails" in found else "undecided" if "undecided" in found else "holds"
