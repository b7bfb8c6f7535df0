"""The view models that all games use: their style sheets, and the parts of the bar."""

import msgspec

from shiproom.engine.pages import ViewModel
from shiproom.engine.play import Move


class Styles(ViewModel, frozen=True):
    game: str
    sheets: tuple[str, ...]


class MoveButton(ViewModel, frozen=True):
    """Sends its move, or says `why` it has none. With `confirm`, it asks that first."""

    id: str
    label: str
    move: Move | None
    why: str = ""
    confirm: str = ""
    primary: bool = False


class PostButton(ViewModel, frozen=True):
    """Posts `body`, which `json_body` makes, to the table's route named `action`."""

    id: str
    label: str
    action: str
    body: str = ""
    classes: str = ""
    icon: str = ""
    confirm: str = ""
    yes: str = ""
    """The label of the button that confirms, if it is not this one's."""
    closes: bool = False
    """Whether it closes the dialog that it is in."""


class UndoButton(ViewModel, frozen=True):
    id: str
    body: str


class AdviceButton(ViewModel, frozen=True):
    id: str


class Advice(ViewModel, frozen=True):
    move: Move
    what: str
    """The move, as a sentence that tells the reader what to do."""
    why: str
    """One sentence, which is true of this position."""
    picks: tuple[str, ...] = ()
    """Picking these brings the move's piece into sight."""


class Link(ViewModel, frozen=True):
    """Looks like a button. `path` begins with a slash, and gets the server's prefix."""

    id: str
    label: str
    path: str
    classes: str = ""
    target: str = ""


class LogButton(ViewModel, frozen=True):
    """Opens the log on a phone."""


class Hint(ViewModel, frozen=True):
    """Shows until the reader has made this kind of decision once."""

    name: str
    text: str


class QuestionBox(ViewModel, frozen=True):
    title: str
    text: str
    actions: tuple[ViewModel | None, ...] = ()
    yours: bool = False
    """Whether the reader must move."""
    id: str = ""
    when: str = ""
    """The pick under which it shows, if the bar has several questions."""
    aids: tuple[ViewModel | None, ...] = ()
    """`Reader.aids` gives them. They have a corner to themselves, where no move ever appears."""


class Bar(ViewModel, frozen=True, kw_only=True):
    """The first three fields are the attributes of those names that `picks.js` reads."""

    scope: str
    picks: str
    fleeting: str
    step: str = ""
    """The step in which the reader has something to decide, for the game's style sheets."""
    parts: tuple[ViewModel | None, ...]


def json_body(**fields: object) -> str:
    return msgspec.json.encode(fields).decode()
