"""Serves the games that have no view models, and fill the blocks of a `table.html` instead."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from shiproom.engine.game import Game
from shiproom.engine.pages import GamePage
from shiproom.engine.pages.reader import Reader
from shiproom.web.rendering.renderer import Html, renderer


def game_page(prefix: str, game: Game, reader: Reader[Any, Any]) -> GamePage:
    """Renders it with the context that docs/writing-a-game.md promises."""
    filled: dict[str, str] = {}

    def keep(block: str, caller: Callable[[], str]) -> str:
        filled[block] = caller()
        return ""

    rendered = renderer(prefix).render(
        f"{game.id}/table.html",
        frame="table/blocks.html",
        keep=keep,
        game=game,
        sight=reader,
        scene=game.scene(reader.cards, reader.view, reader.moves, reader.told),
        away=reader.away,
    )
    return GamePage(
        styles=Html(filled["styles"]),
        progress=Markup(filled["progress"]),
        play=Html(filled["play"], rendered.regions),
        bar=Html(filled["bar"]),
        tools=Html(filled["tools"]),
        host_moves=Html(filled["host_moves"]),
    )
