"""Seats, meetings and votes, each by what the bot's own cubes stand to gain over the others'."""

from functools import cached_property
from operator import mul

from shiproom.games.find_the_bug.board import AROUND, SPACES
from shiproom.games.find_the_bug.rules import report
from shiproom.games.find_the_bug.strategy import weights
from shiproom.games.find_the_bug.strategy.outlook import Outlook


class Steering:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.board = outlook, outlook.board

    @cached_property
    def projects(self) -> list[int]:
        return report.projects_to_call(self.board, self.outlook.seat)

    @cached_property
    def _hurry(self) -> list[float]:
        """Every closed project brings the end nearer, which suits the leader and nobody else."""
        outlook, totals = self.outlook, []
        for player, held in zip(self.board.players, outlook.held, strict=True):
            total = float(player.points + player.discs)
            for place, prospect in outlook.prospects.items():
                time, cost, quality = held[place]
                if time or cost or quality:
                    now = prospect.now
                    total += outlook.priority * (time * now[0] + cost * now[1] + quality * now[2])
            totals.append(total)
        hurry = weights.HURRY * bool(outlook.turns)
        most = max(totals)
        return [hurry if total == most > 0 else -hurry * outlook.rivalry for total in totals]

    def interests(self, group: int, place: int) -> list[float]:
        """For each seat, what a go now would add to its lead, as against waiting."""
        outlook = self.outlook
        priorities = outlook.cards.steering[self.board.groups[group].card].priorities
        now, later = outlook.prospects[place].now, outlook.prospects[place].later
        time = now[0] * priorities.time - later[0] * outlook.priority
        cost = now[1] * priorities.cost - later[1] * outlook.priority
        quality = now[2] * priorities.quality - later[2] * outlook.priority
        gains = []
        for held in outlook.held:
            cubes = held[place]
            gains.append(cubes[0] * time + cubes[1] * cost + cubes[2] * quality)
        total = sum(gains)
        return [
            gain - outlook.rivalry * (total - gain) + hurry
            for gain, hurry in zip(gains, self._hurry, strict=True)
        ]

    def meeting(self, group: int, place: int, more_discs: int = 0) -> float:
        """The gain from calling it, if the others vote in their own interest too."""
        seat, interests = self.outlook.seat, self.interests(group, place)
        if interests[seat] < 0:
            return interests[seat]
        discs = self.board.discs_at(group) + [seat] * more_discs
        lead = sum([1 if one == seat or interests[one] > 0 else -1 for one in discs])
        # A no costs nothing, and somebody may see it differently.
        return interests[seat] if lead >= 0 else interests[seat] / 10

    def best_meeting(self, group: int, more_discs: int = 0) -> float:
        return max((self.meeting(group, place, more_discs) for place in self.projects), default=0)

    def within_reach(self, can_sit: bool) -> float:
        """The best meeting that a report in this turn could lead to."""
        board, outlook, best = self.board, self.outlook, 0.0
        spare = can_sit and outlook.settings.steering != "random"
        for group, card in enumerate(board.groups):
            empty = board.around(group).count(())
            if empty > 1 or card.closed:
                continue
            if spare if empty else outlook.seat in board.discs_at(group):
                best = max(best, self.best_meeting(group, empty))
        return best

    def seats(self) -> list[float]:
        """The value of a disc on each space."""
        outlook = self.outlook
        at_stake = [
            [*map(mul, outlook.prospects[place].later, outlook.stakes[place])]
            for place in self.projects
        ]
        now, later = zip(*[self._group(one, at_stake) for one in range(len(AROUND))], strict=True)
        return [(now[a] if now[a] > now[b] else now[b]) + later[a] + later[b] for a, b in SPACES]

    def _group(self, group: int, at_stake: list[list[float]]) -> tuple[float, float]:
        """What one more disc here is worth: for a meeting at once, and for those to come."""
        board, outlook = self.board, self.outlook
        if board.groups[group].closed:
            return 0, 0
        empty = max(0, board.around(group).count(()) - 1)
        priorities = outlook.cards.steering[board.groups[group].card].priorities
        leans = priorities.time - 2 + 0.3, priorities.cost - 2 + 0.3, priorities.quality - 2 + 0.3
        liking = 0.0
        for time, cost, quality in at_stake:
            edge = sum((time * leans[0], cost * leans[1], quality * leans[2]))
            if edge > liking:
                liking = edge
        future = 0.0
        if liking and outlook.turns:
            share = (board.discs_at(group).count(outlook.seat) + 1) / len(AROUND[group])
            future = liking * min(share, 0.5) * 0.6**empty
        return (0 if empty else max(0, self.best_meeting(group, 1))), future
