"""The buttons of the bar. All of them look alike, and each says what it costs or risks."""

from shiproom.engine.pages import ViewModel
from shiproom.engine.play import Move


class Choice(ViewModel, frozen=True):
    """Sends its move, or picks another part of the page, or else says `why` it can do neither."""

    id: str
    label: str
    note: str = ""
    move: Move | None = None
    icon: str = ""
    why: str = ""
    confirm: str = ""
    pick: str = ""


class Choices(ViewModel, frozen=True):
    """Is a row of the bar on a phone."""

    kind: str
    choices: tuple[ViewModel | None, ...]


class DiscardChoice(ViewModel, frozen=True):
    """Ends the turn. Its move and the names that it shows follow the ticks in the hand."""

    move: Move
    names: tuple[str, ...]


class ResultButton(ViewModel, frozen=True):
    """Leads back from a player's board."""
