"""Turns templates and view models into responses."""

from importlib.resources import files

from fastapi.responses import HTMLResponse, RedirectResponse
from markupsafe import Markup

from shiproom.web.rendering.renderer import Html, Page, renderer
from shiproom.web.site import Site


def render(prefix: str, template: str, /, **context: object) -> Html:
    return renderer(prefix).render(template, **context)


def page(site: Site, template: str, status: int = 200, **context: object) -> HTMLResponse:
    return HTMLResponse(render(site.settings.prefix, template, **context).html, status)


def shown(site: Site, model: Page, status: int = 200) -> HTMLResponse:
    return HTMLResponse(renderer(site.settings.prefix).show(model), status)


def styles(*sheets: str) -> Markup:
    """Gives these and the common style sheets, for a page that has to stand alone."""
    static = files("shiproom.web") / "static"
    wanted = ("base.css", "pages.css", *sheets)
    return Markup("".join((static / sheet).read_text(encoding="utf-8") for sheet in wanted))


def redirect(site: Site, path: str) -> RedirectResponse:
    return RedirectResponse(site.settings.prefix + path, 303)
