"""Seats, meetings and votes, each by what the bot's own cubes stand to gain over the others'."""

from functools import cached_property, lru_cache
from math import exp

from shiproom.games.find_the_bug.board import AROUND, PROJECTS, SPACES
from shiproom.games.find_the_bug.forecast import Worth
from shiproom.games.find_the_bug.strategy import weights
from shiproom.games.find_the_bug.strategy.outlook import Outlook
from shiproom.games.find_the_bug.strategy.prospects import INDEX

_MOST_SWAY = 0.7
_FURTHEST_BEHIND = -10.0


class Steering:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.board, settings = outlook, outlook.board, outlook.settings
        patience = weights.PATIENCE * settings.patience / 100
        self._wait = wait = 1 + (outlook.scale.priority * patience - 1) * outlook.meeting_odds
        """It expects this multiplier if it waits for another meeting."""
        self.ripe: dict[int, tuple[float, float, float, float]] = {}
        """For each project that it could present: its stake by box now, and in all if it waits."""
        for place in outlook.held:
            prospect = outlook.prospects[place]
            now = prospect.now
            if any(now) and prospect.tested >= settings.least_tests:
                (time, cost, quality), later = outlook.stakes[place], prospect.later
                waiting = wait * (time * later[0] + cost * later[1] + quality * later[2])
                self.ripe[place] = time * now[0], cost * now[1], quality * now[2], waiting

    def _priorities(self, group: int) -> Worth:
        outlook = self.outlook
        if outlook.settings.steering == "blind":
            return (outlook.scale.priority,) * 3
        found = outlook.cards.steering[self.board.groups[group].card].priorities
        return found.time, found.cost, found.quality

    def _promise(self, group: int, discs: tuple[int, ...]) -> float:
        """Guesses at the best meeting here, without working out how the others would vote."""
        best, (by_time, by_cost, by_quality) = 0.0, self._priorities(group)
        for time, cost, quality, waiting in self.ripe.values():
            gain = time * by_time + cost * by_cost + quality * by_quality - waiting
            if gain > best:
                best = gain
        discs += self.board.groups[group].discs
        return best if 2 * discs.count(self.outlook.seat) >= len(discs) else best * weights.UNSURE

    def within_reach(self, can_sit: bool) -> float:
        """Gives the best meeting that a report in this turn could lead to."""
        if not self.ripe:
            return 0.0
        best, seat, groups = 0.0, self.outlook.seat, self.board.groups
        spare = can_sit and self.outlook.settings.steering != "random"
        for group, (empty, discs) in enumerate(_seating(*self.board.spaces)):
            if empty < 2 and (spare if empty else seat in discs) and not groups[group].closed:
                best = max(best, self._promise(group, discs + (seat,) * empty))
        return best

    def seats(self) -> list[float]:
        """Gives each space a value: for a meeting at once, and for those to come."""
        outlook, seat, board = self.outlook, self.outlook.seat, self.board
        assured, (time, cost, quality) = self.within_reach(False), self._at_stake()
        usual = (time + cost + quality) * outlook.scale.priority * weights.USUAL_GROUP
        now, later = [0.0] * len(AROUND), [0.0] * len(AROUND)
        for group, (empty, discs) in enumerate(_seating(*board.spaces)):
            if board.groups[group].closed:
                continue
            if empty < 2 and self.ripe:
                gain = self._promise(group, (*discs, seat)) - assured
                now[group] = weights.FILLING * max(0, gain)
            if outlook.turns:
                by_time, by_cost, by_quality = self._priorities(group)
                liking = time * by_time + cost * by_cost + quality * by_quality - usual
                sway = (weights.OWN_DISC * discs.count(seat) + 1) / len(AROUND[group])
                later[group] = liking * min(sway, _MOST_SWAY) * weights.BY_EMPTY_SPACES[empty]
        return [(now[a] if now[a] > now[b] else now[b]) + later[a] + later[b] for a, b in SPACES]

    def _at_stake(self) -> list[float]:
        """By box, this is what it has to present, with what its team will add."""
        outlook, found = self.outlook, [0.0, 0.0, 0.0]
        for place in outlook.held:
            stake, later = outlook.stakes[place], outlook.prospects[place].later
            time, cost, quality = stake[0] * later[0], stake[1] * later[1], stake[2] * later[2]
            if time + cost + quality > 0:
                found = [found[0] + time, found[1] + cost, found[2] + quality]
        each = weights.CUBE_TO_COME * outlook.scale.cube / (outlook.scale.priority or 1)
        for member in outlook.player.team:
            face = member.face(outlook.cards)
            for box in face.develops + face.tests:
                found[INDEX[box]] += each
        return found

    @cached_property
    def _standings(self) -> tuple[list[list[list[int]]], list[float]]:
        """Gives the cubes by seat, project and box, and each seat's chance of winning."""
        prospects, held, totals = self.outlook.prospects, [], []
        for player in self.board.players:
            cubes, hoped = [[0, 0, 0] for _ in range(PROJECTS)], 0.0
            for member in player.team:
                for cube in member.cubes:
                    if cube.project in prospects:
                        cubes[cube.project][box := INDEX[cube.box]] += 1
                        hoped += prospects[cube.project].later[box]
            held.append(cubes)
            totals.append(player.points + player.discs + self._wait * hoped)
        most, steepness = max(totals), weights.LEAD / self.outlook.scale.cube
        odds = [exp(max(_FURTHEST_BEHIND, (total - most) * steepness)) for total in totals]
        whole = sum(odds)
        return held, [one / whole for one in odds]

    def interests(self, group: int, place: int) -> list[float]:
        """Gives each seat what a go now would add to its lead, as against waiting.

        A gain hurts most when it goes to the leader. Every closed project also brings the end
        nearer, which suits only those who are ahead.
        """
        outlook, (held, chances), priorities = (
            self.outlook,
            self._standings,
            self._priorities(group),
        )
        now, later = outlook.prospects[place].now, outlook.prospects[place].later
        time, cost, quality = [now[at] * priorities[at] - later[at] * self._wait for at in range(3)]
        gains = [
            cubes[place][0] * time + cubes[place][1] * cost + cubes[place][2] * quality
            for cubes in held
        ]
        seats = list(zip(gains, chances, strict=True))
        threat = sum([gain * chance for gain, chance in seats])
        hurry = weights.HURRY * outlook.scale.cube * bool(outlook.turns)
        return [
            gain
            - outlook.rivalry * (threat - gain * chance) / (1 - chance)
            + hurry * (chance * len(seats) - 1)
            for gain, chance in seats
        ]

    def meeting(self, group: int, place: int) -> float:
        """Gives the gain from calling it, if the others vote in their own interest too."""
        seat, interests = self.outlook.seat, self.interests(group, place)
        discs = self.board.discs_at(group)
        lead = sum([1 if one == seat or interests[one] > 0 else -1 for one in discs])
        # A no costs nothing, and somebody may see it differently.
        return interests[seat] * (1 if lead >= 0 or interests[seat] < 0 else weights.LONG_SHOT)

    def vote(self, group: int, place: int) -> float:
        """Gives what a go is worth, beside a no-go."""
        outlook = self.outlook
        return self.interests(group, place)[outlook.seat] - weights.WARINESS * outlook.scale.cube


@lru_cache(maxsize=200)
def _seating(*spaces: tuple[int, ...]) -> list[tuple[int, tuple[int, ...]]]:
    """Gives each group its number of empty spaces, and the discs on the others."""
    empty = [0] * len(AROUND)
    discs: list[tuple[int, ...]] = [()] * len(AROUND)
    for (first, second), there in zip(SPACES, spaces, strict=True):
        if there:
            discs[first] += there
            discs[second] += there
        else:
            empty[first] += 1
            empty[second] += 1
    return list(zip(empty, discs, strict=True))
