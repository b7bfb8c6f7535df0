"""Every activity that the bot could choose, valued by its gain now and its team afterwards."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from random import Random

from shiproom.engine.play import Move
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.cards import (
    COACHABLE,
    HELPERS,
    LEADS,
    OFFICE,
    SPECIALISTS,
    TEAMS,
    Box,
    Cards,
    Face,
)
from shiproom.games.find_the_bug.rules import chits, report, staff
from shiproom.games.find_the_bug.state import Member
from shiproom.games.find_the_bug.strategy import weights, work
from shiproom.games.find_the_bug.strategy.economy import Person, economy_of
from shiproom.games.find_the_bug.strategy.outlook import Outlook
from shiproom.games.find_the_bug.strategy.steering import Steering

Course = tuple[float, tuple[Move, ...]]
"""A value, and the moves that lead to it."""
Changes = dict[int, Person | None]
"""What becomes of some members. None for one who leaves."""

_PLAN = 25.0
"""How strongly a team plan or a favourite overrules the bot's own judgement."""
_EARLY = 9
"""With this many turns left, a team is still being built."""
_NEW = -1
_WANT_A_TEAM = TEAMS | {"coach"}


class Turn:
    def __init__(self, outlook: Outlook, rng: Random) -> None:
        self.outlook, self.cards, self.settings = outlook, outlook.cards, outlook.settings
        self.economy = economy_of(self.cards, self.settings, self._test_value(rng))
        self.faces: list[Face] = []
        self.people: dict[int, Person] = {}
        self._kinds: set[str] = set()
        numbers, roles = self.economy.numbers, self.economy.roles
        for one in outlook.player.team:
            number = numbers[one.card] + one.flipped
            face = roles[number].face
            self.faces.append(face)
            self.people[one.id] = number, 0 if face.limit is None else len(one.cubes), one.busy
            self._kinds.add(face.kind)
        self._offices = self._kinds & OFFICE
        self._has_plans = self.settings.team != "any" or self.settings.favourite != "none"

    def _test_value(self, rng: Random) -> float:
        """A project has two test cubes for each development cube. The scarcer skill pays better."""
        leanings, players = _leanings(self.cards), self.outlook.board.players
        surplus = sum([leanings[one.card][one.flipped] for each in players for one in each.team])
        # Without noise, bots would all open alike, and each seat would have its fixed trade.
        surplus += rng.uniform(-4, 4) * min(2, self.settings.noise)
        return 1.2 if surplus < -2 else 0.8 if surplus > 2 else 1.0

    def then(self, changes: Changes) -> float:
        return self.economy.earnings(self._team(changes), self.outlook.turns)

    def _team(self, changes: Changes) -> Iterable[Person]:
        return filter(None, (self.people | changes).values())

    def first_moves(self, moves: Sequence[Move]) -> list[tuple[float, Move]]:
        """The value of each course, and which of these moves it begins with."""
        found: list[tuple[float, Move]] = []
        offers = [move for move in moves if type(move) is m.Recruit] if self.outlook.turns else []
        hired = iter(self._with_each(offers, {}))
        for move in moves:
            if type(move) is m.Recruit and offers:
                found.append((next(hired) + self._wish(move.card) - weights.RECRUITING, move))
            elif type(move) is m.Pick:
                for value, _ in self.with_member(self.outlook.player.member(move.member)):
                    found.append((value, move))
            elif type(move) is m.Report:
                found.append((self._report(), move))
        return found

    def with_member(self, member: Member) -> Iterator[Course]:
        board, face = self.outlook.board, member.face(self.cards)
        used: Changes = (
            {member.id: (self.economy.numbers[member.card] + 1, 0, True)}
            if face.limit is None
            else {}
        )
        eager = _PLAN / (1 if face.kind in LEADS else 5) * (face.kind == self.settings.favourite)
        if face.kind == "manager":
            afterwards = self.then(used)
            for move in chits.manager_moves(member):
                assert isinstance(move, m.TakeChits)
                yield afterwards + self._chits(move.boxes) + eager, (move,)
        elif face.kind == "recruiter":
            begun = bool(board.draft and board.draft.begun)
            offers = staff.market(self.cards).by_recruiter(board, face.senior and not begun)
            for move, value in zip(offers, self._by_recruiter(offers, used, begun), strict=True):
                yield value + self._wish(move.card) + eager, (move,)
        elif face.kind in ("trainer", "coach"):
            for pick in staff.pupils(self.cards, board, face):
                assert isinstance(pick, m.Pick)
                for value, steps in self.lessons(
                    self.outlook.player.member(pick.member), member, used
                ):
                    yield value + eager, (pick, *steps)
        else:
            for one in work.ways_to_work(self.outlook, member):
                busy: Changes = {
                    who: (self.people[who][0], self.people[who][1] + cubes, True)
                    for who, cubes in one.cubes.items()
                }
                yield (
                    one.gain * weights.WORK
                    + weights.EAGERNESS * bool(self.outlook.turns)
                    + self.then(busy)
                    + eager,
                    one.steps,
                )
            yield from self.lessons(member, None, {})

    def lessons(self, pupil: Member, by: Member | None, used: Changes) -> Iterator[Course]:
        if not self.settings.trains:
            return
        numbers, cubes = self.economy.numbers, len(pupil.cubes)
        face = by.face(self.cards) if by else None
        for move in staff.lessons(self.cards, self.outlook.board, pupil, face):
            changes = dict(used)
            if isinstance(move, m.Train):
                card = move.into
                changes[pupil.id] = numbers[card] + (card == pupil.card), cubes, by is None
            else:
                assert isinstance(move, m.Coach)
                card = move.team
                changes[pupil.id] = numbers[card], cubes + self.people[move.partner][1], True
                changes[move.partner] = None
            yield self.then(changes) + self._wish(card, pupil), (move,)

    def _with_each(self, moves: list[m.Recruit], changes: Changes) -> tuple[float, ...]:
        if not moves:
            return ()
        numbers = self.economy.numbers
        recruits = [numbers[one.card] + one.flipped for one in moves]
        team = tuple(sorted(self._team(changes)))
        return self.economy.with_each(team, tuple(recruits), self.outlook.turns)

    def _by_recruiter(self, moves: list[m.Recruit], used: Changes, begun: bool) -> list[float]:
        """A junior who is the first recruit may be followed by a second."""
        values, second = list(self._with_each(moves, used)), self.economy.junior
        if not begun and second is not None:
            members = self.cards.members
            firsts = [
                at
                for at, move in enumerate(moves)
                if not move.flipped and members[move.card].kind not in SPECIALISTS
            ]
            both = self._with_each([moves[at] for at in firsts], {**used, _NEW: (second, 0, True)})
            for at, value in zip(firsts, both, strict=True):
                if value > values[at]:
                    values[at] = value
        return values

    def _report(self) -> float:
        outlook, roles = self.outlook, self.economy.roles
        rested: Changes = {
            who: (role, cubes, False) if cubes <= roles[role].limit else None
            for who, (role, cubes, _) in self.people.items()
        }
        can_sit = report.may_add_disc(outlook.player)
        seat = can_sit * 1.0
        if outlook.turns:
            seat = seat * weights.SEAT - weights.DELAY
        goals = 0.0
        for name, owner in outlook.board.goals.items():
            if owner is None and report.meets(outlook.player, goal := self.cards.goals[name]):
                goals += goal.points / 2
        meeting = weights.MEETING * Steering(outlook).within_reach(can_sit)
        return self.then(rested) + seat + goals + meeting

    def _chits(self, boxes: tuple[Box, ...]) -> float:
        """Only one can be spent in a turn, and the best places for them get used up."""
        own, best = self.outlook.player.chits, self.outlook.best_chits
        held = own.time + own.cost + own.quality
        gains = sorted([max(2.0, best[box][0]) for box in boxes], reverse=True)
        return 0.8 * sum(gains[: max(0, self.outlook.turns - held)]) / (1 + held / 3)

    def _wish(self, card: str, pupil: Member | None = None) -> float:
        """What the settings add to the value of getting this card, or take from it."""
        if not self._has_plans:
            return -_PLAN if self.cards.members[card].kind in self._offices else 0
        face, settings = self.cards.members[card].faces[0], self.settings
        turns, lacking = self.outlook.turns, face.kind not in self._kinds
        if settings.favourite == face.kind and lacking and turns >= _EARLY:
            return 2 * _PLAN
        if face.kind in self._offices:
            return -_PLAN
        if settings.favourite in self._kinds and not pupil and turns >= _EARLY:
            led = [
                one.family for one in self.faces if one.kind == settings.favourite and one.credit
            ]
            juniors = sum(one.kind in led and not one.senior for one in self.faces)
            if face.kind in led and juniors < 2:
                return _PLAN
        if settings.team == "any" and settings.favourite not in _WANT_A_TEAM:
            return 0
        works = bool(face.develops or face.tests) and face.kind not in HELPERS
        if settings.team == "small":
            return -9 * _PLAN * (works and not pupil and self._staying() > 1)
        if settings.team == "large":
            return _PLAN * (works and not pupil and turns >= _EARLY and self._staying() < 4)
        return self._wish_for_a_team(face, pupil) if turns > 2 else 0

    def _wish_for_a_team(self, face: Face, pupil: Member | None) -> float:
        """A coach, a developer and a tester, and then the team."""
        if self._kinds & TEAMS:
            return 0
        if face.kind in TEAMS:
            return 3 * _PLAN * (self.settings.favourite not in TEAMS - {face.kind})
        if pupil:
            return -_PLAN
        families = {one.family for one in self.faces if one.kind in COACHABLE}
        if face.kind == "coach":
            return _PLAN * (len(families) == 2)
        if face.kind in ("developer", "tester") and face.family not in families:
            return _PLAN * len(face.develops + face.tests)
        return -_PLAN * (face.kind == "trainer")

    def _staying(self) -> int:
        """The members who take cubes, and will not leave at the next report."""
        roles = self.economy.roles
        return sum(
            roles[role].face.kind not in HELPERS
            and roles[role].cubes > 0
            and cubes <= roles[role].limit
            for role, cubes, _ in self.people.values()
        )


@lru_cache(maxsize=16)
def _leanings(cards: Cards) -> dict[str, list[float]]:
    """For each side of each card, the tests that it can do beyond those that it gives rise to."""
    return {
        card.id: [len(face.tests) - 1.7 * len(face.develops) for face in card.faces]
        for card in cards.members.values()
    }
