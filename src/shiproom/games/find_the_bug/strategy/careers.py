"""What a member can still earn, beyond what the same turns would earn in another way.

A member works once between two reports, so a career is measured in slots: the times that she will
be idle. Each turn has a price, which is what the team usually makes of one.
"""

from functools import lru_cache

from msgspec import Struct

from shiproom.games.find_the_bug.cards import COACHABLE
from shiproom.games.find_the_bug.strategy import weights
from shiproom.games.find_the_bug.strategy.roles import Role, Roles


class Terms(Struct, frozen=True, eq=False):
    """It holds all about a team that bears on a career. Make it with `terms_of`."""

    roles: Roles
    lean: int
    price: float
    trainer: bool
    cubes_to_coach: int


terms_of = lru_cache(maxsize=5_000)(Terms)


@lru_cache(maxsize=40_000)
def career(terms: Terms, role: Role, cubes: int, slots: float) -> float:
    """She stays as she is, is trained, or becomes half of a team, whichever pays best."""
    best, roles = _as_it_is(terms, role, cubes, slots), terms.roles
    if cubes > role.limit or not roles.settings.trains:
        return best
    edge, lesson = role.values[terms.lean] - terms.price, terms.price * weights.LESSON
    if role.senior and terms.trainer:
        best = max(best, _as_it_is(terms, role.senior, cubes, slots) - lesson)
    elif role.senior and (held := cubes or role.cubes) <= role.limit:
        # Without a trainer, she has to have worked first, and is busy afterwards.
        first = not cubes
        later = _as_it_is(terms, role.senior, held, slots - first - 1)
        best = max(best, first * edge + later - lesson)
    if role.face.kind in COACHABLE:
        works = -(min(0, cubes - terms.cubes_to_coach) // role.cubes)
        if (held := cubes + works * role.cubes) <= role.limit:
            for team in roles.teams:
                later = _as_it_is(terms, team, held + 2, slots - works - 1)
                best = max(best, works * edge + weights.PARTNER * (later - lesson) / 2)
    return best


def _as_it_is(terms: Terms, role: Role, cubes: int, slots: float) -> float:
    edge = role.values[terms.lean] - terms.price
    if edge <= 0 or slots <= 0 or cubes > role.limit:
        return 0.0
    return edge * min(slots, (role.limit - cubes) // role.cubes + 1)


@lru_cache(maxsize=10_000)
def best_recruit(terms: Terms, slots: float, senior: bool) -> float:
    """Gives the best career of a new developer or tester."""
    return max(
        (
            career(terms, role, 0, slots)
            for role in terms.roles.every
            if role.allowed and role.face.kind in COACHABLE and role.face.senior == senior
        ),
        default=0.0,
    )
