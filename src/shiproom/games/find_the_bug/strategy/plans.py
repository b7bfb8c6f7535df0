"""Team plans, favourites and openings, which overrule the bot's own judgement of a card."""

from collections.abc import Sequence
from random import Random

from shiproom.games.find_the_bug.cards import (
    COACHABLE,
    FAMILIES,
    HELPERS,
    LEADS,
    OFFICE,
    SPECIALISTS,
    TEAMS,
    Face,
)
from shiproom.games.find_the_bug.strategy.settings import Settings

NEVER = -1e6
OPENING_ROUNDS = 3
_OPENINGS = ("developer", "tester", "trainer", "trainer")
"""They do about equally well, so it draws one. People then meet more than one way to play."""
_PLAN = 5.0
"""A plan is worth this many cubes."""
_EARLY = 7
"""With this many turns left, a team is still being built."""
_LARGE, _SMALL = 4, 2
_WANT_A_TEAM = TEAMS | {"coach"}
_TESTERS = frozenset({"integration-tester", "test-automator", "test-lead"})


def allows(settings: Settings, face: Face) -> bool:
    return not (
        face.kind == settings.avoid
        or (face.develops and not settings.develops)
        or (face.tests and not face.develops and not settings.tests)
        or (face.kind in ("trainer", "coach") and not settings.trains)
        or (face.kind not in FAMILIES and settings.team == "plain")
    )


def opening(settings: Settings, number: int, alone: bool, turns: int, rng: Random) -> str | None:
    """Gives the kind to recruit in this round, which may be "any". None is after the opening."""
    if number > OPENING_ROUNDS:
        return None
    kind = (settings.first, settings.second, settings.third)[number - 1]
    if kind == "any" and number == 1 and alone and turns >= _EARLY:
        if settings.favourite in OFFICE - {"manager", "coach"}:
            return settings.favourite
        kind = rng.choice(_OPENINGS)
        if kind == "trainer" and _is_agile(settings):
            return "any"
    return kind


def has_plans(settings: Settings) -> bool:
    return settings.team != "any" or settings.favourite != "none"


def wish(settings: Settings, team: Sequence[Face], turns: int, face: Face, pupil: bool) -> float:
    """Gives what a plan adds to a card, in cubes. `team` has those members who are staying."""
    if turns >= _EARLY and (wished := _for_favourite(settings.favourite, team, face, pupil)):
        return wished
    lacking = face.family not in {one.family for one in team if one.kind in COACHABLE}
    if settings.team == "plain":
        return 4 * _PLAN if pupil else 2 * _PLAN if lacking else NEVER
    if _works(face) and not pupil:
        workers = sum(map(_works, team))
        if settings.team == "small" and workers >= _SMALL:
            return NEVER
        if settings.team == "large" and workers < _LARGE and turns >= _EARLY:
            return _PLAN
    if not _is_agile(settings) or turns <= 2 or any(one.kind in TEAMS for one in team):
        return 0
    if face.kind in TEAMS:
        return -_PLAN if settings.favourite in TEAMS - {face.kind} else 3 * _PLAN
    if pupil or face.kind in ("trainer", "recruiter"):
        return -_PLAN
    return _PLAN * len(face.develops + face.tests) * (face.kind in FAMILIES and lacking)


def _for_favourite(kind: str, team: Sequence[Face], face: Face, pupil: bool) -> float:
    """A specialist is made from a junior, and a lead needs two members to lead."""
    family = "tester" if kind in _TESTERS else "developer"
    members = [one for one in team if _works(one) and one.family == family]
    if any(one.kind == kind for one in team):
        led = kind in LEADS and not pupil and _works(face) and face.family == family
        return _PLAN * (led and len(members) < 2)
    if face.kind == kind:
        return 2 * _PLAN
    if kind in SPECIALISTS and face.kind == family:
        return -_PLAN if pupil else _PLAN * all(one.senior for one in members)
    return 0


def _is_agile(settings: Settings) -> bool:
    return settings.team == "agile" or settings.favourite in _WANT_A_TEAM


def _works(face: Face) -> bool:
    return bool(face.develops or face.tests) and face.kind not in HELPERS
