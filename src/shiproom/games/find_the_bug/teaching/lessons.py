"""What the game claims to teach, the checks on its balance, and the figures that both use."""

from collections.abc import Sequence

from shiproom.engine.options import Value
from shiproom.engine.play import Event
from shiproom.engine.teaching.lessons import (
    Between,
    FairSeats,
    FitsIn,
    Lesson,
    MedianRounds,
    RarelyEndsBy,
    Trial,
    WinsBetween,
)
from shiproom.games.find_the_bug.cards import KINDS, Cards
from shiproom.games.find_the_bug.events import Evaluated
from shiproom.games.find_the_bug.options import PRESETS

SECONDS_A_DECISION = 6
_PLANS = ("large", "small", "agile")


def figures(events: Sequence[Event]) -> dict[str, float]:
    closed = [event.closed.evaluation for event in events if isinstance(event, Evaluated)]
    meetings = [one for one in closed if one and one.group is not None]
    return {"go": len(meetings), "paid": sum(any(one.points) for one in meetings)}


def _changed(*changes: str) -> tuple[Trial, ...]:
    return tuple(
        Trial(f"normal:{change}", (f"normal:{change}", *["normal"] * 3), ({},))
        for change in changes
    )


def _tables(*sizes: int, **options: Value) -> tuple[Trial, ...]:
    return tuple(Trial(f"{size} players", ("normal",) * size, (options,)) for size in sizes)


def lessons(cards: Cards) -> tuple[Lesson, ...]:
    return (
        Lesson(
            "test",
            "A manager who never tests seldom wins",
            WinsBetween(0, 0.12),
            _changed("tests=no"),
        ),
        Lesson(
            "mind-the-budget",
            "A manager who ignores time and cost seldom wins",
            WinsBetween(0, 0.15),
            _changed("budget=no"),
        ),
        Lesson(
            "grow-people",
            "A manager who never trains or coaches wins less",
            WinsBetween(0, 0.20),
            _changed("trains=no"),
        ),
        Lesson(
            "know-your-stakeholders",
            "A manager who does not care who judges wins less",
            WinsBetween(0, 0.22),
            _changed("steering=random"),
        ),
    )


def checks(cards: Cards) -> tuple[Lesson, ...]:
    tables = _tables(3, 4, 5, 6)
    return (
        Lesson("length", "The median game lasts 10 to 22 rounds", MedianRounds(10, 22), tables),
        Lesson(
            "ends",
            "Under 2% of games reach the round limit",
            RarelyEndsBy("round-limit", 0.02),
            tables,
        ),
        Lesson("fair-seats", "No seat is more than 6 points from fair", FairSeats(0.06), tables),
        Lesson(
            "meetings-pay",
            "From 50% to 95% of go meetings pay somebody",
            Between("paid", "go", 0.50, 0.95),
            tables,
        ),
        Lesson(
            "team-plans",
            "A large, a small and an agile team each win from 12% to 35%",
            WinsBetween(0.12, 0.35),
            _changed(*(f"team={plan}" for plan in _PLANS)),
        ),
        Lesson(
            "every-member",
            "Whichever kind of member a manager insists on, she wins from 12% to 35%",
            WinsBetween(0.12, 0.35),
            _changed(*(f"favourite={kind}" for kind in KINDS)),
        ),
        *(
            Lesson(
                f"preset-{preset.id}",
                f"Nine {preset.id} games in ten fit in {preset.minutes} minutes",
                FitsIn(preset.minutes, SECONDS_A_DECISION),
                _tables(4, 6, **preset.options),
            )
            for preset in PRESETS
        ),
    )
