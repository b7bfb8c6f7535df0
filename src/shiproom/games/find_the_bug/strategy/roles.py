"""What one assignment of each kind of member is usually worth to a bot."""

from functools import lru_cache

from msgspec import Struct

from shiproom.games.find_the_bug.cards import (
    FAMILIES,
    HELPERS,
    INTEGRATORS,
    LEADS,
    OFFICE,
    TEAMS,
    Cards,
    Face,
)
from shiproom.games.find_the_bug.strategy import plans, weights
from shiproom.games.find_the_bug.strategy.prospects import Hand, hand_of
from shiproom.games.find_the_bug.strategy.scale import Scale, scale_of
from shiproom.games.find_the_bug.strategy.settings import Settings

MOST_LEAN = 2
_NO_LIMIT = 999


class Role(Struct, eq=False):
    """It is one side of a member card."""

    face: Face
    flipped: bool
    cubes: int
    limit: int
    works: bool
    """Leads, helpers and the office do not work by themselves."""
    allowed: bool
    hand: Hand
    values: dict[int, float]
    """They go by the team's lean towards testing, since the scarcer skill pays better."""
    senior: "Role | None" = None


class Roles:
    def __init__(self, cards: Cards, settings: Settings) -> None:
        self.settings, self.scale = settings, scale_of(cards)
        self.of: dict[str, list[Role]] = {}
        """It has each card's sides."""
        for card in cards.members.values():
            self.of[card.id] = sides = [
                _role(self.scale, settings, face, bool(side), card.copies)
                for side, face in enumerate(card.faces)
            ]
            if card.kind in FAMILIES:
                sides[0].senior = sides[1]
        self.every = [role for sides in self.of.values() for role in sides]
        self.teams = [one for one in self.every if one.face.kind in TEAMS and one.allowed]


roles_of = lru_cache(maxsize=64)(Roles)


def _role(scale: Scale, settings: Settings, face: Face, flipped: bool, copies: int) -> Role:
    develops, tests = face.develops * settings.develops, face.tests * settings.tests
    cubes = len(face.develops + face.tests)
    works = face.kind not in LEADS | HELPERS | OFFICE
    # A project seldom has exactly the cubes that a large hand could take.
    share = max(0, 1 - weights.CROWDING * cubes)
    if face.kind in INTEGRATORS:
        share *= weights.INTEGRATOR
    elif face.kind in ("trainee", "consultant"):
        share *= weights.VISITOR
    if face.develops and face.tests:
        share *= weights.ALL_ROUNDER
    developed = share * weights.DEVELOPING * sum(scale.boxes[box] for box in develops)
    tested = share * weights.TESTING * sum(scale.boxes[box] for box in tests)
    chit = (weights.CHIT if works else weights.HELPERS_CHIT) * scale.cube
    even = developed + tested - chit * (face.time + face.cost)
    # A bot with only one skill has no balance to keep.
    tilt = weights.LEAN * (developed - tested) * (settings.develops and settings.tests)
    return Role(
        face,
        flipped,
        cubes,
        _NO_LIMIT if face.limit is None else face.limit,
        works,
        bool(copies) and plans.allows(settings, face),
        hand_of(develops, tests, face.time, face.cost, settings.enough_tests),
        {lean: even + lean * tilt for lean in range(-MOST_LEAN, MOST_LEAN + 1)},
    )
