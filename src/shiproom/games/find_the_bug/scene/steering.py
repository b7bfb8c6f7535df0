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
    from shiproom.games.find_the_bug.scene import Scene

_GROUP_AT = [f"x{2 * x} y{2 * y + 2}" for x, y in GROUPS]
_SPACE_AT = [
    f"x{GROUPS[one][0] + GROUPS[other][0]} y{GROUPS[one][1] + GROUPS[other][1] + 2}"
    for one, other in SPACES
]


class GroupSight(Struct, frozen=True):
    place: int
    name: str
    priorities: Triple
    classes: str
    words: str
    discs: tuple[int, ...]
    closed: bool
    points: int
    """The most that it would pay the seat now."""
    move: Move | None


class SpaceSight(Struct, frozen=True):
    place: int
    classes: str
    between: str
    discs: tuple[int, ...]
    fills: tuple[int, ...]
    move: Move | None


def groups(scene: "Scene") -> Iterator[GroupSight]:
    board = scene.board
    held = [(place, cubes, scene.forecast(place).worth) for place, cubes in scene.unscored.items()]
    for place, group in enumerate(board.groups):
        card, move = scene.cards.steering[group.card], scene.offer("convene", place)
        by, classes, points = card.priorities, _GROUP_AT[place], 0
        if group.closed:
            words = f"{card.title} has decided, and meets no more."
            classes += " closed"
        else:
            empty = board.around(place).count(())
            words = (
                f"{card.title} multiplies time by {by.time}, cost by {by.cost}, "
                f"quality by {by.quality}. {_readiness(empty)}"
            )
            classes += "" if empty else " full"
            pays = [(round(expected(cubes, worth, by)), project) for project, cubes, worth in held]
            points, project = max(pays, default=(0, 0))
            if points:
                words += f" It would pay you about {points} for {scene.name(project)}."
        classes += " live" if move else ""
        classes += " chosen" if board.meeting and board.meeting.group == place else ""
        yield GroupSight(
            place, card.title, by, classes, words, group.discs, group.closed, points, move
        )


def _readiness(empty: int) -> str:
    if not empty:
        return "It is full: anybody with a seat here can call it at a report."
    verb = "is" if empty == 1 else "are"
    return f"It can meet once {count(empty, 'more space')} around it {verb} filled."


def spaces(scene: "Scene") -> Iterator[SpaceSight]:
    names = [scene.group_name(group) for group in range(len(GROUPS))]
    for place, (first, second) in enumerate(SPACES):
        discs, move = scene.board.spaces[place], scene.offer("sit", place)
        fills = tuple(scene.fills(place)) if move and not discs else ()
        classes = _SPACE_AT[place] + (" live" if move else "") + (" fills" if fills else "")
        between = f"between {names[first]} and {names[second]}"
        yield SpaceSight(place, classes, between, discs, fills, move)
