"""Whatever is typed into a room's forms, the answer says what is wrong and nothing changes."""

import json
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest
from anyio.from_thread import start_blocking_portal

from tests.rooms.classroom import GAME, contents, open_service
from tests.rooms.lecture import Lecture
from tests.tables.teams import TEAM_GAME
from tests.web.visitors import Server

SURROGATE = "\ud800"
NO_NUMBERS = ["many", "1.5", "9" * 30, "1" + " " * 30 + "x", "\0", SURROGATE]
OUT_OF_RANGE = [*NO_NUMBERS, "-1", "0", "99999999999"]
UNKNOWN = ["unknown", "x" * 5000, "\0", SURROGATE]
NO_NAMES = ["", "x" * 5000, "a\0b"]
RUSH = json.dumps({"type": "offer-rush", "rounds": 2})
NO_MOVES = ["", "{", "null", "[" * 20_000, "9" * 5000, '"\\ud800"', '{"type": "ready"}']
PLAYER = "{room}/players/{player}"

# A path, a form that would do, and what must not pass in each field.
FORMS = [
    ("{room}/clock", {}, {"minutes": OUT_OF_RANGE}),
    ("{room}/turn-timer", {}, {"seconds": [*OUT_OF_RANGE, "9"]}),
    (
        "{room}/extend",
        {"minutes": "5", "seen": "1"},
        {"minutes": ["", *OUT_OF_RANGE], "seen": ["", *NO_NUMBERS]},
    ),
    ("{room}/message", {}, {"text": ["x" * 201, "a\0b", "\u202e"]}),
    ("{room}/pace", {}, {"pace": ["", *UNKNOWN]}),
    (
        "{room}/host-move",
        {"key": "1", "move": RUSH},
        {"key": ["", *NO_NUMBERS], "table": OUT_OF_RANGE, "move": NO_MOVES},
    ),
    ("{room}/end-round", {}, {"round": ["", *OUT_OF_RANGE]}),
    (
        "{room}/next-round",
        {"round": "1", "option": "rounds", "value": "5"},
        {"round": ["", *OUT_OF_RANGE], "option": UNKNOWN, "value": ["", *OUT_OF_RANGE]},
    ),
    ("{room}/delete", {}, {"code": ["", *UNKNOWN]}),
    ("{room}/address", {}, {"address": ["", *UNKNOWN]}),
    (
        "{room}/sit",
        {"table": "{table}", "seat": "2"},
        {"table": ["", *UNKNOWN], "seat": ["", "3", *OUT_OF_RANGE]},
    ),
    (f"{PLAYER}/name", {}, {"name": NO_NAMES}),
    (
        f"{PLAYER}/seat",
        {},
        {"place": [*UNKNOWN, "unknown:0", *(f"{{table}}:{n}" for n in ("", -1, 3, *NO_NUMBERS))]},
    ),
    ("{waiting}/seating", {}, {"table.{early}": OUT_OF_RANGE, "was.{early}": NO_NUMBERS}),
    ("/join/{code}", {"name": "Ada"}, {"name": NO_NAMES, "table": OUT_OF_RANGE}),
    ("/link/unknown", {"room": "{code}"}, {"room": ["", *UNKNOWN], "player": ["", *OUT_OF_RANGE]}),
    (
        f"/games/{GAME}/room",
        {},
        {"minutes": OUT_OF_RANGE, "turn_seconds": OUT_OF_RANGE, "option.rounds": [SURROGATE]},
    ),
]


@pytest.fixture(scope="module")
def scene(tmp_path_factory):
    service = open_service(tmp_path_factory.mktemp("data") / "test.sqlite3")
    room = Lecture(service, 2, game=TEAM_GAME, minutes=10)
    waiting = Lecture(service, 1, start=False)
    fields = {
        "room": room.path,
        "code": room.code,
        "table": room.table(),
        "player": room.player(0),
        "waiting": waiting.path,
        "early": waiting.player(0),
    }
    with start_blocking_portal() as portal:
        yield SimpleNamespace(
            server=Server(service, portal), room=room, waiting=waiting, fields=fields
        )
    service.database.close()


def post(browser, path, form):
    kind = {"Content-Type": "application/x-www-form-urlencoded"}
    return browser.post(path, content=urlencode(form, errors="surrogatepass"), headers=kind)


def assert_refused(page, about):
    assert 400 <= page.status_code < 429, about
    reason = page.text.partition('role="alert"')[2].partition(">")[2].partition("</p>")[0]
    assert 10 < len(reason) < 600, about


@pytest.mark.parametrize(("path", "good", "bad"), FORMS, ids=[one[0] for one in FORMS])
def test_a_bad_field_is_refused_with_a_reason(scene, path, good, bad):
    def fill(text):
        for name, value in scene.fields.items():
            text = text.replace(f"{{{name}}}", str(value))
        return text

    browser = scene.server.browser((scene.waiting if "waiting" in path else scene.room).host)
    before = contents(scene.server.service)
    for field, values in bad.items():
        for value in values:
            form = {fill(name): fill(text) for name, text in {**good, field: value}.items()}
            assert_refused(post(browser, fill(path), form), (field, value[:40]))
    assert contents(scene.server.service) == before


@pytest.mark.parametrize("player", ["0", "-1", "9" * 30, "x", "%00"])
def test_an_unknown_player_is_not_found(scene, player):
    host, path = scene.server.browser(scene.room.host), f"{scene.room.path}/players/{player}"
    actions = ("name", "remove", "bot", "seat", "device")
    for page in (host.get(path), *(host.post(f"{path}/{one}") for one in actions)):
        assert page.status_code == 404
        assert_refused(page, page.url)


@pytest.mark.parametrize("odd", ["many", "9" * 5000, "\0"], ids=["word", "long", "nul"])
def test_a_bad_address_is_refused_or_made_the_best_of(scene, odd):
    host, room = scene.server.browser(scene.room.host), scene.room
    assert_refused(host.get(f"/join/{room.code}", params={"table": odd}), "table")
    assert_refused(host.get(f"{room.path}/table-cards", params={"tables": odd}), "tables")
    assert host.get(f"/games/{GAME}/briefing", params={"room": odd, "slide": odd}).is_success


def test_a_game_against_bots_is_never_a_rehearsal_of_several_tables(server):
    page = server.browser().post(f"/games/{GAME}/solo", data={"rehearsal": "on"})
    assert page.is_success and page.url.path.startswith("/tables/")


def test_half_a_character_in_a_name_or_a_message_is_replaced_and_the_rest_kept(server):
    room = Lecture(server.service, 1)
    host = server.browser(room.host)
    for path, field in [("/message", "text"), (f"/players/{room.player(0)}/name", "name")]:
        page = post(host, room.path + path, {field: f"{field}{SURROGATE}"})
        assert page.is_success and f"{field}\ufffd" in page.text
