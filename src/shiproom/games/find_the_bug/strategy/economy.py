"""What a team is good for: the points that it could earn in the turns that are left.

With a usual value for a cube and for a chit, each member is a career of some turns and some points.
A member works once between two reports, so the number of reports sets how long the careers are.
"""

from bisect import bisect
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from shiproom.games.find_the_bug.cards import HELPERS, INTEGRATORS, LEADS, Cards, Face
from shiproom.games.find_the_bug.strategy import weights
from shiproom.games.find_the_bug.strategy.careers import (
    Career,
    Careers,
    careers_of,
    earnings,
    report_counts,
)
from shiproom.games.find_the_bug.strategy.settings import Plan, Settings

Person = tuple[int, int, bool]
"""A role's number, the cubes on the card, and whether it is busy."""
Terms = tuple[float, int, bool, bool]
"""The points and the cubes that helpers add to an assignment. Then a trainer, and a coach."""

_MOST_WORKERS = {"small": 2, "large": 5}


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


class Office(Struct, frozen=True, eq=False, gc=False):
    """What those who take no cubes mean to a team, with so many turns left."""

    terms: Terms
    leads: tuple[Person, ...]
    careers: Careers
    """Those of later recruits, and the manager's."""


class Economy:
    def __init__(self, cards: Cards, settings: Habits, test_value: float) -> None:
        self.settings = settings
        self.roles: list[Role] = []
        self.numbers: dict[str, int] = {}
        """Each card's role. That of its senior side is the next."""
        for card in cards.members.values():
            roles = [self._role(face, test_value) for face in card.faces]
            if roles[1:] and roles[0].cubes and roles[1].cubes and settings.trains:
                roles[0].senior = roles[1]
            self.numbers[card.id] = len(self.roles)
            self.roles += roles
        teams = [self.roles[self.numbers[card]] for card in cards.teams]
        self._team = max(teams, key=lambda role: role.value, default=None)
        juniors = [
            self.numbers[card.id]
            for card in cards.members.values()
            if card.kind in ("developer", "tester") and self.roles[self.numbers[card.id]].cubes
        ]
        self.junior = max(juniors, key=lambda number: self.roles[number].value, default=None)
        """The recruit that it counts on finding later."""
        self._works = [bool(role.cubes) and role.face.kind not in HELPERS for role in self.roles]
        self._followers = [self._led_by(role.face) for role in self.roles]
        self.with_each = lru_cache(maxsize=2_000)(self._with_each)
        self._joining = lru_cache(maxsize=2_000)(self._read_recruits)
        self._crew = lru_cache(maxsize=2_000)(self._crew_careers)
        self._office = lru_cache(maxsize=10_000)(self._read_office)
        self._others = lru_cache(maxsize=2_000)(self._other_careers)
        self._worker = lru_cache(maxsize=10_000)(self._worker_careers)
        self._lead = lru_cache(maxsize=2_000)(self._lead_careers)
        self._career = lru_cache(maxsize=10_000)(self._best_career)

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

    def _led_by(self, lead: Face) -> set[int]:
        return {
            number
            for number, role in enumerate(self.roles)
            if role.face.family == lead.family and (lead.senior or not role.face.senior)
        }

    def earnings(self, people: Iterable[Person], turns: int) -> float:
        workers, others = self._split(sorted(people))
        office = self._office(turns, len(workers), others)
        careers = self._crew(turns, workers, office.terms)
        if office.leads:
            careers += self._leading(turns, office, workers, careers)
        return earnings(turns, *careers, office.careers)

    def _with_each(
        self, people: tuple[Person, ...], recruits: tuple[int, ...], turns: int
    ) -> tuple[float, ...]:
        """The earnings of these sorted people with a recruit of each role in turn."""
        workers, others = self._split(people)
        found, terms = [], None
        for recruit, office, own in self._joining(turns, len(workers), others, recruits):
            if office.terms != terms:
                terms, theirs = office.terms, self._crew(turns, workers, office.terms)
            careers = theirs
            if own:
                at = bisect(workers, recruit)
                careers = (*theirs[:at], own, *theirs[at:])
            if office.leads:
                crew = (*workers[:at], recruit, *workers[at:]) if own else workers
                careers += self._leading(turns, office, crew, careers)
            found.append(earnings(turns, *careers, office.careers))
        return tuple(found)

    def _read_recruits(
        self, turns: int, workers: int, others: tuple[Person, ...], recruits: tuple[int, ...]
    ) -> tuple[tuple[Person, Office, Careers | None], ...]:
        """Each with the office that the team would then have, and a worker with her careers."""
        office = self._office(turns, workers + 1, others)
        people = [(role, 0, self.roles[role].face.kind not in HELPERS) for role in recruits]
        return tuple(
            (one, office, self._worker(turns, one, office.terms))
            if self._works[one[0]]
            else (one, self._office(turns, workers, others, one), None)
            for one in people
        )

    def _split(self, people: Iterable[Person]) -> tuple[tuple[Person, ...], tuple[Person, ...]]:
        """Those who take cubes, and the others."""
        workers, others = [], []
        for person in people:
            if self._works[person[0]]:
                workers.append(person)
            else:
                others.append(person)
        return tuple(workers), tuple(others)

    def _crew_careers(
        self, turns: int, workers: tuple[Person, ...], terms: Terms
    ) -> tuple[Careers, ...]:
        return tuple([self._worker(turns, one, terms) for one in workers])

    def _leading(
        self, turns: int, office: Office, workers: tuple[Person, ...], careers: tuple[Careers, ...]
    ) -> tuple[Careers, ...]:
        """The careers of those leads who have two workers to lead."""
        found: tuple[Careers, ...] = ()
        for lead in office.leads:
            roles, led = self._followers[lead[0]], []
            for at, worker in enumerate(workers):
                if worker[0] in roles:
                    led.append(careers[at])
            if len(led) > 1:
                found += (self._lead(turns, lead, *led),)
        return found

    def _read_office(
        self, turns: int, workers: int, people: tuple[Person, ...], *recruits: Person
    ) -> Office:
        helpers, office = [], {}
        for person in sorted(people + recruits):
            role = self.roles[person[0]]
            if role.face.kind not in HELPERS:
                office[role.face.kind] = person
            elif role.value > 0:
                helpers.append(role)
        # A second helper finds less to do than the first.
        helpers.sort(key=lambda one: -one.value)
        extra = sum(weights.HELPER * one.value / rank for rank, one in enumerate(helpers, 1))
        more = min(1, sum(one.cubes for one in helpers))
        terms = extra, more, "trainer" in office, "coach" in office
        leads = tuple(person for kind, person in office.items() if kind in LEADS)
        room = max(0, _MOST_WORKERS.get(self.settings.team, 4) - workers)
        careers = self._others(turns, room, office.get("recruiter"), office["manager"], terms)
        return Office(terms, leads, careers)

    def _worker_careers(self, turns: int, worker: Person, terms: Terms) -> Careers:
        role, cubes, busy = worker
        return careers_of(
            [self._career(role, cubes, reports + (not busy), not busy, terms)]
            for reports in report_counts(turns)
        )

    def _lead_careers(self, turns: int, person: Person, *led: Careers) -> Careers:
        """She leads for as long as two of these workers go on."""
        lead, idle = self.roles[person[0]], not person[2]
        found = []
        for index, reports in enumerate(report_counts(turns)):
            lengths = sorted(
                [0.0, 0.0, *(one[1] for each in led for one in each.by_reports[index])]
            )
            times = min(lengths[-2], reports + idle, 2 + lead.face.senior)
            found.append([(0.01, times * (weights.LED_TURN + lead.value))] if times else [])
        return careers_of(found)

    def _other_careers(
        self, turns: int, room: int, recruiter: Person | None, manager: Person, terms: Terms
    ) -> Careers:
        hiring = (self.roles[recruiter[0]], recruiter[2]) if recruiter else None
        found = []
        for reports in report_counts(turns):
            recruits = self._recruits(room, hiring, reports, terms) if reports else []
            times = min(reports + (not manager[2]), 3)
            found.append([*recruits, (times, times * self.roles[manager[0]].value)])
        return careers_of(found)

    def _recruits(
        self, room: int, recruiter: tuple[Role, bool] | None, reports: int, terms: Terms
    ) -> list[Career]:
        """Those who could still be found, each with the turn that it would take."""
        if self.junior is None:
            return []
        needed, points = self._career(self.junior, 0, reports, False, terms)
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


_economy = lru_cache(maxsize=32)(Economy)


def economy_of(cards: Cards, settings: Settings, test_value: float) -> Economy:
    team = settings.team if settings.team in _MOST_WORKERS else "any"
    habits = Habits(settings.tests, settings.budget, settings.trains, team)
    return _economy(cards, habits, test_value)
