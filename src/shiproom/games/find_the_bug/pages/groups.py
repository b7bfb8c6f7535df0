"""Steering groups. Each card shows the seats around it, so a seat shows on two cards."""

from msgspec.structs import asdict, replace

from shiproom.engine.messages import N_, _, cached, ngettext
from shiproom.engine.pages import Region, ViewModel
from shiproom.engine.pages.reader import Names
from shiproom.games.find_the_bug.board import AROUND
from shiproom.games.find_the_bug.cards import BOXES, Box, SteeringCard
from shiproom.games.find_the_bug.pages import pieces
from shiproom.games.find_the_bug.pages.context import PlacedProject, Table
from shiproom.games.find_the_bug.state import State


class GroupCard(ViewModel, frozen=True, cache_hash=True):
    id: str
    name: str
    multiplies: str
    times: tuple[tuple[Box, int, bool], ...]
    """Each kind has a multiplier, which may be the largest."""
    discs: tuple[pieces.Disc, ...] = ()
    free: int = 0
    state: str = ""
    """It is `full`, `closed` or empty."""
    lines: tuple[str, ...] = ()
    choice: pieces.Choice | None = None


class Steering(Region, frozen=True, cache_hash=True):
    groups: tuple[GroupCard, ...]


def steering(table: Table) -> Steering:
    return Steering("steering", tuple(card(table, "group", n) for n in range(len(AROUND))))


def free_seats(board: State, group: int) -> int:
    return board.around(group).count(())


def card(table: Table, prefix: str, group: int) -> GroupCard:
    board = table.board
    return _card(
        f"{prefix}-{group}",
        table.layout.groups[group],
        table.names,
        tuple(board.discs_at(group)),
        None if board.groups[group].closed else free_seats(board, group),
        best_now(table, group)[0],
        best_later(table, group)[0],
    )


@cached(6000)
def _card(
    id: str,
    printed_card: SteeringCard,
    names: Names,
    discs: tuple[int, ...],
    free: int | None,
    now: int,
    later: int,
) -> GroupCard:
    """Takes None for the free seats of a group that has closed."""
    shown = replace(printed(id, printed_card), discs=tuple(pieces.disc(names, n) for n in discs))
    if free is None:
        return replace(shown, state="closed", lines=(_("Meets no more"),))
    status = ngettext("{n} free seat", "{n} free seats", free) if free else _("Full: it can meet")
    worth = N_("Worth <b>{now}</b> now, likely <b>{later}</b> later")
    pays = (_(worth, now=now, later=later),) if now or later else ()
    return replace(shown, free=free, state="" if free else "full", lines=(status, *pays))


def printed(id: str, card: SteeringCard) -> GroupCard:
    times = asdict(card.priorities)
    multiplies = N_(
        "Multiplies time cubes by {time}, cost cubes by {cost}, quality cubes by {quality}"
    )
    each = tuple((box, times[box], times[box] == max(times.values())) for box in BOXES)
    return GroupCard(id, card.title, _(multiplies, **times), each)


def best_later(table: Table, group: int) -> tuple[int, PlacedProject | None]:
    """Gives the most that the group is likely to pay the reader once a project is ready."""
    pays = [(_later(one, table.seat, group), one) for one in table.unscored]
    return max(pays, key=lambda one: one[0], default=(0, None))


def best_now(table: Table, group: int) -> tuple[int, PlacedProject | None]:
    pays = [(_now(one, table.seat, group).points, one) for one in table.unscored]
    return max(pays, key=lambda one: one[0], default=(0, None))


_now = cached(20_000)(PlacedProject.now)
_later = cached(20_000)(PlacedProject.likely)
