"""What a team is good for: the points that it could earn in the turns that are left.

With a usual value for a cube and for a chit, each member is a career of some turns and some points.
A member works once between two reports, so the number of reports sets how long the careers are.
"""

from functools import lru_cache
from operator import itemgetter

from msgspec import Struct

from shiproom.games.find_the_bug.cards import HELPERS, INTEGRATORS, LEADS, Cards, Face
from shiproom.games.find_the_bug.strategy import weights
from shiproom.games.find_the_bug.strategy.settings import Plan, Settings

Person = tuple[int, int, bool]
"""A role's number, the cubes on the card, and whether it is busy."""
Career = tuple[float, float]
"""Turns, and points."""
Ranked = tuple[float, float, float]
"""A career's points for each turn, and then the career."""
Terms = tuple[float, int, bool, bool]
"""The points and the cubes that helpers add to an assignment. Then a trainer, and a coach."""

_MOST_REPORTS = 7
_MOST_WORKERS = {"small": 2, "large": 5}
_REPORTS = range(_MOST_REPORTS + 1)
_RATE = itemgetter(0)
_NO_CAREERS = ((0.0, 0.0, 0.0),) * len(_REPORTS)


class Habits(Struct, frozen=True):
    """The settings that bear on an economy. Bots that differ only in others share theirs."""

    tests: bool
    budget: bool
    trains: bool
    team: Plan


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
    def __init__(self, cards: Cards, settings: Habits, test_value: float) -> None:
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
        self._help = lru_cache(maxsize=1_000)(self._from_helpers)
        self._worker = lru_cache(maxsize=10_000)(self._worker_careers)
        self._others = lru_cache(maxsize=10_000)(self._other_careers)
        self._career = lru_cache(maxsize=50_000)(self._best_career)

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
                helpers.append(person[0])
            elif role.cubes:
                workers.append(person)
            else:
                office[role.face.kind] = person
        extra, more = self._help(*helpers)
        terms = extra, more, "trainer" in office, "coach" in office
        # Each of these has, for every number of reports, some careers.
        sources = [self._worker(person, terms) for person in workers]
        if len(workers) > 1 and not LEADS.isdisjoint(office):
            leads = [lead for kind, lead in office.items() if kind in LEADS]
            sources += [self._lead_careers(lead, workers, sources) for lead in leads]
        others = self._others(len(workers), office.get("recruiter"), office["manager"], terms)
        best = 0.0
        for reports in _REPORTS[min(turns // 5, _MOST_REPORTS) : turns // 2 + 1]:
            careers = []
            for source in sources:
                careers.append(source[reports])
            careers += others[reports]
            careers.sort(key=_RATE, reverse=True)
            total, left = reports * weights.SEAT, float(turns - reports)
            for _, needed, points in careers:
                if points <= 0:
                    break
                if needed >= left:
                    total += points * (left / needed)
                    break
                total += points
                left -= needed
            if total > best:
                best = total
        return best

    def _from_helpers(self, *numbers: int) -> tuple[float, int]:
        """The points and the cubes that they add to an assignment."""
        roles = (self.roles[number] for number in numbers)
        helpers = sorted((one for one in roles if one.value > 0), key=lambda one: -one.value)
        # A second helper finds less to do than the first.
        extra = sum(weights.HELPER * one.value / rank for rank, one in enumerate(helpers, 1))
        return extra, min(1, sum(one.cubes for one in helpers))

    def _worker_careers(self, worker: Person, terms: Terms) -> tuple[Ranked, ...]:
        """For each number of reports."""
        role, cubes, busy = worker
        return tuple(
            _ranked(*self._career(role, cubes, reports + (not busy), not busy, terms))
            for reports in _REPORTS
        )

    def _lead_careers(
        self, person: Person, workers: list[Person], careers: list[tuple[Ranked, ...]]
    ) -> tuple[Ranked, ...]:
        """For each number of reports. She leads for as long as two of her workers stay."""
        lead, idle = self.roles[person[0]], not person[2]
        led = [
            career
            for career, (role, _, _) in zip(careers, workers, strict=True)
            if (face := self.roles[role].face).family == lead.face.family
            and (lead.face.senior or not face.senior)
        ]
        if len(led) < 2:
            return _NO_CAREERS
        found = []
        for reports, each in enumerate(zip(*led, strict=True)):
            second_longest = sorted([career[1] for career in each])[-2]
            times = min(second_longest, reports + idle, 2 + lead.face.senior)
            found.append(_ranked(0.01, times * (weights.LED_TURN + lead.value)))
        return tuple(found)

    def _other_careers(
        self, workers: int, recruiter: Person | None, manager: Person, terms: Terms
    ) -> tuple[tuple[Ranked, ...], ...]:
        """For each number of reports, those of later recruits and then the manager's."""
        hiring = (self.roles[recruiter[0]], recruiter[2]) if recruiter else None
        found = []
        for reports in _REPORTS:
            careers = self._recruits(workers, hiring, reports, terms) if reports else []
            times = min(reports + (not manager[2]), 3)
            careers.append((times, times * self.roles[manager[0]].value))
            found.append(tuple(_ranked(*career) for career in careers))
        return tuple(found)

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


def _ranked(turns: float, points: float) -> Ranked:
    return points / turns if turns else 0.0, float(turns), float(points)


_economy = lru_cache(maxsize=32)(Economy)


def economy_of(cards: Cards, settings: Settings, test_value: float) -> Economy:
    team = settings.team if settings.team in _MOST_WORKERS else "any"
    habits = Habits(settings.tests, settings.budget, settings.trains, team)
    return _economy(cards, habits, test_value)
