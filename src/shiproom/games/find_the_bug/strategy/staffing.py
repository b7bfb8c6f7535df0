"""What a team would gain from each recruit, and from each lesson."""

from functools import cached_property, lru_cache
from operator import itemgetter

from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.cards import (
    COACHABLE,
    HELPERS,
    INTEGRATORS,
    LEADS,
    OFFICE,
    SPECIALISTS,
    TEAMS,
)
from shiproom.games.find_the_bug.rules import staff
from shiproom.games.find_the_bug.strategy import plans, weights
from shiproom.games.find_the_bug.strategy.careers import Terms, best_recruit, career, terms_of
from shiproom.games.find_the_bug.strategy.roles import MOST_LEAN, Role, Roles

Person = tuple[Role, int]
"""A member has a role, and holds some cubes."""
Offer = tuple[float, m.Recruit]

_OPENING = 45.0
"""The recruit that an opening calls for is worth this many cubes."""
_VALUE = itemgetter(0)


class Staffing:
    """`team` has the members who will stay after the next report."""

    def __init__(self, roles: Roles, turns: int, opening: str | None, *team: Person) -> None:
        self.roles, self.settings, self.cube = roles, roles.settings, roles.scale.cube
        self._turns, self._opening, self._team = turns, opening, team
        self._faces = faces = [role.face for role, _ in team]
        self._kinds = kinds = {face.kind: face for face in faces}
        self._workers = workers = [role for role, _ in team if role.works]
        surplus = sum([len(one.tests) - weights.TESTS_A_CUBE * len(one.develops) for one in faces])
        self.lean = lean = max(-MOST_LEAN, min(MOST_LEAN, round(surplus * weights.SURPLUS)))
        rate = sum([max(0, one.values[lean]) for one in workers]) / (len(workers) + 1) / self.cube
        # Rounded, it lets more teams share their careers.
        self.price = round(4 * (weights.TURN + weights.BUSY_TURN * rate)) / 4 * self.cube
        coaching = staff.cubes_to_coach(kinds.get("coach"))
        self.terms = terms_of(roles, lean, self.price, "trainer" in kinds, coaching)
        useful = max(0, turns - weights.LAG) if turns > 1 else 0
        self.slots = useful / (max(2, len(workers)) + weights.CYCLE)
        self.new_slots = useful / (max(2, len(workers) + 1) + weights.CYCLE)
        """With one more worker, each is idle less often."""

    def career(self, role: Role, cubes: int) -> float:
        if role.works:
            return career(self.terms, role, cubes, self.slots)
        lead, followers = role.face, 0
        for one in self._workers:
            if one.face.family == lead.family and one.face.kind not in INTEGRATORS:
                followers += lead.senior or not one.face.senior
        each = (followers > 1) * weights.LED * self.price + bool(followers) * role.values[self.lean]
        return max(0, min(self.slots, role.limit + 1 - cubes)) * max(0, each)

    def wish(self, role: Role, pupil: bool) -> float:
        if not role.allowed:
            return plans.NEVER
        if not plans.has_plans(self.settings):
            return 0
        return self.cube * plans.wish(self.settings, self._faces, self._turns, role.face, pupil)

    @cached_property
    def hires(self) -> list[Offer]:
        """They are those whom it can recruit by itself, the best first."""
        return self._offers(seniors=False)

    @cached_property
    def _senior_hires(self) -> list[Offer]:
        return self._offers(seniors=True)

    def by_recruiter(self, senior: bool, first: bool) -> list[Offer]:
        """A first junior may be followed by a second, and a first job makes her a senior."""
        more = 0.0
        if first and self.settings.team != "small":
            second = weights.HIRING * best_recruit(self.terms, self.new_slots, False)
            more = min(self.price, max(0, second - self.price))
        if first and not senior:
            more += weights.PROMOTION * self._senior_recruit(1)
        helpers = self.roles.scale.cards.helpers
        found = [(value + more, move) for value, move in self.hires if move.card not in helpers]
        return found + self._senior_hires if senior and first else found

    def _offers(self, seniors: bool) -> list[Offer]:
        found = []
        share = weights.HIRING * self.settings.hiring / 100
        for role in self.roles.every:
            kind = role.face.kind
            if (role.flipped or kind in SPECIALISTS) != seniors or kind in TEAMS:
                continue
            if not role.allowed or (kind in OFFICE and not self._has_a_desk_for(kind)):
                continue
            wish = _OPENING * self.cube if kind == self._opening else self.wish(role, False)
            value = share * self._recruit(role) + weights.RECRUITING * self.cube + wish
            found.append((value, m.Recruit(role.face.card, role.flipped)))
        return sorted(found, key=_VALUE, reverse=True)

    def _has_a_desk_for(self, kind: str) -> bool:
        """One of a kind is enough, and an opening without her is not to be mixed with one."""
        return kind not in self._kinds and (
            self._opening in (None, kind) or self.settings.favourite == kind
        )

    def _recruit(self, role: Role) -> float:
        kind, terms = role.face.kind, self.terms
        if role.works:
            return career(terms, role, 0, self.new_slots)
        if kind in LEADS:
            return self.career(role, 0)
        if kind in HELPERS:
            # A second helper finds less to do than the first.
            helpers = sum([one.kind in HELPERS for one in self._faces])
            jobs = self.slots * len(self._workers) / (1 + helpers)
            return weights.HELPER * role.values[self.lean] * jobs
        if kind == "recruiter":
            junior = best_recruit(terms, self.new_slots - 1, False)
            saved = min(self.price, max(0, junior - self.price))
            senior = self._senior_recruit(2 - role.flipped)
            return weights.SECOND_RECRUIT * saved + weights.SENIOR_RECRUIT * senior
        if kind == "coach":
            coached = self._with(terms.trainer, staff.cubes_to_coach(role.face))
            return weights.TEACHER * self._gain(coached)
        taught = self._with(True, terms.cubes_to_coach)
        without = max(self.price, best_recruit(terms, self.new_slots, False))
        later = max(0, best_recruit(taught, self.new_slots, False) - without)
        return weights.TEACHER * (self._gain(taught) + weights.LATER_PUPIL * later)

    def _senior_recruit(self, wait: int) -> float:
        return max(0, best_recruit(self.terms, self.new_slots - wait, True) - self.price)

    def _with(self, trainer: bool, cubes_to_coach: int) -> Terms:
        return terms_of(self.roles, self.lean, self.price, trainer, cubes_to_coach)

    def _gain(self, terms: Terms) -> float:
        """Gives what the present members would gain on these terms."""
        gain, slots = 0.0, self.slots
        for role, cubes in self._team:
            if role.face.kind in COACHABLE:
                gain += career(terms, role, cubes, slots) - career(self.terms, role, cubes, slots)
        return gain


staffing_of = lru_cache(maxsize=5_000)(Staffing)
