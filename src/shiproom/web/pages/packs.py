"""A pack's page: its cards, its files, and the upload of a changed one."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from starlette.requests import HTTPConnection

from shiproom.engine.errors import ShiproomError
from shiproom.engine.packs import parse_pack
from shiproom.files.packs import folders, texts, workbooks
from shiproom.people.callers import Caller
from shiproom.rooms import pack_checks, uploads
from shiproom.rooms.uploads import Shelf
from shiproom.service.errors import NotAllowed
from shiproom.web.pages.downloads import XLSX
from shiproom.web.pages.forms import Files, Form
from shiproom.web.refusals import status_of
from shiproom.web.rendering import page, redirect
from shiproom.web.security import host_key
from shiproom.web.security.cookies import BrowserCaller, remember
from shiproom.web.site import CurrentSite, Site

router = APIRouter(prefix="/packs/{name}")


def _seen(site: CurrentSite, caller: BrowserCaller, name: str) -> Shelf:
    return uploads.see(site.service, caller, name)


Seen = Annotated[Shelf, Depends(_seen)]


def as_host(
    connection: HTTPConnection, site: CurrentSite, caller: BrowserCaller, name: str
) -> Shelf:
    seen = _seen(site, caller, name)
    if why := host_key.obstacle(connection, site, seen):
        raise NotAllowed(why)
    return seen


Hosted = Annotated[Shelf, Depends(as_host)]


@router.get("")
def pack_page(request: Request, site: CurrentSite, caller: BrowserCaller, seen: Seen) -> Response:
    return _page(request, site, caller, seen)


@router.post("")
def upload(
    request: Request, site: CurrentSite, caller: BrowserCaller, seen: Hosted, files: Files
) -> Response:
    try:
        name = uploads.upload(site.service, caller, seen.pack.game, files)
    except ShiproomError as error:
        return _page(request, site, caller, seen, error)
    return remember(request, redirect(request, f"/packs/{name}?uploaded=yes"))


@router.post("/key")
def give_key(
    request: Request, site: CurrentSite, caller: BrowserCaller, seen: Seen, form: Form
) -> Response:
    try:
        host_key.require(request, site, form.get("host_key"))
    except ShiproomError as error:
        return _page(request, site, caller, seen, error)
    back = remember(request, redirect(request, f"/packs/{seen.name}"))
    return host_key.remember(request, site, back)


@router.post("/remove")
def remove(request: Request, site: CurrentSite, caller: BrowserCaller, seen: Hosted) -> Response:
    uploads.remove(site.service, caller, seen.name)
    return redirect(request, f"/packs/{seen.pack.game.id}")


@router.get("/pack.xlsx")
def workbook(site: CurrentSite, seen: Hosted) -> Response:
    content = site.service.workers.submit(_workbook, seen.pack.files).result()
    return Response(content, headers=saved_as(seen, ".xlsx"), media_type=XLSX)


@router.get("/pack.zip")
def folder(seen: Hosted) -> Response:
    content = folders.zipped(seen.pack)
    return Response(content, headers=saved_as(seen, ".zip"), media_type="application/zip")


def saved_as(seen: Shelf, ending: str) -> dict[str, str]:
    own = "" if seen.standard else f"-{seen.name[:6]}"
    return {"Content-Disposition": f'attachment; filename="{seen.pack.game.id}{own}{ending}"'}


def _workbook(files: dict[str, str]) -> bytes:
    return workbooks.write(parse_pack(files))


def _page(
    request: Request, site: Site, caller: Caller, seen: Shelf, error: ShiproomError | None = None
) -> Response:
    game = seen.pack.game
    context: dict[str, Any] = {
        "shelf": seen,
        "game": game,
        "scene": game.gallery(seen.pack.cards) if game.gallery else None,
        "rows_of": texts.rows_of,
        "obstacle": host_key.obstacle(request, site, seen),
        "needs_key": not host_key.is_known(request, site),
        "uploaded": "uploaded" in request.query_params and not error,
        "checked": pack_checks.status(site.service, seen.pack) != pack_checks.Status(),
        "now": site.service.clock(),
        "error": error,
    }
    response = page(request, "packs/pack.html", status_of(error) if error else 200, **context)
    return remember(request, response)
