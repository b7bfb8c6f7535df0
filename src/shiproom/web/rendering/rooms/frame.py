"""The page around a room's regions."""

from shiproom.engine.pages import ViewModel
from shiproom.web.rendering.renderer import Page


class RoomPage(Page, frozen=True):
    title: str
    path: str
    """Where its updates come from."""
    content: ViewModel | tuple[ViewModel, ...]
    sheet: str = ""
    classes: str = ""
    full_screen: bool = False
