"""Templates, and the regions of a page that are kept up to date."""

from collections.abc import Callable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

import msgspec
from fastapi import Request
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import ChoiceLoader, Environment, PackageLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup

from shiproom.engine import words
from shiproom.engine.registry import find_game, game_ids
from shiproom.web.fragments import Parts
from shiproom.web.invitation import qr


@cache
def environment(prefix: str) -> Environment:
    """A game's templates go by `<game id>/<name>`."""
    games = {game_id: PackageLoader(find_game(game_id).package) for game_id in game_ids()}
    made = Environment(
        loader=ChoiceLoader([PackageLoader("shiproom.web"), PrefixLoader(games)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.globals.update(
        root=prefix,
        count=words.count,
        ago=words.ago,
        listed=words.listed,
        qr=lru_cache(256)(qr),
        secret_qr=qr,
    )
    made.filters["json"] = lambda value: msgspec.json.encode(value).decode()
    return made


class Rendering(msgspec.Struct):
    """An outline is HTML with the marks of `parts` in it."""

    outline: str
    outlines: dict[str, str]
    """Of the regions."""
    parts: Parts = msgspec.field(default_factory=Parts)

    @property
    def html(self) -> str:
        return self.parts.filled_in(self.outline)

    @property
    def regions(self) -> dict[str, str]:
        return {name: self.parts.filled_in(one) for name, one in self.outlines.items()}


def render(prefix: str, template: str, **context: Any) -> Rendering:
    """In a template, `{% call region("x") %}` wraps the one element whose id is x."""
    regions: dict[str, str] = {}

    def region(name: str, caller: Callable[[], str]) -> str:
        regions[name] = caller()
        return regions[name]

    html = environment(prefix).get_template(template).render(context, region=region)
    return Rendering(html, regions)


def page(request: Request, template: str, status: int = 200, **context: Any) -> HTMLResponse:
    return HTMLResponse(render(request.scope["root_path"], template, **context).html, status)


def styles(*sheets: str) -> Markup:
    """These and the common style sheets, for a page that has to stand alone."""
    static = files("shiproom.web") / "static"
    wanted = ("base.css", "pages.css", *sheets)
    return Markup("".join((static / sheet).read_text(encoding="utf-8") for sheet in wanted))


def redirect(request: Request, path: str) -> RedirectResponse:
    return RedirectResponse(request.scope["root_path"] + path, 303)
