"""What the game claims to teach, and the checks on its balance and length."""

from collections.abc import Iterable

from shiproom.engine.options import Value
from shiproom.engine.teaching.lessons import (
    BestOf,
    FairSeats,
    FitsIn,
    Leads,
    Lesson,
    MedianRounds,
    RarelyEndsBy,
    Trial,
    Wins,
)
from shiproom.games.problems_and_programmers.cards import Cards, Project
from shiproom.games.problems_and_programmers.options import PRESETS

SECONDS_A_DECISION = 4

_LESSONS = (
    ("document-first", "Documenting beats going straight to code", "requirements=0:design=0", 0.80),
    ("stop-documenting", "Six of each document beat ten", "requirements=10:design=10", 0.70),
    ("inspect", "Inspecting beats never inspecting", "inspect=never", 0.70),
    ("inspect-early", "Inspecting as you go beats inspecting at the end", "inspect=late", 0.58),
    ("do-not-rush", "Good code beats rush code, at each complexity", "code=rush", 0.65),
    ("small-strong-team", "A few strong programmers beat many cheap ones", "team=cheap", 0.62),
)


def _trial(
    label: str, bots: tuple[str, ...], projects: Iterable[Project], **options: Value
) -> Trial:
    return Trial(label, bots, tuple({**options, "project": one.id} for one in projects))


def lessons(cards: Cards) -> tuple[Lesson, ...]:
    projects = cards.projects.values()
    by_complexity = {
        f"complexity {level}": [one for one in projects if one.complexity == level]
        for level in sorted({one.complexity for one in projects})
    }
    found = []
    for lesson_id, claim, change, share in _LESSONS:
        groups = by_complexity if lesson_id == "do-not-rush" else {"all projects": list(projects)}
        bots = ("normal", f"normal:{change}")
        trials = tuple(_trial(label, bots, group) for label, group in groups.items())
        found.append(Lesson(lesson_id, claim, Wins(share), trials))
    return tuple(found)


def checks(cards: Cards) -> tuple[Lesson, ...]:
    projects = cards.projects.values()

    def mirrors(**options: Value) -> tuple[Trial, ...]:
        return tuple(
            _trial(f"{n} players", ("normal",) * n, projects, **options) for n in (2, 3, 4)
        )

    amounts = tuple(range(9))
    sweep = tuple(
        _trial(f"{n} of each", (f"normal:requirements={n}:design={n}", "normal"), projects)
        for n in amounts
    )
    found = [
        Lesson("best-documents", "4 to 6 of each document is best", BestOf(amounts, 4, 6), sweep)
    ]
    for lesson_id, claim, change, _ in _LESSONS:
        bots = ("normal", f"normal:{change}")
        four = _trial("two of each bot", bots * 2, projects)
        early = _trial("stopped at round 12", bots, projects, rounds=12)
        found += [
            Lesson(f"{lesson_id}-at-four", f"{claim}, with four players", Wins(0.5), (four,)),
            Lesson(f"{lesson_id}-by-round-12", f"{claim}, by round 12", Leads(0.5), (early,)),
        ]
    found += [
        Lesson("length", "The median game lasts 10 to 20 rounds", MedianRounds(10, 20), mirrors()),
        Lesson(
            "round-limit",
            "Under 2% of games reach the round limit",
            RarelyEndsBy("round-limit", 0.02),
            mirrors(),
        ),
        Lesson("fair", "No seat is 10 points from its fair share", FairSeats(0.10), mirrors()),
        Lesson(
            "fair-equal-turns",
            "With equal turns no seat is 4 points from its fair share",
            FairSeats(0.04),
            mirrors(equal_turns=True),
        ),
    ]
    found += [
        Lesson(
            f"preset-{preset.id}",
            f"Nine {preset.id} games in ten fit in {preset.minutes} minutes",
            FitsIn(preset.minutes, SECONDS_A_DECISION),
            mirrors(**preset.options),
        )
        for preset in PRESETS
    ]
    return tuple(found)
