"""Puts a table's page together, for a player, a shared screen or a replay."""

from collections.abc import Callable

from msgspec.structs import replace

from shiproom.debriefs.replays import Replay
from shiproom.engine.messages import _
from shiproom.engine.pages import GamePage, ViewModel
from shiproom.tables.views import TableView
from shiproom.web.rendering.renderer import Page
from shiproom.web.rendering.table import blocks, edges, notices, replay, settings
from shiproom.web.rendering.table.reader import reader_of

Present = Callable[[int], bool]
"""Says whether a player is connected."""


class TablePage(Page, frozen=True, kw_only=True):
    game: str
    heading: str
    title: str
    path: str
    """Where its buttons post, and its updates come from."""
    styles: ViewModel
    replay: bool = False
    unattended: bool = False
    solo: bool
    progress: edges.Progress
    clocks: edges.Clocks
    tools: ViewModel | None
    console: str = ""
    """The path of the room's console, for a host."""
    notices: notices.Notices | None
    play: ViewModel
    footer: ViewModel
    rules: edges.Rules
    menu: ViewModel | None


def table_page(prefix: str, seen: TableView, present: Present) -> TablePage:
    page = _framed(seen, _game_page(prefix, seen, present))
    hosts_a_class = seen.member.host and seen.room and not seen.solo
    return replace(page, console=f"/rooms/{seen.table.room}") if hosts_a_class else page


def screen_page(prefix: str, seen: TableView, present: Present) -> TablePage:
    """Shows a spectator's view that nobody has to touch."""
    page = _framed(seen, _game_page(prefix, seen, present))
    return replace(page, path=f"{page.path}/screen", unattended=True, menu=None)


def replay_page(prefix: str, shown: Replay) -> TablePage:
    """Has the controls of a replay in place of the bar."""
    game = _game_page(prefix, shown.seen, lambda player: True)
    page = _framed(shown.seen, game)
    return replace(
        page,
        title=_("Replay · {game}", game=page.heading),
        replay=True,
        notices=None,
        footer=replay.controls(shown, game.bar),
        menu=replay.play_on(shown),
    )


def _game_page(prefix: str, seen: TableView, present: Present) -> GamePage:
    game, reader = seen.pack.game, reader_of(seen, present)
    return game.page(reader) if game.page else blocks.game_page(prefix, game, reader)


def _framed(seen: TableView, page: GamePage) -> TablePage:
    game = seen.pack.game
    return TablePage(
        game=game.id,
        heading=game.about.title,
        title=game.about.title,
        path=f"/tables/{seen.table.id}",
        styles=page.styles,
        solo=seen.solo,
        progress=edges.progress(seen, page.progress),
        clocks=edges.clocks(seen),
        tools=page.tools,
        notices=notices.notices(seen),
        play=page.play,
        footer=edges.Footer("ask", seen.table.version, seen.prompt or "", page.bar),
        rules=edges.rules(seen),
        menu=settings.settings(seen, page.host_moves),
    )
