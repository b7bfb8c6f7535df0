"""Joining a room, and its lobby."""

from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response, WebSocket
from fastapi.responses import HTMLResponse
from starlette.requests import HTTPConnection

from shiproom.engine.errors import BadSetup
from shiproom.engine.registry import find_game
from shiproom.rooms import access, lobby, seating, sights
from shiproom.rooms.errors import BadName, NotAllowed, NotFound, UnknownToken
from shiproom.store.records import Room
from shiproom.web import live
from shiproom.web.addresses import is_this_machine, lan_addresses
from shiproom.web.cookies import BrowserToken, remember
from shiproom.web.invitation import invitation
from shiproom.web.refusals import status_of
from shiproom.web.render import page, redirect, render
from shiproom.web.site import CurrentSite, Site

router = APIRouter()
Field = Annotated[str, Form()]


@router.get("/join")
def find_room(request: Request, site: CurrentSite, token: BrowserToken, code: str = "") -> Response:
    if not code.strip():
        return page(request, "code.html", code="", error=None)
    try:
        room, _ = sights.see_door(site.service, code, token)
    except (NotFound, NotAllowed) as error:
        return page(request, "code.html", status_of(error), code=code, error=error)
    return redirect(request, f"/join/{room.code}")


@router.get("/join/{code}")
def door(request: Request, site: CurrentSite, token: BrowserToken, code: str) -> Response:
    room, member = sights.see_door(site.service, code, token)
    peer = request.client.host if request.client else ""
    if member is None and (site.settings.public_url or not is_this_machine(peer)):
        lobby.note_reached(site.service, room)
    if member and member.player is not None:
        return redirect(request, f"/rooms/{room.code}")
    return remember(request, _name_page(request, room, ""), token)


@router.post("/join/{code}")
def join(
    request: Request, site: CurrentSite, token: BrowserToken, code: str, name: Field = ""
) -> Response:
    try:
        response: Response = redirect(
            request, f"/rooms/{lobby.join(site.service, code, token, name)}"
        )
    except BadName as error:
        response = _name_page(request, sights.see_door(site.service, code, token)[0], name, error)
    return remember(request, response, token)


@router.get("/rooms/{code}")
def lobby_page(request: Request, site: CurrentSite, token: BrowserToken, code: str) -> Response:
    try:
        update = _lobby(request, site, code, token)
    except (UnknownToken, NotAllowed):
        return redirect(request, f"/join/{sights.see_door(site.service, code, token)[0].code}")
    return redirect(request, update.goto) if update.goto else HTMLResponse(update.rendering.html)


@router.post("/rooms/{code}/start")
def start(request: Request, site: CurrentSite, token: BrowserToken, code: str) -> Response:
    ids = lobby.start(site.service, code, token)
    sight = sights.see_room(site.service, code, token)
    # A host who plays at the only table has no other to keep an eye on.
    playing = sight.place and len(ids) == 1
    return redirect(request, f"/tables/{ids[0]}" if playing else f"/rooms/{sight.room.code}")


@router.post("/rooms/{code}/end")
def end(request: Request, site: CurrentSite, token: BrowserToken, code: str) -> Response:
    return redirect(request, f"/rooms/{lobby.end_room(site.service, code, token)}")


@router.post("/rooms/{code}/address")
def pick_address(
    request: Request, site: CurrentSite, token: BrowserToken, code: str, address: Field = ""
) -> Response:
    sight = sights.see_room(site.service, code, token)
    access.require_host(sight.member)
    if all(address != known.ip for known in lan_addresses()):
        raise BadSetup("That is not one of this machine's addresses any more. Pick another.")
    lobby.pick_address(site.service, code, token, address)
    return redirect(request, f"/rooms/{sight.room.code}")


@router.get("/rooms/{code}/live")
def poll(request: Request, site: CurrentSite, token: BrowserToken, code: str) -> dict[str, Any]:
    update = _lobby(request, site, code, token)
    site.hub.polled(update.player, update.room)
    return update.message()


@router.websocket("/rooms/{code}/live")
async def stream(socket: WebSocket, site: CurrentSite, token: BrowserToken, code: str) -> None:
    await live.stream(socket, site.hub, lambda: _lobby(socket, site, code, token))


def _name_page(request: Request, room: Room, name: str, error: BadName | None = None) -> Response:
    context = {"room": room, "game": find_game(room.game)}
    return page(request, "name.html", 422 if error else 200, name=name, error=error, **context)


def _lobby(connection: HTTPConnection, site: Site, code: str, token: str) -> live.Update:
    sight = sights.see_room(site.service, code, token)
    room, member = sight.room, sight.member
    ids = [player.id for player in sight.players]
    rendering = render(
        site.settings.prefix,
        "lobby.html",
        sight=sight,
        game=find_game(room.game),
        invitation=invitation(connection, site, room) if member.host else None,
        tables_planned=len(seating.spread(ids, room.table_size)),
        away={player for player in ids if player != member.player and not site.hub.present(player)},
    )
    leaving = sight.place and (room.solo or not member.host)
    goto = f"/tables/{sight.place.table_id}" if sight.place and leaving else None
    return live.Update(room.code, room.code, member.player, 0, rendering, goto)
