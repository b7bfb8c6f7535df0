"""The parts that several questions have, and the box that a question stands in."""

from shiproom.engine.game import Autopilot
from shiproom.engine.messages import _
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.controls import PostButton, QuestionBox, json_body
from shiproom.engine.play import Move
from shiproom.games.build_run_improve_repeat.pages.context import Table


class PaneButton(ViewModel, frozen=True):
    """Opens `pane`, and shows `when` one of those picks is made."""

    id: str
    label: str
    pane: str
    when: str


class Steady(ViewModel, frozen=True):
    """Holds the buttons that keep their places from one question to the next."""

    buttons: tuple[ViewModel | None, ...]


class Option(ViewModel, frozen=True):
    """Is one side of a real choice. It sends its move, or else sets an autopilot."""

    id: str
    label: str
    stakes: str
    move: Move | None = None
    body: str = ""


class Options(ViewModel, frozen=True):
    options: tuple[Option, ...]


class Strip(ViewModel, frozen=True):
    """Is a line with a button, above the question or above the board."""

    id: str
    icon: str
    text: str
    button: ViewModel | None = None


class Countdown(ViewModel, frozen=True):
    seconds: int
    discuss: PostButton | None


def to_board() -> PaneButton:
    return PaneButton("to-board", _("Board"), "board", "pane:shop pane:backs pane:basket")


def steady(*buttons: ViewModel | None) -> Steady:
    to_shop = PaneButton("improve", _("Shop"), "shop", "pane:board pane:log")
    return Steady((to_shop, to_board(), *buttons))


def question(table: Table, title: str, text: str, *actions: ViewModel) -> QuestionBox:
    return QuestionBox(title, text, actions, yours=bool(table.step), aids=table.reader.aids())


def setting(pilot: Autopilot, on: bool) -> str:
    return json_body(name=pilot.id, on=on)


def switch(id: str, label: str, pilot: Autopilot, on: bool) -> PostButton:
    return PostButton(id, label, "autopilot", setting(pilot, on))
