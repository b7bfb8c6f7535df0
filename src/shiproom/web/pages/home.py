"""These routes serve the home page, and a game's rules, run sheet and briefing."""

from itertools import accumulate

from fastapi import APIRouter, Request, Response

from shiproom.engine.match import Setup
from shiproom.engine.options import whole_number
from shiproom.engine.packs import default_pack
from shiproom.engine.registry import find_game, game_ids
from shiproom.people.codes import CODE_LENGTH, plain_code
from shiproom.rooms.own_rooms import own_rooms
from shiproom.web.pages.forms import NamedGame
from shiproom.web.rendering import page
from shiproom.web.security.cookies import BrowserCaller, remember
from shiproom.web.site import CurrentSite

router = APIRouter()


@router.get("/")
def home(request: Request, site: CurrentSite, caller: BrowserCaller) -> Response:
    games = {game_id: find_game(game_id) for game_id in game_ids()}
    own = [one for one in own_rooms(site.service, caller) if one.room.game in games]
    now = site.service.clock()
    response = page(site, "home.html", games=games, own=own, now=now)
    return remember(request, response)


@router.get("/games/{game_id}/rules")
def rules(site: CurrentSite, game: NamedGame) -> Response:
    pack, players = default_pack(game.id), game.about.usual
    match, _ = Setup(pack, players, game.presets[0].options).start("", "")
    primer = game.primer and game.primer(pack.cards, match.view(None).options, players)
    return page(site, "rules.html", game=game, primer=primer)


@router.get("/games/{game_id}/run-sheet")
def run_sheet(site: CurrentSite, game: NamedGame) -> Response:
    cards = default_pack(game.id).cards
    options = {option.name: option for option in game.options(cards)}
    sheet = game.teaching.run_sheet
    ends = accumulate(timing.minutes for timing in sheet.timings)
    return page(
        site,
        "run_sheet.html",
        game=game,
        lessons=game.lessons(cards),
        options=options,
        preset=next((one for one in game.presets if one.id == sheet.preset), None),
        timings=[
            (timing, _clock(end - timing.minutes), _clock(end))
            for timing, end in zip(sheet.timings, ends, strict=True)
        ],
    )


def _clock(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}"


@router.get("/games/{game_id}/briefing")
def briefing(site: CurrentSite, game: NamedGame, room: str = "", slide: str = "") -> Response:
    number = min(max(1, whole_number(slide[:9]) or 1), len(game.teaching.run_sheet.briefing))
    code = plain_code(room)[:CODE_LENGTH]
    return page(site, "briefing.html", game=game, number=number, code=code)
