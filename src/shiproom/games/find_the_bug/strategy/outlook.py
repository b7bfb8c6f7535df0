"""One seat's reading of the table, for one decision."""

from shiproom.games.find_the_bug.board import PROJECTS
from shiproom.games.find_the_bug.cards import Box
from shiproom.games.find_the_bug.rules import chits
from shiproom.games.find_the_bug.strategy import weights
from shiproom.games.find_the_bug.strategy.prospects import INDEX, lens_of, prospect_of, with_chit
from shiproom.games.find_the_bug.strategy.scale import scale_of
from shiproom.games.find_the_bug.strategy.settings import Settings
from shiproom.games.find_the_bug.view import View

_MOST_TURNS = 14
_HORIZONS = (0, 1, 2, 4, 4, 4, *[8] * _MOST_TURNS)
"""Far ahead, a rough number of turns will do, and more positions look alike to the caches."""
_TURNS_TO_MEET = 4
_LEFT_UNDONE = 3


class Outlook:
    def __init__(self, view: View, settings: Settings) -> None:
        assert view.seat is not None
        self.cards, self.settings = view.cards, settings
        self.board = board = view.board
        self.seat = view.seat
        self.player = player = board.players[view.seat]
        self.scale = scale = scale_of(view.cards)
        self.turns = turns = self._turns_left(view.options.rounds)
        """It expects this many more turns after this one."""
        self.meeting_odds = turns / _TURNS_TO_MEET if turns < _TURNS_TO_MEET else 1.0
        self.hope = 1 + (scale.priority * weights.HOPE - 1) * self.meeting_odds
        """It hopes for this multiplier from a meeting that may yet be called."""
        self.rivalry = weights.RIVALRY * settings.rivalry / 100
        lens = lens_of(scale, settings.budget, _HORIZONS[turns], settings.caution)
        self.prospects = {
            place: prospect_of(lens, project)
            for place, project in enumerate(board.projects)
            if project.evaluation is None
        }
        self.own = own = [0] * PROJECTS
        """It holds this many cubes from each project."""
        self.stakes = stakes = [[0.0, 0.0, 0.0] for _ in own]
        """By project and box, these are its own cubes less a share of the others'."""
        share = self.rivalry / (len(board.players) - 1)
        for one in board.players:
            for member in one.team:
                if one is player:
                    for cube in member.cubes:
                        stakes[cube.project][INDEX[cube.box]] += 1
                        own[cube.project] += 1
                else:
                    for cube in member.cubes:
                        stakes[cube.project][INDEX[cube.box]] -= share
        self.held = [place for place in self.prospects if own[place]]

    def _turns_left(self, rounds: int) -> int:
        board = self.board
        if board.reason:
            return 0
        players = len(board.players)
        cubes = sorted([one.tasks.bit_count() for one in board.projects if one.evaluation is None])
        needed, work = players + 1 - PROJECTS + len(cubes), 0
        for left in cubes[:needed]:
            if left > _LEFT_UNDONE:
                work += left - _LEFT_UNDONE
        by_work = work / (weights.PACE * self.scale.hand) + weights.CLOSING * needed
        by_seats = board.spaces.count(()) / weights.REPORTS
        guess = min(by_work, by_seats) / players + max(0, weights.START - board.round)
        return max(0, min(int(guess + 0.5) or 1, _MOST_TURNS, rounds - board.round))

    def best_chit(self, box: Box) -> tuple[float, int | None]:
        """Gives the most that spending such a chit would gain, and where."""
        most, where = 0.0, None
        if box == "quality" or self.settings.budget:
            for place in self.held:
                if chits.is_target(self.board.projects[place], box):
                    change, stake = with_chit(self.prospects[place], box), self.stakes[place]
                    gain = stake[0] * change[0] + stake[1] * change[1] + stake[2] * change[2]
                    if gain > most:
                        most, where = gain, place
        return most * self.hope, where

    def towards_goals(self, place: int, cubes: int) -> float:
        """Gives what these cubes would add to its hopes of the goals that are still free."""
        total, own = 0.0, self.own
        for name, owner in self.board.goals.items():
            goal = self.cards.goals[name]
            if owner is None and place in goal.projects:
                held = [own[at] for at in goal.projects]
                covered, number = len(held) - held.count(0), sum(held)
                before = covered**3 * min(number, goal.cubes)
                after = (covered + (not own[place])) ** 3 * min(number + cubes, goal.cubes)
                total += goal.points * (after - before) / (len(held) ** 3 * goal.cubes)
        return weights.GOAL * total
