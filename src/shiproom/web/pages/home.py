"""The home page, a game's rules, run sheet and briefing, and the form that sets a game up."""

from typing import Literal

from fastapi import APIRouter, Request, Response

from shiproom.bots import BOT_NAMES
from shiproom.engine.errors import BadSetup, ShiproomError
from shiproom.engine.game import Game
from shiproom.engine.options import whole_number
from shiproom.engine.packs import default_pack
from shiproom.engine.registry import find_game, game_ids
from shiproom.engine.words import count, quoted, unknown
from shiproom.rooms import access, lobby, overview
from shiproom.web.cookies import BrowserToken, remember
from shiproom.web.pages.forms import Fields, Form, NamedGame
from shiproom.web.refusals import status_of
from shiproom.web.render import page, redirect
from shiproom.web.site import CurrentSite, Site

router = APIRouter()
Mode = Literal["solo", "room"]


@router.get("/")
def home(request: Request, site: CurrentSite, token: BrowserToken) -> Response:
    games = {game_id: find_game(game_id) for game_id in game_ids()}
    own = [one for one in overview.own_rooms(site.service, token) if one.room.game in games]
    now = site.service.clock()
    response = page(request, "home.html", games=games, own=own, ago=lambda then: _ago(now - then))
    return remember(request, response, token)


@router.get("/games/{game_id}/rules")
def rules(request: Request, game: NamedGame) -> Response:
    return page(request, "rules.html", game=game)


@router.get("/games/{game_id}/run-sheet")
def run_sheet(request: Request, game: NamedGame) -> Response:
    cards = default_pack(game.id).cards
    options = {option.name: option for option in game.options(cards)}
    return page(request, "run_sheet.html", game=game, lessons=game.lessons(cards), options=options)


@router.get("/games/{game_id}/briefing")
def briefing(request: Request, game: NamedGame, room: str = "", slide: str = "") -> Response:
    number = min(max(1, whole_number(slide[:9]) or 1), len(game.teaching.run_sheet.briefing))
    code = access.plain_code(room)[: access.CODE_LENGTH]
    return page(request, "briefing.html", game=game, number=number, code=code)


@router.get("/games/{game_id}/{mode}")
def setup_form(request: Request, site: CurrentSite, game: NamedGame, mode: Mode) -> Response:
    return _setup_page(request, site, game, mode, Fields())


@router.post("/games/{game_id}/{mode}")
def set_up(
    request: Request,
    site: CurrentSite,
    game: NamedGame,
    mode: Mode,
    form: Form,
    token: BrowserToken,
) -> Response:
    try:
        plan = _plan(game, form)
        if mode == "solo":
            path = f"/tables/{lobby.play_solo(site.service, token, plan)}"
        else:
            site.require_host_key(form.get("host_key"))
            path = f"/rooms/{lobby.make_room(site.service, token, plan)}"
    except ShiproomError as error:
        return _setup_page(request, site, game, mode, form, error)
    return remember(request, redirect(request, path), token)


def _ago(seconds: float) -> str:
    for unit, size in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= size:
            return f"{count(int(seconds // size), unit)} ago"
    return "just now"


def _plan(game: Game, form: Fields) -> lobby.Plan:
    """A preset, and over it whichever options the form has filled in."""
    presets = {preset.id: preset for preset in game.presets}
    preset = form.get("preset", game.presets[0].id)
    if preset not in presets:
        raise BadSetup(unknown("preset", preset, presets))
    options = {**presets[preset].options}
    for name, value in form.items():
        if name.startswith("option.") and value:
            options[name.removeprefix("option.")] = value
    seats = whole_number(form.get("seats", game.about.usual))
    if seats is None:
        raise BadSetup(f"The seats at a table are a number, not {quoted(form['seats'])}.")
    return lobby.Plan(
        game.id,
        seats,
        options,
        seed=access.new_token() if form.get("luck") == "same" else None,
        bot=form.get("bot", "normal"),
        minutes=form.number("minutes"),
        turn_seconds=form.number("turn_seconds"),
        rehearsal="rehearsal" in form,
    )


def _setup_page(
    request: Request,
    site: Site,
    game: Game,
    mode: Mode,
    form: Fields,
    error: ShiproomError | None = None,
) -> Response:
    return page(
        request,
        "setup.html",
        status_of(error) if error else 200,
        game=game,
        solo=mode == "solo",
        options=game.options(default_pack(game.id).cards),
        bots=BOT_NAMES,
        needs_key=mode == "room" and bool(site.settings.host_key),
        form=form,
        error=error,
    )
