"""The steering groups and the spaces between them, as one seat sees them."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec import Struct

from shiproom.engine.play import Move
from shiproom.engine.words import count
from shiproom.games.find_the_bug.board import GROUPS, SPACES
from shiproom.games.find_the_bug.cards import Triple
from shiproom.games.find_the_bug.forecast import expected

if TYPE_CHECKING:
    from shiproom.games.find_the_bug.pages import Scene

_GROUP_AT = [f"x{2 * x} y{2 * y + 2}" for x, y in GROUPS]
_SPACE_AT = [
    f"x{GROUPS[one][0] + GROUPS[other][0]} y{GROUPS[one][1] + GROUPS[other][1] + 2}"
    for one, other in SPACES
]


class GroupSight(Struct, frozen=True, gc=False):
    """All that a group's picture depends on, but for the names on its discs."""

    place: int
    name: str
    priorities: Triple
    discs: tuple[int, ...]
    closed: bool
    empty: int
    """The spaces around it that are yet to be filled."""
    points: int
    """The most that it would pay the seat now."""
    project: str
    """For which it would."""
    chosen: bool
    move: Move | None

    @property
    def classes(self) -> str:
        state = " closed" if self.closed else "" if self.empty else " full"
        return _GROUP_AT[self.place] + state + " live" * bool(self.move) + " chosen" * self.chosen

    @property
    def words(self) -> str:
        if self.closed:
            return f"{self.name} has decided, and meets no more."
        by = self.priorities
        pay = f" It would pay you about {self.points} for {self.project}." if self.points else ""
        return (
            f"{self.name} multiplies time by {by.time}, cost by {by.cost}, "
            f"quality by {by.quality}. {_readiness(self.empty)}{pay}"
        )


class SpaceSight(Struct, frozen=True, gc=False):
    place: int
    discs: tuple[int, ...]
    fills: tuple[int, ...]
    move: Move | None

    @property
    def classes(self) -> str:
        return _SPACE_AT[self.place] + " live" * bool(self.move) + " fills" * bool(self.fills)


def groups(scene: "Scene") -> Iterator[GroupSight]:
    board = scene.board
    held = [(place, cubes, scene.forecast(place).worth) for place, cubes in scene.unscored.items()]
    for place, group in enumerate(board.groups):
        card, best = scene.cards.steering[group.card], (0, 0)
        for project, cubes, worth in () if group.closed else held:
            best = max(best, (round(expected(cubes, worth, card.priorities)), project))
        yield GroupSight(
            place,
            card.title,
            card.priorities,
            group.discs,
            group.closed,
            board.around(place).count(()),
            best[0],
            scene.name(best[1]) if best[0] else "",
            board.meeting is not None and board.meeting.group == place,
            scene.offer("convene", place) if scene.step else None,
        )


def _readiness(empty: int) -> str:
    if not empty:
        return "It is full: anybody with a seat here can call it at a report."
    verb = "is" if empty == 1 else "are"
    return f"It can meet once {count(empty, 'more space')} around it {verb} filled."


def spaces(scene: "Scene") -> Iterator[SpaceSight]:
    for place, discs in enumerate(scene.board.spaces):
        move = scene.offer("sit", place) if scene.step else None
        yield SpaceSight(
            place, discs, tuple(scene.fills(place)) if move and not discs else (), move
        )
