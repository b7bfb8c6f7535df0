"""A host uploads a roster, previews it, and gets its personal links."""

from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response, WebSocket
from markupsafe import Markup
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from shiproom.files.spreadsheet_writing import Sheet, as_csv
from shiproom.people.callers import Caller
from shiproom.rooms import roster
from shiproom.rooms.roster.entries import MOST_PEOPLE, BadRoster, from_preview
from shiproom.web.invitation import invitation, qr
from shiproom.web.live import sockets
from shiproom.web.live.updates import Update
from shiproom.web.rendering import page, redirect, render
from shiproom.web.security.cookies import BrowserCaller
from shiproom.web.security.guard import LARGEST_UPLOAD
from shiproom.web.site import CurrentSite, Site

router = APIRouter(prefix="/rooms/{code}/roster")
_MEGABYTES = LARGEST_UPLOAD // 2**20
_SHARED: dict[str, Any] = {
    "by_team": roster.by_team,
    "most_people": MOST_PEOPLE,
    "megabytes": _MEGABYTES,
}
_CODES_A_JOB = 20


@router.get("")
def roster_page(request: Request, site: CurrentSite, caller: BrowserCaller, code: str) -> Response:
    return page(site, "roster/roster.html", **_context(request, site, code, caller))


@router.post("")
async def upload(request: Request, site: CurrentSite, caller: BrowserCaller, code: str) -> Response:
    # The form is read by hand, so that only a host's is read and a large one gets advice.
    context = await run_in_threadpool(_context, request, site, code, caller)
    try:
        data = await _sent_file(request)
    except BadRoster as error:
        context["error"] = error
        return await run_in_threadpool(page, site, "roster/roster.html", 422, **context)
    return await run_in_threadpool(_preview_page, site, code, caller, data)


@router.post("/save")
def save(
    request: Request,
    site: CurrentSite,
    caller: BrowserCaller,
    code: str,
    people: Annotated[str, Form()] = "",
) -> Response:
    context = _context(request, site, code, caller)
    try:
        saved = roster.save(site.service, code, caller, from_preview(people))
    except BadRoster as error:
        return page(site, "roster/roster.html", 422, **context | {"error": error})
    return redirect(site, f"/rooms/{saved}/roster")


@router.post("/clear")
def clear(site: CurrentSite, caller: BrowserCaller, code: str) -> Response:
    return redirect(site, f"/rooms/{roster.clear(site.service, code, caller)}/roster")


@router.post("/links")
def links_file(request: Request, site: CurrentSite, caller: BrowserCaller, code: str) -> Response:
    room, links = roster.make_links(site.service, code, caller)
    base = invitation(request, site, room).base
    rows = [
        (one.player.name, one.player.reference, one.player.team, f"{base}/link/{one.secret}")
        for one in links
    ]
    return Response(
        as_csv(Sheet("Links", ("name", "reference", "team", "link"), rows)),
        media_type="text/csv",
        headers={"Content-Disposition": f'attachment; filename="links-{room.code}.csv"'},
    )


@router.post("/slips")
def slips(request: Request, site: CurrentSite, caller: BrowserCaller, code: str) -> Response:
    room, links = roster.make_links(site.service, code, caller)
    invited = invitation(request, site, room)
    addresses = [f"{invited.base}/link/{one.secret}" for one in links]
    codes: list[Markup] = []
    # A class's codes take seconds to draw. Short jobs let other pages have the worker in between.
    for start in range(0, len(addresses), _CODES_A_JOB):
        codes += site.service.workers.submit(_draw, addresses[start:][:_CODES_A_JOB]).result()
    made = list(zip([one.player for one in links], addresses, codes, strict=True))
    return page(site, "roster/slips.html", room=room, invitation=invited, slips=made)


@router.get("/live")
def poll(request: Request, site: CurrentSite, caller: BrowserCaller, code: str) -> dict[str, Any]:
    return _update(request, site, code, caller).message()


@router.websocket("/live")
async def stream(socket: WebSocket, site: CurrentSite, caller: BrowserCaller, code: str) -> None:
    await sockets.stream(socket, site.hub, lambda: _update(socket, site, code, caller))


def _context(connection: HTTPConnection, site: Site, code: str, caller: Caller) -> dict[str, Any]:
    seen = roster.attendance(site.service, code, caller)
    invited = invitation(connection, site, seen.room)
    return {"room": seen.room, "attendance": seen, "invitation": invited, "error": None, **_SHARED}


def _update(connection: HTTPConnection, site: Site, code: str, caller: Caller) -> Update:
    context = _context(connection, site, code, caller)
    rendering = render(site.settings.prefix, "roster/roster.html", **context)
    return Update(site.settings.prefix, context["room"].code, context["room"].code, rendering)


async def _sent_file(request: Request) -> bytes:
    try:
        async with request.form() as form:
            file = form.get("file")
            if not isinstance(file, UploadFile) or not file.filename:
                raise BadRoster("Choose a file first.")
            return await file.read()
    except HTTPException as error:
        if error.status_code != 413:
            raise
        raise BadRoster(
            f"The file is larger than {_MEGABYTES} MB. Copy the names into a new one."
        ) from None


def _preview_page(site: Site, code: str, caller: Caller, data: bytes) -> Response:
    seen = roster.preview(site.service, code, caller, data)
    status = 422 if seen.parsed.faults else 200
    context = {"room": seen.room, "parsed": seen.parsed, "changes": seen.changes}
    return page(site, "roster/preview.html", status, **context, **_SHARED)


def _draw(addresses: list[str]) -> list[Markup]:
    """Avoids the templates' `qr`, whose cache would keep these secrets."""
    return [qr(address, "QR code of this personal link") for address in addresses]
