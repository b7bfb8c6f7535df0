"""View models: what a page shows, chosen and worded in Python for a template to lay out."""

from msgspec import Struct


class ViewModel(Struct, frozen=True, gc=False):
    """Holds all that its template shows, so equal models give equal HTML.

    The macro `Pile` in `templates/board.html` lays out the class `Pile` of `pages/board.py`.
    Every field must be hashable, because the model is the key under which its HTML is cached.
    """


class Region(ViewModel, frozen=True):
    """Is laid out as one element with this id, which is patched in place when the model changes.

    A region cannot hold another, and a page has the same regions for as long as it is open.
    """

    id: str


class GamePage(Struct, frozen=True, kw_only=True):
    """Holds what a game puts into the frame of a table's page."""

    styles: ViewModel
    progress: str | ViewModel
    """A few words for the header."""
    play: ViewModel
    """The table. Whatever changes on it must be in a region."""
    bar: ViewModel
    tools: ViewModel | None = None
    """Buttons for the header."""
    host_moves: ViewModel | None = None
    """Buttons for the host's settings."""
