"""People get into a room by its code, a table's link or a personal link."""

from fastapi import APIRouter, Request, Response

from shiproom.engine.options import whole_number
from shiproom.engine.registry import find_game
from shiproom.people.codes import plain_code
from shiproom.people.link_secrets import HAND_OVER_LENGTH
from shiproom.rooms import links, lobby, seating_plan
from shiproom.service.errors import BadName, NotAllowed, WrongCode
from shiproom.store.records import Room
from shiproom.web.addresses import is_this_machine
from shiproom.web.pages.forms import Fields, Form
from shiproom.web.refusals import status_of
from shiproom.web.rendering import page, redirect
from shiproom.web.security.cookies import BrowserCaller, remember
from shiproom.web.site import CurrentSite, Site

router = APIRouter()


@router.get("/join")
def code_page(
    request: Request, site: CurrentSite, caller: BrowserCaller, code: str = ""
) -> Response:
    plain = plain_code(code)
    if not code.strip():
        return page(site, "code.html", code="", error=None)
    try:
        if len(plain) == HAND_OVER_LENGTH:
            links.look_up(site.service, plain)
            return redirect(site, f"/link/{plain}")
        room, _ = lobby.look_up(site.service, code, caller)
    except (WrongCode, NotAllowed) as error:
        site.guesses.missed(request)
        return page(site, "code.html", status_of(error), code=code, error=error)
    return redirect(site, f"/join/{room.code}")


@router.get("/join/{code}")
def name_page(request: Request, site: CurrentSite, caller: BrowserCaller, code: str) -> Response:
    room, member = lobby.look_up(site.service, code, caller)
    table = seating_plan.check_table(Fields(request.query_params).number("table"))
    peer = request.client.host if request.client else ""
    if member is None and (site.settings.public_url or not is_this_machine(peer)):
        lobby.note_reached(site.service, room)
    joined = member is not None and member.player is not None
    if joined and table is None:
        return redirect(site, f"/rooms/{room.code}")
    return remember(request, _name_page(site, room, "", table, joined))


@router.post("/join/{code}")
def join(
    request: Request, site: CurrentSite, caller: BrowserCaller, code: str, form: Form
) -> Response:
    name, table = form.get("name", ""), form.number("table")
    try:
        code = lobby.join(site.service, code, caller, name, table, take_seat=True)
        response: Response = redirect(site, f"/rooms/{code}")
    except BadName as error:
        room, _ = lobby.look_up(site.service, code, caller)
        response = _name_page(site, room, name, table, False, error)
    return remember(request, response)


@router.get("/link/{secret}")
def open_link(request: Request, site: CurrentSite, secret: str) -> Response:
    target = links.look_up(site.service, secret)
    response = page(site, "link.html", target=target, game=find_game(target.room.game))
    return remember(request, response)


@router.post("/link/{secret}")
def follow_link(
    request: Request, site: CurrentSite, caller: BrowserCaller, secret: str, form: Form
) -> Response:
    try:
        code = links.follow(site.service, secret, caller)
    except WrongCode:
        # A code works once, and the answer to that once may have been lost.
        code, player = plain_code(form.get("room", "")), whole_number(form.get("player"))
        if player is None or not links.is_held(site.service, code, caller, player):
            raise
    return remember(request, redirect(site, f"/rooms/{code}"))


def _name_page(
    site: Site,
    room: Room,
    name: str,
    table: int | None,
    joined: bool,
    error: BadName | None = None,
) -> Response:
    context = {"room": room, "game": find_game(room.game), "table": table, "joined": joined}
    return page(site, "name.html", 422 if error else 200, name=name, error=error, **context)
