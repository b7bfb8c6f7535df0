"""A host seats people by hand, and manages one player."""

from typing import Any

from fastapi import APIRouter, Request, Response

from shiproom.people.callers import Caller
from shiproom.rooms import links, players, seating_plan
from shiproom.service.errors import BadName, NotFound
from shiproom.web.pages.console import back, host_page, hosted
from shiproom.web.pages.forms import Fields, Form
from shiproom.web.security.cookies import BrowserCaller
from shiproom.web.site import CurrentSite, Site

router = APIRouter(prefix="/rooms/{code}")


@router.get("/seating")
def seating_form(request: Request, site: CurrentSite, caller: BrowserCaller, code: str) -> Response:
    view = hosted(site, code, caller)
    if view.room.started_at is not None:
        return back(site, code)
    plan = seating_plan.for_start(view.room, view.players)
    return host_page(request, site, view, "seating", plan=plan, highest=seating_plan.HIGHEST_TABLE)


@router.post("/seating")
def seat_by_hand(site: CurrentSite, caller: BrowserCaller, code: str, form: Form) -> Response:
    view = hosted(site, code, caller)
    # Only what the host changed, since players may have picked tables while the form was open.
    wishes = {
        one.id: wish
        for one in (*view.players, *view.absent)
        if (wish := form.number(f"table.{one.id}")) != form.number(f"was.{one.id}")
    }
    players.set_wishes(site.service, code, caller, wishes)
    return back(site, code, "/seating")


@router.get("/players/{player}")
def player_page(
    request: Request, site: CurrentSite, caller: BrowserCaller, code: str, player: int
) -> Response:
    return _page(request, site, caller, code, player)


@router.post("/players/{player}/name")
def rename(
    request: Request, site: CurrentSite, caller: BrowserCaller, code: str, player: int, form: Form
) -> Response:
    try:
        players.rename(site.service, code, caller, player, form.get("name", ""))
    except BadName as error:
        return _page(
            request, site, caller, code, player, 422, error=error, typed=form.get("name", "")
        )
    return back(site, code)


@router.post("/players/{player}/remove")
def remove(site: CurrentSite, caller: BrowserCaller, code: str, player: int) -> Response:
    players.remove(site.service, code, caller, player)
    return back(site, code)


@router.post("/players/{player}/bot")
def hand_to_bot(
    site: CurrentSite, caller: BrowserCaller, code: str, player: int, form: Form
) -> Response:
    players.hand_to_bot(site.service, code, caller, player, form.get("on") == "yes")
    return back(site, code)


@router.post("/players/{player}/seat")
def move(site: CurrentSite, caller: BrowserCaller, code: str, player: int, form: Form) -> Response:
    table, _, seat = form.get("place", "").partition(":")
    number = Fields(seat=seat).required_number("seat") if table else 0
    players.move(site.service, code, caller, player, table or None, number)
    return back(site, code)


@router.post("/players/{player}/device")
def hand_over(
    request: Request, site: CurrentSite, caller: BrowserCaller, code: str, player: int
) -> Response:
    secret = links.hand_over(site.service, code, caller, player)
    return _page(
        request, site, caller, code, player, secret=secret, minutes=links.HAND_OVER_MINUTES
    )


def _page(
    request: Request,
    site: Site,
    caller: Caller,
    code: str,
    player: int,
    status: int = 200,
    **context: Any,
) -> Response:
    view = hosted(site, code, caller)
    found = next((one for one in (*view.players, *view.absent) if one.id == player), None)
    if found is None:
        raise NotFound("That player is not in this room.")
    return host_page(request, site, view, "player", status, player=found, **context)
