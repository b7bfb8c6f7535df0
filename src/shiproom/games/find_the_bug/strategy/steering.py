"""Seats, meetings and votes, each by what the bot's own cubes stand to gain over the others'."""

from functools import cached_property

from shiproom.games.find_the_bug.board import AROUND, SPACES
from shiproom.games.find_the_bug.rules import report
from shiproom.games.find_the_bug.strategy import weights
from shiproom.games.find_the_bug.strategy.outlook import Outlook


class Steering:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.board = outlook, outlook.board
        self.projects = report.projects_to_call(self.board, outlook.seat)

    @cached_property
    def _hurry(self) -> list[float]:
        """Every closed project brings the end nearer, which suits the leader and nobody else."""
        outlook = self.outlook
        totals = [float(player.points + player.discs) for player in self.board.players]
        for place in outlook.open:
            time, cost, quality = outlook.now(self.board.projects[place])
            for seat, held in enumerate(outlook.held[place]):
                totals[seat] += outlook.priority * (
                    held[0] * time + held[1] * cost + held[2] * quality
                )
        hurry = weights.HURRY * bool(outlook.turns)
        return [hurry if total == max(totals) > 0 else -hurry * outlook.rivalry for total in totals]

    def interests(self, group: int, place: int) -> list[float]:
        """For each seat, what a go now would add to its lead, as against waiting."""
        outlook, project = self.outlook, self.board.projects[place]
        priorities = outlook.cards.steering[self.board.groups[group].card].priorities
        now, later = outlook.now(project), outlook.later(project)
        time = now[0] * priorities.time - later[0] * outlook.priority
        cost = now[1] * priorities.cost - later[1] * outlook.priority
        quality = now[2] * priorities.quality - later[2] * outlook.priority
        gains = [
            held[0] * time + held[1] * cost + held[2] * quality for held in outlook.held[place]
        ]
        total = sum(gains)
        return [
            gain - outlook.rivalry * (total - gain) + hurry
            for gain, hurry in zip(gains, self._hurry, strict=True)
        ]

    def meeting(self, group: int, place: int, more_discs: int = 0) -> float:
        """The gain from calling it, if the others vote in their own interest too."""
        seat, interests = self.outlook.seat, self.interests(group, place)
        discs = self.board.discs_at(group) + [seat] * more_discs
        lead = sum(1 if one == seat or interests[one] > 0 else -1 for one in discs)
        # A no costs nothing, and somebody may see it differently.
        return interests[seat] if lead >= 0 or interests[seat] < 0 else interests[seat] / 10

    def best_meeting(self, group: int, more_discs: int = 0) -> float:
        return max((self.meeting(group, place, more_discs) for place in self.projects), default=0)

    def within_reach(self) -> float:
        """The best meeting that a report in this turn could lead to."""
        board, seat, best = self.board, self.outlook.seat, 0.0
        spare = (
            report.may_add_disc(self.outlook.player) and self.outlook.settings.steering != "random"
        )
        for group, card in enumerate(board.groups) if self.projects else ():
            empty = [board.spaces[space] for space in AROUND[group]].count(())
            callable_now = (empty == 1 and spare) if empty else seat in board.discs_at(group)
            if callable_now and not card.closed:
                best = max(best, self.best_meeting(group, empty))
        return best

    def seats(self) -> list[float]:
        """The value of a disc on each space."""
        values = [self._group(group) for group in range(len(AROUND))]
        return [max(values[a][0], values[b][0]) + values[a][1] + values[b][1] for a, b in SPACES]

    def _group(self, group: int) -> tuple[float, float]:
        """What one more disc here is worth: for a meeting at once, and for those to come."""
        board, outlook = self.board, self.outlook
        if board.groups[group].closed:
            return 0, 0
        empty = max(0, [board.spaces[space] for space in AROUND[group]].count(()) - 1)
        priorities = outlook.cards.steering[board.groups[group].card].priorities
        leans = priorities.time - 2, priorities.cost - 2, priorities.quality - 2
        liking = 0.0
        for place in self.projects:
            worth, stakes = outlook.later(board.projects[place]), outlook.stakes[place]
            edge = sum(
                w * s * (lean + 0.3) for w, s, lean in zip(worth, stakes, leans, strict=True)
            )
            liking = max(liking, edge)
        share = (board.discs_at(group).count(outlook.seat) + 1) / len(AROUND[group])
        future = liking * min(share, 0.5) * 0.6**empty if outlook.turns else 0
        return (0 if empty else max(0, self.best_meeting(group, 1))), future
