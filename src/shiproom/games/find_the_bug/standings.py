"""Each manager's points, by where they came from."""

from msgspec import Struct

from shiproom.games.find_the_bug.cards import Cards
from shiproom.games.find_the_bug.state import State


class Standing(Struct):
    seat: int
    meetings: int
    final: int
    goals: int
    discs: int
    cubes: int

    @property
    def total(self) -> int:
        return self.meetings + self.final + self.goals + self.discs


def standings(cards: Cards, state: State) -> list[Standing]:
    scored = [project.evaluation for project in state.projects if project.evaluation]
    return [
        Standing(
            seat,
            meetings=sum(one.points[seat] for one in scored if one.group is not None),
            final=sum(one.points[seat] for one in scored if one.group is None),
            goals=sum(cards.goals[goal].points for goal, by in state.goals.items() if by == seat),
            discs=player.discs,
            cubes=len(player.cubes()),
        )
        for seat, player in enumerate(state.players)
    ]
