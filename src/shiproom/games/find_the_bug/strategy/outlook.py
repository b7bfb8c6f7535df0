"""What the bot expects its cubes to be worth in the end, and what a change would do to that."""

from functools import cached_property, lru_cache
from math import exp, sqrt

from msgspec import Struct
from msgspec.structs import replace

from shiproom.games.find_the_bug.board import PROJECTS
from shiproom.games.find_the_bug.cards import BOXES, Box, Cards
from shiproom.games.find_the_bug.forecast import Worth, mean_worth
from shiproom.games.find_the_bug.rules import chits
from shiproom.games.find_the_bug.rules.evaluation import Margins, margins
from shiproom.games.find_the_bug.state import Project
from shiproom.games.find_the_bug.strategy import weights
from shiproom.games.find_the_bug.strategy.settings import Settings
from shiproom.games.find_the_bug.view import View

INDEX: dict[Box, int] = {"time": 0, "cost": 1, "quality": 2}

Status = tuple[int, int, Margins]
"""A project's risk, tasks and margins: all that its worth depends on, whichever card it is."""


class Prospect(Struct, frozen=True, gc=False):
    """What an open project's cubes are worth."""

    status: Status
    now: Worth
    later: Worth
    with_chits: tuple[tuple[Box, Worth], ...]
    """Later, for each kind of chit that could be spent on it."""


class Outlook:
    """One seat's reading of the table, for one decision."""

    def __init__(self, view: View, settings: Settings) -> None:
        assert view.seat is not None
        self.cards, self.board, self.seat = view.cards, view.board, view.seat
        self.settings = settings
        self.player = view.board.players[view.seat]
        projects = self.board.projects
        self.open = [at for at in range(PROJECTS) if projects[at].evaluation is None]
        self.turns = self._turns_left(view.options.rounds)
        self.horizon = min(self.turns, 10)
        """The turns in which projects may get finished."""
        self.priority = 1 + weights.PRIORITY_A_TURN * min(4, self.turns)
        """The multiplier to hope for, from a meeting that may yet be called."""
        self.rivalry = 1 / (len(self.board.players) - 1)
        cards, horizon, heeds = self.cards, self.horizon, settings.budget
        self.prospects = {at: _prospect(cards, projects[at], horizon, heeds) for at in self.open}
        self._for_goals = bool(self.board.goals and self.turns)

    @cached_property
    def held(self) -> list[list[list[int]]]:
        """Cubes by seat, project and box."""
        found = []
        for player in self.board.players:
            held = [[0, 0, 0] for _ in range(PROJECTS)]
            for member in player.team:
                for cube in member.cubes:
                    held[cube.project][INDEX[cube.box]] += 1
            found.append(held)
        return found

    @cached_property
    def stakes(self) -> list[list[float]]:
        """By project and box: its own cubes, less a share of the others'."""
        stakes = [[0.0, 0.0, 0.0] for _ in range(PROJECTS)]
        for seat, player in enumerate(self.board.players):
            weight = 1.0 if seat == self.seat else -self.rivalry
            for member in player.team:
                for cube in member.cubes:
                    stakes[cube.project][INDEX[cube.box]] += weight
        return stakes

    @cached_property
    def _values(self) -> dict[int, float]:
        """What its stake in each open project will come to, as things stand."""
        values, stakes = {}, self.stakes
        for place, prospect in self.prospects.items():
            (time, cost, quality), worth = stakes[place], prospect.later
            values[place] = time * worth[0] + cost * worth[1] + quality * worth[2]
        return values

    @cached_property
    def best_chits(self) -> dict[Box, tuple[float, int | None]]:
        """For each kind of chit, the most that spending one would gain, and where."""
        best: dict[Box, tuple[float, int | None]] = dict.fromkeys(BOXES, (0, None))
        for place, prospect in self.prospects.items():
            for box, worth in prospect.with_chits:
                gain, (most, where) = self.gain(place, worth), best[box]
                if where is None or gain >= most:
                    best[box] = gain, place
        return best

    def _turns_left(self, rounds: int) -> int:
        """After this one."""
        board = self.board
        if board.reason:
            return 0
        players = len(board.players)
        needed = players + 1 - (PROJECTS - len(self.open))
        cubes = sorted([board.projects[at].tasks.bit_count() for at in self.open])
        work = sum([left - 2 for left in cubes[:needed] if left > 2])
        by_work = work / (weights.CUBES_A_TURN * players) + 2 * needed / players
        by_seats = board.spaces.count(()) / (weights.REPORTS_A_TURN * players)
        guess = round(min(by_work, by_seats)) + max(0, 5 - board.round)
        guess = min(guess, weights.USUAL_ROUNDS - board.round)
        # So far ahead, a rough figure will do, and more positions look alike to the caches.
        guess = min(12, guess - guess % 3) if guess > 9 else guess
        return min(rounds - board.round, max(2, guess))

    def later(self, project: Project) -> Worth:
        return _prospect(self.cards, project, self.horizon, self.settings.budget).later

    def gain(self, place: int, worth: Worth, won: float = 0, cubes: int = 0) -> float:
        """If the project came to this worth, and the bot won that much with some new cubes."""
        time, cost, quality = self.stakes[place]
        value = time * worth[0] + cost * worth[1] + quality * worth[2]
        gain = self.priority * (value - self._values[place] + won)
        if self._for_goals and cubes:
            gain += self._goals(place, cubes) - self._goals(place, 0)
        return gain

    @cached_property
    def _own(self) -> list[int]:
        """How many cubes it holds from each project."""
        places = [cube.project for cube in self.player.cubes()]
        return [places.count(place) for place in range(PROJECTS)]

    def _goals(self, place: int, more: int) -> float:
        total, own = 0.0, self._own
        for name, owner in self.board.goals.items():
            goal = self.cards.goals[name]
            if owner is None and place in goal.projects:
                held = [own[at] + more * (at == place) for at in goal.projects]
                covered = sum(map(bool, held)) / len(held)
                total += 0.7 * goal.points * covered**3 * min(1, sum(held) / goal.cubes)
        return total


@lru_cache(maxsize=5_000)
def _prospect(cards: Cards, project: Project, turns: int, chits_count: bool) -> Prospect:
    def status(one: Project) -> Status:
        seen = one if chits_count else replace(one, time=0, cost=0)
        return one.risk, one.tasks, margins(cards.budgets[one.budget], seen)

    with_chits = [
        (box, later_worth(cards, status(chits.with_chit(project, box)), turns, chits_count))
        for box in BOXES
        if chits.is_target(project, box)
    ]
    own = status(project)
    later = later_worth(cards, own, turns, chits_count)
    return Prospect(own, mean_worth(cards, *own), later, tuple(with_chits))


@lru_cache(maxsize=50_000)
def later_worth(cards: Cards, status: Status, turns: int, chits_count: bool) -> Worth:
    """Between the project as it stands and as finished, by how likely it is to get finished."""
    risk, tasks, within = status
    now, left = mean_worth(cards, risk, tasks, within), tasks.bit_count()
    if left < 2:
        return now
    done = _finished(*within, (left - 1) * chits_count, cards.risks[risk - 1].bonus)
    likely = exp(-left * (weights.UNFINISHED + 0.25 / (turns + 0.3)))
    if sum(done) < sum(now):
        likely /= 2
    return (
        now[0] + likely * (done[0] - now[0]),
        now[1] + likely * (done[1] - now[1]),
        now[2] + likely * (done[2] - now[2]),
    )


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
