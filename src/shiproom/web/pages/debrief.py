"""A table's debrief, and its charts."""

import asyncio
from concurrent.futures import Future
from importlib.resources import files
from typing import Any, TypeVar

from fastapi import APIRouter, Request, Response
from markupsafe import Markup

from shiproom.web.render import page

router = APIRouter(prefix="/tables/{table_id}/debrief")
T = TypeVar("T")

_SVG_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"


async def outcome(job: Future[T]) -> T:
    """Waits without a thread, since moves need those. Others may be waiting for the same job."""
    return await asyncio.shield(asyncio.wrap_future(job))


def as_svg(svg: str) -> Response:
    headers = {"Content-Security-Policy": _SVG_POLICY}
    return Response(svg, media_type="image/svg+xml", headers=headers)


def as_file(
    request: Request, template: str, name: str, sheets: tuple[str, ...] = (), **context: Any
) -> Response:
    """`template` extends debrief/file.html. `name` is ASCII, and `sheets` are further styles."""
    static = files("shiproom.web") / "static"
    wanted = ("base.css", "pages.css", "debrief.css", *sheets)
    styles = "".join((static / sheet).read_text(encoding="utf-8") for sheet in wanted)
    response = page(request, template, styles=Markup(styles), **context)
    response.headers["Content-Disposition"] = f'attachment; filename="{name}"'
    return response
