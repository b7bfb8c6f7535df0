"""The steering groups, and the spaces between them."""

from msgspec.structs import asdict, astuple, replace

from shiproom.engine.messages import N_, _, cached, ngettext, sentences
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.reader import Names
from shiproom.engine.play import Move
from shiproom.games.find_the_bug.board import AROUND, GROUPS, SPACES
from shiproom.games.find_the_bug.cards import SteeringCard, Triple
from shiproom.games.find_the_bug.pages.context import Layout, PlacedProject, Table
from shiproom.games.find_the_bug.pages.pieces import Counts, Disc, Priorities, disc
from shiproom.games.find_the_bug.state import Group, State

Discs = tuple[tuple[int, ...], ...]
"""The owners of the discs on each space."""

_GROUP_AT = [f"x{2 * x} y{2 * y + 2}" for x, y in GROUPS]
_SPACE_AT = [
    f"x{GROUPS[one][0] + GROUPS[other][0]} y{GROUPS[one][1] + GROUPS[other][1] + 2}"
    for one, other in SPACES
]
# By how many groups the disc would fill.
_SITS = (
    N_("Sit between {first} and {second}"),
    N_("Sit between {first} and {second}, which fills {filled}"),
    N_("Sit between {first} and {second}, which fills {first}, which fills {second}"),
)


class GroupTile(ViewModel, frozen=True, cache_hash=True):
    place: int
    name: str
    priorities: Priorities
    classes: str
    text: str
    pays: tuple[Disc, ...] | str
    chosen: bool = False
    move: Move | None = None


class Space(ViewModel, frozen=True, cache_hash=True):
    place: int
    position: str
    discs: tuple[Disc, ...]
    between: str
    move: Move | None = None
    label: str = ""
    fills: bool = False


class Steering(ViewModel, frozen=True):
    unscored: Counts | None
    groups: tuple[GroupTile, ...]
    spaces: tuple[Space, ...]


def steering(table: Table) -> Steering:
    board, layout, names, me = table.board, table.layout, table.names, table.me
    groups = _groups(layout, names, tuple(board.groups), tuple(board.spaces), table.unscored)
    spaces = _spaces(layout, names, tuple(board.spaces))
    if board.meeting or table.step == "group":
        called = board.meeting.group if board.meeting else None
        groups = tuple(
            replace(one, chosen=one.place == called, move=table.offer("convene", one.place))
            for one in groups
        )
    if table.step == "seat":
        spaces = tuple(_offered(table, one) for one in spaces)
    held = [astuple(one.held[me]) for one in table.unscored if me is not None]
    unscored = Counts(Triple(*map(sum, zip(*held, strict=True)))) if held else None
    return Steering(unscored, groups, spaces)


def fills(board: State, space: int) -> list[int]:
    """Gives the open groups that a disc on this space would make full."""
    return [
        group
        for group in SPACES[space]
        if not board.groups[group].closed
        and [one for one in AROUND[group] if not board.spaces[one]] == [space]
    ]


@cached(2000)
def _groups(
    layout: Layout,
    names: Names,
    groups: tuple[Group, ...],
    spaces: Discs,
    unscored: tuple[PlacedProject, ...],
) -> tuple[GroupTile, ...]:
    tiles, me = [], names.you
    for place, group in enumerate(groups):
        worths = [(one.worth(me, place), one.place) for one in unscored if me is not None]
        points, best = max(worths, default=(0, 0))
        empty = sum(not spaces[one] for one in AROUND[place])
        project = layout.name(best) if points else ""
        tile = _group(place, layout.groups[place], group.closed, empty, points, project)
        discs = tuple(disc(names, seat) for seat in group.discs)
        tiles.append(replace(tile, pays=discs) if discs else tile)
    return tuple(tiles)


@cached(4000)
def _group(
    place: int, card: SteeringCard, closed: bool, empty: int, points: int, project: str
) -> GroupTile:
    """Takes the most that the group would pay the reader now, and for which project."""
    name, priorities = card.title, Priorities(card.priorities)
    if closed:
        text = _("{group} has decided, and meets no more.", group=name)
        return GroupTile(place, name, priorities, f"{_GROUP_AT[place]} closed", text, _("Closed"))
    multiplies = N_("{group} multiplies time by {time}, cost by {cost}, quality by {quality}.")
    ready = ngettext(
        "It can meet once {n} more space around it is filled.",
        "It can meet once {n} more spaces around it are filled.",
        empty,
    )
    text = sentences(
        _(multiplies, group=name, **asdict(card.priorities)),
        ready if empty else _("It is full: anybody with a seat here can call it at a report."),
        _("It would pay you about {n} for {project}.", n=points, project=project) if points else "",
    )
    classes = _GROUP_AT[place] + ("" if empty else " full")
    return GroupTile(place, name, priorities, classes, text, f"≈{points}" if points else "")


@cached(2000)
def _spaces(layout: Layout, names: Names, spaces: Discs) -> tuple[Space, ...]:
    shown = []
    for place, seats in enumerate(spaces):
        discs = tuple(disc(names, seat, f"disc-{place}-{n}") for n, seat in enumerate(seats, 1))
        between = _("between {first} and {second}", **_beside(layout, place)) if discs else ""
        shown.append(Space(place, _SPACE_AT[place], discs, between))
    return tuple(shown)


def _offered(table: Table, space: Space) -> Space:
    if not (move := table.offer("sit", space.place)):
        return space
    filled = [table.layout.groups[one].title for one in fills(table.board, space.place)]
    beside = _beside(table.layout, space.place)
    label = _(_SITS[len(filled)], filled=next(iter(filled), ""), **beside)
    return replace(space, move=move, label=label, fills=bool(filled))


def _beside(layout: Layout, space: int) -> dict[str, str]:
    first, second = SPACES[space]
    return {"first": layout.groups[first].title, "second": layout.groups[second].title}
