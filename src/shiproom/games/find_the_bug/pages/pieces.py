"""The small things that several parts of the table show: cubes, discs, budgets and sums."""

from collections.abc import Sequence
from typing import NamedTuple

from shiproom.engine.messages import _
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.reader import Names
from shiproom.games.find_the_bug.cards import BOXES, Triple
from shiproom.games.find_the_bug.pages.context import Layout
from shiproom.games.find_the_bug.state import Cube


class Piles(ViewModel, frozen=True):
    piles: tuple[tuple[str, tuple[str, ...]], ...]
    """Each box that has any cubes, and those cubes."""


class Counts(ViewModel, frozen=True):
    cubes: Triple


class Priorities(ViewModel, frozen=True):
    times: Triple


class Disc(ViewModel, frozen=True):
    seat: int
    own: bool
    label: str
    text: str
    id: str


class Figure(NamedTuple):
    label: str
    value: str | int
    limit: str = ""
    tone: str = ""


class Budget(ViewModel, frozen=True):
    figures: tuple[Figure, ...]


class Row(NamedTuple):
    label: str
    cells: tuple[str | int | ViewModel, ...]
    result: str | int
    box: str = ""
    tone: str = ""
    own: bool = False


class Sums(ViewModel, frozen=True, cache_hash=True):
    rows: tuple[Row, ...]
    headings: tuple[str, ...] = ()
    classes: str = ""


def piles(layout: Layout, cubes: Sequence[Cube]) -> Piles:
    found = {
        box: [layout.cubes[one.project] for one in sorted(cubes) if one.box == box] for box in BOXES
    }
    return Piles(tuple((box, tuple(pile)) for box, pile in found.items() if pile))


def disc(names: Names, seat: int, id: str = "") -> Disc:
    if seat == names.you:
        return Disc(seat, True, _("You"), _("You"), id)
    name = names.labels[seat]
    # Names that begin alike must not be told apart by colour alone.
    alike = [one[:2].lower() for one in names.labels].count(name[:2].lower())
    return Disc(seat, False, name, f"{name[:1]}{seat + 1}" if alike > 1 else name[:2], id)


def quality_figure(label: str, worst: int, best: int, goal: int, limit: str) -> Figure:
    """Takes the worst and the best result, which are counted from the goal."""
    value = f"{goal + worst}–{goal + best}" if best > worst else goal + worst
    return Figure(label, value, limit, "good" if worst >= 0 else "")


def tone(worst: int, best: int) -> str:
    return "good" if worst > 0 else "bad" if best < 0 else ""
