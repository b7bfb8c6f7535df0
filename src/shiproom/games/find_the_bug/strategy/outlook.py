"""What the bot expects its cubes to be worth in the end, and what a change would do to that."""

from functools import lru_cache
from math import exp, sqrt

from msgspec.structs import replace

from shiproom.games.find_the_bug.board import PROJECTS, TEST_BOXES
from shiproom.games.find_the_bug.cards import Box, Cards
from shiproom.games.find_the_bug.forecast import Worth, forecast
from shiproom.games.find_the_bug.state import Project
from shiproom.games.find_the_bug.strategy import weights
from shiproom.games.find_the_bug.strategy.settings import Settings
from shiproom.games.find_the_bug.view import View

INDEX: dict[Box, int] = {"time": 0, "cost": 1, "quality": 2}


class Outlook:
    """One seat's reading of the table, for one decision."""

    def __init__(self, view: View, settings: Settings) -> None:
        assert view.seat is not None
        self.cards, self.board, self.seat = view.cards, view.board, view.seat
        self.settings = settings
        self.player = view.board.players[view.seat]
        self.open = [at for at, one in enumerate(self.board.projects) if one.evaluation is None]
        self.turns = self._turns_left(view.options.rounds)
        self.priority = 1 + weights.PRIORITY_A_TURN * min(4, self.turns)
        """The multiplier to hope for, from a meeting that may yet be called."""
        self.rivalry = 1 / (len(self.board.players) - 1)
        self.held = [[[0, 0, 0] for _ in self.board.players] for _ in range(PROJECTS)]
        """Cubes by project, seat and box."""
        self.stakes = [[0.0, 0.0, 0.0] for _ in range(PROJECTS)]
        """Its own cubes, less a share of the others'."""
        for seat, player in enumerate(self.board.players):
            weight = 1 if seat == self.seat else -self.rivalry
            for member in player.team:
                for cube in member.cubes:
                    box = INDEX[cube.box]
                    self.held[cube.project][seat][box] += 1
                    self.stakes[cube.project][box] += weight
        self._values: dict[int, float] = {}

    def _turns_left(self, rounds: int) -> int:
        """After this one."""
        board = self.board
        if board.reason:
            return 0
        players = len(board.players)
        needed = players + 1 - (PROJECTS - len(self.open))
        work = sorted(max(0, board.projects[at].tasks.bit_count() - 2) for at in self.open)
        by_work = sum(work[:needed]) / (weights.CUBES_A_TURN * players) + 2 * needed / players
        by_seats = board.spaces.count(()) / (weights.REPORTS_A_TURN * players)
        guess = round(min(by_work, by_seats)) + max(0, 5 - board.round)
        guess = min(guess, weights.USUAL_ROUNDS - board.round)
        # So far ahead, a rough figure will do, and more positions look alike to the caches.
        guess = min(12, guess - guess % 3) if guess > 9 else guess
        return min(rounds - board.round, max(2, guess))

    def now(self, project: Project) -> Worth:
        return forecast(self.cards, self._as_seen(project)).worth

    def later(self, project: Project) -> Worth:
        return _later(self.cards, self._as_seen(project), min(self.turns, 10), self.settings.budget)

    def _as_seen(self, project: Project) -> Project:
        return project if self.settings.budget else replace(project, time=0, cost=0)

    def gain(
        self, place: int, after: Project, boxes: tuple[Box, ...] = (), spare: int = 0
    ) -> float:
        """If the project became `after`, for cubes in all but the `spare` worst of `boxes`."""
        if place not in self._values:
            self._values[place] = self._value(place, self.later(self.board.projects[place]))
        worth = self.later(after)
        new = [worth[INDEX[box]] for box in boxes]
        won = sum(sorted(new)[spare:] if spare else new)
        gain = self.priority * (self._value(place, worth) - self._values[place] + won)
        if boxes and self.board.goals and self.turns:
            gain += self._goals(place, len(boxes) - spare) - self._goals(place, 0)
        return gain

    def _value(self, place: int, worth: Worth) -> float:
        time, cost, quality = self.stakes[place]
        return time * worth[0] + cost * worth[1] + quality * worth[2]

    def _goals(self, place: int, more: int) -> float:
        total = 0.0
        for name, owner in self.board.goals.items():
            goal = self.cards.goals[name]
            if owner is None and place in goal.projects:
                held = [
                    sum(self.held[at][self.seat]) + more * (at == place) for at in goal.projects
                ]
                covered = sum(map(bool, held)) / len(held)
                total += 0.7 * goal.points * covered**3 * min(1, sum(held) / goal.cubes)
        return total


@lru_cache(maxsize=100_000)
def _later(cards: Cards, project: Project, turns: int, chits_count: bool) -> Worth:
    """Between the project as it stands and as finished, by how likely it is to get finished."""
    now, left = forecast(cards, project).worth, project.tasks.bit_count()
    if left < 2:
        return now
    budget = cards.budgets[project.budget]
    done = _finished(
        budget.time - project.time,
        budget.cost - project.cost,
        TEST_BOXES + project.quality - budget.quality,
        (left - 1) * chits_count,
        cards.risks[project.risk - 1].bonus,
    )
    likely = exp(-left * (weights.UNFINISHED + 0.25 / (turns + 0.3)))
    if sum(done) < sum(now):
        likely /= 2
    time, cost, quality = (a + likely * (b - a) for a, b in zip(now, done, strict=True))
    return time, cost, quality


@lru_cache(maxsize=50_000)
def _finished(time: int, cost: int, quality: int, cubes: int, bonus: int) -> Worth:
    """The scoring in fractions, over a spread of the chits that the remaining cubes will add."""
    each, best = cubes * weights.CHITS_A_CUBE / 2, quality - 0.5
    gain, spread = max(0, best / 2 + 0.25), sqrt(each)
    worth = [0.0, 0.0, 0.0]
    for tilt in (-spread, 0, spread):
        results = time - each + tilt + gain, cost - each - tilt + gain, best
        change = bonus + 2 * sum(min(0, result) for result in results)
        for box, result in enumerate(results):
            worth[box] += min(1, max(0, result)) * max(0, max(1, result) + change) / 3
    return worth[0], worth[1], worth[2]
