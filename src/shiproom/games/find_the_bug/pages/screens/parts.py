"""What a screen is laid out from."""

from collections.abc import Iterable

from shiproom.engine.messages import N_, _
from shiproom.engine.pages import Region, ViewModel
from shiproom.games.find_the_bug.cards import Box

_PAYS: dict[Box, str] = {
    "time": N_("A <b>time cube</b> pays the time that is left."),
    "cost": N_("A <b>cost cube</b> pays the money that is left."),
    "quality": N_("A <b>quality cube</b> pays the quality above the goal."),
}


class Leaf(ViewModel, frozen=True):
    """Is one side of a screen. Each step has its own id, so that it begins scrolled to the top."""

    id: str
    key: str
    classes: str
    parts: tuple[ViewModel | None, ...]


class Desk(Region, frozen=True):
    leaves: tuple[Leaf, ...]


class Shelf(ViewModel, frozen=True):
    title: str
    cards: tuple[ViewModel, ...]
    classes: str = ""
    when: str = ""
    key: str = ""
    """It explains the pictures, and is shown in place of the title, which is only spoken."""


class Note(ViewModel, frozen=True):
    text: str
    classes: str = ""


class Paper(ViewModel, frozen=True):
    parts: tuple[ViewModel | None, ...]


class Switcher(ViewModel, frozen=True):
    picks: tuple[tuple[str, str], ...]
    """Each has a pick and a label."""


class PickButton(ViewModel, frozen=True):
    id: str
    pick: str
    label: str


class Basics(ViewModel, frozen=True):
    text: str
    cubes: tuple[tuple[Box, str], ...]
    extras: str


def shelf(title: str, cards: Iterable[ViewModel], classes: str = "") -> Shelf | None:
    return Shelf(title, found, classes) if (found := tuple(cards)) else None


def sites(tiles: Iterable[ViewModel]) -> Shelf | None:
    key = _("Squares are parts, dots are tests. Filled ones are done.")
    return Shelf(_("Projects"), found, "sites", key=key) if (found := tuple(tiles)) else None


def basics() -> Basics:
    text = _(
        "Your people do tasks on projects. Each task earns you a <b>cube</b>, "
        "which pays points when managers vote to close its project."
    )
    extras = _(
        "Half of the quality above the goal is also added to time and to cost. "
        "A high risk adds to every cube that pays."
    )
    return Basics(text, tuple((box, _(pays)) for box, pays in _PAYS.items()), extras)
