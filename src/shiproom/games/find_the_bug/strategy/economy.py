"""What a team is good for: the points that it could earn in the turns that are left.

With a usual value for a cube and for a chit, each member is a career of some turns and some points.
A member works once between two reports, so the number of reports sets how long the careers are.
"""

from functools import lru_cache

from msgspec import Struct

from shiproom.games.find_the_bug.cards import HELPERS, INTEGRATORS, LEADS, Cards, Face, Kind
from shiproom.games.find_the_bug.strategy import weights
from shiproom.games.find_the_bug.strategy.settings import Settings

Person = tuple[int, int, bool]
"""A role's number, the cubes on the card, and whether it is busy."""
Career = tuple[float, float]
"""Turns, and points."""
Terms = tuple[float, int, bool, bool]
"""The points and the cubes that helpers add to an assignment. Then a trainer, and a coach."""

_MOST_REPORTS = 7
_MOST_WORKERS = {"small": 2, "large": 5}


class Role(Struct):
    face: Face
    value: float
    cubes: int
    limit: int
    senior: "Role | None" = None

    def uses(self, cubes: int, more: int) -> int:
        """The assignments that are left before it has too many cubes to stay."""
        return (self.limit - cubes) // (self.cubes + more) + 1 if cubes <= self.limit else 0


class Economy:
    def __init__(self, cards: Cards, settings: Settings, test_value: float) -> None:
        self.settings = settings
        self.roles: list[Role] = []
        self.numbers: dict[tuple[str, bool], int] = {}
        for card in cards.members.values():
            roles = [self._role(face, test_value) for face in card.faces]
            if roles[1:] and roles[0].cubes and settings.trains:
                roles[0].senior = roles[1]
            for flipped, role in enumerate(roles):
                self.numbers[card.id, bool(flipped)] = len(self.roles)
                self.roles.append(role)
        teams = [self.roles[self.numbers[card, False]] for card in cards.teams]
        self._team = max(teams, key=lambda role: role.value, default=None)
        juniors = [
            self.numbers[card.id, False]
            for card in cards.members.values()
            if card.kind in ("developer", "tester")
        ]
        self.junior = max(juniors, key=lambda number: self.roles[number].value, default=None)
        """The recruit that it counts on finding later."""
        self.earnings = lru_cache(maxsize=100_000)(self._earnings)
        self._career = lru_cache(maxsize=100_000)(self._best_career)

    def _role(self, face: Face, test_value: float) -> Role:
        tests = len(face.tests) * self.settings.tests
        cubes = len(face.develops) + tests
        # A project seldom has exactly the cubes that a large hand could take.
        value = (
            weights.CUBE
            * (len(face.develops) + test_value * tests)
            * (1 - weights.CROWDING * cubes)
        )
        if face.kind in INTEGRATORS:
            value *= 0.9
        value -= weights.CHIT * (face.time + face.cost) * self.settings.budget
        if face.kind == "manager":
            value = weights.MANAGERS_CHIT * (3 if face.senior else 2)
        elif face.kind in HELPERS:
            value -= weights.HELPERS_CHIT * (face.time + face.cost) * self.settings.budget
        return Role(face, value, cubes, 999 if face.limit is None else face.limit)

    def _earnings(self, people: tuple[Person, ...], turns: int) -> float:
        roles = self.roles
        workers, helpers, office = [], [], {}
        for person in people:
            role = roles[person[0]]
            if role.face.kind in HELPERS:
                helpers.append(role)
            elif role.cubes:
                workers.append(person)
            else:
                office[role.face.kind] = role, person[2]
        # A second helper finds less to do than the first.
        helpers = sorted((one for one in helpers if one.value > 0), key=lambda one: -one.value)
        extra = sum(weights.HELPER * one.value / rank for rank, one in enumerate(helpers, 1))
        more = min(1, sum(one.cubes for one in helpers))
        terms = extra, more, "trainer" in office, "coach" in office
        best = 0.0
        for reports in range(min(turns // 5, _MOST_REPORTS), min(turns // 2, _MOST_REPORTS) + 1):
            careers = self._careers(workers, office, reports, terms)
            total, left = reports * weights.SEAT, float(turns - reports)
            for needed, points in sorted(careers, key=lambda one: -one[1] / one[0]):
                if points <= 0 or left <= 0:
                    break
                total += points * min(1, left / needed)
                left -= needed
            best = max(best, total)
        return best

    def _careers(
        self,
        workers: list[Person],
        office: dict[Kind, tuple[Role, bool]],
        reports: int,
        terms: Terms,
    ) -> list[Career]:
        careers = [
            self._career(role, cubes, reports + (not busy), not busy, terms)
            for role, cubes, busy in workers
        ]
        for kind in (kind for kind in office if kind in LEADS):
            lead, busy = office[kind]
            led = sorted(
                career[0]
                for career, (role, _, _) in zip(careers, workers, strict=False)
                if self.roles[role].face.family == lead.face.family
                and (lead.face.senior or not self.roles[role].face.senior)
            )
            if led[1:] and (times := min(led[-2], reports + (not busy), 2 + lead.face.senior)):
                careers.append((0.01, times * (weights.LED_TURN + lead.value)))
        if reports:
            careers += self._recruits(len(workers), office.get("recruiter"), reports, terms)
        manager, busy = office["manager"]
        times = min(reports + (not busy), 3)
        return [one for one in (*careers, (times, times * manager.value)) if one[0]]

    def _recruits(
        self, workers: int, recruiter: tuple[Role, bool] | None, reports: int, terms: Terms
    ) -> list[Career]:
        """Those who could still be found, each with the turn that it would take."""
        if self.junior is None:
            return []
        needed, points = self._career(self.junior, 0, reports, False, terms)
        room = max(0, _MOST_WORKERS.get(self.settings.team, 4) - workers)
        careers = [(needed + 1, points * weights.LATER_RECRUIT)] * room
        if recruiter and (room or self.settings.team != "small"):
            slots = reports - recruiter[1]
            if slots and not recruiter[0].face.senior:
                needed, points = self._career(self.junior, 0, slots, False, terms)
                careers += [(needed + 0.5, points)] * 2
                slots -= 1
            if slots:
                needed, points = self._career(self.junior + 1, 0, slots, False, terms)
                careers.append((needed + 1, points))
        return careers

    def _best_career(
        self,
        number: int,
        cubes: int,
        slots: int,
        idle: bool,
        terms: Terms,
    ) -> Career:
        """As it is, or trained. `slots` counts the times that it will be idle."""
        role, (extra, more, trainer, coach) = self.roles[number], terms
        uses = min(slots, max(idle, role.uses(cubes, more)))
        careers: list[Career] = [(uses, uses * (role.value + extra))]
        if role.senior and (idle or cubes <= role.limit):
            # Without a trainer, it has to have worked first, and is busy afterwards.
            first = not cubes
            ways = [(role.senior, first, 1.0, slots - first - 1)]
            if trainer:
                ways.append((role.senior, False, weights.TRAINERS_TURN, slots))
            if coach and self._team:
                # The turns count the partner that it would take too.
                ways.append((self._team, first, 3.0, slots - first - 1))
            for senior, first, lesson, left in ways:
                if (uses := min(left, senior.uses(cubes + first * role.cubes, more))) > 0:
                    points = first * (role.value + extra) + uses * (senior.value + extra)
                    careers.append((first + lesson + uses, points))
        return max(careers, key=lambda one: one[1] - weights.TURN * one[0])


@lru_cache(maxsize=32)
def economy_of(cards: Cards, settings: Settings, test_value: float) -> Economy:
    return Economy(cards, settings, test_value)
