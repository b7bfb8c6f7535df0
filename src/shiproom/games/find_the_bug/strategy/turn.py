"""Every activity that the bot could choose, valued by its gain now and for its team afterwards."""

from collections.abc import Sequence
from random import Random

from shiproom.engine.play import Move
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.cards import BOXES, Face
from shiproom.games.find_the_bug.rules import report, staff
from shiproom.games.find_the_bug.state import Member
from shiproom.games.find_the_bug.strategy import plans, weights, work
from shiproom.games.find_the_bug.strategy.careers import career
from shiproom.games.find_the_bug.strategy.outlook import Outlook
from shiproom.games.find_the_bug.strategy.roles import Role, roles_of
from shiproom.games.find_the_bug.strategy.staffing import staffing_of
from shiproom.games.find_the_bug.strategy.steering import Steering

Course = tuple[float, tuple[Move, ...]]
"""It has a value, and the moves that lead to it."""
Choice = tuple[float, Move]

_CUBES_TO_COACH = staff.cubes_to_coach(None)


class Turn:
    def __init__(self, outlook: Outlook, rng: Random) -> None:
        self.outlook, self.cards, self.settings = outlook, outlook.cards, outlook.settings
        self.roles = roles = roles_of(outlook.cards, outlook.settings)
        self._resting: list[Role] = []
        members, team = outlook.player.team, []
        for one in members:
            role, cubes = roles.of[one.card][one.flipped], len(one.cubes)
            if cubes <= role.limit:
                # More cubes open no further lesson, so more teams look alike to the cache.
                team.append((role, min(cubes, _CUBES_TO_COACH) if role.works else 0))
                if one.busy:
                    self._resting.append(role)
        turns, alone = outlook.turns, len(members) == 1
        opening = plans.opening(self.settings, outlook.board.round, alone, turns, rng)
        self.staffing = staffing_of(roles, turns, opening, *team)

    def first_moves(self, moves: Sequence[Move]) -> list[Choice]:
        """Gives the value of each good course, and which of these moves it begins with."""
        found: list[Choice] = []
        for move in moves:
            if type(move) is m.Pick:
                for value, _ in self.with_member(self.outlook.player.member(move.member)):
                    found.append((value, move))
            elif type(move) is m.Report:
                found.append((self._report(), move))
        if self.outlook.turns:
            least = max([value for value, _ in found], default=plans.NEVER) - self.settings.noise
            for offer in self.staffing.hires:
                if offer[0] < least:
                    break
                if offer[1] in moves:
                    found.append(offer)
                    least = max(least, offer[0] - self.settings.noise)
        return found

    def picks(self, moves: Sequence[Move]) -> list[Choice]:
        """Values the members of the drafted start, who can work at once."""
        terms, slots = self.staffing.terms, self.staffing.new_slots + 1
        return [
            (career(terms, self.roles.of[move.card][0], 0, slots), move)
            for move in moves
            if isinstance(move, m.Recruit)
        ]

    def with_member(self, member: Member) -> list[Course]:
        role, board = self.roles.of[member.card][member.flipped], self.outlook.board
        face = role.face
        found: list[Course]
        if face.kind == "manager":
            found = self._manage(member)
        elif face.kind == "recruiter":
            offers = self.staffing.by_recruiter(
                face.senior, not (board.draft and board.draft.begun)
            )
            found = [(value, (move,)) for value, move in offers if board.supply[move.card]]
        elif face.kind in ("trainer", "coach"):
            found = [
                (value, (pick, *steps))
                for pick in staff.pupils(self.cards, board, face)
                if isinstance(pick, m.Pick)
                for value, steps in self._lessons(self.outlook.player.member(pick.member), face)
            ]
        else:
            found = self._work(member, role) + self._lessons(member, None)
        if face.kind == self.settings.favourite:
            return [(value + self.staffing.cube, steps) for value, steps in found]
        return found

    def _work(self, member: Member, role: Role) -> list[Course]:
        if not (best := work.best_work(self.outlook, self.roles, member, role)):
            return []
        (gain, taken, steps), staffing, cubes = best, self.staffing, len(member.cubes)
        if self.settings.team == "plain":
            # A beginner never leaves anybody idle.
            gain = max(gain, 2 * staffing.price)
        value = weights.WORK * gain
        if role.works:
            wear = staffing.career(role, cubes + taken) - staffing.career(role, cubes)
            value += weights.WEAR * wear
        return [(value, steps)]

    def _lessons(self, pupil: Member, by: Face | None) -> list[Course]:
        found: list[Course] = []
        if not self.settings.trains:
            return found
        outlook, staffing, of = self.outlook, self.staffing, self.roles.of
        role, cubes = of[pupil.card][pupil.flipped], len(pupil.cubes)
        for move in staff.lessons(self.cards, outlook.board, pupil, by):
            gain = -staffing.career(role, cubes)
            if isinstance(move, m.Train):
                into, eager = of[move.into][move.into == pupil.card], weights.SELF_TAUGHT
                gain += staffing.career(into, cubes)
                if by and outlook.turns and role.works:
                    # She stays idle, so she works as a senior before the next report.
                    lean, price, eager = staffing.lean, staffing.price, weights.TAUGHT
                    gain += max(price, into.values[lean]) - max(price, role.values[lean])
            else:
                assert isinstance(move, m.Coach)
                partner = outlook.player.member(move.partner)
                into, eager, theirs = of[move.team][0], weights.COACHED, len(partner.cubes)
                gain += staffing.career(into, cubes + theirs)
                gain -= staffing.career(of[partner.card][partner.flipped], theirs)
            gain *= weights.TRAINING * self.settings.training / 100
            found.append((gain + eager * staffing.cube + staffing.wish(into, True), (move,)))
        return found

    def _manage(self, manager: Member) -> list[Course]:
        """Only one chit can be spent in a turn, and the best places for them get used up."""
        outlook, settings = self.outlook, self.settings
        if settings.avoid == "manager" or settings.team == "plain":
            return []
        own, least = outlook.player.chits, weights.LEAST_CHIT * self.staffing.cube
        held = own.time + own.cost + own.quality
        boxes = BOXES if settings.budget else BOXES[-1:]
        gains = sorted(
            [(max(least, outlook.best_chit(box)[0]), box) for box in boxes], reverse=True
        )
        usable = gains[: max(0, min(outlook.turns - held, len(BOXES) if manager.flipped else 1))]
        value = sum([gain for gain, _ in usable]) / (1 + held / 3)
        move = m.TakeChits(BOXES if manager.flipped else (gains[0][1],))
        return [(value * weights.MANAGING * settings.managing / 100, (move,))]

    def _report(self) -> float:
        outlook, staffing = self.outlook, self.staffing
        can_sit = outlook.player.discs < sum(outlook.own)
        value = 0.0
        for name, owner in outlook.board.goals.items():
            if owner is None and report.meets(outlook.player, goal := self.cards.goals[name]):
                value += goal.points / 2 if outlook.turns else goal.points
        meeting = Steering(outlook).within_reach(can_sit) if outlook.held else 0.0
        if not outlook.turns:
            return value + can_sit + meeting
        rested, price = 0.0, staffing.price
        for role in self._resting:
            rested += max(0, role.values[staffing.lean]) if role.works else price / 2
        value += weights.REST * min(price, rested) + weights.SEAT * staffing.cube * can_sit
        return value * self.settings.reporting / 100 + weights.MEETING * meeting
