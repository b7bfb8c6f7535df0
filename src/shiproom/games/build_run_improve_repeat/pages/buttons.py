"""The buttons that several questions have, and the box that a question stands in."""

from shiproom.engine.messages import _
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.controls import QuestionBox
from shiproom.games.build_run_improve_repeat.pages.context import Table


class PaneButton(ViewModel, frozen=True):
    """Opens `pane`, and shows `when` one of those picks is made."""

    id: str
    label: str
    pane: str
    when: str
    primary: bool = False


class Steady(ViewModel, frozen=True):
    """Holds the buttons that keep their places from one question to the next."""

    buttons: tuple[ViewModel, ...]


def steady(*buttons: ViewModel, urge_shop: bool = False) -> Steady:
    to_shop = PaneButton("improve", _("Improve…"), "shop", "pane:board pane:log", urge_shop)
    return Steady((to_shop, PaneButton("to-board", _("Board"), "board", "pane:shop"), *buttons))


def question(table: Table, title: str, text: str, *actions: ViewModel) -> QuestionBox:
    return QuestionBox(title, text, (table.reader.undo(), *actions), yours=bool(table.step))
