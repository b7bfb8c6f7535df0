"""These routes serve a room's debrief and its questions."""

import hashlib

import msgspec
from fastapi import APIRouter, Response

from shiproom.debriefs import charts
from shiproom.debriefs.overview import Overview, overview
from shiproom.debriefs.register import read_register
from shiproom.debriefs.trends import figure
from shiproom.engine.teaching.debrief import Chart
from shiproom.people.callers import Caller
from shiproom.rooms.questions import review_answers
from shiproom.service.errors import NotFound
from shiproom.web.pages import questions
from shiproom.web.pages.debrief import as_svg
from shiproom.web.rendering import page
from shiproom.web.security.cookies import BrowserCaller
from shiproom.web.site import CurrentSite, Site

router = APIRouter()
router.include_router(questions.router)

_MOST_KEPT = 256
_shown: dict[tuple[str, str], Chart] = {}
"""Charts are kept by room and stamp, so that one fits its page even if a table has ended since."""


@router.get("/rooms/{code}/debrief")
def room_debrief(site: CurrentSite, caller: BrowserCaller, code: str) -> Response:
    made = _overview(site, code, caller)
    room, chart_urls = made.register.room, {}
    if len(_shown) >= _MOST_KEPT:
        _shown.clear()
    for chart in made.charts():
        # The worker draws while the page is on its way.
        charts.svg(site.service, chart)
        stamp = hashlib.sha256(msgspec.json.encode(chart)).hexdigest()[:16]
        _shown[room.code, stamp] = chart
        path = f"/rooms/{room.code}/debrief/charts/{chart.id}.svg?stamp={stamp}"
        chart_urls[chart.id] = site.settings.prefix + path
    return page(
        site,
        "room_debrief/debrief.html",
        room=room,
        overview=made,
        review=review_answers(site.service, code, caller),
        chart_urls=chart_urls,
        figure=figure,
    )


@router.get("/rooms/{code}/debrief/charts/{chart_id}.svg")
def chart_svg(
    site: CurrentSite, caller: BrowserCaller, code: str, chart_id: str, stamp: str = ""
) -> Response:
    with site.service.database.read() as db:
        room = caller.hosted_room(db, code)
    chart = _shown.get((room.code, stamp)) or next(
        (one for one in _overview(site, code, caller).charts() if one.id == chart_id), None
    )
    if chart is None:
        raise NotFound("This room’s debrief has no such chart.")
    return as_svg(charts.svg(site.service, chart).result())


def _overview(site: Site, code: str, caller: Caller) -> Overview:
    return overview(site.service, read_register(site.service, code, caller))
